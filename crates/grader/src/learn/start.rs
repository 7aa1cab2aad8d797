//! How a game stands at its first free move: the tokens that are there already, and whose turn it is.

use crate::board::{Content, Grid};
use crate::dialogue::{NAMES, simple_answers};
use crate::model::{Eyes, Model, Start};
use crate::play::Table;
use crate::run::{Exchange, Runner, Sessions};
use inarow_engine::{Player, Position, Rules};

/// A forced move for each player, and then perhaps one by the computer.
const MOST_OPENING_MOVES: u32 = 3;

/// The cells that are filled before the first move. `firsts` follow that move in different places.
pub(super) fn filled_before<'a>(
    eyes: &Eyes,
    path: &Exchange,
    firsts: impl Iterator<Item = &'a Exchange>,
) -> Grid {
    let stored = eyes.store.as_ref().and_then(|store| store.sightings(&path.end().present).pop());
    if let Some(stored) = stored {
        return stored.grid.silhouette();
    }
    let latest = |exchange: &Exchange| Some(eyes.display.as_ref()?.latest(exchange)?.grid);
    // What every first move leaves on the board may be a computer's reply, and the last board before it an example.
    let common = firsts.filter_map(latest).reduce(|all, one| all.shared_with(&one));
    match (common, latest(path)) {
        (Some(all), Some(before)) if before.count() > 0 || all.count() < 2 => {
            all.shared_with(&before)
        }
        (Some(all), _) if all.count() == 2 => all,
        _ => Grid::default(),
    }
}

/// The start at the end of `path`. It is `None` if a move there shows no board that legal moves could have made.
pub(crate) fn start_at(runner: &Runner, model: &Model, path: &Exchange) -> Option<Start> {
    let Eyes { display, store } = &model.eyes;
    let by = |eyes| start_seen_at(runner, &Model { eyes, ..model.clone() }, path);
    // Memory may have tokens left over, and a display may draw one too many.
    start_seen_at(runner, model, path)
        .or_else(|| by(Eyes { display: Some(display.clone()?), store: None }))
        .or_else(|| by(Eyes { display: None, store: Some(store.clone()?) }))
}

fn start_seen_at(runner: &Runner, model: &Model, path: &Exchange) -> Option<Start> {
    let enter = |chosen| Some((chosen, model.enter(runner, path.end(), chosen)?));
    let firsts: Vec<(u8, Exchange)> = model.rules.moves().take(3).filter_map(enter).collect();
    let before = filled_before(&model.eyes, path, firsts.iter().map(|(_, first)| first));
    let mut eyes = model.eyes.clone();
    eyes.display.take_if(|_| model.eyes.has_one_look() && model.eyes.store.is_some());
    firsts.iter().filter(|_| before.count() <= MOST_OPENING_MOVES).find_map(|(chosen, exchange)| {
        let cell = before.target(model.rules, *chosen);
        let expected = before.with(cell, Content::Unknown);
        let seen = eyes.closest(exchange, &expected).filter(|_| before.at(cell) == Content::Empty);
        let seen = seen.filter(|seen| seen.distance(&expected, model.has_computer()) == 0)?;
        // Other dice may scatter a backdrop in another way, and a speck of it is no opening move.
        let is_speck = |cell| before.at(cell) != Content::Empty;
        if eyes.has_bitmap() && !eyes.has_one_look() && seen.unknown().any(is_speck) {
            return None;
        }
        let is_swapped = seen.at(cell).owner()? != Player::of_ply(before.count() as usize);
        let owners = if is_swapped { seen.swapped() } else { seen };
        let moves = route(model.rules, &before, &owners, Vec::new())?;
        Some(Start { path: path.clone(), moves, is_swapped, last_game: None })
    })
}

/// The opening of `start` under a seed that is `offset` higher. Who starts may decide whether there is a pause.
pub(crate) fn reseeded(runner: &Runner, model: &Model, start: &Start, offset: u64) -> Exchange {
    let prompts = &model.prompts;
    let mut path = vec![runner.boot(start.session().input.seed.wrapping_add(offset))];
    for pair in start.path.windows(2) {
        let is_due =
            !prompts.is_move(path.end()) || start.moves.len() > 1 || prompts.is_move(&pair[0]);
        if path.prompt().is_some() && is_due {
            path.push(runner.send(path.end(), pair[1].answer()));
        }
    }
    path = prompts.follow(runner, path);
    let pause = Some(path.end()).filter(|end| prompts.is_new(end));
    let past = |answer: String| prompts.follow(runner, vec![runner.send(path.end(), &answer)]);
    let mut ways = pause.into_iter().flat_map(|pause| simple_answers(pause)).map(past);
    let rest = ways.find(|way| prompts.is_move(way.end()));
    [path, rest.unwrap_or_default()].concat()
}

/// A name was typed wherever any text would do. Where a whole game is the same without it, Enter is plainer.
pub(super) fn with_plain_pauses(runner: &Runner, model: &Model, mut start: Start) -> Start {
    let said = |start: &Start| {
        let traces = Table { runner, model, start }.play_freely(1).traces;
        (model.text(&start.path), Vec::from_iter(traces.into_iter().map(|trace| trace.text)))
    };
    for at in 1..start.path.len() {
        if NAMES.contains(&start.path[at].answer()) {
            let answers = [""].into_iter().chain(start.path[at + 1..].answers());
            let path = runner.send_all(start.path[..at].to_vec(), answers);
            let plain = Start { path, ..start.clone() };
            start = if said(&plain) == said(&start) { plain } else { start };
        }
    }
    start
}

/// Legal moves that fill `cells` with the tokens that `owners` has there.
fn route(rules: Rules, cells: &Grid, owners: &Grid, moves: Vec<u8>) -> Option<Vec<u8>> {
    if moves.len() == cells.count() as usize {
        return Some(moves);
    }
    let position = Position::from_moves(rules, &moves).ok()?;
    let other = Content::Token(position.to_move().other());
    let is_next = |cell| cells.at(cell) != Content::Empty && owners.at(cell) != other;
    let mut nexts = position.legal_moves().filter(|&it| position.landing(it).is_ok_and(is_next));
    nexts.find_map(|chosen| route(rules, cells, owners, [&moves[..], &[chosen]].concat()))
}
