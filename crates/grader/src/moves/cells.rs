//! Types the cells of a board with no gravity, and cells that do not exist, once their names are known.

use super::Outside;
use super::naming::{Naming, Spot, type_in};
use super::pointer::Pointer;
use crate::run::{Exchange, Runner, Session};
use inarow_engine::Move;
use std::rc::Rc;

pub(super) struct Cells {
    naming: Naming,
    /// For each move.
    spots: Vec<Spot>,
    /// Whether coming back to the first prompt in the middle of a name means that the name was refused.
    has_second_prompt: bool,
}

impl Cells {
    pub(super) fn new(
        runner: &Runner,
        prompt: &Rc<Session>,
        naming: Naming,
        spots: Vec<Spot>,
    ) -> Self {
        let typed = naming.enter(runner, prompt, [1, 1]).unwrap_or_default();
        let has_second_prompt = naming.has_two_reads()
            && typed.first().is_some_and(|half| half.prompt() != prompt.prompt());
        Self { naming, spots, has_second_prompt }
    }

    pub(super) fn pointer(&self) -> Option<&Pointer> {
        self.naming.pointer()
    }

    pub(super) fn has_two_reads(&self) -> bool {
        self.naming.has_two_reads()
    }

    pub(super) fn name(&self, chosen: Move) -> Option<String> {
        self.naming.name(self.spot(chosen)?)
    }

    pub(super) fn outside_name(&self, outside: Outside) -> Option<String> {
        self.naming.name(self.outside_spot(outside)?)
    }

    pub(super) fn enter(
        &self,
        runner: &Runner,
        from: &Rc<Session>,
        chosen: Move,
    ) -> Option<Exchange> {
        if let Some(pointer) = self.pointer() {
            return pointer.enter(runner, from, self.spot(chosen)?);
        }
        let is_not_refused =
            |_, at: &Session| !self.has_second_prompt || at.prompt() != from.prompt();
        type_in(runner, from, &self.naming.answers(self.spot(chosen)?)?, is_not_refused)
    }

    /// One coordinate of a move, if each has a read of its own.
    pub(super) fn coordinate(&self, chosen: Move, axis: u8) -> Option<String> {
        self.naming
            .answers(self.spot(chosen)?)?
            .into_iter()
            .nth(axis.into())
            .filter(|_| self.has_two_reads())
    }

    pub(super) fn enter_outside(
        &self,
        runner: &Runner,
        from: &Rc<Session>,
        outside: Outside,
    ) -> Option<Exchange> {
        let answers = self.naming.answers(self.outside_spot(outside)?)?;
        self.enter_wrongly(runner, from, &answers, outside.beside.map_or(0, |(_, chosen)| chosen))
    }

    /// Types some text for the name, or for its first coordinate if that has a read of its own.
    pub(super) fn enter_text(
        &self,
        runner: &Runner,
        from: &Rc<Session>,
        text: &str,
    ) -> Option<Exchange> {
        let mut answers = self.naming.spell(text.into());
        answers.extend(self.naming.answers(self.spot(0)?)?.pop().filter(|_| self.has_two_reads()));
        self.enter_wrongly(runner, from, &answers, 0)
    }

    /// A program may refuse a name before it has all of it. So the typing stops where the program does not go on as it
    /// does for a legal move.
    fn enter_wrongly(
        &self,
        runner: &Runner,
        from: &Rc<Session>,
        answers: &[String],
        legal: Move,
    ) -> Option<Exchange> {
        let usual =
            if answers.len() > 1 { self.enter(runner, from, legal)? } else { Exchange::new() };
        type_in(runner, from, answers, |given, at| {
            usual.get(given - 1).is_some_and(|usual| {
                usual.prompt() == at.prompt()
                    && (at.prompt() != from.prompt() || usual.steps == at.steps)
            })
        })
    }

    /// The names just past the board's edges that it is fair to type, the nearest first. They share a coordinate with
    /// `next`, so that a program which asks again for only the wrong one can be given that move.
    pub(super) fn outside(&self, runner: &Runner, from: &Rc<Session>, next: Move) -> Vec<Outside> {
        if self.pointer().is_some() {
            return Vec::new();
        }
        let axes =
            if self.naming.is_pair() { vec![Some((0, next)), Some((1, next))] } else { vec![None] };
        let reads = self.enter(runner, from, next).unwrap_or_default();
        let mut found = Vec::new();
        for distance in [1, 2, 90] {
            for &beside in &axes {
                let axis = beside.map_or(0, |(axis, _)| usize::from(axis));
                let coordinate = |spot| self.naming.coordinates(spot)?.into_iter().nth(axis);
                let names: Vec<String> =
                    self.spots.iter().filter_map(|&spot| coordinate(spot)).collect();
                let longest = names.iter().map(String::len).max().unwrap_or(0);
                let read =
                    reads.first().filter(|_| axis == 1 && self.has_two_reads()).unwrap_or(from);
                // A program that looks at one character may take 10 for 1.
                let is_fair = |name: String| {
                    let is_alone = self.has_two_reads() || beside.is_none();
                    (read.wants_number() && is_alone)
                        || name.len() <= longest
                        || (name.starts_with('-') && is_alone && !read.wants_one_key())
                };
                let count = beside.map_or(self.spots.len() as i64, |_| self.span(axis).1);
                let offsets =
                    [-distance, count - 1 + distance].map(|offset| Outside { offset, beside });
                found.extend(offsets.into_iter().filter(|&outside| {
                    self.outside_spot(outside).and_then(coordinate).is_some_and(is_fair)
                }));
            }
        }
        found
    }

    fn spot(&self, chosen: Move) -> Option<Spot> {
        self.spots.get(usize::from(chosen)).copied()
    }

    fn outside_spot(&self, Outside { offset, beside }: Outside) -> Option<Spot> {
        let Some((axis, chosen)) = beside else {
            return Some([self.span(0).0, self.span(1).0 + offset])
                .filter(|_| !self.naming.is_pair());
        };
        let mut spot = self.spot(chosen)?;
        spot[usize::from(axis)] = self.span(axis.into()).0 + offset;
        Some(spot)
    }

    /// Where the board starts along an axis of the naming, and how long it is.
    fn span(&self, axis: usize) -> (i64, i64) {
        let along = self.spots.iter().map(|spot| spot[axis]);
        let first = along.clone().min().unwrap_or(0);
        (first, along.max().unwrap_or(0) - first + 1)
    }
}
