//! The size of the board and the length of a winning line.

use crate::{Cell, Direction, Line};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    width: u8,
    height: u8,
    line: u8,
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
    pub const CONNECT4: Self = Self { width: 7, height: 6, line: 4 };
    pub const CONNECT3: Self = Self { width: 4, height: 4, line: 3 };

    /// The most columns, and the most rows.
    pub const MAX_SIDE: u8 = 16;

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
            Ok(Self { width, height, line })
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
