//! Where the cause of a failed check may lie, and who is told.

use serde::{Deserialize, Serialize};

/// A line that may be to blame for a failed check. It never changes a score.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Suspect {
    pub file: String,
    /// From 1.
    pub line: usize,
    /// What was seen at this line. It does not say how to mend it.
    pub reason: String,
    /// The text of the line.
    #[serde(default)]
    pub source: String,
    /// The procedure that the line is in. The main program may have no name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub procedure: Option<String>,
}

/// A change to one line that makes a failed check pass and no other check worse. It is for the instructor only.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Edit {
    pub file: String,
    /// From 1.
    pub line: usize,
    /// The line without its comment.
    pub before: String,
    /// What takes its place: no line, one, or several.
    pub after: Vec<String>,
}

/// How much a student is told of the suspects.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Disclosure {
    Nothing,
    Procedure,
    #[default]
    Lines,
}

impl Disclosure {
    pub(crate) fn is_default(&self) -> bool {
        *self == Self::default()
    }
}
