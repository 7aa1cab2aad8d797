//! What an action has done to the board, as far as can be seen.

use super::{After, Illegal, Reply, Table, Trace, Turn};
use crate::board::{Content, Grid, Reader};
use crate::moves::Outside;
use crate::run::{Exchange, Sessions, frames};
use inarow_engine::{Cell, Move, Player};

impl Table<'_> {
    /// Fills in the three boards of the trace. The one that was wiped is left out when the display is as expected.
    fn look(&self, turn: &mut Turn, expected: &Grid, may_have_reply: bool) {
        let eyes = &self.model.eyes;
        let read = |reader: &Option<Reader>, is_seen: bool, expected: &Grid| {
            let frames = frames(&turn.exchange).filter(|frame| frame.is_seen() == is_seen);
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

    pub(super) fn see_move(&self, turn: &mut Turn, chosen: Move) -> Option<()> {
        let cell = turn.position().landing(chosen).ok()?;
        let with_any_token = turn.trace.expected.with(cell, Content::Unknown);
        self.look(turn, &with_any_token, self.model.has_computer());
        let trace = &mut turn.trace;
        let views = [trace.shown, trace.flashed, trace.stored];
        let sound = |expected| views.iter().flatten().filter(move |grid| grid.includes(&expected));
        // If memory has the right player's token and the display another, it is the drawing that is wrong.
        let owners = sound(with_any_token).filter_map(|grid| grid.at(cell).owner());
        let mover = owners.min_by_key(|&owner| owner != turn.due).unwrap_or(turn.due);
        trace.is_out_of_turn = mover != turn.due;
        place(trace, cell, mover)?;
        turn.due = mover.other();
        let before_reply = trace.expected;
        // A cursor can look like an unknown token, so a known one is better evidence.
        let replies = sound(before_reply).filter(|_| self.model.has_computer());
        let replies = replies.filter_map(|it| it.reply(&before_reply).map(|at| (it.at(at), at)));
        let replies = replies.filter(|&(content, _)| content != Content::Token(mover));
        let reply = replies.min_by_key(|&(it, _)| it == Content::Unknown).map(|(_, cell)| cell);
        let reply = reply.or_else(|| self.marked_reply(&turn.exchange, trace, mover.other()));
        // A reply that wins may be drawn like the computer's other tokens in its line, and not like a token.
        let is_computers = |it: &Grid, at| it.at(at).owner() == Some(mover.other());
        let has_marks = |it: &Grid| it.unknown().any(|at| is_computers(&before_reply, at));
        let has_reply = |at| views.iter().flatten().any(|it| is_computers(it, at) || has_marks(it));
        if self.model.has_computer() && trace.outcome().is_none() {
            trace.reply = if reply.is_some() { Reply::Made } else { Reply::Unseen };
            reply.and_then(|cell| place(trace, cell, mover.other()));
            turn.due = mover;
            // Only the memory at the end can show that there was no reply, and it may have been cleared by then.
            let store = self.model.eyes.store.as_ref().filter(|_| reply.is_none());
            let at_end = store.and_then(|it| it.sightings(&turn.exchange.end().present).pop());
            trace.stored = at_end.map(|board| self.start.orient(board.grid)).or(trace.stored);
            if reply.is_none() {
                trace.shown = self.overwritten(&turn.exchange, trace).or(trace.shown);
            }
        } else if let Some(cell) = reply.filter(|&cell| has_reply(cell)) {
            trace.reply = Reply::AfterEnd;
            trace.expected.set(cell, Content::Token(mover.other()));
        }
        let fits = |grid: Option<Grid>| grid.map(|grid| grid.fits(&trace.expected));
        if fits(trace.shown) != Some(true) {
            trace.shown = self.marked_win(&turn.exchange, trace).or(trace.shown);
        }
        turn.shown_by_move = trace.shown;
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

    /// The last board that is shown, if one token on it has turned into the other, in memory too if that can be read.
    /// A computer that plays on top of a token leaves the board before its move looking right.
    fn overwritten(&self, exchange: &Exchange, trace: &Trace) -> Option<Grid> {
        let last = self.start.orient(self.model.eyes.display.as_ref()?.latest(exchange)?.grid);
        let has_turned = last.silhouette() == trace.expected.silhouette()
            && last.lacks(&trace.expected).count() == 1;
        (has_turned && trace.stored.is_none_or(|stored| stored.fits(&last))).then_some(last)
    }

    /// The cell of a computer's move that is seen only among the marks of the lines that it has made.
    fn marked_reply(&self, exchange: &Exchange, trace: &Trace, computer: Player) -> Option<Cell> {
        let may_be_won = self.model.has_computer() && !trace.asks() && trace.outcome().is_none();
        let moves = may_be_won.then(|| trace.position.legal_moves())?;
        moves.filter_map(|it| trace.position.landing(it).ok()).find(|&cell| {
            let mut won = trace.clone();
            place(&mut won, cell, computer).and_then(|()| self.marked_win(exchange, &won)).is_some()
        })
    }

    /// The board of a won game whose lines are drawn in a way of their own, however many cells they have.
    fn marked_win(&self, exchange: &Exchange, trace: &Trace) -> Option<Grid> {
        trace.outcome()?;
        let lines = trace.lines();
        let is_marked = |cell: Cell| lines.iter().any(|line| line.contains(cell));
        let mut display = self.model.eyes.display.clone()?;
        display.marked_cells = trace.expected.filled().filter(|&it| is_marked(it)).count() as u32;
        // The mark may look like an empty cell, just where a token is read. A line that has lost more than the tokens
        // of the last round has been drawn again.
        let last = display.latest(exchange).filter(|board| board.frame.is_seen());
        let lacking = last.map(|board| self.start.orient(board.grid).lacks(&trace.expected));
        let lacking = Vec::from_iter(lacking.into_iter().flatten());
        if lacking.len() > 2 && lacking.into_iter().all(is_marked) {
            return Some(trace.expected);
        }
        let seen = frames(exchange).filter(|frame| frame.is_seen());
        let board = display.closest(seen, &self.start.orient(trace.expected), false)?;
        let grid = self.start.orient(board.grid);
        (grid.fits(&trace.expected) && grid.unknown().all(is_marked)).then_some(grid)
    }

    pub(super) fn see_refusal(&self, turn: &mut Turn, illegal: Illegal) {
        let expected = turn.trace.expected;
        if let Illegal::Range(Outside { beside: Some(half), .. }) = illegal
            && self.is_completed_by(turn, half)
        {
            (turn.half_typed, turn.trace.after) = (Some(half), After::Asks);
        }
        self.look(turn, &expected, false);
        let eyes = &self.model.eyes;
        turn.trace.shown = self.reply_to_no_move(turn, &eyes.display).or(turn.trace.shown);
        turn.trace.stored = self.reply_to_no_move(turn, &eyes.store).or(turn.trace.stored);
        // A board that was drawn wrongly before this input tells nothing of it.
        turn.trace.shown.take_if(|now| Some(*now) == turn.shown_by_move && !now.fits(&expected));
        let Trace { shown, stored, .. } = &turn.trace;
        // If no board is shown now, the next move will show it.
        let board = if self.model.eyes.display.is_some() { shown } else { stored };
        let is_unchanged = board.is_none_or(|grid| grid.fits(&expected));
        turn.goes_on = turn.trace.asks() && is_unchanged;
        turn.is_plain = turn.goes_on;
        turn.trace.stored.take_if(|_| self.model.eyes.display.is_some());
    }

    /// The last board, if a computer has moved on it though the person has not. It may come after an unchanged one.
    fn reply_to_no_move(&self, turn: &Turn, reader: &Option<Reader>) -> Option<Grid> {
        let reader = reader.as_ref().filter(|_| self.model.has_computer())?;
        let last = self.start.orient(reader.latest(&turn.exchange)?.grid);
        let cell = last.reply(&turn.trace.expected)?;
        (last.at(cell) == Content::Token(turn.due.other())).then_some(last)
    }

    /// Whether one coordinate is enough to make a move.
    fn is_completed_by(&self, turn: &Turn, (axis, chosen): (u8, Move)) -> bool {
        let (model, cell) = (self.model, self.model.rules.first_cell(chosen));
        let expected = self.start.orient(turn.trace.expected).with(cell, Content::Unknown);
        let typed = model.encoder.correct(self.runner, turn.session(), (axis, chosen));
        let exchange = typed.map(|typed| model.prompts.follow(self.runner, typed));
        let seen = exchange.and_then(|exchange| model.eyes.closest(&exchange, &expected));
        seen.is_some_and(|seen| seen.includes(&expected) && seen.at(cell) != Content::Unknown)
    }

    /// Whether the program, which is at a prompt for a move, still plays on the turn's board.
    pub(super) fn takes_move(&self, turn: &Turn) -> bool {
        let (model, grid) = (self.model, turn.trace.expected.silhouette());
        let latest = model.eyes.readers().find_map(|reader| reader.latest(&turn.exchange));
        if latest.is_some_and(|board| board.grid.is_cleared_since(&grid)) {
            return false;
        }
        let enter = |chosen| model.enter(self.runner, turn.session(), chosen);
        if grid.open_cells(model.rules).next().is_none() {
            let after = enter(0).and_then(|next| model.eyes.closest(&next, &grid));
            return !after.is_some_and(|after| after.is_cleared_since(&grid));
        }
        // A move that ends the game may clear the board, so it proves nothing.
        let is_quiet = |&cell: &Cell| {
            turn.trace.outcome().is_some()
                || turn.quiet_moves().any(|chosen| chosen == model.rules.move_to(cell))
        };
        // The lowest cells are the least likely to be drawn wrongly.
        let mut quiet = Vec::from_iter(grid.open_cells(model.rules).filter(is_quiet));
        quiet.sort_by_key(|cell| cell.row);
        let is_taken = |&cell: &Cell| {
            let Some(exchange) = enter(model.rules.move_to(cell)) else { return false };
            let after = model.eyes.closest(&exchange, &grid.with(cell, Content::Unknown));
            let has_grown = |it: Grid| it.count() >= grid.count() && it.adds(&grid).count() > 0;
            // A program that breaks on the move has taken it, in its way.
            exchange.end().wait.is_broken() || after.is_some_and(has_grown)
        };
        quiet.is_empty() || quiet.iter().take(3).any(is_taken)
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
