//! The run-time checks of a run: all of them under `--check`, and otherwise the cause of a bad ending.

use crate::common::report_diagnostics;
use crate::host::{Halt, Host, Scrutiny};
use inarow_console::Ending;
use inarow_inspector::{Finding, Inspector, Recording};
use inarow_machine::{FaultKind, Program};

pub(crate) fn prepare(host: &mut Host, program: &dyn Program, checks_all: bool) {
    host.scrutiny = match checks_all {
        true => Scrutiny::Checked(Inspector::new(program.chart().into(), host.guest()).into()),
        false => Scrutiny::Recorded(Recording::new(host.guest())),
    };
}

pub(crate) fn report(host: &mut Host, program: &dyn Program, ending: &mut Result<Ending, Halt>) {
    let scrutiny = std::mem::take(&mut host.scrutiny);
    let wants_all = matches!(scrutiny, Scrutiny::Checked(_));
    if matches!(&scrutiny, Scrutiny::Recorded(recording) if !went_wrong(ending, recording, host)) {
        return;
    }
    let mut findings = scrutiny.findings(program, host.guest());
    findings.retain(|finding| wants_all || finding.explains_ending);
    ending.iter_mut().for_each(|ending| drop_guess(ending, &findings));
    let warnings = findings.into_iter().map(|Finding { diagnostic, .. }| diagnostic);
    report_diagnostics(&warnings.collect::<Vec<_>>());
}

/// The tip of a fault is a guess at its cause, and would mislead once that is known.
pub(crate) fn drop_guess(ending: &mut Ending, findings: &[Finding]) {
    if let Ending::Fault(fault) = ending
        && fault.kind != FaultKind::BadInput
    {
        fault.diagnostic.tip.take_if(|_| findings.iter().any(|finding| finding.explains_ending));
    }
}

fn went_wrong(ending: &Result<Ending, Halt>, recording: &Recording, host: &Host) -> bool {
    match ending {
        Ok(Ending::Fault(fault)) => {
            matches!(fault.kind, FaultKind::Crash | FaultKind::ReturnFromMain)
        }
        Ok(Ending::Limit(_)) => true,
        // On a terminal there is no limit, so it is Ctrl-C that ends an endless loop.
        Err(Halt::Interrupted) => recording.has_run_on(host.guest()),
        _ => false,
    }
}
