//! The Keypad and LED Display of CS 0447, in its classic mode.

use super::{BASE, EnhancedMode, set_word, word};
use crate::cpu::Cpu;
use inarow_machine::Key;
use std::rc::Rc;

pub(super) const CONTROL: u32 = BASE;
pub(super) const KEYS: u32 = BASE + 4;
const BUFFER: u32 = BASE + 8;
const PIXELS: usize = 64 * 64;

/// The least value in the control word that starts the enhanced mode.
const ENHANCED: i32 = 257;
/// A host tells of presses and not of releases, so a key stays down for this many loads. At one load in each frame,
/// that bridges the gaps between a held key's repeats.
const LOADS_HELD: u8 = 6;

#[derive(Debug, Clone, Default)]
pub(super) struct Led {
    frame: Option<Rc<[u8; PIXELS]>>,
    loads_left: u8,
}

impl Led {
    pub(super) fn frame(&self) -> Option<&[u8]> {
        self.frame.as_deref().map(|frame| &frame[..])
    }

    /// Shows the buffer, and then clears it unless `value` is 0.
    pub(super) fn present(&mut self, cpu: &mut Cpu, value: u32) -> Result<(), EnhancedMode> {
        if value as i32 >= ENHANCED {
            return Err(EnhancedMode);
        }
        self.frame = cpu.memory.load(BUFFER).ok().map(Rc::new);
        if value != 0 {
            let _ = cpu.memory.write(BUFFER, &[0; PIXELS]);
        }
        Ok(())
    }

    pub(super) fn press(&mut self, cpu: &mut Cpu, key: Option<Key>) {
        let pressed = key.and_then(bit);
        self.loads_left =
            if pressed.is_some() { LOADS_HELD } else { self.loads_left.saturating_sub(1) };
        let held = if self.loads_left > 0 { word(cpu, KEYS) } else { 0 };
        set_word(cpu, KEYS, pressed.unwrap_or(held));
    }
}

fn bit(key: Key) -> Option<u32> {
    Some(match key {
        Key::Up => 1,
        Key::Down => 2,
        Key::Left => 4,
        Key::Right => 8,
        Key::Char(c) => 16 << "bzxc".find(c.to_ascii_lowercase())?,
        _ => return None,
    })
}
