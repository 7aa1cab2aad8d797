//! The result of grading one submission, in the shape that `results.json` has.

use crate::{CheckId, Disclosure, Edit, Suspect, Witness};
use inarow_source::{Diagnostic, Place};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    Pass,
    Fail,
    Review,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum CheckStatus {
    Pass,
    Fail,
    /// Another fault hides it.
    Blocked,
    /// A person must decide.
    Review,
    /// It does not apply.
    Skipped,
}

/// All text in a verdict may quote the submission, so it is untrusted.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    pub status: Status,
    /// `None` when a person must decide. A failing submission has none if too little of it could be judged.
    pub score: Option<f64>,
    pub max_score: f64,
    pub extra_credit: f64,
    /// The points of the checks that were blocked.
    pub blocked_points: f64,
    pub checks: Vec<Check>,
    /// What the grader learned about the program, and what it tried. One sentence each.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub learned: Vec<String>,
    /// What should be read before the checks, one sentence each. A report of a submission lists them with its own.
    #[serde(skip)]
    pub notes: Vec<String>,
    /// What the run-time checks found. It costs no points.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub advice: Vec<Remark>,
    /// How much of the checks' suspects a report for the student may show.
    #[serde(default, skip_serializing_if = "Disclosure::is_default")]
    pub suspects_shown: Disclosure,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Check {
    #[serde(deserialize_with = "CheckId::deserialize_any")]
    pub id: CheckId,
    pub status: CheckStatus,
    /// How many times the check was put to the test.
    pub cases: u64,
    /// How many of those went wrong.
    pub failures: u64,
    pub summary: String,
    pub points: f64,
    pub earned: f64,
    /// For a failure that leaves some of the check working, how much. Partial credit follows it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub situations: Option<Situations>,
    /// Whether it is blocked although no failure hides it.
    #[serde(default, rename = "unreached", skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_unreached: bool,
    /// The input that shows a failure, or for a review, what was tried.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub witness: Option<Witness>,
    /// Assembly errors, the line of a crash, or the lines that break a source rule.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<Remark>,
    /// The winning lines that were not noticed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missed_lines: Vec<MissedLine>,
    /// At most three lines that may be to blame, the likeliest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub suspects: Vec<Suspect>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edit: Option<Edit>,
    /// For a case that is hidden from students, the check with its real summary and its evidence.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hidden: Option<Box<Check>>,
}

impl Check {
    /// A check with no cases yet. It gets its points from [`Verdict::new`] or [`Verdict::set_checks`].
    pub fn new(id: CheckId, status: CheckStatus, summary: impl Into<String>) -> Self {
        Self {
            id,
            status,
            cases: 0,
            failures: 0,
            summary: summary.into(),
            points: 0.0,
            earned: 0.0,
            situations: None,
            is_unreached: false,
            witness: None,
            remarks: Vec::new(),
            missed_lines: Vec::new(),
            suspects: Vec::new(),
            edit: None,
            hidden: None,
        }
    }
}

/// The distinct situations of a check, such as each line for each player and each cell that can come last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Situations {
    /// Those that were seen to work, and never seen to fail.
    pub right: u64,
    pub all: u64,
}

/// A message about a line of the submission.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Remark {
    pub message: String,
    /// `FILE:LINE:COLUMN`.
    pub place: Option<String>,
    /// The text of that line.
    pub source: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tip: Option<String>,
    /// More about it, such as the values and the chain of calls at a crash.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Remark>,
}

impl Remark {
    pub(crate) fn at(message: &str, place: Option<&Place>) -> Self {
        Self {
            message: message.into(),
            place: place.map(ToString::to_string),
            source: place.map(|place| place.excerpt.clone()),
            tip: None,
            notes: Vec::new(),
        }
    }
}

impl From<&Diagnostic> for Remark {
    fn from(diagnostic: &Diagnostic) -> Self {
        let notes =
            diagnostic.notes.iter().map(|note| Self::at(&note.message, note.place.as_ref()));
        Self {
            tip: diagnostic.tip.clone(),
            notes: notes.collect(),
            ..Self::at(&diagnostic.message, diagnostic.place.as_ref())
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MissedLine {
    /// Column and row of each cell, from 0, with row 0 at the bottom.
    pub cells: Vec<[u8; 2]>,
    /// Whether it was missed for both players and for every last cell that was tried.
    pub always: bool,
}
