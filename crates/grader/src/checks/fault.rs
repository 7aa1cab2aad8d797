//! The things that can be wrong with a game, and the check that each belongs to.

use crate::CheckId;
use crate::play::Illegal;
use inarow_engine::Direction;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Fault {
    Crash,
    /// The board after a move is not the engine's.
    Misplaced,
    NotShown,
    /// The program takes no more moves, and does not say that the game is over.
    Stalls,
    OutOfTurn,
    NoReply,
    /// A computer that always moves while every column has room does not when one is full.
    ReplyIntoFull,
    Missed(Direction),
    FalseWin,
    EarlyDraw,
    NoDraw,
    DrawCalledWin,
    SilentDraw,
    WinCalledDraw,
    SilentWin,
    /// A win is announced just as the other player's are.
    WrongWinner,
    /// Every win is announced under the loser's name.
    NamesSwapped,
    /// A win is announced, and so is another result.
    TwoResults,
    NoFinalBoard,
    FinalBoardWiped,
    NotRefused(Input, Effect),
    SilentRefusal,
    /// Something that may be a fault, and that only a person can judge.
    Doubt(Doubt),
}

/// A kind of illegal input.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Input {
    Range,
    Full,
    Text,
}

/// What illegal input did.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Effect {
    ChangesBoard,
    Breaks,
    EndsGame,
    LosesTurn,
    /// Nothing at the time, but the game went wrong later.
    Lingers,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Doubt {
    UnreadableBoard,
    /// The result names the loser, and may be saying that they lost.
    LoserIsNamed,
    /// The result is not in words, and may be in the picture.
    ResultInPixels,
}

impl Fault {
    pub(crate) fn check(self) -> CheckId {
        use Fault::*;
        match self {
            Crash => CheckId::NoCrash,
            Misplaced | NotShown | Stalls | Doubt(self::Doubt::UnreadableBoard) => CheckId::Drop,
            OutOfTurn | NoReply => CheckId::Turns,
            ReplyIntoFull => CheckId::RejectFull,
            Missed(direction) => win_check(direction),
            FalseWin => CheckId::NoFalseWin,
            EarlyDraw | NoDraw | DrawCalledWin | SilentDraw | WinCalledDraw => CheckId::Draw,
            SilentWin | WrongWinner | NamesSwapped | TwoResults => CheckId::Winner,
            Doubt(self::Doubt::LoserIsNamed | self::Doubt::ResultInPixels) => CheckId::Winner,
            NoFinalBoard | FinalBoardWiped => CheckId::FinalBoard,
            NotRefused(input, _) => input.check(),
            SilentRefusal => CheckId::RejectMessage,
        }
    }

    /// Whether it lies in what is said at the end, and not in the play.
    pub(crate) fn is_in_wording(self) -> bool {
        use Fault::*;
        self.check() == CheckId::Winner
            || matches!(self, DrawCalledWin | SilentDraw | WinCalledDraw | Doubt(_))
    }
}

impl Input {
    pub(crate) fn of(illegal: Illegal) -> Self {
        match illegal {
            Illegal::Range(_) => Self::Range,
            Illegal::Full(_) => Self::Full,
            Illegal::Text(_) => Self::Text,
        }
    }

    pub(crate) fn check(self) -> CheckId {
        match self {
            Self::Range => CheckId::RejectRange,
            Self::Full => CheckId::RejectFull,
            Self::Text => CheckId::RejectText,
        }
    }
}

pub(crate) fn win_check(direction: Direction) -> CheckId {
    match direction {
        Direction::Horizontal => CheckId::WinHorizontal,
        Direction::Vertical => CheckId::WinVertical,
        Direction::Rising | Direction::Falling => CheckId::WinDiagonal,
    }
}
