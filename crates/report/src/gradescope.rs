//! Gradescope's `results.json`, for one submission.

use crate::{Origin, blocked_sentence, choice_sentence, text, to_json};
use inarow_grader::{Assignment, Check, CheckKind, CheckStatus};
use inarow_intake::Graded;
use inarow_source::inert;
use serde_json::{Value, json};

/// Gradescope has no blank score. So a submission to review gets the points of the checks that were
/// judged, and a hidden test keeps that sum from the student.
pub fn gradescope_for(assignment: &Assignment, graded: &Graded) -> String {
    results(graded, Origin::own_folder(Some(assignment), graded))
}

/// Like [`gradescope_for`], with the assignment left for the reader to fill in in each replay command.
pub fn gradescope(graded: &Graded) -> String {
    results(graded, Origin::own_folder(None, graded))
}

fn results(graded: &Graded, origin: Origin) -> String {
    let is_settled = graded.score().is_some();
    let tests = graded.verdict.checks.iter().map(|check| test(check, graded, &origin));
    let mut tests: Vec<_> = tests.collect();
    tests.extend(graded.rubric.iter().map(|mark| {
        json!({ "name": inert(&mark.name), "score": mark.earned.unwrap_or(0.0), "max_score": mark.points })
    }));
    let required = graded.verdict.checks.iter().filter(|check| check.id.kind() != CheckKind::Extra);
    let so_far = required.fold(0.0, |sum, check| sum + shown_points(check, false));
    let mut lines = Vec::new();
    if !is_settled {
        lines.push("This is not a score: the course staff must review this submission.".into());
        tests.push(json!({
            "name": "Needs review", "score": 0, "max_score": 0, "status": "failed", "visibility": "hidden",
            "output": inert(&graded.verdict.learned.join("\n")),
        }));
    }
    lines.extend(graded.review_reason().filter(|reason| !graded.notes.contains(reason)));
    lines.extend(choice_sentence(graded));
    lines.extend(graded.decided.iter().chain(&graded.notes).chain(&graded.comment).cloned());
    lines.extend(blocked_sentence(graded));
    lines.extend(text::advice(graded));
    lines.extend(graded.readme.as_ref().map(|readme| format!("\nReadme:\n{readme}")));
    to_json(&json!({
        "score": graded.score().unwrap_or((so_far * 100.0).round() / 100.0),
        "output": inert(&lines.join("\n")),
        // The default formats would render a student's text as HTML.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "extra_data": { "status": graded.status() },
        "tests": tests,
    }))
}

/// A check that was not judged earns nothing until the submission has its score.
fn shown_points(check: &Check, is_settled: bool) -> f64 {
    let is_judged = matches!(check.status, CheckStatus::Pass | CheckStatus::Fail);
    if is_settled || is_judged { check.earned } else { 0.0 }
}

fn test(check: &Check, graded: &Graded, origin: &Origin) -> Value {
    let is_extra = check.id.kind() == CheckKind::Extra;
    let name = match check.status {
        CheckStatus::Pass => check.id.to_string(),
        _ if is_extra => format!("{} (extra credit, not earned)", check.id),
        CheckStatus::Fail => check.id.to_string(),
        status => format!("{} ({})", check.id, super::check_word(status)),
    };
    let is_settled = graded.score().is_some();
    let score = shown_points(check, is_settled);
    let mut test = json!({
        "name": name,
        "score": score,
        "max_score": if is_extra { 0.0 } else { check.points },
        "output": text::account(check, graded, origin),
        "output_format": "text",
    });
    if check.hidden.is_some() && check.id.is_case() {
        test["visibility"] = "after_published".into();
    }
    // Gradescope knows only two statuses, and missing extra credit is neither.
    let passes = match check.status {
        CheckStatus::Pass => true,
        _ if is_extra => return test,
        CheckStatus::Fail => false,
        _ => graded.has_set_score() || (is_settled && score >= check.points),
    };
    test["status"] = if passes { "passed" } else { "failed" }.into();
    test
}
