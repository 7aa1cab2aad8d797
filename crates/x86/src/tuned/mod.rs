//! The fast path: the common instructions as [threaded code](inarow_machine::threaded).
//!
//! It stops at any other instruction, and before any fault. [`crate::plain`] then takes one step,
//! so faults are found and described in one place.

mod actions;
mod places;
mod sequences;
mod translate;

pub(crate) use translate::translate;

use crate::cpu::Cpu;
use inarow_machine::threaded::{self, Processor};

pub(crate) type Code = threaded::Code<Cpu>;
type Op = threaded::Op<Cpu>;

/// A register is its slot in the low four bits, and its shift in the high four.
#[derive(Clone, Copy, Default)]
pub(crate) struct Operands {
    target: u8,
    source: u8,
    base: u8,
    index: u8,
    scale: u8,
    /// For CALL, its return address.
    displacement: u32,
    /// A constant, or the index of the op that a jump goes to.
    immediate: u32,
}

impl Processor for Cpu {
    type Operands = Operands;
    const SPACING_BITS: u32 = 0;
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_op_stays_small() {
        assert!(size_of::<super::Op>() <= 24);
    }
}
