//! Finds the boards in a frame, by reading each row of it as if it were a row of cells.

use super::{Reader, glyph_of};
use crate::board::grid::{Content, Grid, Row};
use crate::board::surface::{Point, Surface, text_look};
use crate::run::{Frame, Session, frames};
use std::rc::Rc;

/// A board in a frame.
#[derive(Clone, Copy)]
pub(crate) struct Sighting<'f> {
    pub(crate) grid: Grid,
    pub(crate) frame: &'f Frame,
    /// The console's row of the bottom cells.
    pub(crate) bottom: i64,
}

/// A row as it was read, with the number of things in it that do not belong in one.
#[derive(Clone, Copy, Default)]
pub(in crate::board) struct Reading {
    pub(super) row: Row,
    pub(super) defects: u32,
}

impl Reading {
    pub(in crate::board) fn has_defects(self) -> bool {
        self.defects > 0
    }
}

impl Reader {
    /// The boards in a frame, from the top.
    pub(crate) fn sightings<'f>(&self, frame: &'f Frame) -> Vec<Sighting<'f>> {
        let frame = frame.laid_out(self.layout);
        if let Some(chart) = &self.chart {
            return chart.sightings(self, frame);
        }
        let height = usize::from(self.height);
        if self.surface != Surface::Text {
            let mut grid = Grid::default();
            for row in 0..height {
                grid.set_row(row, self.read(frame, self.origin + self.rise * row as i64, 0).row);
            }
            return Vec::from_iter(frame.is_seen().then_some(Sighting { grid, frame, bottom: 0 }));
        }
        let rows = frame.rows();
        let read = |y: usize| self.read_line(frame, y as i64).0;
        let readings: Vec<Reading> = rows.clone().map(read).collect();
        let allowed = (u32::from(self.width) * u32::from(self.height)) / 3 + 1 + self.marked_cells;
        let mut found: Vec<(i32, Sighting)> = Vec::new();
        'boards: for bottom in rows.clone() {
            let reading = |row: usize| {
                readings.get(((bottom - rows.start) as i64 + self.rise.y * row as i64) as usize)
            };
            let mut defects = 0;
            for row in 0..height {
                defects += reading(row).map_or(allowed + 1, |reading| reading.defects);
                if defects > allowed {
                    continue 'boards;
                }
            }
            let mut grid = Grid::default();
            (0..height)
                .for_each(|row| grid.set_row(row, reading(row).copied().unwrap_or_default().row));
            // Of two readings that overlap, the better is the board. The other is off by a row.
            let merit = 3 * (grid.soundness() + 2 * i32::from(self.is_on_floor(frame, bottom)))
                - defects as i32;
            let span = self.rise.y.abs() * (height as i64 - 1);
            found.pop_if(|(other, above)| bottom as i64 - above.bottom <= span && merit >= *other);
            if found.last().is_none_or(|(_, above)| bottom as i64 - above.bottom > span) {
                found.push((merit, Sighting { grid, frame, bottom: bottom as i64 }));
            }
        }
        found.into_iter().map(|(_, sighting)| sighting).collect()
    }

    /// The last board of an exchange.
    pub(crate) fn latest<'f>(&self, exchange: &'f [Rc<Session>]) -> Option<Sighting<'f>> {
        frames(exchange).rev().find_map(|frame| self.sightings(frame).pop())
    }

    /// Of all the boards in some frames, the last of those that are most like `expected`.
    pub(crate) fn closest<'f>(
        &self,
        frames: impl DoubleEndedIterator<Item = &'f Frame>,
        expected: &Grid,
        may_have_reply: bool,
    ) -> Option<Sighting<'f>> {
        let mut best: Option<(usize, Sighting)> = None;
        let boards = |frame| self.boards_around(frame, expected, may_have_reply).into_iter().rev();
        for sighting in frames.rev().flat_map(boards) {
            // A row of labels can pass for a row of unknown tokens, so a reading with fewer of them is better.
            let oddities =
                sighting.grid.adds(expected).count().saturating_sub(may_have_reply.into());
            let distance = 4 * sighting.grid.distance(expected, may_have_reply) + oddities;
            if distance == 0 {
                return Some(sighting);
            }
            if best.is_none_or(|(least, _)| distance < least) {
                best = Some((distance, sighting));
            }
        }
        best.map(|(_, sighting)| sighting)
    }

    /// The boards in a frame, but none above the expected one or across it.
    fn boards_around<'f>(
        &self,
        frame: &'f Frame,
        expected: &Grid,
        may_have_reply: bool,
    ) -> Vec<Sighting<'f>> {
        let exact = (expected.count() > 0).then(|| self.exactly(frame, expected, may_have_reply));
        let Some(exact) = exact.flatten() else { return self.sightings(frame) };
        let end = exact.bottom + self.rise.y.abs() * (i64::from(self.height) - 1);
        let has_room_below = end + 1 < frame.rows().end as i64;
        let later = has_room_below.then(|| self.sightings(frame)).into_iter().flatten();
        [exact].into_iter().chain(later.filter(|board| board.bottom > end)).collect()
    }

    /// The last board on the console that is flawless and as expected, whatever else could be read across it.
    pub(crate) fn exactly<'f>(
        &self,
        frame: &'f Frame,
        expected: &Grid,
        may_have_reply: bool,
    ) -> Option<Sighting<'f>> {
        if !self.is_text() || self.chart.is_some() {
            return None;
        }
        let frame = frame.laid_out(self.layout);
        frame.rows().rev().find_map(|bottom| {
            let mut grid = Grid::default();
            for row in 0..self.height {
                let at = Point { y: bottom as i64, ..self.origin } + self.rise * row.into();
                // Most rows are no part of a board, and their first cell shows it.
                self.style(self.look(frame, at))
                    .filter(|_| frame.rows().contains(&(at.y as usize)))?;
                let reading = Some(self.read(frame, at, 0))
                    .filter(|reading| reading.defects == 0 && reading.row.covers(expected, row))?;
                grid.set_row(row.into(), reading.row);
            }
            let board = Sighting { grid, frame, bottom: bottom as i64 };
            (grid.distance(expected, may_have_reply) == 0).then_some(board)
        })
    }

    /// How many rows are drawn in the frame that the reader was made from. Blank lines cannot be counted.
    pub(crate) fn drawn_rows(&self, frame: &Frame) -> Option<usize> {
        let is_blank = |look| look == self.look(frame, Point::down(-100));
        if self.surface != Surface::Text || (self.wall.is_none() && is_blank(self.styles[0].look)) {
            return None;
        }
        let rows = (1..).map(|row| self.origin + self.rise * row);
        let is_row = |at: &Point| {
            frame.rows().contains(&(at.y as usize)) && self.read_line(frame, at.y).0.defects <= 1
        };
        Some(1 + rows.take_while(is_row).count())
    }

    /// Whether the line under row `bottom` is, but for a digit or so, the one that was under the board.
    fn is_on_floor(&self, frame: &Frame, bottom: usize) -> bool {
        let Some(floor) = &self.floor else { return false };
        let differs =
            |&x: &usize| frame.cell(bottom + 1, x).look().glyph != *floor.get(x).unwrap_or(&' ');
        let [one, other] = [0, self.width].map(|column| self.point(column).x.max(0) as usize);
        let columns = one.min(other)..one.max(other);
        floor.iter().any(|glyph| *glyph != ' ')
            && 4 * columns.clone().filter(differs).count() < columns.len().min(8)
    }

    /// Reads a line of the console as a row, and says how far a message that did not end its line has pushed it aside.
    #[inline]
    pub(in crate::board) fn read_line(&self, frame: &Frame, y: i64) -> (Reading, i64) {
        let at = Point { y, ..self.origin };
        let plain = self.read(frame, at, 0);
        let length = |y: i64| frame.length(y);
        let (below, indent) = (y + self.rise.y.abs(), length(y) - length(y + self.rise.y.abs()));
        if plain.defects == 0 || indent <= 0 || self.chart.is_some() || length(below) <= at.x {
            return (plain, 0);
        }
        let pushed = self.read(frame, at + Point::across(indent), 0);
        let is_over_row = || self.read(frame, Point { y: below, ..at }, 0).defects == 0;
        if pushed.defects == 0 && is_over_row() { (pushed, indent) } else { (plain, 0) }
    }

    /// Reads the cells from `first` on, of which the first is at `at`.
    #[inline]
    pub(super) fn read(&self, frame: &Frame, mut at: Point, first: u8) -> Reading {
        let (mut reading, blank) = (Reading::default(), frame.screen.blank());
        let (line, mut walls, mut gaps) = (frame.screen.row(at.y as usize), 0, 0);
        let is_plain = self.is_plain();
        let cell = |x: i64| line.get(x as usize).copied().unwrap_or(blank);
        for column in first..self.width {
            let look = if is_plain { text_look(cell(at.x)) } else { self.look(frame, at) };
            let is_backdrop =
                || self.backdrop.as_ref().is_some_and(|old| self.look(old, at) == look);
            let style = self.style(look).or_else(|| is_backdrop().then(|| self.styles[0]));
            let content = style.map_or(Content::Unknown, |style| style.content);
            reading.row.fill(column, content);
            let is_rightmost = column == if self.pitch > 0 { self.width - 1 } else { 0 };
            let wall = self.wall.filter(|_| !is_rightmost);
            let has_wall = wall.map(|(dx, wall)| glyph_of(cell(at.x + dx), blank) == wall);
            // A wide token may cover the place of the wall.
            let is_wall_missing = content == Content::Empty && has_wall == Some(false);
            reading.defects += u32::from(style.is_none() || is_wall_missing);
            walls += u8::from(has_wall == Some(true));
            gaps += u8::from(is_wall_missing);
            at.x += self.pitch + style.map_or(0, |style| style.extra_width);
        }
        // A row of labels may have the characters of the tokens, but it has no walls.
        if walls == 0 && gaps > 0 {
            reading.defects = (self.width - first).into();
        }
        // Any line of text would pass for a row of the two columns that a reader starts with.
        if first == 0 && self.width == 2 && reading.defects == 2 {
            reading.defects = u32::from(self.height) + 2;
        }
        reading
    }
}
