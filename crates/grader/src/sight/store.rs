//! Where a program keeps its board in memory.

use super::{Grid, Mark};
use inarow_engine::{Cell, Player, Rules};
use inarow_machine::Memory;

/// An array of any element size, order and padding. One byte of each element tells what the cell holds.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Store {
    /// The byte of the bottom left cell.
    pub(crate) origin: u32,
    pub(crate) column_step: i32,
    pub(crate) row_step: i32,
    pub(crate) empty: u8,
    pub(crate) tokens: [u8; 2],
}

impl Store {
    pub(crate) fn mark(&self, memory: &Memory, cell: Cell) -> Mark {
        let along = self.column_step.wrapping_mul(cell.column.into());
        let up = self.row_step.wrapping_mul(cell.row.into());
        match memory.load(self.origin.wrapping_add_signed(along.wrapping_add(up))) {
            Ok([byte]) if byte == self.empty => Mark::Empty,
            Ok([byte]) if byte == self.tokens[0] => Mark::Token(Player::First),
            Ok([byte]) if byte == self.tokens[1] => Mark::Token(Player::Second),
            _ => Mark::Other,
        }
    }

    pub(crate) fn read(&self, memory: &Memory, rules: Rules) -> Grid {
        Grid::from_fn(rules, |cell| self.mark(memory, cell))
    }
}
