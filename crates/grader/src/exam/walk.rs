//! The ways through a program's games. Each plays moves, and hands every one to the log.

use super::moves::MoveLog;
use crate::play::{Game, Next, Turn};
use inarow_engine::Scenario;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashSet;

/// How many other routes are tried to one aim, and to all of them.
const ROUTES_PER_AIM: u32 = 3;
const MAX_ROUTES: usize = 500;
/// A slow program may use up the budget, so the games come in this many rounds that each cover every kind.
const SLOW_ROUNDS: usize = 8;
const SHARE_FOR_EVERY_POSITION: f64 = 0.25;

/// How a scenario went.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Clean,
    /// Its last move was judged, and something was wrong.
    Faulty,
    CutShort,
}

/// Plays every scenario, and each shared prefix once. What an earlier fault cuts short is tried by other routes.
pub(super) fn scenarios(
    game: &Game<'_>,
    scenarios: &[Scenario],
    is_slow: bool,
    log: &mut MoveLog,
) -> Vec<Fate> {
    let rounds = if is_slow { SLOW_ROUNDS } else { 1 };
    let mut fates = vec![Fate::CutShort; scenarios.len()];
    for round in 0..rounds {
        let mut order: Vec<usize> = (round..scenarios.len()).step_by(rounds).collect();
        order.sort_by_key(|&index| &scenarios[index].moves);
        let mut route = Route::default();
        for index in order {
            fates[index] = route.play(game, &scenarios[index].moves, log);
        }
    }
    let cut: Vec<&Scenario> = scenarios
        .iter()
        .zip(&fates)
        .filter(|(_, fate)| **fate == Fate::CutShort)
        .map(|(game, _)| game)
        .collect();
    // When most games are cut short, the fault is everywhere and no route avoids it.
    let mut routes_left = if cut.len() * 2 < scenarios.len() { MAX_ROUTES } else { 0 };
    for scenario in cut {
        let attempts = (0..ROUTES_PER_AIM).map_while(|attempt| {
            routes_left = routes_left.checked_sub(1)?;
            Some(scenario.reroute(game.rules(), &game.start.moves, attempt))
        });
        if !attempts
            .flatten()
            .any(|other| Route::default().play(game, &other.moves, log) != Fate::CutShort)
        {
            log.hide(scenario.aim);
        }
    }
    fates
}

/// The moves of the last game that was played, kept for the next game that starts the same way.
#[derive(Default)]
struct Route {
    steps: Vec<Step>,
}

struct Step {
    column: u8,
    /// `None` if play cannot go on.
    turn: Option<Turn>,
    fate: Fate,
}

impl Route {
    fn play(&mut self, game: &Game<'_>, moves: &[u8], log: &mut MoveLog) -> Fate {
        let moves = &moves[game.start.moves.len()..];
        let shared = self
            .steps
            .iter()
            .zip(moves)
            .take_while(|(step, column)| step.column == **column)
            .count();
        self.steps.truncate(shared);
        for &column in &moves[shared..] {
            let from = self.steps.last().map_or(Some(&game.start), |step| step.turn.as_ref());
            let Some(played) = from.and_then(|from| game.play(from, column)) else {
                return Fate::CutShort;
            };
            log.record(game, &played);
            let fate = match played.main_fault() {
                _ if !played.is_in_step() => Fate::CutShort,
                Some(_) => Fate::Faulty,
                None => Fate::Clean,
            };
            self.steps.push(Step { column, fate, turn: played.goes_on().then_some(played.turn) });
        }
        self.steps.last().map_or(Fate::Clean, |step| step.fate)
    }
}

/// How far a walk through every position got.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Coverage {
    pub(super) moves: u64,
    pub(super) positions: usize,
    /// How often the grader lost track of the program, or ran out of instructions.
    pub(super) lost: u64,
}

/// Makes every legal move in every position, each position reached by one route.
pub(super) fn every_position(game: &Game<'_>, log: &mut MoveLog) -> Coverage {
    let mut coverage = Coverage::default();
    let mut reached = FxHashSet::from_iter([game.start.position]);
    let mut unvisited = vec![game.start.clone()];
    let has_budget = game.driver.ration(SHARE_FOR_EVERY_POSITION);
    while let Some(turn) = unvisited.pop() {
        if !has_budget() {
            coverage.lost += 1;
            break;
        }
        for played in turn.position.legal_moves().filter_map(|column| game.play(&turn, column)) {
            log.record(game, &played);
            *(if played.next == Next::Lost { &mut coverage.lost } else { &mut coverage.moves }) +=
                1;
            // A position that this move spoils stays unreached, so that another route can still get there.
            let is_sound = played.goes_on() || (played.is_in_step() && !played.turn.is_open());
            if is_sound && reached.insert(played.turn.position) && played.goes_on() {
                unvisited.push(played.turn);
            }
        }
    }
    Coverage { positions: reached.len(), ..coverage }
}

/// Against a computer no game can be planned. At each turn this tries every move, and goes on from a random one that
/// leaves the game open, so that games run long. `visit` sees each turn on the way.
pub(super) fn playout(
    game: &Game<'_>,
    start: &Turn,
    seed: u64,
    log: &mut MoveLog,
    mut visit: impl FnMut(&Turn),
) {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let mut turn = start.clone();
    loop {
        visit(&turn);
        let mut open = Vec::new();
        for played in turn.position.legal_moves().filter_map(|column| game.play(&turn, column)) {
            log.record(game, &played);
            open.extend(played.goes_on().then_some(played.turn));
        }
        let Some(next) = open.choose(&mut dice) else { return };
        turn = next.clone();
    }
}
