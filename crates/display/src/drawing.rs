//! Tells a drawing in memory from a program's other data, and finds where it starts.

use crate::BASES;
use crate::bitmap::STATIC_DATA;
use inarow_machine::Memory;
use regex_lite::Regex;
use std::collections::HashSet;
use std::sync::LazyLock;

/// A number as people write a colour, and not as they write an amount.
static COLOUR: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)\b0x((?:00|ff)?[0-9a-f]{6})\b").expect("a valid pattern"));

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
    colours: HashSet<u32>,
    /// Whether there is a reason to expect a display, so that less of a picture will do.
    pub(crate) expects_display: bool,
}

impl Clues {
    pub(crate) fn of<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        let mut clues = Self { colours: HashSet::new(), expects_display: false };
        for text in texts.map(str::to_ascii_lowercase) {
            // The pattern is slow, and few lines have a number of this kind.
            let lines = text.lines().filter(|line| line.contains("0x"));
            let written = lines.flat_map(|line| COLOUR.captures_iter(line));
            clues.colours.extend(written.filter_map(|hex| u32::from_str_radix(&hex[1], 16).ok()));
            clues.expects_display |= text.contains("bitmap") || text.contains("0xffff000");
        }
        clues.colours.remove(&0);
        clues
    }

    /// Whether `dot` is surely a pixel: a colour from the source, or one of a run of a bright colour.
    fn is_pixel(&self, dot: Dot, next: Option<&Dot>) -> bool {
        let [blue, green, red, top] = dot.word.to_le_bytes();
        let is_run = next.is_some_and(|next| next.word == dot.word);
        let is_bright = [red, green, blue].contains(&0xff);
        self.colours.contains(&dot.word)
            || top == 0 && dot.word >= 0xff && (self.expects_display || is_run && is_bright)
    }

    /// The base of the picture among `dots`, if there is one.
    pub(crate) fn base(&self, dots: &[Dot]) -> Option<u32> {
        let mut pixels = [0; BASES.len()];
        let mut has_written_colour = false;
        for (at, &dot) in dots.iter().enumerate() {
            if self.is_pixel(dot, dots.get(at + 1)) {
                pixels[BASES.iter().rposition(|&(_, base)| base <= dot.address)?] += 1;
                has_written_colour |= self.colours.contains(&dot.word);
            }
        }
        let most = pixels.into_iter().max()?;
        let base = BASES[pixels.iter().position(|&count| count * STRAY_SHARE > most)?].1;
        let is_enough = most >= FEWEST_PIXELS
            || has_written_colour && (self.expects_display || base < STATIC_DATA);
        is_enough.then_some(base)
    }
}

/// The words that a display could show, and that are neither black nor what the assembler put there. Lowest first.
pub(crate) fn dots(memory: &Memory, initial: &Memory) -> Vec<Dot> {
    let in_reach = |address: u32| {
        BASES.iter().any(|&(_, base)| address.checked_sub(base).is_some_and(|past| past < LARGEST))
    };
    let mut dots = Vec::new();
    for (start, block) in memory.pages().filter(|&(start, _)| in_reach(start)) {
        let before = initial.rest_of_page(start).unwrap_or(block).as_chunks::<4>().0;
        let pairs = block.as_chunks::<4>().0.iter().zip(before).enumerate();
        let changed = pairs.filter(|(_, (now, before))| now != before && now[..3] != [0; 3]);
        dots.extend(changed.map(|(at, (now, _))| Dot {
            address: start + 4 * at as u32,
            word: u32::from_le_bytes(*now),
        }));
    }
    dots
}
