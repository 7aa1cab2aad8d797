//! What a student has to fix, and what each thing really cost.

use crate::titles::title;
use crate::{count, grouped};
use inarow_grader::{Check, CheckId, CheckKind, CheckStatus, Remark};
use inarow_intake::{Graded, list, points};

pub(crate) const POINTERS_TITLE: &str = "Where to look, the likeliest first";
pub(crate) const ADVICE_TITLE: &str = "Advice, which costs no points";

/// More checks than this are counted in a heading, not named.
const MOST_NAMED: usize = 3;

/// One fault or one doubt, with all the checks that report it.
pub(crate) struct Finding<'a> {
    /// Never empty. The first has the evidence.
    pub(crate) checks: Vec<&'a Check>,
    /// Where the student may look for the cause.
    pub(crate) pointers: Vec<Remark>,
    /// What other checks lost because this fault hides them or shows in them again.
    knock_on: f64,
    /// Whether the score comes from the checks, and not straight from a person.
    is_costed: bool,
}

impl<'a> Finding<'a> {
    fn new(checks: Vec<&'a Check>, graded: &Graded) -> Self {
        let pointers = graded.verdict.pointers(checks[0]);
        Self { checks, pointers, knock_on: 0.0, is_costed: !graded.has_set_score() }
    }

    pub(crate) fn check(&self) -> &'a Check {
        self.checks[0]
    }

    pub(crate) fn is_fault(&self) -> bool {
        self.check().status == CheckStatus::Fail
    }

    pub(crate) fn title(&self) -> String {
        if self.checks.len() > MOST_NAMED {
            return count(self.checks.len(), "check");
        }
        self.checks.iter().map(|check| title(check.id)).collect::<Vec<_>>().join("; ")
    }

    fn lost(&self) -> f64 {
        self.checks.iter().map(|check| lost(check)).sum::<f64>() + self.knock_on
    }

    /// Such as `-7 points`. A doubt costs nothing yet.
    pub(crate) fn cost(&self) -> Option<String> {
        (self.is_fault() && self.is_costed).then(|| match &*points(self.lost()) {
            "0" => "no points lost".into(),
            "1" => "-1 point".into(),
            lost => format!("-{lost} points"),
        })
    }

    /// Why the cost is more than the check's own points.
    pub(crate) fn knock_on_sentence(&self) -> Option<String> {
        let (own, others) = (points(self.lost() - self.knock_on), points(self.knock_on));
        (others != "0" && self.is_costed).then(|| {
            format!(
                "The points lost are {own} for this, and {others} for checks that depend on it."
            )
        })
    }

    /// The ids that assignment files and decisions use, and how often the check failed.
    pub(crate) fn reference(&self) -> Option<String> {
        let Check { cases, failures, .. } = *self.check();
        let ids = list(self.checks.iter().map(|check| check.id.name()));
        let tally = if cases > 1 && failures > 0 {
            format!(", {failures} of {cases} cases")
        } else {
            String::new()
        };
        (self.checks.len() <= MOST_NAMED).then(|| ids + &tally)
    }
}

/// The faults, the costliest first, and then the doubts.
pub(crate) fn findings(graded: &Graded) -> Vec<Finding<'_>> {
    let finding = |checks| Finding::new(checks, graded);
    let mut findings: Vec<_> = grouped(faults(graded)).into_iter().map(finding).collect();
    let unjudged = [CheckStatus::Blocked, CheckStatus::Skipped].map(|each| graded.required(each));
    let repeats = graded.required(CheckStatus::Fail).filter(|check| is_repeat(check, graded));
    for check in unjudged.into_iter().flatten().chain(repeats) {
        if let Some(index) = cause(check, &findings) {
            findings[index].knock_on += lost(check);
        }
    }
    findings.sort_by(|a, b| b.lost().total_cmp(&a.lost()));
    findings.extend(grouped(graded.required(CheckStatus::Review)).into_iter().map(finding));
    findings
}

/// The failed checks that say something of their own.
pub(crate) fn faults(graded: &Graded) -> impl Iterator<Item = &Check> {
    graded.required(CheckStatus::Fail).filter(|check| !is_repeat(check, graded))
}

/// Such as `2 things to fix`. With nothing found but something unjudged, there is no such phrase.
pub(crate) fn outlook(graded: &Graded) -> Option<String> {
    let is_full = graded.score().is_some_and(|score| score >= graded.max_score());
    match grouped(faults(graded)).len() {
        0 => is_full.then(|| "nothing to fix".into()),
        faults => Some(format!("{} to fix", count(faults, "thing"))),
    }
}

fn lost(check: &Check) -> f64 {
    check.points - check.earned
}

/// `every-position` fails whenever a check of the moves does, and then tells nothing new.
fn is_repeat(check: &Check, graded: &Graded) -> bool {
    let is_other = |other: &Check| other.id != check.id && names(check, other.id);
    check.id == CheckId::EveryPosition && graded.required(CheckStatus::Fail).any(is_other)
}

fn names(check: &Check, other: CheckId) -> bool {
    check.summary.contains(&format!("`{other}`"))
}

/// The fault that cost `check` its points: the one that it names, or else the only one that can have.
fn cause(check: &Check, faults: &[Finding]) -> Option<usize> {
    let is_named = |fault: &Finding| fault.checks.iter().any(|failed| names(check, failed.id));
    let mut able = (0..faults.len()).filter(|&index| {
        matches!(faults[index].check().id.kind(), CheckKind::Assembly | CheckKind::Play)
    });
    faults.iter().position(is_named).or(able.next().filter(|_| able.next().is_none()))
}
