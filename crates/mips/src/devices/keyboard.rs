//! The receiver of MARS's keyboard and display.

use super::{BASE, INTERRUPT_ENABLE, READY, set_word, word};
use crate::cpu::Cpu;
use inarow_machine::Key;

pub(super) const CONTROL: u32 = BASE;
pub(super) const DATA: u32 = BASE + 4;
pub(super) const CAUSE: u32 = 0x100;

pub(super) fn has_key(cpu: &Cpu) -> bool {
    word(cpu, CONTROL) & READY != 0
}

/// Says whether the key reached the program. MARS passes on no arrow key.
pub(super) fn press(cpu: &mut Cpu, key: Option<Key>) -> bool {
    let code = match key {
        Some(Key::Char(c)) => u32::from(c) & 0xff,
        Some(Key::Enter) => 10,
        Some(Key::Backspace) => 8,
        Some(Key::Escape) => 27,
        _ => return false,
    };
    set_word(cpu, DATA, code);
    set_word(cpu, CONTROL, word(cpu, CONTROL) | READY);
    true
}

/// The data stays, and can be read again.
pub(super) fn take_key(cpu: &mut Cpu) {
    set_word(cpu, CONTROL, word(cpu, CONTROL) & INTERRUPT_ENABLE);
}
