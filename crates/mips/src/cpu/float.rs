//! Coprocessor 1.
//!
//! Single-precision arithmetic is done in double precision and then rounded. For these five
//! operations that gives the correctly rounded result.

use crate::Instruction;
use crate::exception::Exception;

const JAVA_NAN: u64 = 0x7ff8 << 48;

/// A floating-point operation. The instruction's format field gives its precision.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[rustfmt::skip]
pub(crate) enum Fpu {
    Add, Sub, Mul, Div, Sqrt, Abs, Neg,
    Round, Trunc, Ceil, Floor, ToSingle, ToDouble, ToWord,
    Compare, Mov, Movz, Movn, MoveOnFlag,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Single,
    Double,
    Word,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct FloatUnit {
    pub(crate) registers: [u32; 32],
    flags: u8,
    /// SPIM computes as C does on an x86, and MARS as Java does.
    pub(super) is_spim: bool,
}

impl FloatUnit {
    /// `general` is the value of the instruction's general register, if it has one.
    pub(super) fn execute(
        &mut self,
        operation: Fpu,
        i: Instruction,
        general: u32,
    ) -> Result<(), Exception> {
        let format = match i.word() >> 21 & 7 {
            0 => Format::Single,
            1 => Format::Double,
            _ => Format::Word,
        };
        let s = self.get(format, i.fs())?;
        let (result_format, result) = match operation {
            Fpu::Add => (format, s + self.get(format, i.ft())?),
            Fpu::Sub => (format, s - self.get(format, i.ft())?),
            Fpu::Mul => (format, s * self.get(format, i.ft())?),
            Fpu::Div => (format, s / self.get(format, i.ft())?),
            Fpu::Sqrt => (format, s.sqrt()),
            Fpu::Round if self.is_spim => (Format::Word, self.whole(s + 0.5, f64::trunc)),
            Fpu::Round => (Format::Word, self.whole(s, f64::round_ties_even)),
            Fpu::ToWord if self.is_spim => (Format::Word, self.whole(s, f64::trunc)),
            Fpu::Trunc => (Format::Word, self.whole(s, f64::trunc)),
            Fpu::Ceil => (Format::Word, self.whole(s, f64::ceil)),
            Fpu::Floor => (Format::Word, self.whole(s, f64::floor)),
            Fpu::ToSingle => (Format::Single, s),
            Fpu::ToDouble => (Format::Double, s),
            Fpu::ToWord => (Format::Word, s),
            Fpu::Compare => return self.get(format, i.ft()).map(|t| self.compare(i, s, t)),
            Fpu::Abs => return self.copy(format, i, true, |high| high & !(1 << 31)),
            Fpu::Neg => return self.copy(format, i, true, |high| high ^ 1 << 31),
            Fpu::Mov => return self.copy(format, i, true, |high| high),
            Fpu::Movz => return self.copy(format, i, general == 0, |high| high),
            Fpu::Movn => return self.copy(format, i, general != 0, |high| high),
            Fpu::MoveOnFlag => return self.copy(format, i, self.passes_test(i), |high| high),
        };
        let nan = if result.is_nan() && self.is_spim { self.x86_nan(format, i) } else { JAVA_NAN };
        self.put(result_format, i.fd(), result, nan)
    }

    /// The bits of a NaN result, as a double. An x86 passes on the first operand that is one, or makes a negative one.
    fn x86_nan(&self, format: Format, i: Instruction) -> u64 {
        let mut sources = [i.fs(), i.ft()].into_iter().take(i.form().fields.len() - 1);
        let source = sources.find(|&source| self.get(format, source).is_ok_and(f64::is_nan));
        let bits =
            source.map_or(1 << 63, |source| match (format, u64::from(self.registers[source])) {
                (Format::Double, low) => u64::from(self.registers[source + 1]) << 32 | low,
                (_, single) => single >> 31 << 63 | single << 29,
            });
        JAVA_NAN | bits
    }

    /// A value that no word can hold, of either sign, becomes the largest word in MARS and the smallest in SPIM.
    fn whole(&self, value: f64, round: fn(f64) -> f64) -> f64 {
        let fits = |value| (f64::from(i32::MIN)..=f64::from(i32::MAX)).contains(&value);
        match self.is_spim {
            true if !fits(round(value)) => i32::MIN.into(),
            false if !fits(value) => i32::MAX.into(),
            _ => round(value),
        }
    }

    /// Whether the flag that `i` names has the value that it asks for.
    pub(super) fn passes_test(&self, i: Instruction) -> bool {
        u32::from(self.flags) >> i.flag() & 1 == i.word() >> 16 & 1
    }

    /// The control and status register, of which only the condition flags are kept.
    pub(super) fn status(&self) -> u32 {
        let flags = u32::from(self.flags);
        (flags & 1) << 23 | (flags & !1) << 24
    }

    pub(super) fn set_status(&mut self, status: u32) {
        self.flags = (status >> 23 & 1 | status >> 24 & !1) as u8;
    }

    pub(crate) fn pair(&self, low: usize) -> Result<u64, Exception> {
        check_even(low)?;
        Ok(u64::from(self.registers[low + 1]) << 32 | u64::from(self.registers[low]))
    }

    pub(crate) fn set_pair(&mut self, low: usize, bits: u64) -> Result<(), Exception> {
        check_even(low)?;
        (self.registers[low + 1], self.registers[low]) = ((bits >> 32) as u32, bits as u32);
        Ok(())
    }

    fn get(&self, format: Format, register: usize) -> Result<f64, Exception> {
        Ok(match format {
            Format::Single => f32::from_bits(self.registers[register]).into(),
            Format::Double => f64::from_bits(self.pair(register)?),
            Format::Word => (self.registers[register] as i32).into(),
        })
    }

    /// A NaN is stored with the bits of `nan`, whatever the host's processor made.
    fn put(
        &mut self,
        format: Format,
        register: usize,
        value: f64,
        nan: u64,
    ) -> Result<(), Exception> {
        self.registers[register] = match format {
            Format::Single if value.is_nan() => {
                (nan >> 63 << 31) as u32 | (nan >> 29) as u32 & !(1 << 31)
            }
            Format::Single => (value as f32).to_bits(),
            Format::Double if value.is_nan() => return self.set_pair(register, nan),
            Format::Double => return self.set_pair(register, value.to_bits()),
            Format::Word => value as i32 as u32,
        };
        Ok(())
    }

    /// Moves bits if `wanted`, and passes the word that holds the sign through `change`.
    fn copy(
        &mut self,
        format: Format,
        i: Instruction,
        wanted: bool,
        change: fn(u32) -> u32,
    ) -> Result<(), Exception> {
        let high = usize::from(format == Format::Double);
        if high == 1 {
            check_even(i.fd())?;
        }
        if wanted {
            self.registers[i.fd()] = self.registers[i.fs()];
            self.registers[i.fd() + high] = change(self.registers[i.fs() + high]);
        }
        Ok(())
    }

    /// The low three bits of the word say which of unordered, equal and less make the flag true.
    fn compare(&mut self, i: Instruction, s: f64, t: f64) {
        let relations = [s.is_nan() || t.is_nan(), s == t, s < t];
        let holds = (0..3).any(|bit| relations[bit] && i.word() >> bit & 1 == 1);
        self.flags = self.flags & !(1 << i.result_flag()) | u8::from(holds) << i.result_flag();
    }
}

pub(super) fn check_even(register: usize) -> Result<(), Exception> {
    if register.is_multiple_of(2) { Ok(()) } else { Err(Exception::OddRegister(register)) }
}
