//! Which answers are the columns of the board.

use super::fit::Fit;
use super::probe::Probe;
use crate::board::{Grid, words};
use crate::model::{Model, Start};
use crate::moves::{Encoder, Outside};
use crate::play::{Action, Illegal, Table};
use crate::run::{Exchange, Runner, frames};
use inarow_engine::{Cell, Player};
use std::ops::Range;

/// The runs of answers that may be the board's columns, the likeliest first. `said` is the text before the move.
pub(super) fn spans(
    probe: &Probe,
    fits: &[&Fit],
    encoder: &Encoder,
    asked: u8,
    said: &str,
) -> Vec<Range<i64>> {
    let (fit, origin, asked) = (fits[0], probe.column as i64, i64::from(asked));
    let is_text = fit.reader.is_text();
    let is_drawn = |answer: i64| fit.reader.is_drawn(&fit.frame, answer - origin);
    let trusted = if is_text { &fits[..1] } else { fits };
    let lands = |answer: i64| trusted.iter().any(|fit| lands(probe, fit, answer));
    // One column may already have tokens, or be refused by mistake.
    let reach = |step: i64| {
        let mut end = origin;
        while let Some(next) = [end + step, end + 2 * step].into_iter().find(|&next| lands(next)) {
            end = next;
        }
        end
    };
    let mut landed = reach(-1)..reach(1) + 1;
    // A token can be put outside the frame by a column that should have been refused.
    let drawn: Vec<i64> = landed.clone().filter(|&answer| is_drawn(answer)).collect();
    if fit.reader.is_display() && drawn.len() as i64 == asked && asked > 1 {
        landed = drawn[0]..drawn[drawn.len() - 1] + 1;
    }
    let width = landed.end - landed.start;
    let windows = |within: Range<i64>| {
        (within.start..=within.end - asked).map(move |first| first..first + asked)
    };
    let mut spans: Vec<Range<i64>> = Vec::new();
    if width < asked {
        // A column that is drawn is part of the board, whether or not it can be played.
        let can_be_column = |answer: i64| {
            let has_name = is_text || (encoder.name(answer).is_some() && answer >= 0);
            has_name && (is_drawn(answer) || landed.contains(&answer))
        };
        let around = windows(landed.end - asked..landed.start + asked);
        spans.extend(around.filter(|span| span.clone().all(can_be_column)));
    }
    // In memory, a column past the end of a row is the start of another row.
    let room = fits.iter().filter_map(|fit| fit.reader.room_for_columns()).min().unwrap_or(width);
    let is_unbounded = landed.end as usize == probe.firsts.len() && !is_text;
    // Even if the whole board cannot be read, a part of it must not pass for a smaller game.
    let has_edges = || {
        let around = landed.end - asked - 1..=landed.start + asked;
        fit.reader.is_display() && around.filter(|&answer| is_drawn(answer)).count() as i64 == asked
    };
    let is_part = !spans.is_empty() && (fit.reader.drawn_rows(&fit.frame).is_some() || has_edges());
    // What was found in memory may be no board, and does not count against columns that can be seen.
    let is_framed = fit.reader.is_display() && drawn.len() as i64 == width && !is_drawn(landed.end);
    if (width <= room || is_framed) && !is_unbounded && !is_part {
        spans.insert(if is_text { spans.len() } else { 0 }, landed.clone());
    }
    if width == asked + 1 || (width > asked && spans.is_empty()) {
        let mut trimmed: Vec<Range<i64>> = windows(landed).take(3).collect();
        let is_named =
            |answer| encoder.name(answer).is_some_and(|name| words(said).any(|it| it == name));
        trimmed.sort_by_key(|span| !is_named(span.end - 1));
        spans.extend(trimmed);
    }
    spans
}

/// Whether an answer just beside the model's columns is played as a move.
pub(super) fn has_more(runner: &Runner, model: &Model, start: &Start) -> bool {
    let table = Table { runner, model, start };
    [-1, model.rules.width().into()].into_iter().any(|offset| {
        let beside = Action::Illegal(Illegal::Range(Outside::at(offset)));
        let turns = table.follow(&[vec![beside], table.first_moves(1)].concat());
        turns.iter().any(|turn| turn.trace.asks() && !turn.is_plain)
    })
}

/// Whether the first move with this answer shows a token in its own column, where another answer shows none.
fn lands(probe: &Probe, fit: &Fit, answer: i64) -> bool {
    let origin = probe.column as i64;
    let mut cell = fit.reader.with_columns(answer - origin, 1);
    // An opening move may have taken the bottom cell. On the console every line is read as a row anyway.
    cell.height = if cell.is_text() { 1 } else { fit.reader.height };
    let tokens = |exchange: &Exchange| {
        let sightings = frames(exchange).flat_map(|frame| cell.sightings(frame));
        // A prompt may have a token's letter. It has no cells on its left, where no wide token can have moved them.
        let needs_cells = cell.is_text() && answer > origin;
        let in_rows = sightings.filter(|seen| !needs_cells || fit.reader.has_cells_in(seen));
        let owners =
            |grid: Grid| (0..cell.height).map(move |row| grid.at(Cell::new(0, row)).owner());
        in_rows.flat_map(|seen| owners(seen.grid)).filter(|&it| it == Some(Player::First)).count()
    };
    let other = &probe.firsts[probe.column + usize::from(answer == origin)];
    probe.first(answer).is_some_and(|own| tokens(own) > tokens(other))
}
