//! The input that every mutant is given, as a tree, with what the rules expect after each step.
//!
//! Its games take other routes than the grader's, and it has many more random ones.

use crate::subjects::Subject;
use inarow_engine::{Aim, Position, Rules, scenarios};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::HashSet;

const ROUTES_PER_RANDOM_GAME: u32 = 8;
const SEEDS_PER_VISIT: u64 = 8;

#[derive(Clone, Copy)]
pub(crate) enum Expect {
    /// This board, then a prompt or the result.
    Shows(Position),
    /// Another prompt, with this board if any.
    Refuses(Position),
    /// If the program goes on, this board if any.
    Restarts(Position),
    /// No crash and no endless loop.
    Survives,
    Anything,
}

pub(crate) struct Step {
    pub keys: String,
    pub expect: Expect,
    pub next: Vec<Step>,
}

impl Step {
    fn new(keys: &str, expect: Expect) -> Self {
        Self { keys: keys.into(), expect, next: Vec::new() }
    }

    fn then(&mut self, keys: &str, expect: Expect) -> &mut Self {
        let known = self.next.iter().position(|step| step.keys == keys);
        let index = known.unwrap_or_else(|| {
            self.next.push(Self::new(keys, expect));
            self.next.len() - 1
        });
        &mut self.next[index]
    }
}

/// Each start of the program, with its seed.
pub(crate) fn plan(subject: &Subject) -> Vec<(u64, Step)> {
    let start = Position::new(subject.rules);
    let mut games = Step::new(subject.opening, Expect::Shows(start));
    let mut planner = Planner { subject, dice: ChaCha8Rng::seed_from_u64(0) };
    if subject.rules == Rules::CONNECT3 {
        planner.every_position(&mut games, start, &mut HashSet::new());
    }
    for game in scenarios(subject.rules, &[]) {
        let routes = if game.aim == Aim::Random { ROUTES_PER_RANDOM_GAME } else { 1 };
        for attempt in 100..100 + routes {
            let other = game.reroute(subject.rules, &[], attempt);
            planner.game(&mut games, &other.as_ref().unwrap_or(&game).moves);
        }
    }
    let visits = subject.visits.iter().map(|keys| (keys, Expect::Survives));
    let extras = subject.extras.iter().map(|keys| (keys, Expect::Anything));
    let runs = visits.chain(extras).flat_map(|(keys, expect)| {
        (0..SEEDS_PER_VISIT).map(move |seed| (seed, Step::new(keys, expect)))
    });
    std::iter::once((0, games)).chain(runs).collect()
}

struct Planner<'a> {
    subject: &'a Subject,
    dice: ChaCha8Rng,
}

impl Planner<'_> {
    fn keys(&self, column: u8) -> &'static str {
        self.subject.columns[usize::from(column)]
    }

    fn every_position(&self, step: &mut Step, position: Position, seen: &mut HashSet<Position>) {
        for column in position.legal_moves() {
            let after = position.play(column).unwrap();
            let next = step.then(self.keys(column), Expect::Shows(after));
            if seen.insert(after) {
                self.every_position(next, after, seen);
            }
        }
    }

    fn game(&mut self, mut step: &mut Step, moves: &[u8]) {
        let mut position = Position::new(self.subject.rules);
        for &column in moves {
            let after = position.play(column).unwrap();
            if let Some(keys) = self.bad_answer(position) {
                let refusal = step.then(keys, Expect::Refuses(position));
                refusal.then(self.keys(column), Expect::Shows(after));
            }
            step = step.then(self.keys(column), Expect::Shows(after));
            position = after;
        }
        let is_replayed = position.outcome().is_some() && self.dice.random_ratio(1, 16);
        if let Some(keys) = self.subject.again.filter(|_| is_replayed) {
            let same_again: String = moves.iter().map(|&column| self.keys(column)).collect();
            step.then(keys, Expect::Restarts(Position::new(self.subject.rules)))
                .then(&same_again, Expect::Survives);
        }
    }

    /// Now and then a full column, and less often a column that does not exist.
    fn bad_answer(&mut self, position: Position) -> Option<&'static str> {
        let column = self.dice.random_range(0..self.subject.rules.width());
        if !position.can_play(column) {
            return Some(self.keys(column));
        }
        let stray = *self.subject.strays.choose(&mut self.dice)?;
        self.dice.random_ratio(1, 16).then_some(stray)
    }
}
