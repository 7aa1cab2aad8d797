//! Finds a short legal game that meets a goal, where tokens fall.
//!
//! The length is chosen first. That fixes how many moves each player has beyond their owned cells, and how many
//! may be wasted in columns that need no more tokens. A depth-first search spends those allowances exactly. It
//! gives up early and starts again, since a bad choice near the root is never repaired near the leaves.

use super::Dice;
use super::goal::{Fill, Goal};
use super::prefixes::{Prefix, Prefixes};
use crate::cells::Cells;
use crate::{Cell, Player, Rules};
use rand::Rng;

const COLUMNS: usize = Rules::MAX_SIDE as usize;

/// The rank of a column that cannot be played, or has been tried.
const CLOSED: u64 = u64::MAX;

/// The moves that one search may take back.
const BACKTRACKS: u32 = 24;
const SEARCHES: usize = 40;
const SEARCHES_PER_LENGTH: usize = 2;
/// A full board is much harder to reach. After a while every second search gets the help of a pattern.
const FULL_BOARD_SEARCHES: usize = 96;
const UNAIDED_SEARCHES: usize = 24;
/// Past this many cells, chance alone is not worth trying.
const SMALL_BOARD: usize = 64;

/// A game that begins with `opening` and meets `goal`, about `spare` moves longer than it need be.
pub(super) fn route(
    goal: &Goal,
    opening: &[u8],
    prefixes: &Prefixes,
    spare: usize,
    dice: &mut Dice,
) -> Option<Vec<u8>> {
    let start = Search::new(*goal, opening, prefixes)?;
    if goal.fill.is_some() {
        let is_small = goal.rules.cells() <= SMALL_BOARD;
        return (0..FULL_BOARD_SEARCHES).find_map(|search| {
            let start = if is_small && (search < UNAIDED_SEARCHES || search % 2 == 0) {
                start.clone()
            } else {
                Search::new(goal.patterned(dice.random()), opening, prefixes)?
            };
            start.run(goal.rules.cells(), false, dice)
        });
    }
    let lengths: Vec<usize> = start.lengths().collect();
    (0..SEARCHES).find_map(|search| {
        let choice = (spare / 2 + search / SEARCHES_PER_LENGTH).checked_rem(lengths.len())?;
        start.clone().run(lengths[choice], search == 0, dice)
    })
}

#[derive(Clone)]
struct Search<'a> {
    goal: Goal,
    prefixes: &'a Prefixes,
    moves: Vec<u8>,
    heights: [u8; COLUMNS],
    floors: [u8; COLUMNS],
    /// The height that a column may reach before the last move.
    ceilings: [u8; COLUMNS],
    /// Each player's tokens so far, and the owned cells still to come.
    planned: [Cells; 2],
    length: usize,
    backtracks: u32,
}

/// The moves that are left to choose freely.
#[derive(Clone, Copy)]
struct Allowance {
    /// For each player, into cells that have no owner.
    unowned: [usize; 2],
    /// Into columns that are high enough already.
    wasted: usize,
}

impl<'a> Search<'a> {
    /// The state after the opening, or `None` if it contradicts the goal.
    fn new(goal: Goal, opening: &[u8], prefixes: &'a Prefixes) -> Option<Self> {
        let mut search = Self {
            goal,
            prefixes,
            moves: Vec::with_capacity(goal.rules.cells()),
            heights: [0; COLUMNS],
            floors: [0; COLUMNS],
            ceilings: [0; COLUMNS],
            planned: goal.owned,
            length: 0,
            backtracks: BACKTRACKS,
        };
        for column in 0..goal.rules.width() {
            search.floors[usize::from(column)] = goal.floor(column);
            search.ceilings[usize::from(column)] = goal.ceiling(column);
        }
        search.ceilings[usize::from(goal.last.column)] = goal.last.row;
        for &column in opening {
            let cell = search.landing(column).filter(|&cell| search.suits_mover(cell))?;
            search.push(cell);
        }
        Some(search)
    }

    /// The lengths that the counts of tokens allow, shortest first.
    fn lengths(&self) -> impl Iterator<Item = usize> {
        let room = self.ceilings.iter().map(|&rows| usize::from(rows)).sum::<usize>() + 1;
        // A game that fills the board is over, which only a goal that asks for it may be.
        let longest = room.min(self.goal.rules.cells() - 1);
        (self.needed()..=longest).filter(|&length| self.allowance(length).is_some())
    }

    /// The tokens on the board once every column has reached its floor.
    fn needed(&self) -> usize {
        self.floors.iter().zip(self.heights).map(|(&floor, now)| usize::from(floor.max(now))).sum()
    }

    fn allowance(&self, length: usize) -> Option<Allowance> {
        let first = length.div_ceil(2).checked_sub(self.planned[0].len())?;
        let second = (length / 2).checked_sub(self.planned[1].len())?;
        let wasted = length.checked_sub(self.needed())?;
        let allowance = Allowance { unowned: [first, second], wasted };
        (Player::of_ply(length - 1) == self.goal.player).then_some(allowance)
    }

    fn run(mut self, length: usize, share: bool, dice: &mut Dice) -> Option<Vec<u8>> {
        self.length = length;
        let allowance = self.allowance(length)?;
        let root = Prefixes::EMPTY.filter(|_| share);
        let prefix = self.moves.iter().fold(root, |at, &column| self.prefixes.extend(at, column));
        self.descend(allowance, prefix, dice).then_some(self.moves)
    }

    fn descend(&mut self, allowance: Allowance, prefix: Prefix, dice: &mut Dice) -> bool {
        if self.moves.len() + 1 == self.length {
            // The allowances are spent, so every other cell is in place.
            self.moves.push(self.goal.last.column);
            return true;
        }
        let ranks = &mut self.ranks(prefix, dice)[..usize::from(self.goal.rules.width())];
        while let Some(cell) = take_best(ranks).and_then(|column| self.landing(column)) {
            let Some(rest) = self.spend(allowance, cell).filter(|_| self.suits_mover(cell)) else {
                continue;
            };
            self.push(cell);
            if self.descend(rest, self.prefixes.extend(prefix, cell.column), dice) {
                return true;
            }
            self.pop(cell);
            if self.backtracks == 0 {
                break;
            }
            self.backtracks -= 1;
        }
        false
    }

    /// The order in which to try the columns, lowest rank first: useful moves, then those of recent games.
    fn ranks(&self, prefix: Prefix, dice: &mut Dice) -> [u64; COLUMNS] {
        let noise = dice.random::<u64>();
        let fill = self.goal.fill.unwrap_or(Fill::Random);
        let mut ranks = [CLOSED; COLUMNS];
        for cell in (0..self.goal.rules.width()).filter_map(|column| self.landing(column)) {
            let age = self.prefixes.age(self.prefixes.extend(prefix, cell.column));
            let chance = noise.rotate_right(u32::from(cell.column) * 4) & 0xff;
            // Chance can outweigh one step of delay, or a strict order would fail in the same way every time.
            let delay = u64::from(fill.delay(cell)) * 160 + chance;
            let rank = u64::from(self.is_wasted(cell)) << 48 | u64::from(age) << 16 | delay;
            ranks[usize::from(cell.column)] = rank;
        }
        ranks
    }

    fn mover(&self) -> Player {
        Player::of_ply(self.moves.len())
    }

    fn landing(&self, column: u8) -> Option<Cell> {
        let row = *self.heights.get(usize::from(column))?;
        (row < self.ceilings[usize::from(column)]).then_some(Cell::new(column, row))
    }

    fn is_wasted(&self, cell: Cell) -> bool {
        cell.row >= self.floors[usize::from(cell.column)]
    }

    /// Whether the cell is the mover's own, or is nobody's and will never be part of a line.
    fn suits_mover(&self, cell: Cell) -> bool {
        match self.goal.owner(cell) {
            Some(owner) => owner == self.mover(),
            None => !self.planned[self.mover().index()].connects(cell, self.goal.rules.line()),
        }
    }

    fn spend(&self, mut allowance: Allowance, cell: Cell) -> Option<Allowance> {
        let unowned = &mut allowance.unowned[self.mover().index()];
        *unowned = unowned.checked_sub(self.goal.owner(cell).is_none().into())?;
        allowance.wasted = allowance.wasted.checked_sub(self.is_wasted(cell).into())?;
        Some(allowance)
    }

    fn push(&mut self, cell: Cell) {
        self.planned[self.mover().index()].insert(cell);
        self.heights[usize::from(cell.column)] += 1;
        self.moves.push(cell.column);
    }

    fn pop(&mut self, cell: Cell) {
        self.moves.pop();
        self.heights[usize::from(cell.column)] -= 1;
        if self.goal.owner(cell).is_none() {
            self.planned[self.mover().index()].remove(cell);
        }
    }
}

fn take_best(ranks: &mut [u64]) -> Option<u8> {
    let (column, rank) = (0..).zip(ranks).min_by_key(|(_, rank)| **rank)?;
    (std::mem::replace(rank, CLOSED) != CLOSED).then_some(column)
}
