//! Plays a program that has been learned, one input at a time, beside the engine.

mod board_faults;
mod questions;
mod referee;
mod rejection;

pub(crate) use questions::{Next, Role};
pub(crate) use referee::{Fault, Played};
pub(crate) use rejection::{Refusal, Response};

use crate::Hints;
use crate::drive::{Answer, Driver, PromptKey, Session};
use crate::sight::text::{Line, Shape};
use crate::sight::{Grid, Sight};
use inarow_engine::{Position, Rules};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::{Cell, RefCell};

/// How to choose each column.
#[derive(Debug, Clone)]
pub(crate) struct Columns {
    /// From the left. A cursor takes several keys.
    pub(crate) inputs: Vec<Vec<Answer>>,
}

impl Columns {
    pub(crate) fn has_cursor(&self) -> bool {
        self.inputs.iter().any(|keys| keys.len() > 1)
    }

    /// What the program calls each column. Under a cursor they count from 1.
    pub(crate) fn names(&self) -> Vec<String> {
        let name = |(index, keys): (usize, &Vec<Answer>)| match keys.as_slice() {
            [typed] if !self.has_cursor() => typed.to_string(),
            _ => (index + 1).to_string(),
        };
        self.inputs.iter().enumerate().map(name).collect()
    }
}

/// A program in the course of a game, and the position that it ought to have.
#[derive(Clone)]
pub(crate) struct Turn {
    pub(crate) session: Session,
    pub(crate) position: Position,
    pub(crate) moves: Vec<u8>,
    /// Whether the first mover has the token that the second mover had when the program was learned.
    pub(crate) swapped: bool,
}

impl Turn {
    /// Puts a board that was read into this game's move order.
    pub(crate) fn orient(&self, grid: Grid) -> Grid {
        if self.swapped { grid.swapped() } else { grid }
    }

    pub(crate) fn with_session(&self, session: Session) -> Self {
        Self { session, position: self.position, moves: self.moves.clone(), swapped: self.swapped }
    }

    pub(crate) fn is_open(&self) -> bool {
        self.position.outcome().is_none()
    }

    /// The legal moves, with those that keep the game open first.
    pub(crate) fn quiet_moves(&self) -> Vec<u8> {
        let mut columns: Vec<u8> = self.position.legal_moves().collect();
        let ends = |column| self.position.play(column).is_ok_and(|next| next.outcome().is_some());
        columns.sort_by_key(|&column| (ends(column), self.position.height(column)));
        columns
    }

    /// Makes the move in the engine only.
    fn advance(&mut self, column: u8) -> Option<()> {
        self.position = self.position.play(column).ok()?;
        self.moves.push(column);
        Some(())
    }
}

/// All that is known about how to play one program.
#[derive(Clone)]
pub(crate) struct Game<'d> {
    pub(crate) driver: &'d Driver<'d>,
    pub(crate) hints: &'d Hints,
    pub(crate) sight: Sight,
    pub(crate) columns: Columns,
    /// Whether the program answers each move with one of its own.
    pub(crate) has_computer: bool,
    /// The first prompt at which a move can be chosen.
    pub(crate) start: Turn,
    roles: RefCell<FxHashMap<PromptKey, Role>>,
    /// How many questions are being worked out, each inside the trial of another.
    depth: Cell<u8>,
    /// The lines that come with any move, and so announce nothing.
    routine: RefCell<FxHashSet<Shape>>,
}

impl<'d> Game<'d> {
    pub(crate) fn new(
        driver: &'d Driver<'d>,
        hints: &'d Hints,
        sight: Sight,
        columns: Columns,
        start: Turn,
    ) -> Self {
        let roles = start.session.prompt_key().map(|key| (key, Role::Move)).into_iter().collect();
        Self {
            driver,
            hints,
            sight,
            columns,
            has_computer: false,
            start,
            roles: RefCell::new(roles),
            depth: Cell::new(0),
            routine: RefCell::default(),
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.sight.rules
    }

    pub(crate) fn send_column(&self, from: &Session, column: u8) -> Session {
        self.driver.send_all(from, &self.columns.inputs[usize::from(column)])
    }

    /// Whether the keys of a cursor, if there is one, are read at this prompt.
    pub(crate) fn is_steered_at(&self, prompt: &Session) -> bool {
        self.columns.inputs.first().is_none_or(|keys| self.driver.is_steered_by(prompt, keys))
    }

    /// Plays `moves` from `from`, and stops at the first that play cannot go on from.
    pub(crate) fn play_all(&self, from: &Turn, moves: &[u8]) -> Option<Played> {
        let (&first, rest) = moves.split_first()?;
        let mut played = self.play(from, first)?;
        for &column in rest {
            if !played.goes_on() {
                break;
            }
            played = self.play(&played.turn, column)?;
        }
        Some(played)
    }

    /// The program after all of `moves`, if it is still waiting for the next.
    pub(crate) fn reach(&self, from: &Turn, moves: &[u8]) -> Option<Turn> {
        if moves.is_empty() {
            return Some(from.clone());
        }
        self.play_all(from, moves).filter(Played::goes_on).map(|played| played.turn)
    }

    /// Notes the text of a move that left the game open.
    pub(crate) fn note_routine(&self, session: &Session) {
        self.routine.borrow_mut().extend(self.sight.lines(session).iter().map(Line::shape));
    }

    pub(crate) fn is_routine(&self, line: &Line) -> bool {
        self.routine.borrow().contains(&line.shape())
    }

    /// What the program has just said that it does not say with every move.
    pub(crate) fn news(&self, session: &Session) -> Vec<Line> {
        let mut lines = self.sight.lines(session);
        lines.retain(|line| line.has_content() && !self.is_routine(line));
        lines
    }
}
