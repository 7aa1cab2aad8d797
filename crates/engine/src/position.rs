//! A game in progress, or a finished one.

use crate::cells::{Cells, bit_length};
use crate::{Cell, Direction, Line, Outcome, Player, Rules};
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
}

impl Position {
    /// The empty board.
    pub fn new(rules: Rules) -> Self {
        Self { tokens: [Cells::default(); 2], rules, plies: 0, outcome: None }
    }

    /// # Errors
    /// At the first move that is illegal.
    pub fn from_moves(rules: Rules, moves: &[u8]) -> Result<Self, IllegalMove> {
        moves.iter().try_fold(Self::new(rules), |position, &column| position.play(column))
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

    /// The number of tokens in a column.
    pub fn height(&self, column: u8) -> u8 {
        bit_length(self.tokens[0].column(column) | self.tokens[1].column(column))
    }

    /// The owner of a cell, or `None` if it is empty or off the board.
    pub fn at(&self, cell: Cell) -> Option<Player> {
        Player::BOTH.into_iter().find(|player| self.tokens[player.index()].contains(cell))
    }

    pub fn can_play(&self, column: u8) -> bool {
        self.landing(column).is_ok()
    }

    /// The columns that can be played, from the left. There are none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        let position = *self;
        (0..self.rules.width()).filter(move |&column| position.can_play(column))
    }

    /// The cell where a token dropped into `column` would stop.
    ///
    /// # Errors
    /// If the game is over, or the column is full or does not exist.
    pub fn landing(&self, column: u8) -> Result<Cell, IllegalMove> {
        let cell = Cell::new(column, self.height(column));
        if self.outcome.is_some() {
            Err(IllegalMove::GameOver)
        } else if column >= self.rules.width() {
            Err(IllegalMove::OutOfRange(column))
        } else if cell.row == self.rules.height() {
            Err(IllegalMove::FullColumn(column))
        } else {
            Ok(cell)
        }
    }

    /// The position after the next player drops a token into `column`.
    ///
    /// # Errors
    /// If the game is over, or the column is full or does not exist.
    pub fn play(&self, column: u8) -> Result<Self, IllegalMove> {
        self.play_as(self.to_move(), column)
    }

    /// Like [`Position::play`], whoever's turn it is. It follows a program whose players do not alternate.
    ///
    /// # Errors
    /// As [`Position::play`].
    pub fn play_as(&self, player: Player, column: u8) -> Result<Self, IllegalMove> {
        let cell = self.landing(column)?;
        let mut next = *self;
        next.tokens[player.index()].insert(cell);
        next.plies += 1;
        if self.tokens[player.index()].connects(cell, self.rules.line()) {
            next.outcome = Some(Outcome::Win(player));
        } else if next.plies() == self.rules.cells() {
            next.outcome = Some(Outcome::Draw);
        }
        Ok(next)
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
            let starts = tokens.iter().filter(|cell| !tokens.contains(cell.towards(direction, -1)));
            let runs = starts.map(|start| tokens.run_through(start, direction));
            lines.extend(runs.filter(|run| run.length >= self.rules.line()));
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
