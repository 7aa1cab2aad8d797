//! Turns checks into a status and a score.

use crate::scoring::{BlockedPolicy, Scoring};
use crate::{Assignment, Check, CheckId, CheckKind, CheckStatus, Status, Verdict};

impl Verdict {
    /// Scores `checks`. One that the assignment does not list is dropped, and one that is missing is skipped.
    pub fn new(assignment: &Assignment, checks: impl IntoIterator<Item = Check>) -> Self {
        let unasked = |id| Check::new(id, CheckStatus::Skipped, "Does not apply.");
        let mut verdict = Self {
            status: Status::Review,
            score: None,
            max_score: 0.0,
            extra_credit: 0.0,
            blocked_points: 0.0,
            checks: assignment.checks().map(unasked).collect(),
            learned: Vec::new(),
            notes: Vec::new(),
            advice: Vec::new(),
            suspects_shown: assignment.feedback.suspects,
        };
        verdict.set_checks(assignment, checks);
        verdict
    }

    /// The verdict on a submission that could not be tried: a person must look at it.
    pub fn for_review(assignment: &Assignment, reason: &str) -> Self {
        let needs_program = |id: &CheckId| id.kind() != CheckKind::Package;
        let check = |id: CheckId| match id.kind() {
            CheckKind::Extra => Check::new(id, CheckStatus::Blocked, reason),
            _ => Check::new(id, CheckStatus::Review, reason),
        };
        Self::new(assignment, assignment.checks().filter(needs_program).map(check))
    }

    /// Replaces the checks that have the same ids, and scores the verdict again.
    pub fn set_checks(&mut self, assignment: &Assignment, checks: impl IntoIterator<Item = Check>) {
        for check in checks {
            if let Some(slot) = self.checks.iter_mut().find(|slot| slot.id == check.id) {
                *slot = check;
            }
        }
        for check in &mut self.checks {
            check.points = assignment.points(check.id).unwrap_or(0.0);
        }
        self.award_points(assignment.scoring);
        self.add_up(assignment.scoring);
    }

    /// Whether a person should look at it, even if it has failed already.
    pub fn needs_review(&self) -> bool {
        self.score.is_none() || self.checks.iter().any(|check| check.status == CheckStatus::Review)
    }

    fn award_points(&mut self, scoring: Scoring) {
        use CheckStatus::{Blocked, Fail, Pass, Review, Skipped};
        let play_points = |statuses: &[CheckStatus]| {
            self.sum(|check| check.id.kind() == CheckKind::Play && statuses.contains(&check.status))
        };
        let (passed, judged) = (play_points(&[Pass]), play_points(&[Pass, Fail]));
        let judged_share = if judged > 0.0 { passed / judged } else { 0.0 };
        let failed: Vec<CheckId> =
            self.checks.iter().filter(|check| check.status == Fail).map(|check| check.id).collect();
        let has_failed = |id| failed.contains(&id);
        let is_broken = has_failed(CheckId::Drop) || has_failed(CheckId::Turns);
        let never_played = passed == 0.0 && play_points(&[Fail, Blocked]) > 0.0;
        let blocked_share = match scoring.blocked {
            _ if never_played => 0.0,
            BlockedPolicy::Auto if is_broken => 0.0,
            BlockedPolicy::Auto | BlockedPolicy::Scale => judged_share,
            BlockedPolicy::Nothing => 0.0,
            BlockedPolicy::Full => 1.0,
        };
        for check in &mut self.checks {
            let works = check.situations.map_or(0.0, |of| of.right as f64 / of.all.max(1) as f64);
            let share = match (check.status, check.id.kind()) {
                (Pass, _) => 1.0,
                (_, CheckKind::Extra) => 0.0,
                (Fail, _) => scoring.partial_credit * works,
                (Skipped, CheckKind::Play) if never_played => 0.0,
                (Skipped, _) if has_failed(CheckId::Assembles) => 0.0,
                // No score is given until a person has decided, so this costs the student nothing.
                (Review, _) if scoring.needs_proof => 0.0,
                (Skipped | Review, _) => 1.0,
                (Blocked, _) => blocked_share,
            };
            check.earned = check.points * share;
            if scoring.needs_proof && share < 1.0 {
                check.earned = down_to_half(check.earned);
            }
        }
    }

    fn add_up(&mut self, scoring: Scoring) {
        let is_required = |check: &Check| check.id.kind() != CheckKind::Extra;
        let has = |status| self.checks.iter().any(|c| is_required(c) && c.status == status);
        let points = |status| self.sum(|check| is_required(check) && check.status == status);
        let earned = |required| -> f64 {
            self.checks.iter().filter(|c| is_required(c) == required).map(|c| c.earned).sum()
        };
        let max_score = self.sum(is_required);
        let (blocked, in_doubt) = (points(CheckStatus::Blocked), points(CheckStatus::Review));
        let has_fault = has(CheckStatus::Fail);
        // Points are never lost without a failure that the student can replay.
        let is_unexplained = |check: &Check| {
            let is_open = check.status == CheckStatus::Review
                || (check.status == CheckStatus::Blocked && (check.is_unreached || !has_fault));
            is_required(check) && is_open && check.earned < check.points
        };
        let awaits_person = scoring.needs_proof && self.checks.iter().any(is_unexplained);
        let status = if has_fault {
            Status::Fail
        } else if awaits_person || has(CheckStatus::Review) || blocked * 3.0 > max_score {
            Status::Review
        } else {
            Status::Pass
        };
        let extra_credit = earned(false);
        let score = earned(true) + if scoring.adds_extra_credit { extra_credit } else { 0.0 };
        let is_known = status != Status::Review && !awaits_person && in_doubt * 3.0 <= max_score;
        self.status = status;
        self.score = is_known.then_some(rounded(score));
        self.max_score = rounded(max_score);
        self.extra_credit = rounded(extra_credit);
        self.blocked_points = rounded(blocked);
        self.checks.iter_mut().for_each(|check| check.earned = rounded(check.earned));
    }

    fn sum(&self, counts: impl Fn(&Check) -> bool) -> f64 {
        self.checks.iter().filter(|check| counts(check)).map(|check| check.points).sum()
    }
}

/// The small term keeps a product that should be exactly a half from falling just below it.
fn down_to_half(points: f64) -> f64 {
    (points * 2.0 + 1e-9).floor() / 2.0
}

/// To two decimals. Adding 0 turns the -0 of an empty sum into 0.
fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0 + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use CheckId::{Assembles, Draw, Drop, ExtraDelay, Winner};
    use CheckStatus::{Blocked, Fail, Pass, Review};

    fn score(policy: &str, statuses: [CheckStatus; 5]) -> (Status, Option<f64>) {
        let text = format!(
            "version = 1\nname = 'test'\n[board]\nwidth = 7\nheight = 6\nline = 4\n\
             [scoring]\nblocked = '{policy}'\n\
             [checks]\nassembles = 10\ndrop = 30\nwinner = 20\ndraw = 40\nextra-delay = 5\n"
        );
        let assignment = Assignment::parse("test.toml", text.as_bytes()).unwrap();
        let ids = [Assembles, Drop, Winner, Draw, ExtraDelay];
        let checks = ids.into_iter().zip(statuses).map(|(id, status)| Check::new(id, status, ""));
        let verdict = Verdict::new(&assignment, checks);
        (verdict.status, verdict.score)
    }

    #[test]
    fn blocked_checks_follow_the_policy() {
        let hidden_draw = [Pass, Pass, Fail, Blocked, Fail];
        assert_eq!(score("auto", hidden_draw), (Status::Fail, Some(64.0)));
        assert_eq!(score("nothing", hidden_draw), (Status::Fail, Some(40.0)));
        assert_eq!(score("full", hidden_draw), (Status::Fail, Some(80.0)));
        let broken_root = [Pass, Fail, Pass, Blocked, Fail];
        assert_eq!(score("auto", broken_root), (Status::Fail, Some(30.0)));
        assert_eq!(score("scale", broken_root), (Status::Fail, Some(46.0)));
    }

    #[test]
    fn extra_credit_is_never_deducted() {
        assert_eq!(score("auto", [Pass, Pass, Pass, Pass, Fail]), (Status::Pass, Some(100.0)));
    }

    #[test]
    fn what_cannot_be_judged_has_no_score() {
        assert_eq!(score("auto", [Pass, Pass, Review, Pass, Pass]), (Status::Review, None));
        assert_eq!(score("auto", [Pass, Pass, Pass, Blocked, Pass]), (Status::Review, None));
        assert_eq!(score("auto", [Pass, Pass, Fail, Review, Pass]), (Status::Fail, None));
    }

    #[test]
    fn a_program_that_does_not_assemble_earns_nothing_under_any_policy() {
        let nothing_ran = [Fail, Blocked, Blocked, Blocked, Blocked];
        assert_eq!(score("full", nothing_ran), (Status::Fail, Some(0.0)));
    }
}
