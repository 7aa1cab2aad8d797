//! Reads boards from frames, given where the cells lie and what the tokens look like.

use super::chart::Chart;
use super::grid::{Content, Grid, Row};
use super::marks::Mark;
use super::surface::{INK, Look, Point, Surface, are_two_colours, text_look, unpack};
use crate::run::Frame;
use inarow_console::Colour;
use inarow_engine::{Cell, Player};
use std::ops::Range;
use std::rc::Rc;

/// How much wider than an empty cell a token may be printed, the likeliest first.
const EXTRA_WIDTHS: [i64; 13] = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6];

#[derive(Debug, Clone)]
pub(crate) struct Reader {
    pub(crate) surface: Surface,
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
    /// Where there is no gravity, each cell has been seen by itself.
    pub(super) chart: Option<Rc<Chart>>,
}

/// One way in which a cell is drawn.
#[derive(Debug, Clone, Copy)]
struct Style {
    look: Look,
    content: Content,
    extra_width: i64,
}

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
struct Reading {
    row: Row,
    defects: u32,
}

impl Reader {
    /// A reader that knows no looks yet.
    pub(super) fn bare(
        surface: Surface,
        origin: Point,
        pitch: i64,
        rise: Point,
        [width, height]: [u8; 2],
        stencil: Vec<Point>,
    ) -> Self {
        let (wall, floor, styles, chart) = (None, None, Vec::new(), None);
        Self { surface, origin, pitch, rise, width, height, stencil, wall, floor, styles, chart }
    }

    /// Learns the first two looks.
    pub(super) fn know(&mut self, empty: Look, token: Look) {
        let looks = [(empty, Content::Empty), (token, Content::Token(Player::First))];
        self.styles.extend(looks.map(|(look, content)| Style { look, content, extra_width: 0 }));
    }

    /// A reader of the one row that `mark` is in, where `centre` is the cell of column `column`. If `is_wide`, a
    /// cell's look takes in all of the mark, for tokens that only their shapes tell apart.
    pub(crate) fn of_row(
        mark: &Mark,
        centre: Point,
        is_wide: bool,
        column: i64,
        width: u8,
    ) -> Self {
        let (empty, drop) = &mark.unmarked;
        let unmarked = centre + Point::down(*drop);
        let origin = centre + Point::across(-mark.pitch * column);
        let stencil = if is_wide { outline(mark, centre) } else { Vec::new() };
        let mut reader =
            Self::bare(mark.surface, origin, mark.pitch, Point::down(-1), [width, 1], stencil);
        let look = reader.look(empty, unmarked);
        reader.styles.push(Style { look, content: Content::Empty, extra_width: 0 });
        if mark.surface == Surface::Text {
            let at = |dx| glyph_at(empty, unmarked + Point::across(dx));
            let mut between = (1..mark.pitch.abs()).map(|dx| (dx, at(dx)));
            reader.wall = between.find(|&(_, wall)| wall != at(0) && wall != ' ');
            let line = |y: i64| -> Rc<[char]> { mark.frame.line(y as usize).chars().collect() };
            reader.floor = Some(line(centre.y + 1)).filter(|floor| *floor != line(centre.y - 1));
        }
        reader.adopt_at(&mark.frame, centre, column as u8, Content::Token(Player::First));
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
            if is_usual
                && self.style(look).is_none()
                && unpack(look).0 == ' '
                && self.wall.is_some()
            {
                reader.styles.push(Style { look, content: Content::Empty, extra_width: 0 });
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
        let tokens = || self.styles.iter().filter(|style| style.content != Content::Empty);
        let is_picture = self.rise.x % 32 == 0
            && self.rise.x.abs() > self.pitch.abs()
            && tokens().any(|style| style.look & 0xff_ff00 != 0)
            && tokens().all(|style| are_two_colours(style.look, self.styles[0].look));
        self.surface == Surface::Text || (self.surface == Surface::Words && is_picture)
    }

    pub(crate) fn is_upside_down(&self) -> bool {
        self.chart.is_none() && (self.rise.y > 0 || self.rise.x > 0)
    }

    /// How many columns fit between one row and the next, if they lie in memory by rows.
    pub(crate) fn room_for_columns(&self) -> Option<i64> {
        (self.rise.x.abs() > self.pitch.abs()).then(|| (self.rise.x / self.pitch).abs())
    }

    /// The first look of a token, if a single character shows it.
    pub(crate) fn glyph(&self, content: Content) -> Option<Look> {
        let style = self.styles.iter().rfind(|style| style.content == content);
        style.filter(|_| self.is_plain()).map(|style| style.look)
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

    pub(super) fn content(&self, look: Look) -> Content {
        self.style(look).map_or(Content::Unknown, |style| style.content)
    }

    /// Whether a look is a token's character, in whatever colours.
    pub(super) fn has_glyph_of_token(&self, look: Look) -> bool {
        let is_like = |style: &Style| {
            style.content != Content::Empty && unpack(style.look).0 == unpack(look).0
        };
        self.is_plain() && self.styles.iter().any(is_like)
    }

    pub(crate) fn knows(&self, content: Content) -> bool {
        self.styles.iter().any(|style| style.content == content)
    }

    pub(crate) fn knows_both_tokens(&self) -> bool {
        self.knows(Content::Token(Player::Second))
    }

    /// Whether it has needed more looks than one for each token and two for an empty cell.
    pub(crate) fn has_spare_looks(&self) -> bool {
        let looks = |content| self.styles.iter().filter(|style| style.content == content).count();
        looks(Content::Empty) > 2
            || Player::BOTH.into_iter().any(|player| looks(Content::Token(player)) > 1)
    }

    pub(crate) fn is_text(&self) -> bool {
        self.surface == Surface::Text
    }

    /// The colour of a token on the console: its paper, if that is not an empty cell's, or else its ink.
    pub(crate) fn colour(&self, token: Player) -> Option<Colour> {
        let (_, ink, paper) = unpack(self.glyph(Content::Token(token))?);
        Some(if paper == unpack(self.styles[0].look).2 { ink } else { paper })
    }

    /// Whether there is any picture round the bottom row, and not just memory that was never written.
    pub(crate) fn is_painted(&self, frame: &Frame) -> bool {
        let span = self.rise.x.abs();
        (-span..span)
            .step_by(4)
            .any(|offset| self.surface.look(frame, self.origin + Point::across(offset)) != 0)
    }

    /// What is drawn in a cell, if all cells are equally wide.
    pub(crate) fn look_at(&self, sighting: &Sighting, cell: Cell) -> Look {
        let at = match &self.chart {
            Some(chart) => chart.point(self, sighting, cell),
            None => {
                Point { y: sighting.bottom, ..self.point(cell.column) }
                    + self.rise * cell.row.into()
            }
        };
        self.look(sighting.frame, at)
    }

    /// Forgets the tokens, to read a game in which they may be drawn otherwise.
    #[must_use]
    pub(crate) fn without_tokens(&self) -> Self {
        let styles = self.styles.iter().filter(|style| style.content == Content::Empty);
        Self { styles: styles.copied().collect(), ..self.clone() }
    }

    /// Forgets all the tokens but the one that it was made from.
    #[must_use]
    pub(crate) fn with_first_token_only(&self) -> Self {
        let mut reader = self.without_tokens();
        reader.styles.extend(self.styles.iter().find(|style| style.content != Content::Empty));
        reader
    }

    /// The boards in a frame, from the top.
    pub(crate) fn sightings<'f>(&self, frame: &'f Frame) -> Vec<Sighting<'f>> {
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
        let read = |y: usize| self.read(frame, Point { y: y as i64, ..self.origin }, 0);
        let readings: Vec<Reading> = rows.clone().map(read).collect();
        let allowed = (u32::from(self.width) * u32::from(self.height)) / 3 + 1;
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
            (0..height).for_each(|row| {
                grid.set_row(row, reading(row).map_or(Row::default(), |reading| reading.row))
            });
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

    /// Of all the boards in some frames, the last of those that are most like `expected`.
    pub(crate) fn closest<'f>(
        &self,
        frames: impl DoubleEndedIterator<Item = &'f Frame>,
        expected: &Grid,
        may_have_reply: bool,
    ) -> Option<Sighting<'f>> {
        let mut best: Option<(usize, Sighting)> = None;
        for sighting in frames.rev().flat_map(|frame| self.sightings(frame).into_iter().rev()) {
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

    /// Learns that whatever is drawn in a cell of `sighting` is `content`.
    pub(crate) fn adopt(&mut self, sighting: &Sighting, cell: Cell, content: Content) {
        if let Some(at) = self.chart.as_ref().map(|chart| chart.point(self, sighting, cell)) {
            return self.adopt_at(sighting.frame, at, cell.column, content);
        }
        let left = Point { y: sighting.bottom, ..self.origin } + self.rise * cell.row.into();
        let step = |at: Point, column: u8| {
            let extra = self.style_at(sighting.frame, at, column).extra_width;
            at + Point::across(self.pitch + extra)
        };
        self.adopt_at(sighting.frame, (0..cell.column).fold(left, step), cell.column, content);
    }

    /// The rows and columns of the console that a board covers, walls included.
    pub(crate) fn area(&self, sighting: &Sighting) -> (Range<i64>, Range<i64>) {
        let around = |one: i64, other: i64, margin: i64| {
            one.min(other) - margin..one.max(other) + margin + 1
        };
        let top = sighting.bottom + self.rise.y * (i64::from(self.height) - 1);
        let widest = self.styles.iter().map(|style| style.extra_width).max().unwrap_or(0);
        let right = self.point(self.width - 1).x + widest * i64::from(self.width);
        let [left, right] =
            self.chart.as_ref().map_or([self.origin.x, right], |chart| chart.columns());
        (
            around(sighting.bottom, top, self.rise.y.abs() - 1),
            around(left, right, self.pitch.abs() - 1),
        )
    }

    /// How many rows are drawn in the frame that the reader was made from. Blank lines cannot be counted.
    pub(crate) fn drawn_rows(&self, frame: &Frame) -> Option<usize> {
        let is_blank = |look| look == self.look(frame, Point::down(-100));
        if self.surface != Surface::Text || (self.wall.is_none() && is_blank(self.styles[0].look)) {
            return None;
        }
        let rows = (1..).map(|row| self.origin + self.rise * row);
        let is_row = |at: &Point| {
            frame.rows().contains(&(at.y as usize)) && self.read(frame, *at, 0).defects <= 1
        };
        Some(1 + rows.take_while(is_row).count())
    }

    /// Whether a column, which may lie outside the board, is drawn like an empty one in that frame's third row.
    pub(crate) fn is_drawn(&self, frame: &Frame, column: i64) -> bool {
        let cell = |column: i64| self.origin + self.rise * 2 + Point::across(self.pitch * column);
        let look = self.look(frame, cell(column));
        let reach = if self.is_text() && unpack(look).0 == ' ' { self.pitch.abs() / 2 } else { 0 };
        let around = |column| {
            (-reach..=reach)
                .filter(|&dx| dx != 0)
                .map(move |dx| glyph_at(frame, cell(column) + Point::across(dx)))
        };
        around(column).eq(around(0))
            && self.style(look).is_some_and(|style| style.content == Content::Empty)
    }

    /// The characters above or below the columns, in each row of the console near a board.
    pub(crate) fn captions(&self, sighting: &Sighting) -> Vec<Vec<char>> {
        let (rows, _) = self.area(sighting);
        let near = (rows.start - 3..rows.start).chain(rows.end..rows.end + 3);
        let mut captions = Vec::new();
        for y in near.filter(|&y| sighting.frame.rows().contains(&(y as usize))) {
            let glyph = |column| glyph_at(sighting.frame, Point { y, ..self.point(column) });
            captions.push((0..self.width).map(glyph).collect());
        }
        captions
    }

    /// Whether the line under row `bottom` is, but for a digit or so, the one that was under the board.
    fn is_on_floor(&self, frame: &Frame, bottom: usize) -> bool {
        self.floor.as_ref().is_some_and(|floor| {
            let differs = |x: &usize| {
                frame.cell(bottom + 1, *x).look().glyph != floor.get(*x).copied().unwrap_or(' ')
            };
            let columns = self.point(0).x.min(self.point(self.width).x).max(0) as usize
                ..self.point(0).x.max(self.point(self.width).x).max(0) as usize;
            floor.iter().any(|glyph| *glyph != ' ')
                && 4 * columns.clone().filter(differs).count() < columns.len().min(8)
        })
    }

    /// Whether a board in memory has a cell at `address`.
    pub(crate) fn has_cell_at(&self, address: u32) -> bool {
        let rows = (0..i64::from(self.height)).map(|row| self.origin.x + self.rise.x * row);
        let mut cells = rows.flat_map(|row| {
            (0..i64::from(self.width)).map(move |column| row + self.pitch * column)
        });
        cells.any(|cell| cell == i64::from(address))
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

    #[inline]
    fn style(&self, look: Look) -> Option<Style> {
        // An empty cell is often drawn in whatever ink was last used. Where ink tells tokens apart, it counts.
        let is_empty_in_other_ink = || {
            let is_like = |style: &Style| (style.look ^ look) & !INK == 0;
            self.is_text()
                && is_like(&self.styles[0])
                && self.styles.get(1).is_some_and(|token| !is_like(token))
        };
        let known = self.styles.iter().find(|style| style.look == look);
        known.or_else(|| self.styles.first().filter(|_| is_empty_in_other_ink())).copied()
    }

    /// A new look is as wide as the others, unless its line is not. Then it is as wide as makes the rest fit best.
    fn style_at(&self, frame: &Frame, at: Point, column: u8) -> Style {
        let look = self.look(frame, at);
        self.style(look).unwrap_or_else(|| {
            let length = |up: i64| frame.screen.row((at.y - up) as usize).len();
            let can_stretch = self.is_text()
                && self.chart.is_none()
                && self.pitch > 0
                && length(0) != length(1)
                && length(0) != length(2);
            let misfit = |extra: &i64| {
                let rest = self.read(frame, at + Point::across(self.pitch + extra), column + 1);
                (rest.defects, if self.pitch == 1 { rest.row.count() } else { 0 })
            };
            // To be wider by a whole cell is more likely to be next to another new token.
            let is_plausible = |&extra: &i64| {
                self.pitch + extra > 0
                    && (extra == 0 || self.wall.is_none() || extra % self.pitch != 0)
            };
            let widths = EXTRA_WIDTHS.into_iter().filter(|_| can_stretch).filter(is_plausible);
            Style {
                look,
                content: Content::Unknown,
                extra_width: widths.min_by_key(misfit).unwrap_or(0),
            }
        })
    }

    fn adopt_at(&mut self, frame: &Frame, at: Point, column: u8, content: Content) {
        let style = self.style_at(frame, at, column);
        // A token may have a look of its own when it is new. With more looks than that, the cells are not where they seem.
        let has_room = content == Content::Empty
            || self.styles.iter().filter(|known| known.content == content).count() < 2;
        if style.content == Content::Unknown && has_room {
            self.styles.push(Style { content, ..style });
        }
    }

    /// Reads the cells from `first` on, of which the first is at `at`.
    #[inline]
    fn read(&self, frame: &Frame, mut at: Point, first: u8) -> Reading {
        let (mut reading, blank) = (Reading::default(), frame.screen.blank());
        let (line, mut walls, mut gaps) = (frame.screen.row(at.y as usize), 0, 0);
        let is_plain = self.is_plain();
        let cell = |x: i64| line.get(x as usize).copied().unwrap_or(blank);
        for column in first..self.width {
            let style =
                self.style(if is_plain { text_look(cell(at.x)) } else { self.look(frame, at) });
            let content = style.map_or(Content::Unknown, |style| style.content);
            reading.row.fill(column, content);
            let is_rightmost = column == if self.pitch > 0 { self.width - 1 } else { 0 };
            let has_wall = self
                .wall
                .filter(|_| !is_rightmost)
                .map(|(dx, wall)| glyph_of(cell(at.x + dx), blank) == wall);
            // A wide token may cover the place of the wall.
            let is_wall_missing = content == Content::Empty && has_wall == Some(false);
            reading.defects += u32::from(style.is_none() || is_wall_missing);
            (walls, gaps) =
                (walls + u8::from(has_wall == Some(true)), gaps + u8::from(is_wall_missing));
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

/// A solid block is `#`, whatever draws it.
#[inline]
fn glyph_of(cell: inarow_console::Cell, blank: inarow_console::Cell) -> char {
    let look = cell.look();
    if look.glyph == ' ' && look.paper != blank.look().paper { '#' } else { look.glyph }
}

pub(super) fn glyph_at(frame: &Frame, at: Point) -> char {
    glyph_of(frame.cell(at.y as usize, at.x as usize), frame.screen.blank())
}

/// The offsets from `centre` of the box round a mark on the console, or of some of its points in memory.
fn outline(mark: &Mark, centre: Point) -> Vec<Point> {
    let offsets = mark.points.iter().map(|&at| at + centre * -1);
    if mark.surface != Surface::Text {
        return offsets.step_by(mark.points.len().div_ceil(8)).collect();
    }
    let near: Vec<Point> =
        offsets.filter(|at| at.y.abs() <= 3 && at.x.abs() < mark.pitch.abs()).collect();
    let span = |of: fn(&Point) -> i64| {
        near.iter().map(of).min().unwrap_or(0)..=near.iter().map(of).max().unwrap_or(0)
    };
    span(|at| at.y).flat_map(|y| span(|at| at.x).map(move |x| Point { y, x })).collect()
}
