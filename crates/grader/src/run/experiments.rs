//! Runners that watch a program, meddle with it or run an edited copy. What they use is charged to their parent.

use super::cost::STEPS_PER_BYTE;
use super::{Purpose, Runner, Shift};
use crate::assignment::Limits;
use inarow_loader::Patch;
use inarow_machine::{Guest, Output, Pause, Program};

/// An answer in an experiment may take this many times the dearest that the program has come back from.
const LEEWAY: u64 = 2;

/// Runs a guest in place of [`Guest::run`].
pub(crate) trait Driver {
    /// `now` is how many instructions have run, the skipped ones included.
    fn run(&self, guest: &mut dyn Guest, now: u64, fuel: u64, output: &mut Output) -> Pause;
}

impl Driver for Patch {
    fn run(&self, guest: &mut dyn Guest, _now: u64, fuel: u64, output: &mut Output) -> Pause {
        self.apply(guest);
        guest.run(fuel, output)
    }
}

impl<'p> Runner<'p> {
    /// A runner with a budget of its own.
    pub(crate) fn for_experiments(&self, steps: u64) -> Self {
        self.child(self.limits_after(self.dearest_answer.get(), steps))
    }

    /// The most that one answer costs in `work`, if it comes back.
    pub(crate) fn dearest_in(&self, work: impl FnOnce(&Runner)) -> u64 {
        let child = Self { dearest_answer: 0.into(), ..self.twin() };
        self.paying(child, |child| {
            work(child);
            child.dearest_answer.get()
        })
    }

    /// Gives up any answer in `work` that costs much more than `dearest`.
    pub(crate) fn impatiently<T>(&self, dearest: u64, work: impl FnOnce(&Runner) -> T) -> T {
        let child = self.child(self.limits_after(dearest, self.budget()));
        self.paying(Runner { driver: self.driver, shift: self.shift, ..child }, work)
    }

    fn limits_after(&self, dearest: u64, steps: u64) -> Limits {
        let steps_per_move = dearest.saturating_mul(LEEWAY).min(self.limits.steps_per_move);
        let output_bytes_per_move =
            (steps_per_move / STEPS_PER_BYTE).min(self.limits.output_bytes_per_move);
        Limits { steps, steps_per_move, output_bytes_per_move, ..self.limits }
    }

    /// Lets `work` use at most `steps` of the budget.
    pub(crate) fn lending<T>(&self, steps: u64, work: impl FnOnce(&Runner) -> T) -> T {
        let child = self.child(Limits { steps: steps.min(self.budget()), ..self.limits });
        self.paying(Runner { driver: self.driver, shift: self.shift, ..child }, work)
    }

    pub(crate) fn driven_by<T>(&self, driver: &dyn Driver, work: impl FnOnce(&Runner) -> T) -> T {
        self.paying(Runner { driver: Some(driver), ..self.twin() }, work)
    }

    /// Lets `work` run the program, and any paused fork of it, under a patch.
    pub(crate) fn patched<T>(
        &self,
        patch: &Patch,
        shift: Shift,
        work: impl FnOnce(&Runner) -> T,
    ) -> T {
        self.paying(Runner { driver: Some(patch), shift, ..self.twin() }, work)
    }

    /// Lets `work` run an edited copy of the program.
    pub(crate) fn running<T>(
        &self,
        program: &dyn Program,
        shift: Shift,
        work: impl FnOnce(&Runner) -> T,
    ) -> T {
        self.paying(Runner { program, shift, ..self.twin() }, work)
    }

    fn twin(&self) -> Self {
        self.child(Limits { steps: self.budget(), ..self.limits })
    }

    fn child(&self, limits: Limits) -> Self {
        Self {
            purpose: Purpose::Experimenting,
            files: self.files,
            store: self.store.clone(),
            counting: self.counting.clone(),
            idle_reads: self.idle_reads.clone(),
            busy_waits: self.busy_waits.clone(),
            ..Self::new(self.program, limits)
        }
    }

    fn paying<T>(&self, child: Runner, work: impl FnOnce(&Runner) -> T) -> T {
        let before = child.budget();
        let result = work(&child);
        self.charge(before - child.budget());
        result
    }
}
