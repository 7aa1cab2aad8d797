//! The meaning of every floating-point instruction.

use super::formats::{ENVIRONMENT_BYTES, STATE_BYTES, little_endian};
use super::{
    C0, C1, C2, C3, CONTROL_REGISTER, EXCEPTIONS, Float, FloatOp, FloatOperand, INVALID, Real,
    STATUS_REGISTER,
};
use crate::Operand;
use crate::cpu::Cpu;
use crate::fault::Trap;
use crate::flags::{AUXILIARY, CARRY, OVERFLOW, PARITY, SIGN, ZERO};
use rustc_apfloat::ieee::Quad;
use rustc_apfloat::{Float as _, Round};
use std::cmp::Ordering;
use std::f64::consts::LN_2;

/// By the number of their bit.
const EXCEPTION_NAMES: [&str; 6] = [
    "an invalid operation",
    "a denormal operand",
    "division by zero",
    "overflow",
    "underflow",
    "an inexact result",
];

impl Cpu {
    pub(crate) fn execute_float(
        &mut self,
        float: Float,
        target: Operand,
        source: Operand,
    ) -> Result<(), Trap> {
        use FloatOp::*;
        let Float { operation, operand, pops, waits } = float;
        if let Some(name) =
            EXCEPTION_NAMES.get(self.fpu.pending().trailing_zeros() as usize).filter(|_| waits)
        {
            return Err(Trap::FloatingPoint(name));
        }
        match operation {
            Ld => {
                let value = self.float_operand(operand, source)?;
                self.push_float(value);
            }
            St | Isttp => self.store_float(operand, target, operation == Isttp)?,
            Xch => {
                let (top, other) = (self.st(0), self.st(operand.depth()));
                self.set_st(0, other);
                self.set_st(operand.depth(), top);
            }
            Cmov(condition) => {
                let is_whole = self.fpu.holds(0) && self.fpu.holds(operand.depth());
                let (top, other) = (self.st(0), self.st(operand.depth()));
                let chosen = if self.flags.holds(condition) { other } else { top };
                self.set_st(0, if is_whole { chosen } else { -Real::NAN });
            }
            Free => self.fpu.free(operand.depth()),
            Ld1 | Ldz | Ldpi | Ldl2e | Ldl2t | Ldlg2 | Ldln2 => {
                self.push_float(self.fpu.constant(operation))
            }
            Add | Sub | Subr | Mul | Div | Divr => {
                self.float_arithmetic(operation, operand, source)?
            }
            Abs | Chs | Sqrt | Rndint | Scale | Xtract | Prem | Prem1 => self.on_top(operation),
            Sin | Cos | Sincos | Ptan | Patan | Yl2x | Yl2xp1 | Exp2m1 => {
                self.transcendental(operation)
            }
            Com | Ucom | Comi | Ucomi => {
                let other = self.float_operand(operand, source)?;
                self.compare_float(operation, other);
            }
            Tst => self.compare_float(operation, Real::ZERO),
            Xam => self.examine(),
            Init | Clex | Ldcw | Stcw | Stsw | Stenv | Ldenv | Save | Rstor | Incstp | Decstp
            | Nop => {
                self.control_float(operation, target, source)?;
            }
        }
        (0..pops).for_each(|_| self.fpu.pop());
        Ok(())
    }

    fn float_operand(&mut self, operand: FloatOperand, source: Operand) -> Result<Real, Trap> {
        if source == Operand::None {
            return Ok(self.st(operand.depth()));
        }
        let bits = little_endian(&self.read_bytes(source, operand.bytes())?);
        Ok(self.fpu.decode(bits, operand))
    }

    fn store_float(
        &mut self,
        operand: FloatOperand,
        target: Operand,
        truncates: bool,
    ) -> Result<(), Trap> {
        let value = self.st(0);
        if target == Operand::None {
            self.set_st(operand.depth(), value);
            return Ok(());
        }
        let to_whole = if truncates { Round::TowardZero } else { self.fpu.rounding() };
        let bits = self.fpu.encode(value, operand, to_whole);
        self.write_bytes(target, &bits.to_le_bytes()[..operand.bytes()])
    }

    fn float_arithmetic(
        &mut self,
        operation: FloatOp,
        operand: FloatOperand,
        source: Operand,
    ) -> Result<(), Trap> {
        let is_whole =
            self.fpu.holds(0) && (source != Operand::None || self.fpu.holds(operand.depth()));
        let (other, top) = (self.float_operand(operand, source)?, self.st(0));
        let (depth, old, by) = match operand {
            FloatOperand::IntoStack(depth) => (depth, other, top),
            _ => (0, top, other),
        };
        let result = match operation {
            _ if !is_whole => -Real::NAN,
            FloatOp::Add => self.fpu.add(old, by),
            FloatOp::Sub => self.fpu.compute(Quad::sub_r, old, by),
            FloatOp::Subr => self.fpu.compute(Quad::sub_r, by, old),
            FloatOp::Mul => self.fpu.multiply(old, by),
            FloatOp::Div => self.fpu.divide(old, by),
            _ => self.fpu.divide(by, old),
        };
        self.set_st(depth, result);
        Ok(())
    }

    fn on_top(&mut self, operation: FloatOp) {
        use FloatOp::*;
        let needs_two = matches!(operation, Scale | Prem | Prem1);
        let is_whole = self.fpu.holds(0) && (!needs_two || self.fpu.holds(1));
        let (top, second) = (self.st(0), if needs_two { self.st(1) } else { Real::ZERO });
        let result = match operation {
            Xtract => {
                // A full stack is found before anything is worked out.
                let has_room = !self.fpu.holds(7);
                let (power, significand) =
                    if has_room { self.fpu.extract(top) } else { (top, top) };
                self.set_st(0, power);
                return self.push_second_result(significand);
            }
            _ if !is_whole => -Real::NAN,
            Abs => top.abs(),
            Chs => -top,
            Sqrt => self.fpu.square_root(top),
            Rndint => self.fpu.whole(top),
            Scale => self.fpu.scale(top, second),
            _ => self.fpu.remainder(top, second, operation == Prem1),
        };
        self.set_st(0, result);
    }

    fn transcendental(&mut self, operation: FloatOp) {
        use FloatOp::*;
        let depth = u8::from(matches!(operation, Patan | Yl2x | Yl2xp1));
        let (x, y) = (self.st(0), self.st(depth));
        if matches!(operation, Sin | Cos | Sincos | Ptan) && self.fpu.refuses_angle(x) {
            return;
        }
        let function: fn(f64, f64) -> f64 = match operation {
            Sin | Sincos => |x, _| x.sin(),
            Cos => |x, _| x.cos(),
            Ptan => |x, _| x.tan(),
            Patan => |x, y| y.atan2(x),
            Yl2x => |x, y| y * x.log2(),
            Yl2xp1 => |x, y| y * (x.ln_1p() / LN_2),
            _ => |x, _| if x.abs() < 0.5 { (x * LN_2).exp_m1() } else { x.exp2() - 1.0 },
        };
        let result = self.fpu.approximate(function, x, y);
        self.set_st(depth, result);
        let second = match operation {
            Sincos => self.fpu.approximate(|x, _| x.cos(), x, x),
            Ptan if result.is_nan() => result,
            Ptan => self.fpu.constant(Ld1),
            _ => return,
        };
        self.push_second_result(second);
    }

    /// If there is no room for it, the first result is lost too.
    fn push_second_result(&mut self, value: Real) {
        if self.fpu.holds(7) {
            self.set_st(0, -Real::NAN);
        }
        self.push_float(value);
    }

    fn compare_float(&mut self, operation: FloatOp, other: Real) {
        let top = self.st(0);
        let minds_quiet_nan = !matches!(operation, FloatOp::Ucom | FloatOp::Ucomi);
        if self.fpu.nan_among(&[top, other]).is_some() && minds_quiet_nan {
            self.fpu.status |= INVALID;
        }
        let (codes, flags) = match top.partial_cmp(&other) {
            Some(Ordering::Greater) => (0, 0),
            Some(Ordering::Less) => (C0, CARRY),
            Some(Ordering::Equal) => (C3, ZERO),
            None => (C0 | C2 | C3, CARRY | PARITY | ZERO),
        };
        if matches!(operation, FloatOp::Comi | FloatOp::Ucomi) {
            self.flags.replace(CARRY | PARITY | AUXILIARY | ZERO | SIGN | OVERFLOW, flags);
        } else {
            self.fpu.set_conditions(codes);
            self.note_float_write(STATUS_REGISTER);
        }
    }

    fn examine(&mut self) {
        self.note_float_read(self.fpu.slot(0));
        let value = self.fpu.registers[self.fpu.slot(0)];
        let class = match value {
            _ if !self.fpu.holds(0) => C3 | C0,
            _ if value.is_nan() => C0,
            _ if value.is_infinite() => C2 | C0,
            _ if value.is_zero() => C3,
            _ if value.is_denormal() => C3 | C2,
            _ => C2,
        };
        self.fpu.set_conditions(class | if value.is_negative() { C1 } else { 0 });
        self.note_float_write(STATUS_REGISTER);
    }

    fn control_float(
        &mut self,
        operation: FloatOp,
        target: Operand,
        source: Operand,
    ) -> Result<(), Trap> {
        use FloatOp::*;
        let length =
            if matches!(operation, Save | Rstor) { STATE_BYTES } else { ENVIRONMENT_BYTES };
        match operation {
            Init => self.fpu.initialise(),
            Clex => self.fpu.clear_exceptions(),
            Ldcw => self.fpu.control = self.read(source)? as u16 & 0x1f3f | 0x40,
            Stcw => {
                self.note_float_read(CONTROL_REGISTER);
                self.write(target, self.fpu.control.into())?;
            }
            Stsw => {
                self.note_float_read(STATUS_REGISTER);
                self.write(target, self.fpu.status_word().into())?;
            }
            Stenv => {
                self.write_bytes(target, &self.fpu.state()[..length])?;
                self.fpu.control |= EXCEPTIONS;
            }
            Save => {
                (0..STATUS_REGISTER).for_each(|slot| self.note_float_read(slot));
                self.write_bytes(target, &self.fpu.state())?;
                self.fpu.initialise();
            }
            Ldenv | Rstor => self.fpu.restore(&self.read_bytes(source, length)?),
            Incstp => self.fpu.top = self.fpu.slot(1) as u8,
            Decstp => self.fpu.top = self.fpu.slot(7) as u8,
            _ => {}
        }
        let written = match operation {
            Rstor => 0..CONTROL_REGISTER + 1,
            Init | Save | Ldenv => STATUS_REGISTER..CONTROL_REGISTER + 1,
            Ldcw | Stenv => CONTROL_REGISTER..CONTROL_REGISTER + 1,
            _ => 0..0,
        };
        written.for_each(|index| self.note_float_write(index));
        Ok(())
    }

    fn read_bytes(&self, source: Operand, length: usize) -> Result<Vec<u8>, Trap> {
        let Operand::Memory(address, _) = source else { return Ok(vec![0; length]) };
        let start = self.resolve(address);
        let byte =
            |offset| Ok(self.load_unseen(start.wrapping_add(offset), crate::Size::Byte)? as u8);
        let bytes = (0..length as u32).map(byte).collect::<Result<Vec<u8>, Trap>>()?;
        self.note_load(start, &bytes);
        Ok(bytes)
    }

    fn write_bytes(&mut self, target: Operand, bytes: &[u8]) -> Result<(), Trap> {
        let Operand::Memory(address, _) = target else { return Ok(()) };
        self.store_bytes(self.resolve(address), bytes)
    }
}

impl FloatOperand {
    fn depth(self) -> u8 {
        if let Self::Stack(depth) | Self::IntoStack(depth) = self { depth } else { 0 }
    }
}
