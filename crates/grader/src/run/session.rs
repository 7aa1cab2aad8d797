//! A paused program, with what it has shown since its last answer.

use super::cost::Held;
use super::{Frame, Input, Roll};
use inarow_console::Screen;
use inarow_machine::{Call, Expect, Fault, FaultKind, Guest, Memory, Read, Sandbox};
use rustc_hash::FxHasher;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// Sessions in the order in which they came about: a path through the opening, or a move and its questions.
pub(crate) type Exchange = Vec<Rc<Session>>;

/// What is asked of any run of sessions.
pub(crate) trait Sessions {
    /// The last one. Whatever has been typed in or booted has one.
    fn end(&self) -> &Rc<Session>;
    /// The prompt at which the last one waits.
    fn prompt(&self) -> Option<Prompt>;
    /// The answer that led to each.
    fn answers(&self) -> impl Iterator<Item = &str>;
}

impl Sessions for [Rc<Session>] {
    fn end(&self) -> &Rc<Session> {
        &self[self.len() - 1]
    }

    fn prompt(&self) -> Option<Prompt> {
        self.last()?.prompt()
    }

    fn answers(&self) -> impl Iterator<Item = &str> {
        self.iter().filter_map(|session| session.input.last_answer())
    }
}

/// Calls that never return would make a new prompt of every turn if they all counted.
const CALLS_IN_A_PROMPT: usize = 4;

#[derive(Clone)]
pub(crate) struct Session {
    pub(super) sandbox: Sandbox,
    pub(crate) input: Input,
    /// The screens in order, before the present one.
    pub(super) earlier: Vec<Frame>,
    pub(crate) present: Frame,
    /// The present screen without the message box that is over it.
    pub(super) beneath: Option<Screen>,
    /// The memory as it was when the last answer was given.
    pub(crate) answered: Rc<Memory>,
    pub(crate) wait: Wait,
    /// The instructions since the last answer. Two answers that take equally many were treated alike.
    pub(crate) steps: u64,
    /// How many random numbers the program has had.
    pub(crate) rolls: u64,
    /// A coming one that is fixed when the next answer is given.
    pub(super) chosen: Option<Roll>,
    pub(super) _held: Rc<Held>,
}

/// Why a program has stopped.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Wait {
    Read(Read, Prompt),
    Exit,
    Crash(Rc<Fault>),
    Runaway(Runaway),
    /// It needs something that we do not emulate, which is not its author's fault.
    Unsupported(Rc<Fault>),
    OutOfBudget,
}

/// The limit on one answer that a program went past.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Runaway {
    Steps,
    Output,
    Memory,
}

/// A place where a program reads, with the calls that led there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Prompt {
    address: u32,
    calls: u64,
}

/// How an edit has moved a program's code.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shift {
    pub(crate) after: u32,
    pub(crate) by: u32,
}

impl Shift {
    fn undone(self, address: u32) -> u32 {
        if address > self.after { address.wrapping_sub(self.by) } else { address }
    }
}

impl Prompt {
    /// An edited program has the prompts of its original.
    pub(super) fn of(guest: &dyn Guest, shift: Shift) -> Self {
        // A menu that calls itself again after a game is still the same menu.
        let mut calls: Vec<&Call> = Vec::new();
        for call in guest.calls() {
            match calls.iter().position(|outer| outer.callee == call.callee) {
                Some(outer) => calls.truncate(outer + 1),
                None => calls.push(call),
            }
        }
        let mut hasher = FxHasher::default();
        let calls = calls.iter().rev().take(CALLS_IN_A_PROMPT);
        calls.for_each(|call| shift.undone(call.return_address).hash(&mut hasher));
        Self { address: shift.undone(guest.site().address), calls: hasher.finish() }
    }
}

impl Wait {
    pub(super) fn after(fault: Box<Fault>) -> Self {
        match fault.kind {
            // MARS complains, but the program has done all that it meant to.
            FaultKind::ReturnFromMain => Self::Exit,
            FaultKind::Unsupported => Self::Unsupported(fault.into()),
            _ => Self::Crash(fault.into()),
        }
    }

    pub(crate) fn is_broken(&self) -> bool {
        matches!(self, Self::Crash(_) | Self::Runaway(_))
    }

    /// Whether it was the grader that could not go on.
    pub(crate) fn is_our_limit(&self) -> bool {
        matches!(self, Self::Unsupported(_) | Self::OutOfBudget)
    }
}

impl Session {
    pub(crate) fn guest(&self) -> &dyn Guest {
        self.sandbox.guest()
    }

    pub(crate) fn prompt(&self) -> Option<Prompt> {
        if let Wait::Read(_, prompt) = self.wait { Some(prompt) } else { None }
    }

    /// The same session, with one of its coming random numbers fixed.
    pub(crate) fn rolling(self: &Rc<Self>, chosen: Option<Roll>) -> Rc<Self> {
        chosen.map_or_else(|| self.clone(), |_| Self { chosen, ..Self::clone(self) }.into())
    }

    /// What was typed to get here.
    pub(crate) fn answer(&self) -> &str {
        self.input.last_answer().unwrap_or_default()
    }

    /// The addresses that hold something else than they did in `earlier`.
    pub(crate) fn changes_since<'a>(&'a self, earlier: &'a Self) -> impl Iterator<Item = u32> {
        self.guest().memory().changes_since(earlier.guest().memory())
    }

    /// Whether two sessions wait at one instruction. They may be at one prompt even if the calls differ, because a
    /// program that starts its next game with a call never returns from the last.
    pub(crate) fn reads_like(&self, other: &Self) -> bool {
        self.prompt().zip(other.prompt()).is_some_and(|(one, other)| one.address == other.address)
    }

    pub(crate) fn is_in_state_of(&self, other: &Self) -> bool {
        super::waiting::is_same_state(self.guest(), other.guest())
    }

    pub(crate) fn wants_number(&self) -> bool {
        matches!(self.wait, Wait::Read(Read::Line(Expect::Integer | Expect::Real), _))
    }

    pub(crate) fn wants_one_key(&self) -> bool {
        use Read::{Bounded, Key, Poll};
        matches!(self.wait, Wait::Read(Key { .. } | Poll | Bounded { room: ..=1 }, _))
    }

    /// Whether the last answer was one that the read itself could not take, such as a letter for a number.
    pub(crate) fn is_refused_by_system(&self) -> bool {
        matches!(&self.wait, Wait::Crash(fault) if fault.kind == FaultKind::BadInput)
    }

    pub(crate) fn frames(&self) -> impl DoubleEndedIterator<Item = &Frame> {
        self.earlier.iter().chain([&self.present])
    }

    /// The instructions since the program started.
    pub(crate) fn all_steps(&self) -> u64 {
        self.sandbox.steps()
    }

    pub(crate) fn clock_ms(&self) -> i64 {
        self.sandbox.clock().now(self.all_steps())
    }
}

/// Every frame of an exchange, in order.
pub(crate) fn frames(exchange: &[Rc<Session>]) -> impl DoubleEndedIterator<Item = &Frame> {
    exchange.iter().flat_map(|session| session.frames())
}
