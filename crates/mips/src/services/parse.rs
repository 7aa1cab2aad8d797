//! Makes numbers of text: as Java does for MARS, and as C does for SPIM.

use std::num::IntErrorKind::{NegOverflow, PosOverflow};
use std::str::FromStr;

/// The zero of each script whose ten digits Java knows.
#[rustfmt::skip]
const ZEROS: [u32; 37] = [
    0x30, 0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6, 0xe50, 0xed0,
    0xf20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90, 0x1b50, 0x1bb0, 0x1c40, 0x1c50, 0xa620,
    0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0xff10,
];

/// As `Integer.parseInt`, which takes the digits of any script, such as the `１２` of a Chinese keyboard.
pub(super) fn java_integer(text: &str) -> Option<i32> {
    let plain = |c: char| {
        let digit =
            ZEROS.iter().find_map(|&zero| char::from_digit(u32::from(c).checked_sub(zero)?, 10));
        digit.unwrap_or(c)
    };
    text.chars().map(plain).collect::<String>().parse().ok()
}

/// As `Double.parseDouble`: `1.5`, `2e3f`, `0x1.8p1`, `-Infinity`, `NaN`.
pub(super) fn java_real<T: FromStr>(text: &str) -> Option<T> {
    let number = text.strip_suffix(['f', 'F', 'd', 'D']).unwrap_or(text);
    match text.strip_prefix(['+', '-']).unwrap_or(text) {
        "NaN" => "NaN".parse().ok(),
        "Infinity" => text.parse().ok(),
        // Written out in full, so that it is rounded to `T` only once.
        _ if text.contains(['p', 'P']) => format!("{:.200e}", hexadecimal(number)?).parse().ok(),
        unsigned if unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.') => {
            number.parse().ok()
        }
        _ => None,
    }
}

/// As `atol`: the digits at the start, or 0.
pub(super) fn c_integer(text: &str) -> i64 {
    let text = after_spaces(text);
    let sign = usize::from(text.starts_with(['+', '-']));
    let digits = text[sign..].bytes().take_while(u8::is_ascii_digit).count();
    text[..sign + digits].parse().unwrap_or_else(|error: std::num::ParseIntError| {
        match error.kind() {
            PosOverflow => i64::MAX,
            NegOverflow => i64::MIN,
            _ => 0,
        }
    })
}

/// As `atof`: the longest number at the start, or 0.
pub(super) fn c_real(text: &str) -> f64 {
    let text = after_spaces(text);
    let mut starts = (1..=text.len()).rev().filter_map(|length| text.get(..length));
    starts.find_map(|start| start.parse().ok().or_else(|| hexadecimal(start))).unwrap_or(0.0)
}

fn after_spaces(text: &str) -> &str {
    text.trim_start_matches([' ', '\t', '\n', '\x0b', '\x0c', '\r'])
}

/// `0x1.8p1`, with or without its power of two.
fn hexadecimal(text: &str) -> Option<f64> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text).to_ascii_lowercase();
    let body = unsigned.strip_prefix("0x")?;
    let (digits, power) = body.split_once('p').unwrap_or((body, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let mut power = power.parse::<i64>().ok()?.saturating_sub(4 * fraction.len() as i64);
    let mut bits = None;
    for digit in whole.chars().chain(fraction.chars()) {
        let (so_far, digit) = (bits.unwrap_or(0_u64), u64::from(digit.to_digit(16)?));
        // A digit that there is no room for matters only for the rounding.
        let has_room = so_far >> 60 == 0;
        bits = Some(if has_room { so_far << 4 | digit } else { so_far | u64::from(digit != 0) });
        power = power.saturating_add(if has_room { 0 } else { 4 });
    }
    // In two steps, because a power of two that is out of range may still give a number that is not.
    let power = power.clamp(-2000, 2000) as i32;
    let value = bits? as f64 * 2f64.powi(power / 2) * 2f64.powi(power - power / 2);
    Some(if text.starts_with('-') { -value } else { value })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn java_takes_any_digits_and_hexadecimal_reals() {
        let integers = ["-１２", "+٣4", "½", "１ ２", "2147483648"].map(java_integer);
        assert_eq!(integers, [Some(-12), Some(34), None, None, None]);
        let reals =
            ["0x1.8p1", "-0X.8P-1f", "0x1p-1074", "0x1.8", "0xp1", "1p3", "１"].map(java_real);
        assert_eq!(reals, [Some(3.0), Some(-0.25), Some(5e-324), None, None, None, None]);
    }

    #[test]
    fn c_takes_what_it_can_from_the_start() {
        assert_eq!([" \t-12x", "x1", "99999999999999999999"].map(c_integer), [-12, 0, i64::MAX]);
        let reals = ["2.5 kg", "1e3e", "1e+", "0x1fg", "-INFO", ".", "1,5"].map(c_real);
        assert_eq!(reals, [2.5, 1000.0, 1.0, 31.0, f64::NEG_INFINITY, 0.0, 1.0]);
    }
}
