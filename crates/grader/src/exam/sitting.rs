//! The games that are played from one start, and what they show.

use super::plans;
use crate::board::{Content, unpack, words};
use crate::causes::unexplained;
use crate::checks::{Facts, Fault, Finding, Judge, win_check};
use crate::dialogue::{Brief, NAMES};
use crate::learn::play_learning;
use crate::model::{Model, Start};
use crate::moves::Outside;
use crate::play::{Action, Played, Table, Trace, Turn};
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

pub(super) struct Sitting<'a> {
    brief: Brief<'a>,
    pub(super) model: Model,
    pub(super) start: Start,
    pub(super) played: Played,
    /// How many games were planned for each check.
    pub(super) planned: BTreeMap<CheckId, u64>,
    /// How many of the traces are a fair sample. The walk through every position keeps only endings and faults.
    pub(super) sampled: usize,
    /// What one move costs, in instructions, at the lowest that has been measured.
    pub(super) cost_of_move: u64,
}

/// A sitting with its findings.
pub(super) struct Judged<'a> {
    pub(super) sitting: Sitting<'a>,
    pub(super) judge: Rc<Judge>,
    pub(super) findings: Vec<Finding>,
    /// The kinds of the findings, and of every fault of a legal move that they explain.
    pub(super) faults: BTreeSet<Fault>,
    /// The shortest game with no fault for each way that a game can end.
    pub(super) clean_games: Vec<Trace>,
}

impl<'a> Sitting<'a> {
    pub(super) fn new(brief: Brief<'a>, model: &Model, start: &Start) -> Self {
        let (model, start, (played, planned)) = (model.clone(), start.clone(), Default::default());
        Self { brief, model, start, played, planned, sampled: 0, cost_of_move: 1 }
    }

    fn table(&self) -> Table<'_> {
        Table { runner: self.brief.runner, model: &self.model, start: &self.start }
    }

    /// Plays more games, and gives the plans among them that were cut short.
    pub(super) fn play(&mut self, games: impl Fn(Table) -> Played) -> Vec<usize> {
        let mut played = play_learning(self.brief, &mut self.model, &self.start, games);
        let cut_short = std::mem::take(&mut played.cut_short);
        self.played.extend(played);
        cut_short
    }

    /// Plays the planned games, free ones where plans do not hold, and then illegal input.
    pub(super) fn examined(mut self, assignment: &Assignment, effort: Effort) -> Self {
        let (runner, before) = (self.brief.runner, self.brief.runner.budget());
        self.play(|table| table.play_freely(2));
        self.cost_of_move = (before - runner.budget()) / self.played.moves.max(1) + 1;
        let affordable = runner.budget() / effort.parts / self.cost_of_move;
        let can_plan = !self.model.has_computer() || self.model.steering().is_some();
        let is_in_turn = |it: &Self| it.played.traces.iter().all(|trace| !trace.is_out_of_turn);
        if can_plan && is_in_turn(&self) {
            self.play_scenarios(effort);
        }
        if self.model.has_computer() || !is_in_turn(&self) {
            self.planned.clear();
            let games = (affordable / self.model.rules.cells() as u64)
                .clamp(4, FREE_GAMES / effort.thinning as u64);
            self.play(|table| table.play_freely(games));
        }
        let tries_text = assignment.asks_for(CheckId::RejectText);
        let spare_moves = runner.budget() / effort.parts / self.cost_of_move;
        let plans =
            plans::with_illegal_input(self.table(), &self.played.traces, tries_text, spare_moves);
        // A slow program may use up the budget on the long games, and the first move is the cheapest to test.
        let (at_once, later): (Vec<_>, Vec<_>) =
            plans.into_iter().partition(|plan| !plan.first().is_some_and(Action::is_move));
        self.play(|table| table.play(&at_once));
        self.play(|table| table.play(&later));
        Self { sampled: self.played.traces.len(), ..self }
    }

    /// The cases that a check needs before it can pass, if games were planned for it.
    pub(super) fn needed(&self, id: CheckId) -> Option<u64> {
        self.planned.get(&id).map(|games| games / SHARE_NEEDED)
    }

    /// Plays the planned games in even samples, for as long as the effort allows one more.
    fn play_scenarios(&mut self, effort: Effort) {
        let (runner, moves_before) = (self.brief.runner, self.played.moves);
        let (start, allowed) = (runner.budget(), runner.budget() / effort.parts);
        let all = scenarios(self.model.rules, &self.start.moves);
        let all = Vec::from_iter(all.into_iter().step_by(effort.thinning));
        let moves: u64 = all.iter().map(|game| game.moves.len() as u64).sum();
        // An odd step keeps both players and every kind of game in a sample.
        let step = (moves * self.cost_of_move).div_ceil(allowed.max(1)) as usize | 1;
        for done in 1..=step.min(all.len()) {
            self.play_sample(all[done - 1..].iter().step_by(step).cloned().collect());
            let spent = start - runner.budget();
            let cost = spent / (self.played.moves - moves_before).max(1) + 1;
            self.cost_of_move = self.cost_of_move.min(cost);
            if spent + spent / done as u64 >= allowed {
                break;
            }
        }
    }

    fn play_sample(&mut self, mut games: Vec<Scenario>) {
        let (rules, opening) = (self.model.rules, self.start.moves.clone());
        let checks = games.iter().filter_map(|game| check_of(game.aim));
        checks.for_each(|id| *self.planned.entry(id).or_default() += 1);
        let has_budget = self.brief.runner.ration(2);
        for attempt in 0..=REROUTES {
            let plans = Vec::from_iter(games.iter().map(|game| self.table().plan(&game.moves)));
            let cut_short = self.play(|table| table.play(&plans));
            // If most games are cut short, other routes will be too.
            let is_hopeless = attempt == 0 && 2 * cut_short.len() > games.len();
            if attempt == REROUTES || !has_budget() || is_hopeless {
                break;
            }
            let is_worth_it =
                |it: &&Scenario| !matches!(it.aim, Aim::Random | Aim::NearMiss | Aim::Wrap);
            let again = cut_short.iter().map(|&number| &games[number]).filter(is_worth_it);
            games = again.filter_map(|game| game.reroute(rules, &opening, attempt)).collect();
        }
    }

    pub(super) fn has_faults(&self) -> bool {
        !Judge::of(&self.played.traces, self.facts()).findings(&self.played.traces).is_empty()
    }

    pub(super) fn judged(self) -> Judged<'a> {
        let judge = Judge::of(&self.played.traces, self.facts());
        self.judged_by(judge.into())
    }

    pub(super) fn judged_by(self, judge: Rc<Judge>) -> Judged<'a> {
        let all = judge.findings(&self.played.traces);
        let findings = unexplained(&all, &self.played.traces, &judge);
        // Any fault that comes after a refusal is found under the refusal's name too.
        let of_moves = all.iter().filter(|it| !matches!(it.fault, Fault::NotRefused(..)));
        let faults = of_moves.chain(&findings).map(|finding| finding.fault).collect();
        let clean_games = shortest_clean_games(&self.played.traces, &judge);
        Judged { sitting: self, judge, findings, faults, clean_games }
    }

    fn facts(&self) -> Facts {
        let (Self { model, start, .. }, display) = (self, self.model.eyes.display.as_ref());
        let token = |player: Player| {
            let colour = display?.colour(start.mover(player)).filter(|&it| it != Colour::White);
            Some((unpack(display?.glyph(Content::Token(start.mover(player)))?).0, colour))
        };
        let opening_text = model.text(&start.path);
        let is_said = |name: String| words(&opening_text).any(|word| word == name);
        let is_listed = |&it: &Outside| model.encoder.outside_name(it).is_some_and(is_said);
        let near = (-2..model.rules.moves().len() as i64 + 2).map(Outside::at);
        let name = NAMES.into_iter().find(|name| start.session().input.has_answer(name));
        Facts {
            has_display: display.is_some(),
            is_bitmap: display.is_none_or(|display| !display.is_text()),
            tokens: Player::BOTH.map(token),
            has_fixed_starter: !model.has_computer() && start.session().rolls == 0,
            has_selection: model.encoder.has_standing_choice(self.brief.runner, start.session()),
            own_name: name.filter(|_| model.has_computer()).map(str::to_lowercase),
            opening_moves: start.moves.len(),
            listed: near.filter(is_listed).collect(),
            opening_text,
        }
    }
}

impl Judged<'_> {
    pub(super) fn table(&self) -> Table<'_> {
        self.sitting.table()
    }

    pub(super) fn has(&self, is_it: impl Fn(Fault) -> bool) -> bool {
        self.faults.iter().copied().any(is_it)
    }

    /// Plays the game of a trace again.
    pub(super) fn end_of(&self, trace: &Trace) -> Option<Turn> {
        self.table().finish(&trace.plan)
    }

    pub(super) fn longest_game(&self) -> Option<&Trace> {
        self.traces().iter().max_by_key(|trace| trace.plan.len())
    }

    pub(super) fn traces(&self) -> &[Trace] {
        &self.sitting.played.traces
    }

    /// A game that the grader could not follow to its end.
    pub(super) fn lost_game(&self) -> Option<&Trace> {
        self.traces().iter().filter(|it| !it.is_followed()).min_by_key(|it| it.plan.len())
    }
}

fn shortest_clean_games(traces: &[Trace], judge: &Judge) -> Vec<Trace> {
    let mut games: BTreeMap<_, &Trace> = BTreeMap::new();
    let is_harmless = |it: &Fault| it.is_in_wording() || it.check() == CheckId::FinalBoard;
    let ended = traces.iter().filter(|it| it.is_over() && it.outcome().is_some());
    for trace in ended.filter(|trace| trace.illegal().is_none()) {
        let shortest = games.get(&trace.outcome()).map_or(usize::MAX, |it| it.plan.len());
        if trace.plan.len() < shortest && judge.faults(trace).iter().all(is_harmless) {
            games.insert(trace.outcome(), trace);
        }
    }
    games.into_values().cloned().collect()
}

fn check_of(aim: Aim) -> Option<CheckId> {
    match aim {
        Aim::Win { line, .. } => Some(win_check(line.direction)),
        Aim::NearMiss | Aim::Wrap => Some(CheckId::NoFalseWin),
        _ => None,
    }
}
