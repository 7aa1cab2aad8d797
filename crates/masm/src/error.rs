//! What stops a statement, and what stops an assembly.

use inarow_source::{Diagnostic, SourceError, Span};
use std::fmt::Display;

/// Why there is no program.
#[derive(Debug)]
pub enum Failure {
    /// One of the named files cannot be read.
    Source(SourceError),
    /// Microsoft's assembler or linker would refuse the program too.
    Rejected(Vec<Diagnostic>),
    /// The program may be right, but it needs something that we do not support.
    Unsupported(Vec<Diagnostic>),
    PastLimit(Vec<Diagnostic>),
}

/// In rising order of precedence: beside something unsupported, a mistake may be no mistake.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Blame {
    Mistake,
    Unsupported,
    PastLimit,
}

pub(crate) type Result<T = ()> = std::result::Result<T, Error>;

/// Boxed, to keep results small in the recursive parsers.
#[derive(Debug)]
pub(crate) struct Error(pub(crate) Box<Details>);

#[derive(Debug)]
pub(crate) struct Details {
    pub(crate) blame: Blame,
    pub(crate) span: Span,
    pub(crate) message: String,
    pub(crate) tip: Option<String>,
    pub(crate) note: Option<(String, Span)>,
}

impl Error {
    pub(crate) fn new(span: Span, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details { blame: Blame::Mistake, span, message, tip: None, note: None }))
    }

    /// `what` is a singular noun phrase.
    pub(crate) fn unsupported(span: Span, what: impl Display) -> Self {
        Self::new(span, format!("{what} is not supported"))
            .blaming(Blame::Unsupported)
            .tip("the program may well be correct; inarow runs 32-bit console programs")
    }

    pub(crate) fn past_limit(span: Span, limit: impl Display) -> Self {
        Self::new(span, format!("this is past the limit of {limit}")).blaming(Blame::PastLimit)
    }

    fn blaming(mut self, blame: Blame) -> Self {
        self.0.blame = blame;
        self
    }

    pub(crate) fn tip(self, tip: impl Into<String>) -> Self {
        self.maybe_tip(Some(tip.into()))
    }

    pub(crate) fn maybe_tip(mut self, tip: Option<String>) -> Self {
        self.0.tip = tip;
        self
    }

    pub(crate) fn note(mut self, message: impl Into<String>, span: Span) -> Self {
        self.0.note = Some((message.into(), span));
        self
    }
}

/// "1 byte", "2 bytes".
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
