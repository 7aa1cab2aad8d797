//! From the points of the checks to the final score: a person's marks are added, lateness is taken
//! off, and then a decision adjusts or replaces the result.

use crate::graded::{Mark, Wait, rounded};
use crate::marks::StudentMarks;
use crate::{Decision, Graded, names, points};
use inarow_grader::{Assignment, CheckKind, CheckStatus, Status};

pub(crate) struct Tally<'a> {
    pub(crate) assignment: &'a Assignment,
    pub(crate) decision: &'a Decision,
    /// Nothing outside a class, where the score is that of the checks alone.
    pub(crate) marks: Option<&'a StudentMarks>,
    pub(crate) percent_off: f64,
}

impl Tally<'_> {
    pub(crate) fn apply(&self, graded: &mut Graded) {
        let (of_checks, checks_maximum) = (graded.score(), graded.max_score());
        self.take_marks(graded);
        let comments =
            [self.decision.comment.as_ref(), self.marks.and_then(|m| m.comment.as_ref())];
        let comments: Vec<_> = comments.into_iter().flatten().map(String::as_str).collect();
        graded.comment = (!comments.is_empty()).then(|| comments.join("\n"));

        match (self.decision.score, of_checks) {
            (Some(score), _) => settle(graded, score),
            (None, Some(of_checks)) => self.add_up(graded, of_checks, checks_maximum),
            (None, None) => {
                let waits = |change| format!("An adjustment of {change:+} waits for a score.");
                graded.notes.extend(self.decision.adjust.map(waits));
            }
        }
        if let Some(doubt) = self.doubt(graded).filter(|_| !self.decision.confirm) {
            let remedy = "Correct it, or write `confirm = true` in the student's decision.";
            hold(graded, Wait::Confirmation(format!("{doubt} {remedy}")));
        }
        graded.checks_score = of_checks.filter(|_| graded.score() != of_checks);
    }

    fn take_marks(&self, graded: &mut Graded) {
        let rubric = self.assignment.rubric();
        let Some(marks) = self.marks else {
            let rows = rubric.iter().map(|row| format!("{} for {}", points(row.points), row.name));
            let note =
                format!("On top of these points, a person gives up to {}.", names::list(rows));
            graded.notes.extend((!rubric.is_empty()).then_some(note));
            return;
        };
        for row in rubric {
            let earned = marks.points.get(&row.name).copied();
            graded.rubric.push(Mark { name: row.name.clone(), points: row.points, earned });
            graded.verdict.max_score = rounded(graded.max_score() + row.points);
        }
    }

    fn add_up(&self, graded: &mut Graded, of_checks: f64, checks_maximum: f64) {
        let lacking = graded.rubric.iter().filter(|mark| mark.earned.is_none());
        let lacking = names::list(lacking.map(|mark| &mark.name));
        if !lacking.is_empty() {
            let (earned, most) = (points(of_checks), points(checks_maximum));
            let reason =
                format!("The checks give {earned} of {most}. Still to be marked: {lacking}.");
            return hold(graded, Wait::Marks(reason));
        }
        let mut score = of_checks;
        let mut given = Vec::new();
        for Mark { name, points: most, earned } in &graded.rubric {
            let earned = earned.unwrap_or_default();
            score += earned;
            given.push(format!("{} of {} for {name}", points(earned), points(*most)));
        }
        if !given.is_empty() {
            graded.decided.push(format!("A person gave {}.", names::list(given)));
        }
        if self.percent_off > 0.0 {
            let penalty = rounded(score.max(0.0) * self.percent_off / 100.0);
            let [percent, before, lost] = [self.percent_off, score, penalty].map(points);
            graded.decided.push(format!("Lateness costs {percent}% of {before}, which is {lost}."));
            graded.late_penalty = Some(penalty);
            score -= penalty;
        }
        if let Some(change) = self.decision.adjust {
            let (before, change) = (points(score), rounded(change));
            graded.decided.push(format!("A person adjusted the score of {before} by {change:+}."));
            score += change;
            match (change > 0.0, rounded(of_checks + change) >= checks_maximum) {
                (true, true) => pass_or_fail(graded, true),
                (false, false) if change < 0.0 => pass_or_fail(graded, false),
                _ => {}
            }
        }
        graded.verdict.score = Some(rounded(score));
    }

    /// What looks like a slip of the keyboard, such as 850 for 85.
    fn doubt(&self, graded: &Graded) -> Option<String> {
        let score = graded.score()?;
        let extra =
            graded.verdict.checks.iter().filter(|check| check.id.kind() == CheckKind::Extra);
        let most = rounded(graded.max_score() + extra.map(|check| check.points).sum::<f64>());
        let outside = |what: String, value: f64, most: f64| {
            let range = format!("{what} of {} is not from 0 to {}.", points(value), points(most));
            (!(0.0..=most).contains(&value)).then_some(range)
        };
        let counted = graded.rubric.iter().filter(|_| self.decision.score.is_none());
        let mut marks = counted.filter_map(|mark| {
            outside(format!("The {} mark", mark.name), mark.earned?, mark.points)
        });
        marks.next().or_else(|| outside("The score".into(), score, most))
    }
}

/// A person's score is final, and leaves no check open.
fn settle(graded: &mut Graded, score: f64) {
    let before = graded.score().map(|before| format!(" in place of {}", points(before)));
    let instead = before.filter(|_| graded.rubric.is_empty()).unwrap_or_default();
    graded.decided.push(format!("A person set the score to {}{instead}.", points(score)));
    graded.verdict.score = Some(rounded(score));
    graded.has_set_score = true;
    pass_or_fail(graded, rounded(score) >= graded.max_score());
    let is_open = |status| matches!(status, CheckStatus::Review | CheckStatus::Blocked);
    for check in graded.verdict.checks.iter_mut().filter(|check| is_open(check.status)) {
        check.summary = format!("A person's score settles this. {}", check.summary);
        (check.status, check.earned) = (CheckStatus::Skipped, 0.0);
    }
    graded.verdict.blocked_points = 0.0;
    (graded.is_unreadable, graded.is_ambiguous) = (false, false);
}

fn pass_or_fail(graded: &mut Graded, has_full_marks: bool) {
    graded.verdict.status = if has_full_marks { Status::Pass } else { Status::Fail };
}

fn hold(graded: &mut Graded, wait: Wait) {
    (graded.verdict.status, graded.verdict.score) = (Status::Review, None);
    graded.notes.push(wait.reason().into());
    graded.waits_for = Some(wait);
}
