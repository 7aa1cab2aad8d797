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
        let mut choices: Vec<u8> = position.legal_moves().collect();
        choices.shuffle(&mut dice);
        let stays_open = |&chosen: &u8| position.play(chosen).is_ok_and(|p| p.outcome().is_none());
        let patient = choices.iter().copied().find(stays_open).filter(|_| moves.len() < patience);
        let chosen = patient.unwrap_or(choices[0]);
        position = position.play(chosen).ok()?;
        moves.push(chosen);
    }
    Some(moves)
}
