//! The figures of a whole class, and the summary that a terminal shows of them.

use crate::terminal::{painted, wrap};
use crate::titles::title;
use crate::{count, findings, inert_line};
use inarow_grader::{CheckId, Status};
use inarow_intake::{Graded, points};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const FAULTS_SHOWN: usize = 5;
const REVIEWS_SHOWN: usize = 10;

pub(crate) struct Overview {
    pub(crate) faultless: usize,
    pub(crate) with_faults: usize,
    /// Those with no score, even if a check has failed.
    pub(crate) to_review: usize,
    /// Those whose score lacks only a person's marks.
    pub(crate) to_mark: usize,
    /// From the lowest.
    pub(crate) scores: Vec<f64>,
    /// How many students fail each check, the commonest first.
    pub(crate) faults: Vec<(CheckId, usize)>,
}

impl Overview {
    pub(crate) fn of(results: &[Graded]) -> Self {
        let mut scores: Vec<_> = results.iter().filter_map(Graded::score).collect();
        scores.sort_by(f64::total_cmp);
        let mut faults = BTreeMap::new();
        for check in results.iter().flat_map(findings::faults) {
            *faults.entry(check.id).or_insert(0) += 1;
        }
        let mut faults: Vec<_> = faults.into_iter().collect();
        faults.sort_by_key(|&(_, students)| Reverse(students));
        let faultless = results.iter().filter(|graded| graded.status() == Status::Pass).count();
        let to_mark = results.iter().filter(|graded| graded.awaits_marks()).count();
        let with_faults = scores.len() - faultless;
        let to_review = results.len() - scores.len() - to_mark;
        Self { faultless, with_faults, to_review, to_mark, scores, faults }
    }

    pub(crate) fn median(&self) -> Option<f64> {
        let upper = self.scores.get(self.scores.len() / 2)?;
        Some((upper + self.scores[(self.scores.len() - 1) / 2]) / 2.0)
    }
}

/// A few lines on a class: its median, the commonest faults, and whom to look at.
pub fn summary(results: &[Graded], colour: bool) -> String {
    let overview = Overview::of(results);
    let median = overview.median().map(|median| format!("median score {}; ", points(median)));
    let Overview { faultless, with_faults, to_review, to_mark, .. } = overview;
    let to_mark = if to_mark > 0 { format!("{to_mark} to mark, ") } else { String::new() };
    let mut text = format!(
        "{}: {}{faultless} with nothing to fix, {with_faults} with something to fix, {to_mark}{}.\n",
        count(results.len(), "submission"),
        median.unwrap_or_default(),
        painted(colour && to_review > 0, "review", &format!("{to_review} to review")),
    );
    if !overview.faults.is_empty() {
        let faults = overview.faults.iter().take(FAULTS_SHOWN);
        let faults: Vec<_> =
            faults.map(|(id, students)| format!("{} ({students})", title(*id))).collect();
        wrap(&mut text, "Commonest faults: ", &faults.join(", "));
    }
    for (title, has_score) in [("To review", false), ("Scored, but with a check in doubt", true)] {
        let listed = results.iter().filter(|graded| graded.score().is_some() == has_score);
        let listed = listed.filter(|graded| !graded.awaits_marks());
        let listed: Vec<_> = listed.filter_map(|g| Some((&g.id, g.review_reason()?))).collect();
        if !listed.is_empty() {
            text += &format!("\n{title}:\n");
        }
        for (id, reason) in listed.iter().take(REVIEWS_SHOWN) {
            wrap(&mut text, &format!("  {}: ", inert_line(id)), reason);
        }
        if let more @ 1.. = listed.len().saturating_sub(REVIEWS_SHOWN) {
            text += &format!("  and {more} more\n");
        }
    }
    text
}
