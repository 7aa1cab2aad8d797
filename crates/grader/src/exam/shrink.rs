//! Makes a failing game as short as it can be, so that a student can follow it.

use crate::play::{Fault, Game, Played, Turn};
use inarow_engine::Position;

/// How many moves may be played in the search.
const BUDGET: usize = 3_000;
/// How far apart the two moves that are left out together may be.
const MAX_GAP: usize = 7;

/// Leaves out one move of each player at a time, for as long as `fault` still happens and `is_same` agrees.
pub(super) fn shrink(
    game: &Game<'_>,
    found: &Turn,
    fault: Fault,
    is_same: impl Fn(&Played) -> bool,
) -> Turn {
    // A computer's replies would change, so its games cannot be edited.
    if game.has_computer {
        return found.clone();
    }
    let opening = game.start.moves.len();
    let shows_fault =
        |played: &Played| played.faults().any(|other| other == fault) && is_same(played);
    let mut best = found.clone();
    let mut budget = BUDGET;
    'shorter: loop {
        for moves in without_a_pair(&best.moves, opening) {
            let Ok(position) = Position::from_moves(game.rules(), &moves) else { continue };
            if position.outcome() != best.position.outcome() && fault == Fault::WentOn {
                continue;
            }
            let Some(left) = budget.checked_sub(moves.len()) else { break 'shorter };
            budget = left;
            if let Some(played) = game.play_all(&game.start, &moves[opening..]).filter(shows_fault)
            {
                best = played.turn;
                continue 'shorter;
            }
        }
        break;
    }
    if fault != Fault::Broke {
        return best;
    }
    // The search gives up early on a long run, so the loop is confirmed against the full limit.
    game.driver.regain_patience();
    game.play_all(&game.start, &best.moves[opening..])
        .filter(shows_fault)
        .map_or_else(|| found.clone(), |played| played.turn)
}

fn without_a_pair(moves: &[u8], opening: usize) -> Vec<Vec<u8>> {
    let last = moves.len().saturating_sub(1);
    let pairs = (1..=MAX_GAP)
        .step_by(2)
        .flat_map(|gap| (opening..last.saturating_sub(gap)).map(move |first| (first, first + gap)));
    // Those of one player that come between the two move up one turn, so that every token keeps its owner.
    let without = |(first, second): (usize, usize)| {
        let mut shorter = moves.to_vec();
        (first..second - 1).step_by(2).for_each(|at| shorter[at] = moves[at + 2]);
        shorter.drain(second - 1..=second);
        shorter
    };
    pairs.map(without).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_moves_that_stay_keep_their_players() {
        let shorter = without_a_pair(&[10, 21, 12, 23, 14, 25], 0);
        assert!(shorter.contains(&vec![12, 21, 14, 25]));
        for moves in shorter {
            assert!(
                moves.iter().enumerate().all(|(ply, name)| usize::from(name / 10) == ply % 2 + 1)
            );
            assert_eq!(moves.last(), Some(&25));
        }
    }
}
