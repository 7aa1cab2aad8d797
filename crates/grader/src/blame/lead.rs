//! A confirmed fault, with the games to look for its cause in.

use super::course::Step;
use crate::CheckId;
use crate::board::shape;
use crate::checks::{Fault, Input, Judge};
use crate::model::{Model, Start};
use crate::play::{Action, After, Plan, Table, Trace, Turn};
use crate::run::{Runner, Session, Wait};
use inarow_engine::{Cell, Direction, Outcome};
use inarow_source::Place;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

const MOST_FAILING: usize = 8;
const MOST_SOUND: usize = 80;

pub(crate) struct Lead {
    pub(super) check: CheckId,
    pub(super) fault: Fault,
    pub(super) model: Model,
    pub(super) start: Start,
    judge: Rc<Judge>,
    /// The shortest is first. There is at least one.
    pub(super) failing: Vec<Game>,
    /// Games that do not have the fault. The first `sorts` are one of each sort.
    pub(super) sound: Vec<Game>,
    pub(super) sorts: usize,
    /// Where the first failing game crashes, if it does.
    pub(super) crash: Option<Place>,
    /// The other faults that were seen in any game.
    known: BTreeSet<Fault>,
}

/// A fault outside any game: a crash, an endless loop, or a move that does not reach the board.
pub(crate) struct Breakdown {
    pub(crate) check: CheckId,
    pub(crate) end: Rc<Session>,
    /// Whether no game at all could be played.
    pub(crate) is_unplayed: bool,
}

pub(super) struct Game {
    pub(super) plan: Plan,
    pub(super) sort: Sort,
    moves: Vec<u8>,
    /// The words with which it ends, if those are right and must stay.
    closing: Option<Vec<String>>,
    /// What else is wrong with it, and may stay so.
    other_faults: Vec<Fault>,
}

impl Lead {
    pub(crate) fn new(
        (check, fault): (CheckId, Fault),
        table: Table,
        (judge, known): (&Rc<Judge>, &BTreeSet<Fault>),
        mut failing: Vec<&Trace>,
        all: &[Trace],
    ) -> Self {
        let game = |trace: &Trace| {
            let mut other_faults = judge.faults(trace);
            let is_said_right =
                other_faults.is_empty() && trace.is_over() && fault.check() != CheckId::Winner;
            other_faults.retain(|other| other.check() != fault.check());
            Game {
                plan: trace.plan.clone(),
                sort: Sort::of(trace),
                moves: trace.moves.clone(),
                closing: is_said_right.then(|| closing(judge, trace)),
                other_faults,
            }
        };
        failing.sort_by_key(|trace| (trace.lines().len() > 1, trace.plan.len()));
        let crash = failing.first().and_then(|trace| match &trace.after {
            After::Breaks(Wait::Crash(fault)) => fault.diagnostic.place.clone(),
            _ => None,
        });
        let mut sorts: BTreeMap<_, Vec<&Trace>> = BTreeMap::new();
        let is_sound = |trace: &&Trace| {
            let is_harmless = |other: &Fault| is_cosmetic(*other) && other.check() != fault.check();
            trace.is_followed()
                && !trace.plan.is_empty()
                && judge.faults(trace).iter().all(is_harmless)
        };
        // A long game with a refusal early in it is dear to replay, and its twin without one ends just the same.
        let is_twin = |trace: &Trace| trace.illegal().is_some_and(|(_, later)| later > 1);
        let distinct = Vec::from_iter(all.iter().filter(|trace| !is_twin(trace)));
        for trace in spread(&distinct, 16 * MOST_SOUND).copied().filter(is_sound) {
            sorts.entry(Sort::of(trace)).or_default().push(trace);
        }
        // Where no other win goes right, these have the fault too, though the judge cannot see it.
        if !sorts.keys().any(|sort| matches!(sort, Sort::Win(_))) {
            sorts.remove(&Sort::WinInLastCell);
        }
        sorts.values_mut().for_each(|traces| traces.sort_by_key(|trace| trace.plan.len()));
        let share = MOST_SOUND / sorts.len().max(1);
        let typical = sorts.values().map(|traces| traces[traces.len() / 4]);
        let others = sorts.values().flat_map(|traces| spread(traces, share).copied());
        let mut failing = scattered(spread(&failing, MOST_FAILING).map(|trace| game(trace)));
        // A fault that has spoilt every win is not put right until a game can be won.
        let spoils_games = matches!(
            fault,
            Fault::FalseWin | Fault::Crash | Fault::Misplaced | Fault::Stalls | Fault::OutOfTurn
        );
        if spoils_games && !sorts.keys().any(|sort| matches!(sort, Sort::Win(_))) {
            failing.extend(Game::plain_win(table));
        }
        Self {
            check,
            fault,
            model: table.model.clone(),
            start: table.start.clone(),
            judge: judge.clone(),
            failing,
            sound: typical.map(game).chain(scattered(others.map(game))).collect(),
            sorts: sorts.len(),
            crash,
            known: known.clone(),
        }
    }

    /// Whether its cause is also the cause of `fault`. Anything may follow from a token in the wrong place.
    pub(crate) fn covers(&self, check: CheckId, fault: Fault) -> bool {
        self.check == check && [fault, Fault::Misplaced].contains(&self.fault)
    }

    /// Whether some games of this sort go right.
    pub(super) fn has_sound(&self, is_of_sort: impl Fn(Sort) -> bool) -> bool {
        self.sound[..self.sorts].iter().any(|game| is_of_sort(game.sort))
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
        let Some(mut end) = rest.iter().try_fold(turn.clone(), step) else { return false };
        // The fault may have hidden the prompt that follows a game.
        if matches!(end.trace.after, After::NewPrompt(_)) && end.position().outcome().is_some() {
            end.trace.after = After::Ends;
        }
        // Ending a game too soon, or ending the program, puts nothing right.
        let is_same_game = end.trace.plan == game.plan && end.trace.moves.starts_with(&game.moves);
        if !is_same_game || !end.trace.is_followed() {
            return false;
        }
        let trace = table.trace(&end);
        let outcome = trace.outcome();
        // Words that the judge does not know are no fault, so garbling a message would seem to mend it.
        if game.closing.as_ref().is_some_and(|words| *words != closing(&self.judge, &trace)) {
            return false;
        }
        // The judge has learnt the swapped names, and so holds the right ones to be the loser's.
        if let (Fault::NamesSwapped, Some(Outcome::Win(winner))) = (self.fault, outcome) {
            return trace.is_over()
                && self.judge.announced(&trace) == Some(Outcome::Win(winner.other()));
        }
        // The judge has learnt no words for a winner who was never named.
        if self.fault == Fault::WrongWinner && trace.is_over() && self.judge.names_winner(&trace) {
            return true;
        }
        let has_seen_wins = self.has_sound(|sort| matches!(sort, Sort::Win(_)));
        let is_allowed = |fault: &Fault| {
            let is_known = is_cosmetic(*fault) && (self.known.contains(fault) || !has_seen_wins);
            game.other_faults.contains(fault)
                || ((self.hides_the_end() || !has_seen_wins)
                    && is_known
                    && fault.check() != self.check)
        };
        let is_win = |outcome| matches!(outcome, Some(Outcome::Win(_)));
        // Nor does leaving by some other door, with a goodbye.
        let is_announced = || {
            !matches!(self.fault, Fault::Missed(_) | Fault::WinCalledDraw)
                || !has_seen_wins
                || !is_win(outcome)
                || self.known.contains(&Fault::SilentWin)
                || is_win(self.judge.announced(&trace))
        };
        self.judge.faults(&trace).iter().all(is_allowed) && is_announced()
    }

    /// Whether a step reads or writes a cell of the board.
    pub(super) fn is_on_board(&self, step: &Step) -> bool {
        step.access
            .zip(self.model.eyes.store.as_ref())
            .is_some_and(|(address, store)| store.has_cell_at(address))
    }

    /// Such as `all 3 missed wins that were tried`.
    pub(super) fn share_of_games(&self, count: usize, tried: usize) -> String {
        let [one, many] = self.nouns();
        match tried {
            1 => format!("the {one}"),
            2 if count == 2 => format!("both {many} that were tried"),
            _ if count == tried => format!("all {tried} {many} that were tried"),
            _ => format!("{count} of the {tried} {many} that were tried"),
        }
    }

    /// Whether the fault is in deciding how a game stands, with which drawing has nothing to do.
    pub(super) fn is_in_result(&self) -> bool {
        matches!(
            self.fault,
            Fault::Missed(_)
                | Fault::FalseWin
                | Fault::EarlyDraw
                | Fault::NoDraw
                | Fault::WinCalledDraw
        )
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
    /// The first player fills the bottom row from the left, if two people play from an empty board.
    fn plain_win(Table { model, start, .. }: Table) -> Option<Self> {
        let rules = model.rules;
        let cells = (0..2 * rules.line() - 1).map(|ply| Cell::new(ply / 2, ply % 2));
        let moves = Vec::from_iter(cells.map(|cell| rules.move_to(cell)));
        let plan = moves.iter().map(|&chosen| Action::Move(chosen, None)).collect();
        let game = Self {
            plan,
            sort: Sort::Win(Direction::Horizontal),
            moves,
            closing: None,
            other_faults: Vec::new(),
        };
        (!model.has_computer() && start.moves.is_empty() && rules.line() <= rules.width())
            .then_some(game)
    }

    /// How many actions come before those in question: the last, and illegal input just before it.
    pub(super) fn lead_in(&self) -> usize {
        let last = self.plan.len().saturating_sub(1);
        let is_illegal = |at: &usize| matches!(self.plan[*at], Action::Illegal(_));
        last.checked_sub(1).filter(is_illegal).unwrap_or(last)
    }
}

fn closing(judge: &Judge, trace: &Trace) -> Vec<String> {
    judge.routine.news(&trace.text).map(shape).collect()
}

/// Whether a game with this fault is still played by the rules.
fn is_cosmetic(fault: Fault) -> bool {
    fault.is_in_wording() || matches!(fault.check(), CheckId::FinalBoard | CheckId::RejectMessage)
}

/// Games of one sort run much the same code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sort {
    Ordinary,
    Win(Direction),
    WinInLastCell,
    Draw,
    Illegal(Input),
}

impl Sort {
    fn of(trace: &Trace) -> Self {
        let is_full = trace.is_full();
        match (trace.illegal(), trace.lines().first()) {
            (Some((illegal, 0 | 1)), _) => Self::Illegal(Input::of(illegal)),
            (_, Some(_)) if is_full => Self::WinInLastCell,
            (_, Some(line)) => Self::Win(line.direction),
            (_, None) if is_full => Self::Draw,
            (_, None) => Self::Ordinary,
        }
    }
}

/// At most `count` items, evenly spaced from the first on.
pub(super) fn spread<T>(items: &[T], count: usize) -> impl Iterator<Item = &T> {
    let count = count.min(items.len());
    (0..count).map(move |number| &items[number * items.len() / count])
}

/// Reorders items so that any first few of them are from all over. The first stays first.
fn scattered<T>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items.enumerate());
    items.sort_by_key(|(number, _)| number.reverse_bits());
    items.into_iter().map(|(_, item)| item).collect()
}
