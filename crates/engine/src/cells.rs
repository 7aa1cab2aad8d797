//! A set of cells as a bitboard.

use crate::{Cell, Direction, Line, Rules};

/// One word for each column, with the bottom row in the lowest bit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cells([u16; Rules::MAX_SIDE as usize]);

impl Cells {
    /// The bits of a column; none for a column off the board.
    pub(crate) fn column(&self, column: u8) -> u16 {
        self.0.get(usize::from(column)).copied().unwrap_or(0)
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.row < Rules::MAX_SIDE && self.column(cell.column) >> cell.row & 1 == 1
    }

    pub(crate) fn insert(&mut self, cell: Cell) {
        self.0[usize::from(cell.column)] |= 1 << cell.row;
    }

    pub(crate) fn remove(&mut self, cell: Cell) {
        self.0[usize::from(cell.column)] &= !(1 << cell.row);
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|bits| bits.count_ones() as usize).sum()
    }

    /// The cells by column, then by row.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Cell> {
        (0..).zip(self.0).filter(|&(_, bits)| bits != 0).flat_map(|(column, bits)| {
            let rows = 0..bit_length(bits);
            rows.filter(move |row| bits >> row & 1 == 1).map(move |row| Cell::new(column, row))
        })
    }

    /// The longest line through `cell` whose other cells are all in the set.
    pub(crate) fn run_through(&self, cell: Cell, direction: Direction) -> Line {
        let reach = |sign: i8| {
            let mut count = 0;
            while self.contains(cell.towards(direction, sign * (count + 1))) {
                count += 1;
            }
            count
        };
        let (behind, ahead) = (reach(-1), reach(1));
        let length = (behind + 1 + ahead).cast_unsigned();
        Line { start: cell.towards(direction, -behind), direction, length }
    }

    /// The first cell of each run in `direction` that is at least `length` long.
    pub(crate) fn starts(&self, direction: Direction, length: u8) -> Self {
        let (right, up) = direction.step();
        let along = |column: usize, steps: i8| {
            let bits = self.0.get(column.wrapping_add_signed((steps * right).into()));
            (u64::from(bits.copied().unwrap_or(0)) << 16 >> (16 + steps * up)) as u16
        };
        Self(std::array::from_fn(|column| match self.0[column] {
            0 => 0,
            bits => (1..length as i8)
                .fold(bits & !along(column, -1), |run, steps| run & along(column, steps)),
        }))
    }

    /// Whether the set, with `cell` added, has `length` in a row through it.
    pub(crate) fn connects(&self, cell: Cell, length: u8) -> bool {
        Direction::ALL.iter().any(|&direction| self.run_through(cell, direction).length >= length)
    }
}

/// One more than the highest row in the bits of a column.
pub(crate) fn bit_length(bits: u16) -> u8 {
    (u16::BITS - bits.leading_zeros()) as u8
}
