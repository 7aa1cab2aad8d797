//! One student's result: the grader's verdict, and what was graded.

use crate::Timing;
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
    /// What a person or the late policy changed, one sentence each.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub decided: Vec<String>,
    /// A person's words to the student.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
    /// Oldest first. Empty if there is no deadline and the download tells nothing of time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub attempts: Vec<Timing>,
    /// What the checks gave, if that is not the score.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub checks_score: Option<f64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rubric: Vec<Mark>,
    /// The points that lateness cost.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub late_penalty: Option<f64>,
    /// The time stamp of the attempt that counts, if it is not the latest.
    #[serde(skip)]
    pub earlier_attempt: Option<String>,
    #[serde(skip)]
    pub(crate) waits_for: Option<Wait>,
    #[serde(skip)]
    pub(crate) has_set_score: bool,
    /// The files that `files` include.
    #[serde(skip)]
    pub included: Vec<String>,
    #[serde(skip)]
    pub(crate) is_unreadable: bool,
    #[serde(skip)]
    pub(crate) is_ambiguous: bool,
}

/// A row of the rubric.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mark {
    pub name: String,
    pub points: f64,
    /// `None` until a person has given it.
    pub earned: Option<f64>,
}

/// Why there is no score although the checks were judged, with a sentence that says so.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Wait {
    Marks(String),
    Confirmation(String),
}

impl Wait {
    pub(crate) fn reason(&self) -> &str {
        match self {
            Self::Marks(reason) | Self::Confirmation(reason) => reason,
        }
    }
}

impl Graded {
    pub(crate) fn new(id: &str, mut verdict: Verdict) -> Self {
        Self {
            id: id.into(),
            name: None,
            notes: std::mem::take(&mut verdict.notes),
            verdict,
            files: Vec::new(),
            chosen_because: None,
            readme: None,
            decided: Vec::new(),
            comment: None,
            attempts: Vec::new(),
            checks_score: None,
            rubric: Vec::new(),
            late_penalty: None,
            earlier_attempt: None,
            waits_for: None,
            has_set_score: false,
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

    /// Whether a person set the score, whatever the checks gave.
    pub fn has_set_score(&self) -> bool {
        self.has_set_score
    }

    /// Whether a person's marks are all that the score lacks.
    pub fn awaits_marks(&self) -> bool {
        matches!(self.waits_for, Some(Wait::Marks(_)))
    }

    /// The time and lateness of the attempt that counts.
    pub fn timing(&self) -> Option<&Timing> {
        self.attempts.iter().find(|timing| timing.counts)
    }

    /// The checks with this status, without extra credit, which is never a fault.
    pub fn required(&self, status: CheckStatus) -> impl Iterator<Item = &Check> {
        let checks = self.verdict.checks.iter();
        checks.filter(move |check| check.status == status && check.id.kind() != CheckKind::Extra)
    }

    /// Why a person should look, even if the submission has a score.
    pub fn review_reason(&self) -> Option<String> {
        if let Some(wait) = &self.waits_for {
            return Some(wait.reason().into());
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
