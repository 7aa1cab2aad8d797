//! The `source-` checks.

use crate::{Assignment, Check};
use inarow_loader::Loaded;

/// The checks that apply to the program's language.
pub(crate) fn check(_loaded: &Loaded, assignment: &Assignment, _written: &[u32]) -> Vec<Check> {
    let _ = assignment.source.max_procedure_statements;
    Vec::new()
}
