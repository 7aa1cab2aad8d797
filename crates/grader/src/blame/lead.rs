//! A confirmed fault, with the games to look for its cause in.

use crate::CheckId;
use crate::checks::{Fault, Judge};
use crate::model::{Model, Start};
use crate::play::{Action, Plan, Table, Trace, Turn};
use crate::run::{Runner, Session};
use inarow_engine::{Direction, Outcome};
use std::collections::BTreeMap;
use std::rc::Rc;

const MOST_FAILING: usize = 8;
const MOST_SOUND: usize = 120;

pub(crate) struct Lead {
    pub(super) check: CheckId,
    pub(super) fault: Fault,
    pub(super) model: Model,
    pub(super) start: Start,
    judge: Rc<Judge>,
    /// The shortest is first. There is at least one.
    pub(super) failing: Vec<Game>,
    /// Games that do not have the fault. The first `kinds` are one of each kind.
    pub(super) sound: Vec<Game>,
    pub(super) kinds: usize,
}

/// A crash or an endless loop outside any game.
pub(crate) struct Breakdown {
    pub(crate) check: CheckId,
    pub(crate) end: Rc<Session>,
}

pub(super) struct Game {
    pub(super) plan: Plan,
    moves: Vec<u8>,
    /// What else is wrong with it, and may stay so.
    other_faults: Vec<Fault>,
}

impl Lead {
    pub(crate) fn new(
        (check, fault): (CheckId, Fault),
        table: Table,
        judge: &Rc<Judge>,
        mut failing: Vec<&Trace>,
        all: &[Trace],
    ) -> Self {
        let game = |trace: &Trace| {
            let mut other_faults = judge.faults(trace);
            other_faults.retain(|other| other.check() != fault.check());
            Game { plan: trace.plan.clone(), moves: trace.moves.clone(), other_faults }
        };
        failing.sort_by_key(|trace| (trace.position.winning_lines().len() > 1, trace.plan.len()));
        let mut kinds: BTreeMap<_, Vec<&Trace>> = BTreeMap::new();
        let is_sound = |trace: &&Trace| {
            let is_harmless = |other: &Fault| is_cosmetic(*other) && other.check() != fault.check();
            trace.is_followed()
                && !trace.plan.is_empty()
                && judge.faults(trace).iter().all(is_harmless)
        };
        for trace in spread(all, 16 * MOST_SOUND).filter(is_sound) {
            kinds.entry(kind(trace)).or_default().push(trace);
        }
        kinds.values_mut().for_each(|traces| traces.sort_by_key(|trace| trace.plan.len()));
        let share = MOST_SOUND / kinds.len().max(1);
        let typical = kinds.values().map(|traces| traces[traces.len() / 4]);
        let others = kinds.values().flat_map(|traces| spread(traces, share).copied());
        Self {
            check,
            fault,
            model: table.model.clone(),
            start: table.start.clone(),
            judge: judge.clone(),
            failing: spread(&failing, MOST_FAILING).map(|trace| game(trace)).collect(),
            sound: typical.chain(others).map(game).collect(),
            kinds: kinds.len(),
        }
    }

    pub(super) fn table<'a>(&'a self, runner: &'a Runner) -> Table<'a> {
        Table { runner, model: &self.model, start: &self.start }
    }

    /// Whether `game` goes right when it is played on from `turn`.
    pub(super) fn goes_right(&self, table: Table, turn: &Turn, game: &Game) -> bool {
        let step = |turn: Turn, &action| {
            Some(turn).filter(|turn| turn.goes_on).and_then(|turn| table.act(&turn, action))
        };
        let rest = &game.plan[turn.trace.plan.len()..];
        let Some(end) = rest.iter().try_fold(turn.clone(), step) else { return false };
        // Ending a game too soon, or ending the program, puts nothing right.
        let is_same_game = end.trace.plan == game.plan && end.trace.moves.starts_with(&game.moves);
        let is_allowed = |fault: &Fault| {
            game.other_faults.contains(fault)
                || (self.hides_the_end() && is_cosmetic(*fault) && fault.check() != self.check)
        };
        is_same_game
            && end.trace.is_followed()
            && self.judge.faults(&table.trace(&end)).iter().all(is_allowed)
    }

    /// Whether putting it right brings a game to an ending that it has not had, and that may have faults of its own.
    fn hides_the_end(&self) -> bool {
        matches!(self.fault, Fault::Missed(_) | Fault::NoDraw | Fault::Crash)
    }

    /// What a game with this fault is called, alone and in the plural.
    pub(super) fn nouns(&self) -> [&'static str; 2] {
        match self.fault {
            Fault::Missed(_) => ["missed win", "missed wins"],
            Fault::FalseWin => ["false win", "false wins"],
            _ => ["failing game", "failing games"],
        }
    }
}

impl Game {
    /// How many actions come before those in question: the last, and illegal input just before it.
    pub(super) fn lead_in(&self) -> usize {
        let last = self.plan.len().saturating_sub(1);
        let is_illegal = |at: &usize| matches!(self.plan[*at], Action::Illegal(_));
        last.checked_sub(1).filter(is_illegal).unwrap_or(last)
    }
}

/// Whether a game with this fault is still played by the rules.
fn is_cosmetic(fault: Fault) -> bool {
    fault.is_in_wording() || matches!(fault.check(), CheckId::FinalBoard | CheckId::RejectMessage)
}

/// Games of one kind run much the same code.
fn kind(trace: &Trace) -> (Option<CheckId>, bool, bool, Option<Direction>) {
    let illegal = trace.illegal().map(|(illegal, _)| crate::checks::Input::of(illegal).check());
    let is_full = trace.position.plies() == trace.position.rules().cells();
    let is_draw = trace.position.outcome() == Some(Outcome::Draw);
    let line = trace.position.winning_lines().pop().filter(|_| !is_full);
    (illegal, is_full && illegal.is_none(), is_draw, line.map(|line| line.direction))
}

/// At most `count` items, evenly spaced from the first on.
pub(super) fn spread<T>(items: &[T], count: usize) -> impl Iterator<Item = &T> {
    let count = count.min(items.len());
    (0..count).map(move |number| &items[number * items.len() / count])
}
