//! The fast way through common instructions, for both processors: threaded code in safe Rust.
//!
//! Each [`Op`] holds the function that runs it, and that function ends by calling the next one, which the
//! compiler turns into a jump. The functions pass along a slice of the code whose *length is the fuel*, so
//! the bounds check that safe Rust needs is also the fuel check. The slice is never longer than `STRETCH`,
//! which bounds the stack where the calls stay calls.
//!
//! Anything rare, such as a fault, is declined before it has any effect, and left to the processor's plain way.

mod sequence;

pub use sequence::{Action, Flow, Sequence, handle};

use crate::Output;
use std::fmt;

const STRETCH: usize = 1024;

/// The state that threaded code runs on.
pub trait Processor: Sized {
    /// What its instructions need to know, worked out in advance.
    type Operands: Copy + Default;
    /// How far apart its instructions are, as a power of two.
    const SPACING_BITS: u32;
}

/// Runs the first of the ops, and then as many more as it can.
pub type Handler<P> = fn(&mut P, &[Op<P>], &Code<P>, &mut Output) -> Stop;

/// An instruction, ready to run.
pub struct Op<P: Processor> {
    handler: Handler<P>,
    pub operands: P::Operands,
}

/// The index of the op to run next, and the fuel that is left.
pub struct Stop(usize, usize);

/// One unbroken run of instructions.
pub struct Code<P: Processor> {
    base: u32,
    length: u32,
    /// The instructions, then [`STRETCH`] ops that decline, so that a full slice can start at any of them.
    ops: Box<[Op<P>]>,
}

impl<P: Processor> Code<P> {
    /// Code for the `length` instructions from `base` on.
    ///
    /// `decode` names the action of the instruction with an index, if it has one. `choose` gives a handler for one
    /// or more of a list of actions, from its start. These overlap, so a jump to any instruction finds one there.
    pub fn new<Kind>(
        base: u32,
        length: usize,
        decode: impl Fn(&Self, usize) -> Option<(Kind, P::Operands)>,
        choose: impl Fn(&[Option<Kind>]) -> Option<Handler<P>>,
    ) -> Self {
        let empty = Self { base, length: length as u32, ops: Box::default() };
        let (kinds, operands): (Vec<_>, Vec<_>) =
            (0..length).map(|at| decode(&empty, at).unzip()).unzip();
        let op = |at: usize| Op {
            handler: kinds.get(at..).and_then(&choose).unwrap_or(decline),
            operands: operands.get(at).copied().flatten().unwrap_or_default(),
        };
        Self { ops: (0..length + STRETCH).map(op).collect(), ..empty }
    }

    /// Runs fewer than `fuel` instructions from `address` on, perhaps none. Gives how many, and the next address.
    #[inline]
    pub fn run(&self, cpu: &mut P, address: u32, fuel: u64, output: &mut Output) -> (u64, u32) {
        let Some(start) = self.index(address) else { return (0, address) };
        let fuel = fuel.min(STRETCH as u64) as usize;
        let Stop(next, left) = jump(cpu, start as usize, fuel, self, output);
        ((fuel - left) as u64, self.address(next as u32))
    }

    /// The index of the instruction at `address`. The rotation makes an unaligned address too large.
    #[inline(always)]
    pub fn index(&self, address: u32) -> Option<u32> {
        let index = address.wrapping_sub(self.base).rotate_right(P::SPACING_BITS);
        (index < self.length).then_some(index)
    }

    #[inline(always)]
    pub fn address(&self, index: u32) -> u32 {
        self.base.wrapping_add(index << P::SPACING_BITS)
    }

    /// The address of the instruction after `op`, which must be one of this code's.
    #[inline(always)]
    pub fn address_after(&self, op: &Op<P>) -> u32 {
        self.address(self.index_of(op) as u32 + 1)
    }

    #[inline(always)]
    fn index_of(&self, op: *const Op<P>) -> usize {
        (op.addr() - self.ops.as_ptr().addr()) / size_of::<Op<P>>()
    }
}

impl<P: Processor> fmt::Debug for Code<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ops at {:#010x}", self.length, self.base)
    }
}

#[cold]
#[inline(never)]
fn decline<P: Processor>(_: &mut P, ops: &[Op<P>], code: &Code<P>, _: &mut Output) -> Stop {
    Stop(code.index_of(ops.as_ptr()), ops.len())
}

#[inline(always)]
fn jump<P: Processor>(
    cpu: &mut P,
    target: usize,
    fuel: usize,
    code: &Code<P>,
    output: &mut Output,
) -> Stop {
    match code.ops.get(target..target + fuel) {
        Some(ops @ [first, ..]) => (first.handler)(cpu, ops, code, output),
        _ => Stop(target, fuel),
    }
}
