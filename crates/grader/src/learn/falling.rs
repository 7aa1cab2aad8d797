//! Learns a game with gravity at one prompt. `probe` looks for a mark that follows the typed column, and `fit` and
//! `columns` turn it into readers of the whole board.

use super::draft::{self, Draft, Outcome};
use super::fit::{self, Fit};
use super::probe::Probe;
use super::proof::{self, Pile};
use super::{Brief, Lesson, Obstacle, columns};
use crate::board::{Reader, text};
use crate::model::{Eyes, Model, Start};
use crate::moves::Encoder;
use crate::run::{Exchange, Layout, frames};
use inarow_engine::Rules;
use std::ops::Range;

/// It is `None` if the prompt at the end of `path` takes no move.
pub(super) fn learn(brief: Brief, path: &Exchange) -> Option<Outcome> {
    let prompt = path.last()?;
    let mut best = None;
    let probes = |encoder: Encoder| {
        Probe::at(brief, prompt, &encoder).into_iter().map(move |probe| (encoder.clone(), probe))
    };
    for (encoder, probe) in Encoder::candidates(brief.runner, prompt, brief.hints).flat_map(probes)
    {
        let fit = |layout| fit::fit(brief.runner, &probe, prompt, (brief.rules, layout));
        let (displays, store) = fit(Layout::AsPrinted);
        let mut displays = displays.into_iter();
        let learn = |display: Option<Fit>| {
            with_best_span(brief, path, &probe, [display.as_ref(), store.as_ref()], &encoder)
        };
        let is_read = |it: &Lesson| it.model.eyes.display.is_some() && it.proof.misread == 0;
        let mut outcome = learn(displays.next());
        if !outcome.iter().flatten().any(is_read) {
            let ragged = std::iter::once_with(|| fit(Layout::Tabulated).0.into_iter().next());
            let others = displays.chain(ragged.flatten()).filter_map(|it| learn(Some(it))?.ok());
            // Read in some way or other, many a page looks like a board of some sort.
            let is_sure = |it: &Lesson| it.model.rules == brief.rules && !it.proof.is_weak();
            outcome = others.filter(is_read).find(is_sure).map(Ok).or(outcome);
        }
        match outcome {
            Some(outcome) if draft::is_final(&outcome) => return Some(outcome),
            Some(outcome) => best = draft::better(best, outcome),
            None => {}
        }
    }
    best
}

/// Tries the runs of answers that may be the columns. It is `None` if there are none.
fn with_best_span(
    brief: Brief,
    path: &Exchange,
    probe: &Probe,
    [display, store]: [Option<&Fit>; 2],
    encoder: &Encoder,
) -> Option<Outcome> {
    let fits =
        Some(Vec::from_iter(display.into_iter().chain(store))).filter(|it| !it.is_empty())?;
    let said = text(None, frames(path));
    let spans = columns::spans(probe, &fits, encoder, brief.rules.width(), &said);
    let prove = |span: &Range<i64>| {
        with_either([display, store], |fits| {
            assemble(brief, path, probe, fits, encoder, span.clone())
        })
    };
    let mut best = None;
    for span in &spans {
        let outcome = prove(span);
        if draft::is_final(&outcome) {
            // A column that should have been refused can pass for the board's own, until games end.
            let is_too_wide = outcome.as_ref().is_ok_and(|lesson| {
                let has_edges = lesson.model.eyes.display.as_ref().is_some_and(Reader::is_text);
                lesson.model.rules.width() > brief.rules.width()
                    && !has_edges
                    && !lesson.proof.ends_agree
            });
            let narrower = spans.iter().filter(|other| is_too_wide && *other != span).map(prove);
            let mut sound =
                narrower.flatten().filter(|it| it.proof.is_clean() && it.proof.ends_agree);
            return Some(sound.next().map_or(outcome, Ok));
        }
        best = draft::better(best, outcome);
        // A column that is drawn and cannot be played is a fault, and no reason to believe in a narrower board.
        if matches!(best, Some(Ok(_)))
            && display.is_some_and(|fit| fit.reader.drawn_rows(&fit.frame).is_some())
        {
            break;
        }
    }
    best
}

/// Proves a draft with both ways of seeing. Either may be a coincidence which spoils the other, so then each is tried alone.
fn with_either(
    [display, store]: [Option<&Fit>; 2],
    prove: impl Fn([Option<&Fit>; 2]) -> Outcome,
) -> Outcome {
    let alone =
        [[display, None], [None, store]].into_iter().filter(|_| display.and(store).is_some());
    alone.fold(prove([display, store]), |outcome, eyes| match outcome {
        Err(Obstacle::Unreadable) => prove(eyes),
        Ok(_) | Err(Obstacle::TooBig) => outcome,
    })
}

/// Makes a model whose columns are the answers in `span`, and proves it.
fn assemble(
    brief: Brief,
    path: &Exchange,
    probe: &Probe,
    [display, store]: [Option<&Fit>; 2],
    encoder: &Encoder,
    span: Range<i64>,
) -> Outcome {
    let asked = brief.rules;
    let width = u8::try_from(span.end - span.start)
        .ok()
        .filter(|&width| width <= Rules::MAX_SIDE)
        .ok_or(Obstacle::TooBig)?;
    let offset = span.start - probe.column as i64;
    let drawn =
        display.and_then(|fit| fit.reader.with_columns(offset, width).drawn_rows(&fit.frame));
    let height = drawn.map_or(asked.height(), |rows| rows.min(asked.height().into()) as u8);
    let widen = |fit: &Fit| {
        let mut reader = fit.reader.with_columns(offset, width).with_first_token_only();
        reader.height = height;
        reader
    };
    let first = |column: u8| {
        Some((column, probe.firsts.get(usize::try_from(span.start + i64::from(column)).ok()?)?))
    };
    let mut records = probe.records.to_vec();
    records
        .iter_mut()
        .flatten()
        .for_each(|(answer, _)| *answer = (*answer as i64 - span.start) as usize);
    let draft = Draft {
        rules: asked.resized(width, height, asked.line()).map_err(|_| Obstacle::Unreadable)?,
        encoder: encoder.starting_at(span.start),
        eyes: Eyes { display: display.map(widen), store: store.map(widen) },
        prompts: &probe.prompts,
        firsts: (0..width).filter_map(first).collect(),
        records,
    };
    draft.prove(brief, path, |model, start| with_true_height(brief, model, start, drawn))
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
