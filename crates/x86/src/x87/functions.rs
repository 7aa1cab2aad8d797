//! Constants, remainders, powers of two and the transcendental functions.

use super::formats::{from_double, nearest_double};
use super::rounding::converted;
use super::{C0, C1, C2, C3, FloatOp, Fpu, INEXACT, Real, ZERO_DIVIDE};
use rustc_apfloat::ieee::Quad;
use rustc_apfloat::{Float, Round};

impl Fpu {
    pub(super) fn constant(&self, load: FloatOp) -> Real {
        let digits = match load {
            FloatOp::Ld1 => "1",
            FloatOp::Ldpi => "3.14159265358979323846264338",
            FloatOp::Ldl2e => "1.44269504088896340735992468",
            FloatOp::Ldl2t => "3.32192809488736234787031943",
            FloatOp::Ldlg2 => "0.30102999566398119521373889",
            FloatOp::Ldln2 => "0.69314718055994530941723212",
            _ => "0",
        };
        Real::from_str_r(digits, self.rounding()).map_or(Real::ZERO, |constant| constant.value)
    }

    /// FPREM or FPREM1. Like the processor, it takes only so many bits at a time, and sets C2 if more are left.
    pub(super) fn remainder(&mut self, of: Real, by: Real, to_nearest: bool) -> Real {
        self.status &= !C2;
        if let Some(nan) = self.nan_among(&[of, by]) {
            return nan;
        } else if of.is_infinite() || by.is_zero() {
            return self.invalid();
        }
        self.set_conditions(0);
        if of.is_zero() || by.is_infinite() {
            return of;
        }
        // With the divisor scaled to about 1, no multiple of it can overflow.
        let (distance, power) = (of.ilogb() - by.ilogb(), by.ilogb());
        if distance < -1 {
            return of;
        }
        let skipped = if distance < 64 { 0 } else { distance - (32 | (distance % 32)) };
        let [size, step] = [(of, skipped), (by, 0)]
            .map(|(value, skipped)| converted::<_, Quad>(value).abs().scalbn(-power - skipped));
        let rest =
            if to_nearest && skipped == 0 { size.ieee_rem(step) } else { size.c_fmod(step) }.value;
        let quotient = ((size - rest).value / step)
            .value
            .to_u128_r(128, Round::NearestTiesToEven, &mut false)
            .value;
        let low_bits =
            [C1, C3, C0].into_iter().enumerate().filter(|(bit, _)| quotient >> bit & 1 == 1);
        self.set_conditions(if skipped == 0 { low_bits.map(|(_, code)| code).sum() } else { C2 });
        converted(if of.is_negative() { -rest } else { rest }.scalbn(power + skipped))
    }

    pub(super) fn scale(&mut self, value: Real, power: Real) -> Real {
        if let Some(nan) = self.nan_among(&[value, power]) {
            return nan;
        } else if power.is_infinite() {
            let factor = if power.is_negative() { Real::ZERO } else { power };
            let product = value * factor;
            return if product.value.is_nan() { self.invalid() } else { product.value };
        } else if !value.is_finite_non_zero() {
            return value;
        }
        // Two steps reach further than any register, and only the second can lose anything.
        let wanted =
            (nearest_double(power).clamp(-1e5, 1e5) as i32 + value.ilogb()).clamp(-20_000, 20_000);
        let half = converted::<_, Quad>(value).scalbn(wanted / 2 - value.ilogb());
        let cut =
            half.mul_r(Quad::from_u128(1).value.scalbn(wanted - wanted / 2), Round::TowardZero);
        let wide = if cut.status.is_empty() { cut.value } else { self.made_odd(cut.value) };
        self.rounded(wide)
    }

    /// The power of two and the significand.
    pub(super) fn extract(&mut self, value: Real) -> (Real, Real) {
        if let Some(nan) = self.nan_among(&[value]) {
            (nan, nan)
        } else if value.is_zero() {
            self.status |= ZERO_DIVIDE;
            (-Real::INFINITY, value)
        } else if value.is_infinite() {
            (Real::INFINITY, value)
        } else {
            (Real::from_i128(value.ilogb().into()).value, value.scalbn(-value.ilogb()))
        }
    }

    /// Whether an angle is too large to work on, which C2 reports.
    pub(super) fn refuses_angle(&mut self, angle: Real) -> bool {
        let is_too_large = angle.is_finite_non_zero() && angle.ilogb() >= 63;
        self.status = self.status & !C2 | if is_too_large { C2 } else { 0 };
        is_too_large
    }

    /// Has only the 53 bits of the host's own function.
    pub(super) fn approximate(&mut self, function: fn(f64, f64) -> f64, x: Real, y: Real) -> Real {
        if let Some(nan) = self.nan_among(&[x, y]) {
            return nan;
        }
        let result = function(nearest_double(x), nearest_double(y));
        self.status |= if result.fract().is_normal() { INEXACT } else { 0 };
        if result.is_nan() { self.invalid() } else { from_double(result) }
    }
}
