//! The report for a person.

use super::Summary;
use crate::common::wants_colour;
use crate::snapshots::trial::{Outcome, Trial};
use inarow_source::inert;
use std::collections::HashMap;
use std::path::PathBuf;

/// Each of [`Outcome::word`], and how the last line counts it.
const TALLIES: [(&str, &str); 5] = [
    ("pass", "passed"),
    ("accepted", "accepted"),
    ("fail", "failed"),
    ("new", "new"),
    ("error", "could not run"),
];

pub(super) fn render(summary: &Summary<'_>) -> String {
    let colour = wants_colour(&std::io::stdout());
    let mut text = String::new();
    let mut first_with_reason = HashMap::new();
    for trial in summary.trials {
        text += &match &trial.outcome {
            Outcome::Matches => heading(trial, colour),
            Outcome::Accepted => heading(trial, colour) + &trouble(trial),
            Outcome::New(_) | Outcome::Differs(_) if summary.args.review => heading(trial, colour),
            // All the cases of a program that does not assemble fail alike.
            Outcome::Broken(reason) => {
                match *first_with_reason.entry(reason).or_insert(&trial.files) {
                    first if *first == trial.files => describe_failure(trial, colour),
                    first => format!("{}  as {}\n", heading(trial, colour), inert(&first.name())),
                }
            }
            _ => describe_failure(trial, colour),
        };
    }
    text + &describe_stale(summary.stale) + &tally(summary)
}

pub(in crate::snapshots) fn describe_failure(trial: &Trial, colour: bool) -> String {
    let reason = indented(trial.outcome.reason().unwrap_or_default());
    let diff = trial.change().map(|change| change.diff.render(colour)).unwrap_or_default();
    let pictures = trial.change().and_then(|change| change.pictures.as_deref());
    let pictures = indented(pictures.unwrap_or_default());
    format!("{}{reason}{diff}{pictures}{}\n", heading(trial, colour), trouble(trial))
}

pub(in crate::snapshots) fn describe_stale(stale: &[PathBuf]) -> String {
    let describe = |path: &PathBuf| format!("stale    {} has no .in file\n", path.display());
    inert(&stale.iter().map(describe).collect::<String>())
}

fn heading(trial: &Trial, colour: bool) -> String {
    let word = format!("{:8}", trial.outcome.word());
    let ink = if trial.has_passed() { "32" } else { "1;31" };
    let word = if colour { format!("\x1b[{ink}m{word}\x1b[0m") } else { word };
    format!("{word} {}\n", inert(&trial.files.name()))
}

fn trouble(trial: &Trial) -> String {
    indented(trial.trouble.as_deref().unwrap_or_default())
}

fn indented(text: &str) -> String {
    inert(text).lines().map(|line| format!("  {line}\n")).collect()
}

fn tally(summary: &Summary<'_>) -> String {
    let count = |word| summary.trials.iter().filter(|trial| trial.outcome.word() == word).count();
    let counts = TALLIES.map(|(word, counted)| (count(word), counted));
    let counts = counts.into_iter().chain([(summary.stale.len(), "stale")]);
    let parts: Vec<_> = counts
        .filter(|&(count, _)| count > 0)
        .map(|(count, what)| format!("{count} {what}"))
        .collect();
    let can_accept = summary.args.program.is_empty()
        && summary.trials.iter().any(|trial| trial.change().is_some());
    let advice =
        if can_accept { ". If a run is right, store it with --accept or --review" } else { "" };
    format!("{}{advice}.\n", parts.join(", "))
}
