//! Cells, directions and lines.

/// A place on the board. Column 0 is on the left and row 0 is at the bottom.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

impl Cell {
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// The cell `count` steps away. Coordinates wrap, so a cell off any edge is simply too large for the board.
    pub(crate) fn towards(self, direction: Direction, count: i8) -> Self {
        let (right, up) = direction.step();
        Self::new(
            self.column.wrapping_add_signed(right.wrapping_mul(count)),
            self.row.wrapping_add_signed(up.wrapping_mul(count)),
        )
    }
}

/// The way a line runs, read from left to right, or upwards if it is vertical.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    Horizontal,
    Vertical,
    /// Like `/`.
    Rising,
    /// Like `\`.
    Falling,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Horizontal, Self::Vertical, Self::Rising, Self::Falling];

    /// The change of column and of row from one cell of a line to the next.
    pub const fn step(self) -> (i8, i8) {
        match self {
            Self::Horizontal => (1, 0),
            Self::Vertical => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}

/// Adjacent cells in one direction.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Line {
    /// The leftmost cell, or the lowest of a vertical line.
    pub start: Cell,
    pub direction: Direction,
    pub length: u8,
}

impl Line {
    /// The cells in order, beginning with `start`.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        (0..self.length).map(move |index| self.cell(index))
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.cells().any(|own| own == cell)
    }

    /// The cell at the other end from `start`.
    pub fn end(self) -> Cell {
        self.cell(self.length.saturating_sub(1))
    }

    pub(crate) fn cell(self, index: u8) -> Cell {
        self.start.towards(self.direction, index.cast_signed())
    }
}
