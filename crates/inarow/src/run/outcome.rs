//! Tells the user why a program did not assemble or how it ended, and picks the exit status.

use crate::common::{Status, report, report_diagnostics};
use crate::host::{Halt, Host};
use inarow_console::Ending;
use inarow_loader::{Dialect, LoadError};
use inarow_machine::{Fault, FaultKind, Limit, Program};
use inarow_source::{Diagnostic, Folder, inert};
use std::path::PathBuf;
use std::sync::Arc;

/// Assembles a program and reports its diagnostics. There is no program if the source has mistakes.
pub(crate) fn assemble(
    folder: &dyn Folder,
    paths: &[PathBuf],
    dialect: Option<Dialect>,
) -> anyhow::Result<Option<Arc<dyn Program>>> {
    let error = match inarow_loader::load(folder, paths, dialect) {
        Ok(loaded) => {
            report_diagnostics(&loaded.diagnostics);
            return Ok(Some(loaded.program));
        }
        Err(error) => error,
    };
    report_diagnostics(crate::case::diagnostics_of(&error));
    match error {
        LoadError::Rejected { .. } | LoadError::Unsupported { .. } => Ok(None),
        _ => Err(error.into()),
    }
}

pub(crate) fn conclude(
    program: &dyn Program,
    host: &Host,
    ending: Result<Ending, Halt>,
) -> anyhow::Result<Status> {
    match ending {
        Ok(Ending::Exit(status)) => Ok(Status::of_guest(status)),
        Ok(Ending::Fault(fault)) => {
            report_fault(*fault, host);
            Ok(Status::FAULT)
        }
        Ok(Ending::Limit(limit)) => {
            let place = program.place(host.guest().site().address);
            report_diagnostics(&[explain_limit(limit, host).at(place)]);
            Ok(Status::LIMIT)
        }
        Ok(_) => Ok(Status::FAULT),
        Err(Halt::Interrupted) => Ok(Status::INTERRUPTED),
        Err(Halt::Overruled) => Ok(Status::FAILURE),
        Err(halt) => Err(halt.into()),
    }
}

fn report_fault(fault: Fault, host: &Host) {
    match fault.kind {
        // The program has no mistake to point at, so one line says it all.
        FaultKind::EndOfInput => report(inert(&format!("{}\n", fault.diagnostic))),
        FaultKind::BadInput if host.gave_line_for_key => {
            let tip = "with `--input keys`, a newline is the Enter key, as in the MARS window";
            report_diagnostics(&[fault.diagnostic.with_tip(tip.to_string())]);
        }
        _ => report_diagnostics(&[fault.diagnostic]),
    }
}

fn explain_limit(limit: Limit, host: &Host) -> Diagnostic {
    let limits = host.limits();
    let (amount, flag) = match limit {
        Limit::Steps => (format!("{} steps", limits.steps), "--max-steps"),
        _ => (format!("{} bytes of output", limits.output_bytes), "--max-output"),
    };
    Diagnostic::error(format!("the program was stopped at the limit of {amount}"))
        .with_tip(format!("look here for a loop that never ends, or allow more with {flag}"))
}
