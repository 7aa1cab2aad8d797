//! `inarow similar`: the pairs of a class's programs that do much the same.

mod survey;

pub(super) use survey::{Background, Survey};

use super::publish::Batch;
use super::{assignment, workers};
use crate::common::{Status, print, report};
use anyhow::Context;
use inarow_classroom::report::{Similarity, pair_page_name};
use inarow_classroom::{Decision, Download, Pattern, Student};
use inarow_similarity::STANDS_OUT;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  inarow similar download.zip
  inarow similar download.zip --starter skeleton.asm --earlier spring.zip --out results
  inarow similar download.zip --assignment connect4 --format json

A pair shows that two programs are alike, not why. Read their lines before you judge.
Exit status: 0 whatever is found, 2 if a file could not be read.";

/// List the pairs of programs in a class that are much alike
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A course download, or a folder with an entry for each student
    download: PathBuf,

    #[command(flatten)]
    others: OtherCode,

    /// Grade the class too, to show the rare faults that a pair shares
    #[arg(long, short, value_name = "NAME|FILE")]
    assignment: Option<PathBuf>,

    /// Write each pair's matching lines, side by side, to pages in DIR/similar
    #[arg(long, short, value_name = "DIR")]
    out: Option<PathBuf>,

    /// What to print
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: Format,

    /// List the pairs from this score on, from 0 to 1
    #[arg(long, value_name = "SCORE", default_value_t = STANDS_OUT, value_parser = share)]
    min_score: f64,

    /// How the downloads' files are named, as for `grade`
    #[arg(long)]
    pattern: Option<Pattern>,

    /// How many submissions to read at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

/// The flags that `similar` and `grade --class` share.
#[derive(clap::Args)]
pub(crate) struct OtherCode {
    /// Code that you gave out, which never counts as a likeness; repeat it for several files
    #[arg(long, value_name = "FILE")]
    starter: Vec<PathBuf>,

    /// An earlier term's download to compare with; repeat it for several
    #[arg(long, value_name = "DOWNLOAD")]
    earlier: Vec<PathBuf>,
}

impl OtherCode {
    /// These belong to no student, even if they lie inside the download.
    pub(super) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.starter.iter().chain(&self.earlier).map(PathBuf::as_path)
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The closest pairs, to read
    Text,
    /// All the pairs, the closest first
    Json,
}

fn share(text: &str) -> Result<f64, &'static str> {
    let share = text.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.ok_or("it must be a number from 0 to 1, such as 0.5")
}

pub(crate) fn execute(args: &Args) -> anyhow::Result<Status> {
    let assignment = args.assignment.as_deref().map(assignment::load).transpose()?;
    let pages = args.out.as_ref().map(|out| out.join(Similarity::FOLDER));
    let own: Vec<_> =
        args.others.paths().chain(args.out.as_deref()).chain(pages.as_deref()).collect();
    let download = Download::open(&args.download, args.pattern.as_ref(), &own)?;
    let background = Background::open(&args.others, args.pattern.as_ref())?;

    let submission = |student: &Student| download.submission(student, None);
    let results = match &assignment {
        Some((assignment, _)) => workers::grade_all(download.students(), args.jobs, |student| {
            submission(student).grade(assignment, &Decision::default())
        })?,
        None => Vec::new(),
    };
    let survey = Survey::read(&download, &submission, &results, &background, args.jobs)?;
    let findings = survey.compare(args.min_score);
    if let Some(out) = &args.out {
        std::fs::create_dir_all(out)
            .with_context(|| format!("cannot make the folder {}", out.display()))?;
        let mut batch = Batch::new(out)?;
        findings.write(|name, contents| batch.add(name, contents))?;
        let unused = (findings.pages()..Similarity::MOST_PAGES)
            .map(|index| format!("{}/{}", Similarity::FOLDER, pair_page_name(index)));
        unused.filter(|name| out.join(name).is_file()).for_each(|name| batch.remove(&name));
        batch.publish()?;
    }

    print(match args.format {
        Format::Text => findings.similarity.text(),
        Format::Json => findings.similarity.json(),
    })?;
    match (pages, args.format) {
        (Some(pages), _) => report(format!(
            "\nOpen {} to see the matching lines.\n",
            pages.join("index.html").display()
        )),
        (None, Format::Text) if findings.pages() > 0 => {
            report("\nAdd --out DIR to see the matching lines.\n")
        }
        (None, _) => {}
    }
    Ok(Status::SUCCESS)
}
