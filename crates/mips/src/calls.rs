//! The record of open calls, for the chain in a fault and for [`Site::caller`](inarow_machine::Site).
//!
//! MIPS has no call stack of its own, and students often leave a procedure with `j`. So a call is also
//! closed when control shows up again in code that ran before the call was made.

use std::rc::Rc;

const MOST_FRAMES: usize = 256;
/// A fork has room for this many more calls before it must allocate.
const SPARE_FRAMES: usize = 12;
const MOST_READS: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Frame {
    pub(crate) callee: u32,
    pub(crate) return_address: u32,
    pub(crate) stack_pointer: u32,
}

/// A read, with the calls that were open at the time.
#[derive(Debug, Clone, Copy)]
struct SeenRead {
    address: u32,
    depth: usize,
    caller: u32,
    stack_pointer: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Calls {
    frames: Vec<Frame>,
    reads: Rc<Vec<SeenRead>>,
    /// Whether frames were dropped from the middle to keep the record bounded.
    is_abridged: bool,
}

impl Clone for Calls {
    fn clone(&self) -> Self {
        let spare = if self.frames.is_empty() { 0 } else { SPARE_FRAMES };
        let mut frames = Vec::with_capacity(MOST_FRAMES.min(self.frames.len() + spare));
        frames.extend_from_slice(&self.frames);
        Self { frames, reads: self.reads.clone(), is_abridged: self.is_abridged }
    }
}

impl Calls {
    pub(crate) fn enter(&mut self, call: Frame) {
        if self.frames.len() >= MOST_FRAMES {
            self.frames.drain(MOST_FRAMES / 4..MOST_FRAMES * 3 / 4);
            self.is_abridged = true;
        }
        self.frames.reserve_exact(SPARE_FRAMES.min(MOST_FRAMES - self.frames.len()));
        self.enter_if_room(call);
    }

    /// Opens a call unless that would take an allocation.
    #[inline(always)]
    pub(crate) fn enter_if_room(&mut self, call: Frame) -> bool {
        if self.frames.len() >= self.frames.capacity() {
            return false;
        }
        // Recursion grows the stack. The same callee without that means that its last call was jumped out of.
        let repeated = (self.frames.iter().enumerate().rev())
            .take_while(|(_, frame)| frame.stack_pointer <= call.stack_pointer)
            .find(|(_, frame)| frame.callee == call.callee);
        match repeated {
            Some((depth, _)) => {
                self.frames[depth] = call;
                self.frames.truncate(depth + 1);
            }
            None => self.frames.push(call),
        }
        true
    }

    /// Closes the call that returns to `target`, and any inside it. Other jumps close nothing.
    #[inline(always)]
    pub(crate) fn leave(&mut self, target: u32) {
        if let Some(depth) = self.frames.iter().rposition(|frame| frame.return_address == target) {
            self.frames.truncate(depth);
        }
    }

    /// Notes a read at `address`. If it ran before under fewer of these same calls, the rest were jumped out of.
    pub(crate) fn note_read(&mut self, address: u32, stack_pointer: u32) {
        let earlier = self.reads.iter().find(|read| {
            read.address == address
                && read.depth <= self.frames.len()
                && read.caller == self.caller_at(read.depth)
                && (read.depth == 0 || read.stack_pointer <= stack_pointer)
        });
        if let Some(read) = earlier {
            self.frames.truncate(read.depth);
        } else if self.reads.len() < MOST_READS {
            let (depth, caller) = (self.frames.len(), self.caller());
            Rc::make_mut(&mut self.reads).push(SeenRead { address, depth, caller, stack_pointer });
        }
    }

    /// The return address of the innermost open call, or 0.
    pub(crate) fn caller(&self) -> u32 {
        self.caller_at(self.frames.len())
    }

    /// Innermost first.
    pub(crate) fn return_addresses(&self) -> impl Iterator<Item = u32> {
        self.frames.iter().rev().map(|frame| frame.return_address)
    }

    pub(crate) fn is_abridged(&self) -> bool {
        self.is_abridged
    }

    fn caller_at(&self, depth: usize) -> u32 {
        self.frames[..depth].last().map_or(0, |frame| frame.return_address)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each call site has a callee of its own.
    fn call(return_address: u32, stack_pointer: u32) -> Frame {
        Frame { callee: return_address + 1000, return_address, stack_pointer }
    }

    fn open(calls: &Calls) -> Vec<u32> {
        calls.return_addresses().collect()
    }

    #[test]
    fn a_repeated_call_replaces_one_that_was_jumped_out_of_but_recursion_nests() {
        let mut calls = Calls::default();
        for (return_address, stack_pointer) in [(4, 100), (8, 96), (4, 100)] {
            calls.enter(call(return_address, stack_pointer));
        }
        assert_eq!(open(&calls), [4]);
        calls.enter(call(8, 96));
        calls.enter(call(8, 92));
        assert_eq!(open(&calls), [8, 8, 4]);
        calls.leave(4);
        assert_eq!(calls.caller(), 0);
    }

    #[test]
    fn a_read_that_is_jumped_back_to_keeps_its_caller() {
        let mut calls = Calls::default();
        calls.note_read(40, 100);
        calls.enter(call(44, 100));
        calls.note_read(80, 96);
        assert_eq!(calls.caller(), 44);
        calls.note_read(40, 96);
        assert_eq!(calls.caller(), 0);
    }

    #[test]
    fn deep_recursion_is_bounded_and_keeps_the_outermost_call() {
        let mut calls = Calls::default();
        calls.enter(call(4, u32::MAX));
        (0..10_000).rev().for_each(|stack_pointer| calls.enter(call(8, stack_pointer)));
        assert!(calls.frames.capacity() <= MOST_FRAMES && calls.is_abridged());
        (0..10_000).for_each(|_| calls.leave(8));
        assert_eq!(open(&calls), [4]);
    }
}
