//! Picks the closing text out of all that a program shows at the end of a game.

use crate::drive::Dwell;
use crate::learn::guesses;
use crate::play::{Game, Played, Role, Turn};
use crate::sight::text::{self, Line};
use rustc_hash::FxHasher;
use std::hash::Hasher;

/// How many "press a key" questions may stand between the last move and the result.
const MAX_PAUSES: usize = 2;
const MAX_NAME_WORDS: usize = 3;

/// How much must be read to learn who won.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Reach {
    /// The "press a key" questions between the last move and the result.
    pub(super) pauses: usize,
    /// Whether the winner's name is on a line of its own beside the message, as it is beside every prompt.
    takes_names: bool,
}

impl Reach {
    /// From the least to the most.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..=MAX_PAUSES)
            .flat_map(|pauses| [false, true].map(|takes_names| Self { pauses, takes_names }))
    }
}

/// What was said at the end of a game and is not said at every move.
pub(super) fn closing_lines(game: &Game<'_>, turn: &Turn, reach: Reach) -> Vec<Line> {
    let mut session = turn.session.clone();
    for _ in 0..reach.pauses {
        let is_question = game.role(&session) != Some(Role::Move);
        let answers = guesses::between_moves(&session);
        let Some(answer) = answers.first().filter(|_| is_question) else { break };
        session = game.driver.follow(&session, answer);
    }
    let lines = game.sight.lines(&session);
    let is_news =
        |at: usize| lines.get(at).is_some_and(|line| line.has_content() && !game.is_routine(line));
    let is_name = |at: usize| {
        lines[at].words.len() <= MAX_NAME_WORDS && (is_news(at + 1) || is_news(at.wrapping_sub(1)))
    };
    let mut closing: Vec<Line> = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        if (is_news(at) || (reach.takes_names && is_name(at))) && !closing.contains(line) {
            closing.push(line.clone());
        }
    }
    closing
}

/// Tells closing screens apart without reading their words. `None` if the board is not where it can be cut out cheaply.
pub(super) fn fingerprint(game: &Game<'_>, played: &Played) -> Option<u64> {
    let ((first, anchor), layout) = played.shown.zip(game.sight.layout.as_ref())?;
    let mut hasher = FxHasher::default();
    let views = played.turn.session.views.iter().enumerate().skip(first);
    for (index, view) in views.filter(|(_, view)| view.dwell != Dwell::Unseen) {
        let board = (index == first).then(|| layout.area(anchor));
        text::fingerprint(view, board.as_slice(), &mut hasher);
    }
    Some(hasher.finish())
}
