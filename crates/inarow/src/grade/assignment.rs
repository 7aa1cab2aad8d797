//! `inarow assignment`, and the reading of the files that a teacher edits.

use crate::common::{Status, print, report_diagnostics};
use anyhow::{anyhow, bail};
use inarow_classroom::{Decisions, read_record};
use inarow_grader::{Assignment, FileError, Hints};
use inarow_source::Disk;
use std::path::Path;

const EXAMPLES: &str = "\
Examples:
  inarow assignment connect4 > midterm.toml
  inarow grade connect.asm --assignment midterm.toml";

/// Print a built-in assignment, to edit its points, checks or board
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The assignment
    #[arg(ignore_case = true, value_parser = built_in_names())]
    name: String,
}

pub(crate) fn execute(args: &Args) -> anyhow::Result<Status> {
    let (_, file) = load(Path::new(&args.name))?;
    print(file)?;
    Ok(Status::SUCCESS)
}

fn built_in_names() -> Vec<&'static str> {
    Assignment::built_in_files().map(|(name, _)| name).collect()
}

/// The built-in assignment of this name or else the one in this file, with its text.
pub(super) fn load(name: &Path) -> anyhow::Result<(Assignment, Vec<u8>)> {
    let mut built_in = Assignment::built_in_files();
    let file = match built_in.find(|(known, _)| name.as_os_str().eq_ignore_ascii_case(known)) {
        Some((_, text)) => text.into(),
        None if name.exists() => read_record(name)?,
        None => bail!(
            "{} is neither a built-in assignment ({}) nor a file",
            name.display(),
            built_in_names().join(", ")
        ),
    };
    let assignment =
        Assignment::parse_in(&Disk, &name.to_string_lossy(), &file).map_err(with_its_line)?;
    report_diagnostics(assignment.warnings());
    Ok((assignment, file))
}

pub(super) fn load_hints(path: &Path) -> anyhow::Result<Hints> {
    Hints::parse(&path.to_string_lossy(), &read_record(path)?).map_err(with_its_line)
}

pub(super) fn load_decisions(
    path: Option<&Path>,
    assignment: &Assignment,
) -> anyhow::Result<Decisions> {
    let Some(path) = path else { return Ok(Decisions::default()) };
    Decisions::parse(&path.to_string_lossy(), &read_record(path)?, assignment)
        .map_err(with_its_line)
}

/// The caller writes `error:` in front, so the diagnostic's own is left out.
fn with_its_line(error: FileError) -> anyhow::Error {
    let shown = inarow_source::render(std::slice::from_ref(error.diagnostic()), false);
    anyhow!(shown.replacen("error: ", "", 1).trim_end().to_owned())
}
