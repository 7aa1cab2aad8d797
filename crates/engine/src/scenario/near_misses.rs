//! Goals that look like a win and are not.

use super::Dice;
use super::goal::Goal;
use crate::{Cell, Direction, Line, Player, Rules};
use rand::Rng;

pub(super) fn all(rules: Rules, dice: &mut Dice) -> Vec<Goal> {
    let mut shapes = Shapes { rules, dice, goals: Vec::new() };
    for line in rules.lines_of(rules.line() - 1) {
        Player::BOTH.into_iter().for_each(|player| shapes.short(line, player));
    }
    for (index, line) in rules.lines().enumerate() {
        let player = Player::of_ply(index);
        shapes.mixed(line, player);
        shapes.broken(line, player.other(), Goal::with_gap);
        shapes.bent(line, player.other());
    }
    // These have enough tokens to win, which fools a count that is never reset.
    for (index, line) in rules.lines_of(rules.line() + 1).enumerate() {
        shapes.broken(line, Player::First, Goal::with_opponent);
        shapes.broken(line, Player::Second, Goal::with_opponent);
        shapes.broken(line, Player::of_ply(index), Goal::with_gap);
    }
    shapes.goals
}

struct Shapes<'a> {
    rules: Rules,
    dice: &'a mut Dice,
    goals: Vec<Goal>,
}

impl Shapes<'_> {
    /// `XXX`
    fn short(&mut self, line: Line, player: Player) {
        let rules = self.rules;
        self.add(line.cells(), |last| Goal::new(rules, player, line.cells(), last));
    }

    /// `XXXO`, where either player may move last.
    fn mixed(&mut self, line: Line, player: Player) {
        let rules = self.rules;
        let odd = line.cell(self.dice.random_range(0..line.length));
        self.add(line.cells(), |last| {
            if last == odd {
                let others = line.cells().filter(|&cell| cell != odd);
                others.fold(Goal::new(rules, player.other(), [], odd), Goal::with_opponent)
            } else {
                Goal::new(rules, player, line.cells(), last).with_opponent(odd)
            }
        });
    }

    /// `XX.X` or `XXOXX`: `spoil` takes away a cell between the ends.
    fn broken(&mut self, line: Line, player: Player, spoil: fn(Goal, Cell) -> Goal) {
        if line.length > 2 {
            let rules = self.rules;
            let hole = line.cell(self.dice.random_range(1..line.length - 1));
            self.add(line.cells(), |last| {
                spoil(Goal::new(rules, player, line.cells(), last), hole)
            });
        }
    }

    /// A line with one end moved to a cell beside it.
    fn bent(&mut self, line: Line, player: Player) {
        let rules = self.rules;
        let end = if self.dice.random() { line.start } else { line.end() };
        let across = match line.direction {
            Direction::Vertical => Direction::Horizontal,
            _ => Direction::Vertical,
        };
        let side = if self.dice.random() { 1 } else { -1 };
        let beside = [side, -side].map(|side| end.towards(across, side));
        if let Some(moved) = beside.into_iter().find(|&cell| rules.contains(cell)) {
            let cells = line.cells().map(|cell| if cell == end { moved } else { cell });
            self.add(cells.clone(), |last| Goal::new(rules, player, cells.clone(), last));
        }
    }

    /// Adds the goal for one of the cells that can come last.
    fn add(&mut self, cells: impl Iterator<Item = Cell>, goal: impl Fn(Cell) -> Goal) {
        let mut cells: Vec<Cell> = cells.collect();
        let first = self.dice.random_range(0..cells.len());
        cells.rotate_left(first);
        self.goals.extend(cells.into_iter().map(goal).find(Goal::is_quiet));
    }
}
