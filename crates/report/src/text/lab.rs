//! The evidence of a lab's case in the text report.

use super::Page;
use crate::inert_line;
use crate::terminal::painted;
use inarow_grader::{Check, Evidence};

impl Page<'_> {
    pub(super) fn call(&mut self, evidence: &Evidence) {
        for (index, line) in evidence.call.iter().enumerate() {
            let lead = if index == 0 { "  Call: " } else { "    " };
            self.line(&format!("{lead}{}", inert_line(line)));
        }
    }

    pub(super) fn diff(&mut self, evidence: &Evidence) {
        if !evidence.diff.is_empty() {
            self.line("  Expected (-) and actual (+):");
        }
        for line in &evidence.diff {
            let line = match inert_line(line) {
                line if line.starts_with('-') => painted(self.style.colour, "pass", &line),
                line if line.starts_with('+') => painted(self.style.colour, "fail", &line),
                line => line,
            };
            self.line(&format!("    {line}"));
        }
    }

    /// Only the staff ask for an explanation, and only of the text report.
    pub(super) fn hidden_cases(&mut self, checks: &[&Check]) {
        for check in checks.iter().filter_map(|check| check.hidden.as_deref()) {
            self.wrapped(&format!("  For the staff, on {}: ", check.id), &check.summary);
            self.evidence(check);
        }
    }
}
