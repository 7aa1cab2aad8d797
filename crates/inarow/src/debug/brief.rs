//! What the debugger shows of the failed check that it was opened on.

use crate::grade::failure::input_mode;
use crate::host::{Halt, silent_console};
use inarow_classroom::report::small_boards;
use inarow_debugger::{Debugger, Line};
use inarow_grader::{Check, Remark, Witness};
use inarow_machine::Program;

#[derive(Default)]
pub(super) struct Brief {
    pub(super) summary: String,
    /// The expected board beside the actual one.
    pub(super) boards: Vec<String>,
    /// The lines to look at, each with the reason.
    pub(super) marks: Vec<(Line, String)>,
}

impl Brief {
    pub(super) fn new(
        check: &Check,
        witness: &Witness,
        program: &dyn Program,
        debugger: &Debugger,
    ) -> Result<Self, Halt> {
        let console = silent_console(program.platform(), &witness.stdin, input_mode(witness));
        let (_, findings) = crate::replay::play(program, witness, console)?;
        let warnings: Vec<_> =
            findings.iter().map(|finding| Remark::from(&finding.diagnostic)).collect();
        let mark = |remark: &Remark| {
            let mut parts = remark.place.as_ref()?.rsplitn(3, ':').skip(1);
            let number = parts.next()?.parse().ok()?;
            Some((debugger.line_named(parts.next()?, number)?, remark.message.clone()))
        };
        Ok(Self {
            summary: format!("{}: {}", check.id, check.summary),
            boards: small_boards(check),
            marks: warnings.iter().chain(&check.remarks).filter_map(mark).collect(),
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
