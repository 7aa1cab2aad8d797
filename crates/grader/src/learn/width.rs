//! How wide the board is: as wide as it is drawn, labelled or played.

use super::lattice::{Lattice, MAX_ROW_PITCH};
use super::names;
use super::picture::{Picture, Spot};
use super::trial::{Alphabet, Trial};
use crate::sight::Patch;
use inarow_engine::Rules;

/// For each entry of the alphabet, the column of the lattice in which it puts a first token.
pub(super) fn landings(
    trial: &Trial<'_>,
    lattice: &Lattice,
    model: &Picture,
    token: &Patch,
) -> Vec<Option<isize>> {
    let landing_of = |entry| {
        let fork = trial.play(&trial.prompt, entry);
        Picture::all(&fork, model.mask())
            .find_map(|picture| landing(&picture.aligned_with(model), lattice, model, token))
    };
    (0..trial.alphabet.entries.len()).map(landing_of).collect()
}

fn landing(picture: &Picture, lattice: &Lattice, model: &Picture, token: &Patch) -> Option<isize> {
    let is_as_before = |spot: Spot| picture.has(spot, &model.patch(spot));
    let row = Spot { column: 0, width: model.width(), ..lattice.origin };
    let drawn = row.places().filter(|&(row, column)| !model.is_blank(row, column));
    let (kept, changed): (Vec<_>, Vec<_>) =
        drawn.partition(|&(row, column)| picture.at(row, column) == model.at(row, column));
    // A refusal may show no board at all, and its text may hold the token's letter.
    if changed.len() > kept.len() {
        return None;
    }
    let is_landing = |&(up, column): &(isize, isize)| {
        let (bottom, spot) = (lattice.cell(0, column), lattice.cell(0, column).moved(-up, 0));
        let is_new = picture.has(spot, token) && !is_as_before(spot);
        let has_neighbour = || {
            [-1, 1].into_iter().any(|step| is_as_before(spot.moved(0, step * lattice.column_pitch)))
        };
        // A token lands higher up only in a column that the opening has played.
        is_new && has_neighbour() && (up == 0 || !model.has(bottom, &lattice.empty_look(model, 0)))
    };
    let side = isize::from(Rules::MAX_SIDE);
    let mut places =
        (0..=2 * MAX_ROW_PITCH).flat_map(|up| (-side..side).map(move |column| (up, column)));
    places.find(is_landing).map(|(_, column)| column)
}

pub(super) fn measure(
    lattice: &mut Lattice,
    model: &Picture,
    landings: &[Option<isize>],
    alphabet: &Alphabet,
) {
    let is_played = |lattice: &Lattice, column: isize| {
        landings.contains(&Some(column))
            && model.has(lattice.cell(0, column), &lattice.empty_look(model, 0))
    };
    lattice.extend_columns(model);
    // With no frame and blank cells, only the tokens show how wide the board is.
    if !model
        .is_drawn(Spot { width: lattice.column_pitch, ..lattice.cell(0, lattice.columns.start) })
    {
        while is_played(lattice, lattice.columns.start - 1) {
            lattice.columns.start -= 1;
        }
        while is_played(lattice, lattice.columns.end) {
            lattice.columns.end += 1;
        }
    }
    // An outer column that has no outer wall is known by its label, or if there are no labels, by its token.
    let is_labelled = |lattice: &Lattice| names::labels(model, lattice, alphabet).is_some();
    let is_all_played = |wider: &&Lattice| {
        !is_labelled(lattice) && wider.columns.clone().all(|column| is_played(wider, column))
    };
    let widenings: Vec<Lattice> = lattice.widenings(model).collect();
    if let Some(wider) = widenings
        .iter()
        .rfind(|wider| is_labelled(wider))
        .or_else(|| widenings.iter().rfind(is_all_played))
    {
        *lattice = wider.clone();
    }
}
