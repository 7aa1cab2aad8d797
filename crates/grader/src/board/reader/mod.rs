//! Reads boards from frames, given where the cells lie and what the tokens look like.

mod looks;
mod sightings;

pub(crate) use sightings::Sighting;

use super::chart::Chart;
use super::grid::Content;
use super::marks::Mark;
use super::pixels::{Shape, box_round};
use super::surface::{Look, Point, Surface, are_two_colours, unpack};
use crate::run::{Frame, Layout};
use inarow_engine::{Cell, Player};
use looks::Style;
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Default)]
pub(crate) struct Reader {
    pub(crate) surface: Surface,
    pub(crate) layout: Layout,
    /// The bottom left cell. On the console its row varies, and is searched for.
    pub(crate) origin: Point,
    pub(crate) pitch: i64,
    /// The step from a cell to the one above it.
    pub(crate) rise: Point,
    pub(crate) width: u8,
    pub(crate) height: u8,
    /// The points round a cell's own that make up its look.
    stencil: Vec<Point>,
    /// What stands between two empty cells, and how far to the right of the first. It tells a row from a blank line.
    wall: Option<(i64, char)>,
    /// The line under the bottom row. Labels or a prompt there can look like one more row.
    floor: Option<Rc<[char]>>,
    styles: Vec<Style>,
    /// The picture before the first move. Empty cells need not look alike if a backdrop shows through them.
    pub(crate) backdrop: Option<Rc<Frame>>,
    /// How many cells are expected to have a look that it does not know.
    pub(crate) marked_cells: u32,
    /// Where there is no gravity, each cell has been seen by itself.
    pub(super) chart: Option<Rc<Chart>>,
}

impl Reader {
    /// A reader that knows no looks yet.
    pub(super) fn bare(
        surface: Surface,
        [origin, rise]: [Point; 2],
        pitch: i64,
        stencil: Vec<Point>,
    ) -> Self {
        Self { surface, origin, pitch, rise, stencil, ..Self::default() }
    }

    /// A reader of three cells in the row of `mark`, from the one at `centre` on. If `is_wide`, a cell's look takes in
    /// all of the mark, for tokens that only their shapes tell apart.
    pub(crate) fn of_row(mark: &Mark, centre: Point, is_wide: bool) -> Self {
        let (empty, way) = &mark.unmarked;
        let unmarked = centre + *way;

        let stencil = if is_wide { outline(mark, centre) } else { Vec::new() };
        let mut reader = Self::bare(mark.surface, [centre, Point::down(-1)], mark.pitch, stencil);
        (reader.width, reader.height, reader.layout) = (3, 1, mark.frame.layout);
        let look = reader.look(empty, unmarked);
        reader.styles.push(Style { look, content: Content::Empty, extra_width: 0 });
        if mark.surface == Surface::Text {
            let at = |dx| glyph_at(empty, unmarked + Point::across(dx));
            let between = (1..mark.pitch.abs()).map(|dx| (dx, at(dx)));
            // That frame has a token two cells on. What the token covers is a part of its cell.
            let stays = |dx, wall| at(dx + mark.pitch - way.x) == wall;
            reader.wall = (between.filter(|&(dx, it)| it != at(0) && it != ' ' && stays(dx, it)))
                .min_by_key(|(_, wall)| wall.is_alphanumeric());
            let line = |y: i64| -> Rc<[char]> { mark.frame.line(y as usize).chars().collect() };
            reader.floor = Some(line(centre.y + 1)).filter(|floor| *floor != line(centre.y - 1));
        }
        reader.adopt_at(&mark.frame, centre, 0, Content::Token(Player::First));
        reader
    }

    /// The same row with others above it.
    #[must_use]
    pub(crate) fn with_rows(&self, rise: Point, height: u8, frame: &Frame) -> Self {
        let mut reader = Self { rise, height, ..self.clone() };
        if self.surface == Surface::Text && height > 1 {
            // The floor is often drawn in the bottom cells, so empty ones higher up may look different.
            let above = |column| self.look(frame, self.point(column) + rise);
            let look = above(0);
            let is_usual = (0..self.width).filter(|&column| above(column) != look).count() <= 1;
            let is_new_blank = self.style(look).is_none() && unpack(look).0 == ' ';
            if is_usual && is_new_blank && self.wall.is_some() {
                reader.styles.push(Style { look, content: Content::Empty, extra_width: 0 });
            }
            // Each empty cell may show its own number. No token has got so high yet.
            let empty = self.styles[0];
            let is_digit = |look: Look| self.is_plain() && unpack(look).0.is_ascii_digit();
            let column = [2, 3].map(|row| self.look(frame, self.origin + rise * row));
            if is_digit(empty.look) && column.iter().all(|&it| is_digit(it) && it != empty.look) {
                let looks = (b'0'..=b'9').map(|digit| empty.look & 0xff | u32::from(digit) << 8);
                reader.styles.extend(looks.map(|look| Style { look, ..empty }));
            }
        }
        reader
    }

    /// The reader of `width` columns from column `first` of this one, which may lie to its left.
    #[must_use]
    pub(crate) fn with_columns(&self, first: i64, width: u8) -> Self {
        Self { origin: self.origin + Point::across(self.pitch * first), width, ..self.clone() }
    }

    /// Whether this is what a player sees. In memory that takes colours, and rows as long as a display's.
    pub(crate) fn is_display(&self) -> bool {
        // A token may be black, and an array may have -1 for an empty cell.
        let is_colour = |style: &Style| {
            style.look & 0xff_ff00 != 0
                && (style.content, style.look) != (Content::Empty, Look::MAX)
        };
        let is_picture = self.rise.x % 32 == 0
            && self.rise.x.abs() > self.pitch.abs()
            && self.styles.iter().any(is_colour)
            && self.tokens().all(|style| are_two_colours(style.look, self.styles[0].look));
        self.surface == Surface::Text || (self.surface == Surface::Words && is_picture)
    }

    pub(crate) fn is_upside_down(&self) -> bool {
        self.chart.is_none() && (self.rise.y > 0 || self.rise.x > 0)
    }

    /// How many columns fit between one row and the next, if they lie in memory by rows.
    pub(crate) fn room_for_columns(&self) -> Option<i64> {
        (self.rise.x.abs() > self.pitch.abs()).then(|| (self.rise.x / self.pitch).abs())
    }

    /// Whether most empty cells look different from each other, as they do when each shows its number.
    pub(crate) fn has_named_cells(&self) -> bool {
        self.chart.as_ref().is_some_and(|chart| chart.has_named_cells())
    }

    /// Whether a cell's look takes in more than one point.
    pub(crate) fn is_wide(&self) -> bool {
        !self.stencil.is_empty()
    }

    /// Whether one character shows a cell.
    pub(super) fn is_plain(&self) -> bool {
        self.is_text() && self.stencil.is_empty()
    }

    pub(crate) fn is_text(&self) -> bool {
        self.surface == Surface::Text
    }

    /// Whether there is any picture round the bottom row, and not just memory that was never written.
    pub(crate) fn is_painted(&self, frame: &Frame) -> bool {
        let span = self.rise.x.abs();
        let look = |offset| self.surface.look(frame, self.origin + Point::across(offset));
        (-span..span).step_by(4).any(|offset| look(offset) != 0)
    }

    /// Whether its cells have room between them, or are anything but black when empty.
    pub(crate) fn has_background(&self) -> bool {
        self.is_text() || self.pitch.abs() > 4 || self.styles[0].look != 0
    }

    /// What is drawn in a cell, if all cells are equally wide.
    pub(crate) fn look_at(&self, sighting: &Sighting, cell: Cell) -> Look {
        let even =
            Point { y: sighting.bottom, ..self.point(cell.column) } + self.rise * cell.row.into();
        let charted = self.chart.as_ref().map(|chart| chart.point(self, sighting, cell));
        self.look(sighting.frame, charted.unwrap_or(even))
    }

    /// Whether the line of the console that `sighting` ends at has anything that is known as a cell.
    pub(crate) fn has_cells_in(&self, sighting: &Sighting) -> bool {
        let look = |column| self.look_at(sighting, Cell::new(column, 0));
        (0..self.width).any(|column| self.content(look(column)) != Content::Unknown)
    }

    /// The rows and columns of the console that a board covers, walls included.
    pub(crate) fn area(&self, sighting: &Sighting) -> (Range<i64>, Range<i64>) {
        let around =
            |one: i64, other: i64, step: i64| one.min(other) - step + 1..one.max(other) + step;
        let top = sighting.bottom + self.rise.y * (i64::from(self.height) - 1);
        let widest = self.styles.iter().map(|style| style.extra_width).max().unwrap_or(0);
        let right = self.point(self.width - 1).x + widest * i64::from(self.width);
        let [left, right] =
            self.chart.as_ref().map_or([self.origin.x, right], |chart| chart.columns());
        (around(sighting.bottom, top, self.rise.y.abs()), around(left, right, self.pitch.abs()))
    }

    /// Whether a column, which may lie outside the board, is drawn like an empty one in that frame's third row.
    pub(crate) fn is_drawn(&self, frame: &Frame, column: i64) -> bool {
        let cell = |column: i64| self.origin + self.rise * 2 + Point::across(self.pitch * column);
        let look = self.look(frame, cell(column));
        let reach = if self.is_text() && unpack(look).0 == ' ' { self.pitch.abs() / 2 } else { 0 };
        let glyph = |column, dx| glyph_at(frame, cell(column) + Point::across(dx));
        (-reach..=reach).all(|dx| dx == 0 || glyph(column, dx) == glyph(0, dx))
            && self.content(look) == Content::Empty
    }

    /// Whether a picture has the same pattern along `row` as along the row below it.
    pub(crate) fn repeats_row_below(&self, frame: &Frame, row: i64) -> bool {
        let line = |row: i64| {
            let pixels = (0..self.pitch.abs() * i64::from(self.width - 1)).step_by(4);
            let at =
                move |dx| self.origin + self.rise * row + Point::across(dx * self.pitch.signum());
            pixels.map(move |dx| self.surface.look(frame, at(dx)))
        };
        !self.is_text() && line(row).eq(line(row - 1)) && line(row).min() != line(row).max()
    }

    /// The characters above or below the columns, in each row of the console near a board.
    pub(crate) fn captions(&self, sighting: &Sighting) -> Vec<Vec<char>> {
        let (rows, _) = self.area(sighting);
        let near = (rows.start - 3..rows.start).chain(rows.end..rows.end + 3);
        let glyph = |y, column| glyph_at(sighting.frame, Point { y, ..self.point(column) });
        let caption = |y| (0..self.width).map(|column| glyph(y, column)).collect();
        near.filter(|&y| sighting.frame.rows().contains(&(y as usize))).map(caption).collect()
    }

    /// All that is drawn along the bottom row, between the cells too.
    pub(crate) fn bottom_band(&self, sighting: &Sighting) -> Vec<Look> {
        let look = |at| self.surface.look(sighting.frame, at);
        if !self.is_text() {
            let reach = self.rise.x.abs() / 8;
            return (-reach..reach).map(|at| look(self.origin + Point::across(4 * at))).collect();
        }
        let reach = self.rise.y.abs() - 1;
        let row = |y: i64| (0..sighting.frame.length(y)).map(move |x| Point { y, x });
        (sighting.bottom - reach..=sighting.bottom + reach / 2).flat_map(row).map(look).collect()
    }

    /// Whether there are control codes among the cells. There is no telling how a real console would show those.
    pub(crate) fn is_garbled(&self, sighting: &Sighting) -> bool {
        let row = sighting.frame.screen.row(sighting.bottom as usize);
        self.is_text() && row.iter().any(|cell| ('␁'..='␟').contains(&cell.glyph))
    }

    /// Whether a board in memory has a cell at `address`.
    pub(crate) fn has_cell_at(&self, address: u32) -> bool {
        let cell = |column, row: u8| (self.point(column) + self.rise * row.into()).x;
        (0..self.height)
            .any(|row| (0..self.width).any(|column| cell(column, row) == address.into()))
    }

    fn point(&self, column: u8) -> Point {
        self.origin + Point::across(self.pitch * i64::from(column))
    }

    #[inline]
    pub(super) fn look(&self, frame: &Frame, at: Point) -> Look {
        let mix = |look: Look, &offset: &Point| {
            look.rotate_left(5).wrapping_mul(0x9e37_79b9) ^ self.surface.look(frame, at + offset)
        };
        self.stencil.iter().fold(self.surface.look(frame, at), mix)
    }
}

/// A solid block is `#`, whatever draws it.
#[inline]
fn glyph_of(cell: inarow_console::Cell, blank: inarow_console::Cell) -> char {
    let look = cell.look();
    if look.glyph == ' ' && look.paper != blank.look().paper { '#' } else { look.glyph }
}

pub(super) fn glyph_at(frame: &Frame, at: Point) -> char {
    glyph_of(frame.cell(at.y as usize, at.x as usize), frame.screen.blank())
}

/// The offsets from `centre` of the box round a mark on the console, or of a cut through it in memory.
fn outline(mark: &Mark, centre: Point) -> Vec<Point> {
    let offsets = mark.points.iter().map(|&at| at + centre * -1);
    if mark.surface != Surface::Text {
        let offsets = Vec::from_iter(offsets);
        let shape = Shape::of(&offsets, mark.pitch.abs()).filter(|_| mark.is_shape());
        return shape.map_or(offsets.into_iter().take(8).collect(), |shape| shape.cross_hairs());
    }
    // Two tokens that are words may start alike.
    if mark.points.len() == 1 {
        return (1..mark.pitch.min(3)).map(Point::across).collect();
    }
    let near = offsets.filter(|at| at.y.abs() <= 3 && at.x.abs() < mark.pitch.abs());
    box_round(&Vec::from_iter(near)).collect()
}
