//! Goals that end in a win.

use super::goal::Goal;
use super::{Aim, Dice, sample};
use crate::{Direction, Line, Player, Rules};
use rand::seq::IndexedRandom;

/// Every line, for each player and each cell that can come last. If those are more than `most`, each line still
/// gets its share.
pub(super) fn single(rules: Rules, most: usize, dice: &mut Dice) -> Vec<(Aim, Goal)> {
    let ways = |line: Line| -> Vec<(Aim, Goal)> {
        let lasts =
            line.cells().filter(move |&last| !is_stacked(rules, line) || last == line.end());
        let of = |player| {
            let goal = move |last| Goal::new(rules, player, line.cells(), last);
            lasts.clone().map(move |last| (Aim::Win { line, last, player }, goal(last)))
        };
        Player::BOTH.into_iter().flat_map(of).collect()
    };
    let lines: Vec<Vec<(Aim, Goal)>> = rules.lines().map(ways).collect();
    let are_few = lines.iter().map(Vec::len).sum::<usize>() <= most;
    let share = if are_few { most } else { (most / lines.len()).max(1) };
    lines.into_iter().flat_map(|ways| sample(ways, share, dice)).collect()
}

/// Whether gravity sets the order in which the line is made.
fn is_stacked(rules: Rules, line: Line) -> bool {
    rules.has_gravity() && line.direction == Direction::Vertical
}

/// Lines that are longer than they need be, closed where neither part has won already.
pub(super) fn long(rules: Rules) -> Vec<Goal> {
    let mut goals = Vec::new();
    for length in rules.line() + 1..2 * rules.line() {
        for line in rules.lines_of(length).filter(|&line| !is_stacked(rules, line)) {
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
