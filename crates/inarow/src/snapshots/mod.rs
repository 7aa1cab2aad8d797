//! `inarow test`: runs cases and holds their transcripts to stored snapshots.

mod discover;
mod pictures;
mod report;
mod review;
mod trial;

use crate::common::{DialectChoice, Status, print, report};
use anyhow::ensure;
use inarow_source::{Disk, Folder, inert};
use report::Format;
use std::path::PathBuf;
use trial::{Substitute, Trial};

const EXAMPLES: &str = "\
A case is PROG.CASE.in beside PROG.asm, and its snapshot is PROG.CASE.snap. PROG.CASE.toml, or
cases.toml for a whole folder, can set seed, dialect, sources, input, max-steps and max-output.

Examples:
  inarow test                                  every case under this folder
  inarow test game.asm --accept                store the new and changed snapshots of one program
  inarow test cases --review                   decide about them one by one
  inarow test cases --program submission.asm   hold another program to the same snapshots
  inarow test cases --format junit > out.xml   a report for a CI server

Exit status: 0 if every case matches its snapshot, 1 if not, 2 if there is no case or one cannot be read.";

/// Compare programs' console output with stored snapshots
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Folders to search, programs whose cases to run, or single cases
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,

    /// Store every new or changed snapshot
    #[arg(long, conflicts_with_all = ["review", "program"])]
    accept: bool,

    /// Show each new or changed snapshot, and ask whether to store it
    #[arg(long, conflicts_with = "program")]
    review: bool,

    /// Run the cases on another program. Repeat it for a program in several files
    #[arg(long, value_name = "FILE", alias = "against")]
    program: Vec<PathBuf>,

    /// Assemble in this dialect, whatever the cases set
    #[arg(long, value_enum, ignore_case = true)]
    dialect: Option<DialectChoice>,

    /// The form of the report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub(crate) fn execute(args: &Args) -> anyhow::Result<Status> {
    // A mistyped name is one mistake in usage, not a failure of every case.
    for path in &args.program {
        Disk.read(path)?;
    }
    let found = discover::find(&args.paths, !args.program.is_empty())?;
    report(inert(&found.describe_skipped()));
    if found.cases.is_empty() {
        report(report::describe_stale(&found.stale));
    }
    ensure!(!found.cases.is_empty(), "no cases found: a case is PROG.CASE.in beside PROG.asm");

    let substitute = Substitute { sources: &args.program, dialect: args.dialect };
    let settle = match (args.accept, args.review) {
        (true, _) => Trial::accept,
        (_, true) => |_: &mut Trial| {},
        _ => Trial::forget_transcript,
    };
    let mut trials = trial::run_all(found.cases, substitute, settle);
    if args.review {
        review::review(&mut trials)?;
    }

    let summary = report::Summary { trials: &trials, stale: &found.stale, args };
    print(summary.render()?)?;
    Ok(summary.status())
}
