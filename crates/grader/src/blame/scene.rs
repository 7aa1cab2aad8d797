//! The move in question of one game, recorded, and what happens if one branch in it goes the other way.

use super::course::{Course, Step};
use super::lead::{Game, Lead};
use super::listing::Listing;
use crate::play::Turn;
use crate::run::{Driver, Runner};
use inarow_machine::{Guest, Output, Pause, Role, Work};
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;

/// One of the two ways of a branch.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Way {
    pub(super) address: u32,
    pub(super) is_taken: bool,
}

impl Way {
    #[must_use]
    pub(super) fn other(self) -> Self {
        Self { is_taken: !self.is_taken, ..self }
    }

    pub(super) fn verb(self) -> &'static str {
        if self.is_taken { "is taken" } else { "falls through" }
    }
}

/// What the experiments on one lead share.
#[derive(Clone, Copy)]
pub(super) struct Bench<'a> {
    pub(super) runner: &'a Runner<'a>,
    pub(super) listing: &'a Listing,
    pub(super) lead: &'a Lead,
}

pub(super) struct Scene<'g> {
    pub(super) game: &'g Game,
    before: Turn,
    pub(super) end: Turn,
    pub(super) course: Course,
    /// The steps of the move that went each way.
    pub(super) ways: BTreeMap<Way, Vec<usize>>,
    pub(super) ran: FxHashSet<u32>,
    /// For each step of the course, whether it is in a call that draws the board.
    pub(super) is_drawing: Vec<bool>,
}

impl<'g> Scene<'g> {
    /// The record reaches `history` instructions back from the move.
    pub(super) fn of(
        Bench { runner, listing, lead }: Bench,
        game: &'g Game,
        history: u64,
    ) -> Option<Self> {
        let table = lead.table(runner);
        let turns = [vec![table.first_turn()], table.follow(&game.plan)].concat();
        let (before, end) = (turns.get(game.lead_in())?.clone(), turns.last()?.clone());
        let start = before.session().all_steps();
        let play_on = |runner: &Runner| {
            let mut rest = game.plan[game.lead_in()..].iter();
            rest.try_fold(before.clone(), |turn, &action| lead.table(runner).act(&turn, action));
        };
        let mut course = match history {
            0 => Course::during(runner, listing, start, play_on),
            _ => Course::of(runner, listing, end.session(), start.saturating_sub(history)),
        };
        let first = course.steps.iter().position(|step| step.time >= start)?;
        course.starts = Some([
            course.steps.partition_point(|step| step.time < turns[0].session().all_steps()),
            first,
        ]);
        let mut ways: BTreeMap<Way, Vec<usize>> = BTreeMap::new();
        for (index, pair) in course.steps.windows(2).enumerate().skip(first) {
            let address = pair[0].address;
            if let Some(target) = listing.chart.code_at(address).and_then(|code| code.branches_to) {
                ways.entry(Way { address, is_taken: pair[1].address == target })
                    .or_default()
                    .push(index);
            }
        }
        let ran = course.steps[first..].iter().map(|step| step.address).collect();
        let is_drawing = drawing(listing, lead, &course.steps);
        (runner.budget() > 0).then_some(Self { game, before, end, course, ways, ran, is_drawing })
    }

    /// The steps of the move, each with its place in the course.
    pub(super) fn steps(&self) -> impl DoubleEndedIterator<Item = (usize, &Step)> {
        self.course.steps.iter().enumerate().skip(self.course.starts.map_or(0, |[_, first]| first))
    }

    pub(super) fn went(&self, way: Way) -> bool {
        self.ways.contains_key(&way)
    }

    /// Whether the game goes right if the branch that went `way` at this step goes the other way.
    pub(super) fn goes_right_flipped(
        &self,
        Bench { runner, listing, lead }: Bench,
        way: Way,
        step: usize,
    ) -> bool {
        let (Way { address, is_taken }, chart) = (way, &listing.chart);
        let target = || chart.code_at(address)?.branches_to;
        let other = if is_taken { listing.after(address) } else { target() };
        let Some((to, counter)) = other.zip(chart.register_with(Role::ProgramCounter)) else {
            return false;
        };
        let flip = Flip { time: self.course.steps[step].time, address, to, counter };
        runner
            .driven_by(&flip, |runner| lead.goes_right(lead.table(runner), &self.before, self.game))
    }
}

/// Marks the steps of each innermost call that prints enough for a board, stores nothing on it, and returns.
fn drawing(listing: &Listing, lead: &Lead, steps: &[Step]) -> Vec<bool> {
    let (mut is_drawing, mut open) = (vec![false; steps.len()], Vec::<usize>::new());
    let (mut prints, mut last_store) = (Vec::new(), 0);
    // The record may start in the middle of such a call.
    is_drawing[..(0..steps.len()).min_by_key(|&index| steps[index].depth).unwrap_or(0)].fill(true);
    for (index, step) in steps.iter().enumerate() {
        while let Some(call) = open.pop_if(|call| steps[*call].depth >= step.depth) {
            let earlier = prints.partition_point(|&print| print <= call);
            if prints.len() - earlier >= lead.model.rules.cells() && last_store < call {
                is_drawing[call + 1..index].fill(true);
                prints.truncate(earlier);
            }
        }
        open.extend(step.is_call.then_some(index));
        if listing.chart.code_at(step.address).is_some_and(|code| code.work == Work::Service) {
            prints.push(index);
        } else if step.is_store && lead.is_on_board(step) {
            last_store = index;
        }
    }
    is_drawing
}

/// Sends the branch that runs at one moment to `to`.
struct Flip {
    time: u64,
    address: u32,
    to: u32,
    /// The index of the program counter.
    counter: usize,
}

impl Driver for Flip {
    fn run(&self, guest: &mut dyn Guest, now: u64, fuel: u64, output: &mut Output) -> Pause {
        if now == self.time && guest.site().address == self.address {
            guest.set_register(self.counter, self.to);
        }
        guest.run(if now < self.time { fuel.min(self.time - now) } else { fuel }, output)
    }
}
