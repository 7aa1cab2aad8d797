//! Collects cases, failures and doubts, and makes checks of them. The order in which they come makes no difference
//! to any status.

use crate::checks::{Situation, Trial};
use crate::{Check, CheckId, CheckKind, CheckStatus, MissedLine, Remark, Situations, Witness};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// What a failure or a doubt is shown by.
#[derive(Clone, Default)]
pub(crate) struct Evidence {
    pub(crate) summary: String,
    pub(super) witness: Witness,
    pub(crate) remarks: Vec<Remark>,
    pub(crate) missed_lines: Vec<MissedLine>,
}

#[derive(Default)]
struct Entry {
    cases: u64,
    failures: u64,
    /// With fewer cases than this, a pass would mean nothing.
    needed: u64,
    /// Each distinct situation that was met, and whether it works.
    situations: FxHashMap<Situation, bool>,
    planned: u64,
    fails_wholly: bool,
    /// Whether its failure leaves every game as playable as it was.
    hides_nothing: bool,
    /// Why its cases prove nothing.
    withheld: Option<&'static str>,
    failure: Option<Evidence>,
    doubt: Option<Evidence>,
    /// The status and the summary if nothing is wrong.
    note: Option<(CheckStatus, String)>,
}

impl Entry {
    fn right(&self) -> u64 {
        self.situations.values().filter(|&&works| works).count() as u64
    }

    /// How much of a failed check works, if any does.
    fn part_that_works(&self) -> Option<Situations> {
        let right = self.right();
        // A fault that lies outside the sample is still one situation that does not work.
        let all = (self.situations.len() as u64).max(self.planned).max(right + 1);
        let is_partial = self.failure.is_some() && !self.fails_wholly && self.withheld.is_none();
        (is_partial && right > 0).then_some(Situations { right, all })
    }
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

    /// A situation works only if it goes right every time.
    pub(crate) fn record(&mut self, (id, situation, is_right): Trial) {
        *self.entry(id).situations.entry(situation).or_insert(true) &= is_right;
    }

    /// Says how many situations a check should meet. Those that it does not meet were not shown to work.
    pub(crate) fn plan(&mut self, id: CheckId, situations: u64) {
        let entry = self.entry(id);
        entry.planned = entry.planned.max(situations);
    }

    /// Fails a check as a whole, whatever situations work.
    pub(crate) fn fail(&mut self, id: CheckId, failures: u64, evidence: Evidence) {
        self.entry(id).fails_wholly = true;
        self.fail_in_part(id, failures, evidence);
    }

    /// Of several failures of one check, the one that takes least typing is reported.
    pub(crate) fn fail_in_part(&mut self, id: CheckId, failures: u64, evidence: Evidence) {
        let entry = self.entry(id);
        entry.failures += failures;
        let is_longer = |old: &Evidence| old.witness.stdin.len() <= evidence.witness.stdin.len();
        entry.failure = entry.failure.take().filter(is_longer).or(Some(evidence));
    }

    /// Lets the cases of a check count for nothing: it can neither pass nor earn partial credit.
    pub(crate) fn withhold(&mut self, id: CheckId, reason: &'static str) {
        self.entry(id).withheld.get_or_insert(reason);
    }

    /// Says that a failure of this check is no reason why another has too few cases.
    pub(crate) fn hide_nothing_behind(&mut self, id: CheckId) {
        self.entry(id).hides_nothing = true;
    }

    pub(crate) fn doubt(&mut self, id: CheckId, evidence: Evidence) {
        self.entry(id).doubt.get_or_insert(evidence);
    }

    /// Passes a check in these words, unless it fails.
    pub(crate) fn pass(&mut self, id: CheckId, summary: &str) {
        self.entry(id).note = Some((CheckStatus::Pass, summary.into()));
    }

    pub(crate) fn skip(&mut self, id: CheckId, reason: &str) {
        self.entry(id).note = Some((CheckStatus::Skipped, reason.into()));
    }

    /// Sends the checks that end up with too few cases to a person.
    pub(crate) fn fall_short(&mut self, evidence: Evidence) {
        self.shortfall.get_or_insert(evidence);
    }

    pub(crate) fn has_failed(&self, id: CheckId) -> bool {
        self.entries.get(&id).is_some_and(|entry| entry.failure.is_some())
    }

    pub(crate) fn has_right_situation(&self, id: CheckId) -> bool {
        self.entries.get(&id).is_some_and(|entry| entry.right() > 0)
    }

    /// The failure that is likeliest to have kept a check from its cases.
    fn hider(&self, id: CheckId) -> Option<CheckId> {
        use CheckId::*;
        let wins = [WinHorizontal, WinVertical, WinDiagonal];
        let endings: &[CheckId] = match id {
            RejectMessage => &[RejectRange, RejectFull],
            // Games that have no line, or a line of another direction, do not depend on a missed one.
            RejectRange | RejectFull | RejectText | Draw => &[],
            _ if wins.contains(&id) => &[],
            _ => &wins,
        };
        let hiders = [&[Drop, NoCrash, NoFalseWin], endings, &[Draw, Turns, Menu]].concat();
        hiders
            .into_iter()
            .find(|hider| self.has_failed(*hider) && !self.entries[hider].hides_nothing)
    }

    pub(crate) fn into_checks(mut self, ids: impl Iterator<Item = CheckId>) -> Vec<Check> {
        // The reason for a review is given once, under the most basic check that it concerns.
        let (ids, drop) = (Vec::from_iter(ids), self.entry(CheckId::Drop));
        let is_unplayed = drop.cases == 0 && drop.failure.is_none();
        let mut first_in_doubt = Some(CheckId::Drop).filter(|id| is_unplayed && ids.contains(id));
        let hiders: Vec<_> = ids.iter().map(|&id| self.hider(id)).collect();
        let check = |(id, hider): (CheckId, Option<CheckId>)| {
            let entry = self.entries.remove(&id).unwrap_or_default();
            let situations = entry.part_that_works();
            let Entry { cases, failures, needed, withheld, failure, doubt, note, .. } = entry;
            let is_short = (cases < needed.max(1) || withheld.is_some()) && note.is_none();
            let withheld = withheld.filter(|_| cases > 0);
            let check = match (failure, doubt, &self.shortfall, hider) {
                (Some(evidence), ..) => evidence.into_check(id, CheckStatus::Fail),
                (None, Some(evidence), ..) => evidence.into_check(id, CheckStatus::Review),
                (None, None, Some(_), _) if is_short && id.kind() == CheckKind::Extra => {
                    Check::new(id, CheckStatus::Blocked, "It could not be tried.")
                }
                (None, None, Some(evidence), _) if is_short => match *first_in_doubt
                    .get_or_insert(id)
                {
                    first if first == id => evidence.clone().into_check(id, CheckStatus::Review),
                    first => Check::new(id, CheckStatus::Review, format!("See `{first}`.")),
                },
                (None, None, None, Some(hider)) if is_short => {
                    let reason = withheld.map(|reason| format!(" {reason}")).unwrap_or_default();
                    let summary = format!("Hidden by the failure of `{hider}`.{reason}");
                    Check::new(id, CheckStatus::Blocked, summary)
                }
                (None, None, None, None) if is_short => {
                    let summary = withheld.unwrap_or("No game could be brought to it.");
                    Check { is_unreached: true, ..Check::new(id, CheckStatus::Blocked, summary) }
                }
                (None, None, ..) => {
                    let (status, summary) = note
                        .unwrap_or((CheckStatus::Pass, format!("Right in {}.", all_cases(cases))));
                    Check::new(id, status, summary)
                }
            };
            Check { cases: cases.max(failures), failures, situations, ..check }
        };
        ids.into_iter().zip(hiders).map(check).collect()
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
