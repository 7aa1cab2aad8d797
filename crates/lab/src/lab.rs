//! A whole lab: its cases, its model solution and its files.

use crate::case::Case;
use crate::judge::Focus;
use crate::outcome::{Evidence, Judgement, Outcome};
use crate::setting::Setting;
use crate::stage::{DataFiles, Stage};
use crate::subject::Subject;
use crate::trial::Trial;
use inarow_loader::{Dialect, Loaded};
use inarow_machine::Limits;
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What the assignment around a lab allows.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Allowance {
    pub dialects: Vec<Dialect>,
    pub each_run: Limits,
    /// The instructions for all the runs of one program. A slow program is given fewer generated cases.
    pub steps: u64,
    /// Whether the calling convention has points of its own, so that it costs no case.
    pub has_convention_check: bool,
}

impl Allowance {
    pub fn new(dialects: Vec<Dialect>, each_run: Limits, steps: u64) -> Self {
        Self { dialects, each_run, steps, has_convention_check: false }
    }
}

/// [`Tables::read`](crate::Tables::read) makes one.
pub struct Lab {
    /// In the order of the file.
    pub(crate) cases: Vec<Case>,
    pub(crate) model: Option<Arc<Subject>>,
    pub(crate) allowance: Allowance,
    pub(crate) data_files: DataFiles,
    pub(crate) all_files: BTreeMap<PathBuf, Vec<u8>>,
}

impl Lab {
    /// The id and the points of each case, and whether it is hidden.
    pub fn cases(&self) -> impl Iterator<Item = (&str, f64, bool)> {
        self.cases.iter().map(|case| (&*case.id, case.points, case.is_hidden))
    }

    /// The labels that it calls.
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.cases.iter().filter_map(|case| Some(&*case.call.as_ref()?.label))
    }

    /// The allowed dialects, without those that lack the registers that it names.
    pub fn dialects(&self) -> &[Dialect] {
        &self.allowance.dialects
    }

    /// Every file that was read for it, by its path from the assignment's folder.
    pub fn files(&self) -> impl Iterator<Item = (&Path, &[u8])> {
        self.all_files.iter().map(|(path, bytes)| (&**path, &**bytes))
    }

    /// The outcome of each case, in order. The same program always gets the same outcomes.
    pub fn try_cases(&self, program: &Loaded) -> Vec<Outcome> {
        let subject = Arc::new(Subject::new(program));
        let is_apart = self.allowance.has_convention_check;
        let focus = if is_apart { Focus::Answers } else { Focus::Everything };
        self.cases.iter().map(|case| self.try_case(case, &subject, focus)).collect()
    }

    /// Whether every call that returns keeps the calling convention. A hidden case is shown only if no other fails.
    pub fn try_convention(&self, program: &Loaded) -> Outcome {
        let subject = Arc::new(Subject::new(program));
        let calls = self.cases.iter().filter(|case| case.call.is_some());
        let outcomes: Vec<_> =
            calls.map(|it| self.try_case(it, &subject, Focus::Convention)).collect();
        let cases = outcomes.iter().map(|outcome| outcome.cases).sum();
        let failures = outcomes.iter().map(|outcome| outcome.failures).sum();
        let failed = outcomes.into_iter().filter(|outcome| outcome.judgement == Judgement::Fail);
        match failed.min_by_key(|outcome| outcome.is_hidden) {
            Some(failure) => Outcome { cases, failures, ..failure },
            None if cases == 0 => Outcome::new(Judgement::Blocked, "No call returns.".into(), 0),
            None => {
                let summary = "Every call gives back its caller's registers and stack.";
                Outcome::new(Judgement::Pass, summary.into(), cases)
            }
        }
    }

    /// The program, set up for the run that `evidence` tells of.
    pub fn stage(&self, program: &Loaded, evidence: &Evidence) -> Option<Stage> {
        let case = self.cases.iter().find(|case| case.id == evidence.case)?;
        let picks = Some(&evidence.picks).filter(|picks| picks.len() == case.knobs.len())?;
        let subject = Arc::new(Subject::new(program));
        Stage::new(&subject, case, &Setting::new(case, picks), &self.data_files).ok()
    }

    pub(crate) fn try_case(&self, case: &Case, subject: &Arc<Subject>, focus: Focus) -> Outcome {
        Trial { lab: self, case, subject, focus }.outcome()
    }

    pub(crate) fn steps_per_case(&self) -> u64 {
        self.allowance.steps / self.cases.len().max(1) as u64
    }
}

impl fmt::Debug for Lab {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lab").field("cases", &self.cases).finish_non_exhaustive()
    }
}
