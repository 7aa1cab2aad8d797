//! Routines that take single keys, and message boxes, which a key dismisses.

use super::{Call, Outcome};
use crate::fault::Trap;
use crate::{Register, Size};
use inarow_machine::{Control, Key, Read, Reply, Request};

/// A program may poll and rightly find nothing. One that keeps polling is waiting for input that will not come.
const MOST_POLLS_PAST_END: u32 = 128;

/// The rows of a US keyboard: the first scan code, the characters, and those with Shift.
const KEYBOARD: [(u8, &str, &str); 5] = [
    (0x02, "1234567890-=\x08\t", "!@#$%^&*()_+"),
    (0x10, "qwertyuiop[]\r", "QWERTYUIOP{}"),
    (0x1e, "asdfghjkl;'`", "ASDFGHJKL:\"~"),
    (0x2b, "\\zxcvbnm,./", "|ZXCVBNM<>?"),
    (0x39, " ", ""),
];
/// The letters and signs of code page 437 from 80h on that a keyboard can type.
const ACCENTED: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿";
const SHIFT_PRESSED: u32 = 0x10;
const ENHANCED_KEY: u32 = 0x100;

pub(super) fn code_page_byte(c: char) -> u8 {
    match c {
        '\0'..='\x7f' => c as u8,
        'ß' => 0xe1,
        _ => ACCENTED.chars().position(|known| known == c).map_or(b'?', |at| 0x80 + at as u8),
    }
}

/// A key as Windows reports it.
#[derive(Debug, Default)]
pub(super) struct Press {
    pub(super) character: u8,
    scan_code: u8,
    virtual_key: u8,
    modifiers: u32,
}

impl Press {
    fn of(key: Key) -> Self {
        let arrow = |scan_code, virtual_key| Self {
            character: 0,
            scan_code,
            virtual_key,
            modifiers: ENHANCED_KEY,
        };
        match key {
            Key::Left => arrow(0x4b, 0x25),
            Key::Up => arrow(0x48, 0x26),
            Key::Right => arrow(0x4d, 0x27),
            Key::Down => arrow(0x50, 0x28),
            Key::Escape => Self { character: 0x1b, scan_code: 1, virtual_key: 0x1b, modifiers: 0 },
            Key::Enter => Self::typed('\r'),
            Key::Backspace => Self::typed('\x08'),
            Key::Char(c) => Self::typed(c),
            _ => Self::default(),
        }
    }

    fn typed(c: char) -> Self {
        let character = code_page_byte(c);
        let on_keyboard = KEYBOARD.iter().find_map(|&(first, plain, shifted)| {
            let column = plain.find(c).or_else(|| shifted.find(c))?;
            Some(Self {
                character,
                scan_code: first + column as u8,
                virtual_key: virtual_key(plain.as_bytes()[column]),
                modifiers: if plain.contains(c) { 0 } else { SHIFT_PRESSED },
            })
        });
        on_keyboard.unwrap_or(Self { character, ..Self::default() })
    }

    fn ax(&self) -> u32 {
        u16::from_le_bytes([self.character, self.scan_code]).into()
    }
}

fn virtual_key(unshifted: u8) -> u8 {
    let in_run =
        |first: u8, keys: &[u8]| Some(first + keys.iter().position(|&key| key == unshifted)? as u8);
    in_run(0xba, b";=,-./`").or(in_run(0xdb, b"[\\]'")).unwrap_or(unshifted.to_ascii_uppercase())
}

pub(super) fn wait(call: &mut Call) -> Outcome<Press> {
    let key = match call.ask(Request::Read(Read::Key { echo: false }))? {
        Reply::Key(key) => key,
        Reply::Line(line) => line.chars().next().map_or(Key::Enter, Key::Char),
        _ => return Err(Trap::EndOfInput.into()),
    };
    call.cpu.flags.logical(Size::Byte, 1);
    Ok(Press::of(key))
}

pub(super) fn read_char(call: &mut Call) -> Outcome {
    let press = wait(call)?;
    call.returns(press.ax())
}

pub(super) fn read_key(call: &mut Call) -> Outcome {
    let reply = call.ask(Request::Read(Read::Poll))?;
    call.system.polls_past_end += u32::from(reply == Reply::EndOfInput);
    if call.system.polls_past_end > MOST_POLLS_PAST_END {
        return Err(Trap::EndOfInput.into());
    }
    call.cpu.flags.logical(Size::Byte, matches!(reply, Reply::Key(_)).into());
    // With no key, EAX keeps the result of the library's last call to Windows.
    let Reply::Key(key) = reply else { return call.returns(1) };
    let press = Press::of(key);
    call.cpu.set(Register::DX, press.virtual_key.into());
    call.cpu.set(Register::EBX, press.modifiers);
    call.returns(press.ax())
}

pub(super) fn wait_message(call: &mut Call) -> Outcome {
    if call.is_first_try() {
        call.print(b"Press any key to continue...");
    }
    wait(call).map(drop)
}

/// The name and the result of each button, for each style of box.
const BUTTONS: [&[(&str, u32)]; 6] = [
    &[("OK", 1)],
    &[("OK", 1), ("Cancel", 2)],
    &[("Abort", 3), ("Retry", 4), ("Ignore", 5)],
    &[("Yes", 6), ("No", 7), ("Cancel", 2)],
    &[("Yes", 6), ("No", 7)],
    &[("Retry", 4), ("Cancel", 2)],
];
const YES_OR_NO: u32 = 4;

/// A box is no part of the console's text, so it goes to standard error. A button's initial presses it,
/// and any other key presses the first.
fn show_box(call: &mut Call, text: u32, caption: u32, style: u32) -> Outcome<u32> {
    let buttons = BUTTONS.get(style as usize % 16).unwrap_or(&BUTTONS[0]);
    if call.is_first_try() {
        let caption = if caption == 0 { Vec::new() } else { call.string(caption)? };
        let text = if text == 0 { Vec::new() } else { call.string(text)? };
        let names: String = buttons.iter().map(|(name, _)| format!(" [{name}]")).collect();
        let separator: &[u8] = if caption.trim_ascii().is_empty() { b"" } else { b": " };
        let parts = [caption.trim_ascii(), separator, &text, names.as_bytes(), b"\n"];
        call.output.control(Control::ErrorText(parts.concat()));
    }
    let initial = wait(call)?.character.to_ascii_uppercase();
    Ok(buttons.iter().find(|(name, _)| name.as_bytes()[0] == initial).unwrap_or(&buttons[0]).1)
}

pub(super) fn message(call: &mut Call) -> Outcome {
    show_box(call, call.get(Register::EDX), call.get(Register::EBX), 0).map(drop)
}

pub(super) fn question(call: &mut Call) -> Outcome {
    let button = show_box(call, call.get(Register::EDX), call.get(Register::EBX), YES_OR_NO)?;
    call.returns(button)
}

pub(super) fn message_box(call: &mut Call) -> Outcome {
    let [_, text, caption, style] = call.arguments()?;
    let button = show_box(call, text, caption, style)?;
    call.returns(button)
}
