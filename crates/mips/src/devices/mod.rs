//! The tools that MARS connects to the addresses from 0xffff0000 on.
//!
//! Their registers are ordinary memory. A tool brings one up to date before a load, and acts after a store.
//! In MARS a person chooses the tool. Here the dialect makes the first choice, and the program's accesses correct it.

mod keyboard;
mod led;
mod transmitter;

use crate::cpu::Cpu;
use crate::isa::Operation::{Sb, Sc, Sdc1, Sh, Sw, Swc1, Swl, Swr};
use crate::{Dialect, Field, Image, Instruction};
use inarow_machine::{Key, Output, Reply};
use led::Led;
use transmitter::Transmitter;

const BASE: u32 = 0xffff_0000;
/// The first address past the four registers of the keyboard and its display.
const REGISTERS_END: u32 = BASE + 16;
const READY: u32 = 1;
const INTERRUPT_ENABLE: u32 = 2;

/// A program that waits for keyboard interrupts asks the host for a key once in this many instructions.
const STEPS_PER_POLL: u64 = 10_000;
/// A program may poll and rightly find nothing. One that keeps polling is waiting for input that will not come.
const MOST_POLLS_PAST_END: u16 = 1024;
const NEVER: u64 = u64::MAX;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Tool {
    /// The Keyboard and Display MMIO Simulator.
    Keyboard,
    /// The Keypad and LED Display of CS 0447.
    Led,
    /// Plain memory: on MARS's command line, or under a bitmap display.
    None,
}

/// Why the guest has asked its host for a key.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Poll {
    /// This load has started, and runs once the answer is in.
    Load(Instruction),
    /// A key would interrupt the program.
    Interrupt,
}

/// What a device needs of the machine.
pub(crate) enum Need {
    Poll,
    /// An interrupt, with this bit in the Cause register.
    Interrupt(u32),
}

/// The program has switched the LED display to the mode that is not emulated.
pub(crate) struct EnhancedMode;

/// The program keeps polling, and the input has ended.
pub(crate) struct Starved;

#[derive(Debug, Clone)]
pub(crate) struct Devices {
    tool: Tool,
    /// The count of instructions at which [`Devices::ring`] is due.
    pub(crate) alarm: u64,
    pub(crate) poll: Option<Poll>,
    next_poll: u64,
    polls_past_end: u16,
    transmitter: Transmitter,
    led: Led,
}

impl Devices {
    pub(crate) fn new(image: &Image) -> Self {
        Self {
            tool: if image.dialect == Dialect::Cs0447 { Tool::Led } else { Tool::Keyboard },
            alarm: NEVER,
            poll: None,
            next_poll: NEVER,
            polls_past_end: 0,
            transmitter: Transmitter::default(),
            led: Led::default(),
        }
    }

    pub(crate) fn disconnect(&mut self) {
        self.tool = Tool::None;
        self.next_poll = NEVER;
    }

    pub(crate) fn led_frame(&self) -> Option<&[u8]> {
        self.led.frame()
    }

    /// The address that `instruction` is about to load from or store to, if a tool lies there.
    #[inline]
    pub(crate) fn target(&self, cpu: &Cpu, instruction: Instruction) -> Option<u32> {
        let address = cpu.address_in(instruction);
        let is_access = || instruction.form().fields.last() == Some(&Field::Address);
        (address >= BASE && self.tool != Tool::None && is_access()).then_some(address)
    }

    /// Brings the register at `address` up to date, and says whether the host must be asked for a key first.
    pub(crate) fn before_load(&mut self, cpu: &mut Cpu, address: u32, steps: u64) -> bool {
        let register = address & !3;
        // Nothing that drives the LED display loads its control word.
        if register == keyboard::CONTROL && self.led.frame().is_none() {
            self.tool = Tool::Keyboard;
        }
        match (self.tool, register) {
            (Tool::Keyboard, keyboard::CONTROL | keyboard::DATA) => !keyboard::has_key(cpu),
            (Tool::Keyboard, transmitter::CONTROL) => {
                self.transmitter.show_state(cpu, steps);
                false
            }
            (Tool::Led, led::KEYS) => true,
            _ => false,
        }
    }

    pub(crate) fn after_load(&self, cpu: &mut Cpu, address: u32) {
        if self.tool == Tool::Keyboard && address == keyboard::DATA {
            keyboard::take_key(cpu);
        }
    }

    pub(crate) fn after_store(
        &mut self,
        cpu: &mut Cpu,
        instruction: Instruction,
        address: u32,
        steps: u64,
        output: &mut Output,
    ) -> Result<(), EnhancedMode> {
        let value = word(cpu, address & !3);
        match (self.tool, address) {
            (Tool::Led, led::CONTROL) => self.led.present(cpu, value)?,
            (Tool::Keyboard, keyboard::CONTROL) => {
                let is_enabled = value & INTERRUPT_ENABLE != 0;
                self.next_poll =
                    if is_enabled { self.next_poll.min(steps + STEPS_PER_POLL) } else { NEVER };
            }
            // What is no register, or has more than a control word's two bits, is a pixel.
            (Tool::Keyboard, REGISTERS_END..) if instruction.operation() == Sb => {
                self.tool = Tool::Led;
            }
            (Tool::Keyboard, REGISTERS_END..) => self.disconnect(),
            (Tool::Keyboard, transmitter::CONTROL) if value > 0xff => self.disconnect(),
            (Tool::Keyboard, transmitter::DATA) => self.transmitter.send(value, steps, output),
            _ => {}
        }
        self.set_alarm();
        Ok(())
    }

    /// Takes the host's answer to a poll.
    pub(crate) fn key_in(&mut self, reply: &Reply) -> Result<Option<Key>, Starved> {
        Ok(match reply {
            Reply::Key(key) => Some(*key),
            Reply::Line(line) => Some(line.chars().next().map_or(Key::Enter, Key::Char)),
            Reply::EndOfInput if self.polls_past_end == MOST_POLLS_PAST_END => return Err(Starved),
            _ => {
                self.polls_past_end += u16::from(*reply == Reply::EndOfInput);
                None
            }
        })
    }

    /// Puts a key, or the lack of one, in the registers. Gives the Cause bit if it calls for an interrupt.
    pub(crate) fn press(&mut self, cpu: &mut Cpu, key: Option<Key>) -> Option<u32> {
        if self.tool == Tool::Led {
            self.led.press(cpu, key);
            return None;
        }
        (keyboard::press(cpu, key) && self.key_interrupts(cpu)).then_some(keyboard::CAUSE)
    }

    /// Whether a key that came now would interrupt the program.
    pub(crate) fn key_interrupts(&self, cpu: &Cpu) -> bool {
        self.tool == Tool::Keyboard
            && word(cpu, keyboard::CONTROL) & INTERRUPT_ENABLE != 0
            && cpu.takes_interrupts()
    }

    /// Time has passed for the person at the keyboard, though few instructions have.
    pub(crate) fn note_sleep(&mut self) {
        if self.next_poll != NEVER {
            self.next_poll = 0;
            self.set_alarm();
        }
    }

    /// Says what is due, now that `steps` has reached the alarm.
    pub(crate) fn ring(&mut self, cpu: &mut Cpu, steps: u64) -> Option<Need> {
        let need = if self.transmitter.interrupts(cpu, steps) {
            Some(Need::Interrupt(transmitter::CAUSE))
        } else if steps >= self.next_poll {
            self.next_poll = steps + STEPS_PER_POLL;
            self.key_interrupts(cpu).then_some(Need::Poll)
        } else {
            None
        };
        self.set_alarm();
        need
    }

    fn set_alarm(&mut self) {
        self.alarm = self.next_poll.min(self.transmitter.busy_until().unwrap_or(NEVER));
    }
}

pub(crate) fn is_store(instruction: Instruction) -> bool {
    matches!(instruction.operation(), Sb | Sh | Sw | Swl | Swr | Sc | Swc1 | Sdc1)
}

fn word(cpu: &Cpu, address: u32) -> u32 {
    cpu.memory.load(address).map_or(0, u32::from_le_bytes)
}

/// An observer is not told, because the program did not make this store.
fn set_word(cpu: &mut Cpu, address: u32, value: u32) {
    let _ = cpu.memory.store(address, value.to_le_bytes());
}
