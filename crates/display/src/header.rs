//! Reads the display's settings from the comment in which a program's author gives them.
//!
//! MARS offers units of 1 to 32 pixels and displays of 64 to 1024, so a number says by itself which it is.
//! The words round it need only say that it is a setting, and for which direction.

use crate::bitmap::{LONGEST_SIDE, MEMORY_MAP};
use crate::{BASES, Settings, Size};
use regex_lite::Regex;
use std::sync::LazyLock;

static WORD: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"0x[0-9a-f]{8}|[0-9]+|[a-z]+|×").expect("a valid pattern"));

const LARGEST_UNIT: u32 = 32;

/// The settings in the first block of comment lines that gives both sizes, or else the size of the display alone.
pub(crate) fn settings<'a>(texts: impl Iterator<Item = &'a str>) -> Settings {
    let mut partial = None;
    for text in texts {
        let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        for block in lines.split(|line| !line.starts_with('#')).filter(|block| !block.is_empty()) {
            let found = read_block(&block.join("\n").to_lowercase());
            if found.display.is_some() && found.unit.is_some() {
                return found;
            }
            partial = partial.or(found.display.map(|_| found));
        }
    }
    partial.unwrap_or_default()
}

fn read_block(block: &str) -> Settings {
    let names_tool = block.contains("bitmap") || block.contains("bit map");
    if !(names_tool || block.contains("unit") && block.contains("display")) {
        return Settings::default();
    }
    let lines: Vec<Vec<&str>> = block
        .lines()
        .map(|line| WORD.find_iter(line).map(|word| word.as_str()).collect())
        .collect();
    let mut sides = Sides::default();
    // A number with a label is better evidence than a pair, and a pair than a bare list.
    for read in [Sides::read_labelled, Sides::read_pairs, Sides::read_list] {
        lines.iter().for_each(|words| read(&mut sides, words));
    }
    Settings::new(size(sides.display), size(sides.unit), base(&lines))
}

/// One side alone stands for a square.
fn size([width, height]: [Option<u32>; 2]) -> Option<Size> {
    Some(Size::new(width.or(height)?, height.or(width)?))
}

/// The width and the height of each.
#[derive(Default)]
struct Sides {
    unit: [Option<u32>; 2],
    display: [Option<u32>; 2],
}

impl Sides {
    fn note(&mut self, direction: usize, side: u32) {
        let sides = if side <= LARGEST_UNIT { &mut self.unit } else { &mut self.display };
        sides[direction].get_or_insert(side);
    }

    /// `Unit Width in Pixels: 8`, `width and height: 512`, or `512 pixels wide`.
    fn read_labelled(&mut self, words: &[&str]) {
        let mut named = [false; 2];
        for (at, word) in words.iter().enumerate() {
            named[0] |= word.starts_with("wid") && *word != "wide";
            named[1] |= word.starts_with("hei");
            if let Some(side) = side(word) {
                let named = std::mem::take(&mut named);
                match words[at + 1..].iter().find(|word| !matches!(**word, "pixels" | "px")) {
                    Some(&"wide") => self.note(0, side),
                    Some(&"high" | &"tall") => self.note(1, side),
                    _ => {}
                }
                let next = words[at + 1..].iter().take(2).find_map(|word| self::side(word));
                let is_alike = |next: &u32| (*next <= LARGEST_UNIT) == (side <= LARGEST_UNIT);
                let height = next.filter(|_| named[0]).filter(is_alike).unwrap_or(side);
                named[0].then(|| self.note(0, side));
                named[1].then(|| self.note(1, height));
            }
        }
    }

    /// `512x256`, or `unit size 8`. A small pair could be the size of anything, so it needs the word "unit" or "pixel".
    fn read_pairs(&mut self, words: &[&str]) {
        let has = |stem| words.iter().any(|word| word.starts_with(stem));
        for three in words.windows(3) {
            if let (Some(width), "x" | "×" | "by", Some(height)) =
                (side(three[0]), three[1], side(three[2]))
                && (width.min(height) > LARGEST_UNIT
                    || width.max(height) <= LARGEST_UNIT && (has("unit") || has("pixel")))
            {
                self.note(0, width);
                self.note(1, height);
            }
        }
        let after_unit = words.iter().skip_while(|word| !word.starts_with("unit")).take(3);
        if let Some(unit) = after_unit.filter_map(|word| side(word)).find(|&n| n <= LARGEST_UNIT) {
            self.note(0, unit);
        }
    }

    /// `8, 8, 512, 256`, in the order of MARS's window or with the display first.
    fn read_list(&mut self, words: &[&str]) {
        for four in words.windows(4) {
            let sides: Vec<u32> = four.iter().filter_map(|word| side(word)).collect();
            let are_units: Vec<bool> = sides.iter().map(|&side| side <= LARGEST_UNIT).collect();
            if matches!(are_units[..], [true, true, false, false] | [false, false, true, true]) {
                sides.iter().enumerate().for_each(|(at, &side)| self.note(at % 2, side));
            }
        }
    }
}

fn side(word: &str) -> Option<u32> {
    word.parse().ok().filter(|&side: &u32| side.is_power_of_two() && side <= LONGEST_SIDE)
}

/// The base on a line that speaks of it. Lines that name the display too come first.
fn base(lines: &[Vec<&str>]) -> Option<u32> {
    let has = |words: &[&str], any: &[&str]| words.iter().any(|word| any.contains(word));
    let in_line = |words: &Vec<&str>| {
        let number = |word: &&str| u32::from_str_radix(word.strip_prefix("0x")?, 16).ok();
        let is_offered = |address: &u32| BASES.iter().any(|(_, base)| base == address);
        let named = |word: &&str| BASES.iter().find(|(name, _)| name == word).map(|base| base.1);
        let is_pointer = words.windows(2).any(|two| two == ["global", "pointer"]);
        let by_name = is_pointer.then_some(&"gp").into_iter().chain(words).filter_map(named);
        let is_keyboards = |base: &u32| *base == MEMORY_MAP && has(words, &["keyboard"]);
        let mut bases = words.iter().filter_map(number).filter(is_offered).chain(by_name);
        bases.find(|base| !is_keyboards(base))
    };
    let about_base = || lines.iter().filter(|words| has(words, &["base", "address"]));
    let about_display = about_base().filter(|words| has(words, &["display", "bitmap"]));
    about_display.chain(about_base()).find_map(in_line)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        let Settings { display, unit, base } = settings([text].into_iter());
        let shown = |size: Option<Size>| size.map_or("-".into(), |size| size.to_string());
        format!("{} {} {:x}", shown(display), shown(unit), base.unwrap_or(0))
    }

    #[test]
    fn settings_are_read_however_they_are_laid_out() {
        let form = "# 1. Open the Bitmap Display\r\n#  Unit Width in Pixels: 4\r\n\r\n#  Unit Height in Pixels: 8
            # Display Width in Pixels: 512\n# Display Height in Pixels: 256
            # Keyboard address: 0xffff0000\n# Base address for display: 0x10008000 ($gp)";
        assert_eq!(read(form), "512x256 4x8 10008000");
        for (line, expected) in [
            (
                "unit width=2, unit height=2, display width=64, display height=128, heap address",
                "64x128 2x2 10040000",
            ),
            (
                "Bitmap: units 16 x 16, screen 1024×512, base is the global pointer",
                "1024x512 16x16 10008000",
            ),
            (
                "Bitmap 512x512, unit 32x32, base heap. Keyboard at 0xffff0000",
                "512x512 32x32 10040000",
            ),
            ("Bitmap Display: unit width/height 2, 512 wide by 256 pixels high", "512x256 2x2 0"),
            ("set the bitmap tool to 32,32,256,256", "256x256 32x32 0"),
            (
                "bitmap width and height 256, unit size 8, base address static data",
                "256x256 8x8 10010000",
            ),
            ("Display width/height: 512/256. Unit width/height: 1/2", "512x256 1x2 0"),
            ("uses a 256x256 bitmap, with 8x8 tiles", "256x256 - 0"),
        ] {
            assert_eq!(read(&format!(".data\n# {line}\n.text")), expected, "{line}");
        }
    }

    #[test]
    fn other_sizes_are_no_settings() {
        for text in
            ["# display a board of width 8", "# a 64x64 matrix", "x: .asciiz \"bitmap 64x64\""]
        {
            assert_eq!(read(text), "- - 0", "{text}");
        }
    }
}
