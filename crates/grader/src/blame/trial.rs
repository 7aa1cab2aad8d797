//! Tells whether an edited program has lost a fault, and gained none.
//!
//! It is judged by what the original said in each situation. So deleting a message mends nothing.

use super::course::Phase;
use super::lead::{Breakdown, Game, Lead};
use crate::dialogue::Brief;
use crate::learn::{self, Lesson};
use crate::model::Start;
use crate::play::{Table, Turn};
use crate::run::{Runner, Session};
use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::rc::Rc;

/// How many of the sound games are played from the start. Under a patch, the last move of all the others is made.
const WHOLE_GAMES_PATCHED: usize = 10;
const WHOLE_GAMES_ASSEMBLED: usize = 48;
/// What may be spent on learning to play one edited program.
const STEPS_TO_LEARN: u64 = 12_000_000;

pub(super) enum Trial<'a> {
    Games(Games<'a>),
    Start(&'a Breakdown, Brief<'a>),
}

pub(super) struct Games<'a> {
    lead: &'a Lead,
    failing: Box<Rehearsal<'a>>,
    /// The game that last showed an edit up comes first, since it is likely to do so again.
    sound: Vec<Rehearsal<'a>>,
    /// What the dearest move of these games costs.
    dearest: u64,
}

/// The share of a fault that an edit has put right, and the words for that.
pub(super) type Cure = (f64, String);

/// A game, and how the original stands before its last move.
struct Rehearsal<'a> {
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
    pub(super) fn of(runner: &Runner, lead: &'a Lead) -> Self {
        let samples = lead.failing.iter().take(1).chain(&lead.sound[..lead.sorts]);
        let dearest = runner.dearest_in(|runner| {
            samples.for_each(|game| drop(lead.table(runner).follow(&game.plan)))
        });
        Self::Games(Games {
            lead,
            failing: Rehearsal::new(&lead.failing[0]).into(),
            sound: lead.sound.iter().map(Rehearsal::new).collect(),
            // With no sound move to go by, the one that is put right may take any time.
            dearest: if lead.sorts == 0 { u64::MAX } else { dearest },
        })
    }

    /// How many moves its first failing game has.
    pub(super) fn length(&self) -> usize {
        match self {
            Self::Games(games) => games.failing.game.plan.len(),
            Self::Start(..) => 0,
        }
    }

    /// Only in a program that could not be played is there a way to tell that a breakdown is mended.
    pub(super) fn is_possible(&self) -> bool {
        !matches!(self, Self::Start(breakdown, _) if !breakdown.is_unplayed)
    }

    /// The edit is first tried from `phase` on. `original` is given if its forks can be patched.
    pub(super) fn cure(
        &mut self,
        edited: &Runner,
        original: Option<&Runner>,
        phase: Phase,
    ) -> Option<Cure> {
        match self {
            Self::Games(games) => games.cure(edited, original, phase),
            Self::Start(breakdown, brief) => {
                let plays =
                    phase == Phase::Opening && plays(Brief { runner: edited, ..*brief }, breakdown);
                plays.then(|| (1.0, "lets the program play whole games".into()))
            }
        }
    }
}

impl Games<'_> {
    fn cure(&mut self, edited: &Runner, original: Option<&Runner>, phase: Phase) -> Option<Cure> {
        let Self { lead, ref failing, dearest, .. } = *self;
        let is_promising = edited.impatiently(dearest, |edited| match (phase, original) {
            (Phase::Move, Some(original)) => failing.ends_right(lead, edited, original),
            (Phase::Game, Some(_)) => {
                lead.goes_right(lead.table(edited), &lead.table(edited).first_turn(), failing.game)
            }
            (Phase::Opening, _) | (_, None) => true,
        });
        // The last move of the game that showed up the last edit is far cheaper than any opening.
        let spoils_last = |original| {
            edited.impatiently(dearest, |edited| !self.sound[0].ends_right(lead, edited, original))
        };
        let may_spoil = phase == Phase::Move && !self.sound.is_empty();
        if !is_promising || (may_spoil && original.is_some_and(spoils_last)) {
            return None;
        }
        let start = Start { path: edited.replay(lead.start.session(), 0), ..lead.start.clone() };
        edited.impatiently(dearest, |edited| self.cure_from(&start, edited, original))
    }

    fn cure_from(
        &mut self,
        start: &Start,
        edited: &Runner,
        original: Option<&Runner>,
    ) -> Option<Cure> {
        let (lead, table) = (self.lead, Table { runner: edited, model: &self.lead.model, start });
        let first = table.first_turn();
        let goes_right = |game: &Game| lead.goes_right(table, &first, game);
        if !goes_right(self.failing.game) {
            return None;
        }
        let is_spoilt = |(number, sound): (usize, &Rehearsal)| match original {
            // The original may have gone wrong unseen before the last move.
            Some(original) if number >= WHOLE_GAMES_PATCHED => {
                !sound.ends_right(lead, edited, original) && !goes_right(sound.game)
            }
            _ => number < WHOLE_GAMES_ASSEMBLED && !goes_right(sound.game),
        };
        if let Some(spoilt) = self.sound.iter().enumerate().position(is_spoilt) {
            self.sound[..=spoilt].rotate_right(1);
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
    let mut path = brief.runner.replay(end, 0);
    for answer in ["1", "2", "3"] {
        path.extend(path.last().map(|end| brief.runner.send(end, answer)));
    }
    if path.last().is_none_or(|end| end.wait.is_broken() && !end.is_refused_by_system()) {
        return false;
    }
    let mut prompts = BTreeSet::new();
    let takes_moves = |at: &Rc<Session>| {
        at.prompt().is_some_and(|prompt| prompts.insert(prompt)) && learn::shows_moves(brief, at)
    };
    let Some(first_move) = path.iter().position(takes_moves) else { return false };
    path.truncate(first_move + 1);
    let lesson = brief
        .runner
        .lending(STEPS_TO_LEARN, |runner| learn::learn_at(Brief { runner, ..brief }, &path, None));
    matches!(lesson, Some(Ok(Lesson { model, proof, .. }))
        if proof.is_clean() && proof.has_win && model.rules == brief.rules && !model.eyes.has_one_look())
}
