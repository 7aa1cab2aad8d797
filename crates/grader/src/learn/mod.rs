//! Learns to play a program by experiments on forks, and returns a model that has predicted fresh games.
//!
//! At each prompt of the opening, `falling` or `placing` looks for a mark that follows the typed move, and makes a
//! `draft` of it. In another mode, `familiar` drafts what is known already.
//! `questions` finds the way from move to move, and `proof` plays the result. `picture` has a second look at pixels.

mod columns;
mod draft;
mod falling;
mod familiar;
mod fit;
mod games;
mod height;
mod picture;
mod placing;
mod probe;
mod proof;
mod questions;
mod start;
#[cfg(test)]
mod tests;

pub(crate) use probe::shows_moves;
pub(crate) use proof::{Proof, play_learning};
pub(crate) use start::{reseeded, start_at};

use crate::dialogue::{Brief, Coverage, Visit, explore};
use crate::model::{Model, Start};
use crate::play::{Reply, Table, Turn};
use crate::run::{Exchange, Sessions};
use draft::Outcome;
use std::rc::Rc;

/// The search for a better way to play ends when it has found this many.
const MOST_LESSONS: usize = 8;
const OTHER_SEEDS: u64 = 3;

/// One way to play a program.
#[derive(Clone)]
pub(crate) struct Lesson {
    pub(crate) model: Model,
    pub(crate) start: Start,
    pub(crate) proof: Proof,
    /// Whether the search for a better one had to leave some prompts untried.
    pub(crate) may_miss_modes: bool,
}

/// Why there is no lesson.
pub(crate) struct Failure {
    /// The paths that were followed, in the order of the search.
    pub(crate) paths: Vec<Exchange>,
    /// Whether those are all that there are.
    pub(crate) is_complete: bool,
    pub(crate) obstacle: Option<Obstacle>,
}

/// What stood in the way at a prompt that does take moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Unreadable,
    TooBig,
}

/// Learns from the start of the program. Two people on the assignment's board are preferred to any other game.
pub(crate) fn learn(brief: Brief) -> Result<Lesson, Failure> {
    let Brief { runner, hints, .. } = brief;
    let with_dice = |offset| {
        let boot = runner.boot(hints.seed.wrapping_add(offset));
        let path = runner.send_all(vec![boot], hints.opening.iter().map(|it| &**it));
        learn_from(brief, path, None, |_| true)
    };
    let mut best = with_dice(0);
    if hints.opening.is_empty() && may_be_unlucky(brief, &best) {
        let has_budget = runner.ration(4);
        let mut others = (1..=OTHER_SEEDS).take_while(|_| has_budget()).flat_map(with_dice);
        best = others.find(|lesson| lesson.proof.reads_well()).map_or(best, Ok);
    }
    let Lesson { model, start, proof, may_miss_modes } = best?;
    let start = start::with_plain_pauses(runner, &model, start);
    Ok(Lesson { model, start, proof, may_miss_modes })
}

/// Whether the board was hard to read, with dice in play. A computer's reply can fall just where it misleads.
fn may_be_unlucky(brief: Brief, learned: &Result<Lesson, Failure>) -> bool {
    match learned {
        Ok(Lesson { model, start, proof, .. }) => {
            let table = Table { runner: brief.runner, model, start };
            let has_rolled = |turn: Turn| turn.session().rolls > start.session().rolls;
            !proof.reads_well() && table.finish(&table.first_moves(2)).is_some_and(has_rolled)
        }
        Err(Failure { paths, obstacle, .. }) => {
            *obstacle == Some(Obstacle::Unreadable) && paths.iter().any(|it| it.end().rolls > 0)
        }
    }
}

/// Searches on from `root` by the paths that `is_open` allows, until there is a sound lesson. It must be for two people,
/// unless such a game is `known`.
pub(crate) fn learn_from(
    brief: Brief,
    root: Exchange,
    known: Option<&Model>,
    is_open: impl Fn(&Exchange) -> bool,
) -> Result<Lesson, Failure> {
    let rank = |Lesson { model, proof, .. }: &Lesson| {
        (
            known.is_some() || !model.has_computer(),
            proof.is_clean(),
            model.eyes.display.is_some() && !model.eyes.has_one_look(),
            model.rules == brief.rules,
            proof.has_win,
        )
    };
    let (mut lessons, mut paths, mut obstacle) = (Vec::<Lesson>::new(), Vec::new(), None);
    let coverage = explore(brief, root, |path| {
        paths.push(path.clone());
        if !is_open(path) || lessons.iter().any(|lesson| is_same_computer(brief, lesson, path)) {
            return Visit::Skip;
        }
        // What looked like a broken game may have been a question, with the real game behind it.
        let is_before = |it: &Lesson| path.iter().any(|at| Rc::ptr_eq(at, it.start.session()));
        let is_behind_lesson = lessons.iter().any(is_before);
        let has_come_back = path.iter().rev().skip(1).any(|it| it.prompt() == path.prompt());
        if is_behind_lesson && has_come_back {
            return Visit::Skip;
        }
        let Some(outcome) = learn_at(brief, path, known) else { return Visit::Descend };
        if is_behind_lesson && !outcome.as_ref().is_ok_and(|lesson| !lesson.proof.is_weak()) {
            return Visit::Skip;
        }
        let lesson = match outcome {
            Ok(lesson) => lesson,
            Err(found) => {
                obstacle = Some(found);
                // A menu can look like the start of a game, if each choice leaves a mark one place further on.
                return if found == Obstacle::Unreadable { Visit::Descend } else { Visit::Skip };
            }
        };
        let is_last =
            rank(&lesson) == (true, true, true, true, true) || lessons.len() + 1 == MOST_LESSONS;
        let next = if lesson.proof.shows_game() { Visit::Skip } else { Visit::Descend };
        lessons.push(lesson);
        if is_last { Visit::Stop } else { next }
    });
    let prompt = |lesson: &Lesson| lesson.start.path.prompt();
    for is_sound in [|proof: Proof| !proof.is_weak(), Proof::shows_game] {
        let sound = lessons.iter().filter(|lesson| is_sound(lesson.proof));
        let passed = sound.flat_map(|lesson| lesson.start.path.iter().rev().skip(1));
        let passed = Vec::from_iter(passed.map(|at| at.prompt()));
        lessons.retain(|lesson| is_sound(lesson.proof) || !passed.contains(&prompt(lesson)));
    }
    // A computer's moves may have been misread as two people's, at a prompt where another opening shows what they are.
    // One that reads no display says nothing of a display that went wrong.
    let view = |lesson: &Lesson| (prompt(lesson), lesson.model.eyes.display.is_some());
    let clean = Vec::from_iter(lessons.iter().filter(|lesson| lesson.proof.is_clean()).map(view));
    let is_refuted =
        |(at, is_shown)| clean.contains(&(at, true)) || clean.contains(&(at, is_shown));
    lessons.retain(|lesson| lesson.proof.misread == 0 || !is_refuted(view(lesson)));
    // Of equals the first is taken, which has the plainest opening.
    let best = lessons.into_iter().rev().max_by_key(rank);
    let is_complete = coverage == Coverage::Complete && obstacle.is_none();
    let lesson = best.ok_or(Failure { paths, is_complete, obstacle })?;
    Ok(Lesson { may_miss_modes: coverage == Coverage::CutShort, ..lesson })
}

/// Whether `path` leads to a game against the computer that is known already, by another name or level.
fn is_same_computer(brief: Brief, lesson: &Lesson, path: &Exchange) -> bool {
    let Lesson { model, start, proof, .. } = lesson;
    let is_alike = model.has_computer() && !proof.is_weak() && path.prompt() == start.path.prompt();
    let replies = |start: Start| {
        let table = Table { runner: brief.runner, model, start: &start };
        table.finish(&table.first_moves(1)).is_some_and(|turn| turn.trace.reply == Reply::Made)
    };
    is_alike
        && model.rules == brief.rules
        && start_at(brief.runner, model, path).is_some_and(replies)
}

/// It is `None` if the prompt at the end of `path` takes no move.
pub(crate) fn learn_at(brief: Brief, path: &Exchange, known: Option<&Model>) -> Option<Outcome> {
    path.prompt()?;
    let as_known = known.and_then(|known| familiar::learn(brief, known, path));
    if as_known.as_ref().is_some_and(draft::is_final) {
        return as_known;
    }
    let afresh = match brief.rules.has_gravity() {
        true => falling::learn(brief, path).map(|it| Ok(picture::improved(brief, it?))),
        false => placing::learn(brief, path),
    };
    afresh.into_iter().fold(as_known, draft::better)
}
