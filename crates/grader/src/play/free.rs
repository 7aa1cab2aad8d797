//! Games that are made up as they go, for a program that no plan survives: its computer has a mind of its own, or
//! its players do not alternate.

use super::{Action, Played, Table, Turn, has_planned_moves};
use inarow_engine::{Move, Outcome, Player, Position, Rules};
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashSet;

/// Every move of this many games leaves a trace, to show what an ordinary move looks like.
const GAMES_IN_FULL: u64 = 12;

/// A game with no gravity is left after this many moves for each token of a line. A wide board takes too long to fill.
const MOVES_PER_CELL_OF_LINE: usize = 12;

/// How one game is played. Between them, the tempers reach wins for both sides, full columns and draws.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Temper {
    Careless,
    /// Blocks every threat, so that the board fills up.
    Stubborn,
    /// Makes as many threats as it can.
    Attacking,
}

const TEMPERS: [Temper; 4] =
    [Temper::Stubborn, Temper::Attacking, Temper::Careless, Temper::Attacking];

impl Table<'_> {
    /// Plays up to `games` seeded games. Every win on the way is tried in a fork, and the game goes on without it.
    pub(crate) fn play_freely(&self, games: u64) -> Played {
        self.play_freely_within(games, 2)
    }

    /// The same, but no game is begun once one part in `parts` of the budget has gone.
    pub(crate) fn play_freely_within(&self, games: u64, parts: u64) -> Played {
        let (mut played, has_budget) = (Played::default(), self.runner.ration(parts));
        let (rules, falls) = (self.model.rules, self.model.rules.has_gravity());
        let merit = if rules.moves().len() > Rules::MAX_SIDE.into() { rough_merit } else { merit };
        let longest =
            if falls { usize::MAX } else { MOVES_PER_CELL_OF_LINE * usize::from(rules.line()) };
        for game in (0..games).take_while(|_| has_budget()) {
            let mut dice = ChaCha8Rng::seed_from_u64(game);
            let temper = TEMPERS[game as usize % TEMPERS.len()];
            let (mut turn, mut tried) = (self.first_turn(), FxHashSet::default());
            while turn.goes_on {
                let mut quiet: Vec<Move> = turn.quiet_moves().collect();
                // With no gravity a win that is passed over stays on offer, and once is enough to try it.
                let is_new = |&chosen: &Move| {
                    !quiet.contains(&chosen)
                        && (falls || quiet.is_empty() || tried.insert((chosen, turn.due)))
                };
                for chosen in turn.position().legal_moves().filter(is_new) {
                    self.make(&turn, chosen).inspect(|ended| self.record(ended, true, &mut played));
                }
                if turn.trace.moves.len() >= longest {
                    break;
                }
                quiet.shuffle(&mut dice);
                // The first moves vary, or a computer with no dice would be played the same way every time.
                let is_opening = turn.trace.plan.len() < 2 || dice.random_ratio(1, 8);
                let temper = if is_opening { Temper::Careless } else { temper };
                let chosen = quiet.into_iter().max_by_key(|&chosen| merit(&turn, chosen, temper));
                let Some(chosen) = chosen else { break };
                // Forks roll the same dice, so one bad roll of a computer would cut every game short.
                let steered =
                    (game % 3 > 0).then(|| self.steer(&turn, chosen, &mut dice)).flatten();
                let Some(next) = steered.or_else(|| self.make(&turn, chosen)) else { break };
                self.record(&next, game < GAMES_IN_FULL, &mut played);
                turn = next;
            }
        }
        played
    }

    /// Makes a move, if there is a computer that then lets itself be steered to a random reply.
    fn steer(&self, turn: &Turn, chosen: Move, dice: &mut ChaCha8Rng) -> Option<Turn> {
        self.model.steering()?;
        let reply = turn.position().play_as(turn.due, chosen).ok()?.legal_moves().choose(dice)?;
        self.act(turn, Action::Move(chosen, Some(reply))).filter(has_planned_moves)
    }
}

impl Turn {
    /// Whether the other player could win at once after this move.
    pub(crate) fn leaves_win(&self, chosen: Move) -> bool {
        self.position()
            .play_as(self.due, chosen)
            .is_ok_and(|next| wins(&next, self.due.other()) > 0)
    }
}

/// Where there are too many moves to look ahead, one is worth the rows that it lengthens or blocks.
fn rough_merit(turn: &Turn, chosen: Move, temper: Temper) -> i32 {
    let cell = turn.trace.rules().first_cell(chosen);
    let cube = |length| i32::from(length).pow(3);
    let rows = |player| turn.position().runs_through(player, cell).map(cube).sum::<i32>();
    match temper {
        Temper::Careless => 0,
        Temper::Stubborn => rows(turn.due.other()),
        Temper::Attacking => 2 * rows(turn.due) + rows(turn.due.other()),
    }
}

fn merit(turn: &Turn, chosen: Move, temper: Temper) -> i32 {
    let Ok(next) = turn.position().play_as(turn.due, chosen) else { return i32::MIN };
    let danger = 100 * wins(&next, turn.due.other());
    match temper {
        Temper::Careless => 0,
        Temper::Stubborn => -danger - wins(&next, turn.due),
        Temper::Attacking => {
            let follow_ups =
                next.legal_moves().filter_map(|chosen| next.play_as(turn.due, chosen).ok());
            let threats = follow_ups.map(|later| wins(&later, turn.due)).max().unwrap_or(0);
            10 * (wins(&next, turn.due) - 1).max(0) + threats - danger
        }
    }
}

/// With how many moves `player` would win at once.
fn wins(position: &Position, player: Player) -> i32 {
    let ends = position.legal_moves().filter_map(|chosen| position.play_as(player, chosen).ok());
    ends.filter(|end| end.outcome() == Some(Outcome::Win(player))).count() as i32
}
