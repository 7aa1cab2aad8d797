//! Printing and reading characters and strings.
//!
//! MARS keeps one byte for each character, and prints a byte as the character with that code. SPIM passes
//! bytes through, so UTF-8 survives there.

use super::{Outcome, Services};
use crate::cpu::Cpu;
use crate::exception::{Access, Exception};
use crate::{Dialect, Register};
use inarow_machine::{Control, Key, Output, Read, Reply, Request};

impl Services {
    #[inline]
    pub(super) fn print_byte(&self, byte: u8, output: &mut Output) {
        if byte.is_ascii() || self.dialect == Dialect::Spim {
            output.print_byte(byte);
        } else {
            output.print(char::from(byte).encode_utf8(&mut [0; 2]).as_bytes());
        }
    }

    #[inline]
    pub(super) fn print_string(
        &self,
        cpu: &Cpu,
        mut address: u32,
        output: &mut Output,
    ) -> Result<(), Exception> {
        loop {
            let page = rest_of_page(cpu, address)?;
            // One test finds both the end of the string and a byte that is not ASCII.
            let plain = page.iter().position(|&byte| byte as i8 <= 0).unwrap_or(page.len());
            output.print(&page[..plain]);
            cpu.note_load(address, &page[..page.len().min(plain + 1)]);
            address = address.wrapping_add(plain as u32);
            match page.get(plain) {
                Some(0) => return Ok(()),
                Some(&byte) => {
                    self.print_byte(byte, output);
                    address = address.wrapping_add(1);
                }
                None => {}
            }
        }
    }

    pub(super) fn take_character(&self, cpu: &mut Cpu, reply: Reply) -> Result<Outcome, Exception> {
        let character = match reply {
            Reply::Key(Key::Char(c)) => c,
            Reply::Key(Key::Enter) => '\n',
            Reply::Key(Key::Backspace) => '\x08',
            Reply::Key(Key::Escape) => '\x1b',
            Reply::Line(line) => match (line.chars().next(), self.dialect) {
                (Some(first), _) => first,
                (None, Dialect::Spim) => '\n',
                (None, Dialect::Cs0447) => return Ok(Outcome::Exit(0)),
                (None, _) => return Err(Exception::BadInput { wanted: "a character", line }),
            },
            // An arrow types nothing in the MARS window.
            _ => return Ok(Outcome::Ask(Request::Read(Read::Key { echo: true }))),
        };
        cpu.set(Register::V0, character.encode_utf16(&mut [0; 2])[0].into());
        Ok(Outcome::Done)
    }

    /// Stores as much of `line` as fits, a newline if there is room, and a zero. Says whether it all fitted.
    pub(super) fn take_string(
        &self,
        cpu: &mut Cpu,
        line: &str,
        buffer: Register,
        size: Register,
    ) -> Result<bool, Exception> {
        let (buffer, size) = (cpu.get(buffer), cpu.get(size));
        let room = room_in(size) as usize;
        let mut bytes: Vec<u8> = match self.dialect {
            Dialect::Spim => line.into(),
            _ => line.encode_utf16().map(|unit| unit as u8).collect(),
        };
        let fits = bytes.len() <= room;
        bytes.push(b'\n');
        bytes.truncate(room);
        bytes.extend((size as i32 > 0).then_some(0));
        cpu.write(buffer, &bytes).map(|()| fits)
    }
}

/// Does the syscall if it prints a little ASCII or clears the screen, which is the same in every dialect and cannot fail.
#[inline(never)]
pub(crate) fn print_briefly(cpu: &Cpu, output: &mut Output) -> bool {
    let argument = cpu.registers[Register::A0];
    match cpu.registers[Register::V0] {
        _ if !output.has_room_for(Output::SHORT_STRING) || cpu.journal.is_open() => return false,
        1 => super::numbers::print_integer((argument as i32).into(), output),
        11 if (argument as u8).is_ascii() => output.print_byte(argument as u8),
        4 => {
            return cpu.memory.rest_of_page(argument).is_ok_and(|it| output.print_short_string(it));
        }
        60 => output.control(Control::Clear),
        _ => return false,
    }
    true
}

/// The characters that a buffer of `size` bytes can take.
pub(super) fn room_in(size: u32) -> u32 {
    (size as i32).max(1) as u32 - 1
}

pub(super) fn line_of(reply: Reply) -> String {
    match reply {
        Reply::Line(line) => line,
        Reply::Bytes(line) => String::from_utf8_lossy(&line).trim_end_matches('\n').into(),
        Reply::Key(Key::Char(c)) => c.into(),
        _ => String::new(),
    }
}

#[inline]
pub(super) fn rest_of_page(cpu: &Cpu, address: u32) -> Result<&[u8], Exception> {
    cpu.memory.rest_of_page(address).map_err(|_| Exception::Unmapped(Access::Load, address))
}
