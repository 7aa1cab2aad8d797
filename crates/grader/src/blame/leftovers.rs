//! A fault that only a later game has lies in the way from the end of one game to the start of the next.

use super::clues::{Clues, Evidence, Interest};
use super::course::{Course, Step};
use super::scene::Bench;
use inarow_machine::Home;
use std::collections::BTreeSet;

pub(super) fn study(Bench { runner, listing, lead }: Bench, clues: &mut Clues) {
    let (Some([last_start, last_end]), Some(start)) =
        (&lead.start.last_game, lead.start.path.last())
    else {
        return;
    };
    let Some(end) = lead.table(runner).follow(&lead.failing[0].plan).pop() else { return };
    let course = Course::of(runner, listing, end.session(), last_end.all_steps());
    let (restart, game) =
        course.steps.split_at(course.steps.partition_point(|step| step.time < start.all_steps()));
    clues.callees.extend(&course.callees);
    for (index, step) in restart.iter().enumerate() {
        clues.look_at(listing.line_at(step.address), Interest::only(course.phase(index), 0.5));
    }

    let chart = &listing.chart;
    let variable = |step: &Step| chart.variable_around(Home::Global(step.access?));
    let changed = BTreeSet::from_iter(start.changes_since(last_start));
    let is_stale =
        |step: &&Step| step.table.is_some() && step.access.is_some_and(|at| changed.contains(&at));
    let stale = game.iter().find(is_stale);
    let left = match stale.and_then(variable) {
        Some(at) => format!("`{}` keeps a value from the last game", chart.variables[at].name),
        None => "something that the last game changed is not set back".into(),
    };
    let resets = || restart.iter().rev().filter(|step| step.is_store && variable(step).is_some());
    let partial = resets().find(|step| variable(step) == stale.and_then(variable));
    if let Some(reset) = partial.or_else(|| resets().next()) {
        let reason = format!("This line makes ready for the next game, but {left}.");
        clues.add(reset.address, Evidence::Ending, reason);
        let index = restart.partition_point(|step| step.time < reset.time);
        clues.look_behind(&course, &[index], 1.0);
    }
    let is_jump_back =
        |pair: &&[Step]| pair[1].address < pair[0].address && pair[1].depth == pair[0].depth;
    let depth = restart.iter().map(|step| step.depth).min();
    if let Some(jump) =
        restart.windows(2).filter(is_jump_back).find(|it| Some(it[0].depth) == depth)
    {
        let reason = format!("The program goes back for the next game from here, and {left}.");
        clues.add(jump[0].address, Evidence::Contrast(1.0), reason);
        clues.add(
            jump[1].address,
            Evidence::Contrast(0.9),
            format!("The next game starts here, and {left}."),
        );
    }
    if let Some(read) = stale {
        clues.add(read.address, Evidence::Gap, format!("As this line reads it, {left}."));
    }
}
