//! `inarow autograder`: the zip to upload to Gradescope.

use crate::common::{Status, report, write_atomically};
use anyhow::{Context, anyhow, bail};
use inarow_grader::Lab;
use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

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
    let (assignment, assignment_file) = super::assignment::load(&args.assignment)?;
    let files = assignment.lab().into_iter().flat_map(Lab::files);
    let files = files.map(|(path, bytes)| Ok((name_in_zip(path)?, bytes)));
    let files: BTreeMap<_, _> = files.collect::<anyhow::Result<_>>()?;
    let files = Vec::from_iter(files);
    let path = match &args.binary {
        Some(path) => path.clone(),
        None => std::env::current_exe().context("cannot find this program's own file")?,
    };
    let binary = std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let zip =
        inarow_classroom::autograder_with(&binary, &assignment_file, &files).map_err(|cause| {
            anyhow!("{} would not run on Gradescope: {cause}\n{HOW_TO_BUILD}", path.display())
        })?;
    write_atomically(&args.out, zip)?;
    report(format!("Wrote {}. Upload it under \"Configure Autograder\".\n", args.out.display()));
    Ok(Status::SUCCESS)
}

fn name_in_zip(path: &Path) -> anyhow::Result<String> {
    let mut parts = Vec::new();
    for component in path.components() {
        match component {
            Component::Normal(part) => parts.push(part.to_string_lossy()),
            Component::CurDir => {}
            Component::ParentDir if parts.pop().is_some() => {}
            _ => bail!(
                "{} is outside the assignment's folder, so it cannot be packed",
                path.display()
            ),
        }
    }
    Ok(parts.join("/"))
}
