//! Follows a game move by move on the reference engine.

use super::sighting::{DRAW, Sighting};
use inarow_engine::{Outcome, Player, Position};
use std::fmt;

#[derive(Default)]
pub(super) struct Referee {
    /// Whether a player may take moves back, and leave a match before it is over.
    is_casual: bool,
    /// The match after each of its moves.
    history: Vec<Match>,
    moves: usize,
    results: usize,
}

#[derive(Clone, Copy)]
struct Match {
    position: Position,
    first_player: u32,
}

/// The first point at which the game and the engine differ.
pub(super) struct Disagreement {
    reason: String,
    agreed: usize,
    game: Sighting,
    engine: Match,
}

impl Referee {
    pub(super) fn new(is_casual: bool) -> Self {
        Self { is_casual, ..Self::default() }
    }

    /// Checks what changed since the last sighting, which may be one move at most, or moves taken back.
    pub(super) fn check(
        &mut self,
        seen: &Sighting,
        is_last: bool,
    ) -> Result<(), Box<Disagreement>> {
        let fresh = Match { position: Position::new(seen.rules), first_player: seen.first_player };
        let may_reset = self.is_casual || self.history.last().is_some_and(Match::is_over);
        if may_reset && seen.cells == fresh.cells() {
            self.history.clear();
        } else if self.is_casual
            && let Some(earlier) = self.history.iter().rposition(|old| old.cells() == seen.cells)
        {
            self.history.truncate(earlier + 1);
        }
        let mut engine = self.history.last().copied().unwrap_or(fresh);
        let has_moved = seen.cells != engine.cells();
        let verdict = if has_moved { engine.follow(seen) } else { Ok(()) };
        if let Err(reason) = verdict.and_then(|()| engine.judge(seen, is_last && !self.is_casual)) {
            let game = seen.clone();
            return Err(Box::new(Disagreement { reason, agreed: self.moves, game, engine }));
        }
        self.moves += usize::from(has_moved);
        self.results += usize::from(has_moved && engine.is_over());
        self.history.extend(has_moved.then_some(engine));
        Ok(())
    }

    pub(super) fn summary(&self) -> String {
        let (moves, results) = (count(self.moves, "move"), count(self.results, "result"));
        format!("Cross-check: {moves} and {results} agreed with the reference engine.\n")
    }
}

impl Match {
    /// Makes the move that the game says it made.
    fn follow(&mut self, seen: &Sighting) -> Result<(), String> {
        let column = seen.last_column.try_into().unwrap_or(u8::MAX);
        self.position =
            self.position.play(column).map_err(|why| format!("the move is illegal: {why}"))?;
        if seen.cells == self.cells() { Ok(()) } else { Err("the boards differ".into()) }
    }

    fn judge(&self, seen: &Sighting, is_last: bool) -> Result<(), String> {
        if seen.result != self.result() {
            return Err("the results differ".into());
        }
        let is_cut_short = is_last && self.position.plies() > 0 && !self.is_over();
        if is_cut_short { Err("the game exited before the match was over".into()) } else { Ok(()) }
    }

    fn is_over(&self) -> bool {
        self.position.outcome().is_some()
    }

    fn number(&self, player: Player) -> u32 {
        if (player == Player::First) == (self.first_player == 1) { 1 } else { 2 }
    }

    fn cells(&self) -> Vec<u8> {
        let owner = |cell| self.position.at(cell).map_or(0, |player| self.number(player) as u8);
        self.position.rules().grid().map(owner).collect()
    }

    fn result(&self) -> u32 {
        match self.position.outcome() {
            None => 0,
            Some(Outcome::Win(player)) => self.number(player),
            Some(Outcome::Draw) => DRAW,
        }
    }
}

impl fmt::Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (agreed, reason) = (count(self.agreed, "move"), &self.reason);
        writeln!(f, "Cross-check: the game and the engine disagree after {agreed}: {reason}.\n")?;
        let width = self.game.rules.width().into();
        let left = picture("The game", &self.game.cells, width, self.game.result);
        let right = picture("The engine", &self.engine.cells(), width, self.engine.result());
        let gap = left.iter().map(String::len).max().unwrap_or(0) + 4;
        left.iter().zip(right).try_for_each(|(left, right)| writeln!(f, "  {left:gap$}{right}"))
    }
}

fn picture(title: &str, cells: &[u8], width: usize, result: u32) -> Vec<String> {
    let glyph = |&cell: &u8| ["_", "1", "2"].get(usize::from(cell)).copied().unwrap_or("?");
    let row = |cells: &[u8]| format!("|{}|", cells.iter().map(glyph).collect::<Vec<_>>().join("|"));
    let result = match result {
        0 => "play goes on".into(),
        DRAW => "a draw".into(),
        player => format!("player {player} won"),
    };
    [title.into()].into_iter().chain(cells.chunks(width).rev().map(row)).chain([result]).collect()
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
