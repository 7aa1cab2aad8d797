//! Finds a token by experiment. Three forks type neighbouring columns, and a mark that moves along from one to the
//! next, on the screen or in memory, may be the token.

use super::pixels::LONGEST_ROW;
use super::surface::{Look, Point, Surface, are_two_colours};
use crate::run::{Frame, Runner};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Of a big token, such as a disc of pixels, this many points stand for the rest.
const SAMPLE: usize = 48;
/// Of the points with one look, this many at each end are paired up to find how far they moved.
const ENDS: usize = 4;
/// The most marks of one surface that are worth trying.
const MOST_MARKS: usize = 8;

/// Points that all take one look when a column is typed, and move by `pitch` for the next column.
#[derive(Clone)]
pub(crate) struct Mark {
    pub(crate) surface: Surface,
    /// The fork in which the points have the look. Next to them it is still empty.
    pub(crate) frame: Frame,
    /// The fork two columns on, in which the points are still empty, and the way from them to an empty cell there.
    pub(super) unmarked: (Frame, Point),
    pub(super) points: Vec<Point>,
    pub(crate) pitch: i64,
    /// The number of the answer that made it, among all that were tried.
    pub(crate) answer: usize,
}

/// What looking into a point costs, counted in instructions.
const STEPS_PER_DIFFERENCE: u64 = 400;

type ByLook = BTreeMap<Look, Vec<Point>>;

/// The marks in three frames, which follow answers number `answer` and the next two.
pub(crate) fn find(
    runner: &Runner,
    frames: [&Frame; 3],
    answer: usize,
    surface: Surface,
) -> Vec<Mark> {
    let mut marks = Vec::new();
    let drops =
        |edge: fn(&Frame) -> usize| frames.map(|frame| edge(frame) as i64 - edge(frames[0]) as i64);
    // A message before or after the board may be longer in one fork, so both ends of the text are lined up.
    let mut alignments = vec![drops(|frame| frame.rows().start), drops(|frame| frame.rows().end)];
    alignments.dedup();
    for drops in if surface == Surface::Text { alignments } else { vec![[0; 3]] } {
        let look =
            |fork: usize, at: Point| surface.look(frames[fork], at + Point::down(drops[fork]));
        let (mut first, mut second) = (ByLook::new(), ByLook::new());
        let changed = differences(surface, frames[0], frames[1], drops[1]).into_iter();
        runner.charge(STEPS_PER_DIFFERENCE * changed.len() as u64);
        for at in changed.filter(|at| frames[0].layout.can_start_cell(at.x)) {
            second.entry(look(1, at)).or_default().push(at);
            if look(1, at) == look(2, at) {
                first.entry(look(0, at)).or_default().push(at);
            }
        }
        for (&token, points) in &first {
            let moves_by = |at: Point, pitch: i64| {
                let [next, last] = [1, 2].map(|steps| at + Point::across(pitch * steps));
                look(1, next) == token && look(2, last) == token && look(2, next) != token
            };
            let targets = second.get(&token).map_or(&[][..], |to| to);
            for (pitch, points) in shifts(points, targets, moves_by) {
                // A computer may have replied in the mark's cell, and then the next one shows what an empty cell is like.
                let (at, here, next) =
                    (points[points.len() / 2], Point::default(), Point::across(pitch));
                let ways = match (look(2, at), look(2, at + next), look(0, at + next * 2)) {
                    (own, beside, further) if own == beside || own == further => vec![here],
                    (_, beside, further) if beside == further => vec![next],
                    _ => vec![here, next],
                };
                for (way, points) in
                    ways.iter().flat_map(|&it| parts(&points).map(move |part| (it, part)))
                {
                    marks.push(Mark {
                        surface,
                        frame: frames[0].clone(),
                        unmarked: (frames[2].clone(), way + Point::down(drops[2])),
                        points: points.to_vec(),
                        pitch,
                        answer,
                    });
                }
            }
        }
    }
    // Text that is lower on the screen is the newer, and a token that is a word starts where its cell does.
    let indent = |mark: &Mark| if surface == Surface::Text { mark.points[0].x } else { 0 };
    marks.sort_by_key(|mark| (Reverse((mark.points.len(), mark.points[0].y)), indent(mark)));
    marks.truncate(MOST_MARKS);
    marks
}

impl Mark {
    /// Points that could each stand for the cell: the middle one, and in case there are two shapes, two more.
    pub(crate) fn centres(&self) -> Vec<Point> {
        let mut centres: Vec<Point> = Vec::new();
        for quarter in [2, 3, 1] {
            let around = self.points[self.points.len() * quarter / 4];
            let near = |at: &&Point| at.y == around.y && (at.x - around.x).abs() < self.pitch.abs();
            let run: Vec<&Point> = self.points.iter().filter(near).collect();
            let centre = *run[run.len() / 2];
            centres.extend((!centres.contains(&centre)).then_some(centre));
        }
        centres
    }

    /// Whether it is more than one place in memory, as a disc of pixels is and a cell of an array is not.
    pub(crate) fn is_shape(&self) -> bool {
        self.points.len() > ENDS
    }

    /// Whether it may be a token of pixels, however small.
    pub(crate) fn may_be_painted(&self) -> bool {
        self.surface == Surface::Words && self.points.len() > 1
    }

    /// The mark that the answer `columns` further on would make.
    #[must_use]
    pub(crate) fn moved(&self, columns: i64) -> Self {
        let step = Point::across(self.pitch * columns);
        Self { points: self.points.iter().map(|&at| at + step).collect(), ..self.clone() }
    }

    /// The steps that might lead from a cell to the one above it. `before` is the empty board, and in `stacked` the
    /// mark's column has a second token.
    pub(crate) fn rises(&self, before: &Frame, stacked: &Frame) -> Vec<Point> {
        if self.surface == Surface::Text {
            return (1..=8).map(|rows| -rows).chain(1..=8).map(Point::down).collect();
        }
        let mut changed = ByLook::new();
        for at in differences(self.surface, before, stacked, 0) {
            changed.entry(self.surface.look(stacked, at)).or_default().push(at);
        }
        // A token that is beside this one in a picture is not above it.
        let extent = self.points[self.points.len() - 1].x - self.points[0].x;
        let least = if self.surface == Surface::Words && self.is_shape() { extent } else { 0 };
        let mut rises = Vec::new();
        for (&token, points) in &changed {
            let moves_by = |at: Point, rise: i64| {
                let has_token = |frame| self.surface.look(frame, at + Point::across(rise)) == token;
                rise.abs() > least && has_token(stacked) && !has_token(before)
            };
            let found = shifts(&self.points, points, moves_by).into_iter();
            rises.extend(found.map(|(rise, points)| (Reverse(points.len()), rise.abs(), rise)));
        }
        rises.sort_unstable();
        rises.dedup_by_key(|&mut (.., rise)| rise);
        rises.into_iter().take(3 * MOST_MARKS).map(|(.., rise)| Point::across(rise)).collect()
    }
}

/// The shapes that some points make. A program may keep a token's colour in its own array too, far from the picture,
/// or paint the whole picture somewhere else first.
fn parts(points: &[Point]) -> impl Iterator<Item = &[Point]> {
    let parts = points.chunk_by(|one, next| next.x - one.x <= 2 * LONGEST_ROW);
    let shapes = Vec::from_iter(parts.filter(|part| part.len() > ENDS));
    if shapes.is_empty() { vec![points] } else { shapes }.into_iter()
}

/// The distances by which most of the points `from` seem to have moved to `to`, each with the points that did.
fn shifts(
    from: &[Point],
    to: &[Point],
    moves_by: impl Fn(Point, i64) -> bool,
) -> Vec<(i64, Vec<Point>)> {
    let ends = |points: &[Point]| -> Vec<Point> {
        points.iter().take(ENDS).chain(points.iter().skip(ENDS).rev().take(ENDS)).copied().collect()
    };
    let mut distances = Vec::new();
    for start in ends(from) {
        let in_row: Vec<Point> = to.iter().copied().filter(|end| end.y == start.y).collect();
        distances.extend(ends(&in_row).iter().map(|end| end.x - start.x).filter(|&by| by != 0));
    }
    let votes = |by: i64| {
        from.iter().step_by(from.len().div_ceil(SAMPLE)).filter(|&&at| moves_by(at, by)).count()
    };
    let is_picture = from[0].y == 0 && from.len() > ENDS;
    let sample = from.len().div_ceil(from.len().div_ceil(SAMPLE));
    // Something else in the same colour may be at the ends, and then the shape is looked for everywhere.
    if is_picture && distances.iter().all(|&by| 2 * votes(by) < sample) {
        let [middle, others @ ..] = [4, 1, 7, 2, 6].map(|eighths| from[from.len() * eighths / 8]);
        let fitting = to.iter().map(|end| end.x - middle.x).filter(|&by| by != 0);
        let fitting = fitting.filter(|&by| others.iter().all(|&at| moves_by(at, by)));
        distances.extend(fitting.max_by_key(|&by| (votes(by), by % 32 == 0)));
    }
    distances.sort_unstable_by_key(|by| (by.abs(), *by));
    distances.dedup();
    let votes: Vec<usize> = distances.iter().map(|&by| votes(by)).collect();
    // Two tokens that do not lie in a row overlap in part under many a shift.
    let fewest = if is_picture { sample / 2 } else { 1 };
    let most = votes.iter().copied().max().unwrap_or(0).max(fewest);
    // Where there are few points, each may belong to something else, such as the board and the column's height.
    let enough = if from.len() <= ENDS && from[0].y == 0 { 1 } else { most };
    let mut chosen =
        Vec::from_iter(distances.into_iter().zip(votes).filter(|&(_, votes)| votes >= enough));
    chosen.sort_by_key(|&(_, votes)| Reverse(votes));
    let moved = |by| from.iter().copied().filter(|&at| moves_by(at, by)).collect();
    chosen.into_iter().take(MOST_MARKS).map(|(by, _)| (by, moved(by))).collect()
}

/// The pixels that have changed between two frames, with their new colours.
pub(crate) fn painted(runner: &Runner, before: &Frame, after: &Frame) -> Vec<(Point, Look)> {
    let changed = differences(Surface::Words, before, after, 0);
    runner.charge(STEPS_PER_DIFFERENCE * changed.len() as u64);
    changed.into_iter().map(|at| (at, Surface::Words.look(after, at))).collect()
}

/// The points of `one` at which `other`, whose text is `drop` rows lower, looks different. They are in order.
pub(super) fn differences(surface: Surface, one: &Frame, other: &Frame, drop: i64) -> Vec<Point> {
    if surface == Surface::Text {
        let row =
            |y: i64| (0..one.length(y).max(other.length(y + drop))).map(move |x| Point { y, x });
        let differs =
            |&at: &Point| surface.look(one, at) != surface.look(other, at + Point::down(drop));
        return one.rows().flat_map(|y| row(y as i64)).filter(differs).collect();
    }
    let Some((this, that)) = one.memory.as_ref().zip(other.memory.as_ref()) else {
        return Vec::new();
    };
    let mut addresses = Vec::from_iter(this.changes_since(that).chain(that.changes_since(this)));
    addresses.sort_unstable();
    let words = |address: u32| {
        [one, other].map(|frame| Surface::Words.look(frame, Point::across((address & !3).into())))
    };
    let is_colour = |address: u32| matches!(words(address), [a, b] if are_two_colours(a, b));
    if surface == Surface::Words {
        addresses.retain(|&address| is_colour(address));
        addresses.iter_mut().for_each(|address| *address &= !3);
    } else {
        // A run of pixels would drown the few bytes of the board.
        let is_in_run =
            |at: u32| [-4, 4].iter().any(|&by| words(at.wrapping_add_signed(by)) == words(at));
        addresses.retain(|&address| !(is_colour(address) && is_in_run(address)));
    }
    addresses.dedup();
    addresses.into_iter().map(|address| Point::across(address.into())).collect()
}
