//! A situation to reach, with everything that does not matter left open.

use crate::cells::{Cells, bit_length};
use crate::{Cell, Player, Rules};

/// A game meets a goal if it ends with `player` taking `last`, the owned cells have their owners, the gaps are
/// empty, and every line on the board lies within the owned cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Goal {
    pub rules: Rules,
    pub player: Player,
    pub last: Cell,
    pub owned: [Cells; 2],
    pub gap: Option<Cell>,
    /// Set if the board must end up full.
    pub fill: Option<Fill>,
}

/// The order in which to fill a board, as far as the rules allow.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fill {
    Random,
    ByRows,
    /// Whole columns, beginning with this one and moving outwards.
    From(u8),
    /// This column, then the rest at random.
    First(u8),
    /// The rest at random, then this column.
    Last(u8),
}

impl Fill {
    /// How long to put off a move.
    pub(super) fn delay(self, cell: Cell) -> u8 {
        match self {
            Self::Random => 0,
            Self::ByRows => cell.row,
            Self::From(column) => cell.column.abs_diff(column),
            Self::First(column) => u8::from(cell.column != column) * Rules::MAX_SIDE,
            Self::Last(column) => u8::from(cell.column == column) * Rules::MAX_SIDE,
        }
    }
}

impl Goal {
    /// `player` owns `cells` and `last`.
    pub(super) fn new(
        rules: Rules,
        player: Player,
        cells: impl IntoIterator<Item = Cell>,
        last: Cell,
    ) -> Self {
        let mut owned = [Cells::default(); 2];
        cells.into_iter().chain([last]).for_each(|cell| owned[player.index()].insert(cell));
        Self { rules, player, last, owned, gap: None, fill: None }
    }

    /// Gives `cell` to the other player.
    pub(super) fn with_opponent(mut self, cell: Cell) -> Self {
        self.owned[self.player.index()].remove(cell);
        self.owned[self.player.other().index()].insert(cell);
        self
    }

    /// Keeps `cell` empty.
    pub(super) fn with_gap(mut self, cell: Cell) -> Self {
        self.owned[self.player.index()].remove(cell);
        Self { gap: Some(cell), ..self }
    }

    pub(super) fn filling(mut self, fill: Fill) -> Self {
        if let (Fill::Last(column), true) = (fill, self.rules.has_gravity()) {
            // With one column left, the turns decide who gets each cell. Saying so now saves dead ends.
            let before = self.rules.cells() - usize::from(self.rules.height());
            for row in 0..self.rules.height() {
                let owner = Player::of_ply(before + usize::from(row));
                self.owned[owner.index()].insert(Cell::new(column, row));
            }
        }
        Self { fill: Some(fill), ..self }
    }

    pub(super) fn owner(&self, cell: Cell) -> Option<Player> {
        Player::BOTH.into_iter().find(|player| self.owned[player.index()].contains(cell))
    }

    /// The fewest tokens that a column can end with.
    pub(super) fn floor(&self, column: u8) -> u8 {
        match self.fill {
            Some(_) => self.rules.height(),
            None => bit_length(self.owned[0].column(column) | self.owned[1].column(column)),
        }
    }

    /// The most tokens that a column can end with.
    pub(super) fn ceiling(&self, column: u8) -> u8 {
        let under_last = (self.last.column == column).then_some(self.last.row + 1);
        let under_gap = self.gap.filter(|gap| gap.column == column).map(|gap| gap.row);
        [under_last, under_gap].into_iter().flatten().fold(self.rules.height(), u8::min)
    }

    /// Whether gravity allows the goal, and the owned cells make no line before the last move.
    pub(super) fn is_plausible(&self) -> bool {
        let mut before = self.owned;
        before[self.player.index()].remove(self.last);
        let has_line = |own: &Cells| own.iter().any(|cell| own.connects(cell, self.rules.line()));
        let has_room = |column| self.floor(column) <= self.ceiling(column);
        self.owner(self.last) == Some(self.player)
            && (!self.rules.has_gravity() || (0..self.rules.width()).all(has_room))
            && !before.iter().any(has_line)
    }

    /// Whether the goal is plausible and leaves the game open.
    pub(super) fn is_quiet(&self) -> bool {
        !self.owned[self.player.index()].connects(self.last, self.rules.line())
            && self.is_plausible()
    }

    /// Settles most of the open cells, in a pattern that has no three in a row. Chance alone does not fill a big
    /// board without making a line.
    ///
    /// ```text
    /// OOXXOOXX
    /// XXOOXXOO
    /// ```
    pub(super) fn patterned(&self, shift: u8) -> Self {
        let fixed: Vec<Cell> = self.owned.iter().flat_map(Cells::iter).collect();
        let is_near = |cell: Cell, to: &Cell| {
            cell.column.abs_diff(to.column) <= 1 && cell.row.abs_diff(to.row) <= 1
        };
        let mut goal = *self;
        for cell in self.rules.grid().filter(|cell| cell.row + 1 < self.rules.height()) {
            let own = &mut goal.owned[usize::from(((cell.column + shift % 4) / 2 + cell.row) % 2)];
            if !fixed.iter().any(|to| is_near(cell, to)) && !own.connects(cell, self.rules.line()) {
                own.insert(cell);
            }
        }
        goal
    }
}
