//! Learns to play a program that it has never seen, and checks it against the reference engine.

mod assignment;
mod check_id;
mod drive;
mod exam;
mod grade;
mod hints;
mod learn;
mod play;
mod score;
mod sight;
mod source_rules;
mod toml_file;
mod verdict;
mod witness;

pub use assignment::{Assignment, PackageRules};
pub use check_id::{CheckId, CheckKind};
pub use grade::grade;
pub use hints::Hints;
pub use toml_file::{FileError, TomlFile};
pub use verdict::{Check, CheckStatus, MissedLine, Remark, Status, Verdict};
pub use witness::{Board, Run, Witness};
