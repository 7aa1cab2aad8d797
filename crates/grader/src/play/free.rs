//! Games that are made up as they go, for a program that no plan survives: its computer has a mind of its own, or
//! its players do not alternate.

use super::{Action, Played, Table, Turn};
use inarow_engine::{Outcome, Player, Position};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Every move of this many games leaves a trace, to show what an ordinary move looks like.
const GAMES_IN_FULL: u64 = 12;

/// How one game is played. Between them, the tempers reach wins for both sides, full columns and draws.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Temper {
    Careless,
    /// Blocks every threat, so that the board fills up.
    Stubborn,
    /// Makes as many threats as it can.
    Attacking,
}

impl Table<'_> {
    /// Plays up to `games` seeded games. Every win on the way is tried in a fork, and the game goes on without it.
    pub(crate) fn play_freely(&self, games: u64) -> Played {
        let (mut played, has_budget) = (Played::default(), self.runner.ration(2));
        for game in (0..games).take_while(|_| has_budget()) {
            let mut dice = ChaCha8Rng::seed_from_u64(game);
            let temper = [Temper::Stubborn, Temper::Attacking, Temper::Careless, Temper::Attacking]
                [game as usize % 4];
            let mut turn = self.first_turn();
            while turn.goes_on {
                let mut quiet: Vec<u8> = turn.quiet_moves().collect();
                for column in turn.position().legal_moves().filter(|column| !quiet.contains(column))
                {
                    let ended = self.act(&turn, Action::Move(column, None));
                    ended.inspect(|ended| self.record(ended, true, &mut played));
                }
                quiet.shuffle(&mut dice);
                // The first moves vary, or a computer with no dice would be played the same way every time.
                let is_opening = turn.trace.plan.len() < 2 || dice.random_ratio(1, 8);
                let temper = if is_opening { Temper::Careless } else { temper };
                let column = quiet.into_iter().max_by_key(|&column| merit(&turn, column, temper));
                let Some(next) =
                    column.and_then(|column| self.act(&turn, Action::Move(column, None)))
                else {
                    break;
                };
                self.record(&next, game < GAMES_IN_FULL, &mut played);
                turn = next;
            }
        }
        played
    }
}

fn merit(turn: &Turn, column: u8, temper: Temper) -> i32 {
    let Ok(next) = turn.position().play_as(turn.due, column) else { return i32::MIN };
    let danger = 100 * wins(&next, turn.due.other());
    match temper {
        Temper::Careless => 0,
        Temper::Stubborn => -danger - wins(&next, turn.due),
        Temper::Attacking => {
            let follow_ups =
                next.legal_moves().filter_map(|column| next.play_as(turn.due, column).ok());
            let threats = follow_ups.map(|later| wins(&later, turn.due)).max().unwrap_or(0);
            10 * (wins(&next, turn.due) - 1).max(0) + threats - danger
        }
    }
}

/// In how many columns `player` would win at once.
fn wins(position: &Position, player: Player) -> i32 {
    let wins_at = |&column: &u8| {
        position
            .play_as(player, column)
            .is_ok_and(|end| end.outcome() == Some(Outcome::Win(player)))
    };
    position.legal_moves().filter(wins_at).count() as i32
}
