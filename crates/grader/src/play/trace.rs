//! What was done and what was seen. A trace holds no judgement.

use crate::board::Grid;
use crate::moves::{Encoder, Outside};
use crate::run::{Exchange, Wait};
use inarow_engine::{Cell, Line, Move, Outcome, Player, Position, Rules};
use std::rc::Rc;

/// One thing to type.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Action {
    /// A legal move, and the move that the computer is to be steered to in reply.
    Move(Move, Option<Move>),
    Illegal(Illegal),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Illegal {
    Range(Outside),
    /// A full column, or a taken cell.
    Full(Move),
    Text(&'static str),
}

impl Illegal {
    /// What is typed for it.
    pub(crate) fn name(self, encoder: &Encoder) -> String {
        match self {
            Self::Range(outside) => encoder.outside_name(outside).unwrap_or_default(),
            Self::Full(chosen) => encoder.name(chosen.into()).unwrap_or_default(),
            Self::Text(text) => text.into(),
        }
    }
}

pub(crate) type Plan = Vec<Action>;

impl Action {
    pub(crate) fn is_move(&self) -> bool {
        matches!(self, Self::Move(..))
    }
}

/// A game up to a point of interest: the end of its plan, its own end, or a surprise.
#[derive(Clone)]
pub(crate) struct Trace {
    /// What was typed, up to and including the action that this is about.
    pub(crate) plan: Plan,
    /// The legal moves so far, the computer's too, and the board that they make.
    pub(crate) moves: Vec<u8>,
    pub(crate) position: Position,
    pub(crate) expected: Grid,
    /// The last of those moves, and who made it.
    pub(crate) last: Option<(Cell, Player)>,
    /// Whether the typed move got the token of the player who had just moved.
    pub(crate) is_out_of_turn: bool,
    pub(crate) reply: Reply,
    /// The board that was shown long enough to be seen, the one that was wiped at once, and the one in memory.
    /// Each is the closest that there was to the expected board.
    pub(crate) shown: Option<Grid>,
    pub(crate) flashed: Option<Grid>,
    pub(crate) stored: Option<Grid>,
    /// What was said, apart from the boards.
    pub(crate) text: Rc<str>,
    pub(crate) after: After,
}

/// What a computer did after the typed move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reply {
    /// There is no computer, or it was not its turn.
    NotDue,
    /// It is the last of the moves.
    Made,
    Unseen,
    /// It moved though the typed move had ended the game. Its token is on the expected board, but is no move.
    AfterEnd,
}

/// Where the program went next.
#[derive(Clone)]
pub(crate) enum After {
    /// It asks for a move.
    Asks,
    /// It has exited, or come to a prompt that follows a game.
    Ends,
    /// It is at a prompt for a move, but takes none on this board. It may have started a new game unasked.
    Lingers,
    /// It crashed or ran away.
    Breaks(Wait),
    /// It has come to a prompt that the model does not know.
    NewPrompt(Exchange),
    /// The grader could not follow, through no fault of the program.
    Lost(Option<Wait>),
}

impl Trace {
    /// The last illegal input of the plan, and how many actions have come after it.
    pub(crate) fn illegal(&self) -> Option<(Illegal, usize)> {
        self.plan.iter().rev().enumerate().find_map(|(later, action)| match *action {
            Action::Illegal(illegal) => Some((illegal, later)),
            Action::Move(..) => None,
        })
    }

    pub(crate) fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// How the game has ended by the rules, whatever the program thinks.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    pub(crate) fn lines(&self) -> Vec<Line> {
        self.position.winning_lines()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.position.plies() == self.rules().cells()
    }

    /// Whether a board was seen, and is the expected one.
    pub(crate) fn is_right(&self, board: Option<Grid>) -> bool {
        board.is_some_and(|grid| grid.fits(&self.expected))
    }

    pub(crate) fn asks(&self) -> bool {
        matches!(self.after, After::Asks)
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.after, After::Ends | After::Lingers)
    }

    /// Whether the grader saw enough for this to count as a case.
    pub(crate) fn is_followed(&self) -> bool {
        !matches!(self.after, After::NewPrompt(_) | After::Lost(_))
    }

    pub(crate) fn has_full_column(&self) -> bool {
        let rules = self.position.rules();
        rules.has_gravity() && rules.moves().any(|column| !self.position.can_play(column))
    }

    /// Whether the program's board has a token that no move has put there.
    pub(crate) fn has_stray_token(&self) -> bool {
        let has_one = |grid: Grid| {
            let mut odd = grid.adds(&self.expected).chain(grid.lacks(&self.expected));
            odd.any(|cell| grid.at(cell).owner().is_some())
        };
        self.actual().is_some_and(has_one)
    }

    /// The best evidence of what the program has on its board.
    pub(crate) fn actual(&self) -> Option<Grid> {
        self.shown.or(self.flashed).or(self.stored)
    }
}

/// The traces of some games.
#[derive(Clone, Default)]
pub(crate) struct Played {
    pub(crate) traces: Vec<Trace>,
    /// The legal moves that were typed. Most of them leave no trace.
    pub(crate) moves: u64,
    /// The plans that could not be played to their ends, by their numbers.
    pub(crate) cut_short: Vec<usize>,
}

impl Played {
    pub(crate) fn extend(&mut self, other: Self) {
        self.traces.extend(other.traces);
        self.moves += other.moves;
    }
}
