//! The distinct situations that put a check to the test. Partial credit counts each once, however many games meet it.

use super::closings::is_last_cell_win;
use super::{Fault, Input, Judge, win_check};
use crate::CheckId;
use crate::play::{Illegal, Trace};
use inarow_engine::{Cell, Line, Player, Position};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Situation {
    /// A token is put in this cell.
    Cell(Cell),
    /// A player completes just this line, at this cell.
    Win(Line, Cell, Player),
    Position(Position),
    Refusal {
        input: Illegal,
        /// 0 or 1, for the two people who take turns to type.
        seat: usize,
        has_computer: bool,
    },
    /// Something is typed that the menu does not offer.
    AtMenu(String),
}

/// A situation of one check, and whether it went right.
pub(crate) type Trial = (CheckId, Situation, bool);

/// What a trace shows to work, and what it shows not to.
pub(crate) fn trials(judge: &Judge, trace: &Trace, has_computer: bool) -> Vec<Trial> {
    let faults = judge.faults(trace);
    match trace.illegal() {
        _ if !trace.is_followed() => Vec::new(),
        Some((input, later)) => {
            let before = &trace.plan[..trace.plan.len() - later];
            let moves = before.iter().filter(|action| action.is_move()).count();
            let seat = if has_computer { 0 } else { moves % 2 };
            of_refusal(input, later, &faults, Situation::Refusal { input, seat, has_computer })
        }
        None => of_move(trace, &faults, &judge.cases(trace)),
    }
}

fn of_refusal(input: Illegal, later: usize, faults: &[Fault], situation: Situation) -> Vec<Trial> {
    let kind = Input::of(input);
    let is_refused = !faults.iter().any(|fault| matches!(fault, Fault::NotRefused(..)));
    let mut trials = vec![(kind.check(), situation.clone(), is_refused)];
    // Input that is taken as a move has no message either, but it may only show at the next move that it was taken.
    if kind != Input::Text && (later == 0 || !is_refused) {
        trials.push((CheckId::RejectMessage, situation, faults.is_empty()));
    }
    trials
}

fn of_move(trace: &Trace, faults: &[Fault], cases: &[CheckId]) -> Vec<Trial> {
    let fails = |id| faults.iter().any(|fault| fault.check() == id);
    let last_cell = trace.last.map(|(cell, _)| cell);
    // Every earlier move of the game was checked on the way here.
    let mut trials: Vec<Trial> = (trace.expected.filled())
        .map(|cell| {
            let is_misplaced = Some(cell) == last_cell && fails(CheckId::Drop);
            (CheckId::Drop, Situation::Cell(cell), !is_misplaced)
        })
        .collect();
    // Of two lines at once, either may be the one that was noticed.
    if let ([line], Some((cell, player))) = (&trace.lines()[..], trace.last) {
        let id = win_check(line.direction);
        if cases.contains(&id) {
            trials.push((id, Situation::Win(*line, cell, player), !fails(id)));
        }
    }
    let position = || Situation::Position(trace.position);
    let is_unnoticed = is_last_cell_win(trace) && trace.asks();
    for id in [CheckId::NoFalseWin, CheckId::Winner, CheckId::Draw, CheckId::FinalBoard] {
        if cases.contains(&id) || fails(id) {
            trials.push((id, position(), !fails(id) && !is_unnoticed));
        }
    }
    // A game counts once, where it ends or breaks.
    if trace.outcome().is_some() || fails(CheckId::NoCrash) {
        trials.push((CheckId::NoCrash, position(), !fails(CheckId::NoCrash)));
    }
    trials
}
