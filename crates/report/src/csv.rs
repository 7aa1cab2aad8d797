//! `grades.csv`: one row for each student.

use crate::{inert_line, status_word};
use inarow_grader::CheckStatus;
use inarow_intake::{Graded, points};

const HEADER: [&str; 11] = [
    "id",
    "name",
    "status",
    "score",
    "max_score",
    "extra_credit",
    "blocked_points",
    "failed",
    "files",
    "review",
    "comment",
];

pub fn csv(results: &[Graded]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let rows = std::iter::once(HEADER.map(String::from)).chain(results.iter().map(row));
    rows.for_each(|row| writer.write_record(row).expect("rows of one length go to memory"));
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
}

fn row(graded: &Graded) -> [String; HEADER.len()] {
    let failed: Vec<_> = graded.required(CheckStatus::Fail).map(|check| check.id.name()).collect();
    [
        as_text(&graded.id),
        as_text(graded.name.as_deref().unwrap_or_default()),
        status_word(graded.status()).into(),
        graded.score().map(points).unwrap_or_default(),
        points(graded.max_score()),
        points(graded.verdict.extra_credit),
        points(graded.verdict.blocked_points),
        failed.join(" "),
        as_text(&graded.files.join(" ")),
        as_text(&graded.review_reason().unwrap_or_default()),
        as_text(graded.comment.as_deref().unwrap_or_default()),
    ]
}

/// A spreadsheet runs a cell that starts like a formula, and some start a new cell at `;`.
fn as_text(text: &str) -> String {
    let guarded = |part: &str| {
        let start = part.trim_start_matches([' ', '"']);
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    inert_line(text).split(';').map(guarded).collect::<Vec<_>>().join(";")
}
