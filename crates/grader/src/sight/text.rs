//! What a program says, as lines of words. Nothing here knows any language.

use crate::drive::View;
use inarow_console::{Cell, Colour};
use rustc_hash::FxHasher;
use std::hash::{Hash, Hasher};
use std::ops::Range;

/// A patch of colour among text, which may be how a player is named.
const SWATCH: char = '■';

/// A run of letters, a number, or one other character.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Word {
    /// In lower case.
    pub(crate) text: String,
    pub(crate) colour: Colour,
}

impl Word {
    pub(crate) fn number(&self) -> Option<u32> {
        self.text.parse().ok()
    }

    /// Whether it is punctuation or part of a drawing.
    pub(crate) fn is_sign(&self) -> bool {
        self.text.starts_with(|c| kind(c) == Kind::Sign)
    }

    /// Whether it is two or more letters.
    pub(crate) fn is_wordy(&self) -> bool {
        self.text.chars().nth(1).is_some() && self.text.chars().all(|c| kind(c) == Kind::Letter)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Line {
    pub(crate) words: Vec<Word>,
    /// As it was printed, without the outer spaces.
    pub(crate) text: String,
}

/// What lines have in common if they differ only in numbers, single letters and colours.
pub(crate) type Shape = u64;

impl Line {
    pub(crate) fn shape(&self) -> Shape {
        let mut hasher = FxHasher::default();
        for word in self.words.iter().filter(|word| word.text != "-") {
            let varies = !word.is_wordy() && !word.is_sign();
            (if varies { "#" } else { &word.text }).hash(&mut hasher);
        }
        hasher.finish()
    }

    /// Whether it is more than a border. Garbled text may have no two letters in a row.
    pub(crate) fn has_content(&self) -> bool {
        self.says_something()
            || self.words.iter().any(|word| !word.is_sign() || word.text.starts_with(SWATCH))
    }

    /// Whether it could tell a person something, as a border or a row of labels cannot.
    pub(crate) fn says_something(&self) -> bool {
        self.words.iter().any(|word| word.is_wordy() || ["!", "?"].contains(&word.text.as_str()))
    }
}

#[derive(PartialEq, Eq, Clone, Copy)]
enum Kind {
    Letter,
    Digit,
    Sign,
}

fn kind(glyph: char) -> Kind {
    match glyph {
        '0'..='9' => Kind::Digit,
        '\u{2500}'..='\u{25ff}' => Kind::Sign,
        _ if glyph.is_ascii_alphabetic() || !glyph.is_ascii() => Kind::Letter,
        _ => Kind::Sign,
    }
}

/// The rows and columns that a board covers.
pub(crate) type Area = (Range<usize>, Range<usize>);

/// The lines of a view that are not blank once the `boards` are cut out.
pub(crate) fn lines(view: &View, boards: &[Area]) -> Vec<Line> {
    (0..view.height()).filter_map(|row| line(view, row, boards)).collect()
}

pub(crate) fn line(view: &View, row: usize, boards: &[Area]) -> Option<Line> {
    let paper = view.screen().blank().look().paper;
    let mut line = Line { words: Vec::new(), text: String::new() };
    let mut open_word = None;
    for cell in outside(view, row, boards) {
        let look = cell.map(Cell::look).filter(|look| look.glyph != ' ' || look.paper != paper);
        line.text.push(look.map_or(' ', |look| look.glyph));
        let Some(look) = look else {
            open_word = None;
            continue;
        };
        let glyph = if look.glyph == ' ' { SWATCH } else { look.glyph };
        match line.words.last_mut() {
            Some(word) if open_word == Some(kind(glyph)) => word.text.extend(glyph.to_lowercase()),
            _ => line.words.push(Word { text: glyph.to_lowercase().collect(), colour: look.ink }),
        }
        open_word = Some(kind(glyph)).filter(|&kind| kind != Kind::Sign);
    }
    line.text = line.text.trim().into();
    (!line.words.is_empty()).then_some(line)
}

/// Equal for two views that have the same text outside their boards, and far cheaper than [`lines`].
pub(crate) fn fingerprint(view: &View, boards: &[Area], hasher: &mut FxHasher) {
    for row in 0..view.height() {
        for cell in outside(view, row, boards).flatten() {
            let colour =
                |colour: Option<Colour>| colour.map_or(16, |colour| u32::from(colour.ansi()));
            let colours = colour(cell.style.foreground) << 21 | colour(cell.style.background) << 26;
            hasher.write_u32(u32::from(cell.glyph) | colours);
        }
    }
}

/// The cells of a row, with `None` for those in a board.
fn outside<'a>(
    view: &'a View,
    row: usize,
    boards: &'a [Area],
) -> impl Iterator<Item = Option<Cell>> + 'a {
    let cut = boards
        .iter()
        .find(|(rows, _)| rows.contains(&row))
        .map_or(0..0, |(_, columns)| columns.clone());
    view.row(row)
        .iter()
        .enumerate()
        .map(move |(column, &cell)| (!cut.contains(&column)).then_some(cell))
}
