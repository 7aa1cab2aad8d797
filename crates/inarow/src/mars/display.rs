//! The instruction count, registers and memory that are shown after a run.

use super::messages::Messages;
use super::options::{Options, integer};
use inarow_machine::Guest;
use inarow_mips::{Machine, Register, java_double, java_float};
use std::io;

const WORDS_PER_LINE: usize = 4;

#[derive(Clone, Copy)]
pub(super) enum Radix {
    Hex,
    Decimal,
    Ascii,
}

impl Radix {
    pub(super) fn word(self, word: u32) -> String {
        match self {
            Self::Hex => format!("{word:#010x}"),
            Self::Decimal => (word as i32).to_string(),
            Self::Ascii => word.to_be_bytes().map(character).concat(),
        }
    }

    fn single(self, bits: u32) -> String {
        match self {
            Self::Decimal => java_float(f32::from_bits(bits)),
            _ => self.word(bits),
        }
    }

    fn double(self, high: u32, low: u32) -> String {
        match self {
            Self::Hex => format!("{high:#010x}{low:08x}"),
            Self::Decimal => java_double(f64::from_bits(u64::from(high) << 32 | u64::from(low))),
            Self::Ascii => self.word(high) + &self.word(low),
        }
    }
}

/// Three columns wide.
fn character(byte: u8) -> String {
    match byte {
        0 => " \\0".into(),
        8..=13 => format!(" \\{}", char::from(b"btnvfr"[usize::from(byte) - 8])),
        b' '..=b'~' => format!("  {}", char::from(byte)),
        _ => "  .".into(),
    }
}

/// A register to show, under the name that it was asked for by.
pub(super) struct Shown {
    name: String,
    number: usize,
    is_float: bool,
}

impl Shown {
    pub(super) fn named(name: &str) -> Option<Self> {
        let numbered =
            |digits| usize::try_from(integer(digits)?).ok().filter(|&number| number < 32);
        let general =
            Register::named(name).map(|register| register as usize).or_else(|| numbered(name));
        let number = general.or_else(|| numbered(name.strip_prefix('f')?))?;
        Some(Self { name: format!("${name}"), number, is_float: general.is_none() })
    }

    /// An even floating-point register is shown as a double too.
    fn value(&self, machine: &Machine, radix: Radix) -> String {
        match machine.float_registers()[self.number..] {
            [low, high, ..] if self.is_float && self.number.is_multiple_of(2) => {
                format!("{}\t{}", radix.single(low), radix.double(high, low))
            }
            [bits, ..] if self.is_float => radix.single(bits),
            _ => radix.word(machine.registers()[self.number]),
        }
    }
}

pub(super) fn show_all(machine: &Machine, options: &Options, messages: Messages) -> io::Result<()> {
    let heading =
        |name: &str| if options.shows_names { format!("{name}\t") } else { String::new() };
    if options.counts_instructions {
        messages.line(&format!("\n{}", machine.fetches()))?;
    }
    messages.line("")?;
    for register in &options.registers {
        messages.line(&(heading(&register.name) + &register.value(machine, options.radix)))?;
    }
    for range in &options.memory {
        for start in range.clone().step_by(4 * WORDS_PER_LINE) {
            let addresses = (start..=*range.end()).step_by(4).take(WORDS_PER_LINE);
            let words: String =
                addresses.map(|address| memory_word(machine, address, options) + "\t").collect();
            messages.line(&(heading(&format!("Mem[{start:#010x}]")) + &words))?;
        }
    }
    Ok(())
}

fn memory_word(machine: &Machine, address: i32, options: &Options) -> String {
    let word = if options.assembly.layout.is_text(address as u32) {
        Some(machine.text_word(address as u32).unwrap_or(0))
    } else {
        machine.memory().load(address as u32).ok().map(u32::from_le_bytes)
    };
    word.map_or_else(|| format!("Invalid address: {address}"), |word| options.radix.word(word))
}
