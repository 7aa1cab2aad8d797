//! Arithmetic that is rounded as the control word says.
//!
//! A result is first worked out to 113 bits, rounded towards zero and made odd if anything was lost. Rounding that
//! again, to 64 bits or fewer, gives what rounding the exact result would.

use super::{Fpu, INEXACT, INVALID, OVERFLOW, Real, UNDERFLOW, ZERO_DIVIDE};
use rustc_apfloat::ieee::{IeeeFloat, Quad, Semantics};
use rustc_apfloat::{Float, FloatConvert, Round, Status, StatusAnd};

pub(super) type Operation = fn(Quad, Quad, Round) -> StatusAnd<Quad>;

/// A register's range, with only `PRECISION` of its bits.
struct Narrowed<const PRECISION: usize>;

impl<const PRECISION: usize> Semantics for Narrowed<PRECISION> {
    const BITS: usize = PRECISION + Self::EXP_BITS;
    const EXP_BITS: usize = 15;
}

/// For a conversion that loses nothing, or whose loss does not matter.
pub(super) fn converted<From: FloatConvert<To>, To: Float>(value: From) -> To {
    value.convert(&mut false).value
}

impl Fpu {
    pub(super) fn rounding(&self) -> Round {
        use Round::*;
        [NearestTiesToEven, TowardNegative, TowardPositive, TowardZero]
            [usize::from(self.control >> 10 & 3)]
    }

    /// Notes the exceptions of an operation, and gives its value.
    pub(super) fn noted<T>(&mut self, StatusAnd { status, value }: StatusAnd<T>) -> T {
        for (flag, exception) in [
            (Status::INVALID_OP, INVALID),
            (Status::DIV_BY_ZERO, ZERO_DIVIDE),
            (Status::OVERFLOW, OVERFLOW),
            (Status::UNDERFLOW, UNDERFLOW),
            (Status::INEXACT, INEXACT),
        ] {
            self.status |= if status.contains(flag) { exception } else { 0 };
        }
        value
    }

    pub(super) fn rounded<To: Float>(&mut self, value: Quad) -> To
    where
        Quad: FloatConvert<To>,
    {
        let result: StatusAnd<To> = value.convert_r(self.rounding(), &mut false);
        // It is an overflow even where the rounding gives the largest number instead of infinity.
        if value.is_finite_non_zero() && value.ilogb() > To::MAX_EXP {
            self.status |= OVERFLOW;
        }
        self.noted(result)
    }

    /// Marks a result that lost something when it was rounded towards zero.
    pub(super) fn made_odd(&mut self, cut: Quad) -> Quad {
        self.status |= if cut.is_largest() { OVERFLOW } else { 0 };
        Quad::from_bits(cut.to_bits() | 1)
    }

    fn at_precision(&mut self, value: Quad) -> Real {
        match self.control >> 8 & 3 {
            0 => converted(self.rounded::<IeeeFloat<Narrowed<24>>>(value)),
            2 => converted(self.rounded::<IeeeFloat<Narrowed<53>>>(value)),
            _ => self.rounded(value),
        }
    }

    /// If there is a NaN among the operands, the result: the one with the larger significand, made quiet.
    pub(super) fn nan_among(&mut self, operands: &[Real]) -> Option<Real> {
        const QUIET: u128 = 3 << 62;
        if operands.iter().any(|operand| operand.is_signaling()) {
            self.status |= INVALID;
        }
        let nans = operands.iter().filter(|operand| operand.is_nan());
        let larger = nans.max_by_key(|nan| (nan.to_bits() as u64, !nan.is_negative()))?;
        Some(Real::from_bits(larger.to_bits() | QUIET))
    }

    pub(super) fn compute(&mut self, operation: Operation, left: Real, right: Real) -> Real {
        if let Some(nan) = self.nan_among(&[left, right]) {
            return nan;
        }
        let (left, right) = (converted(left), converted(right));
        let cut = operation(left, right, Round::TowardZero);
        let wide = match cut.status {
            Status::INVALID_OP => return self.invalid(),
            status if status.contains(Status::INEXACT) => self.made_odd(cut.value),
            // The sign of an exact zero depends on the rounding.
            _ => self.noted(operation(left, right, self.rounding())),
        };
        self.at_precision(wide)
    }

    pub(crate) fn add(&mut self, left: Real, right: Real) -> Real {
        self.compute(Quad::add_r, left, right)
    }

    pub(crate) fn multiply(&mut self, left: Real, right: Real) -> Real {
        self.compute(Quad::mul_r, left, right)
    }

    pub(crate) fn divide(&mut self, left: Real, right: Real) -> Real {
        self.compute(Quad::div_r, left, right)
    }

    pub(super) fn square_root(&mut self, value: Real) -> Real {
        if let Some(nan) = self.nan_among(&[value]) {
            return nan;
        } else if value < Real::ZERO {
            return self.invalid();
        } else if !value.is_finite_non_zero() {
            return value;
        }
        // Scaled by an even power of two, to a whole number of 127 or 128 bits.
        let half_power = value.ilogb().div_euclid(2) - 63;
        let square = converted::<Real, Quad>(value).scalbn(-2 * half_power).to_u128(128).value;
        let root = square.isqrt();
        let rest = square - root * root;
        let with_two_more_bits = root << 2 | u128::from(rest > root) << 1 | u128::from(rest != 0);
        self.at_precision(Quad::from_u128(with_two_more_bits).value.scalbn(half_power - 2))
    }

    pub(crate) fn whole(&mut self, value: Real) -> Real {
        self.nan_among(&[value])
            .unwrap_or_else(|| self.noted(value.round_to_integral(self.rounding())))
    }
}
