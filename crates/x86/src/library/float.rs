//! ReadFloat, WriteFloat and ShowFPUStack.
//!
//! The library works in 53 bits and rounds towards zero. So does this, in the same order, to get the same last digit.

use super::{Call, Outcome, keys};
use crate::x87::{Fpu, Real, from_double};
use rustc_apfloat::Float;

const LIBRARY_CONTROL: u16 = 0x0e7f;
const COMPLAINT: &[u8] = b"\r\nFloating point error\r\n";
const LARGEST_EXPONENT: u32 = 99;
/// The keys of a number that are kept. One more ends it.
const LONGEST_NUMBER: usize = 400;
/// Ten to the powers 1, 2, 4 and so on, and their reciprocals.
const POWERS: [(f64, f64); 7] = [
    (1e1, 1e-1),
    (1e2, 1e-2),
    (1e4, 1e-4),
    (1e8, 1e-8),
    (1e16, 1e-16),
    (1e32, 1e-32),
    (1e64, 1e-64),
];

/// A unit for the library's own sums.
fn scratch() -> Fpu {
    let mut fpu = Fpu::default();
    fpu.control = LIBRARY_CONTROL;
    fpu
}

/// The parts of a number, each with only its digits.
struct Spelling<'a> {
    is_negative: bool,
    whole: &'a [u8],
    fraction: Option<&'a [u8]>,
    exponent: Option<(bool, &'a [u8])>,
}

impl<'a> Spelling<'a> {
    /// Takes as much of `text` as can be the start of a number.
    fn take(text: &mut &'a [u8]) -> Self {
        let mark = |text: &mut &[u8], marks: &[u8]| {
            text.first()
                .is_some_and(|first| marks.contains(first))
                .then(|| *text.split_off_first().unwrap_or(&0))
        };
        let digits = |text: &mut &'a [u8]| {
            let count = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
            text.split_off(..count).unwrap_or_default()
        };
        let (is_negative, whole) = (mark(text, b"+-") == Some(b'-'), digits(text));
        let fraction = mark(text, b".").map(|_| digits(text));
        let mut spelling = Self { is_negative, whole, fraction, exponent: None };
        if spelling.is_number() && mark(text, b"eE").is_some() {
            spelling.exponent = Some((mark(text, b"+-") == Some(b'-'), digits(text)));
        }
        spelling
    }

    fn is_number(&self) -> bool {
        !self.whole.is_empty() || self.fraction.is_some()
    }
}

/// Takes keys up to the first that is no part of a number.
pub(super) fn read(call: &mut Call) -> Outcome {
    let typed = loop {
        let key = keys::wait_echoed(call)?;
        let typed = &mut call.system.typed_number;
        typed.push(key);
        let mut rest = typed.as_slice();
        Spelling::take(&mut rest);
        if !rest.is_empty() || typed.len() > LONGEST_NUMBER {
            break std::mem::take(typed);
        }
    };
    let spelling = Spelling::take(&mut typed.as_slice());
    let (mut fpu, ten) = (scratch(), from_double(10.0));
    let digit = |byte: &u8| from_double((byte - b'0').into());
    let mut value = spelling.whole.iter().fold(Real::ZERO, |value, byte| {
        let shifted = fpu.multiply(value, ten);
        fpu.add(shifted, digit(byte))
    });
    let (mut fraction, mut place) = (Real::ZERO, ten);
    for byte in spelling.fraction.unwrap_or_default() {
        let part = fpu.divide(digit(byte), place);
        fraction = fpu.add(fraction, part);
        place = fpu.multiply(place, ten);
    }
    value = fpu.add(value, fraction);
    match spelling.exponent.map(|(is_negative, digits)| power_of_ten(&mut fpu, is_negative, digits))
    {
        Some(Some(power)) => value = fpu.multiply(value, power),
        None if spelling.is_number() => {}
        _ => call.print(COMPLAINT),
    }
    call.cpu.push_float(if spelling.is_negative && spelling.is_number() { -value } else { value });
    Ok(())
}

fn power_of_ten(fpu: &mut Fpu, is_negative: bool, digits: &[u8]) -> Option<Real> {
    let exponent = digits
        .iter()
        .fold(0_u32, |sum, byte| sum.saturating_mul(10).saturating_add((byte - b'0').into()));
    let one = from_double(1.0);
    let factors = POWERS.iter().enumerate().filter(|(bit, _)| exponent >> bit & 1 == 1);
    let power =
        factors.fold(one, |power, (_, &(factor, _))| fpu.multiply(power, from_double(factor)));
    (exponent <= LARGEST_EXPONENT).then(|| if is_negative { fpu.divide(one, power) } else { power })
}

/// Prints `ST(depth)` as `+1.2345678E+003`.
pub(super) fn write(call: &mut Call, depth: u8) -> Outcome {
    const INFINITY_SIGN: u8 = 0xec;
    let value = call.cpu.st(depth);
    let sign = if value.is_negative() { b'-' } else { b'+' };
    if value.is_nan() {
        call.print(b"NaN");
    } else if value.is_zero() {
        call.print(b"+0.0000000E+000");
    } else if value.is_infinite() {
        call.print(&[sign, INFINITY_SIGN]);
        call.cpu.set_st(depth, value.abs());
    } else {
        let (digits, exponent) = nine_digits(value.abs());
        *call.debt += u64::from(exponent.unsigned_abs());
        let (first, next) = (digits / 100_000_000, digits % 100_000_000 / 10);
        write!(call, "{}{first}.{next:07}E{exponent:+04}", char::from(sign));
        // The library keeps the number in a REAL8 meanwhile.
        let kept = call.cpu.fpu.through_double(value);
        call.cpu.set_st(depth, kept);
    }
    Ok(())
}

/// The leading digits of a positive number, rounded, and the power of ten of the first.
fn nine_digits(mut value: Real) -> (u128, i32) {
    let (mut fpu, mut exponent) = (scratch(), 0);
    let is_small = value < from_double(1.0);
    for (bit, &(power, reciprocal)) in POWERS.iter().enumerate().rev() {
        let (divisor, step) = if is_small { (reciprocal, -1 << bit) } else { (power, 1 << bit) };
        if (value < from_double(divisor)) == is_small {
            (value, exponent) = (fpu.divide(value, from_double(divisor)), exponent + step);
        }
    }
    let mut bring_in_range = |fpu: &mut Fpu, mut value: Real| {
        while value >= from_double(1e9) {
            (value, exponent) = (fpu.divide(value, from_double(10.0)), exponent + 1);
        }
        while value < from_double(1e8) {
            (value, exponent) = (fpu.multiply(value, from_double(10.0)), exponent - 1);
        }
        value
    };
    value = fpu.multiply(value, from_double(1e8));
    value = bring_in_range(&mut fpu, value);
    value = fpu.add(value, from_double(0.5));
    value = fpu.whole(value);
    value = bring_in_range(&mut fpu, value);
    (value.to_u128(64).value, exponent)
}

pub(super) fn show_stack(call: &mut Call) -> Outcome {
    call.print(b"\r\n------ FPU Stack ------\r\n");
    for depth in 0..8 {
        if call.cpu.fpu.holds(depth) && !call.cpu.st(depth).is_nan() {
            write!(call, "ST({depth}): ");
            write(call, depth)?;
            call.print(b"\r\n");
        }
    }
    call.cpu.fpu.clear_exceptions();
    Ok(())
}
