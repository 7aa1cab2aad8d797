//! Goals that end in a win.

use super::goal::Goal;
use super::{Aim, Dice};
use crate::{Direction, Line, Player, Rules};
use rand::seq::IndexedRandom;

/// Every line, for each player and each cell that can come last.
pub(super) fn single(rules: Rules) -> Vec<(Aim, Goal)> {
    let mut goals = Vec::new();
    for line in rules.lines() {
        let can_be_last = |last: &_| line.direction != Direction::Vertical || *last == line.end();
        for player in Player::BOTH {
            goals.extend(line.cells().filter(can_be_last).map(|last| {
                (Aim::Win { line, last, player }, Goal::new(rules, player, line.cells(), last))
            }));
        }
    }
    goals
}

/// Lines that are longer than they need be, closed where neither part has won already.
pub(super) fn long(rules: Rules) -> Vec<Goal> {
    let mut goals = Vec::new();
    for length in rules.line() + 1..2 * rules.line() {
        for line in rules.lines_of(length).filter(|line| line.direction != Direction::Vertical) {
            for index in length - rules.line()..rules.line() {
                let goal = |player| Goal::new(rules, player, line.cells(), line.cell(index));
                goals.extend(Player::BOTH.map(goal));
            }
        }
    }
    goals
}

/// Up to `count` pairs of lines that meet in the last cell.
pub(super) fn double(rules: Rules, count: usize, dice: &mut Dice) -> Vec<Goal> {
    let lines: Vec<Line> = rules.lines().collect();
    let pairs = (0..count * 64).filter_map(|attempt| {
        let (one, other) = (*lines.choose(dice)?, *lines.choose(dice)?);
        let last = one.cells().find(|&cell| other.contains(cell))?;
        let cells = one.cells().chain(other.cells());
        let goal = Goal::new(rules, Player::of_ply(attempt), cells, last);
        (one.direction != other.direction && goal.is_plausible()).then_some(goal)
    });
    pairs.take(count).collect()
}
