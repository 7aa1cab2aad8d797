//! The first experiments at a prompt that may ask for a move. They end with a few short games on record.

use super::games::Record;
use super::questions::{Scene, Stage};
use crate::board::marks::{self, Mark};
use crate::board::{Content, Grid, Reader, Surface};
use crate::dialogue::{Brief, Prompts, likely_answers};
use crate::model::Eyes;
use crate::moves::Encoder;
use crate::run::{Exchange, Frame, Layout, Runner, Session, Sessions};
use inarow_engine::{Cell, Rules};
use std::cmp::Reverse;
use std::rc::Rc;

/// The first of each three neighbouring answers to compare. Columns may count from 0 or from 1, the first may be
/// taken by a computer, and the middle one may have been forced.
const TRIPLES: [usize; 5] = [1, 0, 4, 2, 5];
/// One more than the widest board has, to see that a board is too wide.
const MOST_ANSWERS: i64 = Rules::MAX_SIDE as i64 + 2;
/// How many of the last frames of an answer are compared.
const LAST_FRAMES: usize = 3;
const MOST_MARKS_FOLLOWED: usize = 3;
/// No further mark is followed once one part in this many of the budget has gone. The game may be behind this prompt.
const SHARE_OF_A_TRAIL: u64 = 16;

/// What a prompt that takes moves has shown.
pub(super) struct Probe {
    pub(super) prompt: Rc<Session>,
    pub(super) prompts: Prompts,
    /// What follows each answer as the first move, by its number. Nothing follows one that cannot be typed.
    pub(super) firsts: Vec<Exchange>,
    /// The number of an answer that is a column, as the next one is.
    pub(super) column: usize,
    /// That column and the next, and then that column three times.
    pub(super) records: [Record; 2],
}

impl Probe {
    /// One for each way of answering the questions, the likeliest first. There is none if no mark moves along
    /// from answer to answer.
    pub(super) fn at(brief: Brief, prompt: &Rc<Session>, encoder: &Encoder) -> Vec<Self> {
        let bare = bare_answers(brief.runner, prompt, encoder);
        // Columns that are unevenly spaced move a mark by equal steps only in a table.
        let tabulated = || [find_marks(brief.runner, &bare, Surface::Text, Layout::Tabulated)];
        match marks_in(brief.runner, &bare) {
            Some(marks) => Self::following(brief, prompt, encoder, &marks),
            None => Self::following(brief, prompt, encoder, &tabulated()),
        }
    }

    /// The same, for a move that must be confirmed. Until then, what moves along is at most a cursor or an echo.
    pub(super) fn past_question(
        brief: Brief,
        prompt: &Rc<Session>,
        encoder: &Encoder,
    ) -> Vec<Self> {
        let (runner, bare) = (brief.runner, bare_answers(brief.runner, prompt, encoder));
        let question = bare[2].last().filter(|it| Prompts::of_move(prompt).is_new(it));
        let mut answers = question.into_iter().flat_map(|it| likely_answers(it, brief.hints));
        let marks = answers.find_map(|answer| {
            let confirm =
                |first: &Exchange| first.iter().map(|at| runner.send(at, &answer)).collect();
            marks_in(runner, &Vec::from_iter(bare.iter().map(confirm)))
        });
        Self::following(brief, prompt, encoder, &marks.unwrap_or_default())
    }

    /// `marks` has a list for each surface.
    fn following(
        brief: Brief,
        prompt: &Rc<Session>,
        encoder: &Encoder,
        marks: &[Vec<Mark>],
    ) -> Vec<Self> {
        let runner = brief.runner;
        let enter = |answer| encoder.enter(runner, prompt, answer).unwrap_or_default();
        let followed = marks.iter().flat_map(|marks| marks.iter().take(MOST_MARKS_FOLLOWED));
        let (mut ways, has_budget) = (Vec::<Self>::new(), brief.runner.ration(SHARE_OF_A_TRAIL));
        for probe in followed.map(|mark| record(brief, prompt, encoder, mark)) {
            let is_flawless = probe.moves() == 5 && probe.prompts.answers().next().is_none();
            let is_known = |other: &Self| {
                other.column == probe.column
                    && other.moves() == probe.moves()
                    && other.prompts.answers().eq(probe.prompts.answers())
            };
            ways.extend((!ways.iter().any(is_known)).then_some(probe));
            if is_flawless || !has_budget() {
                break;
            }
        }
        // A mark that only one player makes turns the other's moves into questions.
        ways.sort_by_key(|probe| (Reverse(probe.moves()), probe.prompts.answers().count()));
        ways.truncate(MOST_MARKS_FOLLOWED);
        for probe in &mut ways {
            let first = |answer| probe.prompts.follow(runner, enter(answer));
            probe.firsts = (0..MOST_ANSWERS).map(first).collect();
        }
        ways
    }

    pub(super) fn first(&self, answer: i64) -> Option<&Exchange> {
        self.firsts.get(usize::try_from(answer).ok()?)
    }

    /// How many moves are on record.
    pub(super) fn moves(&self) -> usize {
        self.records.iter().map(Vec::len).sum()
    }
}

/// What follows each of the first few answers, with no question answered.
fn bare_answers(runner: &Runner, prompt: &Rc<Session>, encoder: &Encoder) -> Vec<Exchange> {
    (0..8).map(|answer| encoder.enter(runner, prompt, answer).unwrap_or_default()).collect()
}

fn marks_in(runner: &Runner, firsts: &[Exchange]) -> Option<[Vec<Mark>; 3]> {
    let marks = Surface::ALL.map(|it| find_marks(runner, firsts, it, Layout::AsPrinted));
    marks.iter().any(|it| !it.is_empty()).then_some(marks)
}

/// A quick look at whether a prompt takes moves that are named, and shows them.
pub(crate) fn shows_moves(brief: Brief, prompt: &Rc<Session>) -> bool {
    let is_shown = |names: [&str; 3]| {
        let afters = names.map(|name| brief.runner.send(prompt, name));
        let frames = [0, 1, 2].map(|fork| &afters[fork].present);
        let is_on = |surface| !marks::find(brief.runner, frames, 0, surface).is_empty();
        afters.iter().all(|it| it.prompt().is_some())
            && (is_on(Surface::Text) || is_on(Surface::Words))
    };
    let names = [["1", "2", "3"], ["A", "B", "C"], ["a", "b", "c"]];
    names.into_iter().take(if prompt.wants_number() { 1 } else { 3 }).any(is_shown)
}

/// The marks on a surface, from the first two triples of answers that show any.
pub(super) fn find_marks(
    runner: &Runner,
    firsts: &[Exchange],
    surface: Surface,
    layout: Layout,
) -> Vec<Mark> {
    let is_usable = |frame: &&Frame| frame.is_seen() || surface == Surface::Text;
    let latest = |answer: usize| {
        let sessions = firsts[answer].iter().rev();
        let frames = sessions.flat_map(|it| it.frames().rev().filter(is_usable).take(LAST_FRAMES));
        frames.map(|frame| frame.laid_out(layout))
    };
    let in_triple = |first: usize| {
        let triples = latest(first).zip(latest(first + 1)).zip(latest(first + 2));
        Vec::from_iter(
            triples.flat_map(|((a, b), c)| marks::find(runner, [a, b, c], first, surface)),
        )
    };
    let found = TRIPLES.into_iter().map(in_triple).filter(|marks| !marks.is_empty());
    let mut marks = Vec::from_iter(found.take(2).flatten());
    // A picture has its tokens, whatever else follows the typed column.
    marks.sort_by_key(|mark| surface == Surface::Words && !mark.is_shape());
    marks
}

/// Plays the short games, and learns their questions with no more to see by than the three cells of `mark`.
fn record(brief: Brief, prompt: &Rc<Session>, encoder: &Encoder, mark: &Mark) -> Probe {
    let row = Reader::of_row(mark, mark.centres()[0], mark.surface == Surface::Text);
    let eyes = &Eyes { display: None, store: Some(row) };
    let encoder = &encoder.starting_at(mark.answer as i64);
    let mut prompts = Prompts::of_move(prompt);
    // The game in which every token can be seen comes first, so that a question is learned where undoing would show.
    let records = [&[1, 2][..], &[1, 1, 1]].map(|columns| {
        let (mut record, mut grid, mut at) = (Record::new(), Grid::default(), prompt.clone());
        for &column in columns {
            let Some(first) = encoder.enter(brief.runner, &at, column.into()) else { break };
            let cell = Cell::new(column, 0);
            let last = Some(cell).filter(|&cell| grid.at(cell) == Content::Empty);
            grid.set(cell, Content::Unknown);
            let mut exchange = prompts.follow(brief.runner, first);
            let scene = Scene { brief, rules: brief.rules, encoder, eyes, grid, last };
            if prompts.is_new(exchange.end()) {
                let learned = scene.learn(&prompts, &exchange, Stage::Open);
                exchange = learned.follow(brief.runner, exchange);
                // So little can be seen that a prompt with no way on proves nothing.
                if learned.is_move(exchange.end()) {
                    prompts = learned;
                }
            }
            at = exchange.end().clone();
            record.push((mark.answer + usize::from(column), exchange));
            if !prompts.is_move(&at) {
                break;
            }
        }
        record
    });
    Probe { prompt: prompt.clone(), prompts, firsts: Vec::new(), column: mark.answer + 1, records }
}
