//! The one way to find a program's bitmap display.

use crate::bitmap::STATIC_DATA;
use crate::drawing::{self, Clues, Dot};
use crate::{Bitmap, Picture, Settings, Size, header, pixels, shape};
use inarow_machine::{Boot, Guest, Memory, Platform, Program};

/// The longer side, in pixels, of a display whose size nobody has stated.
const USUAL_SIDE: u32 = 512;
/// A first variable of this many bytes is the frame buffer, and the picture ends with it.
const SMALLEST_BUFFER: u32 = 1024;
const MOST_UNITS: usize = 1024 * 1024;

/// The bitmap display of `program`: by its header comment, or else by what it has drawn in `memory` so far.
pub fn find_bitmap(program: &dyn Program, memory: &Memory) -> Option<Bitmap> {
    Finder::new(program, Settings::default()).find(memory)
}

/// What a paused guest of `program` shows, on the LED display or on the one that [`find_bitmap`] gives.
pub fn find_picture(program: &dyn Program, guest: &dyn Guest) -> Option<Picture> {
    Finder::new(program, Settings::default()).drawing(guest)
}

/// [`find_bitmap`] for a host that looks more than once, or has been given some of the settings.
pub struct Finder {
    stated: Settings,
    clues: Clues,
    initial: Memory,
    /// The address after the frame buffer, if the program declares one as its first variable.
    buffer_end: Option<u32>,
    is_mips: bool,
    /// The last colour but black that [`Finder::follow`] saw at each address, and what it made of them.
    trail: Option<Memory>,
    followed: Option<Bitmap>,
}

impl Finder {
    /// What is `given` overrules the header comment. If anything is, a size that neither states is MARS's default.
    pub fn new(program: &dyn Program, given: Settings) -> Self {
        let texts = program.texts();
        let texts = || texts.iter().map(|text| &**text);
        let header = header::settings(texts());
        let Bitmap { display, unit, .. } = Bitmap::DEFAULT;
        let defaults = Settings::new(Some(display), Some(unit), None);
        let stated = if given.is_empty() { header } else { given.or(header).or(defaults) };
        let mut clues = Clues::of(texts());
        clues.expects_display |= !stated.is_empty();
        let second = program.variables().into_iter().map(|(_, at)| at).find(|&at| at > STATIC_DATA);
        Self {
            stated,
            clues,
            initial: program.boot(Boot::default()).memory().clone(),
            buffer_end: second.filter(|&at| at - STATIC_DATA >= SMALLEST_BUFFER),
            is_mips: program.platform() != Platform::WindowsConsole,
            trail: None,
            followed: None,
        }
    }

    pub(crate) fn stated(&self) -> Settings {
        self.stated
    }

    /// The display of a program that is known to have one, however little it has drawn.
    pub(crate) fn insist(&mut self, memory: &Memory) -> Bitmap {
        self.clues.expects_display = true;
        let Settings { display, unit, base } = self.stated;
        let default = Bitmap::DEFAULT;
        self.find(memory).unwrap_or(Bitmap {
            display: display.unwrap_or(default.display),
            unit: unit.unwrap_or(default.unit),
            base: base.unwrap_or(default.base),
        })
    }

    /// Like [`Finder::find`], by all that it has been shown so far. What moves leaves a trail that gives the width away.
    pub(crate) fn follow(&mut self, memory: &Memory) -> Option<Bitmap> {
        if self.followed.is_none() {
            self.followed = Some(self.find(memory)?);
        }
        let trail = self.trail.get_or_insert_with(|| self.initial.clone());
        let mut is_new = false;
        for dot in Vec::from_iter(drawing::dots(memory, trail)) {
            is_new |= trail.store(dot.address, dot.word.to_le_bytes()).is_ok();
        }
        if is_new {
            self.followed =
                self.trail.as_ref().and_then(|trail| self.find(trail)).or(self.followed);
        }
        self.followed
    }

    /// The display, if all of it is stated or `memory` holds a drawing.
    pub fn find(&self, memory: &Memory) -> Option<Bitmap> {
        self.stated.complete().or_else(|| {
            let dots = || drawing::dots(memory, &self.initial);
            let base =
                self.stated.base.or_else(|| self.is_mips.then(|| self.clues.base(dots()))?)?;
            Some(self.fit(base, dots()))
        })
    }

    /// Like [`pixels`], with black where the assembler's data still lies: MARS shows only what a program stores.
    pub fn picture(&self, bitmap: &Bitmap, memory: &Memory) -> Picture {
        pixels(bitmap, memory).without(&pixels(bitmap, &self.initial))
    }

    /// What a guest has drawn, on the LED display or on the one that [`Finder::find`] gives. It needs no observer.
    pub fn drawing(&self, guest: &dyn Guest) -> Option<Picture> {
        let on_bitmap = || Some(self.picture(&self.find(guest.memory())?, guest.memory()));
        guest.led_frame().and_then(Picture::of_leds).or_else(on_bitmap)
    }

    /// The display at `base` that suits the drawing and what is stated.
    fn fit(&self, base: u32, dots: impl Iterator<Item = Dot>) -> Bitmap {
        let Settings { display, unit, .. } = self.stated;
        if let Some((display, unit)) = display.zip(unit) {
            return Bitmap { display, unit, base };
        }
        let words = self.words_from(base, dots);
        let columns = shape::columns(&words);
        let (columns, rows) = (columns as u32, shape::rows(&words, columns) as u32);
        let side = display.map_or(USUAL_SIDE / columns.max(rows), |size| size.width / columns);
        let unit = unit.unwrap_or(Size::new(side.max(1), side.max(1)));
        let display = display.unwrap_or(Size::new(columns * unit.width, rows * unit.height));
        Bitmap { display, unit, base }
    }

    fn words_from(&self, base: u32, dots: impl Iterator<Item = Dot>) -> Vec<u32> {
        let end = self.buffer_end.filter(|_| base == STATIC_DATA).unwrap_or(u32::MAX);
        let mut words = Vec::new();
        for dot in dots.filter(|dot| (base..end).contains(&dot.address)) {
            let index = (dot.address - base) as usize / 4;
            // A long gap below the variables' segment separates a picture from them.
            let is_variable = base < STATIC_DATA
                && dot.address >= STATIC_DATA
                && index > 2 * words.len() + SMALLEST_BUFFER as usize;
            if index >= MOST_UNITS || is_variable {
                break;
            }
            words.resize(index, 0);
            words.push(dot.word);
        }
        words
    }
}
