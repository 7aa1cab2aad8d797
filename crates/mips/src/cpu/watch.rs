//! Every register by number, and which of them an instruction reads and writes.

use super::Cpu;
use crate::isa::Operation::*;
use crate::{Field, Instruction};
use inarow_machine::{Event, RegisterAccess};

#[rustfmt::skip]
pub(crate) static REGISTER_NAMES: [&str; 67] = [
    "$zero", "$at", "$v0", "$v1", "$a0", "$a1", "$a2", "$a3",
    "$t0", "$t1", "$t2", "$t3", "$t4", "$t5", "$t6", "$t7",
    "$s0", "$s1", "$s2", "$s3", "$s4", "$s5", "$s6", "$s7",
    "$t8", "$t9", "$k0", "$k1", "$gp", "$sp", "$fp", "$ra",
    "hi", "lo", "pc",
    "$f0", "$f1", "$f2", "$f3", "$f4", "$f5", "$f6", "$f7",
    "$f8", "$f9", "$f10", "$f11", "$f12", "$f13", "$f14", "$f15",
    "$f16", "$f17", "$f18", "$f19", "$f20", "$f21", "$f22", "$f23",
    "$f24", "$f25", "$f26", "$f27", "$f28", "$f29", "$f30", "$f31",
];
const HI: usize = 32;
const LO: usize = 33;
pub(crate) const PC: usize = 34;
const F0: usize = 35;
const F12: usize = F0 + 12;

impl Cpu {
    pub(crate) fn numbered(&self, index: usize) -> Option<u32> {
        match index {
            ..HI => Some(self.registers.0[index]),
            HI => Some(self.hi),
            LO => Some(self.lo),
            PC => Some(self.pc),
            _ => self.float.registers.get(index - F0).copied(),
        }
    }

    /// `$zero` cannot be changed.
    pub(crate) fn numbered_mut(&mut self, index: usize) -> Option<&mut u32> {
        match index {
            0 => None,
            1..HI => Some(&mut self.registers.0[index]),
            HI => Some(&mut self.hi),
            LO => Some(&mut self.lo),
            PC => Some(&mut self.pc),
            _ => self.float.registers.get_mut(index - F0),
        }
    }

    #[inline]
    pub(crate) fn note_read(&self, index: usize) {
        self.journal.note(|| Event::ReadRegister(self.access(index)));
    }

    #[inline]
    pub(super) fn note_write(&self, index: usize) {
        self.journal.note(|| Event::WriteRegister(self.access(index)));
    }

    fn access(&self, index: usize) -> RegisterAccess {
        RegisterAccess::new(index, u32::MAX, self.numbered(index).unwrap_or(0))
    }

    /// Notes the instruction that is about to run, and its operands. A syscall notes its own.
    pub(crate) fn note_start(&self, i: Instruction) {
        self.journal.note(|| Event::Instruction(self.pc));
        let operation = i.operation();
        for field in i.form().fields {
            match field {
                Field::Rs | Field::Address => self.note_read(i.rs() as usize),
                Field::Rt if !only_writes_rt(i) => self.note_read(i.rt() as usize),
                Field::Fs if !matches!(operation, Mtc1 | Cfc1 | Ctc1) => {
                    float_source(i, i.fs()).for_each(|index| self.note_read(index));
                }
                Field::Ft if !matches!(operation, Lwc1 | Ldc1) => {
                    float_source(i, i.ft()).for_each(|index| self.note_read(index));
                }
                Field::Signed => self.journal.note(|| Event::Constant(i.signed())),
                Field::Unsigned => self.journal.note(|| Event::Constant(i.unsigned())),
                _ => {}
            }
        }
        match operation {
            Mfhi => self.note_read(HI),
            Mflo => self.note_read(LO),
            Madd | Maddu | Msub | Msubu => [HI, LO].into_iter().for_each(|at| self.note_read(at)),
            _ => {}
        }
    }

    /// Notes the results that do not go through [`Cpu::set`].
    pub(crate) fn note_finish(&self, i: Instruction) {
        let written = match i.operation() {
            Mul | Mult | Multu | Div | Divu | Madd | Maddu | Msub | Msubu => HI..PC,
            Mthi => HI..LO,
            Mtlo => LO..PC,
            Mtc1 => floats(i.fs(), false),
            Lwc1 | Ldc1 => floats(i.ft(), i.operation() == Ldc1),
            // The format of a result is the first in the name: `cvt.d.w` gives a double.
            Float(_) if i.form().fields.contains(&Field::Fd) => {
                floats(i.fd(), i.form().name.split('.').nth(1) == Some("d"))
            }
            _ => return,
        };
        written.for_each(|index| self.note_write(index));
    }

    /// `$f12`, where a syscall takes a number.
    pub(crate) fn float_argument(&self) -> u32 {
        self.note_read(F12);
        self.float.registers[12]
    }

    pub(crate) fn double_argument(&self) -> u64 {
        let low = self.float_argument();
        self.note_read(F12 + 1);
        u64::from(self.float.registers[13]) << 32 | u64::from(low)
    }

    /// `$f0`, where a syscall gives a number.
    pub(crate) fn set_float_result(&mut self, bits: u32) {
        self.float.registers[0] = bits;
        self.note_write(F0);
    }

    pub(crate) fn set_double_result(&mut self, bits: u64) {
        self.set_float_result(bits as u32);
        self.float.registers[1] = (bits >> 32) as u32;
        self.note_write(F0 + 1);
    }
}

fn only_writes_rt(i: Instruction) -> bool {
    let operation = i.operation();
    matches!(operation, Addi | Addiu | Slti | Sltiu | Andi | Ori | Xori | Lui)
        || matches!(operation, Lb | Lbu | Lh | Lhu | Lw | Mfc0 | Mfc1 | Cfc1)
}

fn float_source(i: Instruction, first: usize) -> std::ops::Range<usize> {
    floats(first, i.operation() == Sdc1 || i.form().name.ends_with(".d"))
}

fn floats(first: usize, is_double: bool) -> std::ops::Range<usize> {
    F0 + first..F0 + (first + 1 + usize::from(is_double)).min(32)
}
