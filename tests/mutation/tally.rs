//! Counts the mutants by what they deserve and what they got.

use crate::operators::Mutant;
use crate::oracle::Truth;
use inarow_grader::{CheckKind, CheckStatus, Status, Verdict};
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    FullMarks,
    /// No check fails, but some could not be judged.
    Partial,
    Review,
    Fail,
}

impl Grade {
    /// Only play counts: a mutant that behaves well may still break a source rule.
    pub(crate) fn of(verdict: &Verdict) -> Self {
        let play = || verdict.checks.iter().filter(|check| check.id.kind() == CheckKind::Play);
        if play().any(|check| check.status == CheckStatus::Fail) {
            Self::Fail
        } else if verdict.status == Status::Review {
            Self::Review
        } else if play().any(|check| check.status == CheckStatus::Blocked) {
            Self::Partial
        } else {
            Self::FullMarks
        }
    }
}

/// How many mutants of each kind got each grade.
type Counts = BTreeMap<(&'static str, Grade), usize>;

pub(crate) struct Tally {
    subject: &'static str,
    counts: Mutex<Counts>,
}

impl Tally {
    pub(crate) fn new(subject: &'static str) -> Self {
        Self { subject, counts: Mutex::default() }
    }

    /// Counts a mutant. If its grade is wrong or worth a look, it is described and saved.
    pub(crate) fn record(&self, mutant: &Mutant, source: &str, truth: &Truth, verdict: &Verdict) {
        let grade = Grade::of(verdict);
        let (kind, usual) = match truth {
            Truth::Same => ("same", Grade::FullMarks),
            Truth::Wrong(_) => ("wrong", Grade::Fail),
            Truth::Different => ("different", Grade::FullMarks),
        };
        *self.counts.lock().unwrap().entry((kind, grade)).or_default() += 1;
        if grade != usual {
            let is_finding = |status| matches!(status, CheckStatus::Fail | CheckStatus::Review);
            let finding = verdict.checks.iter().find(|check| is_finding(check.status));
            let finding = finding.map(|check| format!("{}: {}", check.id, check.summary));
            let path = self.save(mutant, source);
            let finding = finding.unwrap_or_default();
            println!("{truth:?}, graded {grade:?}: {} {mutant}. {finding}", path.display());
        }
    }

    fn into_row(self) -> (String, Counts) {
        (format!("`{}`", self.subject), self.counts.into_inner().unwrap())
    }

    fn save(&self, mutant: &Mutant, source: &str) -> PathBuf {
        let mut hasher = DefaultHasher::new();
        source.hash(&mut hasher);
        let name =
            format!("{}-{}-{:03x}.asm", self.subject, mutant.line + 1, hasher.finish() >> 52);
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        std::fs::write(&path, source).unwrap();
        path
    }
}

/// Prints the table of `docs/accuracy.md`, and fails if a wrong mutant passed or an unchanged one lost anything.
pub(crate) fn conclude(tallies: impl Iterator<Item = Tally>) {
    let mut rows: Vec<_> = tallies.map(Tally::into_row).collect();
    let mut all = Counts::new();
    for (&key, count) in rows.iter().flat_map(|(_, counts)| counts) {
        *all.entry(key).or_default() += count;
    }
    rows.push((format!("All {}", all.values().sum::<usize>()), all));

    println!("| Game | Wrong | Failed | To review | Passed | Same | Lost points | Different |");
    println!("|---|---|---|---|---|---|---|---|");
    let mut is_just = true;
    for (name, counts) in &rows {
        let graded = |kind, grade| counts.get(&(kind, grade)).copied().unwrap_or(0);
        let total = |kind| -> usize {
            counts.iter().filter(|(key, _)| key.0 == kind).map(|(_, count)| count).sum()
        };
        let (wrong, same, different) = (total("wrong"), total("same"), total("different"));
        let (failed, reviewed) = (graded("wrong", Grade::Fail), graded("wrong", Grade::Review));
        let (passed, lost) = (wrong - failed - reviewed, same - graded("same", Grade::FullMarks));
        println!(
            "| {name} | {wrong} | {failed} | {reviewed} | {passed} | {same} | {lost} | {different} |"
        );
        is_just &= passed == 0 && lost == 0;
    }
    assert!(is_just, "a wrong mutant passed, or an unchanged one lost points");
}
