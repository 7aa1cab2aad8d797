//! Finds the lines to blame for a failed check, by experiments on the games that failed it.
//!
//! `course` records what a game ran, and where each value came from. `flips` sends one branch at a time the other
//! way, to find those that decide the result. `edits` rewrites the lines that feed those branches, and `repair` sees
//! which rewrites put the games right. `advice` adds the run-time checks, and `clues` weighs it all.

pub(crate) mod advice;
mod clues;
mod course;
mod edits;
mod flips;
mod lead;
mod listing;
mod repair;

pub(crate) use lead::{Breakdown, Lead};
pub(crate) use repair::Source;

use crate::run::Runner;
use crate::{CheckId, Edit, Suspect};
use clues::Clues;
use inarow_machine::Chart;
use listing::Listing;
use std::collections::BTreeMap;
use std::sync::Arc;

/// What was found for one failed check.
#[derive(Default)]
pub(crate) struct Blame {
    pub(crate) suspects: Vec<Suspect>,
    /// The edits that put right every game that was tried, the likeliest first. Only a whole grading can show that
    /// one breaks nothing.
    pub(crate) repairs: Vec<Edit>,
}

/// Searches for as long as the budget of `runner` lasts.
pub(crate) fn search(
    runner: &Runner,
    (source, chart): (&Source, Arc<Chart>),
    leads: &[Lead],
    breakdowns: &[Breakdown],
) -> BTreeMap<CheckId, Blame> {
    let listing = Listing::new(chart);
    let mut clues: BTreeMap<CheckId, Clues> = BTreeMap::new();
    for breakdown in breakdowns {
        flips::study_breakdown(
            runner,
            &listing,
            breakdown,
            clues.entry(breakdown.check).or_default(),
        );
    }
    // A third of the budget goes on flips, shared evenly.
    let share = runner.budget() / 3 / leads.len().max(1) as u64;
    let mut study = |lead: &Lead| {
        runner.lending(share, |runner| {
            flips::study(runner, &listing, lead, clues.entry(lead.check).or_default())
        })
    };
    let focus: Vec<_> = leads.iter().map(&mut study).collect();
    for (lead, repairs) in leads.iter().zip(repair::search(runner, source, &listing, leads, &focus))
    {
        clues.entry(lead.check).or_default().add_repairs(lead, repairs);
    }
    clues.into_iter().map(|(check, clues)| (check, clues.into_blame(&listing))).collect()
}
