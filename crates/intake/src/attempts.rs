//! When each of a student's attempts came, and how late that was.

use crate::download::Attempt;
use crate::{Decision, names};
use inarow_grader::LatePolicy;
use serde::{Deserialize, Serialize};

/// One entry of `attempts` in the JSON results.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Timing {
    /// On the download's own clock, if it gives a time.
    pub time: Option<String>,
    /// `None` if there is no deadline, or nothing to hold against it.
    pub late: Option<bool>,
    /// Each day begun. `None` too if the download only flags the attempt as late.
    pub days_late: Option<u32>,
    /// Whether this is the attempt that was graded.
    pub counts: bool,
}

impl Timing {
    pub(crate) fn of(attempt: &Attempt, policy: Option<&LatePolicy>, decision: &Decision) -> Self {
        let by_clock = |(policy, time): (&LatePolicy, _)| {
            policy.days_late(decision.due.unwrap_or(policy.due), time)
        };
        let days_late = decision.days_late.or(policy.zip(attempt.time).map(by_clock));
        Self {
            time: attempt.time.map(|time| time.to_string()),
            // That Canvas flags nothing is news only where lateness counts.
            late: (days_late.map(|days| days > 0))
                .or(attempt.late_flag.filter(|&is_late| is_late || policy.is_some())),
            days_late,
            counts: false,
        }
    }

    /// Such as `on time` or `2 days late`, if it is known.
    pub fn lateness(&self) -> Option<String> {
        Some(match (self.late?, self.days_late) {
            (false, _) => "on time".into(),
            (true, None) => "late".into(),
            (true, Some(1)) => "1 day late".into(),
            (true, Some(days)) => format!("{days} days late"),
        })
    }
}

/// What every report says of the attempts. `timings` has an entry for each.
pub(crate) fn sentences(
    attempts: &[Attempt],
    timings: &[Timing],
    has_deadline: bool,
) -> Vec<String> {
    if let [only] = timings {
        return sole_attempt(only, has_deadline).into_iter().collect();
    }
    let sentence = |(attempt, timing): (&Attempt, &Timing)| {
        let files = names::list(attempt.uploads.iter().map(|upload| &upload.name));
        let files = if files.is_empty() { "no files" } else { &files };
        let verb = if timing.counts { "counts" } else { "was not graded" };
        let lateness =
            timing.lateness().map(|words| format!(" It was {words}.")).unwrap_or_default();
        format!("The attempt of {} ({files}) {verb}.{lateness}", attempt.stamp)
    };
    attempts.iter().zip(timings).map(sentence).collect()
}

fn sole_attempt(timing: &Timing, has_deadline: bool) -> Option<String> {
    Some(match (&timing.time, timing.lateness(), timing.days_late) {
        (Some(time), Some(lateness), _) => format!("Handed in {time}, {lateness}."),
        (Some(time), None, _) => format!("Handed in {time}."),
        (None, Some(lateness), Some(_)) => format!("Handed in {lateness}."),
        (None, Some(_), None) if timing.late == Some(false) => {
            "The download gives no time, and does not flag this submission as late.".into()
        }
        (None, Some(_), None) if has_deadline => {
            "The download flags this submission as late, but gives no time, so nothing was taken off."
                .into()
        }
        (None, Some(_), None) => {
            "The download flags this submission as late, but gives no time.".into()
        }
        (None, None, _) if has_deadline => {
            "The download gives no time, so lateness was not judged.".into()
        }
        (None, None, _) => return None,
    })
}
