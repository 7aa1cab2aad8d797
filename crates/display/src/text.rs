//! A picture as text that diffs well: a line for each row, and a key of the colours.
//!
//! ```text
//! ‹--- picture of 4x2 units, each 8x8 ---›
//! .rr.
//! bbbb
//! ‹. 000000›
//! ‹b 0000ff›
//! ‹r ff0000›
//! ```
//!
//! With more colours than there are symbols, a row lists runs in their place: `000000*1 ff0000*2 000000*1`.

use crate::bitmap::LONGEST_SIDE;
use crate::{Picture, Size};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

const OPENING: &str = "‹--- picture of ";
const SYMBOLS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ#$%&=?@^~";

/// Each colour gets the initial of its hue if that is free, so that one new colour seldom renames another.
fn symbols(colours: &BTreeSet<u32>) -> Option<BTreeMap<u32, char>> {
    let mut taken = BTreeSet::new();
    let symbol = |&colour: &u32| {
        let initial = initial(colour);
        let from = SYMBOLS.chars().cycle().skip(colour as usize % SYMBOLS.len());
        let wishes = [initial, initial.to_ascii_uppercase()].into_iter();
        Some((colour, wishes.chain(from.take(SYMBOLS.len())).find(|&wish| taken.insert(wish))?))
    };
    colours.iter().map(symbol).collect()
}

fn initial(colour: u32) -> char {
    let [_, channels @ ..] = colour.to_be_bytes();
    let peak = channels.into_iter().max().unwrap_or(0);
    let is_on = |channel: u8| usize::from(channel > peak / 2);
    let hue = channels.into_iter().fold(0, |hue, channel| hue << 1 | is_on(channel));
    char::from(b".bgcrmyw"[hue])
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{OPENING}{}x{} units, each {} ---›",
            self.columns(),
            self.rows(),
            self.unit()
        )?;
        let symbols = symbols(&self.colours().iter().copied().collect());
        for row in self.colours().chunks(self.columns() as usize) {
            let line = match &symbols {
                Some(symbols) => row.iter().map(|colour| symbols[colour]).collect(),
                None => {
                    let run = |run: &[u32]| format!("{:06x}*{}", run[0], run.len());
                    row.chunk_by(u32::eq).map(run).collect::<Vec<_>>().join(" ")
                }
            };
            writeln!(f, "{line}")?;
        }
        symbols
            .iter()
            .flatten()
            .try_for_each(|(colour, symbol)| writeln!(f, "‹{symbol} {colour:06x}›"))
    }
}

impl Picture {
    /// The picture that ends `text`, in the form in which a picture prints.
    pub fn at_end_of(text: &str) -> Option<Self> {
        let mut lines = text.rsplit_once(OPENING)?.1.lines();
        let (units, unit) = lines.next()?.strip_suffix(" ---›")?.split_once(" units, each ")?;
        let (units, unit): (Size, Size) = (units.parse().ok()?, unit.parse().ok()?);
        let rows: Vec<_> = lines.by_ref().take(units.height as usize).collect();
        let entry = |line: &str| {
            let (symbol, colour) = line.strip_prefix('‹')?.strip_suffix('›')?.split_once(' ')?;
            Some((symbol.chars().next()?, u32::from_str_radix(colour, 16).ok()?))
        };
        let key: BTreeMap<char, u32> = lines.filter_map(entry).collect();
        let mut colours = Vec::new();
        for row in rows {
            let row = if key.is_empty() {
                runs(row)
            } else {
                row.chars().map(|symbol| key.get(&symbol).copied()).collect()
            };
            colours.extend(row.filter(|row| row.len() == units.width as usize)?);
        }
        let fits = (units.width * unit.width).max(units.height * unit.height) <= LONGEST_SIDE;
        Self::new(units.width, unit, colours).filter(|_| fits)
    }
}

fn runs(row: &str) -> Option<Vec<u32>> {
    let mut colours = Vec::new();
    for run in row.split(' ') {
        let (colour, length) = run.split_once('*')?;
        let end = colours.len().saturating_add(length.parse().ok()?);
        let end = Some(end).filter(|&end| end <= LONGEST_SIDE as usize)?;
        colours.resize(end, u32::from_str_radix(colour, 16).ok()?);
    }
    Some(colours)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_reads_back_with_few_colours_or_many() {
        for count in [1, 5, 70, 300] {
            let colours = (0..640).map(|at| at / 2 % count * 0x00_d3_47).collect();
            let picture = Picture::new(32, Size::new(4, 2), colours).unwrap();
            assert_eq!(Picture::at_end_of(&format!("text\n{picture}")), Some(picture), "{count}");
        }
    }

    #[test]
    fn a_symbol_suggests_its_colour_and_a_damaged_picture_is_none() {
        let text = Picture::new(2, Size::new(8, 8), vec![0, 0xf02020, 0xffff00, 0x2040ff])
            .unwrap()
            .to_string();
        assert!(text.contains("›\n.r\nyb\n‹. 000000›"), "{text}");
        for damaged in
            [text.replace("yb", "y"), text.replace("yb", "y!"), text.replace("8x8", "999x8")]
        {
            assert_eq!(Picture::at_end_of(&damaged), None);
        }
    }
}
