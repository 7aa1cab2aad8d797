//! `inarow grade PATH...`: each path is one submission.

use super::assignment::{load_decisions, load_hints};
use super::format::Results;
use super::{Args, workers};
use crate::common::{Status, report};
use anyhow::{Context, bail};
use inarow_classroom::report::{Origin, shell_word};
use inarow_classroom::{Download, Graded, Submission};
use inarow_grader::Assignment;
use std::path::Path;

pub(super) fn execute(args: &Args, assignment: &Assignment) -> anyhow::Result<Status> {
    args.format.check(args.paths.len())?;
    let decisions = load_decisions(args.decisions.as_deref(), assignment)?;
    let hints = args.hints.as_deref().map(load_hints).transpose()?;
    for path in &args.paths {
        check_is_submission(path, &args.assignment)?;
    }
    let outcomes = workers::grade_all(&args.paths, args.jobs, |path| {
        let submission = Submission::open(path)?;
        let mut decision = decisions.about(submission.id());
        decision.hints = hints.clone().unwrap_or(decision.hints);
        if !args.files.is_empty() {
            decision.files.clone_from(&args.files);
        }
        let graded = submission.grade(assignment, &decision);
        let (path, submission) = decision.corrected_copy().unwrap_or((path, submission));
        anyhow::Ok((args.complete(Origin::path(path, &submission, &graded)), graded))
    })?;
    let (origins, graded) = outcomes.into_iter().collect::<anyhow::Result<_>>()?;
    let results = Results { assignment, graded, origins, unmatched: &[] };
    args.format.print(&results, args.explain)?;
    if results.graded.iter().any(Graded::is_ambiguous) {
        report("\nName the program with --file NAME. If this is a whole class, use --class.\n");
    }
    Ok(status(&results.graded))
}

fn status(results: &[Graded]) -> Status {
    if results.iter().any(Graded::is_unreadable) {
        Status::USAGE
    } else if results.iter().all(|graded| graded.status() == inarow_grader::Status::Pass) {
        Status::SUCCESS
    } else {
        Status::FAILURE
    }
}

fn check_is_submission(path: &Path, assignment: &Path) -> anyhow::Result<()> {
    path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
    if let Some(layout) = Download::recognise(path) {
        let [path, assignment] = [path, assignment].map(|path| shell_word(&path.to_string_lossy()));
        bail!(
            "{path} is {layout}, not one submission. To grade the class, run:\n  \
             inarow grade --class {path} --assignment {assignment} --out results"
        );
    }
    Ok(())
}
