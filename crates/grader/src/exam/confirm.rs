//! No finding costs a point until it has been shown again from a cold start, under the full limits.

use super::sitting::Judged;
use crate::checks::Fault;
use crate::model::Start;
use crate::play::{After, Plan, Table, Trace, Turn};
use crate::report::{Evidence, summary};
use crate::run::{Runner, Session};
use std::rc::Rc;

/// How many of the shortest games with a fault are tried.
const MOST_GAMES_TRIED: usize = 6;
const MOST_SHRINKS_TRIED: usize = 300;

/// The evidence of a fault, and whether a cold start showed it again. `failing` is not empty.
pub(super) fn confirm(judged: &Judged, fault: Fault, mut failing: Vec<&Trace>) -> (Evidence, bool) {
    failing.sort_by_key(|trace| (trace.lines().len() > 1, trace.plan.len()));
    let (warm, exact) = (judged.table(), judged.table().runner.exact());
    let start = Start { path: exact.replay(warm.start.session(), 0), ..warm.start.clone() };
    let (cold, model) = (Table { runner: &exact, start: &start, ..warm }, warm.model);
    let shortest = shrink(warm, judged, fault, failing[0].plan.clone());
    let others = failing.iter().take(MOST_GAMES_TRIED);
    let steered =
        others.clone().filter(|_| model.steering().is_some()).map(|it| warm.plan(&it.moves));
    let mut plans = [shortest].into_iter().chain(others.map(|it| it.plan.clone())).chain(steered);
    let shown = plans.find_map(|plan| shows(cold, judged, fault, &plan));
    let is_confirmed = shown.is_some();
    let (turns, trace) =
        shown.unwrap_or_else(|| (cold.follow(&failing[0].plan), failing[0].clone()));
    let summary = summary(fault, &trace, &failing, judged.traces(), model, &judged.judge.routine);
    (Evidence::in_game(cold, &turns, &summary), is_confirmed)
}

/// The turns of a plan and its last trace, if that has the fault.
fn shows(table: Table, judged: &Judged, fault: Fault, plan: &Plan) -> Option<(Vec<Turn>, Trace)> {
    let mut turns = table.follow(plan);
    let last = turns.last_mut()?;
    // That a game has ended in place shows only when the next move is not taken.
    let next = last.quiet_moves().next().filter(|_| last.goes_on);
    if let Some(next) = next.and_then(|chosen| table.make(last, chosen))
        && matches!(next.trace.after, After::Lingers)
        && next.trace.plan == last.trace.plan
    {
        *last = next;
    }
    let trace = table.trace(last);
    judged.judge.faults(&trace).contains(&fault).then_some((turns, trace))
}

/// Leaves out one or two actions at a time for as long as the fault stays.
fn shrink(table: Table, judged: &Judged, fault: Fault, mut plan: Plan) -> Plan {
    let (has_budget, mut tries) = (table.runner.ration(16), 0..MOST_SHRINKS_TRIED);
    let is_full = |plan: &Plan| table.start.moves.len() + plan.len() >= table.model.rules.cells();
    'shorter: while !is_full(&plan) {
        let length = plan.len();
        let pairs = (0..length.max(1) - 1).flat_map(|gap| (0..).zip(gap..length - 1));
        for (one, other) in pairs {
            let kept = (0..length).filter(|&at| at != one && at != other);
            let shorter = kept.map(|at| plan[at]).collect();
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
    way: &[Rc<Session>],
    summary: &str,
) -> (Evidence, bool) {
    let cold = way.last().map(|end| runner.exact().replay(end, 0)).unwrap_or_default();
    let place = |end: &Rc<Session>| (std::mem::discriminant(&end.wait), end.prompt());
    let shown = &cold[cold.len().saturating_sub(way.len())..];
    (Evidence::at(runner, shown, summary), cold.last().map(place) == way.last().map(place))
}
