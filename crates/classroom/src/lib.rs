//! From what students hand in to what they and their teachers read: archives, course downloads,
//! the choice of the file to grade, packaging checks, gradebooks and reports.
//!
//! ```
//! use inarow_classroom::{Decision, Submission, report};
//! use inarow_grader::Assignment;
//!
//! let folder = tempfile::tempdir()?;
//! let upload = folder.path().join("s07.zip");
//! std::fs::write(&upload, b"PK\x03\x04 and no more")?;
//!
//! let assignment = Assignment::built_in("connect4").unwrap();
//! let graded = Submission::open(&upload)?.grade(&assignment, &Decision::default());
//! assert_eq!(graded.score(), None);
//! assert!(report::csv(&[graded]).contains("s07.zip could not be read: it is damaged"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod archive;
mod assess;
mod autograder;
mod bundle;
mod choice;
mod decisions;
mod download;
mod error;
mod gradebook;
mod graded;
mod limits;
mod names;
mod packaging;
pub mod report;
mod store;
mod submission;

pub use archive::ReadError;
pub use autograder::{BinaryError, autograder};
pub use decisions::{Decision, Decisions};
pub use download::{Download, Layout, Pattern, Student};
pub use error::{Error, read_record};
pub use gradebook::{Filled, Gradebook, GradebookError};
pub use graded::Graded;
pub use limits::Limit;
pub use submission::Submission;

/// Compiles one of this crate's own expressions.
fn regex(expression: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(expression).expect("a fixed expression is valid")
}

/// Points to two decimals, without trailing zeros.
fn points(points: f64) -> String {
    graded::rounded(points).to_string()
}
