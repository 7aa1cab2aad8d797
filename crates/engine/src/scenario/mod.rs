//! Games that reach the situations in which programs go wrong.
//!
//! Each family of situations is a list of [`Goal`]s, which say who must own which cells. The router finds a short
//! legal game for each one, and follows earlier games where it can, because a shared prefix is played only once.

mod endings;
mod goal;
mod near_misses;
mod placer;
mod prefixes;
mod random;
mod router;
mod wins;
mod wraps;

use crate::{Cell, Line, Move, Player, Position, Rules};
use goal::Goal;
use prefixes::Prefixes;
use rand::SeedableRng;
use rand::seq::index;
use rand_chacha::ChaCha8Rng;

/// A generator whose stream is the same on every platform.
type Dice = ChaCha8Rng;

const RANDOM_GAMES: u64 = 64;
/// The moves that each family of long games may have between them.
const MOVES_TO_FILL_BOARDS: usize = 1_500;

/// What a [`Scenario`] is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Aim {
    /// `player` completes `line` at `last`, and has no other line.
    Win { line: Line, last: Cell, player: Player },
    /// The last move joins two runs into a line that is longer than it need be, whether or not that wins.
    LongLine,
    /// The last move completes lines in two directions.
    DoubleWin,
    /// Not a win: a line that is short, bent, or broken by a gap or by the opponent.
    NearMiss,
    /// Not a win: tokens that would be a line if the board went on round an edge, as an array in memory does.
    Wrap,
    /// A full board with no line.
    Draw,
    /// A win in the last free cell.
    LastMoveWin,
    /// `column` is full, `player` is to move, and the game is open.
    FullColumn { column: u8, player: Player },
    /// A whole game of random moves.
    Random,
}

/// A legal game in which no move before the last ends the game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scenario {
    pub aim: Aim,
    pub moves: Vec<Move>,
    plan: Plan,
}

/// How to find another game with the same aim.
#[derive(Debug, Clone, PartialEq, Eq)]
enum Plan {
    Reach(Goal),
    Wander { seed: u64 },
}

/// Games that test a program against `rules`, always the same ones. On a big board they are a sample.
///
/// All begin with `opening`, for a program that forces its first moves. An aim that the opening rules out is left
/// out, so there are no games if the opening is illegal or ends the game.
///
/// ```
/// use inarow_engine::{Aim, Rules, scenarios};
///
/// let games = scenarios(Rules::CONNECT4, &[]);
/// let wins = games.iter().filter(|game| matches!(game.aim, Aim::Win { .. }));
/// assert_eq!(wins.count(), 426); // every line, for each player and each cell that can come last
/// ```
pub fn scenarios(rules: Rules, opening: &[u8]) -> Vec<Scenario> {
    if !Position::from_moves(rules, opening).is_ok_and(|start| start.outcome().is_none()) {
        return Vec::new();
    }
    let mut dice = Dice::seed_from_u64(0);
    let mut prefixes = Prefixes::default();
    let mut games = Vec::new();
    for (aim, goal) in goals(rules, &mut dice) {
        if let Some(moves) = route(&goal, opening, &prefixes, 0, &mut dice) {
            if rules.has_gravity() {
                prefixes.insert(&moves);
            }
            games.push(Scenario { aim, moves, plan: Plan::Reach(goal) });
        }
    }
    let random_games = RANDOM_GAMES.min((2 * MOVES_TO_FILL_BOARDS / rules.cells()) as u64);
    games.extend((0..random_games).filter_map(|seed| {
        let moves = random::game(rules, opening, seed)?;
        Some(Scenario { aim: Aim::Random, moves, plan: Plan::Wander { seed } })
    }));
    games
}

impl Scenario {
    /// A different game with the same aim, for when another fault cuts this one short. Each `attempt` takes
    /// another route. It is `None` if that attempt finds none.
    pub fn reroute(&self, rules: Rules, opening: &[u8], attempt: u32) -> Option<Self> {
        let seed = u64::from(attempt) + 1;
        let moves = match &self.plan {
            Plan::Wander { seed: own } => random::game(rules, opening, own + seed * RANDOM_GAMES)?,
            Plan::Reach(goal) if goal.rules == rules => {
                let mut dice = Dice::seed_from_u64(seed);
                // The shortest route may be the only one of its length, so later tries have moves to spare.
                (0..3)
                    .map(|retry| (attempt as usize % 2 + retry) * 2)
                    .map_while(|spare| route(goal, opening, &Prefixes::default(), spare, &mut dice))
                    .find(|moves| *moves != self.moves)?
            }
            Plan::Reach(_) => return None,
        };
        (moves != self.moves).then(|| Self { aim: self.aim, moves, plan: self.plan.clone() })
    }
}

/// A game that begins with `opening` and meets `goal`, about `spare` moves longer than it need be.
fn route(
    goal: &Goal,
    opening: &[Move],
    prefixes: &Prefixes,
    spare: usize,
    dice: &mut Dice,
) -> Option<Vec<Move>> {
    if goal.rules.has_gravity() {
        router::route(goal, opening, prefixes, spare, dice)
    } else {
        placer::place(goal, opening, spare, dice)
    }
}

/// Every family, with the most games that it may have. Connect Four's lines and wraps fit without sampling.
fn goals(rules: Rules, dice: &mut Dice) -> Vec<(Aim, Goal)> {
    let with = |aim: Aim, goals: Vec<Goal>| goals.into_iter().map(move |goal| (aim, goal));
    let mut all = wins::single(rules, 900, dice);
    if rules.has_gravity() {
        all.extend(endings::full_columns(rules));
    }
    all.extend(with(Aim::LongLine, sample(wins::long(rules), 48, dice)));
    all.extend(with(Aim::DoubleWin, wins::double(rules, 36, dice)));
    all.extend(with(Aim::NearMiss, sample(near_misses::all(rules, dice), 600, dice)));
    all.extend(with(Aim::Wrap, sample(wraps::all(rules, dice), 600, dice)));
    let full_boards = MOVES_TO_FILL_BOARDS / rules.cells();
    all.extend(with(Aim::Draw, sample(endings::draws(rules), full_boards, dice)));
    let last_move_wins = sample(endings::last_move_wins(rules, dice), full_boards.min(32), dice);
    all.extend(with(Aim::LastMoveWin, last_move_wins));
    all
}

/// At most `most` of the items, in their order, so that neighbours still share prefixes.
fn sample<T: Clone>(items: Vec<T>, most: usize, dice: &mut Dice) -> Vec<T> {
    if items.len() <= most {
        return items;
    }
    let mut chosen = index::sample(dice, items.len(), most).into_vec();
    chosen.sort_unstable();
    chosen.into_iter().map(|index| items[index].clone()).collect()
}
