//! What is known of a board whose cells have each been seen by themselves: where each is, and how it looks when empty,
//! which may be its own number. With no gravity that is always so, because every cell can be played first.

use super::grid::{Content, Grid};
use super::lattice::{Lattice, Shot};
use super::pixels::{Shape, box_round};
use super::reader::{Reader, Sighting, glyph_at};
use super::surface::{INK, Look, Point, Surface};
use crate::run::{Exchange, Frame};
use inarow_engine::{Cell, Player};
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;

/// The pixels that are read of one board are about this many at most.
const MOST_PIXELS: usize = 2_400;

#[derive(Clone)]
pub(super) struct Chart {
    /// The bottom row first. On the console, rows are counted from that one.
    cells: Vec<ChartedCell>,
    /// What is always printed between and beside the cells. Three rows of three cells are too little to know a board by.
    scenery: Vec<(Point, char)>,
    /// How long the line of the top row is, when nothing else has been printed on it.
    top_length: i64,
    /// The board with no tokens, which knows whether they fall.
    empty: Grid,
}

#[derive(Clone)]
struct ChartedCell {
    at: Point,
    blank: Option<Look>,
}

impl Reader {
    /// The reader of the cells at `points`, which are in rows of `width` from the bottom. `forks` follow a first move in
    /// each, and `opening` comes before. If `is_wide`, a cell's look takes in the token's whole shape.
    pub(crate) fn charted(
        lattice: &Lattice,
        (points, width): (&[Point], u8),
        is_wide: bool,
        forks: &[Option<&Exchange>],
        opening: &Exchange,
    ) -> Option<Self> {
        let shot = |exchange| lattice.view.shot(exchange);
        let (&origin, &right, &above) =
            (points.first()?, points.get(1)?, points.get(usize::from(width))?);
        let rise =
            if lattice.is_text() { Point::down(above.y - origin.y) } else { above + origin * -1 };

        let stencil = if is_wide { stencil(lattice, points.len()) } else { Vec::new() };
        let (corner, pitch) = (Point { y: 0, ..origin }, right.x - origin.x);
        let mut reader = Self::bare(lattice.view.surface, [corner, rise], pitch, stencil);
        (reader.width, reader.height) = (width, (points.len() / usize::from(width)) as u8);
        let look = |shot: Shot, at: Point| reader.look(shot.frame, at + shot.edge);
        let own = forks.iter().zip(points).filter_map(|(fork, &at)| Some((shot((*fork)?)?, at)));
        let own: Vec<(Shot, Point)> =
            own.filter(|&(shot, at)| shot.look(at) == lattice.token).collect();
        let token = commonest(own.iter().map(|&(shot, at)| look(shot, at)))?;
        let shots: Vec<Shot> = own.iter().map(|&(shot, _)| shot).collect();
        let others = |&at: &Point| {
            shots.iter().map(|&shot| look(shot, at)).filter(|&look| look != token).collect()
        };
        let looks: Vec<Vec<Look>> = points.iter().map(others).collect();
        let reply = reply_look(&looks, shots.len());
        let blank = |looks: &Vec<Look>| {
            commonest(looks.iter().copied().filter(|&look| Some(look) != reply))
        };
        let cell =
            |(&at, looks)| ChartedCell { at: at + Point::down(-origin.y), blank: blank(looks) };
        let mut chart = Chart {
            cells: points.iter().zip(&looks).map(cell).collect(),
            scenery: if lattice.is_text() {
                scenery(&reader, &lattice.shape, points, &shots)
            } else {
                Vec::new()
            },
            top_length: shots.first()?.length(*points.last()?),
            empty: Grid::floating(),
        };
        reader.know(commonest(chart.cells.iter().filter_map(|cell| cell.blank))?, token);
        // A computer's favourite cell was empty in no fork.
        reader.chart = Some(chart.clone().into());
        if let Some(board) = reader.latest(opening) {
            for cell in chart.cells.iter_mut().filter(|cell| cell.blank.is_none()) {
                let look = reader.look(board.frame, cell.at + Point::down(board.bottom));
                cell.blank = Some(look).filter(|&look| look != token && Some(look) != reply);
            }
        }
        reader.chart = Some(chart.into());
        Some(reader)
    }

    /// The reader of a picture with gravity. `cells` are in rows of `width` from the bottom, each as one of its pixels
    /// and the colours which that has had while it was empty.
    pub(crate) fn of_pixels(
        cells: &[(Point, Vec<Look>)],
        width: u8,
        tokens: [Look; 2],
    ) -> Option<Self> {
        let (origin, right, above) =
            (cells.first()?.0, cells.get(1)?.0, cells.get(usize::from(width))?.0);
        let rise = Point::across(above.x - origin.x);
        let mut reader = Self::bare(Surface::Words, [origin, rise], right.x - origin.x, Vec::new());
        (reader.width, reader.height) = (width, (cells.len() / usize::from(width)) as u8);
        let blanks = || cells.iter().flat_map(|(_, looks)| looks.iter().copied());
        reader.know(commonest(blanks())?, tokens[0]);
        reader.know_also(tokens[1], Content::Token(Player::Second));
        blanks().for_each(|look| reader.know_also(look, Content::Empty));
        let cells = cells.iter().map(|&(at, _)| ChartedCell { at, blank: None }).collect();
        let chart = Chart { cells, scenery: Vec::new(), top_length: 0, empty: Grid::default() };
        reader.chart = Some(chart.into());
        Some(reader)
    }
}

impl Chart {
    /// The boards in a frame, from the top.
    pub(super) fn sightings<'f>(&self, reader: &Reader, frame: &'f Frame) -> Vec<Sighting<'f>> {
        let (rows, span) = (frame.rows(), -self.top());
        let bottoms = if reader.is_text() {
            rows.start as i64 + span..rows.end as i64
        } else {
            0..frame.is_seen().into()
        };
        let mut found: Vec<(usize, Sighting)> = Vec::new();
        for bottom in bottoms {
            let Some((grid, defects, _)) = self.read(reader, frame, bottom) else { continue };
            // Of two readings that overlap, the better is the board. The other is off by a row.
            found.pop_if(|(other, above)| bottom - above.bottom <= span && defects <= *other);
            if found.last().is_none_or(|(_, above)| bottom - above.bottom > span) {
                found.push((defects, Sighting { grid, frame, bottom }));
            }
        }
        found.into_iter().map(|(_, sighting)| sighting).collect()
    }

    pub(super) fn point(
        &self,
        reader: &Reader,
        &Sighting { frame, bottom, .. }: &Sighting,
        cell: Cell,
    ) -> Point {
        let index = usize::from(cell.row) * usize::from(reader.width) + usize::from(cell.column);
        let at = self.cells.get(index).map_or(Point::default(), |cell| cell.at);
        let indent = self.read(reader, frame, bottom).map_or(0, |(.., indent)| indent);
        self.place(at, bottom, indent)
    }

    pub(super) fn has_named_cells(&self) -> bool {
        2 * tally(self.cells.iter().filter_map(|cell| cell.blank)).len() > self.cells.len()
    }

    /// The first and the last column of the console that has a cell.
    pub(super) fn columns(&self) -> [i64; 2] {
        let columns = self.cells.iter().map(|cell| cell.at.x);
        [columns.clone().min(), columns.max()].map(Option::unwrap_or_default)
    }

    /// The board whose bottom row is `bottom`, how much is wrong with its picture, and how far its top row is indented.
    fn read(&self, reader: &Reader, frame: &Frame, bottom: i64) -> Option<(Grid, usize, i64)> {
        let indented = |indent| {
            self.read_indented(reader, frame, bottom, indent)
                .map(|(grid, defects)| (grid, defects, indent))
        };
        let plain = indented(0);
        // A message that does not end its line pushes the top row aside.
        let extra = frame.screen.row((bottom + self.top()) as usize).len() as i64 - self.top_length;
        if !reader.is_text() || extra == 0 || plain.is_some_and(|(_, defects, _)| defects == 0) {
            return plain;
        }
        plain.into_iter().chain(indented(extra)).min_by_key(|&(_, defects, _)| defects)
    }

    fn read_indented(
        &self,
        reader: &Reader,
        frame: &Frame,
        bottom: i64,
        indent: i64,
    ) -> Option<(Grid, usize)> {
        // The cells of a win may be drawn in a way of their own, and two lines at once are half of a small board.
        let allowed = if reader.is_text() {
            self.cells.len() / 2 + 1 + reader.marked_cells as usize
        } else {
            usize::MAX
        };
        let (mut defects, mut printed, mut missing) = (0, 0, 0);
        for &(at, glyph) in &self.scenery {
            let is_wrong = glyph_at(frame, self.place(at, bottom, indent)) != glyph;
            printed += usize::from(glyph != ' ');
            missing += usize::from(glyph != ' ' && is_wrong);
            defects += usize::from(is_wrong);
            if defects > allowed && missing > 0 {
                return None;
            }
        }
        if 4 * missing > printed {
            return None;
        }
        // Inside a whole frame, what stands where blanks were is part of a token that is bigger than the first.
        if missing == 0 && printed >= self.cells.len() {
            defects = defects.min(1);
        }
        let mut grid = self.empty;
        for (row, cells) in (0..).zip(self.cells.chunks(reader.width.into())) {
            for (column, cell) in (0..).zip(cells) {
                let look = reader.look(frame, self.place(cell.at, bottom, indent));
                let content = if cell.blank == Some(look) {
                    Content::Empty
                } else {
                    content(reader, cell, look)
                };
                if content != Content::Empty {
                    grid.set(Cell::new(column, row), content);
                    defects += usize::from(
                        content == Content::Unknown && !reader.has_glyph_of_token(look),
                    );
                }
            }
        }
        (defects <= allowed).then_some((grid, defects))
    }

    fn top(&self) -> i64 {
        self.cells.last().map_or(0, |cell| cell.at.y)
    }

    #[inline]
    fn place(&self, at: Point, bottom: i64, indent: i64) -> Point {
        at + Point { y: bottom, x: if indent != 0 && at.y == self.top() { indent } else { 0 } }
    }
}

fn content(reader: &Reader, cell: &ChartedCell, look: Look) -> Content {
    // A number is often drawn in whatever ink was last used.
    let is_own_number = || {
        reader.is_plain()
            && cell.blank.is_some_and(|blank| (blank ^ look) & !INK == 0)
            && !reader.has_glyph_of_token(look)
    };
    match reader.content(look) {
        Content::Unknown if is_own_number() => Content::Empty,
        content => content,
    }
}

/// The points round a cell's own that make up its look: the box round a token, which has the other token in it too.
fn stencil(lattice: &Lattice, cells: usize) -> Vec<Point> {
    if lattice.is_text() {
        return box_round(&lattice.shape).collect();
    }
    let pitch = lattice.steps[0].x.abs().min(lattice.steps[1].x.abs());
    let points = match Shape::of(&lattice.shape, pitch) {
        Some(shape) => box_round(&shape.pixels).map(|pixel| shape.offset(pixel)).collect(),
        None => lattice.shape.clone(),
    };
    // An odd step does not keep to one column of pixels.
    let step = (points.len() * cells).div_ceil(MOST_PIXELS) | 1;
    points.into_iter().step_by(step).collect()
}

/// What all forks print in the rows of the board, from the start of the line to just past the last cell. Before the top
/// row's first cell there may be a prompt, so that row goes no further left than the others have ink.
fn scenery(
    reader: &Reader,
    shape: &[Point],
    points: &[Point],
    shots: &[Shot],
) -> Vec<(Point, char)> {
    let (Some(&first), Some(&last), Some(sample)) = (points.first(), points.last(), shots.first())
    else {
        return Vec::new();
    };
    let glyph = |shot: &Shot, at: Point| glyph_at(shot.frame, at + shot.edge);
    let width = usize::from(reader.width);
    // The other token has a shape of its own, so nothing is fixed in the box round a big one.
    let cells: FxHashSet<Point> =
        box_round(shape).flat_map(|offset| points.iter().map(move |&at| at + offset)).collect();
    let mut scenery = Vec::new();
    for y in last.y..=first.y {
        let row = points.chunks(width).find(|row| row[0].y == y).unwrap_or(&points[..width]);
        let left = row[0].x - first.x.min(2 * reader.pitch.abs().max(2));
        let is_fixed = |&at: &Point| {
            !cells.contains(&at) && shots.iter().all(|shot| glyph(shot, at) == glyph(sample, at))
        };
        let line = (left.max(0)..=row[width - 1].x + 1).map(|x| Point { y, x }).filter(is_fixed);
        scenery.extend(line.map(|at| (at + Point::down(-first.y), glyph(sample, at))));
    }
    scenery.sort_by_key(|&(_, glyph)| glyph == ' ');
    scenery
}

/// The look of a computer's token, given the looks of each cell over some forks. It is the scarcest look that most forks
/// have somewhere, and that does not keep to its place.
fn reply_look(cells: &[Vec<Look>], forks: usize) -> Option<Look> {
    let mut counts: BTreeMap<Look, Vec<usize>> = BTreeMap::new();
    for looks in cells {
        tally(looks.iter().copied())
            .into_iter()
            .for_each(|(look, count)| counts.entry(look).or_default().push(count));
    }
    let wanders =
        |counts: &Vec<usize>| counts.len() > 1 && counts.iter().any(|&count| 2 * count < forks);
    let totals = counts
        .iter()
        .filter(|(_, counts)| wanders(counts))
        .map(|(&look, counts)| (counts.iter().sum::<usize>(), look));
    totals.filter(|&(total, _)| 2 * total > forks && total <= 2 * forks).min().map(|(_, look)| look)
}

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

pub(crate) fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Option<T> {
    tally(items).into_iter().max_by_key(|&(_, count)| count).map(|(item, _)| item)
}
