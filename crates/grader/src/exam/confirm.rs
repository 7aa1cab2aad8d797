//! No finding costs a point until it has been shown again from a cold start, under the full limits.

use super::sitting::Judged;
use crate::checks::Fault;
use crate::model::Start;
use crate::play::{Action, After, Plan, Table, Trace, Turn};
use crate::report::{Evidence, summary};
use crate::run::{Runner, Session};
use std::rc::Rc;

/// How many of the shortest games with a fault are tried.
const MOST_GAMES_TRIED: usize = 6;
const MOST_SHRINKS_TRIED: usize = 300;

/// The evidence of a fault, and whether a cold start showed it again. `failing` is not empty.
pub(super) fn confirm(
    runner: &Runner,
    judged: &Judged,
    fault: Fault,
    mut failing: Vec<&Trace>,
) -> (Evidence, bool) {
    let (model, warm_start) = (&judged.sitting.model, &judged.sitting.start);
    failing.sort_by_key(|trace| (trace.position.winning_lines().len() > 1, trace.plan.len()));
    let warm = Table { runner, model, start: warm_start };
    let exact = runner.exact();
    let path = warm_start
        .path
        .last()
        .map(|end| exact.replay(&end.input, end.input.seed))
        .unwrap_or_default();
    let cold = Table { runner: &exact, model, start: &Start { path, ..warm_start.clone() } };
    let shortest = shrink(warm, judged, fault, failing[0].plan.clone());
    let steered = |trace: &&Trace| warm.plan(&trace.moves);
    let others = failing.iter().take(MOST_GAMES_TRIED);
    let plans = [shortest]
        .into_iter()
        .chain(others.clone().map(|trace| trace.plan.clone()))
        .chain(others.filter(|_| model.steering().is_some()).map(steered));
    let describe = |table: Table, turns: &[Turn], shown: &Trace| {
        Evidence::in_game(
            table,
            turns,
            summary(fault, shown, &failing, judged.traces(), model, &judged.judge.routine),
        )
    };
    for plan in plans {
        if let Some((turns, trace)) = shows(cold, judged, fault, &plan) {
            return (describe(cold, &turns, &trace), true);
        }
    }
    (describe(cold, &cold.follow(&failing[0].plan), failing[0]), false)
}

/// The turns of a plan and its last trace, if that has the fault.
fn shows(
    table: Table,
    judged: &Judged,
    fault: Fault,
    plan: &[Action],
) -> Option<(Vec<Turn>, Trace)> {
    let mut turns = table.follow(plan);
    let last = turns.last_mut()?;
    // That a game has ended in place shows only when the next move is not taken.
    let next = last
        .quiet_moves()
        .next()
        .filter(|_| last.goes_on)
        .and_then(|column| table.act(last, Action::Move(column, None)));
    if let Some(ended) = next.filter(|next| {
        matches!(next.trace.after, After::Lingers) && next.trace.plan == last.trace.plan
    }) {
        *last = ended;
    }
    let trace = table.trace(last);
    judged.judge.faults(&trace).contains(&fault).then_some((turns, trace))
}

/// Leaves out one or two actions at a time for as long as the fault stays.
fn shrink(table: Table, judged: &Judged, fault: Fault, mut plan: Plan) -> Plan {
    let (has_budget, mut tries) = (table.runner.ration(16), 0..MOST_SHRINKS_TRIED);
    let is_full = |plan: &Plan| table.start.moves.len() + plan.len() >= table.model.rules.cells();
    'shorter: while !is_full(&plan) {
        let pairs: Vec<(usize, usize)> = (1..plan.len())
            .flat_map(|gap| (0..plan.len() - gap).map(move |at| (at, at + gap - 1)))
            .collect();
        for (one, other) in pairs {
            let is_kept = |&(at, _): &(usize, &Action)| at != one && at != other;
            let shorter: Plan =
                plan.iter().enumerate().filter(is_kept).map(|(_, &action)| action).collect();
            if tries.next().is_none() || !has_budget() {
                break 'shorter;
            }
            if let Some((_, trace)) = shows(table, judged, fault, &shorter) {
                plan = trace.plan;
                continue 'shorter;
            }
        }
        break;
    }
    plan
}

/// Evidence that is no game. It is confirmed if the same input leads to the same place from a cold start.
pub(super) fn confirm_path(
    runner: &Runner,
    exchange: &[Rc<Session>],
    summary: String,
) -> (Evidence, bool) {
    let exact = runner.exact();
    let cold =
        exchange.last().map(|end| exact.replay(&end.input, end.input.seed)).unwrap_or_default();
    let place = |path: &[Rc<Session>]| {
        path.last().map(|end| (std::mem::discriminant(&end.wait), end.prompt()))
    };
    let shown = &cold[cold.len().saturating_sub(exchange.len())..];
    (Evidence::at(runner.program(), shown, summary), place(&cold) == place(exchange))
}
