//! Reads `labels.tsv`, which says what each program of a folder deserves. The labels are model-labelled.

use crate::submission::{Submission, entries, source};
use inarow_grader::{CheckId, CheckKind, CheckStatus, Status, Verdict};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

pub(crate) struct Label {
    pub path: PathBuf,
    pub assignment: String,
    /// Checks that must all fail. Of those joined by `|`, one must. `review` stands for a review.
    must_fail: String,
    /// The other checks that may fail. `*` is any.
    may_fail: String,
    /// The scores that a fair teacher would accept.
    score: Option<RangeInclusive<f64>>,
}

/// The labels of `folder` and of every folder below it.
pub(crate) fn under(folder: &Path) -> Vec<Label> {
    let within = |path: PathBuf| match path.file_name() {
        _ if path.is_dir() => under(&path),
        Some(name) if name == "labels.tsv" => read(&path),
        _ => Vec::new(),
    };
    entries(folder).into_iter().flat_map(within).collect()
}

fn read(path: &Path) -> Vec<Label> {
    let text = source(path);
    let mut rows = text.lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let titles = rows.next().unwrap();
    let label = |row: Vec<&str>| {
        let field = |title| Some(row[titles.iter().position(|other| *other == title)?]);
        let checks = |list: &str| if matches!(list, "-" | "pass") { "" } else { list }.to_string();
        // The class has one assignment and one fault in each program, so its table has fewer columns.
        Label {
            path: path.with_file_name(field("file").unwrap()),
            assignment: field("assignment").unwrap_or("connect4").into(),
            must_fail: checks(field("must_fail").or(field("expected")).unwrap()),
            may_fail: checks(field("may_fail").unwrap_or("-")),
            score: field("score").filter(|&range| range != "-").map(|range| {
                let (low, high) = range.split_once('-').unwrap_or((range, range));
                low.parse().unwrap()..=high.parse().unwrap()
            }),
        }
    };
    rows.map(label).collect()
}

impl Label {
    pub(crate) fn submission(&self) -> Submission {
        Submission::read(&self.path)
    }

    /// Each way in which a verdict departs from the label.
    pub(crate) fn mistakes(&self, verdict: &Verdict) -> Vec<String> {
        let mut found = played(verdict, CheckStatus::Fail);
        if verdict.status == Status::Review || !played(verdict, CheckStatus::Review).is_empty() {
            found.push("review");
        }
        let allowed: Vec<&str> =
            self.must_fail.split([' ', '|']).chain(self.may_fail.split(' ')).collect();
        let unfair = found.iter().filter(|id| !allowed.contains(id) && !allowed.contains(&"*"));
        let is_missed = |either: &&str| !either.split('|').any(|id| found.contains(&id));
        let missed = self.must_fail.split_whitespace().filter(is_missed);
        let missed = missed.map(|id| format!("{id} is missed"));
        let is_fair = |range: &&RangeInclusive<f64>| match verdict.score {
            Some(score) => range.contains(&score),
            None => allowed.contains(&"review"),
        };
        let score = self.score.iter().filter(|range| !is_fair(range));
        let score = score.map(|range| format!("the score is {:?}, not {range:?}", verdict.score));
        missed.chain(unfair.map(|id| format!("{id} is undeserved"))).chain(score).collect()
    }
}

/// The checks with a status, among those that labels speak of: assembly and play.
/// `every-position` is left out, since it repeats what the others find.
pub(crate) fn played(verdict: &Verdict, status: CheckStatus) -> Vec<&'static str> {
    let checks = verdict.checks.iter().filter(|check| check.status == status);
    let is_labelled = |id: &CheckId| {
        matches!(id.kind(), CheckKind::Assembly | CheckKind::Play) && *id != CheckId::EveryPosition
    };
    checks.map(|check| check.id).filter(is_labelled).map(CheckId::name).collect()
}
