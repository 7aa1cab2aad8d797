//! The transmitter of MARS's keyboard and display. Its text is ordinary output.

use super::{BASE, INTERRUPT_ENABLE, READY, set_word, word};
use crate::cpu::Cpu;
use inarow_machine::{Control, Output};

pub(super) const CONTROL: u32 = BASE + 8;
pub(super) const DATA: u32 = BASE + 12;
pub(super) const CAUSE: u32 = 0x200;

/// The instructions that a character takes, by MARS's default.
const DELAY: u64 = 5;
const MOVE_CURSOR: u8 = 7;
const CLEAR: u8 = 12;

#[derive(Debug, Clone, Default)]
pub(super) struct Transmitter {
    /// When the last character is through, until its interrupt has been dealt with.
    busy_until: Option<u64>,
    has_moved_cursor: bool,
}

impl Transmitter {
    pub(super) fn busy_until(&self) -> Option<u64> {
        self.busy_until
    }

    fn is_ready(&self, steps: u64) -> bool {
        self.busy_until.is_none_or(|end| steps >= end)
    }

    pub(super) fn show_state(&self, cpu: &mut Cpu, steps: u64) {
        let ready = if self.is_ready(steps) { READY } else { 0 };
        set_word(cpu, CONTROL, word(cpu, CONTROL) & INTERRUPT_ENABLE | ready);
    }

    /// A character that is sent too soon after the last one is lost.
    pub(super) fn send(&mut self, value: u32, steps: u64, output: &mut Output) {
        if !self.is_ready(steps) {
            return;
        }
        self.busy_until = Some(steps + DELAY);
        match value as u8 {
            0 => {}
            CLEAR => output.control(Control::Clear),
            MOVE_CURSOR => {
                if !std::mem::replace(&mut self.has_moved_cursor, true) {
                    output.control(Control::Clear);
                }
                let (column, row) = ((value >> 20) as u16, (value >> 8 & 0xfff) as u16);
                output.control(Control::MoveTo { row, column });
            }
            byte => output.print(char::from(byte).encode_utf8(&mut [0; 2]).as_bytes()),
        }
    }

    /// Whether it interrupts now. It waits for a handler to return, as it does in MARS with a longer delay.
    pub(super) fn interrupts(&mut self, cpu: &Cpu, steps: u64) -> bool {
        !cpu.is_in_handler()
            && self.busy_until.take_if(|end| steps >= *end).is_some()
            && word(cpu, CONTROL) & INTERRUPT_ENABLE != 0
            && cpu.takes_interrupts()
    }
}
