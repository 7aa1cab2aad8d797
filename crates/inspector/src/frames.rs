//! Follows calls, returns and the stack pointer.
//!
//! A procedure that returns with the stack pointer elsewhere may be taking its arguments off the stack, or leaving a
//! result on it. It is excused if it read those arguments, or if its caller takes off just what it left.

use crate::Kind;
use crate::inspector::Step;
use crate::ledger::{Id, Key, Ledger, Slip};
use crate::tenure::Lease;
use inarow_machine::{Call, Event};
use rustc_hash::FxHashSet;

/// In a deeper recursion, the calls in the middle go unchecked.
const MOST_FRAMES: usize = 2048;
const MOST_TAKES: usize = 256;

/// A return with the stack pointer elsewhere than the call left it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Imbalance {
    pub(crate) procedure: Option<u32>,
    /// How many more bytes were given back than taken.
    pub(crate) excess: i32,
    /// The last instruction that took bytes which were not all given back.
    pub(crate) taken_at: Option<u32>,
    pub(crate) given_at: Option<u32>,
    pub(crate) returned_at: u32,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Frame {
    /// The entry procedure has none.
    pub(crate) call: Option<Call>,
    pub(crate) called_at: u32,
    pub(crate) lease: Lease,
    /// The stack pointer as the procedure found it.
    base: u32,
    /// The stack pointer after each instruction that lowered it, with that instruction, while it is that low or lower.
    takes: Vec<(u32, u32)>,
    given_at: Option<u32>,
    /// The end of the highest load from the stack.
    reach: u32,
    /// An earlier slip that has left this procedure's stack pointer wrong.
    debt: Option<Id>,
    /// The stack pointer that would settle the debt, until the next call.
    settlement: Option<u32>,
    /// The store that replaced a return address on the stack.
    overwritten_at: Option<u32>,
}

#[derive(Debug, Clone)]
pub(crate) struct Frames {
    /// The entry procedure first. It is never closed.
    frames: Vec<Frame>,
    /// How many of the outermost frames are followed by a gap.
    before_gap: usize,
    /// The return address of every call that has been made.
    links: FxHashSet<u32>,
}

impl Frames {
    pub(crate) fn new(stack_pointer: u32) -> Self {
        Self {
            frames: vec![Frame { base: stack_pointer, ..Frame::default() }],
            before_gap: 0,
            links: FxHashSet::default(),
        }
    }

    pub(crate) fn current(&mut self) -> &mut Frame {
        let last = self.frames.len() - 1;
        &mut self.frames[last]
    }

    /// Notes what an instruction other than a call or a return did to the stack.
    pub(crate) fn follow(&mut self, step: &Step<'_>, before: u32, after: u32, ledger: &mut Ledger) {
        for event in step.events {
            match event {
                Event::Load(load) if load.address >= before => {
                    let frame = self.current();
                    frame.reach = frame.reach.max(load.address.saturating_add(load.length));
                }
                Event::Store(store) if step.link.is_none() && store.address >= before => {
                    let end = store.address.saturating_add(store.length);
                    let below = self.frames.iter_mut().rev().take_while(|frame| frame.base < end);
                    below
                        .filter(|frame| frame.base.saturating_add(4) > store.address)
                        .for_each(|frame| frame.overwritten_at = Some(step.at()));
                }
                _ => {}
            }
        }
        let frame = self.current();
        if after < before {
            frame.takes.truncate(MOST_TAKES);
            frame.takes.push((before, step.at()));
        } else if after > before {
            frame.given_at = Some(step.at());
            while frame.takes.pop_if(|(from, _)| *from <= after).is_some() {}
            if let Some(id) = frame.debt.filter(|_| frame.settlement == Some(after)) {
                ledger.entry(id).is_excused = true;
            }
        }
    }

    pub(crate) fn open(&mut self, call: Call, step: &Step<'_>, lease: Lease) {
        self.current().settlement = None;
        self.links.insert(call.return_address);
        // Programs jump out of procedures. On x86 the stack then rises past the return address. On MIPS the same
        // procedure is called again with no more on the stack, which recursion never does.
        let mut not_above = (self.frames.iter().enumerate().skip(1).rev())
            .take_while(|(_, frame)| frame.base <= call.stack_pointer);
        let abandoned = match step.link {
            Some(_) => {
                not_above.find(|(_, frame)| frame.call.is_some_and(|it| it.callee == call.callee))
            }
            None => not_above.last(),
        };
        match abandoned {
            Some((depth, _)) if step.link.is_none() => self.truncate(depth),
            // The calls that were made since may well be open still.
            Some((depth, _)) if depth >= self.before_gap => drop(self.frames.remove(depth)),
            _ => {}
        }
        if self.frames.len() == MOST_FRAMES {
            self.before_gap = MOST_FRAMES / 4;
            self.frames.drain(self.before_gap..MOST_FRAMES * 3 / 4);
        }
        let (base, called_at) = (call.stack_pointer, step.at());
        self.frames.push(Frame { call: Some(call), called_at, lease, base, ..Frame::default() });
    }

    fn truncate(&mut self, depth: usize) {
        self.frames.truncate(depth);
        if depth < self.before_gap {
            self.before_gap = 0;
        }
    }

    /// Whether the call that returns is one of those that were dropped from a deep recursion.
    fn is_in_gap(&mut self, stack_pointer: u32) -> bool {
        self.frames.len() == self.before_gap && stack_pointer < self.current().base
    }

    /// Checks a return through the link register, which holds `target`.
    pub(crate) fn return_by_link(
        &mut self,
        (target, linked_at): (u32, Option<u32>),
        stack_pointer: u32,
        step: &Step<'_>,
        ledger: &mut Ledger,
    ) -> Outcome {
        let returns_there =
            |frame: &Frame| frame.call.is_some_and(|call| call.return_address == target);
        if self.is_in_gap(stack_pointer) {
            return Outcome::Unchecked;
        }
        let is_current = returns_there(self.current());
        let is_stale = self.current().debt.is_some() && !is_current;
        match self.frames.iter().rposition(returns_there).filter(|_| !is_stale) {
            Some(_) if is_current => return self.close(stack_pointer, step, ledger),
            Some(depth) => self.truncate(depth),
            None => {
                // With nothing in the link register, the fault that follows says it all.
                let Some(cause) = linked_at else { return Outcome::Unchecked };
                let is_call = step.chart.code_at(cause).is_some_and(|code| code.pointers == 0)
                    && target.wrapping_sub(cause) == 4;
                // A program may also put a label in the link register by itself.
                let is_meant = step.chart.code_at(target).is_some() || self.frames.len() == 1;
                if is_meant && !self.links.contains(&target) {
                    return Outcome::Unchecked;
                }
                return self.derail(stack_pointer, is_call.then_some(cause), cause, step, ledger);
            }
        }
        Outcome::Unchecked
    }

    /// Checks a return that takes its address from the top of the stack, where it finds `target`.
    pub(crate) fn return_by_stack(
        &mut self,
        target: Option<u32>,
        stack_pointer: u32,
        step: &Step<'_>,
        ledger: &mut Ledger,
    ) -> Outcome {
        if self.is_in_gap(stack_pointer) {
            return Outcome::Unchecked;
        }
        let home = step.chart.procedure_around(step.at()).map(|code| code.start);
        let entry = step.chart.procedure_around(step.entry).map(|code| code.start);
        let is_home = |frame: &Frame| frame.call.map(|call| call.callee).or(entry) == home;
        match self.frames.iter().rposition(|frame| frame.base == stack_pointer) {
            Some(depth) if depth + 1 == self.frames.len() => {}
            // The program has jumped back to an outer procedure, which now returns.
            Some(depth) if is_home(&self.frames[depth]) => self.truncate(depth + 1),
            _ => return self.derail(stack_pointer, None, step.at(), step, ledger),
        }
        let frame = self.current();
        match (frame.call, frame.overwritten_at) {
            (Some(call), _) if Some(call.return_address) == target => {
                self.close(stack_pointer, step, ledger)
            }
            (_, Some(cause)) => self.derail(stack_pointer, None, cause, step, ledger),
            _ => Outcome::Unchecked,
        }
    }

    fn close(&mut self, stack_pointer: u32, step: &Step<'_>, ledger: &mut Ledger) -> Outcome {
        let Some(frame) = self.frames.pop() else { return Outcome::Unchecked };
        if self.frames.len() < self.before_gap {
            self.before_gap = 0;
        } else if self.frames.len() == self.before_gap {
            return Outcome::Unchecked;
        }
        if stack_pointer != frame.base {
            let inherited = frame.debt.filter(|&id| !ledger.entry(id).is_excused);
            let id = inherited.or_else(|| {
                let id = frame.imbalance(stack_pointer, step, ledger)?;
                ledger.entry(id).is_excused |= (frame.base..=frame.reach).contains(&stack_pointer);
                Some(id)
            });
            let outer = self.current();
            (outer.debt, outer.settlement) = (id, Some(frame.base));
            while outer.takes.pop_if(|(from, _)| *from <= stack_pointer).is_some() {}
        }
        Outcome::Closed(frame)
    }

    /// Finds the cause of a return to the wrong place. `cause` is the instruction that gave the wrong address.
    fn derail(
        &mut self,
        stack_pointer: u32,
        by_call: Option<u32>,
        cause: u32,
        step: &Step<'_>,
        ledger: &mut Ledger,
    ) -> Outcome {
        let frame = self.current();
        let procedure = frame.call.map(|call| call.callee);
        let id = match (by_call, frame.debt) {
            (None, Some(id)) => Some(id),
            (None, None) if stack_pointer != frame.base => {
                frame.imbalance(stack_pointer, step, ledger)
            }
            _ => {
                let slip = Slip::LostReturn {
                    procedure,
                    cause,
                    is_call: by_call.is_some(),
                    at: step.at(),
                };
                ledger.suspect(Key(Kind::ReturnAddress, step.at(), 0), slip)
            }
        };
        id.into_iter().for_each(|id| ledger.entry(id).has_derailed = true);
        Outcome::Derailed
    }

    /// The procedure that starts at `procedure` has run on past its `last` instruction.
    pub(crate) fn run_past_end(&mut self, procedure: u32, last: u32, ledger: &mut Ledger) {
        let slip = Slip::PastEnd { procedure, last };
        let id = ledger.suspect(Key(Kind::ReturnAddress, procedure, 1), slip);
        id.into_iter().for_each(|id| ledger.entry(id).has_derailed = true);
        self.current().debt = id;
    }

    /// The slip that has left the stack pointer wrong, if one has.
    pub(crate) fn debt(&self) -> Option<Id> {
        self.frames.iter().rev().find_map(|frame| frame.debt)
    }
}

impl Frame {
    fn imbalance(&self, stack_pointer: u32, step: &Step<'_>, ledger: &mut Ledger) -> Option<Id> {
        let procedure = self.call.map(|call| call.callee);
        let imbalance = Imbalance {
            procedure,
            excess: stack_pointer.wrapping_sub(self.base) as i32,
            taken_at: self.takes.last().map(|&(_, at)| at),
            given_at: self.given_at,
            returned_at: step.at(),
        };
        ledger.suspect(Key(Kind::Stack, procedure.unwrap_or(0), 0), Slip::Unbalanced(imbalance))
    }
}

/// How a return came out.
pub(crate) enum Outcome {
    /// It went back to the caller of this frame.
    Closed(Frame),
    /// It left several calls at once, or one that was not followed.
    Unchecked,
    /// It went to the wrong place, so nothing that the program does from here on says anything about it.
    Derailed,
}
