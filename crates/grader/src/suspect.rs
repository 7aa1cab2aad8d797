//! Where the cause of a failed check may lie, and who is told.

use crate::{Check, Remark, Verdict};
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

impl Verdict {
    /// What a student is told of the suspects of one of its checks, the likeliest first.
    pub fn pointers(&self, check: &Check) -> Vec<Remark> {
        let mut pointers = Vec::new();
        for pointer in check.suspects.iter().filter_map(|it| it.pointer(self.suspects_shown)) {
            if !pointers.contains(&pointer) {
                pointers.push(pointer);
            }
        }
        pointers
    }
}

impl Suspect {
    fn pointer(&self, shown: Disclosure) -> Option<Remark> {
        match shown {
            Disclosure::Nothing => None,
            Disclosure::Procedure => {
                let part = self.procedure.as_ref().map(|name| format!("`{name}`"));
                let part = part.unwrap_or_else(|| "The main program".into());
                Some(Remark::at(&format!("{part} in {}", self.file), None))
            }
            Disclosure::Lines => {
                let indent = self.source.chars().take_while(|sign| sign.is_whitespace()).count();
                Some(Remark {
                    place: Some(format!("{}:{}:{}", self.file, self.line, indent + 1)),
                    source: Some(self.source.clone()),
                    ..Remark::at(&self.reason, None)
                })
            }
        }
    }
}
