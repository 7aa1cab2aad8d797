//! Learns to play a program that it has never seen, and checks it against the reference engine.
//!
//! ```
//! use inarow_grader::{Assignment, CheckId, CheckStatus, Hints, Status, grade};
//! use inarow_source::MemoryFolder;
//!
//! let folder = MemoryFolder::from_iter([("connect.asm", "li $v0, 10\nsyscall\n")]);
//! let assignment = Assignment::built_in("connect4").unwrap();
//! let verdict = grade(&folder, &["connect.asm".into()], &assignment, &Hints::default());
//! assert_eq!(verdict.status, Status::Fail);
//! let failed = verdict.checks.iter().find(|check| check.status == CheckStatus::Fail).unwrap();
//! assert_eq!(failed.id, CheckId::Drop);
//! assert_eq!(failed.summary, "The program ends without ever taking a move.");
//! ```
//!
//! `run` drives forks of the guest, `dialogue` answers its prompts, `board` reads its boards and `moves` types its
//! moves. `learn` puts those together into a `model`, and `play` follows the model and gives traces. `checks` find
//! faults in the traces, `causes` drops those that another explains, `report` words the rest, and `exam` leads it all.
//! `blame` then looks for the lines behind each failure.

mod assignment;
mod blame;
mod board;
mod causes;
mod check_id;
mod checks;
mod dialogue;
mod exam;
mod grade;
mod hints;
mod lab;
mod late;
mod learn;
mod model;
mod moves;
mod play;
mod repairs;
mod report;
mod rubric;
mod run;
mod score;
mod scoring;
mod source_rules;
mod stages;
mod suspect;
mod toml_file;
mod verdict;
mod witness;

pub use assignment::{Assignment, PackageRules};
pub use check_id::{CheckId, CheckKind};
pub use grade::grade;
pub use hints::Hints;
pub use inarow_lab::{Evidence, Lab};
pub use late::{AttemptRule, Deadline, LatePolicy};
pub use rubric::RubricRow;
pub use suspect::{Disclosure, Edit, Suspect};
pub use toml_file::{FileError, TomlFile};
pub use verdict::{Check, CheckStatus, MissedLine, Remark, Situations, Status, Verdict};
pub use witness::{Board, Refused, Run, Witness};
