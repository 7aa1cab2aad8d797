//! Tells whether an edited program has lost a fault, and gained none.
//!
//! It is judged by what the original said in each situation. So deleting a message mends nothing.

use super::lead::{Breakdown, Game, Lead};
use crate::learn::{self, Brief};
use crate::model::Start;
use crate::play::{Table, Turn};
use crate::run::Runner;
use std::cell::OnceCell;

/// How many of the sound games are played from the start. Under a patch, the last move of all the others is made.
const WHOLE_GAMES_PATCHED: usize = 10;
const WHOLE_GAMES_ASSEMBLED: usize = 48;
/// What may be spent on learning to play one edited program.
const STEPS_TO_LEARN: u64 = 12_000_000;

/// How much of a failing game an edit is first tried on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Only the move that goes wrong, in a fork of the original.
    Move,
    Game,
}

pub(super) enum Trial<'a> {
    Games {
        lead: &'a Lead,
        failing: Rehearsal<'a>,
        /// The game that last showed an edit up comes first, since it is likely to do so again.
        sound: Vec<Rehearsal<'a>>,
    },
    Start(&'a Breakdown, Brief<'a>),
}

/// A game, and how the original stands before its last move.
pub(super) struct Rehearsal<'a> {
    game: &'a Game,
    before: OnceCell<Turn>,
}

impl<'a> Rehearsal<'a> {
    fn new(game: &'a Game) -> Self {
        Self { game, before: OnceCell::new() }
    }

    fn ends_right(&self, lead: &Lead, edited: &Runner, original: &Runner) -> bool {
        let play = || {
            let table = lead.table(original);
            table
                .follow(&self.game.plan[..self.game.lead_in()])
                .pop()
                .unwrap_or_else(|| table.first_turn())
        };
        lead.goes_right(lead.table(edited), self.before.get_or_init(play), self.game)
    }
}

impl<'a> Trial<'a> {
    pub(super) fn of(lead: &'a Lead) -> Self {
        let sound = lead.sound.iter().map(Rehearsal::new).collect();
        Self::Games { lead, failing: Rehearsal::new(&lead.failing[0]), sound }
    }

    /// Only in a program that could not be played is there a way to tell that a breakdown is mended.
    pub(super) fn is_possible(&self) -> bool {
        !matches!(self, Self::Start(breakdown, _) if !breakdown.is_unplayed)
    }

    /// The share of the fault that is gone, and the words for that. `original` is given if its forks can be patched.
    pub(super) fn cure(
        &mut self,
        edited: &Runner,
        original: Option<&Runner>,
        reach: Reach,
    ) -> Option<(f64, String)> {
        let (lead, failing, sound) = match self {
            Self::Games { lead, failing, sound } => (*lead, failing, sound),
            Self::Start(breakdown, brief) => {
                let effect = "lets the program play whole games";
                let plays =
                    reach == Reach::Game && plays(Brief { runner: edited, ..*brief }, breakdown);
                return plays.then(|| (1.0, effect.into()));
            }
        };
        if reach == Reach::Move && !failing.ends_right(lead, edited, original?) {
            return None;
        }
        let opening = &lead.start.path.last()?.input;
        let start = Start { path: edited.replay(opening, opening.seed), ..lead.start.clone() };
        let table = Table { runner: edited, model: &lead.model, start: &start };
        let first = table.first_turn();
        let goes_right = |game: &Game| lead.goes_right(table, &first, game);
        if !goes_right(failing.game) {
            return None;
        }
        let is_spoilt = |(number, sound): (usize, &Rehearsal)| match original {
            Some(original) if number >= WHOLE_GAMES_PATCHED => {
                !sound.ends_right(lead, edited, original)
            }
            _ => number < WHOLE_GAMES_ASSEMBLED && !goes_right(sound.game),
        };
        if let Some(spoilt) = sound.iter().enumerate().position(is_spoilt) {
            sound[..=spoilt].rotate_right(1);
            return None;
        }
        let (cured, tried) = (
            1 + lead.failing[1..].iter().filter(|game| goes_right(game)).count(),
            lead.failing.len(),
        );
        let games = lead.share_of_games(cured, tried);
        Some((
            cured as f64 / tried as f64,
            format!("puts right {games}, and spoils no correct game that was tried"),
        ))
    }
}

/// Whether a program gets past the place of a breakdown, and can then be learned without a flaw.
fn plays(brief: Brief, Breakdown { end, .. }: &Breakdown) -> bool {
    let mut path = brief.runner.replay(&end.input, end.input.seed);
    for answer in ["1", "2", "3"] {
        path.extend(path.last().map(|end| brief.runner.send(end, answer)));
    }
    let is_sound = |lesson: learn::Lesson| {
        lesson.proof.is_clean()
            && lesson.proof.has_win
            && lesson.model.rules == brief.rules
            && !lesson.model.eyes.has_one_look()
    };
    path.last().is_some_and(|end| !end.wait.is_broken() || end.is_refused_by_system())
        && path.iter().rev().take(4).any(|prompt| learn::shows_moves(brief, prompt))
        && brief.runner.lending(STEPS_TO_LEARN, |runner| {
            learn::learn(Brief { runner, ..brief }).is_ok_and(is_sound)
        })
}
