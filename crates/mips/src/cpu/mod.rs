//! The processor, and the plain way to run it: one instruction at a time.
//!
//! This is the definition of every instruction. [`crate::tuned`] is a short cut for the common ones.

mod access;
mod float;
mod watch;

pub(crate) use float::{FloatUnit, Fpu};
pub(crate) use watch::{PC, REGISTER_NAMES};

use crate::exception::Exception;
use crate::isa::Operation::*;
use crate::register::Registers;
use crate::{Instruction, Register};
use inarow_machine::{Call, Calls, Event, Journal, Memory};

/// The numbers of the coprocessor 0 registers that MARS has.
const CONTROL_NUMBERS: [usize; 4] = [8, 12, 13, 14];
const BAD_ADDRESS: usize = 0;
const STATUS: usize = 1;
const CAUSE: usize = 2;
const EPC: usize = 3;
/// The bit of the Status register that is set inside a handler.
const EXCEPTION_LEVEL: u32 = 2;
const INTERRUPTS_ON: u32 = 1;

#[derive(Debug, Clone)]
pub(crate) struct Cpu {
    pub(crate) registers: Registers,
    pub(crate) hi: u32,
    pub(crate) lo: u32,
    pub(crate) pc: u32,
    pub(crate) memory: Memory,
    pub(crate) calls: Calls,
    pub(crate) float: FloatUnit,
    control: [u32; 4],
    /// SPIM and MARS differ on a few instructions.
    is_spim: bool,
    pub(crate) journal: Journal,
}

/// What an instruction leaves for the machine to do.
pub(crate) enum Effect {
    None,
    Jump(u32),
    Syscall,
}

impl Cpu {
    pub(crate) fn new(memory: Memory, pc: u32) -> Self {
        Self {
            registers: Registers::default(),
            hi: 0,
            lo: 0,
            pc,
            memory,
            calls: Calls::default(),
            float: FloatUnit::default(),
            control: [0, 0xff11, 0, 0],
            is_spim: false,
            journal: Journal::default(),
        }
    }

    pub(crate) fn follow_spim(&mut self) {
        (self.is_spim, self.float.is_spim) = (true, true);
        self.control[STATUS] = 0x3000_ff10;
    }

    /// Runs an instruction. `pc` has already moved past it, and a call will return to `link`.
    #[inline]
    pub(crate) fn execute(&mut self, i: Instruction, link: u32) -> Result<Effect, Exception> {
        let (s, t) = (self.registers[i.rs()], self.registers[i.rt()]);
        let branch = |taken: bool| Ok(if taken { Effect::Jump(i.target()) } else { Effect::None });
        match i.operation() {
            Add => self.set(i.rd(), checked(s, '+', t)?),
            Addu => self.set(i.rd(), s.wrapping_add(t)),
            Sub => self.set(i.rd(), checked(s, '-', t)?),
            Subu => self.set(i.rd(), s.wrapping_sub(t)),
            And => self.set(i.rd(), s & t),
            Or => self.set(i.rd(), s | t),
            Xor => self.set(i.rd(), s ^ t),
            Nor => self.set(i.rd(), !(s | t)),
            Slt => self.set(i.rd(), ((s as i32) < t as i32).into()),
            Sltu => self.set(i.rd(), (s < t).into()),
            Movz if t == 0 => self.set(i.rd(), s),
            Movn if t != 0 => self.set(i.rd(), s),
            MoveOnFlag if self.float.passes_test(i) => self.set(i.rd(), s),
            Movz | Movn | MoveOnFlag => {}
            Clz => self.set(i.rd(), s.leading_zeros()),
            Clo => self.set(i.rd(), s.leading_ones()),
            Wsbh => self.set(i.rd(), t.swap_bytes().rotate_left(16)),

            Addi => self.set(i.rt(), checked(s, '+', i.signed())?),
            Addiu => self.set(i.rt(), s.wrapping_add(i.signed())),
            Slti => self.set(i.rt(), ((s as i32) < i.signed() as i32).into()),
            Sltiu => self.set(i.rt(), (s < i.signed()).into()),
            Andi => self.set(i.rt(), s & i.unsigned()),
            Ori => self.set(i.rt(), s | i.unsigned()),
            Xori => self.set(i.rt(), s ^ i.unsigned()),
            Lui => self.set(i.rt(), i.unsigned() << 16),

            Sll => self.set(i.rd(), t << i.shift()),
            Srl => self.set(i.rd(), t >> i.shift()),
            Sra => self.set(i.rd(), (t as i32 >> i.shift()) as u32),
            Sllv => self.set(i.rd(), t.wrapping_shl(s)),
            Srlv => self.set(i.rd(), t.wrapping_shr(s)),
            Srav => self.set(i.rd(), (t as i32).wrapping_shr(s) as u32),

            Mul => {
                self.set_hi_lo(signed_product(s, t));
                self.set(i.rd(), self.lo);
            }
            Mult => self.set_hi_lo(signed_product(s, t)),
            Multu => self.set_hi_lo(product(s, t)),
            Madd => self.set_hi_lo(self.hi_lo().wrapping_add(signed_product(s, t))),
            Maddu => self.set_hi_lo(self.hi_lo().wrapping_add(product(s, t))),
            Msub => self.set_hi_lo(self.hi_lo().wrapping_sub(signed_product(s, t))),
            Msubu => self.set_hi_lo(self.hi_lo().wrapping_sub(product(s, t))),
            Div => self.divide_signed(s, t),
            Divu => self.divide(s, t),
            Mfhi => self.set(i.rd(), self.hi),
            Mflo => self.set(i.rd(), self.lo),
            Mthi => self.hi = s,
            Mtlo => self.lo = s,

            Lb | Lbu | Lh | Lhu | Lw | Lwl | Lwr | Lwc1 | Ldc1 => self.execute_load(i)?,
            Sb | Sh | Sw | Swl | Swr | Sc | Swc1 | Sdc1 => self.execute_store(i)?,

            Beq => return branch(s == t),
            Bne => return branch(s != t),
            Blez => return branch(s as i32 <= 0),
            Bgtz => return branch(s as i32 > 0),
            Bltz => return branch((s as i32) < 0),
            Bgez => return branch(s as i32 >= 0),
            BranchOnFlag => return branch(self.float.passes_test(i)),
            J => return branch(true),
            // SPIM links even when it does not branch.
            Bltzal | Bgezal if ((s as i32) < 0) == (i.operation() == Bgezal) => {
                if self.is_spim {
                    self.set(Register::Ra, link);
                }
            }
            Jal | Bltzal | Bgezal => {
                self.set(Register::Ra, link);
                self.note_call(i.target(), link);
                return branch(true);
            }
            Jr => {
                if self.journal.is_open()
                    && self.calls.open().iter().any(|call| call.return_address == s)
                {
                    self.journal.note(|| Event::Return(s));
                }
                self.calls.leave(s);
                return Ok(Effect::Jump(s));
            }
            Jalr => {
                // MARS links before it reads the target, so `jalr $ra` goes nowhere.
                self.set(i.rd(), link);
                let target = if self.is_spim { s } else { self.registers[i.rs()] };
                self.note_call(target, link);
                return Ok(Effect::Jump(target));
            }

            Trap if trap_holds(i.word(), s, t) => return Err(Exception::Trap),
            TrapImmediate if trap_holds(i.word() >> 16, s, i.signed()) => {
                return Err(Exception::Trap);
            }
            Trap | TrapImmediate => {}
            Syscall => return Ok(Effect::Syscall),
            Break => return Err(Exception::Break),
            Reserved => return Err(Exception::Reserved(i.word())),
            Eret => {
                self.control[STATUS] &= !EXCEPTION_LEVEL;
                self.pc = self.control[EPC];
            }
            Mfc0 => {
                let value = self.control_register(i.rd()).map_or(0, |register| *register);
                self.set(i.rt(), value);
            }
            Mtc0 => self.control_register(i.rd()).into_iter().for_each(|register| *register = t),

            Mfc1 => self.set(i.rt(), self.float.registers[i.fs()]),
            Mtc1 => self.float.registers[i.fs()] = t,
            Cfc1 => self.set(i.rt(), self.float.status()),
            Ctc1 => self.float.set_status(t),
            Float(operation) => self.float.execute(operation, i, t)?,
        }
        Ok(Effect::None)
    }

    /// Tells a handler, through coprocessor 0, about an exception in the instruction at `address`.
    pub(crate) fn record(&mut self, exception: &Exception, address: u32) {
        if let Some(bad_address) = exception.address() {
            self.control[BAD_ADDRESS] = bad_address;
        }
        // SPIM calls an address that is out of range a bus error.
        let is_bus_error = self.is_spim && matches!(exception, Exception::Unmapped(..));
        if let Some(cause) = if is_bus_error { Some(7) } else { exception.cause() } {
            self.control[CAUSE] = self.control[CAUSE] & 0xffff_fc83 | cause << 2;
            self.control[EPC] = address;
            self.control[STATUS] |= EXCEPTION_LEVEL;
        }
    }

    pub(crate) fn is_in_handler(&self) -> bool {
        self.control[STATUS] & EXCEPTION_LEVEL != 0
    }

    /// MARS ignores the mask bits of the Status register.
    pub(crate) fn takes_interrupts(&self) -> bool {
        self.control[STATUS] & INTERRUPTS_ON != 0 && !self.is_in_handler()
    }

    /// Enters `handler` before the next instruction, with `cause` among the bits of the Cause register.
    pub(crate) fn interrupt(&mut self, cause: u32, handler: u32) {
        self.control[CAUSE] = self.control[CAUSE] & 0xffff_fc83 | cause;
        self.control[EPC] = std::mem::replace(&mut self.pc, handler);
        self.control[STATUS] |= EXCEPTION_LEVEL;
    }

    #[inline(always)]
    pub(crate) fn set_hi_lo(&mut self, value: u64) {
        (self.hi, self.lo) = ((value >> 32) as u32, value as u32);
    }

    /// Division by zero leaves HI and LO alone. In SPIM, so does the one pair whose signed quotient overflows.
    #[inline(always)]
    fn is_division_skipped(&self, s: u32, t: u32) -> bool {
        t == 0 || ((s, t) == (1 << 31, u32::MAX) && self.is_spim)
    }

    #[inline(always)]
    pub(crate) fn divide(&mut self, s: u32, t: u32) {
        if !self.is_division_skipped(s, t) {
            (self.hi, self.lo) = (s % t, s / t);
        }
    }

    #[inline(always)]
    pub(crate) fn divide_signed(&mut self, s: u32, t: u32) {
        if !self.is_division_skipped(s, t) {
            self.hi = (s as i32).wrapping_rem(t as i32) as u32;
            self.lo = (s as i32).wrapping_div(t as i32) as u32;
        }
    }

    /// Reads a register for a syscall.
    #[inline]
    pub(crate) fn get(&self, register: Register) -> u32 {
        self.note_read(register as usize);
        self.registers[register]
    }

    #[inline]
    pub(crate) fn set(&mut self, register: Register, value: u32) {
        self.registers[register] = value;
        self.registers[Register::Zero] = 0;
        self.note_write(register as usize);
    }

    fn hi_lo(&self) -> u64 {
        u64::from(self.hi) << 32 | u64::from(self.lo)
    }

    fn note_call(&mut self, callee: u32, return_address: u32) {
        let call = Call::new(callee, return_address, self.registers[Register::Sp]);
        self.journal.note(|| Event::Call(call));
        self.calls.enter(call);
    }

    fn control_register(&mut self, number: Register) -> Option<&mut u32> {
        let index = CONTROL_NUMBERS.iter().position(|&known| known == number as usize)?;
        Some(&mut self.control[index])
    }
}

#[inline(always)]
pub(crate) fn signed_product(s: u32, t: u32) -> u64 {
    (i64::from(s as i32) * i64::from(t as i32)) as u64
}

fn product(s: u32, t: u32) -> u64 {
    u64::from(s) * u64::from(t)
}

fn checked(left: u32, sign: char, right: u32) -> Result<u32, Exception> {
    let (left, right) = (left as i32, right as i32);
    let result = if sign == '+' { left.checked_add(right) } else { left.checked_sub(right) };
    result.map(|value| value as u32).ok_or(Exception::Overflow { left, sign, right })
}

/// Both kinds of trap number their conditions alike, in the low three bits of `condition`.
fn trap_holds(condition: u32, left: u32, right: u32) -> bool {
    match condition & 7 {
        0 => left as i32 >= right as i32,
        1 => left >= right,
        2 => (left as i32) < right as i32,
        3 => left < right,
        4 => left == right,
        _ => left != right,
    }
}
