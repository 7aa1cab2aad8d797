//! A screen as plain numbers, for comparing the screens of forks.

use crate::drive::{Code, Session, View};
use crate::sight::Patch;

/// Only the end of a long output can hold the board.
const MAX_ROWS: usize = 200;
const MAX_SCREENS: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Picture {
    rows: Vec<Vec<Code>>,
    blank: Code,
    /// The bits of a code that are compared.
    mask: Code,
}

/// A rectangle of characters. It may reach outside a picture, where all is blank.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Spot {
    pub(super) row: isize,
    pub(super) column: isize,
    pub(super) height: isize,
    pub(super) width: isize,
}

impl Spot {
    pub(super) fn moved(self, down: isize, right: isize) -> Self {
        Self { row: self.row + down, column: self.column + right, ..self }
    }

    pub(super) fn places(self) -> impl Iterator<Item = (isize, isize)> {
        let columns = self.column..self.column + self.width;
        (self.row..self.row + self.height)
            .flat_map(move |row| columns.clone().map(move |column| (row, column)))
    }
}

impl Picture {
    pub(super) fn of(view: &View, mask: Code) -> Self {
        let rows = view.height().saturating_sub(MAX_ROWS)..view.height();
        let rows =
            rows.map(|row| (0..view.row(row).len()).map(|column| view.code(row, column)).collect());
        Self { rows: rows.collect(), blank: view.blank(), mask }
    }

    /// The last few screens that a person saw, the latest first.
    pub(super) fn all(session: &Session, mask: Code) -> impl Iterator<Item = Self> {
        session.seen().rev().take(MAX_SCREENS).map(move |view| Self::of(view, mask))
    }

    pub(super) fn mask(&self) -> Code {
        self.mask
    }

    pub(super) fn height(&self) -> isize {
        self.rows.len() as isize
    }

    pub(super) fn width(&self) -> isize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0) as isize
    }

    /// The whole code, whatever the mask.
    pub(super) fn code(&self, row: isize, column: isize) -> Code {
        let row = usize::try_from(row).ok().and_then(|row| self.rows.get(row));
        let code = row.zip(usize::try_from(column).ok()).and_then(|(row, column)| row.get(column));
        code.copied().unwrap_or(self.blank)
    }

    pub(super) fn at(&self, row: isize, column: isize) -> Code {
        self.code(row, column) & self.mask
    }

    pub(super) fn is_blank(&self, row: isize, column: isize) -> bool {
        self.at(row, column) == self.blank & self.mask
    }

    pub(super) fn is_drawn(&self, spot: Spot) -> bool {
        spot.places().any(|(row, column)| !self.is_blank(row, column))
    }

    pub(super) fn patch(&self, spot: Spot) -> Patch {
        spot.places().map(|(row, column)| self.code(row, column)).collect()
    }

    pub(super) fn has(&self, spot: Spot, look: &[Code]) -> bool {
        spot.places()
            .zip(look)
            .all(|((row, column), code)| self.at(row, column) == code & self.mask)
    }

    /// This picture, moved up or down so that as many of its rows as can be lie on equal rows of `model`.
    pub(super) fn aligned_with(&self, model: &Self) -> Self {
        let (own, other) = (self.row_keys(), model.row_keys());
        let likeness = |shift: isize| {
            let pairs = (0..)
                .zip(&other)
                .filter_map(|(row, key)| Some((own.get(usize::try_from(row + shift).ok()?)?, key)));
            pairs.filter(|(own, key)| !own.is_empty() && own == key).count()
        };
        // Boards repeat their rows, so a tie goes to the shift that lines up the ends.
        let at_end = self.height() - model.height();
        let best = (-model.height()..self.height())
            .max_by_key(|&shift| (likeness(shift), -(shift - at_end).abs()));
        let shift = if at_end == 0 { 0 } else { best.unwrap_or(0) };
        let row = |row: isize| {
            usize::try_from(row + shift).ok().and_then(|row| self.rows.get(row)).cloned()
        };
        Self { rows: (0..model.height()).map(|at| row(at).unwrap_or_default()).collect(), ..*self }
    }

    /// What two of three aligned pictures agree on: for forks that each added a token, the board without them.
    pub(super) fn consensus([a, b, c]: &[Self; 3]) -> Self {
        let width = a.width().max(b.width()).max(c.width());
        let vote = |row, column| {
            if b.at(row, column) == c.at(row, column) { b } else { a }.code(row, column)
        };
        let rows = (0..a.height()).map(|row| (0..width).map(|column| vote(row, column)).collect());
        Self { rows: rows.collect(), ..*a }
    }

    fn row_keys(&self) -> Vec<Vec<Code>> {
        let key = |row: &Vec<Code>| {
            let used = row
                .iter()
                .rposition(|code| (code ^ self.blank) & self.mask != 0)
                .map_or(0, |last| last + 1);
            row[..used].iter().map(|code| code & self.mask).collect()
        };
        self.rows.iter().map(key).collect()
    }
}
