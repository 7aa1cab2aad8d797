//! Finds out what a prompt in the course of a game is for, by what answering it does.
//!
//! It asks for a move if two moves each put a token where they should. Otherwise it is a question, and gets the
//! answer that keeps every token, passes the turn and does least. If no answer leads on, the game is over.

use crate::board::{Content, Grid, Reader};
use crate::dialogue::{Answers, Brief, Prompts, Role, likely_answers};
use crate::model::Eyes;
use crate::moves::Encoder;
use crate::run::{Exchange, Session, Sessions, Wait, frames};
use inarow_engine::{Cell, Rules};
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::rc::Rc;

/// How many questions may come between two moves, and how many ways through them are tried.
const DEEPEST: usize = 8;
const MOST_WAYS: usize = 80;
/// How many may come between a move and its board.
const MOST_FOLLOW_UPS: usize = 3;

/// A game that has come to a new prompt.
pub(super) struct Scene<'a> {
    pub(super) brief: Brief<'a>,
    pub(super) rules: Rules,
    pub(super) encoder: &'a Encoder,
    pub(super) eyes: &'a Eyes,
    /// The tokens that should be on the board, as far as the eyes reach.
    pub(super) grid: Grid,
    /// Where the last typed move went, if the next should get the other token.
    pub(super) last: Option<Cell>,
}

/// How far the engine says that a game has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Open,
    /// It is over, at a prompt that few such games come to. That may be a question before the result.
    UnusualEnd,
    /// It is over, at the prompt that most such games come to. An answer that leads on is a new game on a stale board.
    UsualEnd,
}

/// What came of trying moves at a prompt, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Trial {
    TokensAreGone,
    NothingLands,
    SameToken,
    Lands,
}

impl Scene<'_> {
    /// The roles of the prompts from the end of `exchange` to the next move.
    pub(super) fn learn(&self, prompts: &Prompts, exchange: &Exchange, stage: Stage) -> Prompts {
        let first = exchange.end();
        let mut level = vec![(prompts.clone(), exchange.clone())];
        let (mut best, mut ways, mut has_way_out) = (None, 0, false);
        for depth in 0..DEEPEST {
            for (prompts, exchange) in std::mem::take(&mut level) {
                let end = exchange.end();
                let is_new = prompts.is_new(end);
                if !is_new && !prompts.is_move(end) {
                    has_way_out |=
                        end.prompt().is_none() || prompts.role(end) == Some(&Role::Ending);
                    continue;
                }
                let with_move = prompts.with(end, Role::Move);
                let trial = self.try_moves(&with_move, &exchange, if is_new { 2 } else { 1 });
                // The first key of a move also gets past a pause, and the rest then make the move.
                let is_pause = is_new && self.encoder.is_stuck_at(self.brief.runner, end);
                let trial = if is_pause { trial.min(Trial::NothingLands) } else { trial };
                let is_gone = trial == Trial::TokensAreGone && depth > 0;
                has_way_out |= is_gone;
                if trial >= Trial::SameToken || (!is_new && trial == Trial::NothingLands) {
                    let steps: u64 = exchange.iter().map(|session| session.steps).sum();
                    let merit =
                        (trial, Reverse((exchange.len(), steps, end.changes_since(first).count())));
                    best = best.filter(|(other, _)| *other >= merit).or(Some((merit, with_move)));
                } else if is_new && !is_gone && stage != Stage::UsualEnd && ways < MOST_WAYS {
                    let more = self.ways_on(&prompts, &exchange);
                    ways += more.len();
                    level.extend(more);
                }
            }
            if best.as_ref().is_some_and(|((trial, _), _)| *trial == Trial::Lands) {
                break;
            }
        }
        let is_cut_off = first.wait == Wait::OutOfBudget || self.brief.runner.budget() == 0;
        let is_ending = (stage != Stage::Open || has_way_out) && !is_cut_off;
        let otherwise = if is_ending { Role::Ending } else { Role::Puzzle };
        best.map_or_else(|| prompts.with(first, otherwise), |(_, prompts)| prompts)
    }

    /// One way for each kind of answer that leaves the prompt.
    fn ways_on(&self, prompts: &Prompts, exchange: &Exchange) -> Vec<(Prompts, Exchange)> {
        let answers = Answers::at(self.brief, exchange.end());
        let delegates =
            answers.groups.iter().flat_map(|it| answers.delegates(it).into_iter().take(3));
        let way = |next: Rc<Session>| {
            let prompts = prompts.with(exchange.end(), Role::Question(next.answer().into()));
            let exchange = prompts.follow(self.brief.runner, [&exchange[..], &[next]].concat());
            (prompts, exchange)
        };
        let mut ways = Vec::from_iter(delegates.cloned().map(way));
        // An answer that is refused comes round for ever, and many answers that do the same need only one trial.
        ways.retain(|(prompts, way)| !matches!(prompts.role(way.end()), Some(Role::Question(_))));
        ways.dedup_by(|(prompts, one), (_, other)| {
            let is_alike = one.prompt() == other.prompt() && one.end().steps == other.end().steps;
            prompts.is_new(one.end()) && is_alike && answers.is_pause()
        });
        ways
    }

    /// The trial is passed if tokens land in `needed` cells, or in all that there are.
    fn try_moves(&self, prompts: &Prompts, exchange: &Exchange, needed: usize) -> Trial {
        let Some(reader) = self.eyes.readers().next() else { return Trial::NothingLands };
        let latest = reader.latest(exchange).filter(|_| reader.height > 1);
        if latest.is_some_and(|board| board.grid.is_cleared_since(&self.grid)) {
            return Trial::TokensAreGone;
        }
        let seen = self.eyes.closest(exchange, &self.grid).filter(|seen| seen.includes(&self.grid));
        let reply = seen.and_then(|seen| seen.reply(&self.grid));
        let grid = reply.map_or(self.grid, |cell| self.grid.with(cell, Content::Unknown));
        let is_in_sight = |cell: &Cell| cell.column < reader.width && cell.row < reader.height;
        let cells: Vec<Cell> = grid.open_cells(self.rules).filter(is_in_sight).take(3).collect();
        let mut worst = Trial::NothingLands;
        let moved = cells.first().and_then(|&cell| self.enter(prompts, exchange.end(), cell));
        for answer in self.follow_ups(prompts, moved) {
            let try_move =
                |&cell| self.try_move(prompts, exchange.end(), (&grid, cell), answer.as_deref());
            let trials = Vec::from_iter(cells.iter().map(try_move));
            let landed = trials.iter().copied().filter(|&trial| trial >= Trial::SameToken);
            if landed.clone().count() >= cells.len().clamp(1, needed) {
                return landed.min().unwrap_or(Trial::Lands);
            }
            if answer.is_none() && trials.iter().max() == Some(&Trial::TokensAreGone) {
                worst = Trial::TokensAreGone;
            }
        }
        worst
    }

    /// Makes a move, and answers the questions that are known.
    fn enter(&self, prompts: &Prompts, at: &Rc<Session>, cell: Cell) -> Option<Exchange> {
        let typed = self.encoder.enter(self.brief.runner, at, self.rules.move_to(cell).into())?;
        Some(prompts.follow(self.brief.runner, typed))
    }

    /// No answer, and then those that may have to follow a move before its token can be seen.
    fn follow_ups(&self, prompts: &Prompts, moved: Option<Exchange>) -> Vec<Option<String>> {
        let question = moved.and_then(|mut moved| moved.pop()).filter(|end| prompts.is_new(end));
        let Some(question) = question else { return vec![None] };
        let mut effects = FxHashSet::default();
        let distinct = likely_answers(&question, self.brief.hints).into_iter().filter(|answer| {
            let after = self.brief.runner.send(&question, answer);
            effects.insert((after.prompt(), after.steps))
        });
        [None].into_iter().chain(distinct.map(Some)).collect()
    }

    fn try_move(
        &self,
        prompts: &Prompts,
        at: &Rc<Session>,
        (grid, cell): (&Grid, Cell),
        answer: Option<&str>,
    ) -> Trial {
        let runner = self.brief.runner;
        let Some(mut way) = self.enter(prompts, at, cell) else { return Trial::NothingLands };
        for answer in [answer; MOST_FOLLOW_UPS].into_iter().flatten() {
            if prompts.is_new(way.end()) {
                way = prompts.follow(runner, runner.send_all(way, [answer]));
            }
        }
        let expected = grid.with(cell, Content::Unknown);
        // Any line of text is a row of unknown tokens, so one known token must be among them.
        let has_token = |seen: &Grid| seen.unknown().count() < seen.count() as usize;
        let repeats =
            |seen: &Grid, last| seen.at(last) == seen.at(cell) && seen.at(cell) != Content::Unknown;
        let is_placed = |seen: &Grid| prompts.is_move(way.end()) && seen.at(cell) != Content::Empty;
        // A result may be painted over the board, and what was there before the move is not its token.
        let was_there = |reader: &Reader, seen: &Grid| {
            let before = reader.sightings(&at.present).pop().filter(|_| !reader.is_text());
            seen.at(cell) != Content::Empty
                && before.is_some_and(|it| it.grid.at(cell) == seen.at(cell))
        };
        let boards = self.eyes.readers().filter_map(|reader| {
            Some(reader.closest(frames(&way), &expected, true)?.grid)
                .filter(|it| !was_there(reader, it))
        });
        let trial = |seen: Grid| match seen.lacks(&expected).count() {
            // An example in the rules may happen to have those cells filled.
            0 if !has_token(&seen) || seen.distance(&expected, true) > 2 => Trial::NothingLands,
            0 if self.last.is_some_and(|last| repeats(&seen, last)) => Trial::SameToken,
            0 => Trial::Lands,
            _ if seen.lacks(grid).count() > usize::from(!is_placed(&seen)) => Trial::TokensAreGone,
            _ => Trial::NothingLands,
        };
        boards.map(trial).max().unwrap_or(Trial::NothingLands)
    }
}
