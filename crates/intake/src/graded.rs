//! One student's result: the grader's verdict, and what was graded.

use inarow_grader::{Check, CheckKind, CheckStatus, Status, Verdict};
use serde::{Deserialize, Serialize};

/// One entry of `submissions` in the JSON results. All its text may quote the student.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Graded {
    pub id: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The files that were given to the assembler.
    #[serde(default)]
    pub files: Vec<String>,
    /// Why those and no others.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chosen_because: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub readme: Option<String>,
    /// What a person changed, one sentence each.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub decided: Vec<String>,
    /// A person's words to the student.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
    /// The files that `files` include.
    #[serde(skip)]
    pub included: Vec<String>,
    #[serde(skip)]
    pub(crate) is_unreadable: bool,
    #[serde(skip)]
    pub(crate) is_ambiguous: bool,
}

impl Graded {
    pub(crate) fn new(id: &str, verdict: Verdict) -> Self {
        Self {
            id: id.into(),
            name: None,
            verdict,
            files: Vec::new(),
            chosen_because: None,
            notes: Vec::new(),
            readme: None,
            decided: Vec::new(),
            comment: None,
            included: Vec::new(),
            is_unreadable: false,
            is_ambiguous: false,
        }
    }

    pub fn status(&self) -> Status {
        self.verdict.status
    }

    /// `None` until a person has decided.
    pub fn score(&self) -> Option<f64> {
        self.verdict.score
    }

    pub fn max_score(&self) -> f64 {
        self.verdict.max_score
    }

    /// Whether nothing was graded because the upload is damaged or past a limit.
    pub fn is_unreadable(&self) -> bool {
        self.is_unreadable
    }

    /// Whether nothing was graded because several programs could be the one meant.
    pub fn is_ambiguous(&self) -> bool {
        self.is_ambiguous
    }

    /// The checks with this status, without extra credit, which is never a fault.
    pub fn required(&self, status: CheckStatus) -> impl Iterator<Item = &Check> {
        let checks = self.verdict.checks.iter();
        checks.filter(move |check| check.status == status && check.id.kind() != CheckKind::Extra)
    }

    /// Why a person should look, even if the submission has a score.
    pub fn review_reason(&self) -> Option<String> {
        if self.score().is_some() && !self.decided.is_empty() {
            return None;
        }
        let first = |status| self.required(status).next().map(|check| check.summary.as_str());
        let too_blocked = || {
            let cause = first(CheckStatus::Blocked).unwrap_or_default();
            self.score().is_none().then(|| format!("Too much could not be judged. {cause}"))
        };
        first(CheckStatus::Review).map(String::from).or_else(too_blocked)
    }
}

/// To two decimals, and never -0.
pub(crate) fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0 + 0.0
}
