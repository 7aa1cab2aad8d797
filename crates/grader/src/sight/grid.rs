//! A board as a program has it, which need not be one that the rules allow.

use crate::Board;
use inarow_engine::{Cell, Player, Position, Rules};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    Empty,
    Token(Player),
    /// Neither empty nor a known token.
    Other,
}

impl From<Option<Player>> for Mark {
    fn from(owner: Option<Player>) -> Self {
        owner.map_or(Self::Empty, Self::Token)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    rules: Rules,
    /// In the order of [`Rules::grid`].
    marks: Vec<Mark>,
}

impl Grid {
    pub(crate) fn from_fn(rules: Rules, mark: impl FnMut(Cell) -> Mark) -> Self {
        Self { rules, marks: rules.grid().map(mark).collect() }
    }

    pub(crate) fn of(position: &Position) -> Self {
        Self::from_fn(position.rules(), |cell| position.at(cell).into())
    }

    pub(crate) fn at(&self, cell: Cell) -> Mark {
        self.marks
            [usize::from(cell.row) * usize::from(self.rules.width()) + usize::from(cell.column)]
    }

    /// How many cells are not empty.
    pub(crate) fn filled(&self) -> usize {
        self.marks.iter().filter(|&&mark| mark != Mark::Empty).count()
    }

    /// The cells that `position` has otherwise.
    pub(crate) fn differences(&self, position: &Position) -> impl Iterator<Item = Cell> {
        self.rules.grid().filter(move |&cell| self.at(cell) != position.at(cell).into())
    }

    pub(crate) fn is(&self, position: &Position) -> bool {
        self.differences(position).next().is_none()
    }

    /// Whether it has every token of `position`, and perhaps more.
    pub(crate) fn includes(&self, position: &Position) -> bool {
        self.differences(position).all(|cell| position.at(cell).is_none())
    }

    /// As [`Grid::includes`], but a cell that cannot be read may hold any token.
    pub(crate) fn may_include(&self, position: &Position) -> bool {
        self.differences(position)
            .all(|cell| position.at(cell).is_none() || self.at(cell) == Mark::Other)
    }

    /// The same board with the players' tokens exchanged.
    pub(crate) fn swapped(&self) -> Self {
        Self::from_fn(self.rules, |cell| match self.at(cell) {
            Mark::Token(player) => Mark::Token(player.other()),
            mark => mark,
        })
    }

    /// Legal moves that lead from `start` to this board. A marked winning line may stand for the winner's tokens.
    pub(crate) fn route_from(&self, start: &Position) -> Option<Vec<u8>> {
        self.route(start, &mut Vec::new())
    }

    fn route(&self, from: &Position, dead_ends: &mut Vec<Position>) -> Option<Vec<u8>> {
        /// Enough for a whole small game, and a bound on a big one.
        const MAX_DEAD_ENDS: usize = 2_000;
        if from.plies() >= self.filled() {
            return self.shows(from).then(Vec::new);
        }
        for column in from.legal_moves() {
            let (cell, next) = (from.landing(column).ok()?, from.play(column).ok()?);
            let fits = [Mark::Token(from.to_move()), Mark::Other].contains(&self.at(cell));
            if fits && dead_ends.len() < MAX_DEAD_ENDS && !dead_ends.contains(&next) {
                if let Some(mut moves) = self.route(&next, dead_ends) {
                    moves.insert(0, column);
                    return Some(moves);
                }
                dead_ends.push(next);
            }
        }
        None
    }

    /// Whether it is a fair picture of `position`, in which a winning line may be drawn in any other way.
    pub(crate) fn shows(&self, position: &Position) -> bool {
        self.differences(position).all(|cell| {
            self.at(cell) == Mark::Other
                && position.winning_lines().iter().any(|line| line.contains(cell))
        })
    }

    pub(crate) fn to_board(&self) -> Board {
        let letter = |mark: &Mark| match mark {
            Mark::Empty => '.',
            Mark::Token(Player::First) => '1',
            Mark::Token(Player::Second) => '2',
            Mark::Other => '?',
        };
        let rows = self.marks.chunks(self.rules.width().into()).rev();
        rows.map(|row| row.iter().map(letter).collect()).collect()
    }
}
