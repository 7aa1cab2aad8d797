//! Collects cases, failures and doubts, and makes checks of them. The order in which they come makes no difference
//! to any status.

use crate::{Check, CheckId, CheckKind, CheckStatus, MissedLine, Remark, Witness};
use std::collections::BTreeMap;

/// What a failure or a doubt is shown by.
#[derive(Clone, Default)]
pub(crate) struct Evidence {
    pub(crate) summary: String,
    pub(super) witness: Witness,
    pub(super) remarks: Vec<Remark>,
    pub(crate) missed_lines: Vec<MissedLine>,
}

#[derive(Default)]
struct Entry {
    cases: u64,
    failures: u64,
    /// With fewer cases than this, a pass would mean nothing.
    needed: u64,
    failure: Option<Evidence>,
    doubt: Option<Evidence>,
    /// The status and the summary if nothing is wrong.
    note: Option<(CheckStatus, String)>,
}

#[derive(Default)]
pub(crate) struct Sheet {
    entries: BTreeMap<CheckId, Entry>,
    /// Why the grader could not play all that it meant to, through no fault of the program.
    shortfall: Option<Evidence>,
}

impl Sheet {
    pub(crate) fn count(&mut self, id: CheckId, cases: u64) {
        self.entry(id).cases += cases;
    }

    pub(crate) fn require(&mut self, id: CheckId, cases: u64) {
        self.entry(id).needed += cases;
    }

    /// Of several failures of one check, the one that takes least typing is reported.
    pub(crate) fn fail(&mut self, id: CheckId, failures: u64, evidence: Evidence) {
        let entry = self.entry(id);
        entry.failures += failures;
        let is_longer = |old: &Evidence| old.witness.stdin.len() <= evidence.witness.stdin.len();
        entry.failure = entry.failure.take().filter(is_longer).or(Some(evidence));
    }

    /// Counts one case, which fails if there is evidence.
    pub(crate) fn judge(&mut self, id: CheckId, failure: Option<Evidence>) {
        self.count(id, 1);
        failure.into_iter().for_each(|evidence| self.fail(id, 1, evidence));
    }

    pub(crate) fn doubt(&mut self, id: CheckId, evidence: Evidence) {
        self.entry(id).doubt.get_or_insert(evidence);
    }

    pub(crate) fn note(&mut self, id: CheckId, status: CheckStatus, summary: impl Into<String>) {
        self.entry(id).note = Some((status, summary.into()));
    }

    /// Sends the checks that end up with too few cases to a person.
    pub(crate) fn fall_short(&mut self, evidence: Evidence) {
        self.shortfall.get_or_insert(evidence);
    }

    pub(crate) fn has_failed(&self, id: CheckId) -> bool {
        self.entries.get(&id).is_some_and(|entry| entry.failure.is_some())
    }

    pub(crate) fn into_checks(mut self, ids: impl Iterator<Item = CheckId>) -> Vec<Check> {
        use CheckId::*;
        let hiders =
            [Drop, NoCrash, NoFalseWin, Draw, WinHorizontal, WinVertical, WinDiagonal, Turns, Menu];
        let hider = hiders.into_iter().find(|&id| self.has_failed(id));
        // The reason for a review is given once, under the most basic check that it concerns.
        let mut first_in_doubt = self
            .entries
            .get(&Drop)
            .is_none_or(|entry| entry.cases == 0 && entry.failure.is_none())
            .then_some(Drop);
        let ids: Vec<CheckId> = ids.collect();
        first_in_doubt.take_if(|id| !ids.contains(id));
        let check = |id: CheckId| {
            let Entry { cases, failures, needed, failure, doubt, note } =
                self.entries.remove(&id).unwrap_or_default();
            let is_short = cases < needed.max(1) && note.is_none();
            let check = match (failure, doubt, &self.shortfall, hider) {
                (Some(evidence), ..) => evidence.into_check(id, CheckStatus::Fail),
                (None, Some(evidence), ..) => evidence.into_check(id, CheckStatus::Review),
                (None, None, Some(_), _) if is_short && id.kind() == CheckKind::Extra => {
                    Check::new(id, CheckStatus::Blocked, "It could not be tried.")
                }
                (None, None, Some(evidence), _) if is_short => match first_in_doubt
                    .filter(|&first| first != id)
                {
                    None => {
                        evidence.clone().into_check(*first_in_doubt.insert(id), CheckStatus::Review)
                    }
                    Some(first) => Check::new(id, CheckStatus::Review, format!("See `{first}`.")),
                },
                (None, None, None, Some(hider)) if is_short => Check::new(
                    id,
                    CheckStatus::Blocked,
                    format!("Hidden by the failure of `{hider}`."),
                ),
                (None, None, None, None) if is_short => {
                    Check::new(id, CheckStatus::Blocked, "No game could be brought to it.")
                }
                (None, None, ..) => {
                    let (status, summary) = note
                        .unwrap_or((CheckStatus::Pass, format!("Right in {}.", all_cases(cases))));
                    Check::new(id, status, summary)
                }
            };
            Check { cases: cases.max(failures), failures, ..check }
        };
        ids.into_iter().map(check).collect()
    }

    fn entry(&mut self, id: CheckId) -> &mut Entry {
        self.entries.entry(id).or_default()
    }
}

fn all_cases(cases: u64) -> String {
    if cases == 1 { "its one case".into() } else { format!("all {cases} cases") }
}

impl Evidence {
    fn into_check(self, id: CheckId, status: CheckStatus) -> Check {
        let Self { summary, witness, remarks, missed_lines } = self;
        Check { witness: Some(witness), remarks, missed_lines, ..Check::new(id, status, summary) }
    }

    /// Puts a clause before the summary.
    #[must_use]
    pub(crate) fn prefixed(mut self, clause: &str) -> Self {
        let mut rest = self.summary.chars();
        let first: String = rest.next().into_iter().flat_map(char::to_lowercase).collect();
        self.summary = format!("{clause}, {first}{}", rest.as_str());
        self
    }
}
