//! What a display shows.

use crate::{Bitmap, Size};
use inarow_machine::Memory;

#[rustfmt::skip]
const LED_COLOURS: [u32; 16] = [
    0x000000, 0xff0000, 0xff7f00, 0xffff00, 0x00ff00, 0x3366ff, 0xff00ff, 0xffffff,
    0x3f3f3f, 0x7f0000, 0x7f3f00, 0xc08e5b, 0x007f00, 0x19327f, 0x3f007f, 0x7f7f7f,
];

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
    /// There is none unless `colours` make whole rows.
    pub(crate) fn new(columns: u32, unit: Size, colours: Vec<u32>) -> Option<Self> {
        let is_whole = !colours.is_empty() && colours.len().is_multiple_of(columns as usize);
        is_whole.then_some(Self { columns, unit, colours })
    }

    /// What the LED display of CS 0447 shows for a frame of 64 by 64 bytes.
    pub(crate) fn of_leds(frame: &[u8]) -> Option<Self> {
        let colours = frame.iter().map(|&byte| LED_COLOURS[usize::from(byte & 15)]);
        Self::new(64, Size::new(8, 8), colours.collect())
    }

    /// Its size in MARS, in pixels.
    pub fn size(&self) -> Size {
        Size::new(self.columns * self.unit.width, self.rows() * self.unit.height)
    }

    /// A PNG file, at the picture's full size.
    ///
    /// # Errors
    /// When the encoder refuses that size.
    pub fn png(&self) -> std::io::Result<Vec<u8>> {
        let Size { width, height } = self.size();
        let mut bytes = Vec::with_capacity(3 * width as usize * height as usize);
        for row in self.colours.chunks(self.columns as usize) {
            let start = bytes.len();
            for colour in row {
                (0..self.unit.width).for_each(|_| bytes.extend(&colour.to_be_bytes()[1..]));
            }
            let line = start..bytes.len();
            (1..self.unit.height).for_each(|_| bytes.extend_from_within(line.clone()));
        }
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&bytes)?;
        writer.finish()?;
        Ok(file)
    }

    pub(crate) fn colours_mut(&mut self) -> &mut [u32] {
        &mut self.colours
    }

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
