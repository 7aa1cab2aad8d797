//! What a display shows.

use crate::{Bitmap, Size};
use inarow_machine::Memory;

/// The colour `0xRRGGBB` of each unit of a display.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    columns: u32,
    unit: Size,
    colours: Vec<u32>,
}

/// The memory under a bitmap display, as a picture. Memory that is not mapped is black.
pub fn pixels(bitmap: &Bitmap, memory: &Memory) -> Picture {
    let mut bytes = vec![0; bitmap.columns() as usize * bitmap.rows() as usize * 4];
    let _ = memory.read(bitmap.base, &mut bytes);
    let words = bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word) & 0xff_ffff);
    Picture { columns: bitmap.columns(), unit: bitmap.unit, colours: words.collect() }
}

impl Picture {
    pub fn columns(&self) -> u32 {
        self.columns
    }

    pub fn rows(&self) -> u32 {
        self.colours.len() as u32 / self.columns
    }

    /// The pixels that one unit takes in MARS.
    pub fn unit(&self) -> Size {
        self.unit
    }

    /// By rows from the top left.
    pub fn colours(&self) -> &[u32] {
        &self.colours
    }

    /// Black outside the picture.
    pub fn at(&self, column: u32, row: u32) -> u32 {
        let is_inside = column < self.columns && row < self.rows();
        if is_inside { self.colours[(row * self.columns + column) as usize] } else { 0 }
    }

    /// Blackens the units that are the same in `other`.
    pub(crate) fn without(mut self, other: &Self) -> Self {
        let pairs = self.colours.iter_mut().zip(&other.colours);
        pairs.filter(|(own, other)| **own == **other).for_each(|(own, _)| *own = 0);
        self
    }
}
