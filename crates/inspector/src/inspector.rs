//! Gathers the events of each instruction, and hands them to the checks.

use crate::Finding;
use crate::flow::Flow;
use crate::frames::{Frames, Outcome};
use crate::ledger::{Ledger, Slip, Suspicion};
use crate::shadow::Array;
use crate::tenure::Tenures;
use crate::words::Words;
use inarow_machine::{Chart, Code, Event, Guest, Home, Observer, Output, Pause, Role, Work};
use std::sync::Arc;

/// A slip explains the ending if it had an effect within this many instructions of it.
const LATELY: u64 = 2_000;

/// One instruction that has run.
pub(crate) struct Step<'a> {
    pub(crate) chart: &'a Chart,
    pub(crate) code: &'a Code,
    pub(crate) events: &'a [Event<'static>],
    /// The registers before it.
    pub(crate) values: &'a [u32],
    /// Whether it only puts registers on the stack.
    pub(crate) is_save: bool,
    /// How many instructions have run, this one included.
    pub(crate) time: u64,
    pub(crate) link: Option<usize>,
    /// The address of the program's first instruction.
    pub(crate) entry: u32,
    frame_pointer: u32,
}

impl Step<'_> {
    pub(crate) fn at(&self) -> u32 {
        self.code.address
    }

    /// Where the variable with this index is at present. A second name for other data has no bounds.
    pub(crate) fn array(&self, index: usize) -> Option<Array> {
        let variable = &self.chart.variables[index];
        let start = match variable.home {
            Home::Global(start) => start,
            Home::Local { offset, .. } => self.frame_pointer.wrapping_add_signed(offset),
        };
        (variable.length > 0).then_some(Array { variable: index as u32, start })
    }
}

/// An [`Observer`] that checks one run from its first instruction. A clone follows a fork of the guest.
#[derive(Debug, Clone)]
pub struct Inspector {
    chart: Arc<Chart>,
    entry: u32,
    stack_pointer: usize,
    frame_pointer: Option<usize>,
    link: Option<usize>,
    values: Vec<u32>,
    /// The instruction whose events are being gathered. There is none once the program has derailed.
    current: Option<Code>,
    events: Vec<Event<'static>>,
    has_derailed: bool,
    /// The lowest stack pointer since the last call or return.
    lowest: u32,
    flow: Flow,
    tenures: Tenures,
    frames: Frames,
    ledger: Ledger,
}

impl Inspector {
    /// For a guest that has not run yet, with the chart of its program.
    pub fn new(chart: Arc<Chart>, guest: &dyn Guest) -> Self {
        let values: Vec<_> =
            (0..chart.roles.len()).map(|at| guest.register(at).unwrap_or(0)).collect();
        let stack_pointer = chart.register_with(Role::StackPointer).unwrap_or(0);
        let top = guest.register(stack_pointer).unwrap_or(0);
        Self {
            entry: guest.site().address,
            stack_pointer,
            frame_pointer: chart.register_with(Role::FramePointer),
            link: chart.register_with(Role::Link),
            current: None,
            events: Vec::new(),
            has_derailed: false,
            lowest: top,
            flow: Flow::new(&chart, top),
            tenures: Tenures::new(&chart),
            frames: Frames::new(top),
            ledger: Ledger::default(),
            values,
            chart,
        }
    }

    /// The slips of the run that `guest` has made, in the order that they first happened.
    pub fn finish(mut self, guest: &dyn Guest) -> Vec<Finding> {
        let last = self.current;
        self.arrive(guest.site().address);
        if let Some(last) = last.filter(|_| has_faulted(guest) && !self.has_derailed) {
            self.flow.blame_inputs(last.address, &mut self.ledger);
            let debt = self.frames.debt().filter(|_| last.pointers >> self.stack_pointer & 1 == 1);
            debt.into_iter().for_each(|id| self.ledger.feel(id));
        }
        let result = self.chart.register_with(Role::Result);
        if let Some((last, result)) = last.zip(result).filter(|_| self.chart.has_returned(guest)) {
            self.flow.blame_result(result, last.address, &mut self.ledger);
        }
        let words = Words { chart: &self.chart, names: guest.register_names() };
        let standing = self.ledger.suspicions.iter().filter(|suspicion| self.stands(suspicion));
        let finding = |suspicion: &Suspicion| Finding {
            kind: suspicion.kind,
            diagnostic: words.tell(suspicion).with_code(suspicion.kind.name()),
            explains_ending: self.explains_ending(suspicion),
        };
        standing.map(finding).collect()
    }

    fn stands(&self, suspicion: &Suspicion) -> bool {
        match &suspicion.slip {
            Slip::Changed { change, used_at } => {
                self.tenures.habits.is_accident(change, used_at.is_some())
            }
            _ => suspicion.has_derailed || !suspicion.is_excused,
        }
    }

    fn explains_ending(&self, suspicion: &Suspicion) -> bool {
        let since = self.ledger.now - suspicion.felt;
        match suspicion.slip {
            _ if suspicion.has_derailed || self.has_derailed => suspicion.has_derailed,
            Slip::Unbalanced(_) => since == 0,
            Slip::Changed { used_at: None, .. } => false,
            _ => since <= LATELY,
        }
    }

    /// Checks the instruction that has just ended, now that control has gone to `next`.
    fn arrive(&mut self, next: u32) {
        let Some(code) = self.current.take() else { return };
        self.ledger.now += 1;
        let before = self.values[self.stack_pointer];
        let mut after = before;
        let (mut call, mut is_return, mut stores_on_stack) =
            (None, code.work == Work::Return, false);
        for event in &self.events {
            match *event {
                Event::WriteRegister(write) if write.index == self.stack_pointer => {
                    after = write.value
                }
                Event::Store(store) => stores_on_stack = self.flow.memory.is_stack(store.address),
                Event::Call(made) => call = Some(made),
                Event::Return(_) => is_return = true,
                _ => {}
            }
        }
        let step = Step {
            chart: &self.chart,
            code: &code,
            events: &self.events,
            values: &self.values,
            is_save: code.work == Work::Copy && stores_on_stack,
            time: self.ledger.now,
            link: self.link,
            entry: self.entry,
            frame_pointer: self.frame_pointer.map_or(0, |index| self.values[index]),
        };
        let Self { flow, tenures, frames, ledger, .. } = self;
        tenures.note_reads(&step, &mut frames.current().lease, &mut flow.registers, ledger);
        flow.follow(&step, ledger);
        tenures.note_writes(&step, &frames.current().lease);

        if let Some(call) = call {
            frames.open(call, &step, tenures.lend(call.callee, &step));
        } else if is_return {
            let outcome = match step.link {
                Some(link) => {
                    let target = returned_to(&step).unwrap_or(step.values[link]);
                    frames.return_by_link((target, tenures.written_at(link)), before, &step, ledger)
                }
                None => frames.return_by_stack(returned_to(&step), before, &step, ledger),
            };
            self.has_derailed = matches!(outcome, Outcome::Derailed);
            if let Outcome::Closed(frame) = outcome {
                let (ending, outer) =
                    ((&frame.lease, frame.called_at), &mut frames.current().lease);
                tenures.take_back(ending, outer, &step, &flow.registers, ledger);
            }
        } else {
            frames.follow(&step, before, after, ledger);
        }
        if let Some((procedure, last)) = left_by_the_end(&step, next, call.is_some(), is_return) {
            frames.run_past_end(procedure, last, ledger);
        }

        // A program may still read what it has just given back, so that counts as unset only from the next call.
        self.lowest = self.lowest.min(after);
        if call.is_some() || is_return {
            flow.memory.release(std::mem::replace(&mut self.lowest, after)..after);
        }
        for event in self.events.drain(..) {
            if let Event::WriteRegister(write) = event
                && let Some(value) = self.values.get_mut(write.index)
            {
                *value = write.value;
            }
        }
    }
}

pub(crate) fn has_faulted(guest: &dyn Guest) -> bool {
    matches!(guest.fork().run(0, &mut Output::default()), Pause::Fault(_))
}

fn returned_to(step: &Step<'_>) -> Option<u32> {
    step.events.iter().find_map(|event| match *event {
        Event::Return(target) => Some(target),
        _ => None,
    })
}

/// The start and the last instruction of the procedure whose end control has just run past, on its way to `next`.
fn left_by_the_end(
    step: &Step<'_>,
    next: u32,
    is_call: bool,
    is_return: bool,
) -> Option<(u32, u32)> {
    let last = next.wrapping_sub(1);
    let is_jump = step.events.contains(&Event::Constant(next));
    let falls = is_return || step.at() == last && !is_call && !is_jump;
    let procedure = step.chart.procedure_around(last).filter(|code| falls && code.end == next)?;
    Some((procedure.start, last))
}

impl Observer for Inspector {
    fn see(&mut self, event: Event<'_>) {
        let kept = match event {
            Event::Instruction(address) => {
                self.arrive(address);
                self.current = self.chart.code_at(address).copied().filter(|_| !self.has_derailed);
                return;
            }
            _ if self.current.is_none() => return,
            Event::ReadRegister(access) => Event::ReadRegister(access),
            Event::WriteRegister(access) => Event::WriteRegister(access),
            Event::Constant(value) => Event::Constant(value),
            Event::Load(access) => Event::Load(access),
            Event::Store(access) => Event::Store(access),
            Event::Call(call) => Event::Call(call),
            Event::Return(target) => Event::Return(target),
            _ => return,
        };
        self.events.push(kept);
    }

    fn sees_every_instruction(&self) -> bool {
        !self.has_derailed
    }
}
