//! Reads a program's board, from its screen and from its memory, and the text around the board.

mod grid;
mod layout;
mod store;
pub(crate) mod text;

pub(crate) use grid::{Grid, Mark};
pub(crate) use layout::{Anchor, FramePiece, Geometry, Layout, Patch};
pub(crate) use store::Store;

use crate::drive::{Session, View};
use inarow_engine::Rules;
use text::{Area, Line};

/// At least one of the two ways to see the board is known.
#[derive(Debug, Clone)]
pub(crate) struct Sight {
    pub(crate) rules: Rules,
    pub(crate) layout: Option<Layout>,
    pub(crate) store: Option<Store>,
}

impl Sight {
    /// The boards in one view, from the top.
    pub(crate) fn boards_in(&self, view: &View) -> Vec<Grid> {
        let Some(layout) = &self.layout else { return Vec::new() };
        layout.boards(view).into_iter().map(|anchor| layout.read(view, anchor)).collect()
    }

    /// Every board that a person saw since the last answer, in order.
    pub(crate) fn drawn(&self, session: &Session) -> Vec<Grid> {
        session.seen().flat_map(|view| self.boards_in(view)).collect()
    }

    pub(crate) fn last_drawn(&self, session: &Session) -> Option<Grid> {
        session.seen().rev().find_map(|view| self.boards_in(view).pop())
    }

    pub(crate) fn stored(&self, session: &Session) -> Option<Grid> {
        self.store.map(|store| store.read(session.memory(), self.rules))
    }

    /// The board as the program last drew it, or else as it keeps it.
    pub(crate) fn board(&self, session: &Session) -> Option<Grid> {
        self.last_drawn(session).or_else(|| self.stored(session))
    }

    pub(crate) fn areas(&self, view: &View) -> Vec<Area> {
        let Some(layout) = &self.layout else { return Vec::new() };
        layout.boards(view).into_iter().map(|anchor| layout.area(anchor)).collect()
    }

    /// The lines that a person saw since the last answer, without the boards.
    pub(crate) fn lines(&self, session: &Session) -> Vec<Line> {
        /// More than any real screen has. Endless output is not worth comparing.
        const MAX_LINES: usize = 400;
        let mut lines: Vec<Line> = Vec::new();
        for view in session.seen().rev() {
            let shown = text::lines(view, &self.areas(view));
            // An animation shows the same text again and again.
            if !shown.iter().all(|line| lines.contains(line)) {
                lines.splice(..0, shown);
            }
            if lines.len() > MAX_LINES {
                break;
            }
        }
        lines.truncate(2 * MAX_LINES);
        lines
    }
}
