//! The flags with which `run` finds a program inside a submission, just as `grade` did.

use inarow_classroom::{Download, Pattern, Submission};
use inarow_source::{Disk, Folder};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(next_help_heading = "Replaying a graded submission")]
pub(crate) struct Within {
    /// Take each FILE from inside this archive, folder or course download
    #[arg(long, value_name = "PATH", conflicts_with = "record")]
    from: Option<PathBuf>,

    /// The student of the download
    #[arg(long, value_name = "ID", requires = "from")]
    student: Option<String>,

    /// The time stamp of the attempt [default: the latest]
    #[arg(long, value_name = "STAMP", requires = "student")]
    attempt: Option<String>,

    /// How the download's files are named, as for `grade`
    #[arg(long, requires = "student")]
    pattern: Option<Pattern>,
}

impl Within {
    /// Where the source files are: on the disk, unless the flags say otherwise.
    pub(crate) fn folder(&self) -> anyhow::Result<Box<dyn Folder>> {
        let Some(path) = &self.from else { return Ok(Box::new(Disk)) };
        let Some(id) = &self.student else { return Ok(Box::new(Submission::open(path)?)) };
        let download = Download::open(path, self.pattern.as_ref(), &[])?;
        Ok(Box::new(download.submission(download.student(id)?, self.attempt.as_deref())))
    }
}
