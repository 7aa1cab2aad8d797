//! Finds a short legal game that meets a goal, where a token can go in any empty cell.
//!
//! Nothing has to be built up first. Each player gets harmless cells until the counts fit, and takes them in any order.

use super::Dice;
use super::goal::{Fill, Goal};
use crate::{Cell, Move, Player};
use rand::Rng;
use rand::seq::SliceRandom;

const TRIES: usize = 40;

/// A game that begins with `opening` and meets `goal`, with `spare` more moves than it needs.
pub(super) fn place(
    goal: &Goal,
    opening: &[Move],
    spare: usize,
    dice: &mut Dice,
) -> Option<Vec<Move>> {
    let taken: Vec<Cell> = opening.iter().map(|&chosen| goal.rules.first_cell(chosen)).collect();
    let mut goal = *goal;
    for (ply, &cell) in taken.iter().enumerate() {
        let mover = Player::of_ply(ply);
        let is_allowed = goal
            .owner(cell)
            .map_or_else(|| is_harmless(&goal, mover, cell), |owner| owner == mover);
        if !is_allowed || cell == goal.last {
            return None;
        }
        goal.owned[mover.index()].insert(cell);
    }
    let length = length(&goal, spare)?;
    let settled = (0..TRIES).find_map(|attempt| {
        let is_aided = goal.fill.is_some() && attempt % 2 == 1;
        settle(if is_aided { goal.patterned(dice.random()) } else { goal }, length, dice)
    })?;
    let fill = goal.fill.unwrap_or(Fill::Random);
    let mut hands = settled.owned.map(|cells| {
        let is_due = |cell: &Cell| *cell != goal.last && !taken.contains(cell);
        let mut hand: Vec<Cell> = cells.iter().filter(is_due).collect();
        hand.shuffle(dice);
        hand.sort_by_key(|&cell| fill.delay(cell));
        hand.into_iter()
    });
    let middle =
        (taken.len()..length - 1).map_while(|ply| hands[Player::of_ply(ply).index()].next());
    let cells = taken.iter().copied().chain(middle).chain([goal.last]);
    Some(cells.map(|cell| goal.rules.move_to(cell)).collect())
}

/// How many tokens each player has after so many moves.
fn shares(length: usize) -> [usize; 2] {
    [length.div_ceil(2), length / 2]
}

fn length(goal: &Goal, spare: usize) -> Option<usize> {
    let cells = goal.rules.cells();
    // A game that fills the board is over, which only a goal that asks for it may be.
    let lengths = if goal.fill.is_some() { cells..=cells } else { 1..=cells - 1 };
    let fits = |&length: &usize| {
        Player::of_ply(length - 1) == goal.player
            && goal.owned.iter().zip(shares(length)).all(|(own, share)| own.len() <= share)
    };
    lengths.filter(fits).take(1 + spare / 2).last()
}

/// Gives the players cells at random until each has their share.
fn settle(mut goal: Goal, length: usize, dice: &mut Dice) -> Option<Goal> {
    let [first, second] = shares(length);
    let mut wanted =
        [first.checked_sub(goal.owned[0].len())?, second.checked_sub(goal.owned[1].len())?];
    let mut open: Vec<Cell> =
        goal.rules.grid().filter(|&cell| goal.owner(cell).is_none()).collect();
    while wanted != [0, 0] && !open.is_empty() {
        let cell = open.swap_remove(dice.random_range(0..open.len()));
        let takers = Player::BOTH
            .into_iter()
            .filter(|&player| wanted[player.index()] > 0 && is_harmless(&goal, player, cell));
        if let Some(player) = takers.max_by_key(|player| wanted[player.index()]) {
            goal.owned[player.index()].insert(cell);
            wanted[player.index()] -= 1;
        }
    }
    (wanted == [0, 0]).then_some(goal)
}

/// Whether a cell that nobody owns can go to `player` and never be part of a line.
fn is_harmless(goal: &Goal, player: Player, cell: Cell) -> bool {
    goal.gap != Some(cell) && !goal.owned[player.index()].connects(cell, goal.rules.line())
}
