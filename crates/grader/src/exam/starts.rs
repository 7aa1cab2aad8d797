//! The same opening under other seeds, where another player may go first.

use crate::drive::Session;
use crate::learn::{Lesson, Path};
use crate::play::{Game, Next, Turn};

use crate::sight::text::Line;
use inarow_engine::Position;

/// One way in which a game can begin.
pub(crate) struct Start {
    pub(crate) path: Path,
    pub(crate) turn: Turn,
    /// What is said on the way to the first move.
    pub(crate) said: Vec<Line>,
}

impl Start {
    /// Answers as the lesson did, under another seed. `None` if that does not lead to a game.
    pub(crate) fn with_seed(lesson: &Lesson<'_>, seed: u64) -> Option<Self> {
        let Lesson { game, .. } = lesson;
        let answers = lesson.path.end.typed.answers();
        let mut path = Path::new(game.driver.boot(seed));
        for answer in &answers {
            // A question may come only when the computer starts, and then fewer answers are needed.
            let is_optional = game.has_computer && game.start.moves.len() < 2;
            if is_optional && path.end.prompt_key() == lesson.path.end.prompt_key() {
                break;
            }
            path = path.then(game.driver.send(&path.end, answer));
        }
        let turn = new_game(game, &path.end)?;
        let said = path.sessions().flat_map(|session| game.sight.lines(session)).collect();
        Some(Self { path, turn, said })
    }

    /// Whether the same player begins, as far as anything shows.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.has_same_token(other) && self.said == other.said
    }

    pub(crate) fn has_same_token(&self, other: &Self) -> bool {
        (self.turn.swapped, self.turn.moves.len()) == (other.turn.swapped, other.turn.moves.len())
    }
}

/// Takes a program that has just set up a game to its first move, and works out whose token comes first.
/// If no first move works, the turn is the usual one, so that playing it shows the fault.
pub(crate) fn new_game(game: &Game<'_>, session: &Session) -> Option<Turn> {
    let mut turn = game.start.with_session(session.clone());
    let empty = Position::new(game.rules());
    if game.has_computer {
        (turn.moves, turn.position) = (Vec::new(), empty);
    }
    if game.settle(&mut turn) != Next::Asks {
        return None;
    }
    if let Some(grid) = game.sight.board(&turn.session).filter(|_| game.has_computer) {
        turn.moves = grid.route_from(&empty).or_else(|| grid.swapped().route_from(&empty))?;
        turn.position = Position::from_moves(game.rules(), &turn.moves).ok()?;
    }
    let works = |turn: &Turn| {
        let first = turn.quiet_moves().first().and_then(|&column| game.play(turn, column));
        // A move that is refused and then passes for the end of the game proves nothing.
        first.is_some_and(|played| played.goes_on() && played.main_fault().is_none())
    };
    let forced = replay_opening(game, &turn).filter(|_| !works(&turn));
    let both_ways = |turn: &Turn| [turn.clone(), Turn { swapped: !turn.swapped, ..turn.clone() }];
    let working = [&turn].into_iter().chain(&forced).flat_map(both_ways).find(works);
    working.or(Some(turn))
}

/// Makes the forced moves of the opening, for a program that is still waiting for them.
fn replay_opening(game: &Game<'_>, waiting: &Turn) -> Option<Turn> {
    let empty =
        Turn { position: Position::new(game.rules()), moves: Vec::new(), ..waiting.clone() };
    let forced = |turn: Turn, &column: &u8| {
        game.send_move(&turn, column).filter(|(_, next)| *next == Next::Asks).map(|(turn, _)| turn)
    };
    game.start
        .moves
        .iter()
        .try_fold(empty, forced)
        .filter(|turn| !game.has_computer && !turn.moves.is_empty())
}
