//! Grades on every core, behind a progress bar.

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use std::num::NonZeroUsize;

/// As much as a main thread has, so that a program that `run` assembles is assembled here too.
const STACK_BYTES: usize = 8 << 20;

/// The result of `grade` for each item, in their order. The bar shows only on a terminal.
pub(super) fn grade_all<Item: Sync, Outcome: Send>(
    items: &[Item],
    jobs: Option<NonZeroUsize>,
    grade: impl Fn(&Item) -> Outcome + Sync,
) -> anyhow::Result<Vec<Outcome>> {
    each("Grading", items, jobs, grade)
}

/// The same for any `work`, which the bar calls `doing`.
pub(super) fn each<Item: Sync, Outcome: Send>(
    doing: &'static str,
    items: &[Item],
    jobs: Option<NonZeroUsize>,
    work: impl Fn(&Item) -> Outcome + Sync,
) -> anyhow::Result<Vec<Outcome>> {
    // Rayon takes 0 to mean one thread for each core.
    let threads =
        if items.len() == 1 { 1 } else { jobs.map_or(0, |jobs| jobs.get().min(items.len())) };
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build()?;
    let bar =
        if items.len() > 1 { ProgressBar::new(items.len() as u64) } else { ProgressBar::hidden() };
    bar.set_style(ProgressStyle::with_template("{prefix} {bar:40} {pos}/{len}, {eta} left")?);
    bar.set_prefix(doing);
    let step = |item| {
        let outcome = work(item);
        bar.inc(1);
        outcome
    };
    // Submissions differ widely in cost, so they are handed out one at a time.
    let outcomes = pool.install(|| items.par_iter().with_max_len(1).map(step).collect());
    bar.finish_and_clear();
    Ok(outcomes)
}
