//! The report for a CI server.

use super::{Summary, describe_stale};
use crate::snapshots::trial::Trial;
use inarow_source::inert;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

const SUITE: &str = "inarow test";

pub(super) fn render(summary: &Summary<'_>) -> Result<String, quick_junit::SerializeError> {
    let mut suite = TestSuite::new(SUITE);
    suite.add_test_cases(summary.trials.iter().map(test_case));
    if !summary.stale.is_empty() {
        suite.set_system_out(for_xml(&describe_stale(summary.stale)));
    }
    let mut report = Report::new(SUITE);
    report.add_test_suite(suite);
    report.to_string()
}

fn test_case(trial: &Trial) -> TestCase {
    let mut case = TestCase::new(for_xml(&trial.files.name()), status(trial));
    case.set_classname(SUITE);
    case
}

fn status(trial: &Trial) -> TestCaseStatus {
    let Some(reason) = trial.outcome.reason() else { return TestCaseStatus::success() };
    let (kind, details) = match trial.change() {
        Some(change) => (NonSuccessKind::Failure, change.diff.render(false)),
        None => (NonSuccessKind::Error, reason.into()),
    };
    let mut status = TestCaseStatus::non_success(kind);
    status.set_message(for_xml(reason.lines().next().unwrap_or_default()));
    status.set_description(for_xml(&(details + trial.trouble.as_deref().unwrap_or_default())));
    status
}

/// One character that XML forbids makes a server drop the whole report.
fn for_xml(text: &str) -> String {
    inert(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
