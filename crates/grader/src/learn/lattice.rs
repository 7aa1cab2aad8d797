//! The grid in a picture of an empty board. The grid that a program draws sets the size of its game.

use super::picture::{Picture, Spot};
use crate::drive::{Code, GLYPH, glyph_of};
use crate::sight::{FramePiece, Geometry, Layout, Patch};
use inarow_engine::Rules;
use std::ops::Range;

pub(super) const MAX_ROW_PITCH: isize = 8;
const MAX_SIDE: isize = Rules::MAX_SIDE as isize;

/// Cells at regular steps from one known cell. `columns` count rightwards from it, and `rows` downwards.
#[derive(Debug, Clone)]
pub(super) struct Lattice {
    pub(super) origin: Spot,
    pub(super) column_pitch: isize,
    pub(super) row_pitch: isize,
    pub(super) columns: Range<isize>,
    pub(super) rows: Range<isize>,
}

impl Lattice {
    pub(super) fn cell(&self, row: isize, column: isize) -> Spot {
        self.origin.moved(row * self.row_pitch, column * self.column_pitch)
    }

    /// Takes in every row above and below that is drawn like the origin's.
    pub(super) fn extend_rows(&mut self, model: &Picture) {
        let is_row = |row: &isize| self.is_like_origin_row(model, row * self.row_pitch, model, 0);
        let above = (1..MAX_SIDE).map(|up| -up).take_while(is_row).count() as isize;
        let below = (1..MAX_SIDE - above).take_while(is_row).count() as isize;
        self.rows = -above..below + 1;
    }

    /// The row pitch that makes the tallest grid. It is for a program whose tokens do not stack.
    pub(super) fn fit_row_pitch(&mut self, model: &Picture) {
        let with_pitch = |row_pitch| {
            let mut lattice = Self { row_pitch, ..self.clone() };
            lattice.extend_rows(model);
            lattice
        };
        let span = |lattice: &Self| (lattice.rows.len() as isize - 1) * lattice.row_pitch;
        let pitches = (self.origin.height..=MAX_ROW_PITCH).rev();
        if let Some(tallest) =
            pitches.map(with_pitch).filter(|lattice| lattice.rows.len() > 2).max_by_key(span)
        {
            *self = tallest;
        }
    }

    /// Takes in every column to the left and right that is drawn like its neighbour, playable or not.
    pub(super) fn extend_columns(&mut self, model: &Picture) {
        while self.columns.len() < MAX_SIDE as usize
            && self.continues(model, self.columns.start, -1)
        {
            self.columns.start -= 1;
        }
        while self.columns.len() < MAX_SIDE as usize
            && self.continues(model, self.columns.end - 1, 1)
        {
            self.columns.end += 1;
        }
    }

    /// The grids that are one column wider, where a blank column with no outer wall could be.
    pub(super) fn widenings(&self, model: &Picture) -> impl Iterator<Item = Self> {
        let Range { start, end } = self.columns;
        let has_wall = |edge: isize, step: isize| {
            let row = self.rows.start;
            let is_inside = self.cell(row, edge + step).column >= 0;
            is_inside
                && model
                    .has(self.gap(row, edge, step), &model.patch(self.gap(row, edge - step, step)))
        };
        let (left, right) = (has_wall(start, -1), has_wall(end - 1, 1));
        let wider =
            [(right, start..end + 1), (left, start - 1..end), (left && right, start - 1..end + 1)];
        wider
            .into_iter()
            .filter(|(fits, _)| *fits)
            .map(|(_, columns)| Self { columns, ..self.clone() })
    }

    /// The space between a cell and the next in the direction `step`.
    fn gap(&self, row: isize, column: isize, step: isize) -> Spot {
        let cell = self.cell(row, column - isize::from(step < 0));
        Spot { column: cell.column + cell.width, width: self.column_pitch - cell.width, ..cell }
    }

    /// Whether the row that is `down` from the origin's in `picture` has its frame, and at most `tokens` cells that
    /// are not empty. One more is allowed, for a forced opening or a computer's reply.
    pub(super) fn is_like_origin_row(
        &self,
        picture: &Picture,
        down: isize,
        model: &Picture,
        tokens: usize,
    ) -> bool {
        let empty = self.empty_look(model, 0);
        let is_empty = |&column: &isize| picture.has(self.cell(0, column).moved(down, 0), &empty);
        let filled = self.columns.clone().filter(|column| !is_empty(column)).count();
        let is_label = |code: Code| glyph_of(code).is_alphanumeric();
        let has_frame = self
            .frame_places(self.origin.row..self.origin.row + self.origin.height)
            .all(|(row, column)| {
                let (ours, theirs) = (model.at(row, column), picture.at(row + down, column));
                let is_margin = !self.inner_columns().contains(&column);
                ours & GLYPH == theirs & GLYPH
                    || (is_margin && (is_label(ours) || is_label(theirs)))
            });
        has_frame && filled <= tokens + 1 && self.is_visible(model)
    }

    /// The commonest look in a row.
    pub(super) fn empty_look(&self, model: &Picture, row: isize) -> Patch {
        let looks: Vec<Patch> =
            self.columns.clone().map(|column| model.patch(self.cell(row, column))).collect();
        let count = |look: &&Patch| {
            self.columns.clone().filter(|&column| model.has(self.cell(row, column), look)).count()
        };
        looks.iter().max_by_key(count).cloned().unwrap_or_default()
    }

    /// The grids of exactly the size in `rules` that have a cell at `spot`, for tokens that land in the wrong places.
    pub(super) fn around(model: &Picture, spot: Spot, rules: Rules) -> Option<Self> {
        (spot.width..=12).find_map(|column_pitch| {
            [0..2, -1..1].into_iter().find_map(|columns| {
                let mut lattice = Self {
                    origin: spot,
                    column_pitch,
                    row_pitch: spot.height,
                    columns,
                    rows: 0..1,
                };
                let look = model.patch(spot);
                if !lattice.columns.clone().all(|column| model.has(lattice.cell(0, column), &look))
                {
                    return None;
                }
                lattice.extend_columns(model);
                if lattice.columns.len() != usize::from(rules.width()) {
                    return None;
                }
                lattice.fit_row_pitch(model);
                (lattice.rows.len() == usize::from(rules.height())).then_some(lattice)
            })
        })
    }

    /// `tokens` are in move order. `None` if no game can be played on this grid.
    pub(super) fn to_layout(
        &self,
        model: &Picture,
        line: u8,
        tokens: [Vec<Patch>; 2],
    ) -> Option<Layout> {
        let size = |range: &Range<isize>| u8::try_from(range.len()).ok();
        let corner = self.cell(self.rows.start, self.columns.start);
        let geometry = Geometry {
            rules: Rules::new(size(&self.columns)?, size(&self.rows)?, line).ok()?,
            left: usize::try_from(corner.column).ok()?,
            column_pitch: self.column_pitch as usize,
            row_pitch: self.row_pitch as usize,
            cell_width: corner.width as usize,
            cell_height: corner.height as usize,
        };
        let (top, end) = (corner.row, corner.row + geometry.height() as isize);
        let pieces = |rows: Range<isize>| {
            let drawn = self
                .frame_places(rows)
                .filter(|&(row, column)| column >= 0 && !model.is_blank(row, column));
            drawn.map(move |(row, column)| FramePiece {
                row: row - top,
                column: column as usize,
                code: model.code(row, column),
            })
        };
        let mut layout = Layout {
            geometry,
            empty: self.rows.clone().rev().map(|row| self.empty_look(model, row)).collect(),
            tokens,
            frame: pieces(top..end)
                .filter(|piece| !glyph_of(piece.code).is_ascii_alphanumeric())
                .collect(),
            trim: pieces(top - 2..top).chain(pieces(end..end + 2)).collect(),
            token_mask: GLYPH,
            empty_mask: GLYPH,
        };
        layout.focus();
        Some(layout)
    }

    /// The screen columns of the grid with its border.
    pub(super) fn span(&self) -> Range<isize> {
        let (inner, gap) = (self.inner_columns(), self.column_pitch - self.origin.width);
        inner.start - gap..inner.end + gap
    }

    fn inner_columns(&self) -> Range<isize> {
        self.cell(0, self.columns.start).column
            ..self.cell(0, self.columns.end - 1).column + self.origin.width
    }

    /// The places in `rows` of the screen that are within the border and in no cell.
    fn frame_places(&self, rows: Range<isize>) -> impl Iterator<Item = (isize, isize)> {
        let span = self.span();
        let band = Spot {
            row: rows.start,
            column: span.start,
            height: rows.len() as isize,
            width: span.len() as isize,
        };
        band.places().filter(|&(row, column)| {
            let (down, right) = (row - self.origin.row, column - self.origin.column);
            !(self.rows.contains(&down.div_euclid(self.row_pitch))
                && down.rem_euclid(self.row_pitch) < self.origin.height
                && right.rem_euclid(self.column_pitch) < self.origin.width)
        })
    }

    /// A row of blank cells with no frame could be any blank line.
    fn is_visible(&self, model: &Picture) -> bool {
        let span = self.span();
        let band = Spot { column: span.start, width: span.len() as isize, ..self.origin };
        model.is_drawn(band)
    }

    /// Whether the grid goes on for one more cell past column `edge`, in the direction `step`.
    fn continues(&self, model: &Picture, edge: isize, step: isize) -> bool {
        let gap_after = |row, column| self.gap(row, column, step);
        // The top rows are the last to hold any token.
        self.rows.clone().take(2).all(|row| {
            let (cell, inner_gap) = (self.cell(row, edge + step), gap_after(row, edge - step));
            // Seen from the cell, the wall beyond it must start as the walls between cells do.
            let mut across: Vec<isize> = (0..inner_gap.width).collect();
            if step < 0 {
                across.reverse();
            }
            let slice = |gap: Spot, at: isize| Spot { column: gap.column + at, width: 1, ..gap };
            let wall = across.iter().position(|&at| model.is_drawn(slice(inner_gap, at)));
            let is_alike = |&at: &isize| {
                model
                    .has(slice(gap_after(row, edge + step), at), &model.patch(slice(inner_gap, at)))
            };
            let has_wall = wall.is_some_and(|wall| across[..=wall].iter().all(is_alike));
            cell.column >= 0
                && model.has(cell, &self.empty_look(model, row))
                && model.has(gap_after(row, edge), &model.patch(inner_gap))
                && (model.is_drawn(cell) || has_wall)
        })
    }
}

/// Whether a picture holds an empty grid of the size in `rules`, wherever its cells may be.
pub(super) fn has_grid(picture: &Picture, rules: Rules) -> bool {
    let whole =
        Spot { row: 0, column: 0, height: picture.height(), width: picture.width().min(16) };
    let around =
        |(row, column)| Lattice::around(picture, Spot { row, column, height: 1, width: 1 }, rules);
    whole.places().any(|place| around(place).is_some())
}
