//! Runs cases, and compares each transcript with its snapshot.

use super::pictures;
use crate::case::{Case, CaseError, CaseFiles, read_text_up_to};
use crate::common::{DialectChoice, write_atomically};
use inarow_console::{Diff, Ending, Transcript};
use inarow_machine::{Limit, Program};
use inarow_source::render;
use rayon::prelude::*;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

const LARGEST_SNAPSHOT: u64 = 512 << 20;

/// What the command line puts in place of the cases' own settings.
#[derive(Clone, Copy)]
pub(super) struct Substitute<'a> {
    pub(super) sources: &'a [PathBuf],
    pub(super) dialect: Option<DialectChoice>,
}

pub(super) struct Trial {
    pub(super) files: CaseFiles,
    pub(super) outcome: Outcome,
    /// The fault or the limit that ended the run, with more than the transcript says of it.
    pub(super) trouble: Option<String>,
}

pub(super) enum Outcome {
    Matches,
    Accepted,
    /// There is no snapshot yet.
    New(Change),
    Differs(Change),
    /// There is no program to run: it is missing or does not assemble.
    Broken(String),
    /// One of the case's own files cannot be read or written.
    Unusable(String),
}

pub(super) struct Change {
    transcript: Option<String>,
    pub(super) diff: Diff,
    /// Where the two pictures were saved, if they differ.
    pub(super) pictures: Option<String>,
}

/// The trials, in order of name. A program that many cases share is assembled once.
///
/// `settle` gets each trial as it ends, so that long transcripts need not all be held at once.
pub(super) fn run_all(
    cases: Vec<CaseFiles>,
    substitute: Substitute<'_>,
    settle: fn(&mut Trial),
) -> Vec<Trial> {
    let mut trials = Vec::new();
    let mut by_program: HashMap<_, Vec<_>> = HashMap::new();
    for files in cases {
        match Case::open(&files.input).map(|case| substitute.apply(case)) {
            Ok(case) => {
                let program = (case.sources.clone(), case.dialect);
                by_program.entry(program).or_default().push((files, case));
            }
            Err(error) => trials.push(Trial::failed(files, &error)),
        }
    }
    let runs = by_program.into_par_iter().flat_map(|(_, cases)| {
        let program = cases[0].1.assemble();
        cases.into_par_iter().map(move |(files, case)| match &program {
            Ok(program) => Trial::run(files, &case, &**program),
            Err(error) => Trial::failed(files, error),
        })
    });
    trials.par_extend(runs.update(settle));
    trials.sort_by(|a, b| a.files.cmp(&b.files));
    trials
}

impl Substitute<'_> {
    fn apply(self, mut case: Case) -> Case {
        if !self.sources.is_empty() {
            case.sources = self.sources.into();
        }
        case.dialect = self.dialect.map_or(case.dialect, |choice| choice.0);
        case
    }
}

impl Trial {
    fn run(files: CaseFiles, case: &Case, program: &dyn Program) -> Self {
        match case.run(program) {
            Ok((transcript, ending)) => {
                let outcome = compare(transcript, &files.snapshot, case.most_snapshot_bytes());
                Self { files, outcome, trouble: explain(&ending) }
            }
            Err(error) => Self::failed(files, &error),
        }
    }

    fn failed(files: CaseFiles, error: &CaseError) -> Self {
        let outcome = match error {
            CaseError::NoProgram | CaseError::Assembly(_) => Outcome::Broken(error.to_string()),
            _ => Outcome::Unusable(error.to_string()),
        };
        Self { files, outcome, trouble: None }
    }

    pub(super) fn change(&self) -> Option<&Change> {
        match &self.outcome {
            Outcome::New(change) | Outcome::Differs(change) => Some(change),
            _ => None,
        }
    }

    pub(super) fn has_passed(&self) -> bool {
        matches!(self.outcome, Outcome::Matches | Outcome::Accepted)
    }

    /// Frees the transcript of a trial that will not be accepted.
    pub(super) fn forget_transcript(&mut self) {
        if let Outcome::New(change) | Outcome::Differs(change) = &mut self.outcome {
            change.transcript = None;
        }
    }

    /// Stores the transcript as the snapshot, if it is new or differs.
    pub(super) fn accept(&mut self) {
        let Some(Change { transcript: Some(transcript), .. }) = self.change() else { return };
        pictures::remove(transcript, &self.files.snapshot);
        self.outcome = match write_atomically(&self.files.snapshot, transcript) {
            Ok(()) => Outcome::Accepted,
            Err(error) => Outcome::Unusable(format!("{error:#}")),
        };
    }
}

fn compare(transcript: String, path: &Path, most_bytes: usize) -> Outcome {
    let change = |snapshot: &str, transcript: String| Change {
        diff: Diff::between(snapshot, &transcript),
        pictures: pictures::save_if_different(snapshot, &transcript, path),
        transcript: Some(transcript),
    };
    if !path.exists() {
        return Outcome::New(change("", transcript));
    }
    let snapshot = match read_text_up_to(path, LARGEST_SNAPSHOT) {
        Ok(snapshot) if snapshot.trim_end() == transcript.trim_end() => snapshot,
        // An older inarow stored a snapshot whole, however large.
        Ok(snapshot) => Transcript::abridged(snapshot, most_bytes),
        Err(error) => return Outcome::Unusable(error.to_string()),
    };
    match Transcript::version_of(&snapshot) {
        Some(version) if version > Transcript::VERSION => Outcome::Unusable(format!(
            "cannot use {}: it is version {version}, and this inarow reads version {}",
            path.display(),
            Transcript::VERSION
        )),
        // Editors add and remove line ends at the end of a file. A transcript's last line is always our own.
        _ if snapshot.trim_end() == transcript.trim_end() => {
            pictures::remove(&transcript, path);
            Outcome::Matches
        }
        _ => Outcome::Differs(change(&snapshot, transcript)),
    }
}

fn explain(ending: &Ending) -> Option<String> {
    let stopped =
        |setting| format!("the run was stopped; `{setting}` in the case's settings allows more\n");
    match ending {
        Ending::Fault(fault) => Some(render(std::slice::from_ref(&fault.diagnostic), false)),
        Ending::Limit(Limit::Steps) => Some(stopped("max-steps")),
        Ending::Limit(_) => Some(stopped("max-output")),
        _ => None,
    }
}
