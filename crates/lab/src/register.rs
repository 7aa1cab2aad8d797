//! A register that a lab names, in either processor.

use inarow_loader::Dialect;
use std::fmt;

const EFLAGS: usize = 9;
/// The flags in which x86 procedures return an answer, each with its bit.
const FLAGS: [(&str, u32); 4] = [("cf", 0), ("zf", 6), ("sf", 7), ("of", 11)];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Processor {
    Mips,
    X86,
}

impl Processor {
    pub(crate) fn of(dialect: Dialect) -> Self {
        if dialect == Dialect::Masm { Self::X86 } else { Self::Mips }
    }
}

/// A whole register, a part such as `al`, or a flag.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Register {
    name: String,
    pub(crate) processor: Processor,
    /// Its place among the guest's registers.
    pub(crate) index: usize,
    shift: u32,
    pub(crate) bits: u32,
}

impl Register {
    /// Any that can carry a value. The stack pointer and the return address belong to the call itself.
    pub(crate) fn named(name: &str) -> Option<Self> {
        use inarow_mips::Register::{At, Ra, Sp, Zero};
        let name = name.to_lowercase();
        if let Some(mips) = inarow_mips::Register::named(name.strip_prefix('$').unwrap_or(&name)) {
            return (![Zero, At, Sp, Ra].contains(&mips)).then(|| Self::mips(mips));
        }
        let (index, shift, bits) = match FLAGS.iter().find(|(flag, _)| *flag == name) {
            Some(&(_, bit)) => (EFLAGS, bit, 1),
            None => {
                let x86 = inarow_x86::Register::named(&name)
                    .filter(|x86| x86.whole() != inarow_x86::Register::ESP)?;
                (x86.number(), 8 * u32::from(x86.is_high_byte()), x86.size().bits())
            }
        };
        Some(Self { name, processor: Processor::X86, index, shift, bits })
    }

    pub(crate) fn mips(register: inarow_mips::Register) -> Self {
        let (name, index) = (register.to_string(), register as usize);
        Self { name, processor: Processor::Mips, index, shift: 0, bits: 32 }
    }

    /// Where a procedure leaves its result.
    pub(crate) fn result(processor: Processor) -> Self {
        match processor {
            Processor::Mips => Self::mips(inarow_mips::Register::V0),
            Processor::X86 => Self { name: "eax".into(), processor, index: 0, shift: 0, bits: 32 },
        }
    }

    fn mask(&self) -> u32 {
        u32::MAX >> (32 - self.bits)
    }

    /// Its value, when the whole register holds `whole`.
    pub(crate) fn part_of(&self, whole: u32) -> u32 {
        whole >> self.shift & self.mask()
    }

    pub(crate) fn put(&self, value: u32, whole: &mut u32) {
        *whole = *whole & !(self.mask() << self.shift) | (value & self.mask()) << self.shift;
    }
}

impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
