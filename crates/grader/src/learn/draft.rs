//! Makes a model of what the first experiments have found, and proves it.

use super::probe::Record;
use super::{Brief, Lesson, Obstacle, fit, proof, start};
use crate::board::{Content, Grid};
use crate::dialogue::{Prompts, Role};
use crate::model::{Eyes, Model, Opponent, Start};
use crate::moves::Encoder;
use crate::play::Table;
use crate::run::{Exchange, frames};
use inarow_engine::{Move, Rules};
use std::collections::BTreeSet;

pub(crate) type Outcome = Result<Lesson, Obstacle>;

/// A way to type moves and to see them. The readers know at least one token.
pub(super) struct Draft<'a> {
    pub(super) rules: Rules,
    pub(super) encoder: Encoder,
    pub(super) eyes: Eyes,
    /// The experiments saw too little to choose the best answers, so these serve only to see how the game starts.
    pub(super) prompts: &'a Prompts,
    /// What follows some first moves.
    pub(super) firsts: Vec<(Move, &'a Exchange)>,
    /// A few short games.
    pub(super) records: Vec<Record>,
}

impl Draft<'_> {
    /// `measure` corrects the size of the board, once the model can play.
    pub(super) fn prove(
        self,
        brief: Brief,
        path: &Exchange,
        measure: impl Fn(Model, &Start) -> Result<Model, Obstacle>,
    ) -> Outcome {
        let Self { rules, encoder, mut eyes, prompts, firsts, mut records } = self;
        let before = start::filled_before(
            &eyes,
            path,
            &Vec::from_iter(firsts.iter().map(|&(_, first)| first)),
        );
        let replies = firsts.iter().filter(|&&(chosen, exchange)| {
            let expected = before.with(before.target(rules, chosen), Content::Unknown);
            let has_reply = |seen: Grid| {
                seen.lacks(&expected).next().is_none() && seen.reply(&expected).is_some()
            };
            eyes.closest(exchange, &expected).is_some_and(has_reply)
        });
        let has_computer = 2 * replies.count() > firsts.len();
        records.extend(
            firsts.iter().map(|&(chosen, exchange)| vec![(chosen.into(), exchange.clone())]),
        );
        let [shown, stored] = [&mut eyes.display, &mut eyes.store].map(|reader| {
            reader.as_mut().map(|reader| {
                fit::calibrate(reader, rules, &records, 0, before, Some(has_computer)).agreed
            })
        });
        if stored.is_some() && stored < shown {
            return Err(Obstacle::Unreadable);
        }
        let mut model = Model {
            rules,
            encoder,
            prompts: Prompts::default().with(&path[path.len() - 1], Role::Move),
            eyes,
            opponent: if has_computer { Opponent::Computer(None) } else { Opponent::Person },
        };
        let rough = Model { prompts: prompts.clone(), ..model.clone() };
        let start = start::start_at(brief.runner, &rough, path).ok_or(Obstacle::Unreadable)?;
        proof::prove(brief, &mut model, &start);
        if has_computer {
            model.opponent = proof::steered_computer(Table {
                runner: brief.runner,
                model: &model,
                start: &start,
            });
        }
        let mut model = measure(model, &start)?;
        let proof = proof::prove(brief, &mut model, &start);
        // Surprises are the program's faults only if a player could see them, on a board that is plain to read.
        let is_plain = model.eyes.display.as_ref().is_some_and(|display| {
            let margin = |(_, exchange): &(usize, Exchange)| {
                display.margin(
                    &frames(exchange).rev().find_map(|frame| display.sightings(frame).pop())?,
                )
            };
            let margins = BTreeSet::from_iter(records.iter().flatten().filter_map(margin));
            !display.has_spare_looks() && margins.len() <= 1
        });
        let is_unusual = model.has_computer() || model.rules != brief.rules;
        // A move that was made on the way here may hide its column.
        let is_under_way =
            path.iter().rev().skip(1).any(|at| model.prompts.role(at) == Some(&Role::Move));
        let is_part =
            is_under_way && start.moves.is_empty() && model.rules.width() < brief.rules.width();
        // With no display to bear it out, any surprise may come from a wrong size or a reply that was misread.
        let is_shaky =
            if model.eyes.display.is_some() { proof.is_weak() } else { !proof.is_clean() };
        let is_lost = proof.predicted == 0 || is_part || (is_unusual && is_shaky);
        // A few cells of another size, which only one way of seeing finds, may be no board at all.
        let is_plain = is_plain && (model.rules == brief.rules || model.eyes.store.is_some());
        if is_lost || (proof.misread > 0 && !is_plain) {
            return Err(Obstacle::Unreadable);
        }
        Ok(Lesson { model, start, proof, may_miss_modes: false })
    }
}

/// Whether no other draft could do better.
pub(super) fn is_final(outcome: &Outcome) -> bool {
    outcome
        .as_ref()
        .map_or_else(|&obstacle| obstacle == Obstacle::TooBig, |lesson| lesson.proof.is_clean())
}

/// The earlier outcome, unless the later predicts clearly more.
pub(super) fn better(earlier: Option<Outcome>, later: Outcome) -> Option<Outcome> {
    let merit = |outcome: &Outcome| {
        let proof = outcome.as_ref().ok()?.proof;
        Some(proof.predicted * 10 / (proof.predicted + 4 * proof.surprises + 1))
    };
    earlier.filter(|earlier| merit(earlier) >= merit(&later)).or(Some(later))
}
