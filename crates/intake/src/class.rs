//! Grades one student of a download: the attempt that counts, with its lateness and its marks.

use crate::attempts::{self, Timing};
use crate::tally::Tally;
use crate::{Decision, Download, Graded, Marks, Student};
use inarow_grader::{Assignment, AttemptRule};

impl Download {
    /// Always gives a result, which has no score until the student's marks are in.
    pub fn grade(
        &self,
        student: &Student,
        assignment: &Assignment,
        decision: &Decision,
        marks: &Marks,
    ) -> Graded {
        let (policy, attempts) = (assignment.late(), &student.attempts);
        let mut timings: Vec<_> =
            attempts.iter().map(|attempt| Timing::of(attempt, policy, decision)).collect();
        let percent_off = |at: usize| {
            policy.zip(timings[at].days_late).map_or(0.0, |(policy, days)| policy.percent_off(days))
        };
        let assess =
            |at: usize| (at, self.unpack(student, &attempts[at]).assess(assignment, decision));
        let latest = attempts.len() - 1;
        let (counted, mut graded) = match (&decision.attempt, policy.map(|policy| policy.attempt)) {
            (Some(stamp), _) => match attempts.iter().position(|each| each.stamp == *stamp) {
                Some(at) => assess(at),
                None => (
                    attempts.len(),
                    self.submission(student, Some(stamp)).assess(assignment, decision),
                ),
            },
            (None, None | Some(AttemptRule::Latest)) => assess(latest),
            (None, Some(AttemptRule::LatestOnTime)) => {
                assess(timings.iter().rposition(|each| each.late != Some(true)).unwrap_or(latest))
            }
            (None, Some(AttemptRule::Best)) => {
                let worth = |(at, graded): &(usize, Graded)| {
                    most_it_may_score(graded) * (100.0 - percent_off(*at))
                };
                let earlier = (0..latest).rev().map(assess);
                let better = |best, other| if worth(&other) > worth(&best) { other } else { best };
                earlier.fold(assess(latest), better)
            }
        };
        let percent_off = if counted < attempts.len() { percent_off(counted) } else { 0.0 };
        if let Some(timing) = timings.get_mut(counted) {
            timing.counts = true;
        }
        graded.notes.extend(attempts::sentences(attempts, &timings, policy.is_some()));
        graded.earlier_attempt = (counted < latest).then(|| attempts[counted].stamp.clone());
        if timings.iter().any(|timing| timing.time.is_some() || timing.late.is_some())
            || policy.is_some()
        {
            graded.attempts = timings;
        }
        let marks = marks.of(&student.id);
        Tally { assignment, decision, marks: Some(&marks), percent_off }.apply(&mut graded);
        graded
    }
}

/// An attempt that a person must look at may beat any but a perfect one, if it holds a program.
fn most_it_may_score(graded: &Graded) -> f64 {
    let has_program = !graded.files.is_empty() || graded.is_ambiguous() || graded.is_unreadable();
    graded.score().unwrap_or(if has_program { graded.max_score() - 0.001 } else { -1.0 })
}
