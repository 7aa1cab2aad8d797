//! SPIM's reads, which take bytes from a stream and leave the rest for the next read.

use super::{Outcome, Services, parse, text};
use crate::Register::{A0, A1, V0};
use crate::cpu::Cpu;
use crate::exception::Exception;

/// SPIM reads a number into a buffer of 256 bytes.
const LONGEST_NUMBER: usize = 255;
/// A program may rightly read until it finds nothing. One that goes on is waiting for input that will not come.
const MOST_READS_PAST_END: u32 = 32;

impl Services {
    /// Whether the bytes that earlier reads left over are all that this one needs.
    pub(super) fn has_enough_unread(&self, cpu: &Cpu) -> bool {
        self.unread.len() >= room(cpu) || self.unread.contains(&b'\n')
    }

    /// No bytes mean the end of the input.
    pub(super) fn receive(&mut self, cpu: &mut Cpu, bytes: Vec<u8>) -> Result<Outcome, Exception> {
        self.reads_past_end += u32::from(bytes.is_empty());
        if self.reads_past_end > MOST_READS_PAST_END {
            return Ok(Outcome::EndOfInput);
        }
        self.unread.extend(bytes);
        self.take_unread(cpu)
    }

    pub(super) fn take_unread(&mut self, cpu: &mut Cpu) -> Result<Outcome, Exception> {
        let line = self.unread.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
        let mut bytes: Vec<u8> = self.unread.drain(..line.len().min(room(cpu))).collect();
        match (cpu.registers[V0], bytes.first()) {
            (12, None | Some(0)) => cpu.set(V0, b'\n'.into()),
            (12, Some(&byte)) => cpu.set(V0, byte as i8 as u32),
            (8, _) => {
                bytes.extend((cpu.get(A1) as i32 > 0).then_some(0));
                cpu.write(cpu.get(A0), &bytes)?;
            }
            _ => take_leading_number(cpu, &String::from_utf8_lossy(&bytes)),
        }
        Ok(Outcome::Done)
    }
}

/// Syscalls 5 to 7, which never fail in SPIM.
pub(super) fn take_leading_number(cpu: &mut Cpu, text: &str) {
    let text = &text[..text.floor_char_boundary(LONGEST_NUMBER)];
    match cpu.registers[V0] {
        5 => cpu.set(V0, parse::c_integer(text) as u32),
        6 => cpu.set_float_result((parse::c_real(text) as f32).to_bits()),
        _ => cpu.set_double_result(parse::c_real(text).to_bits()),
    }
}

fn room(cpu: &Cpu) -> usize {
    match cpu.registers[V0] {
        8 => text::room_in(cpu.registers[A1]) as usize,
        12 => 1,
        _ => LONGEST_NUMBER,
    }
}
