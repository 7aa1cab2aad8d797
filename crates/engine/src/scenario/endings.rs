//! Goals that fill a column or the whole board.

use super::goal::{Fill, Goal};
use super::{Aim, Dice};
use crate::{Cell, Direction, Player, Rules};
use rand::seq::IteratorRandom;

/// Each column full, with each player to move.
pub(super) fn full_columns(rules: Rules) -> Vec<(Aim, Goal)> {
    let goal = |column, player: Player| {
        let goal = Goal::new(rules, player.other(), [], top(rules, column));
        (Aim::FullColumn { column, player }, goal)
    };
    (0..rules.width()).flat_map(|column| Player::BOTH.map(|player| goal(column, player))).collect()
}

/// Draws in which each column fills first, each fills last, and the board fills in other orders.
pub(super) fn draws(rules: Rules) -> Vec<Goal> {
    let width = rules.width();
    let mut goals = Vec::new();
    for column in 0..width {
        let opposite = (column + width / 2) % width;
        let furthest = if column < width / 2 { width - 1 } else { 0 };
        let orders = [
            (Fill::First(column), opposite),
            (Fill::Last(column), column),
            (Fill::From(column), furthest),
            (Fill::ByRows, column),
            (Fill::Random, column),
        ];
        goals.extend(orders.map(|(fill, last)| {
            Goal::new(rules, last_player(rules), [], last_cell(rules, last)).filling(fill)
        }));
    }
    goals.retain(Goal::is_quiet);
    goals
}

/// A win in the last free cell, in each column and in each direction that has room.
pub(super) fn last_move_wins(rules: Rules, dice: &mut Dice) -> Vec<Goal> {
    let mut goals = Vec::new();
    for last in (0..rules.width()).map(|column| last_cell(rules, column)) {
        for direction in Direction::ALL {
            let lines = rules.lines().filter(|line| line.direction == direction);
            goals.extend(lines.filter(|line| line.contains(last)).choose(dice).map(|line| {
                Goal::new(rules, last_player(rules), line.cells(), last).filling(Fill::Random)
            }));
        }
    }
    goals
}

/// A cell of the column that can be the last of the board. With no gravity, each column has it in another row.
fn last_cell(rules: Rules, column: u8) -> Cell {
    if rules.has_gravity() {
        top(rules, column)
    } else {
        Cell::new(column, column % rules.height())
    }
}

fn top(rules: Rules, column: u8) -> Cell {
    Cell::new(column, rules.height() - 1)
}

fn last_player(rules: Rules) -> Player {
    Player::of_ply(rules.cells() - 1)
}
