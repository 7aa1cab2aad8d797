//! JUnit XML: a suite for each submission, and a case for each check.

use crate::{Origin, inert_line, status_word, text};
use inarow_grader::{Assignment, Check, CheckKind, CheckStatus};
use inarow_intake::{Graded, points};
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use std::collections::BTreeMap;

/// `origins` has an entry for each result.
pub fn junit(assignment: &Assignment, results: &[Graded], origins: &[Origin]) -> String {
    let mut report = Report::new(legal(&inert_line(assignment.name())));
    let mut seen = BTreeMap::new();
    for (graded, origin) in results.iter().zip(origins) {
        // GitLab drops a test whose name it has seen.
        let times = seen.entry(&graded.id).and_modify(|times| *times += 1).or_insert(1);
        let suffix = if *times > 1 { format!(" ({times})") } else { String::new() };
        let name = legal(&inert_line(&graded.id)) + &suffix;
        let mut suite = TestSuite::new(&*name);
        suite.add_property(("status", status_word(graded.status())));
        suite.add_property(("score", &*graded.score().map(points).unwrap_or_default()));
        suite.add_property(("max_score", &*points(graded.max_score())));
        if let Some(timing) = graded.timing() {
            suite.add_property(("submitted", timing.time.as_deref().unwrap_or("unknown")));
            suite.add_property(("lateness", timing.lateness().as_deref().unwrap_or("unknown")));
        }
        let sentences = graded.decided.iter().chain(&graded.notes).map(|text| inert_line(text));
        let sentences = sentences.collect::<Vec<_>>().join("\n");
        if !sentences.is_empty() {
            suite.set_system_out(legal(&sentences));
        }
        for check in &graded.verdict.checks {
            let mut case = TestCase::new(check.id.name(), status(graded, check, origin));
            case.set_classname(&*name);
            suite.add_test_case(case);
        }
        report.add_test_suite(suite);
    }
    report.to_string().expect("XML goes to memory")
}

/// What needs a person is an error, so that no dashboard shows it as passed.
fn status(graded: &Graded, check: &Check, origin: &Origin) -> TestCaseStatus {
    let is_required = check.id.kind() != CheckKind::Extra;
    let mut status = match check.status {
        CheckStatus::Pass => return TestCaseStatus::success(),
        CheckStatus::Fail if is_required => TestCaseStatus::non_success(NonSuccessKind::Failure),
        CheckStatus::Review | CheckStatus::Blocked if is_required && graded.score().is_none() => {
            TestCaseStatus::non_success(NonSuccessKind::Error)
        }
        _ => TestCaseStatus::skipped(),
    };
    status.set_type(super::check_word(check.status));
    status.set_message(legal(&inert_line(&check.summary)));
    status.set_description(legal(&text::account(check, graded, origin)));
    status
}

/// Besides control characters, XML forbids these two.
fn legal(inert: &str) -> String {
    inert.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
