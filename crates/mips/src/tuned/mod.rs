//! The common instructions as [threaded code](inarow_machine::threaded).
//!
//! Anything rare (a fault, a page that must be copied, most syscalls) is left to [`Cpu::execute`].

mod actions;
mod sequences;
mod translate;

pub(crate) use translate::translate;

use crate::Register::{self, Zero};
use crate::cpu::Cpu;
use inarow_machine::threaded::{self, Processor};

pub(crate) type Code = threaded::Code<Cpu>;
type Op = threaded::Op<Cpu>;

#[derive(Clone, Copy)]
pub(crate) struct Operands {
    d: Register,
    s: Register,
    t: Register,
    /// An immediate, or the index of a branch's target.
    value: u32,
}

impl Default for Operands {
    fn default() -> Self {
        Self { d: Zero, s: Zero, t: Zero, value: 0 }
    }
}

impl Processor for Cpu {
    type Operands = Operands;
    const SPACING_BITS: u32 = 2;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_ops_fit_in_a_cache_line() {
        assert!(size_of::<Op>() <= 16);
    }
}
