//! The run-time checks of a game: advice for everyone, and the points for the calling convention.

use super::Exam;
use super::confirm::confirm_path;
use super::sitting::Judged;
use crate::blame::advice::inspect;
use crate::run::{Exchange, Session};
use crate::{CheckId, Remark};
use inarow_inspector::{Finding, Kind};

/// A student can act on this many at once.
const MOST_ADVICE: usize = 5;

impl Exam<'_> {
    /// Watches a short game that ends well, or the longest if none does.
    pub(super) fn watch_games(&mut self, judged: &Judged) {
        let is_judged = self.assignment.asks_for(CheckId::CallingConvention);
        let mut games = Vec::from_iter(&judged.clean_games);
        games.sort_by_key(|trace| trace.plan.len());
        games.extend(judged.longest_game());
        for game in games.into_iter().take(if is_judged { usize::MAX } else { 1 }) {
            if let Some(end) = judged.end_of(game) {
                let findings = self.advise(end.session());
                if is_judged {
                    self.judge_convention(&end.exchange, &findings);
                }
            }
        }
    }

    /// Adds what the checks find on the way to `end` to the advice.
    pub(super) fn advise(&mut self, end: &Session) -> Vec<Finding> {
        let runner = self.brief.runner.for_experiments(self.assignment.limits.steps);
        let findings = inspect(&runner, &self.chart, end);
        for remark in findings.iter().map(|finding| Remark::from(&finding.diagnostic)) {
            let is_new = self.report.advice.iter().all(|known| known.place != remark.place);
            self.report
                .advice
                .extend((is_new && self.report.advice.len() < MOST_ADVICE).then_some(remark));
        }
        findings
    }

    fn judge_convention(&mut self, exchange: &Exchange, findings: &[Finding]) {
        let id = CheckId::CallingConvention;
        self.sheet.count(id, 1);
        let is_breach = |finding: &&Finding| {
            matches!(
                finding.kind,
                Kind::Clobbered | Kind::SavedRegister | Kind::Stack | Kind::ReturnAddress
            )
        };
        let breaches = Vec::from_iter(
            findings.iter().filter(is_breach).map(|it| Remark::from(&it.diagnostic)),
        );
        let Some(first) = breaches.first() else { return };
        let summary = format!("The calling convention is broken: {}.", first.message);
        let (mut evidence, is_confirmed) = confirm_path(self.brief.runner, exchange, &summary);
        self.report.advice.retain(|advice| !breaches.contains(advice));
        evidence.remarks = breaches;
        if is_confirmed { self.sheet.fail(id, 1, evidence) } else { self.sheet.doubt(id, evidence) }
    }
}
