//! Watching a guest run. Both processors tell an [`Observer`] the same [`Event`]s.

use crate::{Call, Piece, Site};
use std::cell::RefCell;

/// Is told what a guest does during [`Guest::watch`](crate::Guest::watch). Any closure over events is one.
pub trait Observer {
    fn see(&mut self, event: Event<'_>);

    /// If not, it is told only of prints, and the guest runs at nearly full speed.
    fn sees_every_instruction(&self) -> bool {
        true
    }

    /// Whether it is told of a MIPS guest's stores, even if not of every instruction. Only the stores then run slowly.
    fn sees_stores(&self) -> bool {
        self.sees_every_instruction()
    }
}

impl<F: FnMut(Event<'_>)> Observer for F {
    fn see(&mut self, event: Event<'_>) {
        self(event);
    }
}

/// Something that a guest did. All that follows an `Instruction`, up to the next, is that instruction's work, and
/// that includes the work of a syscall or a library routine.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event<'a> {
    /// The instruction at this address starts.
    Instruction(u32),
    ReadRegister(RegisterAccess),
    WriteRegister(RegisterAccess),
    /// The instruction uses a number that is written in it.
    Constant(u32),
    Load(MemoryAccess),
    Store(MemoryAccess),
    Call(Call),
    /// A call returns to this address.
    Return(u32),
    /// The syscall or library call at this site printed.
    Print(Site, Piece<'a>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct RegisterAccess {
    /// Its place in [`Guest::register_names`](crate::Guest::register_names).
    pub index: usize,
    /// The bits concerned: fewer than all for a part such as `AL`.
    pub mask: u32,
    /// The whole register, once the access is done.
    pub value: u32,
}

impl RegisterAccess {
    pub fn new(index: usize, mask: u32, value: u32) -> Self {
        Self { index, mask, value }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct MemoryAccess {
    pub address: u32,
    pub length: u32,
    /// The first four bytes at most, as a little-endian number.
    pub value: u32,
}

impl MemoryAccess {
    pub fn new(address: u32, bytes: &[u8]) -> Self {
        let value = bytes.iter().take(4).rev().fold(0, |value, &byte| value << 8 | u32::from(byte));
        Self { address, length: bytes.len() as u32, value }
    }
}

/// Where a processor notes the events of the current instruction. It is closed unless the guest is watched, and then
/// a note costs one test.
#[derive(Debug, Clone, Default)]
pub struct Journal(Option<Box<RefCell<Vec<Event<'static>>>>>);

impl Journal {
    pub fn open(&mut self) {
        self.0.get_or_insert_default();
    }

    pub fn close(&mut self) {
        self.0 = None;
    }

    #[inline(always)]
    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    #[inline(always)]
    pub fn note(&self, event: impl FnOnce() -> Event<'static>) {
        if let Some(events) = &self.0 {
            push(events, event());
        }
    }

    /// Tells `observer` of the events so far, if it wants them, and forgets them.
    pub fn report(&mut self, observer: &mut dyn Observer) {
        if let Some(events) = &mut self.0 {
            let (all, stores) = (observer.sees_every_instruction(), observer.sees_stores());
            let is_wanted = |event: &Event<'_>| all || stores && matches!(event, Event::Store(_));
            events.get_mut().drain(..).filter(is_wanted).for_each(|event| observer.see(event));
        }
    }
}

#[cold]
fn push(events: &RefCell<Vec<Event<'static>>>, event: Event<'static>) {
    events.borrow_mut().push(event);
}
