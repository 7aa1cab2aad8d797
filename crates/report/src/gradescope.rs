//! Gradescope's `results.json`, for one submission.

use crate::{Origin, blocked_sentence, choice_sentence, text, to_json};
use inarow_grader::{Check, CheckKind, CheckStatus};
use inarow_intake::Graded;
use inarow_source::inert;
use serde_json::{Value, json};

/// Gradescope has no blank score. So a submission to review gets no total of its own, its open
/// checks get no score, and a hidden test keeps the partial sum from the student.
pub fn gradescope(graded: &Graded) -> String {
    let origin = Origin::own_folder(graded);
    let is_settled = graded.score().is_some();
    let tests = graded.verdict.checks.iter().map(|check| test(check, is_settled, &origin));
    let mut tests: Vec<_> = tests.collect();
    let mut lines = Vec::new();
    if !is_settled {
        lines.push("This is not a score: the course staff must review this submission.".into());
        tests.push(json!({
            "name": "Needs review", "score": 0, "max_score": 0, "status": "failed", "visibility": "hidden",
            "output": inert(&graded.verdict.learned.join("\n")),
        }));
    }
    lines.extend(graded.review_reason().into_iter().chain(choice_sentence(graded)));
    lines.extend(graded.notes.iter().cloned().chain(blocked_sentence(graded)));
    lines.extend(graded.readme.as_ref().map(|readme| format!("\nReadme:\n{readme}")));
    let mut results = json!({
        "output": inert(&lines.join("\n")),
        // The default formats would render a student's text as HTML.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "extra_data": { "status": graded.status() },
        "tests": tests,
    });
    if let Some(score) = graded.score() {
        results["score"] = score.into();
    }
    to_json(&results)
}

fn test(check: &Check, is_settled: bool, origin: &Origin) -> Value {
    let is_extra = check.id.kind() == CheckKind::Extra;
    let name = match check.status {
        CheckStatus::Pass | CheckStatus::Fail => check.id.to_string(),
        status => format!("{} ({})", check.id, super::check_word(status)),
    };
    let mut test =
        json!({ "name": name, "output": text::account(check, origin), "output_format": "text" });
    let is_judged = matches!(check.status, CheckStatus::Pass | CheckStatus::Fail);
    if is_judged || is_settled {
        test["score"] = check.earned.into();
        test["max_score"] = if is_extra { 0.0 } else { check.points }.into();
    }
    match check.status {
        CheckStatus::Pass => test["status"] = "passed".into(),
        CheckStatus::Fail if !is_extra => test["status"] = "failed".into(),
        _ => {}
    }
    test
}
