//! Lines two programs up, for a person to read side by side.

use crate::Program;
use crate::code::Line;
use crate::program::PATH;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

/// Long runs of equal events are paired first, so that a short one cannot take their place.
const RUN_LENGTHS: [usize; 3] = [8 * PATH, 2 * PATH, PATH];
/// How many places in the other program are tried for each run. It bounds the work on repetitive code.
const MOST_TRIED: usize = 64;
/// A passage goes on over this many lines that do nothing, such as comments and padding.
const WIDEST_GAP: u32 = 12;
/// A shorter passage tells a reader nothing.
const FEWEST_LINES: usize = 3;

/// Lines of one file, numbered from 1. There may be none.
pub type Lines = Range<usize>;

/// A stretch of the first program and a stretch of the second that do the same.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage {
    pub files: [Arc<str>; 2],
    /// Never empty. The two sides of a row match, and each row goes on where the one before ends.
    pub rows: Vec<[Lines; 2]>,
}

/// `counts` says which events of the first program are part of a shared print that counts.
pub(crate) fn passages(programs: [&Program; 2], counts: &[bool]) -> Vec<Passage> {
    let mut passages: Vec<Passage> = Vec::new();
    let mut previous: Option<([usize; 2], [Line; 2])> = None;
    for (a, b) in partners(programs, counts).into_iter().enumerate() {
        let Some(b) = b else { continue };
        let events = [&programs[0].events[a], &programs[1].events[b]];
        let goes_on = |&(at, ends): &([usize; 2], [Line; 2])| {
            let is_near = |side: usize| {
                let (event, end) = (events[side], ends[side]);
                event.line.file == end.file
                    && event.line >= end
                    && event.first_line <= end.number + WIDEST_GAP
            };
            at.map(|at| at + 1) == [a, b] && is_near(0) && is_near(1)
        };
        let before = previous.filter(goes_on).map(|(_, ends)| ends);
        let row = [0, 1].map(|side| {
            let first = before.map_or(events[side].first_line, |ends| ends[side].number + 1);
            first as usize..events[side].line.number as usize + 1
        });
        match passages.last_mut().filter(|_| before.is_some()) {
            Some(_) if row.iter().all(Range::is_empty) => {}
            Some(passage) => passage.rows.push(row),
            None => passages.push(Passage {
                files: [0, 1]
                    .map(|side| programs[side].files[events[side].line.file as usize].clone()),
                rows: vec![row],
            }),
        }
        previous = Some(([a, b], events.map(|event| event.line)));
    }
    let length = |passage: &Passage| passage.rows.iter().map(|row| row[0].len()).sum::<usize>();
    passages.retain(|passage| length(passage) >= FEWEST_LINES);
    passages.sort_by_key(|passage| Reverse(length(passage)));
    passages
}

/// For each event of the first program, the event of the second that it matches.
fn partners([a, b]: [&Program; 2], counts: &[bool]) -> Vec<Option<usize>> {
    let prints =
        |program: &Program| program.events.iter().map(|event| event.print).collect::<Vec<_>>();
    let (a, b) = (prints(a), prints(b));
    let mut places: FxHashMap<&[u64], Vec<usize>> = FxHashMap::default();
    b.windows(PATH).enumerate().for_each(|(at, start)| places.entry(start).or_default().push(at));
    let (mut partners, mut is_taken) = (vec![None; a.len()], vec![false; b.len()]);
    for shortest in RUN_LENGTHS {
        for (from, start) in a.windows(PATH).enumerate() {
            let length = |to: usize| {
                let pairs = (from..a.len()).zip(to..b.len());
                pairs
                    .take_while(|&(x, y)| a[x] == b[y] && partners[x].is_none() && !is_taken[y])
                    .count()
            };
            let free = places.get(start).into_iter().flatten().filter(|&&to| !is_taken[to]);
            let runs = free.take(MOST_TRIED).map(|&to| (length(to), to));
            if let Some((length, to)) = runs.min_by_key(|&(length, _)| Reverse(length))
                && length >= shortest
            {
                for step in 0..length {
                    (partners[from + step], is_taken[to + step]) = (Some(to + step), true);
                }
            }
        }
    }
    partners.into_iter().zip(counts).map(|(partner, &counts)| partner.filter(|_| counts)).collect()
}
