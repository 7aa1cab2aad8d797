//! Rare faults that two programs have on the same games. Two people seldom go wrong in just the same way.

use crate::findings::faults;
use crate::titles::title;
use crate::{count, evidence};
use inarow_grader::{Check, CheckId};
use inarow_intake::Graded;
use serde::Serialize;
use std::collections::BTreeMap;

/// A fault is rare if at most one student in this many has it, or at most [`ALWAYS_RARE`] do.
const ONE_IN: usize = 20;
const ALWAYS_RARE: usize = 3;

#[derive(Debug, Clone, Serialize)]
pub(crate) struct SharedFault {
    check: CheckId,
    /// The shortest game that shows it, as 0-based columns.
    moves: Vec<u8>,
    failures: u64,
    cases: u64,
    /// How many in the class have it, the pair included.
    students: usize,
    /// The moves in the first program's numbering.
    #[serde(skip)]
    typed: String,
    #[serde(skip)]
    pub(crate) summary: String,
}

impl SharedFault {
    pub(crate) fn title(&self) -> &'static str {
        title(self.check)
    }

    pub(crate) fn sentence(&self) -> String {
        let others = match self.students.saturating_sub(2) {
            0 => "Nobody else has".into(),
            1 => "1 other student has".into(),
            others => format!("{others} other students have"),
        };
        let (title, cases) = (self.title(), count(self.cases, "case"));
        format!(
            "{title}: both go wrong in {} of {cases}, first on the moves {}. {others} this fault.",
            self.failures, self.typed
        )
    }
}

/// The check, its shortest failing game, its tally and its missed lines. The wording is left out, since it quotes the
/// program.
type Signature<'a> = (CheckId, &'a [u8], u64, u64, Vec<&'a [[u8; 2]]>);

/// A check that fails in every game only shows that something is missing, which anyone may forget.
fn signature(check: &Check) -> Option<Signature<'_>> {
    let moves = &check.witness.as_ref()?.moves;
    let lines = check.missed_lines.iter().map(|line| &line.cells[..]).collect();
    (!moves.is_empty() && check.failures < check.cases).then_some((
        check.id,
        moves,
        check.failures,
        check.cases,
        lines,
    ))
}

pub(super) struct RareFaults<'a> {
    results: BTreeMap<&'a str, &'a Graded>,
    students: BTreeMap<Signature<'a>, usize>,
}

impl<'a> RareFaults<'a> {
    pub(super) fn of(results: &'a [Graded]) -> Self {
        let mut students = BTreeMap::new();
        for signature in results.iter().flat_map(faults).filter_map(signature) {
            *students.entry(signature).or_default() += 1;
        }
        students.retain(|_, students| *students <= ALWAYS_RARE.max(results.len() / ONE_IN));
        Self { results: results.iter().map(|graded| (&*graded.id, graded)).collect(), students }
    }

    pub(super) fn shared(&self, a: &str, b: &str) -> Vec<SharedFault> {
        let of = |id: &str| self.results.get(id).copied().into_iter().flat_map(faults);
        let shared = |check: &'a Check| {
            let (own, witness) = (signature(check)?, check.witness.as_ref()?);
            let students = *self.students.get(&own)?;
            of(b).filter_map(signature).any(|other| other == own).then(|| SharedFault {
                check: check.id,
                moves: witness.moves.clone(),
                failures: check.failures,
                cases: check.cases,
                students,
                typed: evidence::moves(witness),
                summary: check.summary.clone(),
            })
        };
        of(a).filter_map(shared).collect()
    }
}
