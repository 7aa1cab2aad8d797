//! What the debugger shows of the failed check that it was opened on.

use crate::grade::failure::{Failure, Scene, input_mode};
use crate::host::{Halt, silent_console};
use inarow_classroom::report::small_boards;
use inarow_debugger::{Debugger, Line};
use inarow_grader::Remark;

#[derive(Default)]
pub(super) struct Brief {
    pub(super) summary: String,
    /// The expected board beside the actual one.
    pub(super) boards: Vec<String>,
    /// The lines to look at, each with the reason.
    pub(super) marks: Vec<(Line, String)>,
}

impl Brief {
    pub(super) fn new(failure: &Failure, scene: &Scene, debugger: &Debugger) -> Result<Self, Halt> {
        let Failure { check, pointers, .. } = failure;
        let Scene { program, witness, .. } = scene;
        let console = silent_console(program.platform(), &witness.stdin, input_mode(witness));
        let findings = crate::replay::play(scene, console)?.findings;
        let warnings: Vec<_> =
            findings.iter().map(|finding| Remark::from(&finding.diagnostic)).collect();
        let mark = |remark: &Remark| {
            let mut parts = remark.place.as_ref()?.rsplitn(3, ':').skip(1);
            let number = parts.next()?.parse().ok()?;
            Some((debugger.line_named(parts.next()?, number)?, remark.message.clone()))
        };
        // The remarks of a lab's case have these warnings among them.
        let others = check.remarks.iter().filter(|remark| !warnings.contains(remark));
        let parts = pointers.iter().filter(|pointer| pointer.place.is_none());
        let parts: String = parts.map(|part| format!(" Look at: {}.", part.message)).collect();
        let marks = pointers.iter().chain(&warnings).chain(others).filter_map(mark);
        let mut seen = Vec::new();
        let is_new = |(line, _): &(Line, String)| {
            let is_new = !seen.contains(line);
            seen.push(*line);
            is_new
        };
        Ok(Self {
            summary: format!("{}: {}{parts}", check.id, check.summary),
            boards: small_boards(check),
            marks: marks.filter(is_new).collect(),
        })
    }

    /// The summary, and then each marked line.
    pub(super) fn lines(&self, debugger: &Debugger) -> Vec<String> {
        let marks = self
            .marks
            .iter()
            .map(|(line, why)| format!("Look at {}: {why}", line.place(debugger.sources())));
        Some(self.summary.clone())
            .filter(|summary| !summary.is_empty())
            .into_iter()
            .chain(marks)
            .collect()
    }
}
