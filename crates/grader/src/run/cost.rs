//! What running a program costs the grader: time, counted in instructions, and the memory of the sessions that it keeps.
//!
//! The prices are fitted to measured times, so that the budget bounds the time whatever a program spends it on.

use std::cell::Cell;
use std::rc::Rc;

/// A fork, an instruction outside the tuned loop, a byte of output, a colour or a cursor move, a pause, a look for a
/// key, and a row of a screen that is read.
const STEPS_PER_ANSWER: u64 = 1_500;
const STEPS_PER_SLOW_STEP: u64 = 15;
pub(super) const STEPS_PER_BYTE: u64 = 3;
const STEPS_PER_CONTROL: u64 = 12;
const STEPS_PER_PAUSE: u64 = 100;
const STEPS_PER_POLL: u64 = 300;
const STEPS_PER_ROW: u64 = 20;
const BYTES_COPIED_PER_STEP: u64 = 12;
/// An answer in an experiment is also watched or compared.
pub(super) const STEPS_PER_EXPERIMENT: u64 = 2_000;
/// The most that the sessions of one grading may hold at a time.
const MOST_BYTES_HELD: usize = 192 << 20;

/// What one answer has used so far.
#[derive(Default)]
pub(super) struct Usage {
    pub(super) steps: u64,
    pub(super) slow_steps: u64,
    pub(super) skipped: u64,
    pub(super) bytes: u64,
    pub(super) controls: u64,
    pub(super) pauses: u64,
    pub(super) polls: u64,
}

impl Usage {
    /// What the program has done.
    pub(super) fn work(&self) -> u64 {
        self.steps + self.bytes * STEPS_PER_BYTE + self.pauses * STEPS_PER_PAUSE
    }

    /// That, and what it made the grader do.
    pub(super) fn cost(&self, bytes_copied: usize, rows: usize) -> u64 {
        let film = bytes_copied as u64 / BYTES_COPIED_PER_STEP + rows as u64 * STEPS_PER_ROW;
        let slow = self.slow_steps * STEPS_PER_SLOW_STEP + self.controls * STEPS_PER_CONTROL;
        self.work() + STEPS_PER_ANSWER + slow + self.polls * STEPS_PER_POLL + film
    }
}

/// The bytes that sessions hold, shared by all the runners of one grading.
#[derive(Clone, Default)]
pub(super) struct Store(Rc<Level>);

#[derive(Default)]
struct Level {
    now: Cell<usize>,
    was_too_high: Cell<bool>,
}

/// Counts in a [`Store`] for as long as it is kept.
pub(super) struct Held(Store, usize);

impl Store {
    pub(super) fn hold(&self, bytes: usize) -> Rc<Held> {
        self.0.now.update(|now| now + bytes);
        Held(self.clone(), bytes).into()
    }

    pub(super) fn has_room_for(&self, bytes: usize) -> bool {
        let has_room = self.0.now.get() + bytes <= MOST_BYTES_HELD;
        self.0.was_too_high.update(|was| was || !has_room);
        has_room
    }

    pub(super) fn was_full(&self) -> bool {
        self.0.was_too_high.get()
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        let Self(Store(level), bytes) = self;
        level.now.update(|now| now - *bytes);
    }
}
