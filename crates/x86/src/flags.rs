//! The status flags. Most are never read, so an operation stores its result and they are worked out on demand.

use crate::{Condition, Size};

pub(crate) const CARRY: u32 = 1;
pub(crate) const PARITY: u32 = 1 << 2;
pub(crate) const AUXILIARY: u32 = 1 << 4;
pub(crate) const ZERO: u32 = 1 << 6;
pub(crate) const SIGN: u32 = 1 << 7;
pub(crate) const DIRECTION: u32 = 1 << 10;
pub(crate) const OVERFLOW: u32 = 1 << 11;
/// The reserved bit 1 and the interrupt flag, which a program cannot clear.
const ALWAYS_SET: u32 = 0x202;

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Flags {
    /// The last result, sign-extended. ZF comes from its low half, SF from its top bit, and PF from bytes 0 and 4.
    /// Sign extension leaves byte 4 with even parity, while POPF can still set the three independently.
    result: i64,
    /// The exclusive or of the operands. Where its bit 4 differs from the result's, there was a carry into that bit.
    operands: u8,
    pub(crate) carry: bool,
    pub(crate) overflow: bool,
    pub(crate) direction: bool,
}

impl Flags {
    /// Sets ZF, SF and PF from a result, and clears AF.
    #[inline(always)]
    pub(crate) fn set_result(&mut self, size: Size, result: u32) {
        self.set_sum(size, result, result);
    }

    /// Sets ZF, SF, PF and AF after an addition or a subtraction. `operands` is their exclusive or.
    #[inline(always)]
    pub(crate) fn set_sum(&mut self, size: Size, result: u32, operands: u32) {
        self.result = size.signed(result).into();
        self.operands = operands as u8;
    }

    #[inline(always)]
    pub(crate) fn zero(&self) -> bool {
        self.result as u32 == 0
    }

    #[inline(always)]
    fn sign(&self) -> bool {
        self.result < 0
    }

    fn parity(&self) -> bool {
        ((self.result ^ (self.result >> 32)) as u8).count_ones().is_multiple_of(2)
    }

    pub(crate) fn auxiliary(&self) -> bool {
        (self.operands ^ self.result as u8) & 0x10 != 0
    }

    #[inline(always)]
    pub(crate) fn holds(&self, condition: Condition) -> bool {
        let less = || self.sign() != self.overflow;
        match condition {
            Condition::Overflow => self.overflow,
            Condition::NoOverflow => !self.overflow,
            Condition::Below => self.carry,
            Condition::AboveOrEqual => !self.carry,
            Condition::Equal => self.zero(),
            Condition::NotEqual => !self.zero(),
            Condition::BelowOrEqual => self.carry | self.zero(),
            Condition::Above => !(self.carry | self.zero()),
            Condition::Sign => self.sign(),
            Condition::NoSign => !self.sign(),
            Condition::Parity => self.parity(),
            Condition::NoParity => !self.parity(),
            Condition::Less => less(),
            Condition::GreaterOrEqual => !less(),
            Condition::LessOrEqual => less() | self.zero(),
            Condition::Greater => !(less() | self.zero()),
        }
    }

    /// The EFLAGS register.
    pub(crate) fn bits(&self) -> u32 {
        [
            (CARRY, self.carry),
            (PARITY, self.parity()),
            (AUXILIARY, self.auxiliary()),
            (ZERO, self.zero()),
            (SIGN, self.sign()),
            (DIRECTION, self.direction),
            (OVERFLOW, self.overflow),
        ]
        .into_iter()
        .fold(ALWAYS_SET, |bits, (flag, is_set)| if is_set { bits | flag } else { bits })
    }

    pub(crate) fn from_bits(bits: u32) -> Self {
        let has = |flag| bits & flag != 0;
        Self {
            result: i64::from(has(SIGN)) << 63
                | i64::from(!has(PARITY)) << 32
                | i64::from(!has(ZERO)) << 8,
            operands: (bits & AUXILIARY) as u8,
            carry: has(CARRY),
            overflow: has(OVERFLOW),
            direction: has(DIRECTION),
        }
    }

    /// Gives the flags in `mask` their values in `bits`.
    pub(crate) fn replace(&mut self, mask: u32, bits: u32) {
        *self = Self::from_bits(self.bits() & !mask | bits & mask);
    }

    pub(crate) fn set(&mut self, flag: u32, value: bool) {
        self.replace(flag, if value { flag } else { 0 });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_combination_of_flags_can_be_stored() {
        let all = CARRY | PARITY | AUXILIARY | ZERO | SIGN | DIRECTION | OVERFLOW;
        for bits in 0..0x1000 {
            assert_eq!(Flags::from_bits(bits).bits(), bits & all | ALWAYS_SET);
        }
    }
}
