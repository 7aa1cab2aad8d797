//! Our messages, in the shapes that scripts look for in MARS's.

use crate::common::{print, report};
use inarow_mips::SourceMap;
use inarow_source::{Diagnostic, inert};
use std::io;

/// Where everything but the program's own output goes.
#[derive(Clone, Copy)]
pub(super) struct Messages {
    to_stderr: bool,
}

impl Messages {
    pub(super) fn new(to_stderr: bool) -> Self {
        Self { to_stderr }
    }

    pub(super) fn line(self, text: &str) -> io::Result<()> {
        let line = inert(text) + "\n";
        if self.to_stderr {
            report(line);
            return Ok(());
        }
        print(line)
    }

    pub(super) fn warnings(self, warnings: &[Diagnostic]) -> io::Result<()> {
        if warnings.is_empty() { Ok(()) } else { self.line(&listed(warnings)) }
    }

    pub(super) fn failure(self, diagnostics: &[Diagnostic]) -> io::Result<()> {
        self.terminated(&listed(diagnostics))
    }

    pub(super) fn fault(self, fault: &Diagnostic, address: u32) -> io::Result<()> {
        let message = &fault.message;
        self.terminated(&format!(
            "Error in {}: Runtime exception at {address:#010x}: {message}\n",
            file_and_line(fault)
        ))
    }

    fn terminated(self, reasons: &str) -> io::Result<()> {
        self.line(&format!("{reasons}\nProcessing terminated due to errors."))
    }
}

/// A line for each, the warnings first.
fn listed(diagnostics: &[Diagnostic]) -> String {
    let (errors, warnings): (Vec<_>, Vec<_>) = diagnostics.iter().partition(|each| each.is_error());
    let line = |diagnostic: &Diagnostic| {
        let kind = if diagnostic.is_error() { "Error" } else { "Warning" };
        let column = places(diagnostic).last().map(|place| format!(" column {}", place.column));
        let tip = diagnostic.tip.as_ref().map(|tip| format!(" ({tip})"));
        let (column, tip) = (column.unwrap_or_default(), tip.unwrap_or_default());
        format!("{kind} in {}{column}: {}{tip}\n", file_and_line(diagnostic), diagnostic.message)
    };
    warnings.into_iter().chain(errors).map(line).collect()
}

/// `FILE line 10`, or `FILE line 10->3` for line 3 of a macro that line 10 calls.
fn file_and_line(diagnostic: &Diagnostic) -> String {
    let lines: Vec<_> = places(diagnostic).map(|place| place.line.to_string()).collect();
    let place = diagnostic.place.as_ref();
    place.map(|place| format!("{} line {}", place.file, lines.join("->"))).unwrap_or_default()
}

fn places(diagnostic: &Diagnostic) -> impl Iterator<Item = &inarow_source::Place> {
    let in_macros = diagnostic.notes.iter().filter(|note| note.message == SourceMap::IN_MACRO);
    diagnostic.place.iter().chain(in_macros.flat_map(|note| &note.place))
}
