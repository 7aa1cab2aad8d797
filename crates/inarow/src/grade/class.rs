//! `inarow grade --class`: from a course download to a folder of results.

use super::assignment::load_decisions;
use super::format::{Format, Results};
use super::publish::Batch;
use super::{Args, workers};
use crate::common::{Status, print, report, wants_colour};
use anyhow::{Context, ensure};
use inarow_classroom::report::{self as reports, LooseEnds, Origin};
use inarow_classroom::{Decisions, Download, Filled, Gradebook, Student, Submission};
use inarow_grader::Assignment;
use std::path::{Path, PathBuf};

const DECISIONS: &str = "decisions.toml";
const GRADES: &str = "grades.csv";
const INDEX: &str = "index.html";
const PAGES: &str = "students";
const RESULTS: &str = "results.json";

struct Class<'a> {
    args: &'a Args,
    assignment: &'a Assignment,
    path: &'a Path,
    download: Download,
    decisions: Decisions,
}

pub(super) fn execute(args: &Args, assignment: &Assignment, path: &Path) -> anyhow::Result<Status> {
    let usual = args.out.as_ref().map(|out| out.join(DECISIONS)).filter(|usual| usual.exists());
    let decisions = args.decisions.clone().or(usual);
    // The results and the teacher's own files may lie inside an unpacked download.
    let pages = args
        .out
        .as_ref()
        .map(|out| out.join(PAGES))
        .filter(|pages| pages.with_file_name(RESULTS).exists());
    let own = [&args.out, &pages, &args.gradebook, &decisions];
    let own: Vec<&Path> = own.into_iter().flatten().map(PathBuf::as_path).collect();
    let class = Class {
        args,
        assignment,
        path,
        download: Download::open(path, args.pattern.as_ref(), &own)?,
        decisions: load_decisions(decisions.as_deref(), assignment)?,
    };
    if let Some(id) = &args.student {
        let results = class.grade(std::slice::from_ref(class.download.student(id)?))?;
        args.format.print(&Results { unmatched: &[], ..results }, args.explain)?;
    } else {
        class
            .grade_into(args.out.as_deref().context("--class needs --out DIR, for the results")?)?;
    }
    Ok(Status::SUCCESS)
}

impl Class<'_> {
    fn submission(&self, student: &Student) -> Submission {
        self.download.submission(student, self.decisions.about(&student.id).attempt.as_deref())
    }

    fn grade(&self, students: &[Student]) -> anyhow::Result<Results<'_>> {
        let outcomes = workers::grade_all(students, self.args.jobs, |student| {
            let decision = self.decisions.about(&student.id);
            let graded = self.submission(student).grade(self.assignment, &decision);
            let (pattern, attempt) = (self.args.pattern.as_ref(), decision.attempt.as_deref());
            (Origin::download(self.path, pattern, attempt, &graded), graded)
        })?;
        let (origins, graded) = outcomes.into_iter().unzip();
        Ok(Results {
            assignment: self.assignment,
            graded,
            origins,
            unmatched: self.download.unmatched(),
        })
    }

    /// Whatever can be refused is refused before the grading starts.
    fn grade_into(&self, out: &Path) -> anyhow::Result<()> {
        let (args, students) = (self.args, self.download.students());
        args.format.check(students.len())?;
        let open = |path: &PathBuf| {
            let gradebook = Gradebook::open(path, args.column.as_deref(), &self.download)?;
            anyhow::Ok((copy_name(path, out)?, gradebook))
        };
        let gradebook = args.gradebook.as_ref().map(open).transpose()?;
        std::fs::create_dir_all(out)
            .with_context(|| format!("cannot make the folder {}", out.display()))?;
        report(format!("Grading {}, {}.\n", self.path.display(), self.download.layout()));

        let results = self.grade(students)?;
        let filled = gradebook.map(|(name, gradebook)| (name, gradebook.fill(&results.graded)));
        let loose_ends =
            LooseEnds::new(&self.download, &self.decisions, filled.as_ref().map(|(_, f)| f));
        self.write(out, &results, filled.as_ref(), &loose_ends)?;

        let summary = |colour| {
            let mut text = reports::summary(&results.graded, colour) + &loose_ends.text();
            if let Some((name, filled)) = &filled {
                text += &format!(
                    "\n{}: {}\n",
                    out.join(name).display(),
                    reports::gradebook_sentence(filled)
                );
            }
            text + &format!("\nOpen {} to see the results.\n", out.join(INDEX).display())
        };
        if args.format == Format::Text {
            return Ok(print(summary(wants_colour(&std::io::stdout())))?);
        }
        report(summary(wants_colour(&std::io::stderr())));
        args.format.print(&results, args.explain)
    }

    fn write(
        &self,
        out: &Path,
        Results { graded, unmatched, .. }: &Results,
        gradebook: Option<&(String, Filled)>,
        loose_ends: &LooseEnds,
    ) -> anyhow::Result<()> {
        let mut batch = Batch::new(out)?;
        let students = self.download.students().iter().zip(graded);
        for ((student, graded), name) in students.zip(reports::page_names(graded)) {
            // The sources are read again here, so that a large class is never in memory at once.
            let page = reports::student_page(self.assignment, &self.submission(student), graded);
            batch.add(Path::new(PAGES).join(name), page)?;
        }
        batch.add(INDEX, reports::index_page(self.assignment, graded, PAGES, loose_ends))?;
        batch.add(GRADES, reports::csv(graded))?;
        batch.add(RESULTS, reports::json(self.assignment, graded, unmatched))?;
        if let Some((name, filled)) = gradebook {
            batch.add(name, &filled.bytes)?;
        }
        if self.args.decisions.is_none() {
            batch.add_if_absent(DECISIONS, Decisions::TEMPLATE)?;
        }
        batch.publish()
    }
}

/// A name for the filled-in gradebook that keeps its extension and spares the original.
fn copy_name(original: &Path, out: &Path) -> anyhow::Result<String> {
    let is_original =
        |name: &str| out.join(name).canonicalize().ok() == original.canonicalize().ok();
    ensure!(
        !is_original(GRADES),
        "{} would be overwritten; give it another name",
        original.display()
    );
    let extension =
        original.extension().map_or("csv".into(), |extension| extension.to_string_lossy());
    let usual = format!("gradebook.{extension}");
    Ok(if is_original(&usual) { format!("gradebook-filled.{extension}") } else { usual })
}
