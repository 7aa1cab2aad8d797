//! The values of numbers, characters and strings.

use super::Kind;
use crate::report::{Mistake, Report, Result};
use inarow_mips::Dialect;
use inarow_source::Span;

pub(super) fn number(text: &str, span: Span, report: &mut Report) -> Result<Kind> {
    let dialect = report.options.dialect;
    let in_base =
        |digits, radix| u32::from_str_radix(digits, radix).ok().map(|n| Kind::Integer(n.into()));
    let is_decimal = text.bytes().all(|byte| byte.is_ascii_digit());
    let has_point =
        text.find('.').is_some_and(|at| at > 0) && !text.contains(['E', 'f', 'F', 'd', 'D']);
    if !(is_decimal || has_point || text.starts_with("0x")) {
        report.beyond_spim(span, "a way of writing numbers that it lacks")?;
    }
    let kind = match text.as_bytes() {
        [b'0', _, ..] if is_decimal && report.options.is_strict => {
            if text.trim_start_matches('0').len() > 1 {
                let message =
                    "SPIM reads this as decimal, although mipsy and MARS read it as octal";
                report.warn_of_trap(Mistake::new(span, message).tip("leave out the zero"));
            }
            decimal(text)
        }
        [b'0', b'x' | b'X', ..] => in_base(&text[2..], 16),
        [b'0', b'b' | b'B', ..] if dialect != Dialect::Mars => in_base(&text[2..], 2),
        [b'0', b'o', ..] if dialect == Dialect::Spim => in_base(&text[2..], 8),
        [b'0', _, ..] if is_decimal => in_base(text, 8).or_else(|| {
            let message = format!(
                "`{text}` is read as decimal, although a leading zero otherwise means octal"
            );
            report.warn_of_trap(Mistake::new(span, message).tip("leave out the zero"));
            decimal(text)
        }),
        _ => decimal(text),
    };
    kind.ok_or_else(|| {
        Mistake::new(span, format!("`{text}` is not a number that fits in 32 bits, nor a name"))
            .tip("numbers look like 42, 0x2a or 4.2, and a label cannot start with a digit")
    })
}

/// The number in a register's name, which MARS reads like any other: `$0x8` and `$010` are `$8`.
pub(super) fn java_integer(text: &str) -> Option<u32> {
    let (digits, radix) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&text[2..], 16),
        [b'0', ..] => (text, 8),
        _ => (text, 10),
    };
    u32::from_str_radix(digits, radix).or_else(|_| text.parse()).ok()
}

fn decimal(text: &str) -> Option<Kind> {
    let real = || text.strip_suffix(['f', 'F', 'd', 'D']).unwrap_or(text).parse().ok();
    text.parse().ok().map(Kind::Integer).or_else(|| real().map(Kind::Real))
}

/// The code and the length of the character literal that starts `text`.
pub(super) fn character(text: &str) -> Option<(u32, usize)> {
    match text.as_bytes() {
        [_, b'\\', escape, b'\'', ..] => Some((escaped(char::from(*escape))?.into(), 4)),
        [_, b'\\', _, _, _, b'\'', ..] => {
            Some((u8::from_str_radix(text.get(2..5)?, 8).ok()?.into(), 6))
        }
        _ => {
            let c = text[1..].chars().next().filter(|c| !matches!(c, '\\' | '\''))?;
            text[1 + c.len_utf8()..].starts_with('\'').then_some((c.into(), c.len_utf8() + 2))
        }
    }
}

/// Where the string that starts `text` ends, by the usual rules.
pub(super) fn closing_quote(text: &str) -> Option<usize> {
    let mut is_escaped = true;
    text.bytes().position(|byte| {
        let closes = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    })
}

fn escaped(c: char) -> Option<char> {
    Some(match c {
        'n' => '\n',
        't' => '\t',
        'r' => '\r',
        'b' => '\x08',
        'f' => '\x0c',
        '0' => '\0',
        '\\' | '\'' | '"' => c,
        _ => return None,
    })
}

/// The bytes that a string stands for.
pub(crate) fn string_bytes(text: &str, span: Span, report: &mut Report) -> Result<Vec<u8>> {
    match report.options.dialect {
        Dialect::Spim if report.options.is_strict => spim_bytes(text, span, report),
        Dialect::Spim => Ok(mipsy_bytes(text)),
        _ => Ok(mars_bytes(text, span, report)),
    }
}

fn mars_bytes(text: &str, span: Span, report: &mut Report) -> Vec<u8> {
    let (mut bytes, mut trap) = (Vec::with_capacity(text.len()), None);
    let mut rest = text.chars();
    while let Some(mut c) = rest.next() {
        if c == '\\' {
            let escape = rest.next().unwrap_or('"');
            if escape == '0' && rest.as_str().starts_with("33") {
                trap.get_or_insert_with(|| {
                    "MARS reads `\\033` as `\\0`, which ends the string; use `.byte 27`".into()
                });
            } else if escaped(escape).is_none() && escape.is_ascii_alphanumeric() {
                trap.get_or_insert_with(|| {
                    format!("MARS does not know the escape `\\{escape}`, and drops its backslash")
                });
            }
            c = escaped(escape).unwrap_or(escape);
        }
        if c > '\u{ff}' {
            trap.get_or_insert_with(|| {
                format!("MARS keeps one byte for each character, so `{c}` will print as another")
            });
        }
        bytes.extend(c.encode_utf16(&mut [0; 2]).iter().map(|&unit| unit as u8));
    }
    if let Some(message) = trap {
        report.warn_of_trap(Mistake::new(span, message));
    }
    bytes
}

/// SPIM keeps UTF-8. It knows `\n`, `\t`, `\"`, `\033` and `\X1B`, and any other backslash stands for itself.
fn spim_bytes(mut text: &str, span: Span, report: &mut Report) -> Result<Vec<u8>> {
    let (mut bytes, mut trap) = (Vec::with_capacity(text.len()), None);
    while let Some((plain, rest)) = text.split_once('\\') {
        bytes.extend(plain.bytes());
        let coded = |radix| {
            let is_digit = |c: char| c.is_digit(radix) && !c.is_lowercase();
            let digits = rest.get(1..3).filter(|digits| digits.chars().all(is_digit));
            let code = digits.and_then(|digits| u8::from_str_radix(digits, radix).ok());
            code.ok_or_else(|| Mistake::new(span, "an escape with a digit that it cannot read"))
        };
        let (byte, length) = match rest.as_bytes().first() {
            Some(b'n') => (b'\n', 1),
            Some(b't') => (b'\t', 1),
            Some(b'"') => (b'"', 1),
            Some(b'X') => (coded(16)?, 3),
            Some(b'0') => (coded(8)?, 3),
            Some(b'1'..=b'3') => {
                trap.get_or_insert("SPIM 8 drops the first digit of an octal escape");
                (coded(8)?, 3)
            }
            next => {
                if next.is_some_and(|&next| next == b'x' || escaped(next.into()).is_some()) {
                    trap.get_or_insert(
                        "SPIM does not know an escape here, and keeps its backslash",
                    );
                }
                (b'\\', 0)
            }
        };
        bytes.push(byte);
        text = &rest[length..];
    }
    bytes.extend(text.bytes());
    if let Some(end) = bytes.iter().position(|&byte| byte == 0) {
        trap.get_or_insert("SPIM leaves out a zero in a string, and all that follows it");
        bytes.truncate(end);
    }
    if let Some(message) = trap {
        report.warn_of_trap(Mistake::new(span, message).tip("`.byte` can give any code"));
    }
    Ok(bytes)
}

/// UTF-8, with the escapes of C.
fn mipsy_bytes(mut text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    while let Some((plain, rest)) = text.split_once('\\') {
        bytes.extend(plain.bytes());
        let coded = |range, radix| u8::from_str_radix(rest.get(range)?, radix).ok();
        let hexadecimal = || coded(1..3, 16).filter(|_| rest.starts_with(['x', 'X']));
        let (byte, length) =
            match (coded(0..3, 8).or_else(hexadecimal), rest.chars().next().and_then(escaped)) {
                (Some(byte), _) => (byte, 3),
                (None, Some(c)) => (c as u8, 1),
                (None, None) => (b'\\', 0),
            };
        bytes.push(byte);
        text = &rest[length..];
    }
    bytes.extend(text.bytes());
    bytes
}
