//! How a program draws its board, and so how to find and read the board on any screen.

use super::{Grid, Mark};
use crate::drive::{Code, GLYPH, View};
use inarow_engine::{Cell, Player, Position, Rules};
use std::ops::Range;

/// How far sideways a board may be from where it was learned.
const MAX_SHIFT: isize = 12;

/// The looks of the characters that make up one cell, row by row.
pub(crate) type Patch = Vec<Code>;

/// Where cells lie, in characters. Rows count down from the top row of the board.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Geometry {
    pub(crate) rules: Rules,
    pub(crate) left: usize,
    pub(crate) column_pitch: usize,
    pub(crate) row_pitch: usize,
    pub(crate) cell_width: usize,
    pub(crate) cell_height: usize,
}

impl Geometry {
    #[inline]
    pub(crate) fn corner(&self, cell: Cell) -> (usize, usize) {
        let row = usize::from(self.rules.height() - 1 - cell.row) * self.row_pitch;
        (row, self.left + usize::from(cell.column) * self.column_pitch)
    }

    pub(crate) fn height(&self) -> usize {
        usize::from(self.rules.height() - 1) * self.row_pitch + self.cell_height
    }

    /// The columns of the screen that the board covers, with a border.
    pub(crate) fn span(&self) -> Range<usize> {
        let gap = self.column_pitch - self.cell_width;
        let width = usize::from(self.rules.width()) * self.column_pitch;
        self.left.saturating_sub(gap)..self.left + width
    }
}

/// One character of the frame, with its row counted from the board's top row.
#[derive(Debug, Clone, Copy)]
pub(crate) struct FramePiece {
    pub(crate) row: isize,
    pub(crate) column: usize,
    pub(crate) code: Code,
}

/// Where a board is in a view.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Anchor {
    pub(crate) top: usize,
    pub(crate) shift: isize,
}

#[derive(Debug, Clone)]
pub(crate) struct Layout {
    pub(crate) geometry: Geometry,
    /// For each row of the board, from the bottom.
    pub(crate) empty: Vec<Patch>,
    /// For each player, the usual look and then any that marks the latest move. The second player has none if
    /// the two cannot be told apart.
    pub(crate) tokens: [Vec<Patch>; 2],
    /// The bars between the cells of each row.
    pub(crate) frame: Vec<FramePiece>,
    /// Labels and borders above and below. They only settle ties, since a program may leave them out.
    pub(crate) trim: Vec<FramePiece>,
    /// The bits that tell tokens apart, and those that tell an empty cell from a token. Colour counts only if it must.
    pub(crate) token_mask: Code,
    pub(crate) empty_mask: Code,
}

impl Layout {
    /// Chooses the masks from the looks that are known.
    pub(crate) fn focus(&mut self) {
        let glyphs = |patch: &Patch| patch.iter().map(|code| code & GLYPH).collect::<Patch>();
        let alike = |some: &[Patch], others: &[Patch]| {
            some.iter().any(|one| others.iter().any(|other| glyphs(one) == glyphs(other)))
        };
        let hides_a_token = self.tokens.iter().any(|looks| alike(looks, &self.empty));
        let needs_colour = hides_a_token || alike(&self.tokens[0], &self.tokens[1]);
        self.token_mask = if needs_colour { Code::MAX } else { GLYPH };
        self.empty_mask = if hides_a_token { Code::MAX } else { GLYPH };
    }

    /// The lowest place where exactly `position` is drawn. This is the common case, so it is kept cheap.
    pub(crate) fn locate(&self, view: &View, position: &Position, swapped: bool) -> Option<Anchor> {
        let lowest = view.height().checked_sub(self.geometry.height())?;
        let is_drawn = |anchor: Anchor, cell: Cell| match position.at(cell) {
            None => self.is_empty(view, anchor, cell),
            Some(owner) => {
                self.is_token(view, anchor, cell, if swapped { owner.other() } else { owner })
            }
        };
        let ends = [self.frame.first(), self.frame.last()];
        (0..=lowest).rev().map(|top| Anchor { top, shift: 0 }).find(|&anchor| {
            ends.iter().flatten().all(|piece| has_piece(view, anchor, piece))
                && self.geometry.rules.grid().all(|cell| is_drawn(anchor, cell))
        })
    }

    /// Every board in a view, from the top, whatever is in it.
    pub(crate) fn boards(&self, view: &View) -> Vec<Anchor> {
        let shifts = (1..=MAX_SHIFT).flat_map(|shift| [shift, -shift]);
        let mut places = self.likely_places(view, [0]);
        // Without a frame, anything would pass for a board somewhere.
        if places.is_empty() && (!self.frame.is_empty() || !self.is_bare(view)) {
            places = self.likely_places(view, shifts);
        }
        places.sort_by_key(|&(score, anchor)| std::cmp::Reverse((score, anchor.top)));
        let mut boards: Vec<Anchor> = Vec::new();
        for (_, anchor) in places {
            if boards.iter().all(|board| board.top.abs_diff(anchor.top) >= self.geometry.height()) {
                boards.push(anchor);
            }
        }
        boards.sort_by_key(|anchor| anchor.top);
        boards
    }

    pub(crate) fn read(&self, view: &View, anchor: Anchor) -> Grid {
        Grid::from_fn(self.geometry.rules, |cell| self.mark(view, anchor, cell))
    }

    pub(crate) fn patch(&self, view: &View, anchor: Anchor, cell: Cell) -> Patch {
        let (row, column) = self.place(anchor, cell);
        let Geometry { cell_width, cell_height, .. } = self.geometry;
        let places = (0..cell_height).flat_map(|down| (0..cell_width).map(move |on| (down, on)));
        places.map(|(down, on)| view.code(row + down, column + on)).collect()
    }

    /// The rows and columns of a view that a board covers.
    pub(crate) fn area(&self, anchor: Anchor) -> (Range<usize>, Range<usize>) {
        let Range { start, end } = self.geometry.span();
        let columns =
            start.saturating_add_signed(anchor.shift)..end.saturating_add_signed(anchor.shift);
        (anchor.top..anchor.top + self.geometry.height(), columns)
    }

    fn likely_places(
        &self,
        view: &View,
        shifts: impl IntoIterator<Item = isize>,
    ) -> Vec<(usize, Anchor)> {
        let tops = 0..(view.height() + 1).saturating_sub(self.geometry.height());
        let shifts = shifts
            .into_iter()
            .filter(|&shift| self.geometry.left.checked_add_signed(shift).is_some());
        let anchors = shifts.flat_map(|shift| tops.clone().map(move |top| Anchor { top, shift }));
        anchors.filter_map(|anchor| Some((self.score(view, anchor)?, anchor))).collect()
    }

    /// How much like a board a place is, or `None` if it is not one.
    fn score(&self, view: &View, anchor: Anchor) -> Option<usize> {
        let frame = count_unless_many_fail(self.frame.iter(), self.frame.len(), |piece| {
            has_piece(view, anchor, piece)
        })?;
        let rules = self.geometry.rules;
        let is_known = |cell: &Cell| self.mark(view, anchor, *cell) != Mark::Other;
        let is_framed = self.frame.len() >= rules.cells() / 2;
        // Inside a frame, even cells full of rubbish are a board.
        let known = if is_framed {
            rules.grid().filter(is_known).count()
        } else {
            count_unless_many_fail(rules.grid(), rules.cells(), |cell| is_known(&cell))?
        };
        let trim = self.trim.iter().filter(|piece| has_piece(view, anchor, piece)).count();
        let is_unmarked =
            self.frame.is_empty() && self.is_bare(view) && trim * 2 <= self.trim.len();
        (!is_unmarked).then_some(2 * (frame + known) + trim)
    }

    /// Whether empty cells look like the screen round them.
    fn is_bare(&self, view: &View) -> bool {
        self.empty.iter().flatten().all(|&code| code == view.blank())
    }

    fn mark(&self, view: &View, anchor: Anchor, cell: Cell) -> Mark {
        match Player::BOTH.into_iter().find(|&player| self.is_token(view, anchor, cell, player)) {
            Some(player) => Mark::Token(player),
            None if self.is_empty(view, anchor, cell) => Mark::Empty,
            None => Mark::Other,
        }
    }

    #[inline]
    fn is_empty(&self, view: &View, anchor: Anchor, cell: Cell) -> bool {
        self.has_look(
            view,
            self.place(anchor, cell),
            &self.empty[usize::from(cell.row)],
            self.empty_mask,
        )
    }

    #[inline]
    fn is_token(&self, view: &View, anchor: Anchor, cell: Cell, player: Player) -> bool {
        let place = self.place(anchor, cell);
        self.tokens[player.index()]
            .iter()
            .any(|look| self.has_look(view, place, look, self.token_mask))
    }

    #[inline]
    fn place(&self, anchor: Anchor, cell: Cell) -> (usize, usize) {
        let (row, column) = self.geometry.corner(cell);
        (anchor.top + row, column.saturating_add_signed(anchor.shift))
    }

    #[inline]
    fn has_look(
        &self,
        view: &View,
        (row, column): (usize, usize),
        look: &[Code],
        mask: Code,
    ) -> bool {
        let (mut down, mut on) = (0, 0);
        look.iter().all(|&code| {
            let is_same = (view.code(row + down, column + on) ^ code) & mask == 0;
            (down, on) =
                if on + 1 == self.geometry.cell_width { (down + 1, 0) } else { (down, on + 1) };
            is_same
        })
    }
}

/// A frame may take on the colour of a token beside it, so colour counts only where it is all there is.
#[inline]
fn has_piece(view: &View, anchor: Anchor, piece: &FramePiece) -> bool {
    let mask = if piece.code & GLYPH == Code::from(' ') { Code::MAX } else { GLYPH };
    let place =
        anchor.top.checked_add_signed(piece.row).zip(piece.column.checked_add_signed(anchor.shift));
    place.is_some_and(|(row, column)| (view.code(row, column) ^ piece.code) & mask == 0)
}

/// How many items pass, or `None` as soon as over a quarter have failed.
fn count_unless_many_fail<T>(
    items: impl Iterator<Item = T>,
    total: usize,
    passes: impl Fn(T) -> bool,
) -> Option<usize> {
    let mut failed = 0;
    for item in items {
        failed += usize::from(!passes(item));
        if failed * 4 > total {
            return None;
        }
    }
    Some(total - failed)
}
