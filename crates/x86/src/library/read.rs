//! Routines that read a line, and those that make numbers of text.

use super::{Call, Outcome, keys};
use crate::fault::Trap;
use crate::{Mnemonic, Register, Size};
use inarow_machine::{Expect, Read, Reply, Request};

/// The library reads numbers into a buffer of 80 bytes.
const LONGEST_NUMBER: usize = 79;

/// Has a line typed, unless the end of the last one is still unread.
pub(super) fn await_line(call: &mut Call, expect: Expect) -> Outcome {
    if call.system.unread.is_empty() {
        let Reply::Line(line) = call.ask(Request::Read(Read::Line(expect)))? else {
            return Err(Trap::EndOfInput.into());
        };
        call.system.unread = line.chars().map(keys::code_page_byte).chain(*b"\r\n").collect();
        call.system.console.follow(&call.system.unread);
    }
    call.cpu.flags.direction = false;
    Ok(())
}

/// A line in code page 437, without its ending.
fn line(call: &mut Call, expect: Expect) -> Outcome<Vec<u8>> {
    await_line(call, expect)?;
    let mut line = std::mem::take(&mut call.system.unread);
    line.truncate(line.len().saturating_sub(2));
    Ok(line)
}

/// The console hands over the line with CR LF, and the zero replaces the CR or else the last byte.
pub(super) fn string(call: &mut Call) -> Outcome {
    let mut text = line(call, Expect::Text)?;
    let room = call.get(Register::ECX) as usize;
    text.truncate(room.saturating_sub(1));
    let count = text.len() as u32;
    text.extend(b"\0\n");
    text.truncate(room);
    call.store_bytes(call.get(Register::EDX), &text)?;
    call.returns(count)
}

fn number_line(call: &mut Call) -> Outcome<Vec<u8>> {
    let mut text = line(call, Expect::Integer)?;
    text.truncate(LONGEST_NUMBER);
    Ok(text)
}

/// The ECX bytes at EDX.
fn given_text(call: &mut Call) -> Outcome<Vec<u8>> {
    let mut text = call.string(call.get(Register::EDX))?;
    // The length only bounds the blanks; digits are taken for as long as they come.
    if text.len() - after_blanks(&text).len() >= call.get(Register::ECX) as usize {
        text.clear();
    }
    Ok(text)
}

pub(super) fn unsigned(call: &mut Call) -> Outcome {
    let text = number_line(call)?;
    convert_unsigned(call, &text)
}

pub(super) fn parse_unsigned(call: &mut Call) -> Outcome {
    let text = given_text(call)?;
    convert_unsigned(call, &text)
}

pub(super) fn signed(call: &mut Call) -> Outcome {
    let text = number_line(call)?;
    convert_signed(call, &text)
}

pub(super) fn parse_signed(call: &mut Call) -> Outcome {
    let text = given_text(call)?;
    convert_signed(call, &text)
}

fn after_blanks(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count()..]
}

/// The value of the digits at the start, or none if it is past 32 bits.
fn leading_number(text: &[u8]) -> Option<u32> {
    let mut digits = text.iter().take_while(|byte| byte.is_ascii_digit());
    digits.try_fold(0_u32, |value, digit| value.checked_mul(10)?.checked_add((digit - b'0').into()))
}

/// The library stops at the first overflow, and keeps the number if that left the most negative one.
fn leading_signed(text: &[u8], sign: i32) -> Option<i32> {
    let mut digits = text.iter().take_while(|byte| byte.is_ascii_digit());
    let size = digits.try_fold(0_i32, |value, digit| {
        let (shifted, digit) =
            (value.checked_mul(10).ok_or(value.wrapping_mul(10))?, (digit - b'0').into());
        shifted.checked_add(digit).ok_or(shifted.wrapping_add(digit))
    });
    size.map_or_else(
        |wrapped| (wrapped == i32::MIN && sign < 0).then_some(wrapped),
        |size| Some(sign * size),
    )
}

/// CF says that there is no value.
fn returns_checked(call: &mut Call, value: Option<u32>) -> Outcome {
    call.cpu.flags.logical(Size::Byte, 1);
    call.cpu.flags.carry = value.is_none();
    call.returns(value.unwrap_or(0))
}

fn convert_unsigned(call: &mut Call, text: &[u8]) -> Outcome {
    let text = after_blanks(text);
    returns_checked(call, leading_number(text).filter(|_| !text.is_empty()))
}

fn convert_signed(call: &mut Call, text: &[u8]) -> Outcome {
    let (sign, digits) = match after_blanks(text) {
        [] => {
            // ZF tells an empty line from a blank one.
            call.cpu.flags.logical(Size::Dword, text.len() as u32);
            return call.returns(0);
        }
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] | digits => (1, digits),
    };
    if !digits.first().is_some_and(u8::is_ascii_digit) {
        return complain(call, b" <invalid integer>\r\n");
    }
    match leading_signed(digits, sign) {
        Some(value) => {
            call.cpu.flags.logical(Size::Dword, value as u32);
            call.returns(value as u32)
        }
        None => complain(call, b" <32-bit integer overflow>\r\n"),
    }
}

/// Leaves OF and SF set.
fn complain(call: &mut Call, message: &[u8]) -> Outcome {
    call.print(message);
    call.cpu.flags.combine(Mnemonic::Add, Size::Byte, 127, 1);
    call.returns(0)
}

pub(super) fn hexadecimal(call: &mut Call) -> Outcome {
    let text = number_line(call)?;
    let digits = after_blanks(&text);
    // The library does not validate. FFh is what it makes of `:` to `@`; for the rest it reads past a table.
    let digit = |byte: u8| char::from(byte).to_digit(16).unwrap_or(0xff);
    let value = digits.iter().fold(0_u32, |value, &byte| (value << 4).wrapping_add(digit(byte)));
    returns_checked(call, Some(value).filter(|_| !digits.is_empty()))
}
