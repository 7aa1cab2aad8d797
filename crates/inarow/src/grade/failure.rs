//! Finds one check of one submission again, for `replay` and `debug`. Grading is repeatable, so nothing is stored.

use super::assignment::{self, load_decisions, load_hints};
use crate::common::report_diagnostics;
use anyhow::{Context, bail};
use inarow_classroom::{Download, Pattern, Submission};
use inarow_grader::{Assignment, Check, CheckStatus, Remark, Witness};
use inarow_lab::Stage;
use inarow_machine::{InputMode, Program};
use inarow_source::Folder;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How the submission was graded.
#[derive(clap::Args)]
#[command(next_help_heading = "A failed check")]
pub(crate) struct Args {
    /// The assignment that it was graded for: a built-in one, or a file
    #[arg(long, short, value_name = "NAME|FILE", requires = "failure")]
    assignment: Option<PathBuf>,

    /// The id of the check, such as win-diagonal
    #[arg(long, value_name = "ID", requires = "assignment")]
    failure: Option<String>,

    /// The program inside a folder or an archive; repeat it for a program in several files
    #[arg(long = "file", value_name = "NAME", requires = "failure")]
    inner_files: Vec<String>,

    /// The override file that it was graded with
    #[arg(long = "override", value_name = "FILE", requires = "failure")]
    hints: Option<PathBuf>,

    /// The decisions file that it was graded with
    #[arg(long, value_name = "FILE", requires = "failure")]
    decisions: Option<PathBuf>,

    /// Take PATH as a course download, and this student's work from it
    #[arg(long, value_name = "ID", requires = "failure")]
    student: Option<String>,

    /// The time stamp of the student's attempt [default: the one that counts]
    #[arg(long, value_name = "STAMP", requires = "student")]
    attempt: Option<String>,

    /// How the download's files are named, as for `grade`
    #[arg(long, requires = "student")]
    pattern: Option<Pattern>,
}

/// A check as it comes out now, with the program that it judged.
pub(crate) struct Failure {
    pub(crate) check: Check,
    /// Its suspects, as far as the assignment shows them.
    pub(crate) pointers: Vec<Remark>,
    assignment: Assignment,
    submission: Submission,
    files: Vec<PathBuf>,
}

/// A program and the input that shows its failure.
pub(crate) struct Scene<'a> {
    pub(crate) program: Arc<dyn Program>,
    pub(crate) witness: &'a Witness,
    /// For a lab, `program` as the lab knows it.
    pub(crate) stage: Option<Arc<Stage>>,
    /// The name and the bytes of each file that it can open.
    pub(crate) files: Vec<(String, Vec<u8>)>,
}

impl Args {
    /// Grades the submission at `path`, if the flags name a check.
    pub(crate) fn find(&self, path: &Path) -> anyhow::Result<Option<Failure>> {
        let (Some(assignment), Some(id)) = (&self.assignment, &self.failure) else {
            return Ok(None);
        };
        let (assignment, _) = assignment::load(assignment)?;
        let decisions = load_decisions(self.decisions.as_deref(), &assignment)?;
        let submission = match &self.student {
            Some(id) => {
                let download = Download::open(path, self.pattern.as_ref(), &[])?;
                let student = download.student(id)?;
                let attempt = self.attempt.clone().or(decisions.about(&student.id).attempt);
                download.submission(student, attempt.as_deref())
            }
            None => Submission::open(path)?,
        };
        let mut decision = decisions.about(submission.id());
        decision.hints =
            self.hints.as_deref().map(load_hints).transpose()?.unwrap_or(decision.hints);
        if !self.inner_files.is_empty() {
            decision.files.clone_from(&self.inner_files);
        }
        let graded = submission.grade(&assignment, &decision);
        let submission = decision.corrected_copy().map_or(submission, |(_, copy)| copy);
        if let Some(reason) = graded.review_reason().filter(|_| graded.files.is_empty()) {
            bail!("{} has no program to run: {reason}", path.display());
        }
        let checks = graded.verdict.checks.iter();
        let check = checks
            .clone()
            .find(|check| check.id.name().eq_ignore_ascii_case(id))
            .with_context(|| {
                let failed: Vec<_> =
                    graded.required(CheckStatus::Fail).map(|check| check.id.name()).collect();
                let failed = if failed.is_empty() { "none".into() } else { failed.join(", ") };
                format!(
                    "`{id}` is not a check of {}; the checks that fail are: {failed}",
                    assignment.name()
                )
            })?;
        // Whoever has the assignment's file has its hidden cases too.
        let check = check.hidden.as_deref().unwrap_or(check);
        // Checks that fail for one reason may share the input that shows it.
        let alike = checks.filter(|other| other.summary == check.summary);
        let witness = std::iter::once(check).chain(alike).find_map(|check| check.witness.clone());
        let mut check = check.clone();
        check.witness = witness;
        Ok(Some(Failure {
            pointers: graded.verdict.pointers(&check),
            check,
            files: graded.files.iter().map(PathBuf::from).collect(),
            assignment,
            submission,
        }))
    }
}

impl Failure {
    /// Why there is nothing to show, if the check has not failed or been left for review.
    pub(crate) fn excuse(&self) -> Option<String> {
        let Check { id, status, summary, .. } = &self.check;
        match status {
            CheckStatus::Fail | CheckStatus::Review => None,
            CheckStatus::Pass => {
                Some(format!("The program passes `{id}`, so there is no failure to show."))
            }
            _ => Some(format!("`{id}` was not judged. {summary}")),
        }
    }

    /// If the program does not assemble, that is reported.
    pub(crate) fn load(&self) -> Option<Scene<'_>> {
        let (witness, lab) = (self.check.witness.as_ref()?, self.assignment.lab());
        let load = if lab.is_some() { inarow_lab::load } else { inarow_loader::load_among };
        let loaded = load(&self.submission, &self.files, witness.dialect.parse().ok().as_slice());
        let loaded = loaded
            .inspect_err(|error| report_diagnostics(crate::case::diagnostics_of(error)))
            .ok()?;
        Some(match lab.zip(witness.lab.as_ref()) {
            Some((lab, evidence)) => {
                let stage = Arc::new(lab.stage(&loaded, evidence)?);
                let files = stage.files().to_vec();
                Scene { program: stage.clone(), witness, stage: Some(stage), files }
            }
            None => {
                let file = |name: &String| Some((name.clone(), self.submission.data_file(name)?));
                let files = witness.files.iter().filter_map(file).collect();
                Scene { program: loaded.program, witness, stage: None, files }
            }
        })
    }
}

pub(crate) fn input_mode(witness: &Witness) -> InputMode {
    if witness.input == "keys" { InputMode::Keys } else { InputMode::Lines }
}
