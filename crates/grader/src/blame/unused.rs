//! A result that nothing reads has often gone to the wrong register, or its reader looks in the wrong one.

use super::clues::{Clues, Evidence, Interest};
use super::course::Course;
use super::listing::Listing;
use inarow_machine::Work;
use rustc_hash::FxHashSet;

/// Looks for such results in the steps of `course` that matter. A line is cleared if its result is read there or in any of `others`.
pub(super) fn study<'a>(
    listing: &Listing,
    (course, others): (&'a Course, impl Iterator<Item = &'a Course>),
    (matters, weight): (impl Fn(usize) -> bool, f64),
    clues: &mut Clues,
) {
    let mut done: FxHashSet<u32> = others.chain([course]).flat_map(Course::used).collect();
    let (mut overwritten, mut unused) = (FxHashSet::default(), Vec::new());
    for (index, step) in course.steps.iter().enumerate().rev() {
        let Some(((register, _), code)) = step.result.zip(listing.chart.code_at(step.address))
        else {
            continue;
        };
        // The last value of a register may be meant for the next move.
        let is_lost = !overwritten.insert(register);
        // Registers are restored, and results are returned, whether or not anyone needs them.
        let is_routine =
            code.writes_flags || step.is_call || step.is_on_stack || code.work == Work::Service;
        if is_lost && !is_routine && matters(index) && done.insert(step.address) {
            unused.push((step.address, register));
        }
    }
    // In a program that has many, they are only a habit.
    let share = 1.0 / unused.len() as f64;
    for (address, register) in unused {
        let reason = format!(
            "In the games that were watched, nothing reads what this line puts in `{register}`."
        );
        clues.add(address, Evidence::Unused(weight * share), reason);
        clues.look_at(listing.line_at(address), Interest::anywhere(share));
    }
}
