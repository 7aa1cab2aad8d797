//! Games between two computers, which can only be watched.

use crate::board::{Content, Grid, Reader};
use crate::model::Model;
use crate::run::{Session, frames};
use inarow_engine::{Player, Rules};
use std::rc::Rc;

/// The boards of one game, as they grow. A token in the air is left out.
pub(super) fn boards(model: &Model, walk: &[Rc<Session>]) -> Vec<Grid> {
    let read = |reader: &Reader| {
        let mut boards: Vec<Grid> = Vec::new();
        for grid in
            frames(walk).flat_map(|frame| reader.sightings(frame)).map(|sighting| sighting.grid)
        {
            let has_grown = boards.last().is_none_or(|last| {
                let has_new_token = grid.adds(last).any(|cell| grid.at(cell) != Content::Unknown);
                grid.count() > last.count()
                    && (has_new_token
                        || (grid.count() == last.count() + 1
                            && winner(model.rules, last).is_none()))
            });
            if grid.is_at_rest() && has_grown && grid.count() > 0 {
                boards.push(grid);
            }
        }
        boards
    };
    let mut shown = model.eyes.display.as_ref().map(read).unwrap_or_default();
    // Marks that are no tokens belong to the winning line on the last board, and to a half-drawn screen before it.
    let last = shown.pop();
    shown.retain(|grid| grid.unknown().next().is_none());
    shown.extend(last);
    // The last move may be in memory alone.
    let stored = model.eyes.store.as_ref().and_then(|store| read(store).pop());
    let is_next = |stored: &Grid| {
        shown.last().is_none_or(|last| {
            winner(model.rules, last).is_none()
                && stored.count() > last.count()
                && stored.lacks(&last.shared_with(last)).next().is_none()
        })
    };
    shown.extend(stored.filter(is_next).filter(|_| !shown.is_empty()));
    shown
}

/// Whether a game is played with no move typed. A page of rules may show a board too, but rolls no dice for it.
pub(super) fn is_match(model: &Model, walk: &[Rc<Session>]) -> bool {
    let boards = boards(model, walk);
    let tokens = boards.last().map_or(0, Grid::count);
    let steps_by_one =
        boards.windows(2).filter(|pair| pair[1].count() <= pair[0].count() + 2).count();
    tokens >= 3 && (steps_by_one >= 2 || walk.last().is_some_and(|end| end.rolls >= tokens.into()))
}

/// What can be wrong with such a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flaw {
    IllegalMove,
    GoesOnAfterWin,
    EndsEarly,
}

pub(super) fn flaw(rules: Rules, boards: &[Grid]) -> Option<Flaw> {
    let tokens = |grid: &Grid, player| {
        grid.filled().filter(|&cell| grid.at(cell) == Content::Token(player)).count()
    };
    let is_uneven = |grid: &Grid| {
        tokens(grid, Player::First).abs_diff(tokens(grid, Player::Second))
            > 1 + grid.unknown().count()
    };
    let (last, earlier) = boards.split_last()?;
    let could_be = |grid: &Grid, player| {
        rules.lines().any(|line| {
            line.cells()
                .all(|cell| [Content::Token(player), Content::Unknown].contains(&grid.at(cell)))
        })
    };
    if boards.iter().any(is_uneven)
        || boards.windows(2).any(|pair| pair[1].lacks(&pair[0]).next().is_some())
    {
        Some(Flaw::IllegalMove)
    } else if earlier.iter().any(|grid| winner(rules, grid).is_some()) {
        Some(Flaw::GoesOnAfterWin)
    } else {
        let is_over = last.count() as usize == rules.cells()
            || Player::BOTH.into_iter().any(|player| could_be(last, player));
        (!is_over).then_some(Flaw::EndsEarly)
    }
}

/// The token that has a line.
pub(super) fn winner(rules: Rules, grid: &Grid) -> Option<Player> {
    Player::BOTH.into_iter().find(|&player| {
        rules.lines().any(|line| line.cells().all(|cell| grid.at(cell) == Content::Token(player)))
    })
}
