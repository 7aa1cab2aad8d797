//! What came of one case.

use crate::knobs::Picks;
use inarow_machine::InputMode;
use inarow_source::Diagnostic;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Judgement {
    Pass,
    Fail,
    /// The program may be right, so a person must look.
    Doubt,
    /// Other faults leave nothing to judge.
    Blocked,
}

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Outcome {
    pub judgement: Judgement,
    pub summary: String,
    /// How many runs were judged, and how many of those went wrong.
    pub cases: u64,
    pub failures: u64,
    /// Whether students must not see the summary, the remarks or the evidence.
    pub is_hidden: bool,
    /// The fault that ended the run, and the lines that may be to blame.
    pub remarks: Vec<Diagnostic>,
    /// There is none if the program could not be run.
    pub evidence: Option<Evidence>,
}

/// The run that went wrong. Its text may quote the program, so it is untrusted.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Evidence {
    /// The id of its case.
    pub case: String,
    /// The call with its arguments, and then the memory that it was given.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub call: Vec<String>,
    /// Lines that start with `-` if they were expected, with `+` if they came instead, and otherwise with a space.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub diff: Vec<String>,
    /// What should have happened.
    pub remedy: String,
    /// Whether the answers came from the model solution, without which it cannot be replayed.
    pub needs_model: bool,
    #[serde(skip)]
    pub input: String,
    #[serde(skip)]
    pub mode: InputMode,
    #[serde(skip)]
    pub seed: u64,
    /// For a run that was stopped, how far a replay should go.
    #[serde(skip)]
    pub max_steps: Option<u64>,
    #[serde(skip)]
    pub(crate) picks: Picks,
}

impl Outcome {
    pub(crate) fn new(judgement: Judgement, summary: String, cases: u64) -> Self {
        let (remarks, evidence) = (Vec::new(), None);
        Self { judgement, summary, cases, failures: 0, is_hidden: false, remarks, evidence }
    }
}
