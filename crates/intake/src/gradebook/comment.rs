//! The feedback that goes in a gradebook's comment cell. It never quotes the student's own text.

use crate::{Graded, points};
use inarow_grader::CheckStatus;
use regex_lite::Regex;
use std::sync::LazyLock;

/// What the cell holds afterwards. A teacher's own words there are kept, and those of an earlier
/// run are replaced. Starting with the score also keeps a spreadsheet from running it as a formula.
pub(super) fn merged(before: &str, graded: &Graded, score: f64) -> String {
    static OURS: LazyLock<Regex> =
        LazyLock::new(|| crate::regex(r"(?s)Score: -?[\d.]+ of [\d.]+ points\..*"));
    let mut sentences = vec![
        OURS.replace(before, "").trim().to_owned(),
        format!("Score: {} of {} points.", points(score), points(graded.max_score())),
    ];
    let failed: Vec<_> = graded.required(CheckStatus::Fail).map(|check| check.id.name()).collect();
    if !failed.is_empty() {
        sentences.push(format!("Failed checks: {}.", failed.join(", ")));
    }
    sentences.extend(graded.decided.iter().cloned());
    sentences.extend(graded.comment.as_deref().map(|text| inarow_source::inert(text).to_string()));
    sentences.join(" ").trim().into()
}
