//! What stands on a board, whether or not legal moves could have put it there.

use crate::Board;
use inarow_engine::{Cell, Move, Player, Position, Rules};

pub(super) const SIDE: usize = Rules::MAX_SIDE as usize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Content {
    Empty,
    Token(Player),
    /// Not empty, and like no token that has been seen. In an expected grid it stands for either token.
    Unknown,
}

impl Content {
    pub(crate) fn owner(self) -> Option<Player> {
        if let Self::Token(player) = self { Some(player) } else { None }
    }
}

/// One word for each row, with the left column in the lowest bit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    filled: [u16; SIDE],
    tokens: [[u16; SIDE]; 2],
    /// Whether a token stays in any cell, with nothing under it.
    floats: bool,
}

/// One row of a [`Grid`].
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Row {
    filled: u16,
    tokens: [u16; 2],
}

impl Row {
    pub(super) fn count(self) -> u32 {
        self.filled.count_ones()
    }

    /// Whether it has something wherever that row of `grid` does.
    pub(super) fn covers(self, grid: &Grid, row: u8) -> bool {
        grid.filled[usize::from(row)] & !self.filled == 0
    }

    #[inline]
    pub(super) fn fill(&mut self, column: u8, content: Content) {
        self.filled |= u16::from(content != Content::Empty) << column;
        for player in Player::BOTH {
            self.tokens[player.index()] |= u16::from(content == Content::Token(player)) << column;
        }
    }
}

impl Grid {
    pub(crate) fn of(position: &Position) -> Self {
        let mut grid = Self { floats: !position.rules().has_gravity(), ..Self::default() };
        for cell in position.rules().grid() {
            grid.set(cell, position.at(cell).map_or(Content::Empty, Content::Token));
        }
        grid
    }

    pub(super) fn floating() -> Self {
        Self { floats: true, ..Self::default() }
    }

    pub(super) fn set_row(&mut self, at: usize, row: Row) {
        self.filled[at] = row.filled;
        [self.tokens[0][at], self.tokens[1][at]] = row.tokens;
    }

    pub(crate) fn at(&self, cell: Cell) -> Content {
        let row = |rows: &[u16; SIDE]| rows.get(usize::from(cell.row)).copied().unwrap_or(0);
        let has = |rows| u32::from(row(rows)) >> cell.column & 1 == 1;
        match Player::BOTH.into_iter().find(|player| has(&self.tokens[player.index()])) {
            Some(player) => Content::Token(player),
            None if has(&self.filled) => Content::Unknown,
            None => Content::Empty,
        }
    }

    pub(crate) fn set(&mut self, cell: Cell, content: Content) {
        let (at, others) = (usize::from(cell.row), !(1 << cell.column));
        let tokens = self.tokens.map(|rows| rows[at] & others);
        let mut row = Row { filled: self.filled[at] & others, tokens };
        row.fill(cell.column, content);
        self.set_row(at, row);
    }

    #[must_use]
    pub(crate) fn with(mut self, cell: Cell, content: Content) -> Self {
        self.set(cell, content);
        self
    }

    /// The same cells, each with the other token.
    #[must_use]
    pub(crate) fn swapped(self) -> Self {
        Self { tokens: [self.tokens[1], self.tokens[0]], ..self }
    }

    /// The cells that are filled in `other` too, whatever they hold.
    #[must_use]
    pub(crate) fn shared_with(&self, other: &Self) -> Self {
        Self { filled: both(self.filled, other.filled), tokens: Default::default(), ..*self }
    }

    /// The same cells, each with either token.
    #[must_use]
    pub(crate) fn silhouette(&self) -> Self {
        self.shared_with(self)
    }

    /// The cell above the column's unbroken pile.
    fn landing(&self, column: u8) -> Cell {
        let pile = self.filled.iter().take_while(|&row| row >> column & 1 == 1);
        Cell::new(column, pile.count() as u8)
    }

    /// The cell in which a move would put its token. It may be taken, or above the board.
    pub(crate) fn target(&self, rules: Rules, chosen: Move) -> Cell {
        if rules.has_gravity() { self.landing(chosen) } else { rules.first_cell(chosen) }
    }

    /// The empty cells that a move can reach, in the order of the moves.
    pub(crate) fn open_cells(self, rules: Rules) -> impl Iterator<Item = Cell> {
        let cells = rules.moves().map(move |chosen| self.target(rules, chosen));
        cells.filter(move |&cell| rules.contains(cell) && self.at(cell) == Content::Empty)
    }

    /// Whether a move could put a token in `cell` of `before`.
    pub(crate) fn could_follow(&self, before: &Self, cell: Cell) -> bool {
        self.floats || before.landing(cell.column) == cell
    }

    /// Whether no token is still falling.
    pub(crate) fn is_at_rest(&self) -> bool {
        self.floats || self.filled().all(|cell| cell.row < self.landing(cell.column).row)
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = Cell> + use<> {
        cells(self.filled)
    }

    pub(crate) fn count(&self) -> u32 {
        count(self.filled)
    }

    pub(crate) fn unknown(&self) -> impl Iterator<Item = Cell> + use<> {
        cells(without(self.filled, self.known()))
    }

    pub(crate) fn is_known(&self) -> bool {
        self.filled == self.known()
    }

    /// Whether it has every token of `expected`.
    pub(crate) fn includes(&self, expected: &Self) -> bool {
        self.lacks(expected).next().is_none()
    }

    /// Whether it has those and no others.
    pub(crate) fn fits(&self, expected: &Self) -> bool {
        self.distance(expected, false) == 0
    }

    /// Whether it has lost most of the tokens of a game that was well under way.
    pub(crate) fn is_cleared_since(&self, before: &Self) -> bool {
        2 * self.count() + 2 < before.count()
    }

    /// The known tokens that rest on something, less those that hang in the air.
    pub(super) fn soundness(&self) -> i32 {
        let below =
            std::array::from_fn(|row| if row == 0 { u16::MAX } else { self.filled[row - 1] });
        2 * count(both(self.known(), below)) as i32 - count(self.known()) as i32
    }

    /// The cells of `expected` that are empty here, or hold the other token.
    pub(crate) fn lacks(&self, expected: &Self) -> impl Iterator<Item = Cell> + use<> {
        cells(std::array::from_fn(|row| {
            expected.filled[row] & !self.filled[row]
                | expected.tokens[0][row] & self.tokens[1][row]
                | expected.tokens[1][row] & self.tokens[0][row]
        }))
    }

    /// The cells that are filled here and not in `expected`.
    pub(crate) fn adds(&self, expected: &Self) -> impl Iterator<Item = Cell> + use<> {
        cells(without(self.filled, expected.filled))
    }

    /// The one token that is here and not in `expected`, if a move could have put it there.
    pub(crate) fn reply(&self, expected: &Self) -> Option<Cell> {
        let is_known = |cell: &Cell| self.at(*cell) != Content::Unknown;
        let only = |mut cells: Vec<Cell>| cells.pop().filter(|_| cells.is_empty());
        let known: Vec<Cell> = self.adds(expected).filter(is_known).collect();
        let cell = only(if known.is_empty() { self.adds(expected).collect() } else { known })?;
        self.could_follow(expected, cell).then_some(cell)
    }

    /// How many tokens are missing, wrong or stray. A mark that is no token, such as a cursor, is not counted.
    pub(crate) fn distance(&self, expected: &Self, may_have_reply: bool) -> usize {
        let stray = count(without(self.known(), expected.filled)) as usize;
        let is_reply = stray == 1 && may_have_reply && self.reply(expected).is_some();
        self.lacks(expected).count() + stray - usize::from(is_reply)
    }

    pub(crate) fn to_board(self, rules: Rules) -> Board {
        let glyph = |column, row| match self.at(Cell::new(column, row)) {
            Content::Empty => '.',
            Content::Token(Player::First) => '1',
            Content::Token(Player::Second) => '2',
            Content::Unknown => '?',
        };
        let row = |row| (0..rules.width()).map(|column| glyph(column, row)).collect();
        (0..rules.height()).rev().map(row).collect()
    }

    fn known(&self) -> [u16; SIDE] {
        std::array::from_fn(|row| self.tokens[0][row] | self.tokens[1][row])
    }
}

fn both(one: [u16; SIDE], other: [u16; SIDE]) -> [u16; SIDE] {
    std::array::from_fn(|row| one[row] & other[row])
}

fn without(all: [u16; SIDE], others: [u16; SIDE]) -> [u16; SIDE] {
    std::array::from_fn(|row| all[row] & !others[row])
}

fn count(rows: [u16; SIDE]) -> u32 {
    rows.iter().map(|row| row.count_ones()).sum()
}

fn cells(mut rows: [u16; SIDE]) -> impl Iterator<Item = Cell> {
    let mut row = if rows == [0; SIDE] { SIDE } else { 0 };
    std::iter::from_fn(move || {
        row += rows.get(row..)?.iter().position(|&bits| bits != 0)?;
        let column = rows[row].trailing_zeros() as u8;
        rows[row] &= rows[row] - 1;
        Some(Cell::new(column, row as u8))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(moves: &[u8]) -> Grid {
        Grid::of(&Position::from_moves(Rules::CONNECT4, moves).unwrap())
    }

    #[test]
    fn a_reply_is_one_more_token_where_a_move_could_put_it() {
        let (mine, replied) = (after(&[3]), after(&[3, 3]));
        assert_eq!(replied.reply(&mine), Some(Cell::new(3, 1)));
        assert_eq!([true, false].map(|may| replied.distance(&mine, may)), [0, 1]);
        let falling = mine.with(Cell::new(2, 4), Content::Token(Player::Second));
        assert_eq!((falling.reply(&mine), falling.distance(&mine, true)), (None, 1));
    }

    #[test]
    fn a_highlight_or_a_cursor_is_no_difference_but_the_other_token_is() {
        let grid = after(&[3, 4]);
        let marked =
            grid.with(Cell::new(3, 0), Content::Unknown).with(Cell::new(0, 5), Content::Unknown);
        assert_eq!((marked.distance(&grid, false), grid.swapped().distance(&grid, false)), (0, 2));
    }
}
