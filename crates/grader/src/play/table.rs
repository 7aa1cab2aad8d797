//! Makes one move in a program, beside the engine.

use super::Illegal::{Full, Range, Text};
use super::{Action, After, Illegal, Plan, Played, Reply, Trace};
use crate::board::{Content, Grid, Reader};
use crate::dialogue::Role;
use crate::model::{Model, Start};
use crate::run::{Exchange, Runner, Session, Sessions, Wait, frames};
use inarow_engine::{Cell, Move, Player, Position};
use std::rc::Rc;

/// What reading the boards of one move costs, counted in instructions.
const STEPS_PER_FRAME: u64 = 1_000;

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
    half_typed: Option<(u8, Move)>,
}

impl Turn {
    pub(crate) fn session(&self) -> &Rc<Session> {
        self.exchange.end()
    }

    pub(crate) fn position(&self) -> &Position {
        &self.trace.position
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
        Turn { exchange, due, trace, is_plain: true, goes_on: true, half_typed: None }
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

    /// The turn's trace, with its text.
    pub(crate) fn trace(&self, turn: &Turn) -> Trace {
        self.runner.charge(STEPS_PER_FRAME * frames(&turn.exchange).count() as u64);
        Trace { text: self.model.text(&turn.exchange).into(), ..turn.trace.clone() }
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
                let roll = model.steering().zip(reply).and_then(|(steering, reply)| {
                    let value = (*steering.values.get(usize::from(reply))?)?;
                    Some((from.rolls + steering.rolls_before, value))
                });
                let typed = match half {
                    Some(half) => encoder.correct(runner, from, half, roll),
                    None => encoder.enter(runner, from, chosen.into(), roll),
                };
                let Some(typed) = typed else {
                    let trace = Trace { after: After::Lost(None), ..turn.trace.clone() };
                    return Some(Turn { trace, is_plain: false, goes_on: false, ..turn.clone() });
                };
                typed
            }
            (Action::Illegal(Full(chosen)), None) if !turn.position().can_play(chosen) => {
                encoder.enter(runner, from, chosen.into(), None)?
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
        let is_ignored = action.is_move()
            && !next.goes_on
            && next.trace.asks()
            && next.trace.outcome().is_none();
        let is_after_move = turn.trace.plan.last().is_some_and(Action::is_move);
        if is_ignored && is_after_move && !self.takes_move(turn) {
            next = Turn { is_plain: false, goes_on: false, ..turn.clone() };
            next.trace.after = After::Lingers;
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

    /// Fills in the three boards of the trace. The cheaper ones are left out when the display is as expected.
    fn look(&self, turn: &mut Turn, expected: &Grid, may_have_reply: bool) {
        let eyes = &self.model.eyes;
        let read = |reader: &Option<Reader>, is_seen: bool, expected: &Grid| {
            let frames = frames(&turn.exchange).filter(|frame| frame.is_seen() == is_seen);
            let frames = frames.inspect(|_| self.runner.charge(STEPS_PER_FRAME));
            let sighting =
                reader.as_ref()?.closest(frames, &self.start.orient(*expected), may_have_reply)?;
            Some(self.start.orient(sighting.grid))
        };
        let shown = |is_seen| match eyes.has_one_look() {
            true => Some(read(&eyes.display, is_seen, &expected.silhouette())?.silhouette()),
            false => read(&eyes.display, is_seen, expected),
        };
        let is_enough = |grid: Grid| {
            let has_reply = !may_have_reply || grid.reply(expected).is_some();
            grid.distance(expected, may_have_reply) == 0 && grid.is_known() && has_reply
        };
        let seen = shown(true);
        turn.trace.flashed = if seen.is_some_and(is_enough) { None } else { shown(false) };
        turn.trace.stored = read(&eyes.store, true, expected);
        turn.trace.shown = seen;
    }

    fn see_move(&self, turn: &mut Turn, chosen: Move) -> Option<()> {
        let cell = turn.position().landing(chosen).ok()?;
        let with_any_token = turn.trace.expected.with(cell, Content::Unknown);
        self.look(turn, &with_any_token, self.model.has_computer());
        let trace = &mut turn.trace;
        let views = [trace.shown, trace.flashed, trace.stored];
        let sound = |expected| views.iter().flatten().filter(move |grid| grid.includes(&expected));
        let mover =
            sound(with_any_token).find_map(|grid| grid.at(cell).owner()).unwrap_or(turn.due);
        trace.is_out_of_turn = mover != turn.due;
        place(trace, cell, mover)?;
        turn.due = mover.other();
        let before_reply = trace.expected;
        // A cursor can look like an unknown token, so a known one is better evidence.
        let replies = sound(before_reply).filter(|_| self.model.has_computer());
        let replies = replies.filter_map(|it| it.reply(&before_reply).map(|at| (it.at(at), at)));
        let replies = replies.filter(|&(content, _)| content != Content::Token(mover));
        let reply = replies.min_by_key(|&(it, _)| it == Content::Unknown).map(|(_, cell)| cell);
        if self.model.has_computer() && trace.outcome().is_none() {
            trace.reply = if reply.is_some() { Reply::Made } else { Reply::Unseen };
            reply.and_then(|cell| place(trace, cell, mover.other()));
            turn.due = mover;
            // Only the memory at the end can show that there was no reply, and it may have been cleared by then.
            let store = self.model.eyes.store.as_ref().filter(|_| reply.is_none());
            let at_end = store.and_then(|it| it.sightings(&turn.exchange.end().present).pop());
            trace.stored = at_end.map(|board| self.start.orient(board.grid)).or(trace.stored);
        } else if let Some(cell) = reply.filter(|&cell| {
            views.iter().flatten().any(|grid| grid.at(cell) == Content::Token(mover.other()))
        }) {
            trace.reply = Reply::AfterEnd;
            trace.expected.set(cell, Content::Token(mover.other()));
        }
        let fits = |grid: Option<Grid>| grid.map(|grid| grid.fits(&trace.expected));
        if fits(trace.shown) != Some(true) {
            trace.shown = self.marked_win(&turn.exchange, trace).or(trace.shown);
        }
        let (shown, stored) = (fits(trace.shown), fits(trace.stored));
        let is_on_board = shown == Some(true) || stored.or(shown) != Some(false);
        let is_shown = shown == Some(true) || self.model.eyes.display.is_none();
        turn.is_plain =
            is_shown && is_on_board && !trace.is_out_of_turn && trace.reply != Reply::Unseen;
        let is_open = trace.outcome().is_none();
        turn.goes_on = trace.asks() && is_open && is_on_board && trace.reply != Reply::Unseen;
        let is_cleared =
            |grid: Option<Grid>| grid.is_some_and(|it| it.is_cleared_since(&trace.expected));
        let was_cleared = is_cleared(trace.shown) || is_cleared(trace.stored);
        if trace.asks() && (was_cleared || (is_on_board && !is_open)) && !self.takes_move(turn) {
            (turn.trace.after, turn.goes_on) = (After::Lingers, false);
        }
        Some(())
    }

    /// The board of a won game whose lines are drawn in a way of their own, however many cells they have.
    fn marked_win(&self, exchange: &Exchange, trace: &Trace) -> Option<Grid> {
        trace.outcome()?;
        let lines = trace.lines();
        let is_marked = |cell: Cell| lines.iter().any(|line| line.contains(cell));
        let mut display = self.model.eyes.display.clone()?;
        display.marked_cells = trace.expected.filled().filter(|&it| is_marked(it)).count() as u32;
        let seen = frames(exchange).filter(|frame| frame.is_seen());
        let board = display.closest(seen, &self.start.orient(trace.expected), false)?;
        let grid = self.start.orient(board.grid);
        (grid.fits(&trace.expected) && grid.unknown().all(is_marked)).then_some(grid)
    }

    fn see_refusal(&self, turn: &mut Turn, illegal: Illegal) {
        let expected = turn.trace.expected;
        if let Illegal::Range(outside) = illegal {
            turn.half_typed = outside.beside.filter(|&half| self.is_completed_by(turn, half));
            if turn.half_typed.is_some() {
                turn.trace.after = After::Asks;
            }
        }
        let before = turn.trace.shown;
        self.look(turn, &expected, false);
        // A board that was drawn wrongly before this input tells nothing of it.
        turn.trace.shown.take_if(|now| Some(*now) == before && !now.fits(&expected));
        let Trace { shown, stored, .. } = &turn.trace;
        // If no board is shown now, the next move will show it.
        let board = if self.model.eyes.display.is_some() { shown } else { stored };
        let is_unchanged = board.is_none_or(|grid| grid.fits(&expected));
        turn.goes_on = turn.trace.asks() && is_unchanged;
        turn.is_plain = turn.goes_on;
        turn.trace.stored.take_if(|_| self.model.eyes.display.is_some());
    }

    /// Whether one coordinate is enough to make a move.
    fn is_completed_by(&self, turn: &Turn, (axis, chosen): (u8, Move)) -> bool {
        let (model, cell) = (self.model, self.model.rules.first_cell(chosen));
        let expected = self.start.orient(turn.trace.expected).with(cell, Content::Unknown);
        let typed = model.encoder.correct(self.runner, turn.session(), (axis, chosen), None);
        let exchange = typed.map(|typed| model.prompts.follow(self.runner, typed));
        let seen = exchange.and_then(|exchange| model.eyes.closest(&exchange, &expected));
        seen.is_some_and(|seen| seen.includes(&expected) && seen.at(cell) != Content::Unknown)
    }

    /// Whether the program, which is at a prompt for a move, still plays on the turn's board.
    fn takes_move(&self, turn: &Turn) -> bool {
        let (model, grid) = (self.model, turn.trace.expected.silhouette());
        let latest = model.eyes.readers().find_map(|reader| reader.latest(&turn.exchange));
        if latest.is_some_and(|board| board.grid.is_cleared_since(&grid)) {
            return false;
        }
        let enter = |chosen| model.enter(self.runner, turn.session(), chosen, None);
        if grid.open_cells(model.rules).next().is_none() {
            let after = enter(0).and_then(|next| model.eyes.closest(&next, &grid));
            return !after.is_some_and(|after| after.is_cleared_since(&grid));
        }
        // A move that ends the game may clear the board, so it proves nothing.
        let is_quiet = |&cell: &Cell| {
            turn.trace.outcome().is_some()
                || turn.quiet_moves().any(|chosen| chosen == model.rules.move_to(cell))
        };
        let quiet = Vec::from_iter(grid.open_cells(model.rules).filter(is_quiet).take(3));
        let is_taken = |&cell: &Cell| {
            let Some(exchange) = enter(model.rules.move_to(cell)) else { return false };
            let after = model.eyes.closest(&exchange, &grid.with(cell, Content::Unknown));
            let has_grown = |it: Grid| it.count() >= grid.count() && it.adds(&grid).count() > 0;
            // A program that breaks on the move has taken it, in its way.
            exchange.end().wait.is_broken() || after.is_some_and(has_grown)
        };
        quiet.is_empty() || quiet.iter().any(is_taken)
    }
}

fn place(trace: &mut Trace, cell: Cell, player: Player) -> Option<()> {
    let chosen = trace.rules().move_to(cell);
    trace.position = trace.position.play_as(player, chosen).ok()?;
    trace.expected.set(cell, Content::Token(player));
    trace.moves.push(chosen);
    trace.last = Some((cell, player));
    Some(())
}
