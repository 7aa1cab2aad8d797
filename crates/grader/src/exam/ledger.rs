//! Counts the cases of each check, keeps its plainest failure, and turns both into a status.

use super::finding::Finding;
use crate::{Check, CheckId, CheckStatus, MissedLine};
use std::collections::BTreeMap;

#[derive(Default)]
struct Tally {
    cases: u64,
    /// The cases that could not be reached.
    hidden: u64,
    failures: u64,
    failure: Option<Finding>,
    doubt: Option<Finding>,
    /// A summary to use instead of the usual one, if nothing fails.
    note: Option<(CheckStatus, String)>,
    missed_lines: Vec<MissedLine>,
}

#[derive(Default)]
pub(crate) struct Ledger {
    tallies: BTreeMap<CheckId, Tally>,
    /// Where the grader first lost track of the program. Then what is blocked may not be the student's doing.
    lost: Option<Finding>,
}

impl Ledger {
    pub(crate) fn count(&mut self, id: CheckId, cases: u64) {
        self.tally(id).cases += cases;
    }

    pub(crate) fn hide(&mut self, id: CheckId, cases: u64) {
        self.tally(id).hidden += cases;
    }

    /// Marks cases, which are counted separately, as failed. The shortest witness is kept.
    pub(crate) fn fail(&mut self, id: CheckId, failures: u64, finding: Finding) {
        let tally = self.tally(id);
        tally.failures += failures;
        if tally.failure.as_ref().is_none_or(|kept| finding.length() < kept.length()) {
            tally.failure = Some(finding);
        }
    }

    /// Counts one case, which fails if there is a finding.
    pub(crate) fn judge(&mut self, id: CheckId, finding: Option<Finding>) {
        self.count(id, 1);
        if let Some(finding) = finding {
            self.fail(id, 1, finding);
        }
    }

    /// Sends a check to a person, unless it fails anyway.
    pub(crate) fn doubt(&mut self, id: CheckId, finding: Finding) {
        self.tally(id).doubt.get_or_insert(finding);
    }

    pub(crate) fn lose_track(&mut self, finding: impl FnOnce() -> Finding) {
        self.lost.get_or_insert_with(finding);
    }

    pub(crate) fn note(&mut self, id: CheckId, status: CheckStatus, summary: impl Into<String>) {
        self.tally(id).note = Some((status, summary.into()));
    }

    pub(crate) fn add_missed_lines(&mut self, id: CheckId, lines: Vec<MissedLine>) {
        let kept = &mut self.tally(id).missed_lines;
        let new: Vec<_> = lines
            .into_iter()
            .filter(|line| kept.iter().all(|old| old.cells != line.cells))
            .collect();
        kept.extend(new);
    }

    pub(crate) fn has_failed(&self, id: CheckId) -> bool {
        self.tallies.get(&id).is_some_and(|tally| tally.failure.is_some())
    }

    /// Whether tokens do not land or alternate as they should, so that little else means anything.
    pub(crate) fn is_root_broken(&self) -> bool {
        self.has_failed(CheckId::Drop) || self.has_failed(CheckId::Turns)
    }

    /// Forgets every verdict, and sends the first failure to a person instead.
    pub(crate) fn doubt_everything(&mut self) {
        let first = std::mem::take(&mut self.tallies).into_values().find_map(|tally| tally.failure);
        self.lost = first.map(|finding| finding.prefixed("Unless the grader misreads the board"));
    }

    /// Charges the failure of one check to another.
    pub(crate) fn transfer(&mut self, from: CheckId, to: CheckId) {
        if let Some(Tally { failures, failure: Some(finding), .. }) = self.tallies.remove(&from) {
            self.fail(to, failures, finding);
        }
    }

    pub(crate) fn cases(&self, id: CheckId) -> u64 {
        self.tallies.get(&id).map_or(0, |tally| tally.cases)
    }

    /// Each failed check, with how often it failed and its finding.
    pub(crate) fn failures(&self) -> impl Iterator<Item = (CheckId, u64, &Finding)> {
        self.tallies
            .iter()
            .filter_map(|(&id, tally)| Some((id, tally.failures, tally.failure.as_ref()?)))
    }

    /// When most games go wrong in `drop` or `turns`, what else goes wrong in play is likely the same fault.
    fn forgive_side_effects(&mut self) {
        use CheckId::*;
        let is_broken = |id: &CheckId| {
            self.tallies
                .get(id)
                .is_some_and(|tally| tally.failure.is_some() && tally.hidden > tally.cases / 4)
        };
        let Some(root) = [Drop, Turns].into_iter().find(is_broken) else { return };
        let effects = MOVE_CHECKS.into_iter().chain([
            RejectRange,
            RejectFull,
            RejectMessage,
            Winner,
            FinalBoard,
            Replay,
        ]);
        for id in effects.filter(|&id| id != root && id != Drop && id != NoCrash) {
            if self
                .tallies
                .get(&id)
                .is_some_and(|tally| tally.failure.is_some() || tally.doubt.is_some())
            {
                self.tallies.remove(&id);
            }
        }
    }

    pub(crate) fn into_checks(mut self, ids: impl Iterator<Item = CheckId>) -> Vec<Check> {
        self.forgive_side_effects();
        let is_cause = |id: &CheckId| MOVE_CHECKS.contains(id) || *id == CheckId::Menu;
        let causes: Vec<_> = self
            .failures()
            .map(|(id, ..)| id)
            .filter(is_cause)
            .map(|id| format!("`{id}`"))
            .collect();
        let blocked = match causes.as_slice() {
            [] => "The games that test this could not be reached.".into(),
            _ => format!("Hidden by the failure of {}.", causes.join(" and ")),
        };
        ids.map(|id| {
            let tally = self.tallies.remove(&id).unwrap_or_default();
            let lost = self.lost.as_ref().filter(|_| id.kind() == crate::CheckKind::Play);
            tally.into_check(id, &blocked, lost)
        })
        .collect()
    }

    fn tally(&mut self, id: CheckId) -> &mut Tally {
        self.tallies.entry(id).or_default()
    }
}

/// The checks that compare boards and results with the engine's. A failure of one cuts games short.
pub(crate) const MOVE_CHECKS: [CheckId; 8] = {
    use CheckId::*;
    [Drop, Turns, WinHorizontal, WinVertical, WinDiagonal, NoFalseWin, Draw, NoCrash]
};

/// The checks on when a game ends and what is announced.
pub(crate) const RESULT_CHECKS: [CheckId; 6] = {
    use CheckId::*;
    [WinHorizontal, WinVertical, WinDiagonal, NoFalseWin, Winner, Draw]
};

impl Tally {
    fn into_check(self, id: CheckId, blocked: &str, lost: Option<&Finding>) -> Check {
        let is_hidden = self.cases == 0 || self.hidden > self.cases;
        let mut check = match (self.failure, self.doubt, self.note, lost) {
            (Some(finding), ..) => finding.into_check(id, CheckStatus::Fail),
            (_, Some(finding), ..) => finding.into_check(id, CheckStatus::Review),
            (_, _, Some((status, summary)), _) => Check::new(id, status, summary),
            (.., Some(lost)) if is_hidden => lost.clone().into_check(id, CheckStatus::Review),
            _ if is_hidden => Check::new(id, CheckStatus::Blocked, blocked),
            _ if self.hidden > 0 => {
                let summary =
                    format!("{} {} more cases could not be reached.", success(id), self.hidden);
                Check::new(id, CheckStatus::Pass, summary)
            }
            _ => Check::new(id, CheckStatus::Pass, success(id)),
        };
        check.cases = self.cases.max(self.failures);
        check.failures = self.failures;
        check.missed_lines = self.missed_lines;
        check
    }
}

fn success(id: CheckId) -> &'static str {
    match id {
        CheckId::Welcome => "A message comes before the first move.",
        CheckId::Menu => "The menu has the three modes and an exit, and comes back after a match.",
        CheckId::RulesPage => "A choice in the menu shows a page of text.",
        CheckId::EmptyBoard => "The empty board is shown before the first move.",
        CheckId::Drop => "Each token lands in the lowest free cell of its column.",
        CheckId::Turns => "The players take turns, each with their own token.",
        CheckId::RejectRange => {
            "A column that does not exist is refused, and the same player is asked again."
        }
        CheckId::RejectFull => "A full column is refused, and the same player is asked again.",
        CheckId::RejectText => "Letters and empty lines are refused.",
        CheckId::RejectMessage => "The player is told when a move is refused.",
        CheckId::WinHorizontal => "Horizontal lines end the game.",
        CheckId::WinVertical => "Vertical lines end the game.",
        CheckId::WinDiagonal => "Diagonal lines end the game.",
        CheckId::NoFalseWin => "The game never ends before it is won or drawn.",
        CheckId::Winner => "The right player is announced as the winner.",
        CheckId::Draw => "A full board with no line ends as a draw.",
        CheckId::FinalBoard => "The last move is shown.",
        CheckId::Replay => "The next game starts from an empty board and plays properly.",
        CheckId::NoCrash => "No legal game crashes or hangs.",
        CheckId::ClearsScreen => "The screen holds one board at a time, and not under the menu.",
        CheckId::Colours => "The first player is blue and the second is yellow.",
        CheckId::RandomStart => "Either player may go first.",
        CheckId::VsComputer => {
            "The computer makes legal moves, and its games end with the right result."
        }
        CheckId::ComputerVsComputer => "Two computers play a legal game to the right result.",
        CheckId::WaitsForKey => "The result stays on the screen until a key is pressed.",
        _ => "Passed.",
    }
}
