//! Takes work in: archives, course downloads, the choice of the file to grade, packaging checks,
//! a person's decisions and gradebooks. Each submission comes out as a [`Graded`].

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
pub use names::list;
pub use submission::Submission;

/// Compiles one of this crate's own expressions.
fn regex(expression: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(expression).expect("a fixed expression is valid")
}

/// Points to two decimals, without trailing zeros.
pub fn points(points: f64) -> String {
    graded::rounded(points).to_string()
}
