//! Errors and warnings as data.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// How many characters of a long line are kept on each side of the marked column.
const CONTEXT: usize = 80;

/// A position in a source file, with enough of its line to show.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    pub file: Arc<str>,
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// The line, clipped if it is very long.
    pub excerpt: String,
    /// The bytes of `excerpt` that are meant.
    pub marked: Range<usize>,
}

impl Place {
    /// The place of the bytes `marked` in `text`, which is line `line` of `file`.
    pub fn new(file: Arc<str>, line: usize, text: &str, marked: Range<usize>) -> Self {
        let boundary = |at: usize| {
            (0..=at.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)
        };
        let start = boundary(marked.start);
        let from = text[..start].char_indices().nth_back(CONTEXT).map_or(0, |(at, _)| at);
        let to = text[start..].char_indices().nth(CONTEXT).map_or(text.len(), |(at, _)| start + at);
        let end = boundary(marked.end).clamp(start, to);
        let lead = if from > 0 { "..." } else { "" };
        let trail = if to < text.len() { "..." } else { "" };
        Self {
            file,
            line,
            column: text[..start].chars().count() + 1,
            excerpt: format!("{lead}{}{trail}", &text[from..to]),
            marked: start - from + lead.len()..end - from + lead.len(),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    Error,
    Warning,
    /// Nothing is wrong, but the user should know: the dialect chosen, for instance.
    Notice,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Notice => "note",
        })
    }
}

/// More about a diagnostic: the macro line behind a call, an earlier definition, a caller.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    pub message: String,
    pub place: Option<Place>,
}

/// Something to tell the author of a program. Inside a macro, `place` is the call.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    pub place: Option<Place>,
    pub notes: Vec<Note>,
    /// What to do about it.
    pub tip: Option<String>,
    /// A word for scripts to match, shown as in `warning[stack]`.
    pub code: Option<&'static str>,
}

impl Diagnostic {
    pub fn new(severity: Severity, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { severity, message, place: None, notes: Vec::new(), tip: None, code: None }
    }

    pub fn error(message: impl Into<String>) -> Self {
        Self::new(Severity::Error, message)
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, message)
    }

    #[must_use]
    pub fn at(self, place: impl Into<Option<Place>>) -> Self {
        Self { place: place.into(), ..self }
    }

    #[must_use]
    pub fn with_tip(self, tip: impl Into<Option<String>>) -> Self {
        Self { tip: tip.into(), ..self }
    }

    #[must_use]
    pub fn with_note(
        mut self,
        message: impl Into<String>,
        place: impl Into<Option<Place>>,
    ) -> Self {
        self.notes.push(Note { message: message.into(), place: place.into() });
        self
    }

    #[must_use]
    pub fn with_code(self, code: &'static str) -> Self {
        Self { code: Some(code), ..self }
    }

    /// The severity, with the code if there is one.
    pub(crate) fn title(&self) -> String {
        match self.code {
            Some(code) => format!("{}[{code}]", self.severity),
            None => self.severity.to_string(),
        }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// One line: `FILE:LINE:COLUMN: error: message`.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "{place}: ")?;
        }
        write!(f, "{}: {}", self.title(), self.message)
    }
}
