//! What `grade` prints.

use crate::common::{print, wants_colour};
use anyhow::ensure;
use inarow_classroom::Graded;
use inarow_classroom::report::{self, Origin, TextStyle};
use inarow_grader::Assignment;

#[derive(Debug, Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    /// A report to read; for a class, a summary
    #[default]
    Text,
    /// Everything, as in results.json
    Json,
    /// A row for each submission, as in grades.csv
    Csv,
    /// JUnit XML, for a CI service
    Junit,
    /// Gradescope's results.json, for one submission
    Gradescope,
}

/// The results of a run, each with the way to its files.
pub(super) struct Results<'a> {
    pub(super) assignment: &'a Assignment,
    pub(super) graded: Vec<Graded>,
    pub(super) origins: Vec<Origin>,
    pub(super) unmatched: &'a [String],
}

impl Format {
    /// Refuses a mistake before the work is done.
    pub(super) fn check(self, submissions: usize) -> anyhow::Result<()> {
        ensure!(
            self != Self::Gradescope || submissions == 1,
            "--format gradescope describes one submission, but there are {submissions}"
        );
        Ok(())
    }

    pub(super) fn print(self, results: &Results, explain: bool) -> anyhow::Result<()> {
        let Results { assignment, graded, origins, unmatched } = results;
        Ok(print(match self {
            Self::Text => text(results, explain),
            Self::Json => report::json(assignment, graded, unmatched),
            Self::Csv => report::csv(graded),
            Self::Junit => report::junit(assignment, graded, origins),
            Self::Gradescope => {
                graded.iter().map(|each| report::gradescope_for(assignment, each)).collect()
            }
        })?)
    }
}

fn text(Results { graded, origins, .. }: &Results, explain: bool) -> String {
    let mut style = TextStyle::default();
    (style.colour, style.explain) = (wants_colour(&std::io::stdout()), explain);
    let reports =
        graded.iter().zip(origins).map(|(each, origin)| report::text(each, origin, style));
    let summary = (graded.len() > 1).then(|| report::summary(graded, style.colour));
    reports.chain(summary).collect::<Vec<_>>().join(&format!("\n{}\n", "-".repeat(72)))
}
