//! The games that are played from one start, and what they show.

use super::plans;
use crate::board::{Content, Surface, unpack};
use crate::causes::unexplained;
use crate::checks::{Facts, Fault, Finding, Judge, win_check};
use crate::dialogue::NAMES;
use crate::learn::{Brief, play_learning};
use crate::model::{Model, Start};
use crate::moves::Outside;
use crate::play::{After, Plan, Played, Table, Trace};
use crate::{Assignment, CheckId};
use inarow_console::Colour;
use inarow_engine::{Aim, Player, Scenario, scenarios};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// How many other routes are tried to a situation that a fault has cut off.
const REROUTES: u32 = 2;
const FREE_GAMES: u64 = 240;
/// A check has been put to the test if one in this many of its planned cases was reached.
const SHARE_NEEDED: u64 = 4;

/// How much of the work a sitting may do.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// It may use one part in this many of the budget that is left.
    pub(super) parts: u64,
    /// It plays at most one in this many of the planned games.
    pub(super) thinning: usize,
}

pub(super) struct Sitting {
    pub(super) model: Model,
    pub(super) start: Start,
    pub(super) played: Played,
    /// How many games were planned for each check.
    pub(super) planned: BTreeMap<CheckId, u64>,
    /// How many of the traces are a fair sample. The walk through every position keeps only endings and faults.
    pub(super) sampled: usize,
    /// What one move costs, in instructions.
    pub(super) cost_of_move: u64,
}

/// A sitting with its findings.
pub(super) struct Judged {
    pub(super) sitting: Sitting,
    pub(super) judge: Rc<Judge>,
    pub(super) findings: Vec<Finding>,
    /// Every kind of fault that was seen, explained or not.
    pub(super) faults: BTreeSet<Fault>,
}

impl Sitting {
    pub(super) fn new(model: &Model, start: &Start) -> Self {
        Self {
            model: model.clone(),
            start: start.clone(),
            played: Played::default(),
            planned: BTreeMap::new(),
            sampled: 0,
            cost_of_move: 1,
        }
    }

    pub(super) fn table<'a>(&'a self, brief: Brief<'a>) -> Table<'a> {
        Table { runner: brief.runner, model: &self.model, start: &self.start }
    }

    /// Plays more games, and gives the plans among them that were cut short.
    pub(super) fn play(&mut self, brief: Brief, games: impl Fn(Table) -> Played) -> Vec<usize> {
        let mut played = play_learning(brief, &mut self.model, &self.start, games);
        let cut_short = std::mem::take(&mut played.cut_short);
        self.played.extend(played);
        cut_short
    }

    /// Plays the planned games, free ones where plans do not hold, and then illegal input.
    pub(super) fn examine(&mut self, brief: Brief, assignment: &Assignment, effort: Effort) {
        let before = brief.runner.budget();
        self.play(brief, |table| table.play_freely(2));
        self.cost_of_move = (before - brief.runner.budget()) / self.played.moves.max(1) + 1;
        let affordable = brief.runner.budget() / effort.parts / self.cost_of_move;
        let can_plan = !self.model.has_computer() || self.model.steering().is_some();
        let is_in_turn =
            |sitting: &Self| sitting.played.traces.iter().all(|trace| !trace.is_out_of_turn);
        if can_plan && is_in_turn(self) {
            self.play_scenarios(brief, affordable, effort.thinning);
        }
        if self.model.has_computer() || !is_in_turn(self) {
            self.planned.clear();
            let games = (affordable / self.model.rules.cells() as u64)
                .clamp(4, FREE_GAMES / effort.thinning as u64);
            self.play(brief, |table| table.play_freely(games));
        }
        let plans = plans::with_illegal_input(
            self.table(brief),
            &self.played.traces,
            assignment.asks_for(CheckId::RejectText),
        );
        self.play(brief, |table| table.play(&plans));
        self.sampled = self.played.traces.len();
    }

    /// The cases that a check needs before it can pass, if games were planned for it.
    pub(super) fn needed(&self, id: CheckId) -> Option<u64> {
        self.planned.get(&id).map(|games| games / SHARE_NEEDED)
    }

    fn play_scenarios(&mut self, brief: Brief, affordable: u64, thinning: usize) {
        let (rules, opening) = (self.model.rules, self.start.moves.clone());
        let all = scenarios(rules, &opening);
        let moves: u64 = all.iter().map(|game| game.moves.len() as u64).sum();
        // An odd step keeps both players and every kind of game in the sample.
        let step = thinning.max(moves.div_ceil(affordable.max(1)) as usize) | 1;
        let mut games: Vec<Scenario> = all.into_iter().step_by(step).collect();
        games
            .iter()
            .filter_map(|game| check_of(game.aim))
            .for_each(|id| *self.planned.entry(id).or_default() += 1);
        let has_budget = brief.runner.ration(2);
        for attempt in 0..=REROUTES {
            let plans: Vec<Plan> =
                games.iter().map(|game| self.table(brief).plan(&game.moves)).collect();
            let cut_short = self.play(brief, |table| table.play(&plans));
            // If most games are cut short, other routes will be too.
            if attempt == REROUTES
                || !has_budget()
                || (attempt == 0 && 2 * cut_short.len() > games.len())
            {
                break;
            }
            let is_worth_it =
                |game: &&Scenario| !matches!(game.aim, Aim::Random | Aim::NearMiss | Aim::Wrap);
            let again = cut_short.iter().map(|&number| &games[number]).filter(is_worth_it);
            games = again.filter_map(|game| game.reroute(rules, &opening, attempt)).collect();
        }
    }

    pub(super) fn has_faults(&self) -> bool {
        !Judge::of(&self.played.traces, self.facts()).findings(&self.played.traces).is_empty()
    }

    pub(super) fn judged(self) -> Judged {
        let judge = Judge::of(&self.played.traces, self.facts());
        self.judged_by(judge.into())
    }

    pub(super) fn judged_by(self, judge: Rc<Judge>) -> Judged {
        let all = judge.findings(&self.played.traces);
        let findings = unexplained(&all, &self.played.traces, &judge);
        Judged {
            faults: all.iter().map(|finding| finding.fault).collect(),
            sitting: self,
            judge,
            findings,
        }
    }

    fn facts(&self) -> Facts {
        let (model, display) = (&self.model, self.model.eyes.display.as_ref());
        let token = |player: Player| {
            let player = if self.start.is_swapped { player.other() } else { player };
            let colour = display?.colour(player).filter(|&colour| colour != Colour::White);
            Some((unpack(display?.glyph(Content::Token(player))?).0, colour))
        };
        let opening_text = model.text(&self.start.path);
        let is_listed = |&outside: &Outside| {
            model
                .encoder
                .outside_name(outside)
                .is_some_and(|name| opening_text.split([' ', '\n']).any(|word| word == name))
        };
        Facts {
            has_display: display.is_some(),
            is_bitmap: display.is_some_and(|reader| reader.surface != Surface::Text),
            tokens: Player::BOTH.map(token),
            has_fixed_starter: !model.has_computer()
                && self.start.path.last().is_some_and(|end| end.rolls == 0),
            own_name: (self.start.path.last())
                .and_then(|end| NAMES.into_iter().find(|name| end.input.has_answer(name)))
                .filter(|_| model.has_computer())
                .map(str::to_lowercase),
            opening_moves: self.start.moves.len(),
            listed: (-2..model.rules.moves().len() as i64 + 2)
                .map(Outside::at)
                .filter(is_listed)
                .collect(),
            opening_text,
        }
    }
}

impl Judged {
    pub(super) fn traces(&self) -> &[Trace] {
        &self.sitting.played.traces
    }

    /// The shortest game with no fault for each way that a game can end.
    pub(super) fn clean_games(&self) -> Vec<&Trace> {
        let mut games: BTreeMap<_, &Trace> = BTreeMap::new();
        let is_clean = |trace: &&Trace| {
            trace.is_over()
                && trace.illegal().is_none()
                && self
                    .judge
                    .faults(trace)
                    .iter()
                    .all(|fault| fault.is_in_wording() || fault.check() == CheckId::FinalBoard)
        };
        for trace in self.traces().iter().filter(|trace| trace.position.outcome().is_some()) {
            if games
                .get(&trace.position.outcome())
                .is_none_or(|known| trace.plan.len() < known.plan.len())
                && is_clean(&trace)
            {
                games.insert(trace.position.outcome(), trace);
            }
        }
        games.into_values().collect()
    }

    /// A game that the grader could not follow to its end.
    pub(super) fn lost_game(&self) -> Option<&Trace> {
        let lost = self
            .traces()
            .iter()
            .filter(|trace| matches!(trace.after, After::Lost(_) | After::NewPrompt(_)));
        lost.min_by_key(|trace| trace.plan.len())
    }
}

fn check_of(aim: Aim) -> Option<CheckId> {
    match aim {
        Aim::Win { line, .. } => Some(win_check(line.direction)),
        Aim::NearMiss | Aim::Wrap => Some(CheckId::NoFalseWin),
        _ => None,
    }
}
