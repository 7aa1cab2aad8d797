//! Learns to play a program by experiments on forks, and returns a model that has predicted fresh games.
//!
//! At each prompt of the opening, `probe` looks for a mark that follows the typed column. `fit` and `columns` turn
//! it into readers of the whole board, `questions` finds the way from move to move, and `proof` plays the result.

mod columns;
mod fit;
mod probe;
mod proof;
mod questions;
mod start;
#[cfg(test)]
mod tests;

pub(crate) use proof::{Proof, play_learning};
pub(crate) use start::{reseeded, start_at};

use crate::Hints;
use crate::board::{Content, Grid, text};
use crate::dialogue::{Visit, explore};
use crate::model::{Eyes, Model, Opponent, Start};
use crate::moves::Encoder;
use crate::play::{Reply, Table};
use crate::run::{Exchange, Runner, frames};
use fit::Fit;
use inarow_engine::Rules;
use probe::Probe;
use proof::Pile;
use std::ops::Range;

/// The search for a better way to play ends when it has found this many.
const MOST_LESSONS: usize = 8;

/// The program, and what it is meant to be.
#[derive(Clone, Copy)]
pub(crate) struct Brief<'a> {
    pub(crate) runner: &'a Runner<'a>,
    pub(crate) rules: Rules,
    pub(crate) hints: &'a Hints,
}

/// One way to play a program.
#[derive(Clone)]
pub(crate) struct Lesson {
    pub(crate) model: Model,
    pub(crate) start: Start,
    pub(crate) proof: Proof,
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
    let mut path = vec![brief.runner.boot(brief.hints.seed)];
    for answer in &brief.hints.opening {
        path.push(brief.runner.send(&path[path.len() - 1], answer));
    }
    let lesson = learn_from(brief, path, |_| true, |lesson| !lesson.model.has_computer())?;
    Ok(Lesson {
        start: start::with_plain_pauses(brief.runner, &lesson.model, lesson.start),
        ..lesson
    })
}

/// Searches on from `root` by the paths that `is_open` allows, until there is a sound lesson that `is_wanted`.
pub(crate) fn learn_from(
    brief: Brief,
    root: Exchange,
    is_open: impl Fn(&Exchange) -> bool,
    is_wanted: impl Fn(&Lesson) -> bool,
) -> Result<Lesson, Failure> {
    let rank = |lesson: &Lesson| {
        let Lesson { model, proof, .. } = lesson;
        (
            is_wanted(lesson),
            proof.is_clean(),
            model.eyes.display.is_some() && !model.eyes.has_one_look(),
            model.rules == brief.rules,
            proof.has_win,
        )
    };
    let (mut lessons, mut paths, mut obstacle) = (Vec::new(), Vec::new(), None);
    let is_complete = explore(brief.runner, root, (brief.rules, brief.hints), |path| {
        paths.push(path.clone());
        if !is_open(path) {
            return Visit::Skip;
        }
        if lessons.iter().any(|known| is_same_computer(brief, known, path)) {
            return Visit::Skip;
        }
        let Some(outcome) = learn_at(brief, path) else { return Visit::Descend };
        match outcome {
            Ok(lesson) if rank(&lesson) == (true, true, true, true, true) => {
                lessons.push(lesson);
                return Visit::Stop;
            }
            Ok(lesson) => lessons.push(lesson),
            Err(found) => {
                obstacle = Some(found);
                // A menu can look like the start of a game, if each choice leaves a mark one place further on.
                return if found == Obstacle::Unreadable { Visit::Descend } else { Visit::Skip };
            }
        }
        if lessons.len() == MOST_LESSONS { Visit::Stop } else { Visit::Skip }
    });
    // Of equals the first is taken, which has the plainest opening.
    let best = lessons.into_iter().rev().max_by_key(rank);
    best.ok_or(Failure { paths, is_complete: is_complete && obstacle.is_none(), obstacle })
}

/// Whether `path` leads to a game against the computer that is known already, by another name or level.
fn is_same_computer(
    brief: Brief,
    Lesson { model, start, proof }: &Lesson,
    path: &Exchange,
) -> bool {
    let is_alike = model.has_computer()
        && proof.is_clean()
        && path.last().map(|end| end.prompt()) == start.path.last().map(|end| end.prompt());
    let replies = |start: Start| {
        let table = Table { runner: brief.runner, model, start: &start };
        table
            .follow(&table.first_moves(1))
            .pop()
            .is_some_and(|turn| turn.trace.reply == Reply::Made)
    };
    is_alike
        && model.rules == brief.rules
        && start_at(brief.runner, model, path).is_some_and(replies)
}

/// It is `None` if the prompt at the end of `path` takes no move.
fn learn_at(brief: Brief, path: &Exchange) -> Option<Result<Lesson, Obstacle>> {
    let prompt = path.last().filter(|end| end.prompt().is_some())?;
    let mut best: Option<Result<Lesson, Obstacle>> = None;
    let probes = |encoder: Encoder| {
        Probe::at(brief, prompt, &encoder).into_iter().map(move |probe| (encoder.clone(), probe))
    };
    for (encoder, probe) in Encoder::candidates(brief.runner, prompt, brief.hints).flat_map(probes)
    {
        let [display, store] = fit::fit(brief.runner, &probe, prompt, brief.rules);
        let fits: Vec<&Fit> = display.iter().chain(&store).collect();
        if fits.is_empty() {
            continue;
        }
        let said = text(None, frames(path));
        for span in columns::spans(&probe, &fits, &encoder, brief.rules.width(), &said) {
            let with = |fits| assemble(brief, path, &probe, fits, &encoder, span.clone());
            // Either way of seeing may be a coincidence, which would spoil the other.
            let alone =
                [[&display, &None], [&None, &store]].into_iter().filter(|_| fits.len() == 2);
            let outcome = alone.fold(with([&display, &store]), |outcome, fits| match outcome {
                Err(Obstacle::Unreadable) => with(fits),
                _ => outcome,
            });
            let merit = |outcome: &Result<Lesson, Obstacle>| match outcome {
                Ok(lesson) => (
                    1,
                    lesson.proof.predicted * 100
                        / (lesson.proof.predicted + 4 * lesson.proof.surprises + 1)
                        / 10,
                ),
                Err(obstacle) => (i32::from(*obstacle == Obstacle::TooBig) * 2, 0),
            };
            if outcome.as_ref().is_ok_and(|lesson| lesson.proof.is_clean())
                || matches!(outcome, Err(Obstacle::TooBig))
            {
                return Some(outcome);
            }
            best = best.filter(|best| merit(best) >= merit(&outcome)).or(Some(outcome));
            // A column that is drawn and cannot be played is a fault, and no reason to believe in a narrower board.
            if matches!(best, Some(Ok(_)))
                && display.as_ref().is_some_and(|fit| fit.reader.drawn_rows(&fit.frame).is_some())
            {
                break;
            }
        }
    }
    best
}

/// Makes a model whose columns are the answers in `span`, and proves it.
fn assemble(
    brief: Brief,
    path: &Exchange,
    probe: &Probe,
    [display, store]: [&Option<Fit>; 2],
    encoder: &Encoder,
    span: Range<i64>,
) -> Result<Lesson, Obstacle> {
    let asked = brief.rules;
    let width = u8::try_from(span.end - span.start)
        .ok()
        .filter(|&width| width <= Rules::MAX_SIDE)
        .ok_or(Obstacle::TooBig)?;
    let offset = span.start - probe.column as i64;
    let drawn = display
        .as_ref()
        .and_then(|fit| fit.reader.with_columns(offset, width).drawn_rows(&fit.frame));
    let height = drawn.map_or(asked.height(), |rows| rows.min(asked.height().into()) as u8);
    let widen = |fit: &Fit| {
        let mut reader = fit.reader.with_columns(offset, width).with_first_token_only();
        reader.height = height;
        reader
    };
    let mut eyes = Eyes { display: display.as_ref().map(widen), store: store.as_ref().map(widen) };
    let first = span.start.max(0) as usize;
    let firsts: Vec<&Exchange> = probe.firsts.iter().take(span.end as usize).skip(first).collect();
    let before = start::filled_before(&eyes, path, &firsts);
    let replies = (0..width).zip(&firsts).filter(|&(column, exchange)| {
        let expected = before.with(before.landing(column), Content::Unknown);
        let has_reply =
            |seen: Grid| seen.lacks(&expected).next().is_none() && seen.reply(&expected).is_some();
        eyes.closest(exchange, &expected).is_some_and(has_reply)
    });
    let has_computer = 2 * replies.count() > firsts.len();
    let mut records = probe.records.to_vec();
    records
        .extend((first..).zip(&firsts).map(|(answer, &exchange)| vec![(answer, exchange.clone())]));
    records
        .iter_mut()
        .flatten()
        .for_each(|(answer, _)| *answer = (*answer as i64 - span.start) as usize);
    let [shown, stored] = [&mut eyes.display, &mut eyes.store].map(|reader| {
        reader
            .as_mut()
            .map(|reader| fit::calibrate(reader, &records, 0, before, Some(has_computer)).agreed)
    });
    if stored.is_some() && stored < shown {
        return Err(Obstacle::Unreadable);
    }
    let mut model = Model {
        rules: Rules::new(width, height, asked.line()).map_err(|_| Obstacle::Unreadable)?,
        encoder: encoder.starting_at(span.start),
        prompts: crate::dialogue::Prompts::default()
            .with(&path[path.len() - 1], crate::dialogue::Role::Move),
        eyes,
        opponent: if has_computer { Opponent::Computer(None) } else { Opponent::Person },
    };
    // The probe saw too little to choose the best answers, so they serve only to see how the game starts.
    let rough = Model { prompts: probe.prompts.clone(), ..model.clone() };
    let start = start_at(brief.runner, &rough, path).ok_or(Obstacle::Unreadable)?;
    proof::prove(brief, &mut model, &start);
    if has_computer {
        model.opponent =
            proof::steered_computer(Table { runner: brief.runner, model: &model, start: &start });
    }
    let mut model = with_true_height(brief, model, &start, drawn)?;
    let proof = proof::prove(brief, &mut model, &start);
    // Surprises are the program's faults only if a player could see them, on a board that is plain to read.
    let is_plain = model.eyes.display.as_ref().is_some_and(|display| !display.has_spare_looks());
    let is_lost =
        proof.predicted == 0 || (model.has_computer() && proof.predicted < proof.surprises);
    if is_lost || (proof.misread > 0 && !is_plain) {
        return Err(Obstacle::Unreadable);
    }
    Ok(Lesson { model, start, proof })
}

/// The rows that are drawn set the height, but for one spare row. Where none can be counted, a full column does.
fn with_true_height(
    brief: Brief,
    model: Model,
    start: &Start,
    drawn: Option<usize>,
) -> Result<Model, Obstacle> {
    let asked = usize::from(brief.rules.height());
    let pile = |height: usize| {
        let mut model = proof::with_height(&model, height)?;
        let pile = proof::pile_up(brief, &mut model, start);
        Some((pile, model))
    };
    let fits = |height: usize| {
        pile(height).filter(|(pile, _)| *pile == Pile::Fits).map(|(_, model)| model)
    };
    match drawn {
        Some(rows) if rows == asked => Ok(model),
        // The rest of the board must be drawn in some way that was not understood.
        Some(rows) if rows < asked => fits(rows).ok_or(Obstacle::Unreadable),
        Some(rows) => match pile(rows) {
            Some((Pile::Overflows | Pile::Fits, taller)) => Ok(taller),
            // Two boards with nothing between them look like one that is twice as high.
            _ if rows % asked == 0 => Ok(model),
            // The extra row is spare unless a column is seen to go on into it.
            Some((Pile::FallsShort, taller)) if rows == asked + 1 => {
                Ok(if pile(asked).is_some_and(|(pile, _)| pile == Pile::Overflows) {
                    taller
                } else {
                    model
                })
            }
            Some((Pile::FallsShort, taller)) if fits(asked).is_some() => Ok(taller),
            Some((Pile::FallsShort, _)) => Err(Obstacle::Unreadable),
            None => Err(Obstacle::TooBig),
        },
        None => {
            let others = (asked + 1..=asked + 4).chain((asked.saturating_sub(2)..asked).rev());
            Ok([asked].into_iter().chain(others).find_map(fits).unwrap_or(model))
        }
    }
}
