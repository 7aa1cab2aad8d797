//! The row of the board that a trial's tokens are in. Finding it again on later screens gives the second token, and
//! the distance between rows.

use super::lattice::{Lattice, MAX_ROW_PITCH};
use super::picture::{Picture, Spot};
use super::spots::Trail;
use super::trial::Trial;
use crate::drive::Session;
use crate::sight::Patch;

pub(super) struct Strip<'a> {
    /// The trial's three cells.
    pub(super) lattice: Lattice,
    trail: &'a Trail,
    model: &'a Picture,
    empty: Patch,
}

/// A later screen, and how far down the strip has moved on it.
pub(super) struct Sighting {
    pub(super) picture: Picture,
    pub(super) down: isize,
}

pub(super) struct SecondMove {
    /// `None` if it looks like the first.
    pub(super) other_token: Option<Patch>,
    /// The screen after the first column is played again.
    pub(super) stacked: Option<Sighting>,
}

impl<'a> Strip<'a> {
    pub(super) fn new(trail: &'a Trail, model: &'a Picture) -> Self {
        let lattice = Lattice {
            origin: trail.spot,
            column_pitch: trail.pitch.abs(),
            row_pitch: trail.spot.height,
            columns: if trail.pitch > 0 { 0..3 } else { -2..1 },
            rows: 0..1,
        };
        Self { empty: lattice.empty_look(model, 0), lattice, trail, model }
    }

    /// `None` if no second move adds a token beside the first.
    pub(super) fn second_move(&self, trial: &Trial<'_>) -> Option<SecondMove> {
        let own = &self.trail.look;
        let prompt =
            trial.second_prompt(|session, offset| Some(self.token(session, offset)? != *own))?;
        let play = |offset: isize| trial.play(&prompt, trial.start + offset as usize);
        // A computer's token may be in one of the two cells, but not in both.
        let looks: Vec<Patch> =
            [1, 2].into_iter().filter_map(|offset| self.token(&play(offset), offset)).collect();
        let other_token = looks.first().filter(|_| !looks.contains(own)).cloned();
        Some(SecondMove { other_token, stacked: self.find(&play(0)) })
    }

    /// The distance between the two tokens of a column that was played twice.
    pub(super) fn row_pitch(
        &self,
        Sighting { picture, down }: &Sighting,
        other: Option<&Patch>,
    ) -> Option<isize> {
        let origin = self.lattice.origin;
        let is_as_before = |spot: Spot, distance| {
            picture.has(spot.moved(down + distance, 0), &self.model.patch(spot.moved(distance, 0)))
        };
        let is_token = |&distance: &isize| {
            [&self.trail.look]
                .into_iter()
                .chain(other)
                .any(|look| picture.has(origin.moved(down + distance, 0), look))
        };
        let is_in_row = |&distance: &isize| {
            self.lattice.is_like_origin_row(picture, down + distance, self.model, 1)
        };
        let distances = (origin.height..=MAX_ROW_PITCH).flat_map(|distance| [-distance, distance]);
        let changed = distances.filter(|&distance| !is_as_before(origin, distance));
        let tokens = changed.clone().filter(is_token);
        // A row may differ from the bottom one, and a token from the two that are known, but not both.
        let in_unlike_row =
            || tokens.clone().find(|&distance| is_as_before(self.lattice.cell(0, 1), distance));
        let any_change = || changed.clone().find(is_in_row);
        // A computer's token may lie between the two, and its look is not known yet.
        let known_token = || tokens.clone().find(is_in_row).filter(|_| other.is_some());
        known_token()
            .or_else(|| any_change().filter(|_| other.is_none()))
            .or_else(in_unlike_row)
            .or_else(any_change)
            .map(isize::abs)
    }

    /// What is in one of the trial's three cells, unless it is empty.
    fn token(&self, session: &Session, offset: isize) -> Option<Patch> {
        let Sighting { picture, down } = self.find(session)?;
        let spot = self.lattice.origin.moved(down, offset * self.trail.pitch);
        (!picture.has(spot, &self.empty)).then(|| picture.patch(spot))
    }

    /// The latest screen that has this row with the first token in it.
    fn find(&self, session: &Session) -> Option<Sighting> {
        Picture::all(session, self.model.mask())
            .find_map(|picture| Some(Sighting { down: self.place_in(&picture)?, picture }))
    }

    fn place_in(&self, picture: &Picture) -> Option<isize> {
        let Lattice { origin, column_pitch, .. } = self.lattice;
        let band =
            Spot { column: origin.column - 3 * column_pitch, width: 9 * column_pitch, ..origin };
        let changes = |&down: &isize| {
            band.places()
                .filter(|&(row, column)| {
                    picture.at(row + down, column) != self.model.at(row, column)
                })
                .count() as isize
        };
        // Three tokens may differ from the model, and the edge of a panel beside the board.
        let token_changes = 3 * origin.width * origin.height + 2;
        let is_possible = |down: &isize| {
            let spot = origin.moved(*down, 0);
            picture.is_drawn(spot)
                && !picture.has(spot, &self.empty)
                && changes(down) <= token_changes + column_pitch * origin.height
        };
        let is_framed = |down: &isize| {
            self.lattice.is_like_origin_row(picture, *down, self.model, 2)
                || changes(down) <= token_changes / 2
        };
        let places = (-origin.row..picture.height() - origin.row).rev().filter(is_possible);
        let with_same_token =
            places.clone().filter(|&down| picture.has(origin.moved(down, 0), &self.trail.look));
        // A big token is proof enough by itself, and a wider one beside it may cover the frame.
        let by_big_token =
            || with_same_token.clone().min_by_key(changes).filter(|_| self.trail.look.len() > 1);
        let without_highlight = || {
            places
                .clone()
                .filter(is_framed)
                .min_by_key(changes)
                .filter(|down| changes(down) < token_changes)
        };
        with_same_token.clone().find(is_framed).or_else(by_big_token).or_else(without_highlight)
    }
}
