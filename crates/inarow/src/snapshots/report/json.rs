//! The report for a script.

use super::Summary;
use serde::Serialize;

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Report<'a> {
    version: u32,
    passed: usize,
    failed: usize,
    cases: Vec<Case<'a>>,
    stale: Vec<String>,
}

#[derive(Serialize)]
struct Case<'a> {
    name: String,
    status: &'static str,
    snapshot: String,
    message: Option<&'a str>,
    diff: Option<String>,
    trouble: Option<&'a str>,
}

pub(super) fn render(summary: &Summary<'_>) -> serde_json::Result<String> {
    let cases = summary.trials.iter().map(|trial| Case {
        name: trial.files.name(),
        status: trial.outcome.word(),
        snapshot: trial.files.snapshot.display().to_string(),
        message: trial.outcome.reason(),
        diff: trial.change().map(|change| change.diff.render(false)),
        trouble: trial.trouble.as_deref(),
    });
    let passed = summary.trials.iter().filter(|trial| trial.has_passed()).count();
    let report = Report {
        version: VERSION,
        passed,
        failed: summary.trials.len() - passed,
        cases: cases.collect(),
        stale: summary.stale.iter().map(|path| path.display().to_string()).collect(),
    };
    Ok(serde_json::to_string_pretty(&report)? + "\n")
}
