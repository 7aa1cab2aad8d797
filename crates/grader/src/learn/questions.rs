//! Finds out what a prompt in the course of a game is for, by what answering it does.
//!
//! It asks for a move if two moves each put a token where they should. Otherwise it is a question, and gets the
//! answer that keeps every token, passes the turn and does least. If no answer leads on, the game is over.

use super::Brief;
use crate::board::{Content, Grid};
use crate::dialogue::{Answers, Prompts, Role, hinted, simple_answers};
use crate::model::Eyes;
use crate::moves::Encoder;
use crate::run::{Exchange, Session, Wait, frames};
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
        let Some(first) = exchange.last() else { return prompts.clone() };
        let mut level = vec![(prompts.clone(), exchange.clone())];
        let (mut best, mut ways, mut has_way_out) = (None, 0, false);
        for depth in 0..DEEPEST {
            for (prompts, exchange) in std::mem::take(&mut level) {
                let end = &exchange[exchange.len() - 1];
                let is_new = prompts.is_new(end);
                if !is_new && prompts.role(end) != Some(&Role::Move) {
                    has_way_out |=
                        end.prompt().is_none() || prompts.role(end) == Some(&Role::Ending);
                    continue;
                }
                let with_move = prompts.with(end, Role::Move);
                let trial = self.try_moves(&with_move, &exchange, if is_new { 2 } else { 1 });
                has_way_out |= trial == Trial::TokensAreGone && depth > 0;
                if trial >= Trial::SameToken || (!is_new && trial == Trial::NothingLands) {
                    let changes =
                        end.guest().memory().changes_since(first.guest().memory()).count();
                    let effort = (
                        exchange.len(),
                        exchange.iter().map(|session| session.steps).sum::<u64>(),
                        changes,
                    );
                    let merit = (trial, Reverse(effort));
                    best = best.filter(|(other, _)| *other >= merit).or(Some((merit, with_move)));
                } else if is_new
                    && stage != Stage::UsualEnd
                    && ways < MOST_WAYS
                    && (depth == 0 || trial > Trial::TokensAreGone)
                {
                    let before = level.len();
                    level.extend(self.ways_on(&prompts, &exchange));
                    ways += level.len() - before;
                }
            }
            if best.as_ref().is_some_and(|((trial, _), _)| *trial == Trial::Lands) {
                break;
            }
        }
        let is_cut_off = first.wait == Wait::OutOfBudget || self.brief.runner.budget() == 0;
        let otherwise = if (stage != Stage::Open || has_way_out) && !is_cut_off {
            Role::Ending
        } else {
            Role::Puzzle
        };
        best.map_or_else(|| prompts.with(first, otherwise), |(_, prompts)| prompts)
    }

    /// One way for each kind of answer that leaves the prompt.
    fn ways_on(&self, prompts: &Prompts, exchange: &Exchange) -> Vec<(Prompts, Exchange)> {
        let Brief { runner, rules, hints } = self.brief;
        let end = &exchange[exchange.len() - 1];
        let answers = Answers::at(runner, end, rules, hints);
        let delegates =
            answers.groups.iter().flat_map(|group| answers.delegates(group).into_iter().take(3));
        let way = |next: &Rc<Session>| {
            let answer = next.input.last_answer().unwrap_or_default();
            let prompts = prompts.with(end, Role::Question(answer.into()));
            let exchange = prompts.follow(runner, exchange.iter().chain([next]).cloned().collect());
            (prompts, exchange)
        };
        let mut ways: Vec<_> = delegates.map(way).collect();
        // An answer that is refused comes round for ever, and many answers that do the same need only one trial.
        ways.retain(|(prompts, way)| {
            !matches!(prompts.role(&way[way.len() - 1]), Some(Role::Question(_)))
        });
        ways.dedup_by(|(prompts, one), (_, other)| {
            let [one, other] = [one, other].map(|way| &way[way.len() - 1]);
            prompts.is_new(one)
                && one.prompt() == other.prompt()
                && one.steps == other.steps
                && answers.is_pause()
        });
        ways
    }

    /// The trial is passed if tokens land in `needed` cells, or in all that there are.
    fn try_moves(&self, prompts: &Prompts, exchange: &Exchange, needed: usize) -> Trial {
        let Some(reader) = self.eyes.readers().next() else { return Trial::NothingLands };
        let latest = frames(exchange).rev().find_map(|frame| reader.sightings(frame).pop());
        if reader.height > 1
            && latest.is_some_and(|board| 2 * board.grid.count() + 2 < self.grid.count())
        {
            return Trial::TokensAreGone;
        }
        let seen = self
            .eyes
            .closest(exchange, &self.grid)
            .filter(|seen| seen.lacks(&self.grid).next().is_none());
        let reply = seen.and_then(|seen| seen.reply(&self.grid));
        let grid = reply.map_or(self.grid, |cell| self.grid.with(cell, Content::Unknown));
        let is_in_sight = |cell: &Cell| cell.column < reader.width && cell.row < reader.height;
        let cells: Vec<Cell> = grid.open_cells(self.rules).filter(is_in_sight).take(3).collect();
        let mut worst = Trial::NothingLands;
        for answers in self.follow_ups(prompts, exchange, &cells) {
            let trials: Vec<Trial> = cells
                .iter()
                .map(|&cell| self.try_move(prompts, exchange, (&grid, cell), &answers))
                .collect();
            let landed: Vec<Trial> =
                trials.iter().copied().filter(|&trial| trial >= Trial::SameToken).collect();
            if landed.len() >= cells.len().clamp(1, needed) {
                return landed.into_iter().min().unwrap_or(Trial::Lands);
            }
            if answers.is_empty()
                && !trials.is_empty()
                && trials.iter().all(|&trial| trial == Trial::TokensAreGone)
            {
                worst = Trial::TokensAreGone;
            }
        }
        worst
    }

    /// The answers that may have to follow a move before its token can be seen.
    fn follow_ups(
        &self,
        prompts: &Prompts,
        exchange: &Exchange,
        cells: &[Cell],
    ) -> Vec<Vec<String>> {
        let (runner, end) = (self.brief.runner, &exchange[exchange.len() - 1]);
        let after = cells.first().and_then(|cell| {
            self.encoder.enter(runner, end, self.rules.move_to(*cell).into(), None)
        });
        let after = after.map(|after| prompts.follow(runner, after)).and_then(|mut way| way.pop());
        let Some(question) = after.filter(|after| prompts.is_new(after)) else {
            return vec![Vec::new()];
        };
        let simple = simple_answers(&question);
        let firsts = hinted(&question, self.brief.hints).into_iter().chain(&simple);
        let mut effects = FxHashSet::default();
        let is_distinct = |answer: &&String| {
            let after = runner.send(&question, answer);
            effects.insert((after.prompt(), after.steps))
        };
        let repeats =
            firsts.filter(is_distinct).map(|answer| vec![answer.clone(); MOST_FOLLOW_UPS]);
        [Vec::new()].into_iter().chain(repeats).collect()
    }

    fn try_move(
        &self,
        prompts: &Prompts,
        exchange: &Exchange,
        (grid, cell): (&Grid, Cell),
        answers: &[String],
    ) -> Trial {
        let (runner, end) = (self.brief.runner, &exchange[exchange.len() - 1]);
        let Some(after) = self.encoder.enter(runner, end, self.rules.move_to(cell).into(), None)
        else {
            return Trial::NothingLands;
        };
        let mut way = prompts.follow(runner, after);
        for answer in answers {
            if let Some(question) = way.last().filter(|question| prompts.is_new(question)) {
                way.push(runner.send(question, answer));
                way = prompts.follow(runner, way);
            }
        }
        let expected = grid.with(cell, Content::Unknown);
        // Any line of text is a row of unknown tokens, so one known token must be among them.
        let has_token = |seen: &Grid| seen.unknown().count() < seen.count() as usize;
        let boards =
            self.eyes.readers().filter_map(|reader| reader.closest(frames(&way), &expected, true));
        let trial = |seen: Grid| match seen.lacks(&expected).count() {
            // An example in the rules may happen to have those cells filled.
            0 if !has_token(&seen) || seen.distance(&expected, true) > 2 => Trial::NothingLands,
            0 if self.last.is_some_and(|last| {
                seen.at(last) == seen.at(cell) && seen.at(cell) != Content::Unknown
            }) =>
            {
                Trial::SameToken
            }
            0 => Trial::Lands,
            _ if seen.lacks(grid).count() > 1 => Trial::TokensAreGone,
            _ if seen.lacks(grid).count() == 1
                && prompts.role(&way[way.len() - 1]) == Some(&Role::Move)
                && seen.at(cell) != Content::Empty =>
            {
                Trial::TokensAreGone
            }
            _ => Trial::NothingLands,
        };
        boards.map(|sighting| trial(sighting.grid)).max().unwrap_or(Trial::NothingLands)
    }
}
