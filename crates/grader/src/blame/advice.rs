//! The run-time checks, made on a run that the grader has played.

use crate::run::{Driver, Runner, Session};
use inarow_inspector::{Finding, Inspector};
use inarow_machine::{Chart, Guest, Output, Pause};
use std::cell::RefCell;
use std::sync::Arc;

/// The checks are slow, so they see no more of a run than this.
const MOST_STEPS: u64 = 200_000;
/// What checking one instruction costs, counted in instructions.
const STEPS_PER_CHECKED: u64 = 40;

/// The slips on the way to `end`.
pub(crate) fn inspect(runner: &Runner, chart: &Arc<Chart>, end: &Session) -> Vec<Finding> {
    let watch = Watch { chart, seen: RefCell::default() };
    runner.driven_by(&watch, |runner| runner.replay(end, 0));
    let Some((inspector, guest)) = watch.seen.into_inner() else { return Vec::new() };
    runner.charge(guest.steps() * STEPS_PER_CHECKED);
    inspector.finish(&*guest)
}

struct Watch<'a> {
    chart: &'a Arc<Chart>,
    /// The checks, and the guest as they last saw it.
    seen: RefCell<Option<(Inspector, Box<dyn Guest>)>>,
}

impl Driver for Watch<'_> {
    fn run(&self, guest: &mut dyn Guest, _now: u64, fuel: u64, output: &mut Output) -> Pause {
        let mut seen = self.seen.borrow_mut();
        let (inspector, last) =
            seen.get_or_insert_with(|| (Inspector::new(self.chart.clone(), guest), guest.fork()));
        // A run is wound back when it turns out to be waiting for a key, and the checks cannot follow that.
        if guest.steps() >= MOST_STEPS || guest.steps() < last.steps() {
            return guest.run(fuel, output);
        }
        let pause = guest.watch(fuel.min(MOST_STEPS - guest.steps()), output, inspector);
        *last = guest.fork();
        pause
    }
}
