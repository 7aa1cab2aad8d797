//! Types something that is not a legal move, and sees what the program makes of it.

use super::{Game, Next, Turn};
use crate::drive::Answer;
use crate::sight::{Grid, Mark};
use inarow_machine::FaultKind;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Response {
    /// The board is the same, and so is the player to move.
    Refused,
    /// Tokens were taken away, as by an undo or a restart.
    Undid,
    Ended,
    TurnLost,
    /// A token appeared or changed.
    Accepted,
    Broke,
    /// The game goes on, but no longer takes a legal move as it did.
    Derailed,
}

#[derive(Clone)]
pub(crate) struct Refusal {
    pub(crate) response: Response,
    /// The program just after the input.
    pub(crate) turn: Turn,
    /// The program one legal move later, when it takes that move to show the fault.
    pub(crate) proof: Option<Turn>,
}

impl Game<'_> {
    /// `None` if another fault hides the answer.
    pub(crate) fn try_illegal(&self, from: &Turn, input: &[Answer]) -> Option<Refusal> {
        let mut turn = from.with_session(self.driver.send_all(&from.session, input));
        let next = self.settle(&mut turn);
        let change = self.change(from, &turn);
        let response = match next {
            Next::Lost => return None,
            Next::Broke if turn.session.fault_kind() == Some(FaultKind::ReturnFromMain) => {
                Response::Ended
            }
            Next::Broke => Response::Broke,
            Next::Over => {
                change.filter(|&change| change == Response::Accepted).unwrap_or(Response::Ended)
            }
            Next::Asks => match change {
                Some(response) => response,
                None => return self.confirm_by_moving(from, turn),
            },
        };
        Some(Refusal { response, turn, proof: None })
    }

    /// What happened to the board, if anything.
    fn change(&self, from: &Turn, turn: &Turn) -> Option<Response> {
        let is_news = |now: &Grid, earlier: Option<Grid>| {
            Some(now) != earlier.as_ref() && !turn.orient(now.clone()).is(&turn.position)
        };
        let drawn = self
            .sight
            .last_drawn(&turn.session)
            .filter(|now| is_news(now, self.sight.last_drawn(&from.session)));
        let stored = || {
            self.sight
                .stored(&turn.session)
                .filter(|now| is_news(now, self.sight.stored(&from.session)))
        };
        let grid = turn.orient(drawn.or_else(stored)?);
        let mut changed = grid.differences(&turn.position);
        let computer = Mark::Token(turn.position.to_move().other());
        Some(
            if grid.filled() < turn.position.plies()
                && changed.all(|cell| grid.at(cell) == Mark::Empty)
            {
                Response::Undid
            } else if self.has_computer
                && grid.includes(&turn.position)
                && changed.all(|cell| grid.at(cell) == computer)
            {
                Response::TurnLost
            } else {
                Response::Accepted
            },
        )
    }

    /// A legal move that works without the illegal input must work after it.
    fn confirm_by_moving(&self, from: &Turn, turn: Turn) -> Option<Refusal> {
        let works = |&column: &u8| self.play(from, column).is_some_and(|played| played.goes_on());
        let column = from.quiet_moves().into_iter().find(works)?;
        let played = self.play(&turn, column)?;
        let plies = from.position.plies();
        let response = match (played.next, played.board_fault) {
            (Next::Lost, _) => return None,
            _ if played.is_in_step() && (played.goes_on() || self.has_computer) => {
                return Some(Refusal { response: Response::Refused, turn, proof: None });
            }
            (_, Some(super::Fault::WrongToken)) => Response::TurnLost,
            _ => match self.sight.board(&played.turn.session).map(|grid| grid.filled()) {
                Some(filled) if filled > plies + 1 => Response::Accepted,
                Some(filled)
                    if filled <= plies && played.board_fault != Some(super::Fault::Refused) =>
                {
                    Response::Undid
                }
                _ => Response::Derailed,
            },
        };
        Some(Refusal { response, turn, proof: Some(played.turn) })
    }
}
