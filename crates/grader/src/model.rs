//! All that the grader knows of how to play one program. Learning makes it, and nothing changes it.

use crate::board::{Grid, Reader, painting, text};
use crate::dialogue::Prompts;
use crate::moves::Encoder;
use crate::run::{Exchange, Frame, Roll, Runner, Session, Sessions, frames};
use inarow_engine::{Move, Player, Position, Rules};
use std::rc::Rc;

#[derive(Clone)]
pub(crate) struct Model {
    /// The board that the program has, with the assignment's length of line.
    pub(crate) rules: Rules,
    pub(crate) encoder: Encoder,
    pub(crate) prompts: Prompts,
    pub(crate) eyes: Eyes,
    pub(crate) opponent: Opponent,
}

/// The ways to see the board. A model that is used for judging has at least one.
#[derive(Clone, Default)]
pub(crate) struct Eyes {
    /// What the player sees, which is what is judged.
    pub(crate) display: Option<Reader>,
    /// The board in memory. It shows what the display leaves out.
    pub(crate) store: Option<Reader>,
}

/// Who has the second seat.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Opponent {
    /// Its moves are typed.
    Person,
    Computer(Option<Steering>),
}

/// How to make a computer that plays at random choose a given move.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Steering {
    /// How many rolls come between a typed move and the one that chooses.
    pub(crate) rolls_before: u64,
    /// The value of that roll for each move.
    pub(crate) values: Vec<Option<u32>>,
}

impl Steering {
    /// The roll that makes the computer answer a move at `prompt` with `reply`.
    pub(crate) fn roll(&self, prompt: &Session, reply: Move) -> Option<Roll> {
        Some((prompt.rolls + self.rolls_before, (*self.values.get(usize::from(reply))?)?))
    }
}

/// A game at its first free move.
#[derive(Clone)]
pub(crate) struct Start {
    /// From the start of the program.
    pub(crate) path: Exchange,
    /// The moves that were forced, or made by the computer.
    pub(crate) moves: Vec<u8>,
    /// Whether the first mover has the token that the readers call the second.
    pub(crate) is_swapped: bool,
    /// If another game came first, where it started and where it ended.
    pub(crate) last_game: Option<[Rc<Session>; 2]>,
}

impl Start {
    /// Where the first move is asked for.
    pub(crate) fn session(&self) -> &Rc<Session> {
        self.path.end()
    }

    /// Turns a reader's token into its mover, or back.
    pub(crate) fn mover(&self, token: Player) -> Player {
        if self.is_swapped { token.other() } else { token }
    }

    pub(crate) fn position(&self, rules: Rules) -> Position {
        Position::from_moves(rules, &self.moves).unwrap_or(Position::new(rules))
    }

    /// Turns a reader's tokens into first and second mover, or back.
    pub(crate) fn orient(&self, grid: Grid) -> Grid {
        if self.is_swapped { grid.swapped() } else { grid }
    }
}

impl Eyes {
    pub(crate) fn readers(&self) -> impl Iterator<Item = &Reader> {
        self.display.iter().chain(&self.store)
    }

    /// The board that is most like `expected`, in either way of seeing it.
    pub(crate) fn closest(&self, exchange: &[Rc<Session>], expected: &Grid) -> Option<Grid> {
        let sightings =
            self.readers().filter_map(|reader| reader.closest(frames(exchange), expected, true));
        let grids = sightings.map(|sighting| sighting.grid);
        grids.min_by_key(|grid| (grid.lacks(expected).count(), grid.reply(expected).is_none()))
    }

    /// Whether the display shows both players' tokens alike.
    pub(crate) fn has_one_look(&self) -> bool {
        self.display.as_ref().is_some_and(|reader| !reader.knows_both_tokens())
    }

    pub(crate) fn readers_mut(&mut self) -> impl Iterator<Item = &mut Reader> {
        self.display.iter_mut().chain(&mut self.store)
    }

    pub(crate) fn has_bitmap(&self) -> bool {
        self.display.as_ref().is_some_and(|display| !display.is_text())
    }
}

impl Model {
    pub(crate) fn has_computer(&self) -> bool {
        self.opponent != Opponent::Person
    }

    pub(crate) fn steering(&self) -> Option<&Steering> {
        if let Opponent::Computer(steering) = &self.opponent { steering.as_ref() } else { None }
    }

    /// Makes a move, and answers the questions that follow.
    pub(crate) fn enter(
        &self,
        runner: &Runner,
        from: &Rc<Session>,
        chosen: Move,
    ) -> Option<Exchange> {
        Some(self.prompts.follow(runner, self.encoder.enter(runner, from, chosen.into())?))
    }

    /// What the program says in an exchange, apart from its boards.
    pub(crate) fn text(&self, exchange: &[Rc<Session>]) -> String {
        self.text_in(exchange, |_| true)
    }

    /// The same, without the screens that were wiped at once.
    pub(crate) fn text_seen(&self, exchange: &[Rc<Session>]) -> String {
        self.text_in(exchange, |frame| frame.is_seen())
    }

    fn text_in(&self, exchange: &[Rc<Session>], is_read: fn(&&Frame) -> bool) -> String {
        let painted = if self.eyes.has_bitmap() { painting(exchange) } else { String::new() };
        text(self.eyes.display.as_ref(), frames(exchange).filter(is_read)) + &painted
    }

    /// What is on the screen while a session waits, apart from the boards.
    pub(crate) fn text_at(&self, session: &Session) -> String {
        text(self.eyes.display.as_ref(), [&session.present].into_iter())
    }

    /// The program's name for each move.
    pub(crate) fn move_names(&self) -> Vec<String> {
        self.rules.moves().map(|it| self.encoder.name(it.into()).unwrap_or_default()).collect()
    }

    /// What a move chooses.
    pub(crate) fn noun(&self) -> &'static str {
        if self.rules.has_gravity() { "column" } else { "cell" }
    }
}
