//! The lines behind a crash or an endless loop, and those that the run-time checks complain of.

use super::clues::{Clues, Evidence};
use super::course::Course;
use super::listing::Listing;
use crate::run::{Session, Wait};
use inarow_inspector::{Finding, Kind};
use std::collections::BTreeSet;

/// An endless loop is known by this many of its last instructions.
const LAP: usize = 200;

/// Blames the instruction of a crash, or the branches of an endless loop.
pub(super) fn study(listing: &Listing, end: &Session, course: &Course, clues: &mut Clues) {
    // A record that was cut short does not show the end.
    let is_whole =
        course.steps.last().is_some_and(|last| last.time + LAP as u64 >= end.all_steps());
    let (last, mut seen) = ((0..course.steps.len()).rev().filter(|_| is_whole), BTreeSet::new());
    let is_new_branch = |&step: &usize| {
        let address = course.steps[step].address;
        listing.chart.code_at(address).is_some_and(|code| code.branches_to.is_some())
            && seen.insert(address)
    };
    let (roots, reason, effect): (Vec<usize>, _, _) = match end.wait {
        Wait::Crash(_) => {
            (last.take(1).collect(), "The program crashes here.", "leads to the crash")
        }
        Wait::Runaway(_) => (
            last.take(LAP).filter(is_new_branch).collect(),
            "This branch runs again and again in the endless loop, and never leads out of it.",
            "keeps the endless loop going at the branch",
        ),
        Wait::Read(..) | Wait::Exit | Wait::Unsupported(_) | Wait::OutOfBudget => return,
    };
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
            clues.look_at(line, 1.0);
        }
    }
}
