//! The one history of a session, and the way to any moment in it.
//!
//! Forks are kept as checkpoints: close together near the present, and ever further apart before it. So their number
//! grows with the logarithm of the run's length, and a short way back costs a short replay.

use crate::moment::{Moment, World};
use inarow_machine::Guest;

/// The instructions between two checkpoints near the present.
pub(crate) const STRIDE: u64 = 1 << 17;

/// A change that the user made.
#[derive(Debug, Clone)]
pub(crate) enum Edit {
    Register { index: usize, value: u32 },
    Memory { address: u32, bytes: Vec<u8> },
}

impl Edit {
    /// Says whether it could be made.
    pub(crate) fn apply(&self, guest: &mut dyn Guest) -> bool {
        match self {
            &Self::Register { index, value } => guest.set_register(index, value),
            Self::Memory { address, bytes } => {
                guest.memory_mut().is_some_and(|memory| memory.write(*address, bytes).is_ok())
            }
        }
    }
}

pub(crate) struct Timeline {
    pub(crate) now: Moment,
    pub(crate) world: World,
    /// In order of time. The first is the start, none is halted, and none is later than `now`.
    checkpoints: Vec<Moment>,
    /// In order of time. They are made again whenever their time is reached.
    edits: Vec<(u64, Edit)>,
}

impl Timeline {
    pub(crate) fn new(start: Moment, world: World) -> Self {
        Self { checkpoints: vec![start.clone()], now: start, world, edits: Vec::new() }
    }

    pub(crate) fn start(&self) -> &Moment {
        &self.checkpoints[0]
    }

    pub(crate) fn step(&mut self) {
        self.now.step(&mut self.world);
        self.arrive();
    }

    /// Runs on at full speed until `time`, or a halt.
    pub(crate) fn run_to(&mut self, time: u64) {
        while self.now.halt.is_none() && self.now.time() < time {
            let now = self.now.time();
            let edit = self.edits.iter().map(|&(at, _)| at).find(|&at| at > now);
            self.now.run_to(time.min(now + STRIDE).min(edit.unwrap_or(time)), &mut self.world);
            self.arrive();
        }
    }

    /// Goes to `time`, which the program has reached before.
    pub(crate) fn go_to(&mut self, time: u64) {
        if time < self.now.time() || self.now.halt.is_some() {
            self.checkpoints.retain(|checkpoint| checkpoint.time() <= time);
            self.now = self.checkpoints[self.checkpoints.len() - 1].clone();
        }
        self.run_to(time);
    }

    /// Changes the present, and with it the future.
    pub(crate) fn edit(&mut self, edit: Edit) {
        let time = self.now.time();
        edit.apply(&mut *self.now.guest);
        self.edits.retain(|&(at, _)| at <= time);
        self.edits.push((time, edit));
        self.keep();
    }

    /// Makes the present a checkpoint, unless it is halted.
    pub(crate) fn keep(&mut self) {
        let now = self.now.time();
        if self.now.halt.is_none() {
            self.checkpoints.pop_if(|checkpoint| checkpoint.time() == now);
            self.checkpoints.push(self.now.clone());
            self.thin(now);
        }
    }

    fn arrive(&mut self) {
        let now = self.now.time();
        if self.now.halt.is_some() {
            return;
        }
        for (_, edit) in self.edits.iter().filter(|&&(at, _)| at == now) {
            edit.apply(&mut *self.now.guest);
        }
        if self.checkpoints.last().is_some_and(|last| now - last.time() >= STRIDE) {
            self.keep();
        }
    }

    /// Drops each checkpoint whose neighbours are closer to each other than to the present.
    fn thin(&mut self, now: u64) {
        for index in (1..self.checkpoints.len() - 1).rev() {
            let [earlier, later] = [index - 1, index + 1].map(|at| self.checkpoints[at].time());
            if later - earlier <= 2 * (now - later) {
                self.checkpoints.remove(index);
            }
        }
    }
}
