//! The game after the first one. It must not remember the first.

use super::closing::{Closings, Meaning};
use super::finding::Finding;
use super::ledger::Ledger;
use super::{describe, starts};
use crate::drive::Session;
use crate::learn::{Lesson, Path, guesses};
use crate::play::{Fault, Game, Next, Played, Role, Turn};
use crate::{CheckId, CheckStatus};
use inarow_engine::{Outcome, Position, Scenario};
use std::rc::Rc;

/// How many questions may lie between a result and the opening questions, and how many ways through them are tried.
const MAX_QUESTIONS: usize = 4;
const MAX_ROUTES: usize = 4;
const MAX_PROMPTS: usize = 24;

pub(super) struct Replay<'a> {
    pub(super) lesson: &'a Lesson<'a>,
    pub(super) closings: &'a Closings,
    /// Whether some fault in a first game could depend on which token starts.
    pub(super) has_other_faults: bool,
}

impl Replay<'_> {
    /// `clean` are scenarios that the program plays rightly as a first game.
    pub(super) fn check(&self, clean: &[&Scenario], ledger: &mut Ledger) {
        let game = &self.lesson.game;
        let games = one_of_each_outcome(game, clean);
        let ends: Vec<Played> =
            games.iter().filter_map(|moves| game.play_all(&game.start, moves)).collect();
        let mut is_offered = false;
        for end in &ends {
            let Some(outcome) = self.next_games(end, &games) else { continue };
            is_offered = true;
            // A third game shows what is reset only once.
            let outcome = outcome.and_then(|second| {
                second.and_then(|second| self.next_games(&second, &games)).transpose()
            });
            ledger.judge(CheckId::Replay, outcome.err());
        }
        if !is_offered && !ends.is_empty() {
            ledger.note(
                CheckId::Replay,
                CheckStatus::Skipped,
                "The program does not offer another game.",
            );
        }
    }

    /// Plays each of `games` after `end`, and returns one that finished. `None` if no new game is offered.
    /// A menu may offer other modes too, so it is enough that one way to a new game works.
    fn next_games(
        &self,
        end: &Played,
        games: &[Vec<u8>],
    ) -> Option<Result<Option<Played>, Finding>> {
        let mut first_failure = None;
        for start in new_games(self.lesson, &end.turn) {
            match games.iter().try_fold(None, |_, moves| self.play_again(&start, moves)) {
                Ok(last) => return Some(Ok(last)),
                Err(finding) => _ = first_failure.get_or_insert(finding),
            }
        }
        first_failure.map(Err)
    }

    fn play_again(&self, start: &Turn, moves: &[u8]) -> Result<Option<Played>, Finding> {
        let game = &self.lesson.game;
        let moves = if start.swapped != game.start.swapped && self.has_other_faults {
            &moves[..2.min(moves.len())]
        } else {
            moves
        };
        let Some(played) = game.play_all(start, moves).filter(|played| played.next != Next::Lost)
        else {
            return Ok(None);
        };
        let is_draw = played.turn.position.outcome() == Some(Outcome::Draw);
        let effect = match (played.main_fault(), self.closings.read(game, &played.turn)) {
            (Some(Fault::Broke), _) => {
                format!("the program {}", describe::breakage(&played.turn.session))
            }
            (Some(Fault::EndedEarly), _) => "it ends too soon".into(),
            (Some(Fault::WentOn), _) => "it does not end when it should".into(),

            // The players may have been given other tokens this time.
            (Some(_), _) if has_only_new_looks(game, &played.turn) => return Ok(None),
            (Some(_), _) if played.turn.moves.len() <= game.start.moves.len() + 1 => {
                "the board does not start empty".into()
            }
            (Some(_), _) => "a token does not land where it should".into(),
            (None, Meaning::Draw)
                if !is_draw && !played.turn.is_open() && !self.has_other_faults =>
            {
                "a win is called a draw".into()
            }
            (None, _) => return Ok((!played.turn.is_open()).then_some(played)),
        };
        Err(Finding::in_game(
            game,
            &played.turn,
            format!("The next game keeps something of the last one: {effect}."),
        ))
    }
}

fn has_only_new_looks(game: &Game<'_>, turn: &Turn) -> bool {
    let grid = game.sight.last_drawn(&turn.session).map(|grid| turn.orient(grid));
    grid.is_some_and(|grid| {
        grid.filled() == turn.position.plies()
            && grid.may_include(&turn.position)
            && !grid.is(&turn.position)
    })
}

/// The moves of a win for each player and of a draw, without the opening.
pub(crate) fn one_of_each_outcome(game: &Game<'_>, scenarios: &[&Scenario]) -> Vec<Vec<u8>> {
    let mut found: Vec<(Outcome, &[u8])> = Vec::new();
    for scenario in scenarios {
        let outcome =
            Position::from_moves(game.rules(), &scenario.moves).ok().and_then(|end| end.outcome());
        if let Some(outcome) =
            outcome.filter(|outcome| found.iter().all(|(known, _)| known != outcome))
        {
            found.push((outcome, &scenario.moves[game.start.moves.len()..]));
        }
    }
    found.into_iter().map(|(_, moves)| moves.to_vec()).collect()
}

/// The first moves of the new games that can be reached from a finished one, with the opening answered as before.
pub(crate) fn new_games(lesson: &Lesson<'_>, end: &Turn) -> Vec<Turn> {
    let game = &lesson.game;
    let is_undo = |session: &Session| {
        game.sight.last_drawn(session).is_some_and(|grid| grid.filled() + 1 == end.position.plies())
    };
    let rejoins = |session: &Session| {
        game.role(session) == Some(Role::Move) || opening_step(lesson, session).is_some()
    };
    let arrivals = onward(game, &end.session, rejoins)
        .into_iter()
        .filter(|path| path.earlier.is_empty() || !is_undo(&path.end));
    arrivals
        .filter_map(|path| starts::new_game(game, &through_opening(lesson, &path.end)))
        .collect()
}

/// The shortest ways from `from` to a prompt that `is_goal`.
pub(crate) fn onward(
    game: &Game<'_>,
    from: &Session,
    is_goal: impl Fn(&Session) -> bool,
) -> Vec<Path> {
    let mut level = vec![Path::new(from.clone())];
    for _ in 0..=MAX_QUESTIONS {
        let (mut arrivals, others): (Vec<Path>, Vec<Path>) =
            level.into_iter().partition(|path| is_goal(&path.end));
        if !arrivals.is_empty() {
            arrivals.truncate(MAX_ROUTES);
            return arrivals;
        }
        level = Vec::new();
        for path in others.iter().take(MAX_PROMPTS) {
            for answer in guesses::choices(&path.end) {
                let next = game.driver.send(&path.end, &answer);
                let key = next.prompt_key();
                let alike =
                    level.iter().filter(|other: &&Path| other.end.prompt_key() == key).count();
                // Two players' questions differ only in a number.
                let is_repeat = |earlier: &Session| {
                    earlier.prompt_key() == key
                        && game.sight.lines(earlier) == game.sight.lines(&next)
                };
                if key.is_some() && alike < MAX_ROUTES && !path.sessions().any(is_repeat) {
                    level.push(path.then(next));
                }
            }
        }
    }
    Vec::new()
}

/// Which of the opening's questions the program is asking.
fn opening_step(lesson: &Lesson<'_>, session: &Session) -> Option<usize> {
    let key = session.prompt_key()?;
    let asked = || lesson.path.earlier.iter();
    // Two players' questions have one key, and only their exact words tell them apart.
    let has_same_words = |earlier: &Rc<Session>| {
        earlier.site() == session.site()
            && guesses::last_prompt_line(earlier) == guesses::last_prompt_line(session)
    };
    let exact =
        asked().position(|earlier| earlier.prompt_key() == Some(key) && has_same_words(earlier));
    let is_lone = || {
        asked().filter(|earlier| has_same_words(earlier)).count() == 1
            && lesson.game.role(session) != Some(Role::Move)
    };
    exact
        .or_else(|| asked().position(has_same_words).filter(|_| is_lone()))
        .or_else(|| asked().position(|earlier| earlier.prompt_key() == Some(key)))
}

/// Gives each of the opening's questions that comes again its old answer.
pub(crate) fn through_opening(lesson: &Lesson<'_>, from: &Session) -> Session {
    let answers = lesson.path.end.typed.answers();
    let mut session = from.clone();
    let first = opening_step(lesson, from).unwrap_or(answers.len());
    for (asked, answer) in lesson.path.earlier.iter().zip(&answers).skip(first) {
        if asked.site().address == session.site().address
            && (lesson.game.role(&session) != Some(Role::Move)
                || asked.prompt_key() == session.prompt_key())
        {
            session = lesson.game.driver.send(&session, answer);
        }
    }
    session
}
