//! The record of open calls, which both processors keep.
//!
//! Students often leave a procedure with a jump, so a call must be closed without its return. On x86 the return
//! address lies on the stack, and the stack's depth tells. MIPS has no call stack of its own, so there a call is
//! closed when control shows up again in code that ran before the call was made.

use std::rc::Rc;

const MOST_FRAMES: usize = 256;
/// A fork has room for this many more calls before it must allocate.
const SPARE_FRAMES: usize = 12;
const MOST_READS: usize = 64;

/// A call that has not returned.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Call {
    pub callee: u32,
    pub return_address: u32,
    /// As the callee finds it.
    pub stack_pointer: u32,
}

impl Call {
    #[inline(always)]
    pub fn new(callee: u32, return_address: u32, stack_pointer: u32) -> Self {
        Self { callee, return_address, stack_pointer }
    }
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
pub struct Calls {
    frames: Vec<Call>,
    reads: Rc<Vec<SeenRead>>,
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
    /// The outermost first.
    pub fn open(&self) -> &[Call] {
        &self.frames
    }

    /// Opens a call whose return address is on top of the stack.
    #[inline(always)]
    pub fn push(&mut self, call: Call) {
        self.unwind(call.stack_pointer);
        self.frames.push(call);
    }

    /// Closes the calls whose return addresses lie at `stack_pointer` or deeper.
    #[inline(always)]
    pub fn unwind(&mut self, stack_pointer: u32) {
        while self.frames.pop_if(|call| call.stack_pointer <= stack_pointer).is_some() {}
    }

    /// The usual case of [`Calls::push`] and [`Calls::enter`]: the stack has grown since the last call, and there is room.
    #[inline(always)]
    pub fn nest(&mut self, call: Call) -> bool {
        let is_usual = self.frames.len() < self.frames.capacity()
            && self.frames.last().is_none_or(|last| last.stack_pointer > call.stack_pointer);
        if is_usual {
            self.frames.push(call);
        }
        is_usual
    }

    /// The usual case of [`Calls::unwind`] and [`Calls::leave`]: closes the innermost call, if that is the one that ends.
    #[inline(always)]
    pub fn close_last_if(&mut self, ends: impl FnOnce(&Call) -> bool) -> bool {
        self.frames.pop_if(|call| ends(call)).is_some()
    }

    /// Opens a call whose return address is in a register.
    pub fn enter(&mut self, call: Call) {
        if self.frames.len() >= MOST_FRAMES {
            self.frames.drain(MOST_FRAMES / 4..MOST_FRAMES * 3 / 4);
            self.is_abridged = true;
        }
        self.frames.reserve_exact(SPARE_FRAMES.min(MOST_FRAMES - self.frames.len()));
        self.enter_if_room(call);
    }

    /// Opens a call unless that would take an allocation.
    #[inline(always)]
    pub fn enter_if_room(&mut self, call: Call) -> bool {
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
    pub fn leave(&mut self, target: u32) {
        if let Some(depth) = self.frames.iter().rposition(|frame| frame.return_address == target) {
            self.frames.truncate(depth);
        }
    }

    /// Notes a read at `address`. If it ran before under fewer of these same calls, the rest were jumped out of.
    pub fn note_read(&mut self, address: u32, stack_pointer: u32) {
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
    pub fn caller(&self) -> u32 {
        self.caller_at(self.frames.len())
    }

    /// Whether calls were dropped from the middle of a deep recursion.
    pub fn is_abridged(&self) -> bool {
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
    fn call(return_address: u32, stack_pointer: u32) -> Call {
        Call { callee: return_address + 1000, return_address, stack_pointer }
    }

    fn open(calls: &Calls) -> Vec<u32> {
        calls.open().iter().rev().map(|call| call.return_address).collect()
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
