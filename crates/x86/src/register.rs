//! Operand sizes and the general registers.

use std::fmt;

/// The width of an operand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Size {
    Byte = 1,
    Word = 2,
    Dword = 4,
}

impl Size {
    pub fn of_bytes(bytes: u32) -> Option<Self> {
        [Self::Byte, Self::Word, Self::Dword].into_iter().find(|size| size.bytes() == bytes)
    }

    #[inline(always)]
    pub fn bytes(self) -> u32 {
        self as u32
    }

    #[inline(always)]
    pub fn bits(self) -> u32 {
        self.bytes() * 8
    }

    #[inline(always)]
    pub(crate) fn mask(self) -> u32 {
        u32::MAX >> self.spare_bits()
    }

    /// The bits of a 32-bit word that this size leaves over.
    #[inline(always)]
    pub(crate) fn spare_bits(self) -> u32 {
        32 - self.bits()
    }

    /// The low part of `value`, read as a signed number.
    #[inline(always)]
    pub(crate) fn signed(self, value: u32) -> i32 {
        (value << self.spare_bits()) as i32 >> self.spare_bits()
    }
}

/// A general register, or a part of one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Register {
    pub(crate) number: u8,
    /// 8 for AH, CH, DH and BH, and else 0.
    pub(crate) shift: u8,
    size: Size,
}

/// The name of each part of each register, in the processor's order.
const NAMES: [(Size, u8, &[&str]); 4] = [
    (Size::Dword, 0, &["eax", "ecx", "edx", "ebx", "esp", "ebp", "esi", "edi"]),
    (Size::Word, 0, &["ax", "cx", "dx", "bx", "sp", "bp", "si", "di"]),
    (Size::Byte, 0, &["al", "cl", "dl", "bl"]),
    (Size::Byte, 8, &["ah", "ch", "dh", "bh"]),
];

impl Register {
    pub const EAX: Self = Self::numbered(0);
    pub const ECX: Self = Self::numbered(1);
    pub const EDX: Self = Self::numbered(2);
    pub const EBX: Self = Self::numbered(3);
    pub const ESP: Self = Self::numbered(4);
    pub const EBP: Self = Self::numbered(5);
    pub const ESI: Self = Self::numbered(6);
    pub const EDI: Self = Self::numbered(7);
    pub const AX: Self = Self::EAX.part(Size::Word);
    pub const AL: Self = Self::EAX.part(Size::Byte);
    pub const CL: Self = Self::ECX.part(Size::Byte);
    pub(crate) const AH: Self = Self { shift: 8, ..Self::AL };
    pub(crate) const DX: Self = Self::EDX.part(Size::Word);

    pub(crate) const fn numbered(number: u8) -> Self {
        Self { number, shift: 0, size: Size::Dword }
    }

    /// The register with this lower-case name.
    pub fn named(name: &str) -> Option<Self> {
        if name.len() > 3 {
            return None;
        }
        NAMES.iter().find_map(|&(size, shift, names)| {
            let number = names.iter().position(|&known| known == name)? as u8;
            Some(Self { number, shift, size })
        })
    }

    /// The low part of the 32-bit register that holds this one.
    #[must_use]
    pub const fn part(self, size: Size) -> Self {
        Self { number: self.number, shift: 0, size }
    }

    /// The 32-bit register that holds this one.
    #[must_use]
    pub const fn whole(self) -> Self {
        self.part(Size::Dword)
    }

    pub fn size(self) -> Size {
        self.size
    }

    /// Its index in [`Guest::registers`](inarow_machine::Guest::registers).
    pub fn number(self) -> usize {
        self.number.into()
    }

    /// Whether this is AH, CH, DH or BH.
    pub fn is_high_byte(self) -> bool {
        self.shift != 0
    }
}

impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = NAMES.iter().find(|&&(size, shift, _)| (size, shift) == (self.size, self.shift));
        let name = row.and_then(|(_, _, names)| names.get(self.number()));
        f.write_str(&name.unwrap_or(&"?").to_uppercase())
    }
}
