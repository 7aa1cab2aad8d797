//! The two sides, and how a game between them ends.

/// A side, named by move order and not by what a program calls it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Player {
    First,
    Second,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The player who makes move number `ply`, counting from 0.
    pub const fn of_ply(ply: usize) -> Self {
        Self::BOTH[ply % 2]
    }

    #[must_use]
    pub const fn other(self) -> Self {
        Self::of_ply(self.index() + 1)
    }

    /// 0 for the first player and 1 for the second.
    pub const fn index(self) -> usize {
        self as usize
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Outcome {
    Win(Player),
    /// The board is full and nobody has a line.
    Draw,
}
