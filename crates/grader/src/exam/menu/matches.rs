//! Games between two computers, which can only be watched.

use crate::CheckId;
use crate::board::{Content, Grid, Reader};
use crate::checks::{Fault, Input};
use crate::model::Model;
use crate::report::breakage;
use crate::run::{Session, frames};
use inarow_engine::{Player, Rules};
use std::rc::Rc;

/// The boards of one game, as they grow. A token in the air is left out.
pub(super) fn boards(model: &Model, walk: &[Rc<Session>]) -> Vec<Grid> {
    let read = |reader: &Reader| {
        let mut boards: Vec<Grid> = Vec::new();
        for grid in frames(walk).flat_map(|frame| reader.sightings(frame)).map(|it| it.grid) {
            let has_grown = boards.last().is_none_or(|last| {
                let has_new_token = grid.adds(last).any(|cell| grid.at(cell) != Content::Unknown);
                let is_next =
                    grid.count() == last.count() + 1 && winner(model.rules, last).is_none();
                is_next || (has_new_token && grid.count() > last.count())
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
    shown.retain(|grid| grid.is_known());
    shown.extend(last);
    // The last move may be in memory alone.
    let stored = model.eyes.store.as_ref().and_then(|store| read(store).pop());
    let open = shown.last().copied().filter(|last| winner(model.rules, last).is_none());
    let follows =
        |it: &Grid| open.is_some_and(|last| it.count() > last.count() && it.includes(&last));
    // The colours may go to the players by who starts, whatever stands for them in memory.
    shown.extend(stored.into_iter().flat_map(|it| [it, it.swapped()]).find(follows));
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

/// Whether `next` adds a token to the game of `walk`, which is not over. After a false win it may start another.
pub(super) fn goes_on(model: &Model, walk: &[Rc<Session>], next: &Rc<Session>) -> bool {
    let before = boards(model, walk).pop().unwrap_or_default();
    let after = boards(model, std::slice::from_ref(next));
    let is_open = before.is_known() && winner(model.rules, &before).is_none();
    is_open
        && after.iter().all(|board| board.includes(&before))
        && after.last().is_some_and(|board| board.count() > before.count())
}

/// What can be wrong with such a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flaw {
    Breaks,
    BreaksWhenFull,
    IllegalMove,
    GoesOnAfterWin,
    EndsEarly,
    SharedResult,
}

impl Flaw {
    /// Whether a fault that two people meet would account for it.
    pub(super) fn comes_of(self, fault: Fault) -> bool {
        use Fault::*;
        let overfills = matches!(fault, NotRefused(Input::Full, _));
        match self {
            Self::Breaks => fault == Crash,
            Self::BreaksWhenFull => matches!(fault, Crash | NoDraw),
            Self::IllegalMove => overfills || matches!(fault, Misplaced | OutOfTurn),
            Self::GoesOnAfterWin => matches!(fault, Missed(_)),
            Self::EndsEarly => overfills || matches!(fault, FalseWin | EarlyDraw | NoFinalBoard),
            Self::SharedResult => {
                matches!(fault, FalseWin | Missed(_)) || fault.check() == CheckId::Winner
            }
        }
    }

    pub(super) fn describe(self, end: &Session) -> String {
        let what = match self {
            Self::Breaks | Self::BreaksWhenFull => &format!("the program {}", breakage(&end.wait)),
            Self::IllegalMove => "one of them moves twice or breaks the rules",
            Self::GoesOnAfterWin => "the game goes on after a win",
            Self::EndsEarly => "the game ends with no line and a board that is not full",
            Self::SharedResult => "a win by either is announced in the same words",
        };
        format!("When two computers play, {what}.")
    }
}

/// What the boards alone show to be wrong.
pub(super) fn flaw(rules: Rules, boards: &[Grid]) -> Option<Flaw> {
    let (last, earlier) = boards.split_last()?;
    // If they take turns, only the starter is ever ahead, and by one token.
    let may_start = |starter: Player| {
        boards.iter().all(|grid| {
            let count =
                |player| grid.filled().filter(|&it| grid.at(it).owner() == Some(player)).count();
            let (own, other, unknown) =
                (count(starter), count(starter.other()), grid.unknown().count());
            other <= own + unknown && own <= other + unknown + 1
        })
    };
    let keeps_tokens = boards.windows(2).all(|pair| pair[1].includes(&pair[0]));
    let with_marks =
        |player| last.unknown().fold(*last, |it, at| it.with(at, Content::Token(player)));
    let may_be_won = Player::BOTH.into_iter().any(|it| winner(rules, &with_marks(it)).is_some());
    if !keeps_tokens || !Player::BOTH.into_iter().any(may_start) {
        Some(Flaw::IllegalMove)
    } else if earlier.iter().any(|grid| winner(rules, grid).is_some()) {
        Some(Flaw::GoesOnAfterWin)
    } else {
        (!may_be_won && (last.count() as usize) < rules.cells()).then_some(Flaw::EndsEarly)
    }
}

/// The token that has a line.
pub(super) fn winner(rules: Rules, grid: &Grid) -> Option<Player> {
    Player::BOTH.into_iter().find(|&player| {
        rules.lines().any(|line| line.cells().all(|cell| grid.at(cell) == Content::Token(player)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use inarow_engine::Position;

    /// The flaw of a game in which these players move, and the second player ends with a line in the first column.
    fn flaw_of(moves: &[(Player, u8)]) -> Option<Flaw> {
        let mut position = Position::new(Rules::CONNECT3);
        let boards = moves.iter().map(|&(player, column)| {
            position = position.play_as(player, column).unwrap();
            Grid::of(&position)
        });
        flaw(Rules::CONNECT3, &Vec::from_iter(boards))
    }

    #[test]
    fn either_computer_may_start_but_the_starter_may_not_lose_a_turn() {
        let (one, two) = (Player::First, Player::Second);
        assert!(flaw_of(&[(two, 0), (one, 1), (two, 0), (one, 1), (two, 0)]).is_none());
        let lost_turn = [(one, 1), (two, 0), (two, 0), (one, 1), (two, 0)];
        assert!(flaw_of(&lost_turn) == Some(Flaw::IllegalMove));
    }
}
