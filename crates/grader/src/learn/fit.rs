//! Fits readers to the games on record. Each guess at the cells is tried on them, and the one that explains most wins.

use super::games::{Games, Merit};
use super::probe::{Probe, find_marks};
use crate::board::marks::Mark;
use crate::board::{Content, Grid, Point, Reader, Surface};
use crate::dialogue::Brief;
use crate::run::{Frame, Layout, frames};
use inarow_engine::{Cell, Player, Rules};
use std::collections::BTreeSet;
use std::rc::Rc;

/// What trying one guess costs, counted in instructions: at least, and for each row of text that it reads.
const STEPS_PER_GUESS: u64 = 30_000;
const STEPS_PER_ROW: u64 = 30;
/// No further mark is tried once one part in this many of the budget has gone.
const SHARE_OF_GUESSES: u64 = 8;
/// The rows that a guess is tried on. Three moves in one column and a reply reach no higher.
const ROWS_TRIED: u8 = 4;
/// So few moves cannot always tell the best guess, and then whole games must.
const MOST_FITS: usize = 3;

/// A reader of two columns, from the probe's on, and how well it explains the record.
#[derive(Clone)]
pub(super) struct Fit {
    pub(super) reader: Reader,
    /// The frame that it was made from.
    pub(super) frame: Frame,
    merit: Merit,
}

/// The best readers of a display that differ in their steps, the best first, and the best of a board in memory. Only
/// text has another layout.
pub(super) fn fit(brief: Brief, probe: &Probe, layout: Layout) -> (Vec<Fit>, Option<Fit>) {
    let Brief { runner, rules, .. } = brief;
    let moves = probe.moves() as i32;
    let explains_all = |Fit { merit, reader, .. }: &Fit| {
        let has_tokens = merit.has_two_looks || !reader.is_display();
        merit.agreed == moves && merit.recognised >= moves - 2 && has_tokens
    };
    let is_perfect = |fits: &Vec<Fit>| fits.first().is_some_and(explains_all);
    let games =
        Games { rules, records: &probe.records, first: probe.column, start: Grid::default() };
    let [mut displays, mut stores]: [Vec<Fit>; 2] = Default::default();
    let surfaces = Surface::ALL.into_iter();
    for surface in surfaces.filter(|&it| it == Surface::Text || layout == Layout::AsPrinted) {
        let has_budget = runner.ration(SHARE_OF_GUESSES);
        for mark in find_marks(runner, &probe.firsts, surface, layout) {
            let is_settled = match surface {
                Surface::Text => is_perfect(&displays),
                Surface::Words => is_perfect(&displays) && is_perfect(&stores),
                Surface::Bytes => is_perfect(&stores),
            };
            if is_settled || !has_budget() {
                break;
            }
            for mut reader in guesses(&mark, probe, rules) {
                let (merit, rows) = games.calibrate_counting(&mut reader, None);
                runner.charge(STEPS_PER_GUESS.max(rows * STEPS_PER_ROW));
                // Some of a picture's pixels follow its tokens, but they are no second witness to the board.
                let is_in_picture = |Fit { reader: shown, .. }: &Fit| {
                    shown.pitch == reader.pitch
                        && (shown.origin.x - reader.origin.x).abs() < shown.rise.x.abs()
                };
                if !reader.is_display() && (mark.is_shape() || displays.iter().any(is_in_picture)) {
                    continue;
                }
                let fits = if reader.is_display() { &mut displays } else { &mut stores };
                // With no token on top of another, only rows that are drawn show where the others are.
                let has_rows = merit.agreed > 3 || reader.drawn_rows(&mark.frame) >= Some(3);
                if has_rows && merit.agreed > 0 {
                    rank(fits, Fit { reader, frame: mark.frame.clone(), merit });
                }
            }
        }
    }
    let shown = displays.first().map(|display| display.merit.agreed);
    let store = stores.into_iter().next().filter(|store| Some(store.merit.agreed) >= shown);
    // A mark may have been a token in mid-air. The rows are counted from one at rest.
    for Fit { reader, frame, .. } in &mut displays {
        let expected = Grid::default().with(Cell::new(0, 0), Content::Token(Player::First));
        let first = frames(&probe.firsts[probe.column]);
        if let Some(at_rest) = reader.closest(first, &expected, true) {
            (reader.origin.y, *frame) = (at_rest.bottom, at_rest.frame.clone());
        }
    }
    (displays, store)
}

/// Puts a fit after those that are as good, and keeps only the best of those with the same steps.
fn rank(fits: &mut Vec<Fit>, fit: Fit) {
    // An array of colours looks like a picture, but has nothing painted round its tokens.
    let worth = |it: &Fit| (it.merit, !it.reader.is_display() || it.reader.has_background());
    fits.insert(fits.partition_point(|other| worth(other) >= worth(&fit)), fit);
    let mut steps = BTreeSet::new();
    fits.retain(|fit| {
        // Until the second token has been met, only a reader of whole shapes is sure to see it.
        let may_see_more = fit.reader.is_wide() && !fit.merit.has_two_looks;
        steps.insert((fit.reader.pitch, fit.reader.rise, may_see_more))
    });
    fits.truncate(MOST_FITS);
}

fn guesses(mark: &Mark, probe: &Probe, rules: Rules) -> Vec<Reader> {
    let offset = probe.column as i64 - mark.answer as i64;
    let stacked = |moves: usize| frames(&probe.records[1].get(moves - 1)?.1).next_back();
    let rises_in = |frame| mark.moved(offset).rises(&probe.prompt.present, frame);
    let mut rises = rises_in(stacked(2).unwrap_or(&mark.frame));
    let is_picture = mark.surface == Surface::Words && mark.is_shape();
    // The second token may have another shape, and then the first comes again two rows up.
    if let Some(frame) = stacked(3).filter(|_| is_picture) {
        let halves = rises_in(frame).into_iter().take(2).map(|rise| Point::across(rise.x / 2));
        rises.extend(Vec::from_iter(halves.filter(|half| !rises.contains(half))));
    }
    let backdrop = mark.may_be_painted().then(|| Rc::new(probe.prompt.present.clone()));
    let centres = mark.centres();
    let points = centres.iter().map(|&centre| (centre, false)).chain([(centres[0], true)]);
    let rows = points.map(|(centre, is_wide)| Reader::of_row(mark, centre, is_wide));
    let board = |row: &Reader, rise| {
        let mut reader = row.with_rows(rise, rules.height().min(ROWS_TRIED), &mark.frame);
        // An opening move would pass for part of a backdrop, so there is one only where empty cells differ.
        let is_even = (0..3).all(|column| reader.is_drawn(&mark.frame, column));
        reader.backdrop = backdrop.clone().filter(|_| !is_even);
        reader.with_columns(offset, 2)
    };
    rows.flat_map(|row| rises.iter().map(move |&rise| board(&row, rise))).collect()
}
