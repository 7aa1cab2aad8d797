//! Collects errors and warnings, and keeps count of the work done against the limits.

use crate::limits::{MOST_DIAGNOSTICS, MOST_SOURCE_BYTES, MOST_TOKENS};
use crate::{Options, Rejection};
use inarow_mips::{Dialect, MacroCall, Origin, SourceMap};
use inarow_source::{Diagnostic, Severity, Sources, Span};

/// Something wrong with a piece of the current line.
#[derive(Debug)]
pub(crate) struct Mistake {
    span: Span,
    diagnostic: Box<Diagnostic>,
    is_past_limit: bool,
}

pub(crate) type Result<T> = std::result::Result<T, Mistake>;

impl Mistake {
    pub(crate) fn new(span: Span, message: impl Into<String>) -> Self {
        Self { span, diagnostic: Box::new(Diagnostic::error(message)), is_past_limit: false }
    }

    /// A mistake that ends the assembly. `what` completes "the program is past the limit of".
    pub(crate) fn past_limit(span: Span, what: String) -> Self {
        Self {
            is_past_limit: true,
            ..Self::new(span, format!("the program is past the limit of {what}"))
        }
    }

    pub(crate) fn tip(self, tip: impl Into<String>) -> Self {
        self.tip_if(Some(tip.into()))
    }

    pub(crate) fn tip_if(mut self, tip: Option<String>) -> Self {
        self.diagnostic.tip = tip.or(self.diagnostic.tip);
        self
    }

    pub(crate) fn note(mut self, message: &str, span: Span, sources: &Sources) -> Self {
        *self.diagnostic = self.diagnostic.with_note(message, sources.place(span));
        self
    }
}

pub(crate) fn did_you_mean(name: &str) -> String {
    format!("did you mean `{name}`?")
}

/// Which line is being worked on.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Position {
    /// Its number among all the lines read, so that every stage's errors can be put in order.
    pub(crate) order: u32,
    pub(crate) call: Option<MacroCall>,
}

pub(crate) struct Report {
    pub(crate) options: Options,
    pub(crate) map: SourceMap,
    pub(crate) position: Position,
    diagnostics: Vec<(u32, Diagnostic)>,
    errors: usize,
    lines: u32,
    tokens: usize,
    source_bytes: usize,
    is_past_limit: bool,
}

impl Report {
    pub(crate) fn new(sources: Sources, options: Options) -> Self {
        let mut map = SourceMap::default();
        map.sources = sources;
        Self {
            options,
            map,
            position: Position::default(),
            diagnostics: Vec::new(),
            errors: 0,
            lines: 0,
            tokens: 0,
            source_bytes: 0,
            is_past_limit: false,
        }
    }

    pub(crate) fn start_line(&mut self) {
        self.lines += 1;
        self.position = Position { order: self.lines, call: None };
    }

    pub(crate) fn origin(&self, span: Span) -> Origin {
        Origin { span, call: self.position.call }
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// Whether there is no point in going on.
    pub(crate) fn has_stopped(&self) -> bool {
        self.is_past_limit
            || self.errors >= if self.options.is_strict { 1 } else { MOST_DIAGNOSTICS }
    }

    /// Records the mistake, if there is one.
    pub(crate) fn check<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|mistake| self.error(mistake)).ok()
    }

    pub(crate) fn error(&mut self, mistake: Mistake) {
        if !self.has_stopped() {
            self.errors += 1;
            self.is_past_limit = mistake.is_past_limit;
            self.add(mistake, Severity::Error);
        }
    }

    /// A warning that MARS gives too.
    pub(crate) fn warn(&mut self, mistake: Mistake) {
        if self.diagnostics.len() - self.errors < MOST_DIAGNOSTICS {
            self.add(mistake, Severity::Warning);
        }
    }

    /// A warning where MARS is silent.
    pub(crate) fn warn_of_trap(&mut self, mistake: Mistake) {
        if self.options.warn_of_traps {
            self.warn(mistake);
        }
    }

    /// Warns of something that makes sense, and that we take, but that MARS and its fork do not.
    pub(crate) fn warn_of_refusal(&mut self, span: Span, what: &str, tip: &str) {
        let tool = match self.options.dialect {
            Dialect::Spim => return,
            Dialect::Cs0447 => "the CS 0447 fork of MARS",
            _ => "MARS",
        };
        self.warn_of_trap(Mistake::new(span, format!("{tool} will refuse {what}")).tip(tip));
    }

    /// Fails, with `what` for its message, if only what SPIM takes is allowed.
    pub(crate) fn beyond_spim(&self, span: Span, what: &str) -> Result<()> {
        if self.options.is_strict { Err(Mistake::new(span, what)) } else { Ok(()) }
    }

    pub(crate) fn count_tokens(&mut self, tokens: usize, span: Span) -> Result<()> {
        self.tokens += tokens;
        if self.tokens > MOST_TOKENS {
            let what = format!("{MOST_TOKENS} tokens once includes and macros are expanded");
            return Err(Mistake::past_limit(span, what));
        }
        Ok(())
    }

    pub(crate) fn count_source(&mut self, bytes: usize, span: Span) -> Result<()> {
        self.source_bytes += bytes;
        if self.source_bytes > MOST_SOURCE_BYTES {
            let what = format!("{} MiB of source, includes counted", MOST_SOURCE_BYTES >> 20);
            return Err(Mistake::past_limit(span, what));
        }
        Ok(())
    }

    /// The source map and the warnings, unless there were errors.
    pub(crate) fn finish(mut self) -> std::result::Result<(SourceMap, Vec<Diagnostic>), Rejection> {
        self.diagnostics.sort_by_key(|&(order, _)| order);
        let diagnostics = self.diagnostics.into_iter().map(|(_, diagnostic)| diagnostic).collect();
        match self.errors {
            0 => Ok((self.map, diagnostics)),
            _ => Err(Rejection { diagnostics, is_past_limit: self.is_past_limit }),
        }
    }

    fn add(&mut self, mut mistake: Mistake, severity: Severity) {
        mistake.diagnostic.severity = severity;
        let diagnostic = self.map.locate(*mistake.diagnostic, self.origin(mistake.span));
        self.diagnostics.push((self.position.order, diagnostic));
    }
}
