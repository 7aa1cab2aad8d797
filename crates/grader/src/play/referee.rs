//! Makes one legal move, and compares what the program does with what the engine does.

use super::{Game, Next, Turn};
use crate::drive::{Dwell, Session};
use crate::sight::{Anchor, Grid};
use inarow_machine::FaultKind;

/// What can go wrong in a legal move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Fault {
    /// The board stayed as it was.
    Refused,
    Misplaced,
    /// The right cell got the other player's token.
    WrongToken,
    /// The board in memory is right, and its picture is wrong.
    Misdrawn,
    /// The board in memory is right, and the new token is drawn as the other player's.
    DrawnAlike,
    /// The move was made, and no board was shown.
    Undrawn,
    NoFinalBoard,
    /// The last board was cleared as soon as it was drawn.
    Wiped,
    /// The computer did not make exactly one legal move.
    BadReply,
    EndedEarly,
    /// The game is won or drawn, and the program takes another move.
    WentOn,
    /// A crash or an endless loop.
    Broke,
}

impl Fault {
    /// Whether the program's own game is still in step with the engine's.
    pub(crate) fn is_cosmetic(self) -> bool {
        matches!(
            self,
            Self::Misdrawn | Self::DrawnAlike | Self::Undrawn | Self::NoFinalBoard | Self::Wiped
        )
    }
}

#[derive(Clone)]
pub(crate) struct Played {
    pub(crate) turn: Turn,
    pub(crate) next: Next,
    pub(crate) board_fault: Option<Fault>,
    pub(crate) result_fault: Option<Fault>,
    /// The view that shows the right board, and where.
    pub(crate) shown: Option<(usize, Anchor)>,
}

impl Played {
    pub(crate) fn faults(&self) -> impl Iterator<Item = Fault> + use<> {
        [self.board_fault, self.result_fault].into_iter().flatten()
    }

    /// The first fault that is more than a board left unshown.
    pub(crate) fn main_fault(&self) -> Option<Fault> {
        self.faults()
            .find(|fault| !matches!(fault, Fault::Undrawn | Fault::NoFinalBoard | Fault::Wiped))
    }

    /// Whether the program has the engine's position, so that what it makes of the position can be judged.
    pub(crate) fn is_in_step(&self) -> bool {
        self.next != Next::Lost && self.board_fault.is_none_or(Fault::is_cosmetic)
    }

    /// Whether the game is open for both the program and the engine.
    pub(crate) fn goes_on(&self) -> bool {
        self.is_in_step() && self.next == Next::Asks && self.turn.is_open()
    }
}

impl Game<'_> {
    /// Makes a move and answers the questions after it. `None` if the move is not legal.
    pub(crate) fn send_move(&self, from: &Turn, column: u8) -> Option<(Turn, Next)> {
        from.position.landing(column).ok()?;
        let mut turn = from.with_session(self.send_column(&from.session, column));
        turn.advance(column)?;
        let next = self.settle(&mut turn);
        Some((turn, next))
    }

    /// Makes a move and judges it. `None` if the move is not legal.
    pub(crate) fn play(&self, from: &Turn, column: u8) -> Option<Played> {
        let (turn, next) = self.send_move(from, column)?;
        let mut played = Played { turn, next, board_fault: None, result_fault: None, shown: None };
        if next == Next::Lost {
            return Some(played);
        }
        let mut before = from.position;
        if self.has_computer {
            let after_human = played.turn.position;
            if let Some(fault) = self.follow_computer(&mut played) {
                match fault {
                    Fault::BadReply => played.board_fault = Some(fault),
                    _ => played.result_fault = Some(fault),
                }
                return Some(played);
            }
            if played.turn.position != after_human {
                before = after_human;
            }
        }
        played.shown = self.locate(&played.turn);
        let is_wiped = played.shown.is_none() && self.reveal_last_board(&mut played);
        if self.is_over_after_all(&played) {
            played.next = Next::Over;
        }
        played.board_fault =
            self.board_fault(&played, &before).or(is_wiped.then_some(Fault::Wiped));
        played.result_fault = played.is_in_step().then(|| result_fault(&played)).flatten();
        Some(played)
    }

    fn locate(&self, turn: &Turn) -> Option<(usize, Anchor)> {
        let layout = self.sight.layout.as_ref()?;
        let views = turn.session.views.iter().enumerate().rev();
        let mut seen = views.filter(|(_, view)| view.dwell != Dwell::Unseen);
        seen.find_map(|(index, view)| {
            Some((index, layout.locate(view, &turn.position, turn.swapped)?))
        })
    }

    /// If the finished game was drawn and wiped at once, treats that screen as seen, so that only the wiping is a fault.
    fn reveal_last_board(&self, played: &mut Played) -> bool {
        let Played { turn, shown, .. } = played;
        let Some(layout) = self.sight.layout.as_ref().filter(|_| !turn.is_open()) else {
            return false;
        };
        for (index, view) in turn.session.views.iter_mut().enumerate().rev() {
            if let Some(anchor) = layout.locate(view, &turn.position, turn.swapped) {
                view.dwell = Dwell::Slept(0);
                *shown = Some((index, anchor));
                return true;
            }
        }
        false
    }

    /// Whether the right board is the last that was shown, with no room for another after it.
    pub(super) fn is_last_board(&self, played: &Played) -> bool {
        let (Some((index, anchor)), Some(layout)) = (played.shown, &self.sight.layout) else {
            return false;
        };
        let views = &played.turn.session.views;
        index + 1 == views.len()
            && views[index].height() < anchor.top + 2 * layout.geometry.height()
    }

    /// Two endings do not look like endings: a return from `main`, and a new game that starts by itself.
    fn is_over_after_all(&self, played: &Played) -> bool {
        let turn = &played.turn;
        let has_news = || !self.news(&turn.session).is_empty();
        match played.next {
            Next::Broke => {
                turn.session.fault_kind() == Some(FaultKind::ReturnFromMain) && has_news()
            }
            Next::Asks if !turn.is_open() => has_news() && self.has_restarted(turn),
            Next::Asks if !self.is_last_board(played) => {
                let is_gone = self
                    .sight
                    .board(&turn.session)
                    .is_none_or(|grid| grid.filled() + 1 < turn.position.plies());
                is_gone && has_news() && self.has_restarted(turn)
            }
            _ => false,
        }
    }

    fn has_restarted(&self, turn: &Turn) -> bool {
        // A new game may open with forced moves, or with the computer's, and then gets one more from each side.
        let opening = self.start.moves.len() + usize::from(self.has_computer);
        let most_tokens = opening + 1 + usize::from(self.has_computer);
        let is_new = |session: &Session| {
            self.sight.board(session).is_some_and(|grid| grid.filled() <= most_tokens)
        };
        let column = self.roomy_columns(turn).first().copied().unwrap_or(0);
        let later = self.peek(turn, column);
        let is_refused = self.sight.board(&later).is_none();
        turn.position.plies() > most_tokens
            && is_new(if is_refused { &turn.session } else { &later })
    }

    /// Adds the computer's move to the engine's game.
    fn follow_computer(&self, played: &mut Played) -> Option<Fault> {
        let turn = &mut played.turn;
        let drawn = self.sight.drawn(&turn.session).into_iter().rev();
        let boards: Vec<Grid> =
            drawn.chain(self.sight.stored(&turn.session)).map(|grid| turn.orient(grid)).collect();
        let position = turn.position;
        if !turn.is_open() {
            let has_more =
                |grid: &Grid| grid.includes(&position) && grid.filled() > position.plies();
            return boards.iter().any(has_more).then_some(Fault::WentOn);
        }
        let seen_reply =
            boards.iter().find_map(|grid| match grid.route_from(&position)?.as_slice() {
                &[reply] => Some(reply),
                _ => None,
            });
        let ends_game =
            |&reply: &u8| position.play(reply).is_ok_and(|next| next.outcome().is_some());
        let may_be_unseen = played.next == Next::Over
            && !self
                .sight
                .stored(&turn.session)
                .is_some_and(|grid| turn.orient(grid).is(&position));
        let unseen_reply = || position.legal_moves().find(ends_game).filter(|_| may_be_unseen);
        if let Some(reply) = seen_reply.or_else(unseen_reply) {
            turn.advance(reply);
            return None;
        }
        let has_human_move = boards.first().is_some_and(|grid| grid.includes(&position));
        (has_human_move && played.next == Next::Asks).then_some(Fault::BadReply)
    }
}

fn result_fault(played: &Played) -> Option<Fault> {
    match (played.next, played.turn.is_open()) {
        (Next::Broke, _) => Some(Fault::Broke),
        (Next::Over, true) => Some(Fault::EndedEarly),
        (Next::Asks, false) => Some(Fault::WentOn),
        _ => None,
    }
}
