//! What a program says, apart from its boards.

use super::reader::Reader;
use super::surface::{Surface, text_look};
use crate::run::Frame;
use inarow_console::{Cell, Colour};
use rustc_hash::{FxBuildHasher, FxHashSet};
use std::collections::BTreeSet;
use std::hash::BuildHasher;
use std::iter::repeat_n;

/// A word that is drawn in colour ends in one of the sixteen characters from here on.
const FIRST_COLOUR_TAG: u32 = 0xe000;
/// Stands for a patch of colour.
const PATCH: char = '■';

/// The lines of some frames, each once, with the boards left out. Words have one space between them.
pub(crate) fn text<'f>(
    display: Option<&Reader>,
    frames: impl Iterator<Item = &'f Frame>,
) -> String {
    let display = display.filter(|reader| reader.surface == Surface::Text);
    let margin = display.map_or(0, |reader| reader.rise.y.abs() - 1);
    let (mut text, mut line) = (String::new(), String::new());
    // An animation shows the same rows again and again.
    let (mut rows_read, mut lines) = (FxHashSet::default(), FxHashSet::default());
    for frame in frames.map(|frame| display.map_or(frame, |reader| frame.laid_out(reader.layout))) {
        let areas = |it: &Reader| it.sightings(frame).iter().map(|board| it.area(board)).collect();
        let areas: Vec<_> = display.map(areas).unwrap_or_default();
        for row in frame.rows() {
            let cells = frame.screen.row(row);
            let area = areas.iter().find(|(rows, _)| rows.contains(&(row as i64)));
            let is_top = area.is_some_and(|(rows, _)| row as i64 == rows.start + margin);
            let pushed =
                display.filter(|_| is_top).map_or(0, |it| it.read_line(frame, row as i64).1);
            let clamp = |column: i64| (column + pushed).clamp(0, cells.len() as i64) as usize;
            let hidden = area.map_or(0..0, |(_, columns)| clamp(columns.start)..clamp(columns.end));
            // The rows just outside a tall cell may be its edge, or the next thing that is said.
            let is_edge = area.is_some_and(|(rows, _)| {
                row as i64 - rows.start < margin || rows.end - row as i64 <= margin
            });
            // A big token may be drawn with letters, but with only one.
            let is_word = |pair: &[Cell]| {
                pair.iter().all(|cell| is_writing(cell.glyph)) && pair[0].glyph != pair[1].glyph
            };
            // A result may be written over the board.
            let is_written_over = has_three_letters(&cells[hidden.clone()])
                && display.is_some_and(|it| it.read_line(frame, row as i64).0.has_defects());
            let is_said = is_written_over || (is_edge && cells.windows(2).any(is_word));
            let hidden = if is_said { 0..0 } else { hidden };
            let parts = [&cells[..hidden.start], &cells[hidden.end..]];
            if !rows_read.insert(fingerprint(parts)) {
                continue;
            }
            line.clear();
            parts.into_iter().for_each(|part| add_words(part, frame.screen.blank(), &mut line));
            if !line.is_empty() && lines.insert(FxBuildHasher.hash_one(&line)) {
                text.extend([&line, "\n"]);
            }
        }
    }
    text
}

/// Whether three different letters stand together, which two players' tokens cannot do.
fn has_three_letters(cells: &[Cell]) -> bool {
    cells.windows(3).any(|three| {
        let [a, b, c] = [0, 1, 2].map(|at| three[at].glyph.to_ascii_lowercase());
        a != b && b != c && a != c && [a, b, c].into_iter().all(char::is_alphabetic)
    })
}

/// Text in another encoding comes out as all manner of signs, but not as the lines and shapes that boards are made of.
fn is_writing(glyph: char) -> bool {
    glyph.is_alphabetic() || !(glyph.is_ascii() || ('─'..='◿').contains(&glyph))
}

fn fingerprint(parts: [&[Cell]; 2]) -> u64 {
    let mix = |hash: u64, cell: &Cell| {
        (hash.rotate_left(7) ^ u64::from(text_look(*cell))).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    parts.iter().fold(0, |hash, part| part.iter().fold(hash + 1, mix) >> 1)
}

/// Adds each run of letters, each run of digits, and each other character however often it is repeated. In a line of
/// signs alone the repeats are kept, because they are the strokes of big letters.
fn add_words(cells: &[Cell], blank: Cell, line: &mut String) {
    let paper = blank.look().paper;
    let is_one_word = |a: &Cell, b: &Cell| {
        a == b
            || (a.glyph.is_alphabetic() && b.glyph.is_alphabetic())
            || (a.glyph.is_ascii_digit() && b.glyph.is_ascii_digit())
    };
    let is_drawing = !cells.iter().any(|cell| cell.glyph.is_alphanumeric());
    for word in cells.chunk_by(is_one_word) {
        let look = word[0].look();
        if look.glyph == ' ' && look.paper == paper {
            continue;
        }
        line.extend((!line.is_empty()).then_some(' '));
        let times = if is_drawing { word.len() } else { 1 };
        match look.glyph {
            ' ' => line.extend(repeat_n(PATCH, times)),
            glyph if glyph.is_alphanumeric() => line.extend(word.iter().map(|cell| cell.glyph)),
            glyph => line.extend(repeat_n(glyph, times)),
        }
        let colour = if look.paper == paper { look.ink } else { look.paper };
        let tag = char::from_u32(FIRST_COLOUR_TAG + u32::from(colour.ansi()));
        line.extend(tag.filter(|_| colour != Colour::White));
    }
}

/// A word of [`text`] without its colour, and the colour.
pub(crate) fn split_colour(word: &str) -> (&str, Option<Colour>) {
    let tag =
        word.chars().next_back().and_then(|last| u32::from(last).checked_sub(FIRST_COLOUR_TAG));
    match tag.filter(|&tag| tag < 16) {
        Some(tag) => (&word[..word.len() - 3], Some(Colour::from_ansi(tag as u8))),
        None => (word, None),
    }
}

/// The words of a line that have letters, without their colours. Lines that differ only in figures have one shape.
pub(crate) fn shape(line: &str) -> String {
    let words = line.split(' ').map(|word| split_colour(word).0);
    words.filter(|word| word.starts_with(char::is_alphabetic)).collect::<Vec<_>>().join(" ")
}

/// The shapes of the lines that have letters.
pub(crate) fn shapes(text: &str) -> BTreeSet<String> {
    text.lines().map(shape).filter(|shape| !shape.is_empty()).collect()
}

/// The shape of a line as it is on the screen.
pub(crate) fn shape_on_screen(line: &str) -> String {
    shape(&line.replace(|glyph: char| !glyph.is_alphabetic(), " "))
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\n'])
}
