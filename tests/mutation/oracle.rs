//! Decides what a mutant deserves, by comparing it with the original and with the engine.

use crate::layout::{self, Board, Sight};
use crate::subjects::{Subject, assemble};
use crate::tour::{self, Expect, Step};
use crate::walk::{Response, walk};
use inarow_console::Look;
use inarow_engine::{Outcome, Player, Position};
use inarow_machine::{FaultKind, Program, Stop};
use std::collections::HashMap;
use std::ops::ControlFlow::{self, Break, Continue};

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Truth {
    /// Nothing tells it from the original.
    Same,
    /// It breaks a rule of the game, in this way.
    Wrong(&'static str),
    /// It differs, but breaks no rule that is checked here: a message, the frame or an extra has changed.
    Different,
}

/// What the message under a board tells the players.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Turn(Player),
    Result(Outcome),
}

impl Meaning {
    fn outcome(self) -> Option<Outcome> {
        if let Self::Result(outcome) = self { Some(outcome) } else { None }
    }
}

type Messages = HashMap<String, Meaning>;

pub(crate) struct Oracle<'a> {
    subject: &'a Subject,
    tour: Vec<(u64, Step)>,
    fingerprints: Vec<u64>,
    messages: Messages,
}

impl<'a> Oracle<'a> {
    pub(crate) fn new(subject: &'a Subject) -> Self {
        let program = assemble(subject.source).expect("the original assembles");
        let tour = tour::plan(subject);
        let mut fingerprints = Vec::new();
        let mut referee = Referee::new(subject, &*program);
        let broken = walk(&*program, &tour, &mut |step, response| {
            fingerprints.push(response.fingerprint);
            referee.check(step, response)
        });
        assert_eq!(broken, Continue(()), "the original is correct");
        assert!(referee.shows_boards && !referee.omits_boards, "the layout fits the original");
        Self { subject, tour, fingerprints, messages: referee.messages }
    }

    pub(crate) fn judge(&self, source: &str) -> Truth {
        let program = assemble(source).expect("the mutant assembles");
        let mut originals = self.fingerprints.iter();
        let comparison = walk(&*program, &self.tour, &mut |_, response| {
            if originals.next() == Some(&response.fingerprint) { Continue(()) } else { Break(()) }
        });
        if comparison.is_continue() {
            return Truth::Same;
        }
        let mut referee = Referee::new(self.subject, &*program);
        referee.original = Some(&self.messages);
        let broken =
            walk(&*program, &self.tour, &mut |step, response| referee.check(step, response));
        broken.break_value().map_or(Truth::Different, Truth::Wrong)
    }
}

/// Holds one program to the rules. It learns glyphs and messages as it goes, so changing them is no fault.
struct Referee<'a> {
    subject: &'a Subject,
    program: &'a dyn Program,
    original: Option<&'a Messages>,
    messages: Messages,
    owners: HashMap<Look, Option<Player>>,
    /// Whether the prompts call each player what the original's do.
    keeps_names: bool,
    shows_boards: bool,
    omits_boards: bool,
}

fn require(holds: bool, otherwise: &'static str) -> ControlFlow<&'static str> {
    if holds { Continue(()) } else { Break(otherwise) }
}

impl<'a> Referee<'a> {
    fn new(subject: &'a Subject, program: &'a dyn Program) -> Self {
        Self {
            subject,
            program,
            original: None,
            messages: Messages::new(),
            owners: HashMap::new(),
            keeps_names: true,
            shows_boards: false,
            omits_boards: false,
        }
    }

    fn check(&mut self, step: &Step, response: &Response) -> ControlFlow<&'static str> {
        match &response.stop {
            _ if matches!(step.expect, Expect::Anything) => {}
            Stop::Limit(_) => return Break("endless loop"),
            Stop::Fault(fault) if fault.kind == FaultKind::Crash => return Break("crash"),
            // The mutant reads something else, so the tour's keys do not suit it.
            Stop::Fault(fault) if fault.kind == FaultKind::BadInput => return Continue(()),
            _ => {}
        }
        let waits = matches!(response.stop, Stop::Read(_));
        let sight = || layout::read(self.subject, self.program.platform(), &response.output);
        match step.expect {
            Expect::Shows(position) => {
                let mut sight = sight();
                // A program may wait for an answer between its last board and the result.
                let has_words = sight.message.contains(char::is_alphanumeric);
                if waits && position.outcome().is_some() && !has_words {
                    let later = response.then("1\n").output;
                    sight.message =
                        layout::read(self.subject, self.program.platform(), &later).message;
                }
                require(waits || position.outcome().is_some(), "stops in mid-game")?;
                self.omits_boards |= matches!(sight.board, Board::Absent);
                self.check_board(&sight.board, position)?;
                self.check_message(sight, position)
            }
            Expect::Refuses(position) | Expect::Restarts(position) if waits => {
                self.check_board(&sight().board, position)
            }
            Expect::Refuses(_) => Break("stops at a bad answer"),
            Expect::Restarts(_) | Expect::Survives | Expect::Anything => Continue(()),
        }
    }

    fn check_board(&mut self, board: &Board, position: Position) -> ControlFlow<&'static str> {
        require(!matches!(board, Board::WrongHeight), "wrong number of rows")?;
        if let Board::Shown(rows) = board {
            self.shows_boards = true;
            for (cell, &look) in position.rules().grid().zip(rows.iter().rev().flatten()) {
                let owner = *self.owners.entry(look).or_insert(position.at(cell));
                require(owner == position.at(cell), "wrong board")?;
            }
        }
        require(!(self.shows_boards && self.omits_boards), "board not shown")
    }

    fn check_message(&mut self, sight: Sight, position: Position) -> ControlFlow<&'static str> {
        let outcome = position.outcome();
        let meaning = outcome.map_or(Meaning::Turn(position.to_move()), Meaning::Result);
        // The first screen may have a welcome in it.
        if position.plies() == 0 {
            return Continue(());
        }
        let original = self.original.and_then(|original| original.get(&sight.message)).copied();
        let first_use = *self.messages.entry(sight.message).or_insert(meaning);
        require(first_use.outcome() == outcome, "one message for two outcomes")?;
        match (original, meaning) {
            (Some(Meaning::Turn(named)), Meaning::Turn(mover)) => {
                self.keeps_names &= named == mover
            }
            (None, Meaning::Turn(_)) => self.keeps_names = false,
            (Some(Meaning::Result(Outcome::Win(named))), Meaning::Result(Outcome::Win(winner))) => {
                require(named == winner || !self.keeps_names, "wrong winner")?;
            }
            (Some(original), _) => require(original == meaning, "wrong result")?,
            (None, Meaning::Result(_)) => {}
        }
        Continue(())
    }
}
