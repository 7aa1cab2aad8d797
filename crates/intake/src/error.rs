//! What can stop a command. Nothing in a student's upload can: that becomes a result to review.

use crate::archive::{ReadError, read_at_most};
use crate::limits::{Limit, RECORD_BYTES};
use crate::{GradebookError, MarksError, names};
use std::fs::File;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: ReadError },
    #[error("{} is {kind}, not a folder or an archive with a class's work", path.display())]
    NotADownload { path: PathBuf, kind: String },
    #[error("found no student's work in {}; {}", path.display(), contents(files))]
    NoStudents { path: PathBuf, files: Vec<String> },
    #[error("the download has no student `{id}`; it has {known}")]
    NoSuchStudent { id: String, known: String },
    #[error("{0}; write a file name with {{id}} in it, such as `hw3-{{id}}-*.zip`")]
    Pattern(String),
    #[error("cannot fill in {}: {cause}", path.display())]
    Gradebook { path: PathBuf, cause: GradebookError },
    #[error("cannot read the marks in {}: {cause}", path.display())]
    Marks { path: PathBuf, cause: MarksError },
}

fn contents(files: &[String]) -> String {
    if files.is_empty() { "it is empty".into() } else { format!("it holds {}", names::list(files)) }
}

/// Reads a file that a teacher supplies, such as a gradebook or an assignment.
///
/// # Errors
/// When it cannot be read, or is far too large to be such a file.
pub fn read_record(path: &Path) -> Result<Vec<u8>, Error> {
    let bytes = File::open(path).and_then(|file| read_at_most(file, RECORD_BYTES));
    bytes
        .map_err(ReadError::Disk)
        .and_then(|bytes| bytes.ok_or(Limit::Size(RECORD_BYTES).into()))
        .map_err(|cause| Error::Read { path: path.into(), cause })
}
