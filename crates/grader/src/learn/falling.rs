//! Learns a game with gravity at one prompt. `probe` looks for a mark that follows the typed column, and `fit` and
//! `columns` turn it into readers of the whole board.

use super::draft::{self, Draft, Outcome};
use super::fit::{self, Fit};
use super::probe::Probe;
use super::proof::{ends_agree, shows_overwrite};
use super::{Lesson, Obstacle, columns, height, picture};
use crate::board::{Content, Reader, text};
use crate::dialogue::Brief;
use crate::model::Eyes;
use crate::moves::Encoder;
use crate::run::{Exchange, Layout, Sessions, frames};
use inarow_engine::Rules;
use std::ops::Range;

/// No further way to type a column is tried once one part in this many of the budget has gone. An offer to watch two
/// computers again changes the board at every key, and the game for people is somewhere else.
const SHARE_OF_A_PROMPT: u64 = 8;

/// A display and a board in memory, either of which may be missing.
type Fits<'a> = [Option<&'a Fit>; 2];

/// The experiments at the end of a path, with one way of typing a column.
struct Attempt<'a> {
    brief: Brief<'a>,
    path: &'a Exchange,
    encoder: &'a Encoder,
    probe: Probe,
}

/// It is `None` if the prompt at the end of `path` takes no move.
pub(super) fn learn(brief: Brief, path: &Exchange) -> Option<Outcome> {
    let (mut best, has_budget) = (None, brief.runner.ration(SHARE_OF_A_PROMPT));
    for encoder in Encoder::candidates(brief, path.end()) {
        if !has_budget() {
            return best.or(Some(Err(Obstacle::Unreadable)));
        }
        // A choice among spellings could steer round a fault, so it is only for a game that has no other reading.
        if encoder.is_spelled() && matches!(best, Some(Ok(_))) {
            break;
        }
        if let Some(outcome) = learn_with(brief, path, &encoder, &has_budget) {
            if draft::is_final(&outcome) {
                return Some(outcome);
            }
            best = draft::better(best, outcome);
        }
    }
    best
}

fn learn_with(
    brief: Brief,
    path: &Exchange,
    encoder: &Encoder,
    has_budget: impl Fn() -> bool,
) -> Option<Outcome> {
    let mut best = None;
    for probes in [Probe::at, Probe::past_question] {
        for probe in probes(brief, path.end(), encoder) {
            let attempt = Attempt { brief, path, encoder, probe };
            let outcome = attempt.with_best_fits();
            let is_unread = matches!(outcome, Some(Err(Obstacle::Unreadable)));
            match is_unread.then(|| attempt.cell_by_cell()).flatten().or(outcome) {
                Some(outcome) if draft::is_final(&outcome) => return Some(outcome),
                Some(outcome) => best = draft::better(best, outcome),
                None => {}
            }
        }
        // Once there is a game, the second player's move must not pass for a confirmation of the first's.
        if matches!(best, Some(Ok(_))) || !has_budget() {
            break;
        }
    }
    best
}

impl Attempt<'_> {
    fn with_best_fits(&self) -> Option<Outcome> {
        let (rules, fit) = (self.brief.rules, |layout| fit::fit(self.brief, &self.probe, layout));
        let (displays, store) = fit(Layout::AsPrinted);
        let learn = |display: Option<&Fit>| {
            let [both, alone] = [[display, store.as_ref()], [display, None]];
            let outcome = self.with_best_span(both);
            // What has turned out to be no board in memory must have no say in how wide the board is.
            let is_refuted = outcome.iter().flatten().any(|it| it.model.eyes.store.is_none());
            if is_refuted && self.spans(both) != self.spans(alone) {
                self.with_best_span(alone)
            } else {
                outcome
            }
        };
        let is_read = |it: &Lesson| it.model.eyes.display.is_some() && it.proof.misread == 0;
        let outcome = learn(displays.first());
        // A reader that is out of step with ragged cells gets by on more and more looks, and takes words for rows.
        let is_plain = |it: &Lesson| !it.model.eyes.display.iter().any(Reader::has_spare_looks);
        let has_reading = outcome.iter().flatten().any(is_read);
        if has_reading && outcome.iter().flatten().any(is_plain) {
            return outcome;
        }
        let ragged = std::iter::once_with(|| fit(Layout::Tabulated).0.into_iter().next()).flatten();
        let others = displays.into_iter().skip(1).chain(ragged);
        // Read in some way or other, many a page looks like a board of some sort.
        let is_sure = |it: &Lesson| is_read(it) && it.model.rules == rules && !it.proof.is_weak();
        let mut sure = others.filter_map(|it| learn(Some(&it))?.ok()).filter(is_sure);
        sure.find(|it| !has_reading || is_plain(it)).map(Ok).or(outcome)
    }

    /// Columns count from 0 or from 1.
    fn cell_by_cell(&self) -> Option<Outcome> {
        let Self { brief, path, encoder, probe } = self;
        (0..2)
            .find_map(|it| picture::learn(*brief, path, encoder.starting_at(it), &probe.prompts))
            .map(Ok)
    }

    /// The runs of answers that may be the columns.
    fn spans(&self, fits: Fits) -> Option<Vec<Range<i64>>> {
        let found = Some(Vec::from_iter(fits.into_iter().flatten())).filter(|it| !it.is_empty())?;
        let (said, asked) = (text(None, frames(self.path)), self.brief.rules.width());
        Some(columns::spans(&self.probe, &found, self.encoder, asked, &said))
    }

    /// It is `None` if there is no span to try.
    fn with_best_span(&self, fits: Fits) -> Option<Outcome> {
        let (spans, asked) = (self.spans(fits)?, self.brief.rules.width());
        let has_rows = fits[0].is_some_and(|fit| fit.reader.drawn_rows(&fit.frame).is_some());
        // A column that should have been refused can pass for the board's own, until games end.
        let is_too_wide = |lesson @ Lesson { model, .. }: &Lesson| {
            let has_edges = model.eyes.display.as_ref().is_some_and(Reader::is_text);
            model.rules.width() > asked && !has_edges && !ends_agree(self.brief, lesson)
        };
        let mut best = None;
        for span in &spans {
            let outcome = self.with_either(fits, span);
            if draft::is_final(&outcome) {
                let is_suspect = spans.len() > 1 && outcome.iter().any(is_too_wide);
                let others = spans.iter().filter(|it| *it != span && is_suspect);
                let mut others = others.flat_map(|other| self.with_either(fits, other));
                // Memory may have room for a column that the picture has not.
                let has_display = |it: &Lesson| it.model.eyes.display.is_some();
                let sees_more = |it: &Lesson| has_display(it) && !outcome.iter().any(has_display);
                let sound = others.find(|it| {
                    it.proof.is_clean() && (sees_more(it) || ends_agree(self.brief, it))
                });
                return Some(sound.map_or(outcome, Ok));
            }
            // A span that is off by a column can hide some faults, so fewer surprises do not make it the likelier.
            let is_likely = |it: &Lesson| it.model.rules.width() == asked && !it.proof.is_weak();
            if !best.iter().flatten().any(is_likely) {
                best = draft::better(best, outcome);
            }
            // A column that is drawn and cannot be played is a fault, and no reason to believe in a narrower board.
            if matches!(best, Some(Ok(_))) && has_rows {
                break;
            }
        }
        best
    }

    /// Tries both ways of seeing. Either may be a coincidence which spoils the other, so then each is tried alone.
    fn with_either(&self, [display, store]: Fits, span: &Range<i64>) -> Outcome {
        let both = self.prove([display, store], span);
        if !matches!(both, Err(Obstacle::Unreadable)) || display.and(store).is_none() {
            return both;
        }
        let shown = self.prove([display, None], span);
        if draft::is_final(&shown) {
            return shown;
        }
        match (shown, self.prove([None, store], span)) {
            (Ok(mut shown), Ok(stored)) if stored.proof.is_clean() => {
                // A display may seem only a little wrong just because its games stop early.
                if shown.proof.is_weak() || !shows_overwrite(self.brief, &shown) {
                    return Ok(stored);
                }
                shown.model.eyes.store = stored.model.eyes.store;
                Ok(shown)
            }
            (shown, stored) => shown.or(stored),
        }
    }

    /// A cursor may show where its token would land. What goes away when the cursor moves on is an empty cell.
    fn see_through_previews(&self, display: &mut Reader) {
        let steering = self.encoder.cursor_keys().into_iter().chain(self.encoder.other_keys());
        let turns = self.probe.records[0].iter().map(|(_, exchange)| exchange.end());
        for key in steering.flat_map(|(keys, _)| keys) {
            for prompt in [self.path.end()].into_iter().chain(turns.clone()) {
                let sessions = [[prompt.clone()], [self.brief.runner.send(prompt, key)]];
                let [here, moved] = sessions.each_ref().map(|it| display.latest(it));
                let Some((here, moved)) = here.zip(moved) else { continue };
                here.grid.adds(&moved.grid).for_each(|it| display.adopt(&here, it, Content::Empty));
            }
        }
    }

    /// Makes a model whose columns are the answers in `span`, and proves it.
    fn prove(&self, [display, store]: Fits, span: &Range<i64>) -> Outcome {
        let (Self { brief, probe, .. }, asked) = (self, self.brief.rules);
        let width = u8::try_from(span.end - span.start).ok().filter(|&it| it <= Rules::MAX_SIDE);
        let width = width.ok_or(Obstacle::TooBig)?;
        let whole = |fit: &Fit| fit.reader.with_columns(span.start - probe.column as i64, width);
        let drawn = display.and_then(|fit| whole(fit).drawn_rows(&fit.frame));
        let height = drawn.map_or(asked.height(), |rows| rows.min(asked.height().into()) as u8);
        let [display, store] = [display, store].map(|it| Some(whole(it?).with_first_token_only()));
        let mut eyes = Eyes { display, store };
        eyes.readers_mut().for_each(|reader| reader.height = height);
        eyes.display.iter_mut().for_each(|display| self.see_through_previews(display));
        let first = |column: u8| Some((column, probe.first(span.start + i64::from(column))?));
        let mut records = probe.records.to_vec();
        records.iter_mut().flatten().for_each(|it| it.0 = (it.0 as i64 - span.start) as usize);
        let rules = asked.resized(width, height, asked.line()).map_err(|_| Obstacle::Unreadable)?;
        let encoder = self.encoder.starting_at(span.start);
        let firsts = (0..width).filter_map(first).collect();
        let draft = Draft { rules, encoder, eyes, prompts: &probe.prompts, firsts, records };
        draft.prove(*brief, self.path, |model, start| {
            // The rest of a board that seems too narrow may be drawn in some way that was not understood.
            if width < asked.width() && columns::has_more(brief.runner, &model, start) {
                return Err(Obstacle::Unreadable);
            }
            height::measured(*brief, model, start, drawn)
        })
    }
}
