//! The settings of the bitmap display.

use std::fmt;
use std::str::FromStr;

/// The addresses that MARS offers as a base, lowest first, each with its name.
pub const BASES: [(&str, u32); 5] = [
    ("global", 0x1000_0000),
    ("gp", 0x1000_8000),
    ("static", STATIC_DATA),
    ("heap", 0x1004_0000),
    ("mmio", MEMORY_MAP),
];

/// Where the keyboard's registers are too.
pub(crate) const MEMORY_MAP: u32 = 0xffff_0000;

/// The base that MARS starts with.
pub(crate) const STATIC_DATA: u32 = 0x1001_0000;

/// The longest side that MARS offers.
pub(crate) const LONGEST_SIDE: u32 = 1024;

/// A width and a height in pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = String;

    /// Takes `512x256`, or one number for a square.
    fn from_str(text: &str) -> Result<Self, String> {
        let (width, height) = text.split_once(['x', 'X']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().ok().filter(|n| (1..=LONGEST_SIDE).contains(n));
        let size = side(width).zip(side(height)).map(|(width, height)| Self::new(width, height));
        size.ok_or_else(|| format!("expected WIDTHxHEIGHT, each from 1 to {LONGEST_SIDE}"))
    }
}

/// A display that shows one word of memory in each unit, by rows from the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bitmap {
    pub display: Size,
    pub unit: Size,
    pub base: u32,
}

impl Bitmap {
    /// The settings that MARS starts with.
    pub(crate) const DEFAULT: Self =
        Self { display: Size::new(512, 256), unit: Size::new(1, 1), base: STATIC_DATA };

    pub fn columns(&self) -> u32 {
        (self.display.width / self.unit.width.max(1)).max(1)
    }

    pub fn rows(&self) -> u32 {
        (self.display.height / self.unit.height.max(1)).max(1)
    }

    /// The column and the row of the unit that shows `address`.
    pub fn unit_at(&self, address: u32) -> Option<(u32, u32)> {
        let index = address.checked_sub(self.base)? / 4;
        let (column, row) = (index % self.columns(), index / self.columns());
        (row < self.rows()).then_some((column, row))
    }
}

/// Those of the settings that someone has stated.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    pub display: Option<Size>,
    pub unit: Option<Size>,
    pub base: Option<u32>,
}

impl Settings {
    pub fn new(display: Option<Size>, unit: Option<Size>, base: Option<u32>) -> Self {
        Self { display, unit, base }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The display, if nothing about it is left open.
    pub fn complete(&self) -> Option<Bitmap> {
        Some(Bitmap { display: self.display?, unit: self.unit?, base: self.base? })
    }

    pub(crate) fn or(self, other: Self) -> Self {
        Self::new(
            self.display.or(other.display),
            self.unit.or(other.unit),
            self.base.or(other.base),
        )
    }
}
