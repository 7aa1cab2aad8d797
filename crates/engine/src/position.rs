//! A game in progress, or a finished one.

use crate::cells::{Cells, bit_length};
use crate::{Cell, Direction, Line, Move, Outcome, Player, Rules};
use std::fmt;

/// The tokens on a board, reached by legal moves. Two routes to the same tokens give equal positions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    tokens: [Cells; 2],
    rules: Rules,
    plies: u16,
    outcome: Option<Outcome>,
}

/// Why a move cannot be played. Columns count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    #[error("there is no column {0}")]
    OutOfRange(u8),
    #[error("column {0} is full")]
    FullColumn(u8),
    #[error("the game is over")]
    GameOver,
    #[error("there is no cell {0}")]
    NoSuchCell(Move),
    #[error("cell {0} is taken")]
    TakenCell(Move),
}

impl Position {
    /// The empty board.
    pub fn new(rules: Rules) -> Self {
        Self { tokens: [Cells::default(); 2], rules, plies: 0, outcome: None }
    }

    /// # Errors
    /// At the first move that is illegal.
    pub fn from_moves(rules: Rules, moves: &[Move]) -> Result<Self, IllegalMove> {
        moves.iter().try_fold(Self::new(rules), |position, &chosen| position.play(chosen))
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Player {
        Player::of_ply(self.plies())
    }

    /// The number of moves made.
    pub fn plies(&self) -> usize {
        self.plies.into()
    }

    /// One more than the row of a column's highest token. Where tokens fall, that is their number.
    pub fn height(&self, column: u8) -> u8 {
        bit_length(self.tokens[0].column(column) | self.tokens[1].column(column))
    }

    /// The owner of a cell, or `None` if it is empty or off the board.
    pub fn at(&self, cell: Cell) -> Option<Player> {
        Player::BOTH.into_iter().find(|player| self.tokens[player.index()].contains(cell))
    }

    pub fn can_play(&self, chosen: Move) -> bool {
        self.landing(chosen).is_ok()
    }

    /// The moves that can be played, in order. There are none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + Clone + use<> {
        let position = *self;
        self.rules.moves().filter(move |&chosen| position.can_play(chosen))
    }

    /// The cell where a move would put its token.
    ///
    /// # Errors
    /// If the game is over, or the column or cell has no room or does not exist.
    pub fn landing(&self, chosen: Move) -> Result<Cell, IllegalMove> {
        let rules = self.rules;
        let (cell, outside, no_room) = if rules.has_gravity() {
            let cell = Cell::new(chosen, self.height(chosen));
            (cell, IllegalMove::OutOfRange(chosen), IllegalMove::FullColumn(chosen))
        } else {
            let cell = rules.first_cell(chosen);
            (cell, IllegalMove::NoSuchCell(chosen), IllegalMove::TakenCell(chosen))
        };
        if self.outcome.is_some() {
            Err(IllegalMove::GameOver)
        } else if !rules.moves().contains(&chosen) {
            Err(outside)
        } else if !rules.contains(cell) || self.at(cell).is_some() {
            Err(no_room)
        } else {
            Ok(cell)
        }
    }

    /// The position after the next player makes a move.
    ///
    /// # Errors
    /// As [`Position::landing`].
    pub fn play(&self, chosen: Move) -> Result<Self, IllegalMove> {
        self.play_as(self.to_move(), chosen)
    }

    /// Like [`Position::play`], whoever's turn it is. It follows a program whose players do not alternate.
    ///
    /// # Errors
    /// As [`Position::landing`].
    pub fn play_as(&self, player: Player, chosen: Move) -> Result<Self, IllegalMove> {
        let cell = self.landing(chosen)?;
        let mut next = *self;
        next.tokens[player.index()].insert(cell);
        next.plies += 1;
        if self.runs_through(player, cell).any(|length| self.rules.wins(length)) {
            next.outcome = Some(Outcome::Win(player));
        } else if next.plies() == self.rules.cells() {
            next.outcome = Some(Outcome::Draw);
        }
        Ok(next)
    }

    /// How many in a row `player` would have in each direction, with a token in `cell`.
    pub fn runs_through(&self, player: Player, cell: Cell) -> impl Iterator<Item = u8> {
        let tokens = &self.tokens[player.index()];
        Direction::ALL.into_iter().map(move |direction| tokens.run_through(cell, direction).length)
    }

    /// How the game ended, or `None` while it is open.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The winner's lines, each at its full length: five in a row is one line, not two.
    pub fn winning_lines(&self) -> Vec<Line> {
        let Some(Outcome::Win(winner)) = self.outcome else { return Vec::new() };
        let tokens = &self.tokens[winner.index()];
        let mut lines = Vec::new();
        for direction in Direction::ALL {
            let starts = tokens.starts(direction, self.rules.line());
            let runs = starts.iter().map(|start| tokens.run_through(start, direction));
            lines.extend(runs.filter(|run| self.rules.wins(run.length)));
        }
        lines
    }
}

/// Draws the board from the top, with `X` for the first player and `O` for the second.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..self.rules.height()).rev() {
            for column in 0..self.rules.width() {
                f.write_str(match self.at(Cell::new(column, row)) {
                    Some(Player::First) => "X",
                    Some(Player::Second) => "O",
                    None => ".",
                })?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
