//! Routines that take single keys.

use super::{Call, Outcome};
use crate::fault::Trap;
use crate::{Instruction, Mnemonic, Operand, Register, Size};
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
const KEYPAD_ZERO: u8 = 0x60;
const KEYPAD_SCAN_CODES: [u8; 10] = [0x52, 0x4f, 0x50, 0x51, 0x4b, 0x4c, 0x4d, 0x47, 0x48, 0x49];
const NUM_LOCK_ON: u32 = 0x20;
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

#[derive(Debug, Clone)]
pub(super) struct Keyboard {
    /// A key that the program has seen but not taken.
    waiting: Option<Key>,
    /// The virtual keys whose state has been asked since the keyboard was last looked at.
    asked: Vec<u8>,
    /// The virtual key that is down for this round of questions.
    held: Option<u8>,
    polls_past_end: u32,
    digits_are_on_keypad: bool,
}

impl Keyboard {
    /// A terminal does not say which of a digit's two keys was pressed. It is taken to be on the top row, unless
    /// the program compares virtual keys with the keypad's codes and never with the top row's.
    pub(super) fn new(code: &[Instruction]) -> Self {
        let looks_for = |zero: u8| {
            code.iter().filter(|each| each.mnemonic == Mnemonic::Cmp).any(|each| {
                match each.operands {
                    [key, Operand::Immediate(code), _] if code.wrapping_sub(zero.into()) < 10 => {
                        each.size == Size::Word || key == Register::EDX.part(each.size).into()
                    }
                    _ => false,
                }
            })
        };
        Self {
            waiting: None,
            asked: Vec::new(),
            held: None,
            polls_past_end: 0,
            digits_are_on_keypad: looks_for(KEYPAD_ZERO) && !looks_for(b'0'),
        }
    }

    fn press(&self, key: Key) -> Press {
        match Press::of(key) {
            Press { character: character @ b'0'..=b'9', .. } if self.digits_are_on_keypad => {
                let digit = character - b'0';
                let scan_code = KEYPAD_SCAN_CODES[usize::from(digit)];
                Press {
                    character,
                    scan_code,
                    virtual_key: KEYPAD_ZERO + digit,
                    modifiers: NUM_LOCK_ON,
                }
            }
            press => press,
        }
    }
}

/// Takes the next key, however long it is in coming.
pub(super) fn wait(call: &mut Call) -> Outcome<Press> {
    take(call, false)
}

/// The character of the next key, which the console shows.
pub(super) fn wait_echoed(call: &mut Call) -> Outcome<u8> {
    let character = take(call, true)?.character;
    call.system.console.follow(&[if character == b'\r' { b'\n' } else { character }]);
    Ok(character)
}

fn take(call: &mut Call, echo: bool) -> Outcome<Press> {
    let waiting = call.system.keyboard.waiting.take().map(|key| Ok(Reply::Key(key)));
    let key = match waiting.unwrap_or_else(|| call.ask(Request::Read(Read::Key { echo })))? {
        Reply::Key(key) => key,
        Reply::Line(line) => line.chars().next().map_or(Key::Enter, Key::Char),
        _ => return Err(Trap::EndOfInput.into()),
    };
    call.cpu.flags.logical(Size::Byte, 1);
    Ok(Press::of(key))
}

/// The key that is waiting, if any. It is left there.
fn poll(call: &mut Call) -> Outcome<Option<Press>> {
    if call.system.keyboard.waiting.is_none() {
        match call.ask(Request::Read(Read::Poll))? {
            Reply::Key(key) => call.system.keyboard.waiting = Some(key),
            Reply::EndOfInput if call.system.keyboard.polls_past_end == MOST_POLLS_PAST_END => {
                return Err(Trap::EndOfInput.into());
            }
            reply => call.system.keyboard.polls_past_end += u32::from(reply == Reply::EndOfInput),
        }
    }
    Ok(call.system.keyboard.waiting.map(|key| call.system.keyboard.press(key)))
}

pub(super) fn flush(call: &mut Call) -> Outcome {
    call.output.control(Control::DropKeys);
    forget_key(call)
}

/// Drops only a key that the program has seen. The rest of stored input is meant for later reads.
fn forget_key(call: &mut Call) -> Outcome {
    call.system.keyboard.waiting = None;
    call.returns(1)
}

pub(super) fn read_char(call: &mut Call) -> Outcome {
    let press = wait(call)?;
    call.returns(press.ax())
}

pub(super) fn read_key(call: &mut Call) -> Outcome {
    let press = poll(call)?;
    // The library flushes too, and with no key it leaves the result of that in EAX.
    forget_key(call)?;
    call.cpu.flags.logical(Size::Byte, press.is_some().into());
    let Some(press) = press else { return Ok(()) };
    call.cpu.set(Register::DX, press.virtual_key.into());
    call.cpu.set(Register::EBX, press.modifiers);
    call.returns(press.ax())
}

/// A terminal tells of presses, not of which keys are down. So a pressed key is down for one round of questions,
/// which ends when the program asks about some key again, and for the next round every key is up.
pub(super) fn state(call: &mut Call) -> Outcome {
    const DOWN: u32 = 0xffff_8001;
    const NUM_LOCK: u8 = 0x90;
    let key = call.arguments::<1>()?[0] as u8;
    let keyboard = &mut call.system.keyboard;
    // Shift, Ctrl, Alt and the locks are never pressed alone, so asking about them takes no input.
    if matches!(key, 0x10..=0x12 | 0x14 | NUM_LOCK | 0x91 | 0xa0..=0xa5) {
        let is_on = key == NUM_LOCK && keyboard.digits_are_on_keypad;
        return call.returns(is_on.into());
    }
    if keyboard.asked.is_empty() || keyboard.asked.contains(&key) {
        call.system.keyboard.held = match keyboard.held {
            Some(_) => flush(call).map(|()| None)?,
            None => poll(call)?.map(|press| press.virtual_key),
        };
        call.system.keyboard.asked.clear();
    }
    call.system.keyboard.asked.push(key);
    call.returns(if call.system.keyboard.held == Some(key) { DOWN } else { 0 })
}

pub(super) fn count_events(call: &mut Call) -> Outcome {
    let count = poll(call)?.is_some().into();
    call.reports(call.arguments::<2>()?[1], count)
}

pub(super) fn peek_event(call: &mut Call) -> Outcome {
    let press = poll(call)?;
    report_event(call, press)
}

pub(super) fn read_event(call: &mut Call) -> Outcome {
    let press = wait(call)?;
    report_event(call, Some(press))
}

/// Fills an INPUT_RECORD for a key that went down once.
fn report_event(call: &mut Call, press: Option<Press>) -> Outcome {
    const KEY_EVENT: u16 = 1;
    let [_, record, _, count] = call.arguments()?;
    let Some(Press { character, scan_code, virtual_key, modifiers }) = press else {
        return call.reports(count, 0);
    };
    let [virtual_key, scan_code, character] = [virtual_key, scan_code, character].map(u16::from);
    call.store_words(
        record,
        &[KEY_EVENT, 0, 1, 0, 1, virtual_key, scan_code, character, modifiers as u16, 0],
    )?;
    call.reports(count, 1)
}

pub(super) fn wait_message(call: &mut Call) -> Outcome {
    if call.is_first_try() {
        call.print(b"Press any key to continue...");
    }
    wait(call).map(drop)
}
