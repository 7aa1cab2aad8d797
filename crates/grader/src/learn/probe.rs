//! The first experiments at a prompt that may ask for a move. They end with a few short games on record.

use super::Brief;
use super::questions::{Scene, Stage};
use crate::board::marks::{self, Mark};
use crate::board::{Content, Grid, Reader, Surface};
use crate::dialogue::{Prompts, Role, hinted, simple_answers};
use crate::model::Eyes;
use crate::moves::Encoder;
use crate::run::{Exchange, Frame, Layout, Session};
use inarow_engine::{Cell, Rules};
use std::cmp::Reverse;
use std::rc::Rc;

/// The first of each three neighbouring answers to compare. Columns may count from 0 or from 1, the first may be
/// taken by a computer, and the middle one may have been forced.
const TRIPLES: [usize; 5] = [1, 0, 4, 2, 5];
/// One more than the widest board has, to see that a board is too wide.
const MOST_ANSWERS: usize = Rules::MAX_SIDE as usize + 2;
/// How many of the last frames of an answer are compared.
const LAST_FRAMES: usize = 3;
const MOST_MARKS_FOLLOWED: usize = 3;
/// No further mark is followed once one part in this many of the budget has gone. The game may be behind this prompt.
const SHARE_OF_A_TRAIL: u64 = 16;

/// A game on record: the number of each answer, and what followed it.
pub(super) type Record = Vec<(usize, Exchange)>;

/// What a prompt that takes moves has shown.
pub(super) struct Probe {
    pub(super) prompts: Prompts,
    /// What follows each answer as the first move, by its number.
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
        let prompts = Prompts::default().with(prompt, Role::Move);
        let enter = |answer: usize| {
            encoder.enter(brief.runner, prompt, answer as i64, None).unwrap_or_default()
        };
        let bare: Vec<Exchange> = (0..8).map(enter).collect();
        let mut marks =
            find_marks(&bare, &[Surface::Bytes, Surface::Words, Surface::Text], Layout::AsPrinted);
        // The move may have to be confirmed before anything happens.
        let question = bare[2].last().filter(|question| prompts.is_new(question));
        let answers = |question| {
            hinted(question, brief.hints).cloned().into_iter().chain(simple_answers(question))
        };
        for answer in question.into_iter().flat_map(|question| answers(question)) {
            if marks.is_empty() {
                let confirm = |first: &Exchange| {
                    first.iter().map(|at| brief.runner.send(at, &answer)).collect()
                };
                let confirmed: Vec<Exchange> = bare.iter().map(confirm).collect();
                marks = find_marks(
                    &confirmed,
                    &[Surface::Bytes, Surface::Words, Surface::Text],
                    Layout::AsPrinted,
                );
            }
        }
        let on = |surface| {
            marks.iter().filter(move |mark| mark.surface == surface).take(MOST_MARKS_FOLLOWED)
        };
        let probes = [Surface::Text, Surface::Words, Surface::Bytes]
            .into_iter()
            .flat_map(on)
            .map(|mark| record(brief, prompt, encoder, mark));
        let (mut ways, has_budget) = (Vec::<Self>::new(), brief.runner.ration(SHARE_OF_A_TRAIL));
        for probe in probes {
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
            probe.firsts = (0..MOST_ANSWERS)
                .map(|answer| probe.prompts.follow(brief.runner, enter(answer)))
                .collect();
        }
        ways
    }

    /// How many moves are on record.
    pub(super) fn moves(&self) -> usize {
        self.records.iter().map(Vec::len).sum()
    }
}

/// A quick look at whether a prompt takes moves that are named, and shows them.
pub(crate) fn shows_moves(brief: Brief, prompt: &Rc<Session>) -> bool {
    let is_shown = |names: [&str; 3]| {
        let afters = names.map(|name| brief.runner.send(prompt, name));
        let frames = [0, 1, 2].map(|fork| &afters[fork].present);
        afters.iter().all(|after| after.prompt().is_some())
            && [Surface::Text, Surface::Words]
                .into_iter()
                .any(|surface| !marks::find(frames, 0, surface).is_empty())
    };
    let names = [["1", "2", "3"], ["A", "B", "C"], ["a", "b", "c"]];
    names.into_iter().take(if prompt.wants_number() { 1 } else { 3 }).any(is_shown)
}

/// The marks on each surface, from the first three answers that show any there.
pub(super) fn find_marks<'f>(
    firsts: &'f [Exchange],
    surfaces: &[Surface],
    layout: Layout,
) -> Vec<Mark> {
    let in_triple = |surface: Surface, first: usize| {
        let latest = |answer: usize| -> Vec<&Frame> {
            let is_usable = |frame: &&Frame| frame.is_seen() || surface == Surface::Text;
            let of = |session: &'f Rc<Session>| {
                session.frames().rev().filter(is_usable).take(LAST_FRAMES)
            };
            firsts[answer].iter().rev().flat_map(of).map(|frame| frame.laid_out(layout)).collect()
        };
        let [one, two, three] = [first, first + 1, first + 2].map(latest);
        let triples = one.into_iter().zip(two).zip(three);
        triples
            .flat_map(|((one, two), three)| marks::find([one, two, three], first, surface))
            .collect::<Vec<_>>()
    };
    let on = |&surface: &Surface| {
        let in_triples = TRIPLES.into_iter().map(|first| in_triple(surface, first));
        let mut marks =
            Vec::from_iter(in_triples.filter(|marks| !marks.is_empty()).take(2).flatten());
        // A picture has its tokens, whatever else follows the typed column.
        marks.sort_by_key(|mark| surface == Surface::Words && !mark.is_shape());
        marks
    };
    surfaces.iter().flat_map(on).collect()
}

/// Plays the short games, and learns their questions with no more to see by than the three cells of `mark`.
fn record(brief: Brief, prompt: &Rc<Session>, encoder: &Encoder, mark: &Mark) -> Probe {
    let row = Reader::of_row(mark, mark.centres()[0], mark.surface == Surface::Text, 0, 3);
    let (eyes, encoder) =
        (Eyes { display: None, store: Some(row) }, encoder.starting_at(mark.answer as i64));
    let mut prompts = Prompts::default().with(prompt, Role::Move);
    // The game in which every token can be seen comes first, so that a question is learned where undoing would show.
    let records = [&[1, 2][..], &[1, 1, 1]].map(|columns| {
        let (mut record, mut grid, mut at) = (Record::new(), Grid::default(), prompt.clone());
        for &column in columns {
            let Some(first) = encoder.enter(brief.runner, &at, column.into(), None) else { break };
            let cell = Cell::new(column, 0);
            let last = Some(cell).filter(|&cell| grid.at(cell) == Content::Empty);
            grid.set(cell, Content::Unknown);
            let mut exchange = prompts.follow(brief.runner, first);
            let scene =
                Scene { brief, rules: brief.rules, encoder: &encoder, eyes: &eyes, grid, last };
            if exchange.last().is_some_and(|end| prompts.is_new(end)) {
                let learned = scene.learn(&prompts, &exchange, Stage::Open);
                exchange = learned.follow(brief.runner, exchange);
                // So little can be seen that a prompt with no way on proves nothing.
                if exchange.last().is_some_and(|end| learned.role(end) == Some(&Role::Move)) {
                    prompts = learned;
                }
            }
            at = exchange[exchange.len() - 1].clone();
            record.push((mark.answer + usize::from(column), exchange));
            if prompts.role(&at) != Some(&Role::Move) {
                break;
            }
        }
        record
    });
    Probe { prompts, firsts: Vec::new(), column: mark.answer + 1, records }
}
