//! The cells of a screen, in one block that clones share until one of them writes.
//!
//! The grader draws and copies a screen for every frame of every move, so a block for each row would spend most of
//! its time in the allocator.

use crate::Cell;
use std::ops::Range;
use std::rc::Rc;

#[derive(Debug, Clone, Default)]
pub(crate) struct Rows {
    block: Rc<Block>,
    /// The rows of the block that have been forgotten.
    forgotten: usize,
}

#[derive(Debug, Default)]
struct Block {
    cells: Vec<Cell>,
    /// Where each row lies in `cells`. A row that grows while another is last moves to the end.
    rows: Vec<Range<u32>>,
}

impl Block {
    fn with_room(cells: usize, rows: usize) -> Self {
        let cells = Vec::with_capacity(cells + SPARE_CELLS / 4);
        Self { cells, rows: Vec::with_capacity(rows + SPARE_ROWS) }
    }
}

impl Rows {
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.block.rows.len() - self.forgotten
    }

    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[Cell] {
        let span = self.block.rows.get(row.saturating_add(self.forgotten));
        span.map_or(&[], |span| &self.block.cells[span.start as usize..span.end as usize])
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&*self.block.cells) + size_of_val(&*self.block.rows)
    }

    /// Puts `cells` in a row from column `start` on, with `blank` in any gap before them.
    #[inline]
    pub(crate) fn write(
        &mut self,
        row: usize,
        start: usize,
        cells: impl ExactSizeIterator<Item = Cell>,
        blank: Cell,
    ) {
        let Some((block, row)) = self.unshared(row) else { return };
        if block.rows.len() <= row {
            block.rows.resize(row + 1, block.cells.len() as u32..block.cells.len() as u32);
        }
        let (span, end) = (&mut block.rows[row], start + cells.len());
        if end > span.len() && span.end as usize != block.cells.len() {
            let moved_to = block.cells.len() as u32;
            block.cells.extend_from_within(span.start as usize..span.end as usize);
            *span = moved_to..block.cells.len() as u32;
        }
        let first = span.start as usize;
        if start == span.len() {
            block.cells.extend(cells);
        } else {
            block.cells.resize(block.cells.len().max(first + end), blank);
            block.cells[first + start..].iter_mut().zip(cells).for_each(|(cell, new)| *cell = new);
        }
        span.end = span.end.max((first + end) as u32);
    }

    pub(crate) fn shorten_row(&mut self, row: usize, length: usize) {
        if self.row(row).len() > length
            && let Some((block, row)) = self.unshared(row)
        {
            block.rows[row].end = block.rows[row].start + length as u32;
        }
    }

    pub(crate) fn truncate(&mut self, length: usize) {
        if let Some((block, length)) = self.unshared(length) {
            block.rows.truncate(length);
        }
    }

    /// Drops the first `count` rows.
    pub(crate) fn forget(&mut self, count: usize) {
        self.forgotten += count.min(self.len());
    }

    pub(crate) fn clear(&mut self) {
        let Block { cells, rows } = &*self.block;
        let block = Block {
            cells: Vec::with_capacity(cells.len().min(SPARE_CELLS * 8)),
            rows: Vec::with_capacity(rows.len()),
        };
        *self = Self { block: block.into(), forgotten: 0 };
    }

    /// The block, and where `row` is in it. A copy leaves out what is no longer in any row.
    #[inline]
    fn unshared(&mut self, row: usize) -> Option<(&mut Block, usize)> {
        let is_wasteful = self.block.cells.len() > SPARE_CELLS * (self.len() + 2);
        if is_wasteful
            || self.forgotten > self.len() + SPARE_ROWS
            || Rc::strong_count(&self.block) > 1
        {
            *self = self.copied();
        }
        Some((Rc::get_mut(&mut self.block)?, row + self.forgotten))
    }

    /// Rows that were printed one after another are copied in one piece.
    #[inline(never)]
    fn copied(&self) -> Self {
        let spans = &self.block.rows[self.forgotten..];
        if spans.windows(2).any(|pair| pair[0].end != pair[1].start) {
            return (0..self.len()).map(|row| self.row(row)).collect();
        }
        let start = spans.first().map_or(0, |first| first.start);
        let cells = &self.block.cells[start as usize..spans.last().map_or(0, |it| it.end as usize)];
        let mut block = Block::with_room(cells.len(), spans.len());
        block.cells.extend_from_slice(cells);
        block.rows.extend(spans.iter().map(|span| span.start - start..span.end - start));
        Self { block: block.into(), forgotten: 0 }
    }
}

/// The room that a new block has for what is printed next. No row is longer than this.
const SPARE_CELLS: usize = 1024;
const SPARE_ROWS: usize = 32;

impl<R: AsRef<[Cell]>> FromIterator<R> for Rows {
    fn from_iter<I: IntoIterator<Item = R>>(rows: I) -> Self {
        let rows: Vec<R> = rows.into_iter().collect();
        let cells: usize = rows.iter().map(|row| row.as_ref().len()).sum();
        let mut block = Block::with_room(cells, rows.len());
        for row in rows {
            let start = block.cells.len() as u32;
            block.cells.extend_from_slice(row.as_ref());
            block.rows.push(start..block.cells.len() as u32);
        }
        Self { block: block.into(), forgotten: 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Style;

    #[test]
    fn forks_that_are_written_anywhere_match_plain_rows() {
        let cell = |glyph| Cell { glyph, style: Style::default() };
        let mut state = 7u64;
        let mut below = |bound: usize| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 33) as usize % bound
        };
        let mut family = vec![(Rows::default(), Vec::<Vec<Cell>>::new())];
        for turn in 0..4000 {
            let (member, row, start, length) =
                (below(family.len()), below(6), below(9), below(4) + 1);
            let (rows, plain) = &mut family[member];
            match below(12) {
                0 => {
                    let fork = (rows.clone(), plain.clone());
                    family.push(fork);
                }
                1 => {
                    rows.forget(row);
                    plain.drain(..row.min(plain.len()));
                }
                2 => {
                    rows.shorten_row(row, start);
                    plain.get_mut(row).into_iter().for_each(|cells| cells.truncate(start));
                }
                _ => {
                    let new = cell(char::from(b'a' + (turn % 26) as u8));
                    rows.write(row, start, std::iter::repeat_n(new, length), cell(' '));
                    plain.resize(plain.len().max(row + 1), Vec::new());
                    let width = plain[row].len().max(start + length);
                    plain[row].resize(width, cell(' '));
                    plain[row][start..start + length].fill(new);
                }
            }
        }
        for (rows, plain) in family {
            assert_eq!(Vec::from_iter((0..rows.len()).map(|row| rows.row(row))), plain);
        }
    }
}
