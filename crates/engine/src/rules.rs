//! The size of the board, whether tokens fall, and which lines win.

use crate::{Cell, Direction, Line};
use std::ops::RangeInclusive;

/// A move by its number: a column from the left where tokens fall, and otherwise a cell in the order of
/// [`Rules::grid`].
pub type Move = u8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    width: u8,
    height: u8,
    line: u8,
    has_gravity: bool,
    longer_line_wins: bool,
}

/// Why some numbers do not make a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    #[error("the width is {0}, but it must be from 1 to {max}", max = Rules::MAX_SIDE)]
    Width(u8),
    #[error("the height is {0}, but it must be from 1 to {max}", max = Rules::MAX_SIDE)]
    Height(u8),
    #[error("the line length is {0}, but it must be at least 2")]
    LineTooShort(u8),
    #[error("a line of {line} does not fit on a board of {width} by {height}")]
    LineTooLong { width: u8, height: u8, line: u8 },
}

impl Rules {
    pub const CONNECT4: Self = Self::sized(7, 6, 4);
    pub const CONNECT3: Self = Self::sized(4, 4, 3);
    pub const TICTACTOE: Self = Self::sized(3, 3, 3).with_gravity(false);
    pub const GOMOKU: Self = Self::sized(15, 15, 5).with_gravity(false);

    /// The most columns, and the most rows.
    pub const MAX_SIDE: u8 = 16;

    /// A game in which tokens fall, and a longer line wins too.
    ///
    /// # Errors
    /// If a side is 0 or over [`Self::MAX_SIDE`], or if the line is shorter than 2 or fits nowhere.
    pub fn new(width: u8, height: u8, line: u8) -> Result<Self, RulesError> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&width) {
            Err(RulesError::Width(width))
        } else if !sides.contains(&height) {
            Err(RulesError::Height(height))
        } else if line < 2 {
            Err(RulesError::LineTooShort(line))
        } else if line > width.max(height) {
            Err(RulesError::LineTooLong { width, height, line })
        } else {
            Ok(Self::sized(width, height, line))
        }
    }

    const fn sized(width: u8, height: u8, line: u8) -> Self {
        Self { width, height, line, has_gravity: true, longer_line_wins: true }
    }

    /// The same kind of game with other numbers.
    ///
    /// # Errors
    /// As [`Rules::new`].
    pub fn resized(self, width: u8, height: u8, line: u8) -> Result<Self, RulesError> {
        Self::new(width, height, line).map(|_| Self { width, height, line, ..self })
    }

    #[must_use]
    pub const fn with_gravity(self, has_gravity: bool) -> Self {
        Self { has_gravity, ..self }
    }

    #[must_use]
    pub const fn with_longer_line_winning(self, longer_line_wins: bool) -> Self {
        Self { longer_line_wins, ..self }
    }

    /// Whether tokens fall down a column. If not, a move takes any empty cell.
    pub const fn has_gravity(self) -> bool {
        self.has_gravity
    }

    /// Whether so many tokens in a row win.
    pub const fn wins(self, length: u8) -> bool {
        length == self.line || (length > self.line && self.longer_line_wins)
    }

    /// Every move that there is on the empty board.
    pub fn moves(self) -> RangeInclusive<Move> {
        0..=self.move_to(Cell::new(self.width - 1, self.height - 1))
    }

    /// The move that can put a token in `cell`, which is on the board.
    pub const fn move_to(self, cell: Cell) -> Move {
        if self.has_gravity {
            cell.column
        } else {
            cell.row.wrapping_mul(self.width).wrapping_add(cell.column)
        }
    }

    /// The cell that a move takes on the empty board.
    pub const fn first_cell(self, chosen: Move) -> Cell {
        if self.has_gravity {
            Cell::new(chosen, 0)
        } else {
            Cell::new(chosen % self.width, chosen / self.width)
        }
    }

    pub const fn width(self) -> u8 {
        self.width
    }

    pub const fn height(self) -> u8 {
        self.height
    }

    /// How many tokens in a row win.
    pub const fn line(self) -> u8 {
        self.line
    }

    /// The number of cells, which is also the length of the longest game.
    pub const fn cells(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub const fn contains(self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height
    }

    /// Every cell: the bottom row first, from left to right.
    pub fn grid(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height)
            .flat_map(move |row| (0..self.width).map(move |column| Cell::new(column, row)))
    }

    /// Every line that wins: 69 in Connect Four.
    pub fn lines(self) -> impl Iterator<Item = Line> + Clone {
        self.lines_of(self.line)
    }

    pub(crate) fn lines_of(self, length: u8) -> impl Iterator<Item = Line> + Clone {
        Direction::ALL
            .into_iter()
            .flat_map(move |direction| {
                self.grid().map(move |start| Line { start, direction, length })
            })
            .filter(move |line| self.contains(line.end()))
    }
}
