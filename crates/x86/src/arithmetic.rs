//! Results and flags of the arithmetic and logic instructions, at each size.
//!
//! Bits above the size are ignored in operands, and are not to be trusted in results.

use crate::flags::{Flags, ZERO};
use crate::{Mnemonic, Size};

impl Mnemonic {
    /// Whether the result of [`Flags::combine`] goes to the destination.
    #[inline(always)]
    pub(crate) fn keeps_result(self) -> bool {
        !matches!(self, Self::Cmp | Self::Test)
    }
}

impl Flags {
    /// The result of an instruction of the form `target = target OP source`.
    #[inline(always)]
    pub(crate) fn combine(&mut self, mnemonic: Mnemonic, size: Size, a: u32, b: u32) -> u32 {
        use Mnemonic::*;
        match mnemonic {
            Add => self.add(size, a, b),
            Sub | Cmp => self.subtract(size, a, b),
            Adc => self.with_carry(size, a, b, 1),
            Sbb => self.with_carry(size, a, b, -1),
            Inc => self.keeping_carry(|flags| flags.add(size, a, 1)),
            Dec => self.keeping_carry(|flags| flags.subtract(size, a, 1)),
            Neg => self.subtract(size, 0, a),
            And | Test => self.logical(size, a & b),
            Or => self.logical(size, a | b),
            Xor => self.logical(size, a ^ b),
            Not => !a,
            Imul => self.multiply_signed(size, a, b) as u32,
            Shl | Shr | Sar | Rol | Ror | Rcl | Rcr if b.is_multiple_of(32) => a,
            Shl => self.shift_left(size, a, 0, b % 32),
            Shr => self.shift_right(size, a, 0, b % 32),
            Sar => self.shift_right_signed(size, a, b % 32),
            Rol | Ror | Rcl | Rcr => self.rotate(mnemonic, size, a & size.mask(), b % 32),
            _ => b,
        }
    }

    /// Moved to the top of a word, a small operand carries and overflows just as a 32-bit one does.
    #[inline(always)]
    fn add(&mut self, size: Size, a: u32, b: u32) -> u32 {
        let (top_a, top_b) = (a << size.spare_bits(), b << size.spare_bits());
        self.carry = top_a.overflowing_add(top_b).1;
        self.overflow = (top_a as i32).overflowing_add(top_b as i32).1;
        self.set_sum(size, a.wrapping_add(b), a ^ b);
        a.wrapping_add(b)
    }

    #[inline(always)]
    pub(crate) fn subtract(&mut self, size: Size, a: u32, b: u32) -> u32 {
        let (top_a, top_b) = (a << size.spare_bits(), b << size.spare_bits());
        self.carry = top_a < top_b;
        self.overflow = (top_a as i32).overflowing_sub(top_b as i32).1;
        self.set_sum(size, a.wrapping_sub(b), a ^ b);
        a.wrapping_sub(b)
    }

    /// `a + sign * (b + CF)`.
    fn with_carry(&mut self, size: Size, a: u32, b: u32, sign: i64) -> u32 {
        let exact = |a: i64, b: i64| a + sign * (b + i64::from(self.carry));
        let unsigned = exact((a & size.mask()).into(), (b & size.mask()).into());
        let signed = exact(size.signed(a).into(), size.signed(b).into());
        let result = unsigned as u32;
        self.carry = unsigned != i64::from(result & size.mask());
        self.overflow = signed != i64::from(size.signed(result));
        self.set_sum(size, result, a ^ b);
        result
    }

    #[inline(always)]
    fn keeping_carry(&mut self, operation: impl FnOnce(&mut Self) -> u32) -> u32 {
        let carry = self.carry;
        let result = operation(self);
        self.carry = carry;
        result
    }

    #[inline(always)]
    pub(crate) fn logical(&mut self, size: Size, result: u32) -> u32 {
        (self.carry, self.overflow) = (false, false);
        self.set_result(size, result);
        result
    }

    #[inline(always)]
    pub(crate) fn multiply_signed(&mut self, size: Size, a: u32, b: u32) -> u64 {
        let product = i64::from(size.signed(a)) * i64::from(size.signed(b));
        self.carry = product != i64::from(size.signed(product as u32));
        self.overflow = self.carry;
        product as u64
    }

    #[inline(always)]
    pub(crate) fn multiply(&mut self, size: Size, a: u32, b: u32) -> u64 {
        let product = u64::from(a & size.mask()) * u64::from(b & size.mask());
        self.carry = product >> size.bits() != 0;
        self.overflow = self.carry;
        product
    }

    /// Shifts by 1 to 31 places. The bits that come in are the top ones of `fill`.
    #[inline(always)]
    pub(crate) fn shift_left(&mut self, size: Size, value: u32, fill: u32, count: u32) -> u32 {
        let pair = (u64::from(value) << size.bits() | u64::from(fill & size.mask()))
            << (2 * size.spare_bits());
        let result = (pair << count >> (64 - size.bits())) as u32;
        self.carry = pair << (count - 1) >> 63 != 0;
        self.shifted(size, value, result)
    }

    /// Shifts by 1 to 31 places. The bits that come in are the bottom ones of `fill`.
    #[inline(always)]
    pub(crate) fn shift_right(&mut self, size: Size, value: u32, fill: u32, count: u32) -> u32 {
        let pair = u64::from(fill) << size.bits() | u64::from(value & size.mask());
        self.carry = pair >> (count - 1) & 1 != 0;
        self.shifted(size, value, (pair >> count) as u32)
    }

    #[inline(always)]
    fn shift_right_signed(&mut self, size: Size, value: u32, count: u32) -> u32 {
        self.carry = size.signed(value) >> (count - 1) & 1 != 0;
        self.shifted(size, value, (size.signed(value) >> count) as u32)
    }

    #[inline(always)]
    fn shifted(&mut self, size: Size, before: u32, result: u32) -> u32 {
        self.overflow = size.signed(before ^ result) < 0;
        self.set_result(size, result);
        result
    }

    /// Rotates by 1 to 31 places. RCL and RCR take CF into the ring as its top bit.
    fn rotate(&mut self, mnemonic: Mnemonic, size: Size, value: u32, count: u32) -> u32 {
        let through_carry = matches!(mnemonic, Mnemonic::Rcl | Mnemonic::Rcr);
        let width = size.bits() + u32::from(through_carry);
        let ring = u64::from(value) | u64::from(through_carry && self.carry) << size.bits();
        let left = match mnemonic {
            Mnemonic::Rol | Mnemonic::Rcl => count % width,
            _ => width - count % width,
        };
        let turned = ring << left | ring >> (width - left);
        let carry_bit = if mnemonic == Mnemonic::Rol { 0 } else { width - 1 };
        self.carry = turned >> carry_bit & 1 != 0;
        self.overflow = size.signed(value ^ turned as u32) < 0;
        turned as u32
    }

    /// BSF and BSR leave the destination alone when no bit is set.
    pub(crate) fn scan(&mut self, mnemonic: Mnemonic, target: u32, value: u32) -> u32 {
        self.set(ZERO, value == 0);
        match (value, mnemonic) {
            (0, _) => target,
            (_, Mnemonic::Bsf) => value.trailing_zeros(),
            _ => value.ilog2(),
        }
    }
}

/// The quotient and the remainder of a dividend of twice the size, if the quotient fits.
#[inline(always)]
pub(crate) fn divide(size: Size, dividend: u64, divisor: u32) -> Option<(u32, u32)> {
    let quotient = dividend.checked_div(divisor.into())?;
    (quotient <= size.mask().into())
        .then(|| (quotient as u32, (dividend % u64::from(divisor)) as u32))
}

/// As [`divide`], for signed numbers.
pub(crate) fn divide_signed(size: Size, dividend: u64, divisor: u32) -> Option<(u32, u32)> {
    let spare = 2 * size.spare_bits();
    let (dividend, divisor) =
        ((dividend << spare) as i64 >> spare, i64::from(size.signed(divisor)));
    let quotient = dividend.checked_div(divisor)?;
    (quotient == size.signed(quotient as u32).into())
        .then(|| (quotient as u32, (dividend % divisor) as u32))
}
