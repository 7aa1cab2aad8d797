//! `inarow grade`, the two commands that prepare for it, and `inarow similar`.

pub(crate) mod assignment;
pub(crate) mod autograder;
mod class;
pub(crate) mod failure;
mod folder;
mod format;
mod from;
mod marks;
mod paths;
mod publish;
pub(crate) mod similar;
mod workers;
mod written;

pub(crate) use from::Within;

use crate::common::Status;
use format::Format;
use inarow_classroom::Pattern;
use inarow_classroom::report::Origin;
use std::num::NonZeroUsize;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  inarow grade connect.asm --assignment connect4
  inarow grade s07.zip s08/ --assignment connect4 --format json
  inarow grade --class download.zip --assignment connect4 --out results
  inarow grade --class download.zip --assignment connect4 --out results --gradebook export.csv
  inarow grade --class download.zip --assignment connect4 --student s07 --explain

Exit status: 0 if every submission passed, 1 if not, 2 if one could not be read.
With --class: 0 once every student has a result.";

const ONE_BY_ONE: &str = "Single submissions";
const CLASS: &str = "A class";

/// Grade submissions, or a whole class, against the reference engine
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("starter", for_a_class), mut_arg("earlier", for_a_class))]
pub(crate) struct Args {
    /// A source file, a folder or an archive. Each is one submission
    #[arg(value_name = "PATH", required_unless_present = "class", conflicts_with = "class")]
    paths: Vec<PathBuf>,

    /// connect4, connect3, tictactoe, gomoku, or an assignment file (see `inarow assignment`)
    #[arg(long, short, value_name = "NAME|FILE")]
    assignment: PathBuf,

    /// What to print
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    format: Format,

    /// Also show what the grader learned about the program, and the checks that passed
    #[arg(long)]
    explain: bool,

    /// How many submissions to grade at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// Your scores, comments and overrides for single students [default: DIR/decisions.toml]
    #[arg(long, value_name = "FILE")]
    decisions: Option<PathBuf>,

    /// A file that tells the grader what it could not learn about the program
    #[arg(long = "override", value_name = "FILE", conflicts_with = "class", help_heading = ONE_BY_ONE)]
    hints: Option<PathBuf>,

    /// The file to grade inside a folder or an archive; repeat it for a program in several files
    #[arg(long = "file", value_name = "NAME", conflicts_with = "class", help_heading = ONE_BY_ONE)]
    files: Vec<String>,

    /// A Blackboard, Canvas, Moodle or Gradescope download, or a folder with an entry for each student
    #[arg(long, value_name = "DOWNLOAD", help_heading = CLASS)]
    class: Option<PathBuf>,

    /// The folder for the results and the students' pages, and for your marks.csv
    #[arg(long, short, value_name = "DIR", conflicts_with = "paths", help_heading = CLASS)]
    out: Option<PathBuf>,

    /// Fill in a copy of this gradebook export, as CSV or .xlsx
    #[arg(long, value_name = "FILE", conflicts_with_all = ["paths", "student"], help_heading = CLASS)]
    gradebook: Option<PathBuf>,

    /// The gradebook's column for this assignment: all or part of its header
    #[arg(long, value_name = "HEADER", requires = "gradebook", help_heading = CLASS)]
    column: Option<String>,

    /// The gradebook's column that holds the download's ids [default: the one of their kind]
    #[arg(long, value_name = "HEADER", requires = "gradebook", help_heading = CLASS)]
    id_column: Option<String>,

    /// The gradebook's column for comments [default: the feedback column, if there is one]
    #[arg(long, value_name = "HEADER", requires = "gradebook", help_heading = CLASS)]
    comment_column: Option<String>,

    /// The sheet of an .xlsx gradebook [default: the only one that fits]
    #[arg(long, value_name = "NAME", requires = "gradebook", help_heading = CLASS)]
    sheet: Option<String>,

    /// How the download's files are named, such as 'hw3-{id}-*.zip'
    #[arg(long, conflicts_with = "paths", help_heading = CLASS)]
    pattern: Option<Pattern>,

    /// Print the report of this one student, and write nothing
    #[arg(long, value_name = "ID", conflicts_with = "paths", help_heading = CLASS)]
    student: Option<String>,

    #[command(flatten)]
    others: similar::OtherCode,
}

fn for_a_class(flag: clap::Arg) -> clap::Arg {
    flag.conflicts_with("paths").help_heading(CLASS)
}

impl Args {
    /// Adds to a replay command the flags that decide a verdict.
    fn complete(&self, origin: Origin) -> Origin {
        let paths = [("decisions", &self.decisions), ("override", &self.hints)].into_iter();
        let paths =
            paths.filter_map(|(flag, path)| Some(format!("--{flag}={}", path.as_ref()?.display())));
        let files = self.files.iter().map(|file| format!("--file={file}"));
        origin.graded_with(&self.assignment, paths.chain(files).collect())
    }
}

pub(crate) fn execute(args: &Args) -> anyhow::Result<Status> {
    let (assignment, _) = assignment::load(&args.assignment)?;
    match &args.class {
        Some(download) => class::execute(args, &assignment, download),
        None => paths::execute(args, &assignment),
    }
}
