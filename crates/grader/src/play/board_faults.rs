//! Names what is wrong with the board after a legal move, with memory as the second opinion.

use super::{Fault, Game, Next, Played};
use crate::sight::{Grid, Mark};
use inarow_engine::Position;

impl Game<'_> {
    /// `before` is the position that the last move was made in.
    pub(super) fn board_fault(&self, played: &Played, before: &Position) -> Option<Fault> {
        let Played { turn, next, shown, .. } = played;
        // A crash may come in the middle of drawing.
        if *next == Next::Broke {
            return None;
        }
        if shown.is_some() && (*next != Next::Asks || !turn.is_open() || self.is_last_board(played))
        {
            return None;
        }
        let stored = self.sight.stored(&turn.session).map(|grid| turn.orient(grid));
        let is_stored = stored.as_ref().is_some_and(|grid| grid.shows(&turn.position));
        let drawn: Vec<Grid> =
            self.sight.drawn(&turn.session).into_iter().map(|grid| turn.orient(grid)).collect();
        let is_drawn = match next {
            Next::Asks if turn.is_open() => {
                drawn.last().is_some_and(|grid| grid.is(&turn.position))
            }
            // A program may mark the line that it thinks it has seen, which need not be a true one.
            Next::Over => drawn.iter().any(|grid| {
                grid.filled() == turn.position.plies() && grid.may_include(&turn.position)
            }),
            _ => drawn.iter().any(|grid| grid.shows(&turn.position)),
        };
        if is_drawn || (is_stored && self.sight.layout.is_none()) {
            return None;
        }
        // At the end of a game, the old board or the next game's is as good as none.
        let is_this_board = |grid: &&Grid| {
            *next == Next::Asks || !(grid.filled() <= self.start.moves.len() || grid.is(before))
        };
        match drawn.iter().rfind(is_this_board) {
            Some(grid) if is_stored => Some(match difference(grid, before, &turn.position) {
                Fault::WrongToken => Fault::DrawnAlike,
                _ => Fault::Misdrawn,
            }),
            Some(grid) => Some(difference(grid, before, &turn.position)),
            None => self.unseen_fault(played, before, stored.filter(|grid| is_this_board(&grid))),
        }
    }

    /// The fault when no board was drawn.
    fn unseen_fault(
        &self,
        played: &Played,
        before: &Position,
        stored: Option<Grid>,
    ) -> Option<Fault> {
        let Played { turn, next, .. } = played;
        let is_text = self.sight.layout.is_some();
        match (stored, next) {
            (Some(grid), _) if !grid.shows(&turn.position) && (*next == Next::Asks || !is_text) => {
                Some(difference(&grid, before, &turn.position))
            }
            (Some(_), Next::Asks) => Some(Fault::Undrawn),
            (None, Next::Asks) => {
                let others = self
                    .roomy_columns(turn)
                    .into_iter()
                    .filter(|column| Some(column) != turn.moves.last());
                let later =
                    others.take(3).find_map(|column| self.sight.board(&self.peek(turn, column)));
                let is_missing = later.map_or_else(
                    || !self.news(&turn.session).is_empty(),
                    |grid| !turn.orient(grid).includes(&turn.position),
                );
                Some(if is_missing { Fault::Refused } else { Fault::Undrawn })
            }
            _ => (is_text && !turn.is_open()).then_some(Fault::NoFinalBoard),
        }
    }
}

/// How `grid` falls short of the move from `before` to `after`.
fn difference(grid: &Grid, before: &Position, after: &Position) -> Fault {
    let has_other_token =
        |cell| after.at(cell).is_some_and(|owner| grid.at(cell) == Mark::Token(owner.other()));
    if grid.is(before) {
        Fault::Refused
    } else if grid.differences(after).all(has_other_token) {
        Fault::WrongToken
    } else {
        Fault::Misplaced
    }
}
