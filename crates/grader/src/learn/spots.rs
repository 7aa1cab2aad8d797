//! Finds the tokens in the pictures of three forks that played neighbouring columns.

use super::picture::{Picture, Spot};
use crate::sight::Patch;

const MAX_PITCH: isize = 24;

/// A mark that moves by `pitch` from one fork to the next.
#[derive(Debug, Clone)]
pub(super) struct Trail {
    /// Where it is in the first fork.
    pub(super) spot: Spot,
    pub(super) pitch: isize,
    pub(super) look: Patch,
}

/// The places where the first picture differs from both others.
pub(super) fn own_places([a, b, c]: [&Picture; 3]) -> Vec<(isize, isize)> {
    let whole = Spot { row: 0, column: 0, height: a.height(), width: a.width().max(b.width()) };
    let is_own = |&(row, column): &(isize, isize)| {
        let code = a.at(row, column);
        code != b.at(row, column) && code != c.at(row, column)
    };
    whole.places().filter(is_own).collect()
}

/// The trails in three aligned pictures, the lowest first. An echo of the input stays in one place, so it makes none.
pub(super) fn trails([a, b, c]: &[Picture; 3]) -> Vec<Trail> {
    let own = own_places([a, b, c]);
    let moves_by = |pitch: isize, &(row, column): &(isize, isize)| {
        let code = a.at(row, column);
        let (second, third) = (column + pitch, column + 2 * pitch);
        let is_only_in = |one: &Picture, others: [&Picture; 2], at| {
            one.at(row, at) == code && others.iter().all(|other| other.at(row, at) != code)
        };
        is_only_in(b, [a, c], second) && is_only_in(c, [a, b], third)
    };
    let pitches = (1..=MAX_PITCH).flat_map(|pitch| [pitch, -pitch]);
    let places_for =
        |pitch| own.iter().copied().filter(|place| moves_by(pitch, place)).collect::<Vec<_>>();
    let Some(pitch) = pitches.rev().max_by_key(|&pitch| places_for(pitch).len()) else {
        return Vec::new();
    };
    let spots = spots(&places_for(pitch)).into_iter().filter(|spot| spot.width <= pitch.abs());
    spots.map(|spot| Trail { spot, pitch, look: a.patch(spot) }).collect()
}

/// The boxes round each run of adjacent rows in `places`, the lowest first. A pointer may sit right above or below a
/// token, so the rows of a box two high are offered singly too.
pub(super) fn spots(places: &[(isize, isize)]) -> Vec<Spot> {
    let mut spots = Vec::new();
    for run in places.chunk_by(|above, below| below.0 - above.0 <= 1).rev() {
        let Some(whole) = bounds(run) else { continue };
        spots.push(whole);
        if whole.height == 2 {
            spots.extend(run.chunk_by(|a, b| a.0 == b.0).rev().filter_map(bounds));
        }
    }
    spots
}

fn bounds(places: &[(isize, isize)]) -> Option<Spot> {
    let (row, last_row) = (places.first()?.0, places.last()?.0);
    let columns = || places.iter().map(|&(_, column)| column);
    let column = columns().min()?;
    Some(Spot { row, column, height: last_row - row + 1, width: columns().max()? - column + 1 })
}
