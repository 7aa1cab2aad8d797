//! How a game stands at its first free move: the tokens that are there already, and whose turn it is.

use crate::board::{Content, Grid};
use crate::dialogue::{NAMES, Role, simple_answers};
use crate::model::{Eyes, Model, Start};
use crate::play::Table;
use crate::run::{Exchange, Runner, Session, frames};
use inarow_engine::{Player, Position, Rules};

/// A forced move for each player, and then perhaps one by the computer.
const MOST_OPENING_MOVES: u32 = 3;

/// The cells that are filled before the first move. `firsts` follow that move in different places.
pub(super) fn filled_before(eyes: &Eyes, path: &Exchange, firsts: &[&Exchange]) -> Grid {
    let nothing = Grid::default();
    if let Some(stored) = eyes
        .store
        .as_ref()
        .zip(path.last())
        .and_then(|(store, end)| store.sightings(&end.present).pop())
    {
        return stored.grid.shared_with(&stored.grid);
    }
    let Some(display) = &eyes.display else { return nothing };
    let latest = |exchange: &Exchange| {
        frames(exchange)
            .rev()
            .find_map(|frame| display.sightings(frame).pop())
            .map(|seen| seen.grid)
    };
    // What every first move leaves on the board may be a computer's reply, and the last board before it an example.
    let common =
        firsts.iter().filter_map(|first| latest(first)).reduce(|all, one| all.shared_with(&one));
    match (common, latest(path)) {
        (Some(common), Some(before)) if before.count() > 0 || common.count() < 2 => {
            common.shared_with(&before)
        }
        (Some(common), _) if common.count() == 2 => common,
        _ => nothing,
    }
}

/// The start at the end of `path`. It is `None` if a move there shows no board that legal moves could have made.
pub(crate) fn start_at(runner: &Runner, model: &Model, path: &Exchange) -> Option<Start> {
    let by_display = || {
        let eyes = Eyes { display: Some(model.eyes.display.clone()?), store: None };
        start_seen_at(runner, &Model { eyes, ..model.clone() }, path)
    };
    start_seen_at(runner, model, path).or_else(by_display)
}

fn start_seen_at(runner: &Runner, model: &Model, path: &Exchange) -> Option<Start> {
    let end = path.last()?;
    let enter = |chosen| Some((chosen, model.enter(runner, end, chosen, None)?));
    let firsts: Vec<(u8, Exchange)> = model.rules.moves().take(3).filter_map(enter).collect();
    let before =
        filled_before(&model.eyes, path, &Vec::from_iter(firsts.iter().map(|(_, first)| first)));
    firsts.iter().filter(|_| before.count() <= MOST_OPENING_MOVES).find_map(|(chosen, exchange)| {
        let cell = Some(before.target(model.rules, *chosen))
            .filter(|&cell| before.at(cell) == Content::Empty)?;
        let expected = before.with(cell, Content::Unknown);
        let eyes = match model.eyes.has_one_look() && model.eyes.store.is_some() {
            true => &Eyes { display: None, ..model.eyes.clone() },
            false => &model.eyes,
        };
        let seen = eyes
            .closest(exchange, &expected)
            .filter(|seen| seen.distance(&expected, model.has_computer()) == 0)?;
        let Content::Token(token) = seen.at(cell) else { return None };
        let is_swapped = token != Player::of_ply(before.count() as usize);
        let owners = if is_swapped { seen.swapped() } else { seen };
        let moves = route(model.rules, &before, &owners, Vec::new())?;
        Some(Start { path: path.clone(), moves, is_swapped, last_game: None })
    })
}

/// The opening of `start` under a seed that is `offset` higher. Who starts may decide whether there is a pause.
pub(crate) fn reseeded(runner: &Runner, model: &Model, start: &Start, offset: u64) -> Exchange {
    let Some(first) = start.path.first() else { return Exchange::new() };
    let mut path = vec![runner.boot(first.input.seed.wrapping_add(offset))];
    let is_move = |session: &Session| model.prompts.role(session) == Some(&Role::Move);
    for pair in start.path.windows(2) {
        let end = &path[path.len() - 1];
        if end.prompt().is_some() && (!is_move(end) || start.moves.len() > 1 || is_move(&pair[0])) {
            path.push(runner.send(end, pair[1].input.last_answer().unwrap_or_default()));
        }
    }
    path = model.prompts.follow(runner, path);
    let end = &path[path.len() - 1];
    let past_pause = simple_answers(end)
        .into_iter()
        .map(|answer| model.prompts.follow(runner, vec![runner.send(end, &answer)]));
    let rest = past_pause
        .take_while(|_| model.prompts.is_new(end))
        .find(|way| way.last().is_some_and(|end| is_move(end)));
    path.extend(rest.unwrap_or_default());
    path
}

/// A name was typed wherever any text would do. Where a whole game is the same without it, Enter is plainer.
pub(super) fn with_plain_pauses(runner: &Runner, model: &Model, mut start: Start) -> Start {
    let said = |start: &Start| {
        let traces = Table { runner, model, start }.play_freely(1).traces;
        (model.text(&start.path), Vec::from_iter(traces.into_iter().map(|trace| trace.text)))
    };
    for at in 1..start.path.len() {
        if start.path[at].input.last_answer().is_none_or(|answer| !NAMES.contains(&answer)) {
            continue;
        }
        let mut path = start.path[..at].to_vec();
        let later = start.path[at + 1..].iter().filter_map(|session| session.input.last_answer());
        for answer in [""].into_iter().chain(later) {
            path.push(runner.send(&path[path.len() - 1], answer));
        }
        let plain = Start { path, ..start.clone() };
        if said(&plain) == said(&start) {
            start = plain;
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
    let is_next = |&chosen: &u8| {
        position.landing(chosen).is_ok_and(|cell| {
            cells.at(cell) != Content::Empty
                && owners.at(cell) != Content::Token(position.to_move().other())
        })
    };
    position
        .legal_moves()
        .filter(is_next)
        .find_map(|chosen| route(rules, cells, owners, [&moves[..], &[chosen]].concat()))
}
