//! The x87 floating-point unit: a stack of eight 80-bit registers, a control word and a status word.

mod execute;
mod formats;
mod functions;
mod instruction;
mod rounding;

pub(crate) use formats::from_double;
pub use instruction::{Float, FloatOp, FloatOperand};
pub(crate) use rustc_apfloat::ieee::X87DoubleExtended as Real;

use crate::cpu::Cpu;
use inarow_machine::{Event, RegisterAccess};
use rustc_apfloat::Float as _;

// The exceptions, whose bits are the same in the status word and among the masks of the control word.
const INVALID: u16 = 1;
const ZERO_DIVIDE: u16 = 4;
const OVERFLOW: u16 = 8;
const UNDERFLOW: u16 = 0x10;
const INEXACT: u16 = 0x20;
const EXCEPTIONS: u16 = 0x3f;
const STACK_FAULT: u16 = 0x40;

// The condition codes.
const C0: u16 = 0x100;
const C1: u16 = 0x200;
const C2: u16 = 0x400;
const C3: u16 = 0x4000;

/// Where the unit's registers come among those that a host can name: the eight in their fixed order, then the words.
pub(crate) const FIRST_REGISTER: usize = 10;
const STATUS_REGISTER: usize = 8;
const CONTROL_REGISTER: usize = 9;

#[derive(Debug, Clone)]
pub(crate) struct Fpu {
    registers: [Real; 8],
    /// A bit for each register that holds something.
    in_use: u8,
    /// The register that is `ST(0)`.
    top: u8,
    pub(crate) control: u16,
    /// Without `top`.
    status: u16,
}

impl Default for Fpu {
    /// As Windows leaves it, which is with 53 bits of precision.
    fn default() -> Self {
        Self { registers: [Real::ZERO; 8], in_use: 0, top: 0, control: 0x27f, status: 0 }
    }
}

impl Fpu {
    fn initialise(&mut self) {
        *self = Self { registers: self.registers, control: 0x37f, ..Self::default() };
    }

    fn status_word(&self) -> u16 {
        const SUMMARY: u16 = 0x8080;
        self.status | u16::from(self.top) << 11 | if self.pending() == 0 { 0 } else { SUMMARY }
    }

    fn set_status_word(&mut self, word: u16) {
        (self.status, self.top) = (word & 0x477f, (word >> 11) as u8 % 8);
    }

    /// The exceptions that have happened and are not masked.
    fn pending(&self) -> u16 {
        self.status & !self.control & EXCEPTIONS
    }

    pub(crate) fn clear_exceptions(&mut self) {
        self.status &= !(EXCEPTIONS | STACK_FAULT);
    }

    fn set_conditions(&mut self, codes: u16) {
        self.status = self.status & !(C0 | C1 | C2 | C3) | codes;
    }

    /// The register that is `ST(depth)`.
    fn slot(&self, depth: u8) -> usize {
        usize::from(self.top.wrapping_add(depth) % 8)
    }

    pub(crate) fn holds(&self, depth: u8) -> bool {
        self.in_use >> self.slot(depth) & 1 == 1
    }

    fn free(&mut self, depth: u8) {
        self.in_use &= !(1 << self.slot(depth));
    }

    fn pop(&mut self) {
        self.free(0);
        self.top = self.slot(1) as u8;
    }

    /// Notes an operation that has no answer, and gives the NaN that stands for one.
    fn invalid(&mut self) -> Real {
        self.status |= INVALID;
        -Real::NAN
    }

    /// A host sees a register as the bits of the nearest `REAL4`.
    pub(crate) fn numbered(&self, index: usize) -> Option<u32> {
        match index {
            STATUS_REGISTER => Some(self.status_word().into()),
            CONTROL_REGISTER => Some(self.control.into()),
            _ => self.registers.get(index).map(|&value| formats::nearest_single(value)),
        }
    }

    pub(crate) fn set_numbered(&mut self, index: usize, value: u32) -> bool {
        match index {
            ..STATUS_REGISTER => self.registers[index] = self.decode_real(value.into(), 4),
            STATUS_REGISTER => self.set_status_word(value as u16),
            CONTROL_REGISTER => self.control = value as u16,
            _ => return false,
        }
        true
    }
}

/// Access to the stack that an observer is told of.
impl Cpu {
    pub(crate) fn st(&mut self, depth: u8) -> Real {
        self.note_float_read(self.fpu.slot(depth));
        if self.fpu.holds(depth) {
            return self.fpu.registers[self.fpu.slot(depth)];
        }
        self.fpu.status |= STACK_FAULT;
        self.fpu.invalid()
    }

    pub(crate) fn set_st(&mut self, depth: u8, value: Real) {
        let slot = self.fpu.slot(depth);
        self.fpu.registers[slot] = value;
        self.fpu.in_use |= 1 << slot;
        self.note_float_write(slot);
    }

    pub(crate) fn push_float(&mut self, mut value: Real) {
        self.fpu.top = self.fpu.slot(7) as u8;
        if self.fpu.holds(0) {
            self.fpu.status |= STACK_FAULT;
            value = self.fpu.invalid();
        }
        self.set_st(0, value);
    }

    fn note_float_read(&self, index: usize) {
        self.journal.note(|| Event::ReadRegister(self.float_access(index)));
    }

    fn note_float_write(&self, index: usize) {
        self.journal.note(|| Event::WriteRegister(self.float_access(index)));
    }

    fn float_access(&self, index: usize) -> RegisterAccess {
        RegisterAccess::new(FIRST_REGISTER + index, u32::MAX, self.fpu.numbered(index).unwrap_or(0))
    }
}
