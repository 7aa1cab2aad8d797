//! Learns another mode of a program whose board is known, and whose moves are typed as before.

use super::draft::{Draft, Outcome};
use super::questions::{Scene, Stage};
use super::start;
use crate::board::Content;
use crate::dialogue::{Brief, Role};
use crate::model::Model;
use crate::run::Exchange;
use inarow_engine::{Move, Rules};

/// It is `None` unless most moves at the end of `path` put a token where they do in the `known` game.
pub(super) fn learn(brief: Brief, known: &Model, path: &Exchange) -> Option<Outcome> {
    let (prompt, &Model { rules, ref encoder, ref eyes, .. }) = (path.last()?, known);
    if !encoder.suits(brief.runner, prompt) {
        return None;
    }
    let enter = |it: Move| Some((it, encoder.enter(brief.runner, prompt, it.into())?));
    let mut firsts = Vec::from_iter(rules.moves().take(Rules::MAX_SIDE.into()).filter_map(enter));
    let before = start::filled_before(eyes, path, firsts.iter().map(|(_, first)| first));
    let expected = |chosen: Move| before.with(before.target(rules, chosen), Content::Unknown);

    // After a false win, the way to a next game on a board that is not wiped would pass for questions between two moves.
    let mut prompts = known.prompts.endings().with(prompt, Role::Move);
    let (chosen, first) = firsts.iter().rfind(|&&(chosen, _)| expected(chosen) != before)?;
    if prompts.is_new(first.last()?) {
        let scene = Scene { brief, rules, encoder, eyes, grid: expected(*chosen), last: None };
        prompts = scene.learn(&prompts, first, Stage::Open);
    }
    for (_, first) in &mut firsts {
        *first = prompts.follow(brief.runner, std::mem::take(first));
    }
    let lands = |(chosen, first): &&(Move, Exchange)| {
        let seen = eyes.closest(first, &expected(*chosen));
        seen.is_some_and(|seen| seen.distance(&expected(*chosen), true) == 0)
    };
    if 4 * firsts.iter().filter(lands).count() <= 3 * firsts.len() {
        return None;
    }
    let firsts = firsts.iter().map(|(chosen, first)| (*chosen, first)).collect();
    let (encoder, eyes) = (encoder.clone(), eyes.clone());
    let draft = Draft { rules, encoder, eyes, prompts: &prompts, firsts, records: Vec::new() };
    Some(draft.prove(brief, path, |model, _| Ok(model)))
}
