//! Finds a board with no gravity by experiment. Forks name neighbouring cells, and a mark that moves by one step for
//! each coordinate, on the screen or in memory, may be the token.

use super::marks::differences;
use super::surface::{Look, Point, Surface, unpack};
use crate::run::{Exchange, Frame, frames};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// How many of the last frames of an answer are compared.
const LAST_FRAMES: usize = 3;
/// Up to this many points with one look are each tried as the cell. More are a shape.
const MOST_SINGLE_POINTS: usize = 4;
const MOST_LATTICES: usize = 12;

/// Two coordinates of a name.
type Spot = [i64; 2];

/// Which frame of an exchange is looked at, and from which end its rows are counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct View {
    pub(super) surface: Surface,
    frames_back: usize,
    is_from_end: bool,
}

impl View {
    /// The frame, and where its points are counted from.
    pub(super) fn shot(self, exchange: &Exchange) -> Option<Shot<'_>> {
        let is_text = self.surface == Surface::Text;
        let frame = frames(exchange)
            .rev()
            .filter(|frame| frame.is_seen() || is_text)
            .nth(self.frames_back)?;
        let edge = if self.is_from_end { frame.rows().end } else { frame.rows().start };
        Some(Shot {
            surface: self.surface,
            frame,
            edge: Point::down(if is_text { edge as i64 } else { 0 }),
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Shot<'f> {
    surface: Surface,
    pub(super) frame: &'f Frame,
    pub(super) edge: Point,
}

impl Shot<'_> {
    pub(super) fn look(self, at: Point) -> Look {
        self.surface.look(self.frame, at + self.edge)
    }

    pub(super) fn length(self, at: Point) -> i64 {
        self.frame.screen.row((at + self.edge).y as usize).len() as i64
    }

    /// The points that look like this in neither of the others, by their looks.
    fn own_points(self, [one, other]: [Self; 2]) -> BTreeMap<Look, Vec<Point>> {
        let mut own: BTreeMap<Look, Vec<Point>> = BTreeMap::new();
        for at in differences(self.surface, self.frame, one.frame, one.edge.y - self.edge.y) {
            let at = at + self.edge * -1;
            if self.look(at) != other.look(at) {
                own.entry(self.look(at)).or_default().push(at);
            }
        }
        own
    }
}

/// A guess at where each name puts its token.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Lattice {
    pub(super) view: View,
    pub(super) token: Look,
    /// The point of the name that is 0 on both axes.
    origin: Point,
    pub(super) steps: [Point; 2],
    /// The row of the console in which it was found.
    anchor: Point,
    /// The points round a cell's own that change with it.
    pub(super) shape: Vec<Point>,
}

impl Lattice {
    /// The names whose forks show a lattice, in the order of [`Lattice::find`].
    pub(crate) const BLOCK: [Spot; 4] = [[1, 1], [1, 2], [2, 1], [2, 2]];

    /// The lattices in the forks of [`Lattice::BLOCK`]. Any three will do, since a computer may have taken one cell.
    pub(crate) fn find(block: [&Exchange; 4], surface: Surface) -> Vec<Self> {
        let ends: &[bool] = if surface == Surface::Text { &[false, true] } else { &[false] };
        let mut found: Vec<Self> = Vec::new();
        for frames_back in 0..LAST_FRAMES {
            for &is_from_end in ends {
                let view = View { surface, frames_back, is_from_end };
                let in_corner = |corner: usize| {
                    let [own, first, second] =
                        [corner, corner ^ 2, corner ^ 1].map(|at| view.shot(block[at]));
                    Some(Self::in_corner(view, Self::BLOCK[corner], [own?, first?, second?]))
                };
                found.extend(
                    (0..4)
                        .filter_map(in_corner)
                        .find(|found| !found.is_empty())
                        .unwrap_or_default(),
                );
            }
        }
        // Of the characters of a token such as `(X)`, a letter is the likeliest to tell it from the other.
        found.sort_by_key(|lattice| {
            (lattice.view.frames_back, Reverse(unpack(lattice.token).0.is_alphanumeric()))
        });
        found.truncate(MOST_LATTICES);
        found
    }

    /// `shots` are those of the name `spot`, and of its neighbours along each axis.
    fn in_corner(view: View, spot: Spot, shots: [Shot; 3]) -> Vec<Self> {
        let own = |at: usize| shots[at].own_points([shots[(at + 1) % 3], shots[(at + 2) % 3]]);
        let marks = own(0);
        if marks.is_empty() {
            return Vec::new();
        }
        let (firsts, seconds) = (own(1), own(2));
        let mut found = Vec::new();
        for (&token, points) in &marks {
            let Some((firsts, seconds)) = firsts.get(&token).zip(seconds.get(&token)) else {
                continue;
            };
            for [at, first, second] in matches([points, firsts, seconds]) {
                let step = |to: Point, axis: usize| {
                    let step = (to + at * -1) * if spot[axis] == 1 { 1 } else { -1 };
                    // Rows may be indented differently, which is allowed for later.
                    if step.y == 0 { step } else { Point::down(step.y) }
                };
                let steps = [step(first, 0), step(second, 1)];
                let is_text = view.surface == Surface::Text;
                let is_flat = if is_text {
                    (steps[0].y == 0) == (steps[1].y == 0)
                } else {
                    steps[0].x.abs() == steps[1].x.abs()
                };
                if is_flat {
                    continue;
                }
                let (pitch, rise) = ((steps[0] + steps[1]).x.abs(), (steps[0] + steps[1]).y.abs());
                let offsets =
                    |points: &Vec<Point>| Vec::from_iter(points.iter().map(|&near| near + at * -1));
                let shape = match is_text {
                    true => marks
                        .values()
                        .flat_map(offsets)
                        .filter(|near| near.x.abs() < pitch && near.y.abs() < rise)
                        .collect(),
                    false if points.len() > MOST_SINGLE_POINTS => offsets(points),
                    false => Vec::new(),
                };
                let origin = at + steps[0] * -spot[0] + steps[1] * -spot[1];
                found.push(Self { view, token, origin, steps, anchor: at, shape });
            }
        }
        found
    }

    pub(crate) fn token(&self) -> Look {
        self.token
    }

    pub(crate) fn is_text(&self) -> bool {
        self.view.surface == Surface::Text
    }

    /// Whether a token changes more than one point.
    pub(crate) fn is_shape(&self) -> bool {
        self.shape.len() > 1
    }

    /// The axis of the names that runs across the board, and whether each axis counts against the board's own, which
    /// go right and up.
    pub(crate) fn bearing(&self) -> (usize, [bool; 2]) {
        let length = |step: Point| (step.y.abs(), step.x.abs());
        let across = usize::from(length(self.steps[1]) < length(self.steps[0]));
        let is_reversed = |axis: usize| (self.steps[axis] > Point::default()) != (axis == across);
        (across, [0, 1].map(is_reversed))
    }

    /// Where each name of one row has its cell, and whether its fork shows the token there. `fork` gives what follows
    /// a name.
    pub(crate) fn row<'f>(
        &self,
        spots: &[Spot],
        fork: impl Fn(Spot) -> Option<&'f Exchange>,
    ) -> Vec<(Point, bool)> {
        let shot = |spot: Spot| self.view.shot(fork(spot)?);
        let others = Self::BLOCK.map(shot);
        let hits = |indent: i64| -> Vec<(Point, bool)> {
            let hit = |&spot: &Spot| {
                let at = self.origin
                    + self.steps[0] * spot[0]
                    + self.steps[1] * spot[1]
                    + Point::across(indent);
                let has_token = |shot: &Shot| shot.look(at) == self.token;
                let is_own = others.iter().flatten().filter(|other| has_token(other)).count() <= 1;
                (at, is_own && shot(spot).is_some_and(|shot| has_token(&shot)))
            };
            spots.iter().map(hit).collect()
        };
        let plain = hits(0);
        let count = |row: &Vec<(Point, bool)>| row.iter().filter(|(_, is_hit)| *is_hit).count();
        let (Some(&(at, _)), Some(shot), true) =
            (plain.first(), others.iter().flatten().next(), self.is_text() && count(&plain) == 0)
        else {
            return plain;
        };
        // A row's label may be longer than another's, and a prompt may stand before the first row.
        let indents = [shot.length(at) - shot.length(self.anchor), 1, -1, 2, -2];
        indents.into_iter().map(hits).find(|row| 2 * count(row) > spots.len()).unwrap_or(plain)
    }

    /// Whether something is drawn at a point that is drawn in the cells too. A cell that cannot be played still is.
    pub(crate) fn looks_like_cell(&self, at: Point, block: [&Exchange; 4]) -> bool {
        let shots = || block.into_iter().filter_map(|exchange| self.view.shot(exchange));
        let is_in_block = |look: Look| shots().any(|shot| shot.look(self.anchor) == look);
        shots().any(|shot| {
            (!self.is_text() || (0..shot.length(at)).contains(&at.x)) && is_in_block(shot.look(at))
        })
    }
}

/// The points of three marks that may be the same part of each.
fn matches([own, first, second]: [&Vec<Point>; 3]) -> Vec<[Point; 3]> {
    if own.len() > MOST_SINGLE_POINTS
        || first.len() > MOST_SINGLE_POINTS
        || second.len() > MOST_SINGLE_POINTS
    {
        let part = |pick: fn(usize) -> usize| {
            [own, first, second].map(|points| points[pick(points.len())])
        };
        return vec![part(|count| count / 2), part(|_| 0), part(|count| count - 1)];
    }
    let pairs = own.iter().flat_map(|&own| first.iter().map(move |&first| (own, first)));
    let mut all: Vec<[Point; 3]> = pairs
        .flat_map(|(own, first)| second.iter().map(move |&second| [own, first, second]))
        .collect();
    // Cells that are neighbours lie near each other, and the lower of two boards is the newer.
    let spread = |to: Point, from: Point| (to.y - from.y).abs() + (to.x - from.x).abs();
    all.sort_by_key(|&[own, first, second]| {
        (spread(first, own) + spread(second, own), Reverse(own))
    });
    all.truncate(MOST_SINGLE_POINTS);
    all
}
