//! `inarow autograder`: the zip to upload to Gradescope.

use crate::common::{Status, report, write_atomically};
use anyhow::{Context, anyhow};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  inarow autograder --assignment connect4
  inarow autograder --assignment midterm.toml --out midterm.zip --binary inarow-linux";

const HOW_TO_BUILD: &str = "\
Build one that runs there, on any x86-64 Linux, and pass it with --binary:
  RUSTFLAGS='-C target-feature=+crt-static' cargo build --release --target x86_64-unknown-linux-gnu";

/// Build a Gradescope autograder, which needs no network
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// connect4, connect3, tictactoe, gomoku, or an assignment file
    #[arg(long, short, value_name = "NAME|FILE")]
    assignment: PathBuf,

    /// The zip to write
    #[arg(long, short, value_name = "FILE", default_value = "autograder.zip")]
    out: PathBuf,

    /// The inarow to pack, built for x86-64 Linux [default: this one]
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

pub(crate) fn execute(args: &Args) -> anyhow::Result<Status> {
    let (_, assignment_file) = super::assignment::load(&args.assignment)?;
    let path = match &args.binary {
        Some(path) => path.clone(),
        None => std::env::current_exe().context("cannot find this program's own file")?,
    };
    let binary = std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let zip = inarow_classroom::autograder(&binary, &assignment_file).map_err(|cause| {
        anyhow!("{} would not run on Gradescope: {cause}\n{HOW_TO_BUILD}", path.display())
    })?;
    write_atomically(&args.out, zip)?;
    report(format!("Wrote {}. Upload it under \"Configure Autograder\".\n", args.out.display()));
    Ok(Status::SUCCESS)
}
