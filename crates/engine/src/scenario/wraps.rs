//! Goals whose cells are evenly spaced in a program's array, but are no line on the board.
//!
//! ```text
//! X......    With seven cells to a row, these four are
//! ....XXX    neighbours in memory.
//! ```

use super::Dice;
use super::goal::Goal;
use crate::{Cell, Direction, Player, Rules};
use rand::Rng;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashSet;

/// Cells in the order that a program would visit them.
type Chain = Vec<Cell>;

/// How many chains to try of the layouts with padding, where only a wrong step makes one.
const PADDED_CHAINS: usize = 16;

pub(super) fn all(rules: Rules, dice: &mut Dice) -> Vec<Goal> {
    let (width, height) = (rules.width(), rules.height());
    let by_rows = Layout::both_orders(rules, false, width, width);
    let by_columns = Layout::both_orders(rules, true, height, height);
    let padded = Layout::both_orders(rules, false, width + 1, width);
    let padded = padded.choose_multiple(dice, PADDED_CHAINS).cloned();

    let mut seen = FxHashSet::default();
    let mut is_new = |chain: &Chain| {
        let mut cells = chain.clone();
        cells.sort_unstable();
        cells.dedup();
        cells.len() == chain.len() && seen.insert(cells)
    };
    let mut goals = Vec::new();
    // Nearly every real program stores rows, so those chains get both players and both ends.
    for chain in by_rows.into_iter().filter(&mut is_new) {
        for player in Player::BOTH {
            let options = endings(rules, &chain, player);
            goals.extend(options.first().into_iter().chain(options.iter().skip(1).last()));
        }
    }
    let rarer = by_columns.into_iter().chain(round_the_edges(rules)).chain(padded);
    for (index, chain) in rarer.filter(&mut is_new).enumerate() {
        let player = Player::of_ply(index + usize::from(dice.random_ratio(1, 4)));
        goals.extend(endings(rules, &chain, player).choose(dice));
    }
    goals
}

/// A goal for each cell of the chain that can come last. A chain that is a real line has none.
fn endings(rules: Rules, chain: &[Cell], player: Player) -> Vec<Goal> {
    let goal = |&last| Goal::new(rules, player, chain.iter().copied(), last);
    chain.iter().map(goal).filter(Goal::is_quiet).collect()
}

/// A way to keep a board in an array.
struct Layout {
    rules: Rules,
    by_columns: bool,
    top_first: bool,
    /// The distance from one row, or one column, to the next.
    stride: usize,
}

impl Layout {
    /// The chains of a layout with either row first, for a program that takes the stride to be `assumed`.
    fn both_orders(rules: Rules, by_columns: bool, stride: u8, assumed: u8) -> Vec<Chain> {
        let assumed = usize::from(assumed);
        let mut chains = Vec::new();
        for top_first in [true, false] {
            let layout = Self { rules, by_columns, top_first, stride: stride.into() };
            for step in [1, assumed - 1, assumed, assumed + 1] {
                chains.extend((0..2 * rules.cells()).filter_map(|start| layout.chain(start, step)));
            }
        }
        chains
    }

    fn chain(&self, start: usize, step: usize) -> Option<Chain> {
        (0..usize::from(self.rules.line())).map(|count| self.cell(start + count * step)).collect()
    }

    fn cell(&self, index: usize) -> Option<Cell> {
        let (major, minor) = (u8::try_from(index / self.stride).ok()?, (index % self.stride) as u8);
        let (column, row) = if self.by_columns { (major, minor) } else { (minor, major) };
        let row = if self.top_first {
            self.rules.height().checked_sub(row)?.checked_sub(1)?
        } else {
            row
        };
        Some(Cell::new(column, row)).filter(|&cell| self.rules.contains(cell))
    }
}

/// Chains that leave by one edge and come back by the opposite one, as coordinates taken modulo the size do.
fn round_the_edges(rules: Rules) -> Vec<Chain> {
    let wrap = |value: u8, size: u8| value.cast_signed().rem_euclid(size.cast_signed()) as u8;
    let mut chains = Vec::new();
    for direction in Direction::ALL {
        for start in rules.grid() {
            let end = start.towards(direction, rules.line().cast_signed() - 1);
            if (end.column < rules.width()) != (end.row < rules.height()) {
                let cells = (0..rules.line().cast_signed()).map(|count| {
                    let Cell { column, row } = start.towards(direction, count);
                    Cell::new(wrap(column, rules.width()), wrap(row, rules.height()))
                });
                chains.push(cells.collect());
            }
        }
    }
    chains
}
