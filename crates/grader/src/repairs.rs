//! Adds the suspects to a verdict, and the edits that a whole new grading shows to be true repairs.

use crate::blame::{Blame, Source};
use crate::{Assignment, Check, CheckId, CheckStatus, Edit, Hints, exam};
use inarow_machine::Chart;
use std::collections::BTreeMap;

/// Each costs about as much as the grading itself.
const MOST_REGRADES: usize = 2;

/// `checks` are the exam's own.
pub(crate) fn enter(
    checks: &mut [Check],
    blames: BTreeMap<CheckId, Blame>,
    (source, chart): (&Source, &Chart),
    (assignment, hints): (&Assignment, &Hints),
) {
    let assignment = assignment.for_trying_edits();
    let mut regraded: Vec<(Edit, Vec<Check>)> = Vec::new();
    for (id, Blame { suspects, repairs }) in blames {
        for edit in repairs {
            let is_new = regraded.iter().all(|(known, _)| *known != edit);
            let is_mended = regraded.iter().any(|(_, after)| mends(id, checks, after));
            if is_new
                && !is_mended
                && regraded.len() < MOST_REGRADES
                && let Some(loaded) = source.edited(chart, &edit)
            {
                let report =
                    exam::examine(&*loaded.program, (source.folder, None), &assignment, hints);
                regraded.push((edit, report.checks));
            }
        }
        let edit = regraded
            .iter()
            .find(|(_, after)| mends(id, checks, after))
            .map(|(edit, _)| edit.clone());
        if let Some(check) =
            checks.iter_mut().find(|check| check.id == id && check.status == CheckStatus::Fail)
        {
            (check.suspects, check.edit) = (suspects, edit);
        }
    }
}

/// Whether one check now passes, and every check that passed still does.
fn mends(id: CheckId, before: &[Check], after: &[Check]) -> bool {
    let passes = |checks: &[Check], id| {
        checks.iter().any(|check| check.id == id && check.status == CheckStatus::Pass)
    };
    passes(after, id)
        && after.iter().all(|check| passes(after, check.id) || !passes(before, check.id))
}
