//! `grades.csv`: one row for each student.

use crate::status_word;
use inarow_grader::CheckStatus;
use inarow_intake::{Graded, as_text, points};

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
/// These follow when there is a deadline, a time or a rubric. A column for each rubric row is last.
const TALLY: [&str; 4] = ["submitted", "lateness", "late_penalty", "checks_score"];

pub fn csv(results: &[Graded]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let has_tally = results.iter().any(|g| !g.attempts.is_empty() || !g.rubric.is_empty());
    let rubric = results.iter().map(|graded| &graded.rubric).find(|rubric| !rubric.is_empty());
    let rubric: Vec<_> = rubric.into_iter().flatten().map(|mark| &*mark.name).collect();
    let mut header = Vec::from(HEADER.map(String::from));
    header.extend(TALLY.into_iter().filter(|_| has_tally).map(String::from));
    header.extend(rubric.iter().map(|name| as_text(&format!("rubric_{name}"))));
    let whole_row = |graded: &Graded| {
        let mark = |&name: &&str| graded.rubric.iter().find(|mark| mark.name == name)?.earned;
        let marks = rubric.iter().map(|name| mark(name).map(points).unwrap_or_default());
        let tally = tally(graded).into_iter().filter(|_| has_tally);
        row(graded).into_iter().chain(tally).chain(marks).collect()
    };
    let rows = std::iter::once(header).chain(results.iter().map(whole_row));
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

fn tally(graded: &Graded) -> [String; TALLY.len()] {
    let timing = graded.timing();
    let or_unknown = |text: Option<String>| text.unwrap_or_else(|| "unknown".into());
    [
        timing.map(|timing| or_unknown(timing.time.clone())),
        timing.and_then(|timing| timing.lateness()),
        graded.late_penalty.map(points),
        graded.checks_score.or(graded.score()).map(points),
    ]
    .map(Option::unwrap_or_default)
}
