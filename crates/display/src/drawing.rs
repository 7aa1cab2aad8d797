//! Tells a drawing in memory from a program's other data, and finds where it starts.

use crate::BASES;
use crate::bitmap::STATIC_DATA;
use inarow_machine::Memory;
use std::collections::BTreeSet;

/// Where a program keeps variables, it takes this many pixels to make a picture.
const FEWEST_PIXELS: usize = 16;
/// A base is passed over for a higher one that has this many times its pixels.
const STRAY_SHARE: usize = 64;
/// The largest display, in bytes.
const LARGEST: u32 = 1024 * 1024 * 4;

/// A word that the program has stored.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Dot {
    pub(crate) address: u32,
    pub(crate) word: u32,
}

/// What the source says about the program's drawing.
pub(crate) struct Clues {
    colours: BTreeSet<u32>,
    /// Whether there is a reason to expect a display, so that less of a picture will do.
    pub(crate) expects_display: bool,
}

impl Clues {
    pub(crate) fn of<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        let mut clues = Self { colours: BTreeSet::new(), expects_display: false };
        for text in texts.map(str::to_ascii_lowercase) {
            clues.colours.extend(text.split("0x").skip(1).filter_map(colour));
            clues.expects_display |= text.contains("bitmap") || text.contains("0xffff000");
        }
        clues.colours.remove(&0);
        clues
    }

    /// Whether `word` is surely a pixel: a colour from the source, or one of a run of a bright colour.
    fn is_pixel(&self, word: u32, previous: u32) -> bool {
        let [blue, green, red, top] = word.to_le_bytes();
        let is_bright_run = || word == previous && [red, green, blue].contains(&0xff);
        top == 0 && word >= 0xff && (self.expects_display || is_bright_run())
            || self.colours.contains(&word)
    }

    /// The base of the picture among `dots`, if there is one.
    pub(crate) fn base(&self, dots: impl Iterator<Item = Dot>) -> Option<u32> {
        let mut pixels = [0; BASES.len()];
        let (mut has_written_colour, mut previous) = (false, 0);
        dots.for_each(|Dot { address, word }| {
            if self.is_pixel(word, std::mem::replace(&mut previous, word)) {
                pixels[BASES.iter().rposition(|&(_, base)| base <= address).unwrap_or(0)] += 1;
                has_written_colour |= self.colours.contains(&word);
            }
        });
        let most = pixels.into_iter().max()?;
        let base = BASES[pixels.iter().position(|&count| count * STRAY_SHARE > most)?].1;
        let is_enough = most >= FEWEST_PIXELS
            || has_written_colour && (self.expects_display || base < STATIC_DATA);
        is_enough.then_some(base)
    }
}

/// The number that `digits` start with, if it is written as people write a colour and not as they write an amount.
fn colour(digits: &str) -> Option<u32> {
    let digits = digits.split(|c: char| !c.is_ascii_hexdigit()).next()?;
    let is_colour = digits.len() == 6 || digits.len() == 8 && matches!(&digits[..2], "00" | "ff");
    u32::from_str_radix(digits, 16).ok().filter(|_| is_colour)
}

/// The words that a display could show, and that are neither black nor the same as in `initial`. Lowest first.
pub(crate) fn dots<'a>(memory: &'a Memory, initial: &'a Memory) -> impl Iterator<Item = Dot> + 'a {
    let in_reach = |address: u32| {
        BASES.iter().any(|&(_, base)| address.checked_sub(base).is_some_and(|past| past < LARGEST))
    };
    memory.pages().filter(move |&(start, _)| in_reach(start)).flat_map(move |(start, block)| {
        let before = initial.rest_of_page(start).unwrap_or(block);
        let words =
            |bytes: &'a [u8]| bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
        let pairs = words(block).zip(words(before)).enumerate();
        let changed = pairs.filter(|&(_, (now, before))| now != before && now & 0xff_ffff != 0);
        changed.map(move |(at, (word, _))| Dot { address: start + 4 * at as u32, word })
    })
}
