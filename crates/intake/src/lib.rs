//! Takes work in: archives, course downloads, the choice of the file to grade, packaging checks,
//! lateness, a person's marks and decisions, and gradebooks. Each submission comes out as a [`Graded`].

mod archive;
mod assess;
mod attempts;
mod autograder;
mod bundle;
mod choice;
mod class;
mod decisions;
mod download;
mod error;
mod feedback;
mod gradebook;
mod graded;
mod limits;
mod marks;
mod names;
mod packaging;
mod rulings;
mod sheet;
mod store;
mod submission;
mod tally;

pub use archive::ReadError;
pub use attempts::Timing;
pub use autograder::{BinaryError, autograder, autograder_with};
pub use decisions::{Decision, Decisions};
pub use download::{Download, Layout, Pattern, Student};
pub use error::{Error, read_record};
pub use feedback::FeedbackZip;
pub use gradebook::{Filled, Gradebook, GradebookError, GradebookOptions};
pub use graded::{Graded, Mark};
pub use limits::Limit;
pub use marks::{Marks, MarksError};
pub use names::list;
pub use sheet::{SheetError, as_text};
pub use submission::Submission;

/// Compiles one of this crate's own expressions.
fn regex(expression: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(expression).expect("a fixed expression is valid")
}

/// Points to two decimals, without trailing zeros.
pub fn points(points: f64) -> String {
    graded::rounded(points).to_string()
}
