//! Whole games of random moves.

use super::Dice;
use crate::{Position, Rules};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

/// A game played to its end. Random games are short, so three seeds in four put off winning until late.
pub(super) fn game(rules: Rules, opening: &[u8], seed: u64) -> Option<Vec<u8>> {
    let mut dice = Dice::seed_from_u64(seed);
    let cells = rules.cells();
    let patience = if seed.is_multiple_of(4) { 0 } else { dice.random_range(cells / 2..=cells) };
    let mut position = Position::from_moves(rules, opening).ok()?;
    let mut moves = opening.to_vec();
    while position.outcome().is_none() {
        let mut columns: Vec<u8> = position.legal_moves().collect();
        columns.shuffle(&mut dice);
        let stays_open = |&column: &u8| position.play(column).is_ok_and(|p| p.outcome().is_none());
        let patient = columns.iter().copied().find(stays_open).filter(|_| moves.len() < patience);
        let column = patient.unwrap_or(columns[0]);
        position = position.play(column).ok()?;
        moves.push(column);
    }
    Some(moves)
}
