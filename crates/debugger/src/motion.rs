//! Moves through time, either way, until a goal or a trap is reached.

use crate::Debugger;
use crate::moment::Halt;
use crate::timeline::STRIDE;
use crate::traps::Sight;

/// The way back is searched in stretches, the first of this many instructions.
const FIRST_STRETCH: u64 = 256;
/// The instructions between two questions whether to give up.
const BETWEEN_QUESTIONS: u64 = 1 << 14;

/// Says whether the user wants a long command stopped.
pub(crate) type Interrupt<'a> = &'a mut dyn FnMut() -> bool;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    Instruction,
    /// The start of a line, with no more than this many calls open.
    Line(usize),
    /// Any instruction with fewer than this many calls open.
    Outside(usize),
    /// The end of the read that is the last of this many to be answered.
    Answer(u64),
    None,
}

/// Why a motion ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Stop {
    Goal,
    Breakpoint(usize),
    /// The instruction at this address makes the change that is described.
    Watchpoint(usize, String, u32),
    Halt,
    Start,
    Interrupted,
    Limit,
}

/// What each trap saw before the last instruction.
struct Lookout {
    sights: Vec<Sight>,
    spare: Sight,
}

impl Debugger {
    pub(crate) fn forward(&mut self, goal: Goal, mut count: u64, interrupt: Interrupt<'_>) -> Stop {
        let limit = self.timeline.now.time().saturating_add(self.max_steps);
        let mut lookout = self.lookout();
        let is_free = goal == Goal::None && self.traps.is_empty();
        if matches!(self.timeline.now.halt, Some(Halt::Exit(_) | Halt::Fault(_))) {
            return Stop::Halt;
        }
        let mut next_question = self.timeline.now.time() + BETWEEN_QUESTIONS;
        loop {
            let watched = self.watched_step(&mut lookout);
            if self.timeline.now.halt.is_some() {
                return Stop::Halt;
            }
            match watched.or_else(|| self.reached(goal)) {
                Some(Stop::Goal) if count > 1 => count -= 1,
                Some(stop) => return stop,
                None => {}
            }
            let time = self.timeline.now.time();
            if time >= limit {
                return Stop::Limit;
            } else if time >= next_question {
                next_question = time + BETWEEN_QUESTIONS;
                if interrupt() {
                    return Stop::Interrupted;
                }
            }
            if is_free {
                self.timeline.run_to((limit - 1).min(time + 8 * STRIDE));
                if self.timeline.now.halt.is_some() {
                    return Stop::Halt;
                }
            }
        }
    }

    /// Searches ever earlier stretches of the past. Each is run forwards, and its stops are taken last first.
    pub(crate) fn backward(
        &mut self,
        goal: Goal,
        mut count: u64,
        interrupt: Interrupt<'_>,
    ) -> Stop {
        // An instruction that halts may not have been counted.
        let mut end = self.timeline.now.time() + u64::from(self.timeline.now.halt.is_some());
        let mut stretch = FIRST_STRETCH;
        let mut from = if goal == Goal::None && self.traps.is_empty() { 0 } else { end };
        while from > 0 {
            from = from.saturating_sub(stretch);
            stretch = STRIDE.min(stretch * 4);
            self.timeline.go_to(from);
            if from > 0 {
                // A count of steps may fall inside a library routine, but a step ends after an instruction.
                self.timeline.step();
            }
            self.timeline.keep();
            let first = self.timeline.now.time();
            for (time, stop) in self.stops_before(end, goal).into_iter().rev() {
                if stop == Stop::Goal && count > 1 {
                    count -= 1;
                    continue;
                }
                self.timeline.go_to(time);
                return stop;
            }
            if self.timeline.now.halt.is_none() || first < self.timeline.now.time() {
                end = end.min(first);
            }
            if first == end && interrupt() {
                self.timeline.go_to(first);
                return Stop::Interrupted;
            }
        }
        self.timeline.go_to(0);
        Stop::Start
    }

    /// Runs on to `end`, and gives each moment on the way at which a motion backwards would stop.
    fn stops_before(&mut self, end: u64, goal: Goal) -> Vec<(u64, Stop)> {
        let (mut stops, mut lookout) = (Vec::new(), self.lookout());
        while self.timeline.now.halt.is_none() && self.timeline.now.time() < end {
            let (time, reached) = (self.timeline.now.time(), self.reached(goal));
            stops.extend(self.watched_step(&mut lookout).or(reached).map(|stop| (time, stop)));
        }
        stops
    }

    fn reached(&self, goal: Goal) -> Option<Stop> {
        let now = &self.timeline.now;
        let address = now.address();
        let scope = self.scope();
        if let Some(trap) = self.traps.iter().find(|trap| trap.breaks_at(address, &scope)) {
            return Some(Stop::Breakpoint(trap.number));
        }
        let is_reached = match goal {
            Goal::Instruction => true,
            Goal::Line(depth) => {
                now.guest.calls().len() <= depth && self.listing.starts_line(address)
            }
            Goal::Outside(depth) => now.guest.calls().len() < depth,
            Goal::Answer(answers) => now.answers >= answers,
            Goal::None => false,
        };
        is_reached.then_some(Stop::Goal)
    }

    fn lookout(&self) -> Lookout {
        let mut sights = vec![Sight::new(); self.traps.len()];
        self.traps
            .iter()
            .zip(&mut sights)
            .for_each(|(trap, sight)| trap.look(&self.scope(), sight));
        Lookout { sights, spare: Sight::new() }
    }

    /// Runs one instruction, and tells of the first watchpoint that saw a change.
    fn watched_step(&mut self, Lookout { sights, spare }: &mut Lookout) -> Option<Stop> {
        let address = self.timeline.now.address();
        self.timeline.step();
        let (scope, mut stop) = (self.scope(), None);
        for (trap, sight) in self.traps.iter().zip(sights) {
            trap.look(&scope, spare);
            if sight.len() + spare.len() > 0 && sight != spare {
                let change = trap.tell_change(sight, spare, &scope);
                stop.get_or_insert(Stop::Watchpoint(trap.number, change, address));
                std::mem::swap(sight, spare);
            }
        }
        stop
    }
}
