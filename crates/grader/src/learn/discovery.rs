//! Decides whether a prompt asks for a move, and how good a way into the game it is.

use super::drawing::{self, Drawing, Evidence};
use super::lattice::has_grid;
use super::picture::Picture;
use super::trial::{Alphabet, Trial};
use super::{Brief, calibration, guesses, memory, names, setup};
use crate::drive::{GLYPH, Session};
use crate::play::Game;
use std::rc::Rc;

/// The first two places in an alphabet are on either side of the centre, where an opening may have put a token.
const CONFIRMED_ATTEMPTS: usize = 2;

/// Whether to look for a token behind a question that follows the column.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    Quick,
    Thorough,
}

/// How a program shows its board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Display {
    /// Its output is the same wherever a token goes.
    Nothing,
    /// In some way that we cannot read.
    Unreadable,
    Bitmap,
    Text,
}

pub(crate) struct Discovery<'d> {
    pub(crate) game: Game<'d>,
    pub(crate) display: Display,
    pub(super) merit: Merit,
}

/// What makes one way into a program better than another. Earlier fields count for more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    /// Whether it is plainly a game, and not some other mark that moves with the answer.
    pub(super) is_sure: bool,
    takes_two_moves: bool,
    has_two_humans: bool,
    is_readable: bool,
    has_two_tokens: bool,
    has_asked_size: bool,
    has_asked_line: bool,
}

impl Merit {
    pub(super) fn is_best(self) -> bool {
        self.takes_two_moves
            && self.has_two_humans
            && self.is_readable
            && self.has_two_tokens
            && self.has_asked_size
            && self.has_asked_line
    }
}

/// Tries each alphabet at `prompt`, until one plainly works or the search `is_exhausted`.
pub(super) fn discover<'d>(
    brief: Brief<'d>,
    prompt: &Session,
    effort: Effort,
    is_exhausted: &dyn Fn() -> bool,
) -> Option<Discovery<'d>> {
    let mut best: Option<Discovery<'d>> = None;
    let alphabets =
        Alphabet::all(prompt.read()?, brief.rules, brief.hints).into_iter().map(Rc::new);
    let alphabets = alphabets.filter(|alphabet| {
        alphabet.entries.first().is_some_and(|keys| brief.driver.is_steered_by(prompt, keys))
    });
    let places = alphabets.flat_map(|alphabet| {
        alphabet.starts().enumerate().map(move |place| (Rc::clone(&alphabet), place))
    });
    for (alphabet, (attempt, start)) in places.take_while(|_| !is_exhausted()) {
        let trial = Trial::new(brief, prompt, alphabet, start);
        let confirmed = trial
            .confirmed()
            .take_while(|_| effort == Effort::Thorough && attempt < CONFIRMED_ATTEMPTS);
        let trials =
            std::iter::once(trial.clone()).chain(confirmed).filter(|trial| !trial.has_scattered());
        for found in trials.filter_map(|trial| from_trial(brief, &trial)) {
            if found.merit.is_readable && found.merit.has_two_tokens {
                return Some(found);
            }
            best = best.filter(|best| best.merit >= found.merit).or(Some(found));
        }
    }
    best
}

/// A fork of `prompt` that shows a grid, offers its columns, and has no token to show for any of them.
pub(super) fn ignored_move(brief: Brief<'_>, prompt: &Session) -> Option<Session> {
    let shows_grid = |session: &Session| {
        Picture::all(session, GLYPH).next().is_some_and(|picture| has_grid(&picture, brief.rules))
    };
    let read = prompt.read().filter(|_| shows_grid(prompt))?;
    let offered = guesses::offered(prompt);
    let is_offered = |alphabet: &Alphabet| {
        guesses::takes_only_numbers(read)
            || alphabet
                .entries
                .iter()
                .filter(|keys| matches!(&keys[..], [key] if offered.contains(key)))
                .count()
                >= 2
    };
    let alphabet =
        Rc::new(Alphabet::all(read, brief.rules, brief.hints).into_iter().find(is_offered)?);
    let is_ignored = |trial: &Trial<'_>| {
        let is_unchanged = |fork: &Session| {
            fork.read().is_some() && (shows_grid(fork) || fork.site() == prompt.site())
        };
        trial.forks.iter().all(is_unchanged) && !drawing::forks_differ(trial)
    };
    let trials: Vec<Trial<'_>> = alphabet
        .starts()
        .map(|start| Trial::new(brief, prompt, Rc::clone(&alphabet), start))
        .collect();
    trials.iter().take(3).all(is_ignored).then(|| Some(trials.first()?.forks[0].clone()))?
}

fn from_trial<'d>(brief: Brief<'d>, trial: &Trial<'d>) -> Option<Discovery<'d>> {
    let is_labelled = |drawing: &Drawing| {
        names::labels(&drawing.model, &drawing.lattice, &trial.alphabet).is_some()
    };
    let is_credible = |drawing: &Drawing| {
        let has_asked_width = drawing.lattice.columns.len() == usize::from(brief.rules.width());
        drawing.evidence == Evidence::TwoTokens
            || (!trial.has_cursor() && (has_asked_width || is_labelled(drawing)))
    };
    let drawing = drawing::find(trial, brief.rules)
        .or_else(|| drawing::find_stray(trial, brief.rules))
        .filter(is_credible);
    let stores = memory::find(trial);
    let on_screen = drawing.as_ref().and_then(|drawing| {
        Some((setup::from_screen(brief, trial, drawing, &stores.guesses)?, drawing.evidence))
    });
    let (game, display, evidence) = match on_screen {
        // A mark that does not stay for a second move may be only a pointer, so a stored board is better.
        Some((game, evidence))
            if evidence != Evidence::OneMove
                || game.sight.store.is_some()
                || !stores.has_pixels =>
        {
            (game, Display::Text, evidence)
        }
        _ => {
            let game =
                stores.guesses.iter().find_map(|store| setup::from_memory(brief, trial, *store))?;
            let display = match drawing::forks_differ(trial) {
                _ if stores.has_pixels => Display::Bitmap,
                true => Display::Unreadable,
                false => Display::Nothing,
            };
            (game, display, Evidence::TwoTokens)
        }
    };
    // A cursor that wraps round could pass for a fault, so only a game that plainly works is believed.
    if game.columns.has_cursor() && !calibration::plays_every_column(&game) {
        return None;
    }
    let has_asked_size = game.rules() == brief.rules;
    let has_two_tokens =
        evidence == Evidence::TwoTokens && (has_asked_size || calibration::plays_a_while(&game));
    if !has_two_tokens && !has_asked_size && !drawing.as_ref().is_some_and(is_labelled) {
        return None;
    }
    let takes_two_moves = evidence >= Evidence::TwoMoves || game.sight.store.is_some();
    let merit = Merit {
        is_sure: has_two_tokens || (takes_two_moves && has_asked_size),
        takes_two_moves,
        has_two_humans: !game.has_computer,
        is_readable: display >= Display::Bitmap && evidence != Evidence::Stray,
        has_two_tokens,
        has_asked_size,
        has_asked_line: !game.has_computer && calibration::ends_at_a_line(&game),
    };
    Some(Discovery { game, display, merit })
}
