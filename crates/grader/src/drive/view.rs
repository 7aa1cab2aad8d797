//! The screens that a program shows between one answer and the next.

use inarow_console::{Cell, Colour, Screen};
use inarow_machine::Piece;
use std::rc::Rc;

/// An animation with more screens than this loses its middle.
const MAX_VIEWS: usize = 256;

/// The look of a cell as one number: the glyph in the bits of [`GLYPH`], and the colours above it.
pub(crate) type Code = u32;
pub(crate) const GLYPH: Code = (1 << 21) - 1;

#[inline]
fn code_of(cell: Cell) -> Code {
    let look = cell.look();
    Code::from(look.glyph) | Code::from(look.ink.ansi()) << 21 | Code::from(look.paper.ansi()) << 25
}

pub(crate) fn glyph_of(code: Code) -> char {
    char::from_u32(code & GLYPH).unwrap_or(' ')
}

/// The ink and the paper.
pub(crate) fn colours_of(code: Code) -> (Colour, Colour) {
    (Colour::from_ansi((code >> 21) as u8), Colour::from_ansi((code >> 25) as u8))
}

/// How long a screen stayed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dwell {
    /// It was cleared as soon as it was drawn.
    Unseen,
    Slept(u32),
    /// The program read or ended.
    Waits,
}

/// A run of characters that is to be seen as one.
pub(crate) struct Spelling {
    pub(crate) glyphs: Vec<char>,
    pub(crate) stand_in: char,
}

/// The part of a screen that is new since the last answer. Rows count from its top.
#[derive(Clone)]
pub(crate) struct View {
    screen: Rc<Screen>,
    top: usize,
    pub(crate) dwell: Dwell,
}

impl View {
    pub(super) fn new(screen: Rc<Screen>, dwell: Dwell) -> Self {
        let top = if screen.is_addressed() { 0 } else { screen.mark() };
        Self { screen, top, dwell }
    }

    pub(super) fn respell(&mut self, spellings: &[Spelling]) {
        let respelled = self.screen.with_rows(|mut rest| {
            let mut row = Vec::with_capacity(rest.len());
            while let Some(mut cell) = rest.first().copied() {
                let starts_here = |spelling: &&Spelling| {
                    rest.iter()
                        .map(|cell| &cell.glyph)
                        .take(spelling.glyphs.len())
                        .eq(&spelling.glyphs)
                };
                let spelling = spellings.iter().find(starts_here);
                cell.glyph = spelling.map_or(cell.glyph, |spelling| spelling.stand_in);
                row.push(cell);
                rest = &rest[spelling.map_or(1, |spelling| spelling.glyphs.len())..];
            }
            row
        });
        self.screen = Rc::new(respelled);
    }

    /// This view with the older rows that are still above it.
    pub(crate) fn with_scrollback(&self) -> Self {
        Self { top: 0, ..self.clone() }
    }

    pub(crate) fn screen(&self) -> &Screen {
        &self.screen
    }

    pub(crate) fn height(&self) -> usize {
        self.screen.height().saturating_sub(self.top)
    }

    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[Cell] {
        self.screen.row(self.top + row)
    }

    #[inline]
    pub(crate) fn code(&self, row: usize, column: usize) -> Code {
        code_of(self.row(row).get(column).copied().unwrap_or(self.screen.blank()))
    }

    pub(crate) fn blank(&self) -> Code {
        code_of(self.screen.blank())
    }

    /// The last row up to the cursor that has a word in it.
    pub(crate) fn prompt_row(&self) -> Option<usize> {
        self.worded_row_above((self.screen.cursor().0 + 1).checked_sub(self.top)?)
    }

    /// Tokens side by side look like words, but a row of them has only two different letters.
    pub(super) fn worded_row_above(&self, below: usize) -> Option<usize> {
        (0..below).rev().find(|&row| {
            let mut letters = self.words(row).flatten().map(|cell| cell.glyph.to_ascii_lowercase());
            let Some(first) = letters.next() else { return false };
            let mut others = letters.filter(|&letter| letter != first);
            others.next().is_some_and(|second| others.any(|third| third != second))
        })
    }

    /// The runs of two or more letters in a row. Anything outside ASCII may be a letter, garbled or not.
    pub(super) fn words(&self, row: usize) -> impl Iterator<Item = &[Cell]> {
        let is_letter = |glyph: char| match glyph {
            '\u{2500}'..='\u{25ff}' => false,
            _ => glyph.is_ascii_alphabetic() || !glyph.is_ascii(),
        };
        self.row(row).split(move |cell| !is_letter(cell.glyph)).filter(|word| word.len() > 1)
    }
}

/// Collects views while a program runs.
pub(super) struct Film {
    views: Vec<View>,
    /// Views before this one belong to earlier answers.
    first: usize,
    is_dirty: bool,
}

impl Film {
    pub(super) fn new(earlier: Vec<View>) -> Self {
        Self { first: earlier.len(), views: earlier, is_dirty: false }
    }

    /// How many views belong to earlier answers.
    pub(super) fn earlier(&self) -> usize {
        self.first
    }

    pub(super) fn draw(&mut self, screen: &mut Screen, piece: Piece<'_>) {
        let was_dirty = self.is_dirty;
        let mut is_first_clear = true;
        screen.show_piece(piece, &mut |doomed| {
            if was_dirty || !std::mem::take(&mut is_first_clear) {
                self.add(View::new(Rc::new(doomed.clone()), Dwell::Unseen));
            }
        });
        self.is_dirty |= matches!(piece, Piece::Text(_));
    }

    pub(super) fn pause(&mut self, screen: &Screen, ms: u32) {
        let is_dirty = std::mem::take(&mut self.is_dirty);
        match self.views[self.first..].last_mut() {
            Some(View { dwell: Dwell::Slept(so_far), .. }) if !is_dirty => {
                *so_far = so_far.saturating_add(ms);
            }
            _ => self.add(View::new(Rc::new(screen.clone()), Dwell::Slept(ms))),
        }
    }

    pub(super) fn end(mut self, screen: Rc<Screen>) -> Vec<View> {
        self.add(View::new(screen, Dwell::Waits));
        self.views
    }

    fn add(&mut self, view: View) {
        if self.views.len() >= self.first + MAX_VIEWS {
            self.views.drain(self.first + MAX_VIEWS / 2..self.first + MAX_VIEWS * 3 / 4);
        }
        self.views.push(view);
    }
}
