//! Learns to play a program that it has never seen, and checks it against the reference engine.
#![allow(dead_code)]

mod assignment;
mod check_id;
mod hints;
mod score;
mod source_rules;
mod toml_file;
mod verdict;
mod witness;

pub use assignment::{Assignment, PackageRules};
pub use check_id::{CheckId, CheckKind};
pub use hints::Hints;
pub use toml_file::{FileError, TomlFile};
pub use verdict::{Check, CheckStatus, MissedLine, Remark, Status, Verdict};
pub use witness::{Board, Run, Witness};

use inarow_source::Folder;
use std::path::PathBuf;

/// Grades the program in `files`. Its `package-` checks are left skipped.
pub fn grade(
    _folder: &dyn Folder,
    _files: &[PathBuf],
    assignment: &Assignment,
    _hints: &Hints,
) -> Verdict {
    Verdict::for_review(assignment, "The program was not played.")
}
