//! Makes one move in a program, beside the engine.

use super::Illegal::{Full, Range, Text};
use super::{Action, After, Plan, Played, Reply, Trace};
use crate::board::Grid;
use crate::dialogue::Role;
use crate::model::{Model, Start};
use crate::run::{Exchange, Runner, Session, Sessions, Wait};
use inarow_engine::{Move, Player, Position};
use std::rc::Rc;

/// What judging a byte of a program's words costs, counted in instructions.
const STEPS_PER_TEXT_BYTE: u64 = 12;

/// A program that is being played from one start.
#[derive(Clone, Copy)]
pub(crate) struct Table<'a> {
    pub(crate) runner: &'a Runner<'a>,
    pub(crate) model: &'a Model,
    pub(crate) start: &'a Start,
}

/// A game in progress, after some action.
#[derive(Clone)]
pub(crate) struct Turn {
    pub(crate) exchange: Exchange,
    /// Whose move is typed next.
    pub(crate) due: Player,
    /// Its text is filled in only if it is kept.
    pub(crate) trace: Trace,
    /// Whether all was as the engine has it.
    pub(crate) is_plain: bool,
    /// Whether the program is still playing the game that the trace describes.
    pub(crate) goes_on: bool,
    /// If the program has refused one coordinate and asks for that alone: its axis, and the move that has the other.
    pub(super) half_typed: Option<(u8, Move)>,
    /// What the last move showed, whatever has been refused since.
    pub(super) shown_by_move: Option<Grid>,
}

impl Turn {
    pub(crate) fn session(&self) -> &Rc<Session> {
        self.exchange.end()
    }

    pub(crate) fn position(&self) -> &Position {
        &self.trace.position
    }

    fn stopped(&self, after: After) -> Self {
        let trace = Trace { after, ..self.trace.clone() };
        Self { trace, is_plain: false, goes_on: false, ..self.clone() }
    }

    /// The legal moves that do not end the game, in order.
    pub(crate) fn quiet_moves(&self) -> impl Iterator<Item = u8> {
        let stays_open = |next: Position| next.outcome().is_none();
        let position = self.position();
        position
            .legal_moves()
            .filter(move |&chosen| position.play_as(self.due, chosen).is_ok_and(stays_open))
    }
}

impl Table<'_> {
    pub(crate) fn first_turn(&self) -> Turn {
        let position = self.start.position(self.model.rules);
        let trace = Trace {
            plan: Plan::new(),
            moves: self.start.moves.clone(),
            position,
            expected: Grid::of(&position),
            last: None,
            is_out_of_turn: false,
            reply: Reply::NotDue,
            shown: None,
            flashed: None,
            stored: None,
            text: Rc::default(),
            after: After::Asks,
        };
        let (exchange, due) = (vec![self.start.session().clone()], position.to_move());
        let (half_typed, shown_by_move) = (None, None);
        Turn { exchange, due, trace, is_plain: true, goes_on: true, half_typed, shown_by_move }
    }

    /// Plays one plan for as long as the game goes on, and gives the turn after each action.
    pub(crate) fn follow(&self, plan: &[Action]) -> Vec<Turn> {
        let mut turns = vec![self.first_turn()];
        for &action in plan {
            let open = turns.last().filter(|turn| turn.goes_on);
            let Some(next) = open.and_then(|turn| self.act(turn, action)) else { break };
            turns.push(next);
        }
        turns.split_off(1)
    }

    /// The last turn of a plan.
    pub(crate) fn finish(&self, plan: &[Action]) -> Option<Turn> {
        self.follow(plan).pop()
    }

    /// Makes a move, and leaves any computer to its own dice.
    pub(crate) fn make(&self, turn: &Turn, chosen: Move) -> Option<Turn> {
        self.act(turn, Action::Move(chosen, None))
    }

    /// The turn's trace, with its text. A refusal that is wiped at once has told the player nothing.
    pub(crate) fn trace(&self, turn: &Turn) -> Trace {
        let text = match turn.trace.illegal() {
            Some((_, 0)) => self.model.text_seen(&turn.exchange),
            _ => self.model.text(&turn.exchange),
        };
        self.runner.charge(STEPS_PER_TEXT_BYTE * text.len() as u64);
        Trace { text: text.into(), ..turn.trace.clone() }
    }

    /// Counts a turn, and keeps its trace if there is anything to say about it.
    pub(super) fn record(&self, turn: &Turn, is_wanted: bool, played: &mut Played) {
        let is_move = turn.trace.plan.last().is_some_and(Action::is_move);
        played.moves += u64::from(is_move && turn.trace.is_followed());
        if is_wanted || !is_move || !turn.is_plain || !turn.goes_on {
            played.traces.push(self.trace(turn));
        }
    }

    /// It is `None` if the action does not fit the position, or the program gives no way to type it.
    pub(crate) fn act(&self, turn: &Turn, action: Action) -> Option<Turn> {
        let (model, from) = (self.model, turn.session());
        let (runner, encoder) = (self.runner, &model.encoder);
        let typed = match (action, turn.half_typed) {
            (Action::Move(chosen, _), Some((_, begun))) if begun != chosen => return None,
            (Action::Move(chosen, reply), half) if turn.position().can_play(chosen) => {
                let roll = model.steering().and_then(|steering| steering.roll(from, reply?));
                let typed = match half {
                    Some(half) => encoder.correct(runner, &from.rolling(roll), half),
                    None => encoder.enter(runner, &from.rolling(roll), chosen.into()),
                };
                let Some(typed) = typed else {
                    return Some(turn.stopped(After::Lost(None)));
                };
                typed
            }
            (Action::Illegal(Full(chosen)), None) if !turn.position().can_play(chosen) => {
                encoder.enter(runner, from, chosen.into())?
            }
            (Action::Illegal(Range(outside)), None) => {
                encoder.enter_outside(runner, from, outside)?
            }
            (Action::Illegal(Text(text)), None) => encoder.enter_text(runner, from, text)?,
            (Action::Move(..) | Action::Illegal(_), _) => return None,
        };
        let exchange = model.prompts.follow(runner, typed);
        let mut next = Turn { exchange, half_typed: None, trace: turn.trace.clone(), ..*turn };
        next.trace.plan.push(action);
        (next.trace.is_out_of_turn, next.trace.reply) = (false, Reply::NotDue);
        next.trace.after = self.after(&next.exchange);
        match action {
            Action::Move(chosen, _) => self.see_move(&mut next, chosen)?,
            Action::Illegal(illegal) => self.see_refusal(&mut next, illegal),
        }
        // Where a move is not taken, the game may have ended one move earlier without leaving its prompt.
        let is_ignored = !next.goes_on && next.trace.asks() && next.trace.outcome().is_none();
        let is_after_move = turn.trace.plan.last().is_some_and(Action::is_move);
        if action.is_move() && is_ignored && is_after_move && !self.takes_move(turn) {
            return Some(turn.stopped(After::Lingers));
        }
        Some(next)
    }

    fn after(&self, exchange: &Exchange) -> After {
        let end = exchange.end();
        match (&end.wait, self.model.prompts.role(end)) {
            (Wait::Read(..), Some(Role::Move)) => After::Asks,
            (Wait::Read(..), Some(Role::Ending)) | (Wait::Exit, _) => After::Ends,
            (Wait::Read(..), None) => After::NewPrompt(exchange.clone()),
            (Wait::Read(..), Some(Role::Question(_) | Role::Puzzle)) => After::Lost(None),
            (Wait::Crash(_) | Wait::Runaway(_), _) => After::Breaks(end.wait.clone()),
            (Wait::Unsupported(_) | Wait::OutOfBudget, _) => After::Lost(Some(end.wait.clone())),
        }
    }
}
