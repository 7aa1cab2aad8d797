//! A bitmap display that is told of each store, as MARS's is. That makes it exact, where memory alone is only close.

use crate::{Bitmap, Picture, pixels};
use inarow_machine::{Event, Memory, Observer};

/// In place of a colour: the unit shows its word of memory.
const WHOLE_WORD: u32 = u32::MAX;

pub(crate) struct Canvas {
    pub(crate) bitmap: Bitmap,
    /// Black until a store, and then the value stored, even if that is only a byte of the word.
    units: Vec<u32>,
    pub(crate) has_changed: bool,
    pub(crate) is_drawn_on: bool,
}

impl Canvas {
    pub(crate) fn new(bitmap: Bitmap) -> Self {
        let units = vec![0; bitmap.columns() as usize * bitmap.rows() as usize];
        Self { bitmap, units, has_changed: false, is_drawn_on: false }
    }

    pub(crate) fn picture(&self, memory: &Memory) -> Picture {
        let mut picture = pixels(&self.bitmap, memory);
        let pairs = picture.colours_mut().iter_mut().zip(&self.units);
        pairs.filter(|&(_, &unit)| unit != WHOLE_WORD).for_each(|(colour, &unit)| *colour = unit);
        picture
    }
}

impl Observer for Canvas {
    fn see(&mut self, event: Event<'_>) {
        let Event::Store(store) = event else { return };
        let from_base = i64::from(store.address) - i64::from(self.bitmap.base);
        let within = |index: i64| index.clamp(0, self.units.len() as i64) as usize;
        let reached =
            within(from_base >> 2)..within((from_base + i64::from(store.length) + 3) >> 2);
        if !reached.is_empty() {
            self.units[reached].fill(if store.length < 4 { store.value } else { WHOLE_WORD });
            (self.has_changed, self.is_drawn_on) = (true, true);
        }
    }

    fn sees_every_instruction(&self) -> bool {
        false
    }

    fn sees_stores(&self) -> bool {
        true
    }
}
