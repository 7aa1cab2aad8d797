//! The lines behind a crash or an endless loop, and those that the run-time checks complain of.

use super::clues::{Clues, Evidence, Interest};
use super::course::{Course, Step};
use super::listing::Listing;
use crate::run::{Session, Wait};
use inarow_inspector::{Finding, Kind};
use std::collections::{BTreeMap, BTreeSet};

pub(super) const CRASHES: &str = "The program crashes here.";

/// An endless loop is known by this many of its last instructions.
const LAP: usize = 4000;

/// Every line of a loop of this many instructions is worth a close look.
const SHORT_LOOP: f64 = 12.0;
/// A record that stops this many instructions early does not show the end.
const CUT_SHORT: u64 = 200;

/// Blames the instruction of a crash, or the branches of an endless loop.
pub(super) fn study(listing: &Listing, end: &Session, course: &Course, clues: &mut Clues) {
    let Some(last) = course.steps.len().checked_sub(1) else { return };
    if course.steps[last].time + CUT_SHORT < end.all_steps()
        && !matches!(end.wait, Wait::Runaway(_))
    {
        return;
    }
    // The first half of what follows the last answer may be the way into the loop.
    let answered = course.steps.partition_point(|step| step.time < end.all_steps() - end.steps);
    let lap = last.saturating_sub(LAP).max(answered.midpoint(last)).min(last)..last;
    let depth = course.steps[lap.clone()].iter().map(|step| step.depth).min();
    // The loop that never ends is in the outermost procedure that still runs.
    let is_in_loop = |step: usize| lap.contains(&step) && Some(course.steps[step].depth) == depth;
    let (roots, reason, effect): (Vec<usize>, _, _) = match end.wait {
        Wait::Crash(_) => (vec![last], CRASHES, "leads to the crash"),
        Wait::Runaway(_) => (
            stuck_branches(listing, course, lap.clone().filter(|&step| is_in_loop(step))),
            "This branch runs again and again in the endless loop, and never leads out of it.",
            "keeps the endless loop going at the branch",
        ),
        Wait::Read(..) | Wait::Exit | Wait::Unsupported(_) | Wait::OutOfBudget => return,
    };
    let is_late = |step: usize| match end.wait {
        Wait::Runaway(_) => is_in_loop(step),
        _ => {
            step + CUT_SHORT as usize >= last
                && course.steps[step].depth <= course.steps[last].depth
        }
    };
    super::unused::study(listing, (course, std::iter::empty()), (is_late, 1.0), clues);
    for &root in &roots {
        let line = listing.line_at(course.steps[root].address).map_or(0, |line| line.number);
        clues.add_with_makers(
            (course, root),
            Evidence::Ending,
            reason.into(),
            &format!("{effect} on line {line}"),
        );
    }
    clues.look_behind(course, &roots, 1.0);
    // What is missing from a loop, or has led to a crash, need not feed the instruction at which that shows.
    let late = BTreeMap::from_iter(
        (0..=last).filter(|&step| is_late(step)).map(|step| (course.steps[step].address, step)),
    );
    for (&address, &step) in &late {
        let share = (SHORT_LOOP / late.len() as f64).min(0.8);
        clues.look_at(listing.line_at(address), Interest::only(course.phase(step), share));
    }
}

/// The last step of each branch that always goes the same way.
fn stuck_branches(
    listing: &Listing,
    course: &Course,
    steps: impl Iterator<Item = usize>,
) -> Vec<usize> {
    let mut branches: BTreeMap<u32, (usize, BTreeSet<u32>)> = BTreeMap::new();
    for step in steps {
        let address = course.steps[step].address;
        if listing.chart.code_at(address).is_some_and(|code| code.branches_to.is_some()) {
            let (last, next) = branches.entry(address).or_default();
            *last = step;
            next.insert(course.steps[step + 1].address);
        }
    }
    // The test of a loop is most often written last.
    branches
        .into_values()
        .rev()
        .filter(|(_, next)| next.len() == 1)
        .map(|(step, _)| step)
        .take(2)
        .collect()
}

/// Blames a line after which the program runs on into a procedure that it otherwise calls, unless `usual` runs do too.
pub(super) fn add_falls(listing: &Listing, course: &Course, usual: &[&Course], clues: &mut Clues) {
    let callees = BTreeSet::from_iter(usual.iter().chain([&course]).flat_map(|it| &it.callees));
    let falls = |course: &Course| {
        let is_fall = |pair: &&[Step]| {
            callees.contains(&pair[1].address)
                && !pair[0].is_call
                && listing.after(pair[0].address) == Some(pair[1].address)
        };
        BTreeSet::from_iter(
            course.steps.windows(2).filter(is_fall).map(|pair| [pair[0].address, pair[1].address]),
        )
    };
    let harmless = BTreeSet::from_iter(usual.iter().flat_map(|course| falls(course)));
    for &[from, to] in falls(course).difference(&harmless) {
        let name = listing.chart.label_at(to).unwrap_or_default();
        clues.add(
            from,
            Evidence::Slip,
            format!("After this line the program runs on into `{name}`, which it otherwise calls."),
        );
        clues.look_at(listing.line_at(from), Interest::anywhere(1.0));
    }
}

/// Adds the slips on the way to `end`. `usual` are those of a game that went right.
pub(super) fn add_slips(
    listing: &Listing,
    end: &Session,
    findings: &[Finding],
    usual: &[Finding],
    clues: &mut Clues,
) {
    for Finding { kind, diagnostic, explains_ending, .. } in findings {
        let is_usual = usual.iter().any(|other| other.diagnostic.place == diagnostic.place);
        let evidence = match kind {
            _ if *explains_ending && end.wait.is_broken() => Evidence::FatalSlip,
            // Correct games often read past their boards.
            Kind::Overrun if is_usual => continue,
            Kind::Overrun => Evidence::HarmlessSlip,
            _ if is_usual => Evidence::HarmlessSlip,
            _ => Evidence::Slip,
        };
        let notes = diagnostic.notes.iter().map(|note| (&note.place, Some(&note.message)));
        for (place, note) in [(&diagnostic.place, None)].into_iter().chain(notes.take(1)) {
            let line = place.as_ref().and_then(|place| listing.line_of(place));
            let note = note.map(|note| format!(" On this line: {note}.")).unwrap_or_default();
            clues.add_line(
                line,
                evidence,
                format!("In the failing game, {}.{note}", diagnostic.message),
            );
            clues.look_at(line, Interest::anywhere(1.0));
        }
    }
}
