//! Fits readers to the games on record. Each guess at the cells is tried on them, and the one that explains most wins.

use super::probe::{Probe, Record, find_marks};
use crate::board::marks::Mark;
use crate::board::{Content, Grid, Point, Reader, Surface};
use crate::run::{Frame, Layout, Runner, Session, frames};
use inarow_engine::{Cell, Player, Rules};
use std::collections::BTreeSet;
use std::rc::Rc;

/// What trying one guess costs, counted in instructions.
const STEPS_PER_GUESS: u64 = 30_000;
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

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    /// The moves that appeared where they should, less those that disturbed something else.
    pub(super) agreed: i32,
    /// The moves whose token had been seen before, which no chance patch of text would be, or was the second.
    recognised: i32,
    /// Less than 0 by the replies. Part of a tall token can pass for a reply on top of it.
    plainness: i32,
    has_two_looks: bool,
}

/// The best readers of a display that differ in their steps, the best first, and the best of a board in memory. Only
/// text has another layout.
pub(super) fn fit(
    runner: &Runner,
    probe: &Probe,
    prompt: &Session,
    (rules, layout): (Rules, Layout),
) -> (Vec<Fit>, Option<Fit>) {
    let moves = probe.moves() as i32;
    let is_perfect = |fits: &Vec<Fit>| {
        fits.first().is_some_and(|Fit { merit, reader, .. }| {
            merit.agreed == moves
                && merit.recognised >= moves - 2
                && (merit.has_two_looks || !reader.is_display())
        })
    };
    let [mut displays, mut stores]: [Vec<Fit>; 2] = Default::default();
    let surfaces = [Surface::Text, Surface::Words, Surface::Bytes].into_iter();
    for surface in surfaces.filter(|&it| it == Surface::Text || layout == Layout::AsPrinted) {
        for mark in find_marks(&probe.firsts, &[surface], layout) {
            let is_settled = match surface {
                Surface::Text => is_perfect(&displays),
                Surface::Words => is_perfect(&displays) && is_perfect(&stores),
                Surface::Bytes => is_perfect(&stores),
            };
            if is_settled || runner.budget() == 0 {
                break;
            }
            for guess in guesses(&mark, probe, prompt, rules) {
                runner.charge(STEPS_PER_GUESS);
                let mut reader = guess;
                let merit = calibrate(
                    &mut reader,
                    rules,
                    &probe.records,
                    probe.column,
                    Grid::default(),
                    None,
                );
                if !reader.is_display() && mark.is_shape() {
                    continue;
                }
                let fits = if reader.is_display() { &mut displays } else { &mut stores };
                // With no token on top of another, only rows that are drawn show where the others are.
                let has_rows = merit.agreed > 3
                    || reader.drawn_rows(&mark.frame).is_some_and(|rows| rows >= 3);
                if has_rows && merit.agreed > 0 {
                    rank(fits, Fit { reader, frame: mark.frame.clone(), merit });
                }
            }
        }
    }
    let store = stores.into_iter().next().filter(|store| {
        displays.first().is_none_or(|display| store.merit.agreed >= display.merit.agreed)
    });
    // A mark may have been a token in mid-air. The rows are counted from one at rest.
    for Fit { reader, frame, .. } in &mut displays {
        let expected = Grid::default().with(Cell::new(0, 0), Content::Token(Player::First));
        if let Some(at_rest) = reader.closest(frames(&probe.firsts[probe.column]), &expected, true)
        {
            (reader.origin.y, *frame) = (at_rest.bottom, at_rest.frame.clone());
        }
    }
    (displays, store)
}

/// Puts a fit after those that are as good, and keeps only the best of those with the same steps.
fn rank(fits: &mut Vec<Fit>, fit: Fit) {
    fits.insert(fits.partition_point(|other| other.merit >= fit.merit), fit);
    let mut steps = BTreeSet::new();
    fits.retain(|fit| steps.insert((fit.reader.pitch, fit.reader.rise)));
    fits.truncate(MOST_FITS);
}

fn guesses<'a>(
    mark: &'a Mark,
    probe: &'a Probe,
    prompt: &Session,
    rules: Rules,
) -> impl Iterator<Item = Reader> + 'a {
    let offset = probe.column as i64 - mark.answer as i64;
    let stacked = |moves: usize| frames(&probe.records[1].get(moves - 1)?.1).next_back();
    let rises_in = |frame| mark.moved(offset).rises(&prompt.present, frame);
    let mut rises = rises_in(stacked(2).unwrap_or(&mark.frame));
    let is_picture = mark.surface == Surface::Words && mark.is_shape();
    // The second token may have another shape, and then the first comes again two rows up.
    if let Some(frame) = stacked(3).filter(|_| is_picture) {
        let halves = rises_in(frame).into_iter().take(2).map(|rise| Point::across(rise.x / 2));
        rises.extend(Vec::from_iter(halves.filter(|half| !rises.contains(half))));
    }
    let backdrop = is_picture.then(|| Rc::new(prompt.present.clone()));
    let centres = mark.centres();
    let wide = (centres[0], true);
    let points = centres.into_iter().map(|centre| (centre, false)).chain([wide]);
    points.flat_map(move |(centre, is_wide)| {
        let row = Reader::of_row(mark, centre, is_wide, 0, 3);
        let backdrop = backdrop.clone();
        let with = move |rise| {
            let mut reader = row.with_rows(rise, rules.height().min(ROWS_TRIED), &mark.frame);
            // An opening move would pass for part of a backdrop, so there is one only where empty cells differ.
            let is_even = (0..3).all(|column| reader.is_drawn(&mark.frame, column));
            reader.backdrop = backdrop.clone().filter(|_| !is_even);
            reader.with_columns(offset, 2)
        };
        rises.clone().into_iter().map(with)
    })
}

/// Teaches `reader` the looks in some records, whose answer number `first` is its move 0, and says how well they
/// fit. `has_computer` is `None` while that is not known.
pub(super) fn calibrate(
    reader: &mut Reader,
    rules: Rules,
    records: &[Record],
    first: usize,
    start: Grid,
    has_computer: Option<bool>,
) -> Merit {
    let mut merit = Merit::default();
    let may_have_reply = has_computer != Some(false);
    for record in records {
        let (mut grid, mut due) = (start, Player::First);
        for (answer, exchange) in record {
            let chosen = answer.checked_sub(first).and_then(|chosen| u8::try_from(chosen).ok());
            let Some(cell) = chosen
                .filter(|&chosen| rules.first_cell(chosen).column < reader.width)
                .map(|chosen| grid.target(rules, chosen))
            else {
                break;
            };
            if cell.row >= reader.height {
                merit.agreed += 1;
                continue;
            }
            let expected = grid.with(cell, Content::Unknown);
            let look =
                |reader: &Reader| reader.closest(frames(exchange), &expected, may_have_reply);
            let Some(mut seen) = look(reader).filter(|seen| {
                seen.grid.at(cell) != Content::Empty || seen.grid.unknown().count() > 0
            }) else {
                break;
            };
            merit.recognised += i32::from(matches!(seen.grid.at(cell), Content::Token(_)));
            // One new look may be wider than the others and put the rest out of place, so they are taken one by one.
            for _ in 0..3 {
                let Some(new) = seen.grid.unknown().find(|&new| start.at(new) == Content::Empty)
                else {
                    break;
                };
                let content = match grid.at(new) {
                    _ if new == cell
                        && has_computer == Some(false)
                        && !reader.knows_both_tokens() =>
                    {
                        Content::Token(Player::Second)
                    }
                    _ if new == cell => Content::Token(due),
                    Content::Empty if may_have_reply && seen.grid.could_follow(&expected, new) => {
                        match seen.grid.at(cell) {
                            Content::Token(mover) => Content::Token(mover.other()),
                            Content::Empty | Content::Unknown => Content::Token(due.other()),
                        }
                    }
                    Content::Empty if has_computer.is_none() => break,
                    content => content,
                };
                let is_second =
                    !reader.knows_both_tokens() && content == Content::Token(Player::Second);
                merit.recognised += i32::from(is_second && new == cell && reader.is_display());
                reader.adopt(&seen, new, content);
                seen = look(reader).unwrap_or(seen);
            }
            let reply = seen.grid.reply(&expected).filter(|_| may_have_reply);
            let strays = seen.grid.adds(&expected).count() - usize::from(reply.is_some());
            if seen.grid.distance(&expected, may_have_reply) > 0 || strays > 1 {
                break;
            }
            merit.agreed += 1;
            merit.plainness -= i32::from(reply.is_some_and(|reply| reply.column == cell.column));
            grid.set(cell, seen.grid.at(cell));
            reply.into_iter().for_each(|reply| grid.set(reply, seen.grid.at(reply)));
            if let (Content::Token(mover), None, false) =
                (seen.grid.at(cell), reply, has_computer == Some(true))
            {
                due = mover.other();
            }
        }
    }
    Merit { has_two_looks: reader.knows(Content::Token(Player::Second)), ..merit }
}
