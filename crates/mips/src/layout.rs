//! MARS's three memory maps.

use crate::Dialect;
use inarow_machine::Memory;
use std::ops::{Range, RangeInclusive};

/// Where each segment lies.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// MARS's name for it.
    pub name: &'static str,
    pub text: Range<u32>,
    pub kernel_text: Range<u32>,
    /// `.extern` space, `.data` and the heap.
    pub data_segment: Range<u32>,
    pub extern_base: u32,
    pub data_base: u32,
    pub kernel_data: Range<u32>,
    pub(crate) heap_base: u32,
    pub(crate) global_pointer: u32,
    pub(crate) stack_pointer: u32,
    pub(crate) stack: RangeInclusive<u32>,
    pub(crate) devices: RangeInclusive<u32>,
}

impl Layout {
    pub const DEFAULT: &Layout = &Layout {
        name: "Default",
        text: 0x0040_0000..0x0080_0000,
        kernel_text: 0x8000_0000..0x8040_0000,
        data_segment: 0x1000_0000..0x1040_0000,
        extern_base: 0x1000_0000,
        data_base: 0x1001_0000,
        kernel_data: 0x9000_0000..0x9040_0000,
        heap_base: 0x1004_0000,
        global_pointer: 0x1000_8000,
        stack_pointer: 0x7fff_effc,
        stack: 0x7fc0_0000..=0x7fff_fffc,
        devices: 0xffff_0000..=0xffff_ffff,
    };

    const DATA_AT_ZERO: &Layout = &Layout {
        name: "CompactDataAtZero",
        text: 0x3000..0x3ffc,
        kernel_text: 0x4000..0x4ffc,
        data_segment: 0..0x2fff,
        extern_base: 0x1000,
        data_base: 0,
        kernel_data: 0x5000..0x7eff,
        heap_base: 0x2000,
        global_pointer: 0x1800,
        stack_pointer: 0x2ffc,
        stack: 0x2000..=0x2ffc,
        devices: 0x7f00..=0x7fff,
    };

    const TEXT_AT_ZERO: &Layout = &Layout {
        name: "CompactTextAtZero",
        text: 0..0x0ffc,
        data_segment: 0x1000..0x3fff,
        data_base: 0x2000,
        heap_base: 0x3000,
        stack_pointer: 0x3ffc,
        stack: 0x3000..=0x3ffc,
        kernel_text: 0x4000..0x4ffc,
        extern_base: 0x1000,
        kernel_data: 0x5000..0x7eff,
        global_pointer: 0x1800,
        devices: 0x7f00..=0x7fff,
    };

    pub const ALL: [&Layout; 3] = [Self::DEFAULT, Self::DATA_AT_ZERO, Self::TEXT_AT_ZERO];

    /// Whether every address fits in an instruction's 16 bits.
    pub fn is_compact(&self) -> bool {
        *self.devices.end() <= 0x7fff
    }

    /// Where a program's own text starts. SPIM has nine instructions before it, which call `main`.
    pub fn first_instruction(&self, dialect: Dialect) -> u32 {
        self.text.start + if dialect == Dialect::Spim { 4 * 9 } else { 0 }
    }

    pub fn is_text(&self, address: u32) -> bool {
        self.text.contains(&address) || self.kernel_text.contains(&address)
    }

    /// Empty memory with every segment but the text mapped.
    pub fn memory(&self) -> Memory {
        Memory::new(&self.ranges(false))
    }

    pub(crate) fn ranges(&self, with_text: bool) -> Vec<RangeInclusive<u32>> {
        let closed = |range: &Range<u32>| range.start..=range.end - 1;
        let mut ranges = vec![
            closed(&self.data_segment),
            self.stack.clone(),
            closed(&self.kernel_data),
            self.devices.clone(),
        ];
        ranges.extend(with_text.then(|| closed(&self.text)));
        ranges
    }

    pub(crate) fn exception_handler(&self) -> u32 {
        self.kernel_text.start + 0x180
    }
}
