//! Printing and reading numbers: as Java does for MARS, and as C does for SPIM.

use super::{Services, parse, stream};
use crate::cpu::Cpu;
use crate::exception::Exception;
use crate::{Dialect, Register};
use inarow_machine::Output;
use std::fmt::LowerExp;

impl Services {
    pub(super) fn print_float(&self, cpu: &Cpu, output: &mut Output) {
        let value = f32::from_bits(cpu.float_argument());
        let text = match self.dialect {
            Dialect::Spim if value.is_finite() => format!("{value:.8}"),
            Dialect::Spim => c_not_finite(value.is_sign_negative(), value.is_nan()),
            _ => java_float(value),
        };
        output.print(text.as_bytes());
    }

    pub(super) fn print_double(&self, cpu: &Cpu, output: &mut Output) {
        let value = f64::from_bits(cpu.double_argument());
        let text = if self.dialect == Dialect::Spim { c_double(value) } else { java_double(value) };
        output.print(text.as_bytes());
    }

    pub(super) fn take_number(&self, cpu: &mut Cpu, line: String) -> Result<(), Exception> {
        let text = line.trim_matches(|c| c <= ' ');
        let bad = |wanted| Exception::BadInput { wanted, line: line.clone() };
        match cpu.registers[Register::V0] {
            _ if self.dialect == Dialect::Spim => stream::take_leading_number(cpu, text),
            5 => {
                let value = parse::java_integer(text).ok_or_else(|| bad("an integer"))?;
                cpu.set(Register::V0, value as u32);
            }
            6 => {
                let value: f32 = parse::java_real(text).ok_or_else(|| bad("a number"))?;
                cpu.set_float_result(value.to_bits());
            }
            _ => {
                let value: f64 = parse::java_real(text).ok_or_else(|| bad("a number"))?;
                cpu.set_double_result(value.to_bits());
            }
        }
        Ok(())
    }
}

#[inline]
pub(super) fn print_integer(value: i64, output: &mut Output) {
    let mut digits = [b'-'; 20];
    let (mut start, mut rest) = (digits.len(), value.unsigned_abs());
    while rest > 0 || start == digits.len() {
        start -= 1;
        digits[start] = b'0' + (rest % 10) as u8;
        rest /= 10;
    }
    output.print(&digits[start - usize::from(value < 0)..]);
}

/// A float as Java prints it.
pub fn java_float(value: f32) -> String {
    java_real(value.into(), value.abs(), f32::MANTISSA_DIGITS)
}

/// A double as Java prints it.
pub fn java_double(value: f64) -> String {
    java_real(value, value.abs(), f64::MANTISSA_DIGITS)
}

fn java_real(value: f64, magnitude: impl LowerExp, precision: u32) -> String {
    let sign = if value.is_sign_negative() { "-" } else { "" };
    if value.is_nan() {
        return "NaN".into();
    } else if value.is_infinite() {
        return format!("{sign}Infinity");
    }
    let (digits, exponent) = if value.fract() == 0.0 && (1.0..2f64.powi(63)).contains(&value.abs())
    {
        whole_digits(value.abs() as u64, precision)
    } else {
        // Java gives at least two digits, and of the shortest spellings the nearest, with ties to even.
        let decimals = split(&format!("{magnitude:e}")).0.len().max(2) - 1;
        split(&format!("{magnitude:.decimals$e}"))
    };
    let is_plain = (-3..7).contains(&exponent);
    let mut text = with_point(&digits, if is_plain { exponent } else { 0 });
    if !text.contains('.') {
        text += ".0";
    }
    if is_plain { format!("{sign}{text}") } else { format!("{sign}{text}E{exponent}") }
}

/// Java 17 prints a whole number in full, less the digits that are clearly below its precision.
fn whole_digits(whole: u64, precision: u32) -> (String, i32) {
    let unit = 10u64.pow((1u64 << whole.ilog2().saturating_sub(precision + 1)).ilog10());
    split(&format!("{:e}", (whole + unit / 2) / unit * unit))
}

/// As C's `%.18g`.
fn c_double(value: f64) -> String {
    if !value.is_finite() {
        return c_not_finite(value.is_sign_negative(), value.is_nan());
    }
    let sign = if value.is_sign_negative() { "-" } else { "" };
    match split(&format!("{:.17e}", value.abs())) {
        (digits, exponent @ -4..18) => format!("{sign}{}", with_point(&digits, exponent)),
        (digits, exponent) => format!("{sign}{}e{exponent:+03}", with_point(&digits, 0)),
    }
}

fn c_not_finite(is_negative: bool, is_nan: bool) -> String {
    format!("{}{}", if is_negative { "-" } else { "" }, if is_nan { "nan" } else { "inf" })
}

/// The significant digits and the exponent of a number in Rust's scientific notation.
fn split(scientific: &str) -> (String, i32) {
    let (mantissa, exponent) = scientific.split_once('e').unwrap_or((scientific, "0"));
    (mantissa.replace('.', "").trim_end_matches('0').into(), exponent.parse().unwrap_or(0))
}

/// The digits, with the first of them worth ten to the power `exponent`.
fn with_point(digits: &str, exponent: i32) -> String {
    let whole = exponent.unsigned_abs() as usize + 1;
    if exponent < 0 {
        format!("0.{}{digits}", "0".repeat(whole - 2))
    } else if digits.len() <= whole {
        format!("{digits:0<whole$}")
    } else {
        format!("{}.{}", &digits[..whole], &digits[whole..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reals_print_as_in_java() {
        let printed = [0.0, -1.5, 100.0, 0.001, 9e-4, 1e7, 1e-45, 2_147_483_648.0].map(java_float);
        let expected =
            ["0.0", "-1.5", "100.0", "0.001", "9.0E-4", "1.0E7", "1.4E-45", "2.14748365E9"];
        assert_eq!(printed, expected);
        assert_eq!(java_double(975.45f32.into()), "975.4500122070312");
    }

    #[test]
    fn doubles_print_as_in_c() {
        let printed = [0.0, -1.5, 100.0, 0.1, 1e20].map(c_double);
        assert_eq!(printed, ["0", "-1.5", "100", "0.100000000000000006", "1e+20"]);
    }
}
