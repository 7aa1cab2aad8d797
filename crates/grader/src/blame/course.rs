//! What a program ran in one game, instruction by instruction, and where each value came from.

use super::listing::Listing;
use crate::run::{Driver, Runner, Session};
use inarow_machine::{Event, Guest, Home, Output, Pause, Role, Work};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::Range;

/// What watching one instruction costs, counted in instructions.
const STEPS_PER_WATCHED: u64 = 40;
/// The flags have a place after all the registers.
const FLAGS: usize = 64;

/// One instruction that ran.
pub(super) struct Step {
    pub(super) address: u32,
    /// How many instructions had run before it.
    pub(super) time: u64,
    /// The register that it wrote, and the value.
    pub(super) result: Option<(&'static str, i32)>,
    /// The variable that it loaded from, if nothing had been stored there.
    pub(super) table: Option<usize>,
    /// The memory that it last read or wrote.
    pub(super) access: Option<u32>,
    pub(super) is_store: bool,
    /// Whether it used the stack pointer.
    pub(super) is_on_stack: bool,
    pub(super) is_call: bool,
    /// How many calls were open.
    pub(super) depth: u16,
    /// Where the course has the steps that made its inputs.
    makers: Range<u32>,
}

impl Step {
    pub(super) fn has_makers(&self) -> bool {
        !self.makers.is_empty()
    }
}

/// When a line does its harm. An edit to it must be in force from then on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Phase {
    Opening,
    Game,
    /// The move that goes wrong.
    Move,
}

#[derive(Default)]
pub(super) struct Course {
    pub(super) steps: Vec<Step>,
    /// The first step of the game and of the move in question, if there is one.
    pub(super) starts: Option<[usize; 2]>,
    /// The procedures that were called.
    pub(super) callees: Vec<u32>,
    makers: Vec<u32>,
}

impl Course {
    /// Makes the run that led to `end` again, and records it from the instruction number `from` on.
    pub(super) fn of(runner: &Runner, listing: &Listing, end: &Session, from: u64) -> Self {
        Self::during(runner, listing, from, |runner| drop(runner.replay(end, 0)))
    }

    /// Records what `work` runs from the instruction number `from` on.
    pub(super) fn during(
        runner: &Runner,
        listing: &Listing,
        from: u64,
        work: impl FnOnce(&Runner),
    ) -> Self {
        let most = (runner.budget() / 2 / STEPS_PER_WATCHED) as usize;
        let recorder = Recorder { listing, from, most, notes: RefCell::default() };
        runner.driven_by(&recorder, work);
        let course = recorder.notes.into_inner().course;
        runner.charge(course.steps.len() as u64 * STEPS_PER_WATCHED);
        course
    }

    /// How many instructions can be recorded with one part in `parts` of the budget.
    pub(super) fn affordable(runner: &Runner, parts: u64) -> u64 {
        runner.budget() / parts / STEPS_PER_WATCHED
    }

    pub(super) fn phase(&self, step: usize) -> Phase {
        match self.starts {
            Some([_, last_move]) if step >= last_move => Phase::Move,
            Some([game, _]) if step >= game => Phase::Game,
            _ => Phase::Opening,
        }
    }

    /// The instructions whose results were read by another, or by themselves.
    pub(super) fn used(&self) -> impl Iterator<Item = u32> {
        self.makers.iter().map(|&maker| self.steps[maker as usize].address)
    }

    /// The steps that work on what the program was last given, in order.
    pub(super) fn uses_of_answer(&self, listing: &Listing) -> Vec<usize> {
        let is_answer = |step: &Step| {
            listing.chart.code_at(step.address).is_some_and(|code| code.work == Work::Service)
                && (step.result.is_some() || step.is_store)
        };
        let Some(answer) = self.steps.iter().rposition(is_answer) else { return Vec::new() };
        let mut uses = vec![answer];
        for (index, step) in self.steps.iter().enumerate().skip(answer + 1) {
            let mut makers =
                self.makers[step.makers.start as usize..step.makers.end as usize].iter();
            if makers.any(|&maker| uses.binary_search(&(maker as usize)).is_ok()) {
                uses.push(index);
            }
        }
        uses.split_off(1)
    }

    /// The steps that led to the values of `roots`, nearest first, each with the number of computations between.
    pub(super) fn slice(&self, listing: &Listing, roots: &[usize]) -> Vec<(usize, i32)> {
        let mut is_reached = vec![false; self.steps.len()];
        let mut open = VecDeque::from_iter(roots.iter().map(|&root| (root, 0)));
        let mut slice = Vec::new();
        while let Some((index, distance)) = open.pop_front() {
            if std::mem::replace(&mut is_reached[index], true) {
                continue;
            }
            slice.push((index, distance));
            let step = &self.steps[index];
            for &maker in &self.makers[step.makers.start as usize..step.makers.end as usize] {
                let made = &self.steps[maker as usize];
                let is_copy = || {
                    listing.chart.code_at(made.address).is_some_and(|code| code.work == Work::Copy)
                };
                // A counter is as near after many laps as after one.
                if made.address == step.address || is_copy() {
                    open.push_front((maker as usize, distance));
                } else {
                    open.push_back((maker as usize, distance + 1));
                }
            }
        }
        slice
    }
}

struct Recorder<'a> {
    listing: &'a Listing,
    from: u64,
    most: usize,
    notes: RefCell<Notes>,
}

#[derive(Default)]
struct Notes {
    course: Course,
    /// The step that last wrote each register, and each byte.
    registers: FxHashMap<usize, u32>,
    memory: FxHashMap<u32, u32>,
}

impl Driver for Recorder<'_> {
    fn run(&self, guest: &mut dyn Guest, now: u64, fuel: u64, output: &mut Output) -> Pause {
        let notes = &mut *self.notes.borrow_mut();
        if now < self.from {
            return guest.run(fuel.min(self.from - now), output);
        }
        if notes.course.steps.len() >= self.most {
            return guest.run(fuel, output);
        }
        let (names, depth) = (guest.register_names(), guest.calls().len() as u16);
        guest.step(output, &mut |event: Event<'_>| {
            notes.see(event, (now, depth), self.listing, names)
        })
    }
}

impl Notes {
    fn see(
        &mut self,
        event: Event<'_>,
        (time, depth): (u64, u16),
        listing: &Listing,
        names: &[&'static str],
    ) {
        let Course { steps, callees, makers, .. } = &mut self.course;
        let chart = &listing.chart;
        if let Event::Instruction(address) = event {
            let (first, code) = (makers.len() as u32, chart.code_at(address));
            makers.extend(
                self.registers.get(&FLAGS).filter(|_| code.is_some_and(|it| it.reads_flags)),
            );
            if code.is_some_and(|code| code.writes_flags) {
                self.registers.insert(FLAGS, steps.len() as u32);
            }
            let makers = first..makers.len() as u32;
            return steps.push(Step {
                address,
                time,
                result: None,
                table: None,
                access: None,
                is_store: false,
                is_on_stack: false,
                is_call: false,
                depth,
                makers,
            });
        }
        let index = (steps.len() as u32).saturating_sub(1);
        let Some(step) = steps.last_mut() else { return };
        // Every local depends on these, which says nothing about any of them.
        let is_followed = |register: usize| {
            !matches!(chart.roles.get(register), Some(Role::StackPointer | Role::Flags) | None)
        };
        match event {
            Event::ReadRegister(read) => {
                step.is_on_stack |= chart.roles.get(read.index) == Some(&Role::StackPointer);
                makers.extend(self.registers.get(&read.index));
            }
            Event::WriteRegister(write) if is_followed(write.index) && write.index != FLAGS => {
                self.registers.insert(write.index, index);
                let is_own = chart.roles[write.index] != Role::Reserved && write.mask == u32::MAX;
                step.result = names
                    .get(write.index)
                    .filter(|_| is_own)
                    .map(|&name| (name, write.value as i32));
            }
            Event::Load(load) => {
                step.access = Some(load.address);
                match self.memory.get(&load.address) {
                    Some(&maker) => makers.push(maker),
                    None => step.table = chart.variable_around(Home::Global(load.address)),
                }
            }
            Event::Store(store) => {
                (step.access, step.is_store) = (Some(store.address), true);
                self.memory.extend(
                    (0..store.length.min(4)).map(|at| (store.address.wrapping_add(at), index)),
                );
            }
            Event::Call(call) => {
                step.is_call = true;
                callees.extend((!callees.contains(&call.callee)).then_some(call.callee));
            }
            _ => {}
        }
        step.makers.end = makers.len() as u32;
    }
}
