//! A few games that teach what is usual for a program, before anything is judged.

use crate::drive::PromptKey;
use crate::play::{Game, Next, Role, Turn};
use inarow_engine::{Aim, Player, Scenario};
use rustc_hash::FxHashMap;

const LONG_GAMES: usize = 3;
const WINS_PER_PLAYER: usize = 6;

/// Some draws, then short wins for each player, spread over the directions.
pub(super) fn sample(scenarios: &[Scenario]) -> Vec<&Scenario> {
    let mut games: Vec<_> =
        scenarios.iter().filter(|game| game.aim == Aim::Draw).take(LONG_GAMES).collect();
    for winner in Player::BOTH {
        let is_win =
            |game: &&Scenario| matches!(game.aim, Aim::Win { player, .. } if player == winner);
        let mut wins: Vec<_> = scenarios.iter().filter(is_win).collect();
        wins.sort_by_key(|game| game.moves.len());
        wins.truncate(wins.len().div_ceil(2));
        games.extend(wins.iter().step_by(wins.len().div_ceil(WINS_PER_PLAYER).max(1)));
    }
    games
}

/// How often a question came while the game was open, and how often when it was over.
#[derive(Default)]
struct Askings {
    open: usize,
    over: usize,
}

/// Settles which questions end a game, and then which lines are routine.
pub(super) fn learn_habits(game: &Game<'_>, sample: &[&Scenario]) {
    let opening = game.start.moves.len();
    let mut askings: FxHashMap<PromptKey, Askings> = FxHashMap::default();
    let (mut open, mut over) = (0, 0);
    for scenario in sample {
        let mut turn = game.start.clone();
        for &column in &scenario.moves[opening..] {
            let Some((after, next)) = game.send_move(&turn, column) else { break };
            *(if after.is_open() { &mut open } else { &mut over }) += 1;
            for key in questions(game, &turn, column) {
                let count = askings.entry(key).or_default();
                *(if after.is_open() { &mut count.open } else { &mut count.over }) += 1;
            }
            if next != Next::Asks {
                break;
            }
            turn = after;
        }
    }
    // "Play again?" looks like a side question if the program forgets to clear its board. When it is asked tells.
    for (key, count) in askings {
        let is_usual_at_end = count.over * 2 > over && count.open * 4 < open;
        if is_usual_at_end || (count.over >= 2 && count.open == 0) {
            game.set_role(key, Role::End);
        }
    }
    for scenario in sample {
        note_routine(game, &scenario.moves[opening..]);
    }
}

/// The questions that a move leads to, other than the next move.
fn questions(game: &Game<'_>, turn: &Turn, column: u8) -> Vec<PromptKey> {
    let mut session = game.send_column(&turn.session, column);
    let mut keys = Vec::new();
    while let Some(key) = session.prompt_key().filter(|key| !keys.contains(key)) {
        match game.role(&session) {
            Some(Role::Move) | None => break,
            Some(Role::Side(answer)) => session = game.driver.send(&session, &answer),
            Some(_) => {}
        }
        keys.push(key);
    }
    keys
}

fn note_routine(game: &Game<'_>, moves: &[u8]) {
    let mut turn = game.start.clone();
    for &column in moves {
        let Some(played) = game.play(&turn, column).filter(|played| played.goes_on()) else {
            return;
        };
        game.note_routine(&played.turn.session);
        turn = played.turn;
    }
}
