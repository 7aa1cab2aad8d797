//! Puts together everything that is needed to play, from what a trial showed on the screen or in memory.

use super::drawing::Drawing;
use super::lattice::Lattice;
use super::trial::Trial;
use super::{Brief, calibration, memory, names};
use crate::play::{Game, Turn};
use crate::sight::{Grid, Layout, Mark, Sight, Store};
use inarow_engine::{Cell, Player, Position, Rules};

/// What it costs the grader to try out a layout, counted in instructions.
const STEPS_PER_LAYOUT: u64 = 3_000_000;
/// One for each player.
const MAX_FORCED_MOVES: usize = 2;

/// `stores` are the guesses at the same board in memory.
pub(super) fn from_screen<'d>(
    brief: Brief<'d>,
    trial: &Trial<'d>,
    drawing: &Drawing,
    stores: &[Store],
) -> Option<Game<'d>> {
    let Drawing { model, lattice, .. } = drawing;
    brief.driver.charge(STEPS_PER_LAYOUT);
    let tokens = [vec![drawing.own.clone()], drawing.other.iter().cloned().collect()];
    let mut layout = lattice.to_layout(model, brief.rules.line(), tokens)?;
    let landings: Vec<_> =
        drawing.landings.iter().map(|landing| Some((*landing)? - lattice.columns.start)).collect();
    let labels = names::labels(model, lattice, &trial.alphabet);
    let columns = names::choose(&trial.alphabet, &landings, lattice.columns.len(), labels)?;
    let opening = opening(trial, &layout, drawing).unwrap_or_default();
    if opening.len() % 2 == 1 {
        layout.tokens.swap(0, 1);
    }
    let sight = Sight { rules: layout.geometry.rules, layout: Some(layout), store: None };
    let start = start(trial, sight.rules, opening)?;
    let mut game = Game::new(brief.driver, brief.hints, sight, columns, start);
    game.has_computer = drawing.has_computer;
    calibration::learn_more_looks(&mut game);
    let with_height = |sight: &Sight, height: u8| {
        let resized = Lattice {
            rows: lattice.rows.end - isize::from(height)..lattice.rows.end,
            ..lattice.clone()
        };
        let layout =
            resized.to_layout(model, brief.rules.line(), sight.layout.as_ref()?.tokens.clone())?;
        Some(Sight { rules: layout.geometry.rules, layout: Some(layout), store: None })
    };
    calibration::grow(&mut game, |sight| with_height(sight, sight.rules.height() + 1));
    if calibration::has_spare_row(&game, brief.rules) {
        let sight = with_height(&game.sight, brief.rules.height())?;
        calibration::resize(&mut game, sight)?;
    }
    let column =
        game.columns.inputs.iter().position(|keys| *keys == trial.alphabet.entries[trial.start]);
    let placed = stores
        .iter()
        .filter_map(|store| Some(placed(*store, column?, game.start.position.to_move())));
    game.sight.store = calibration::first_true_store(&game, placed);
    Some(game)
}

/// For a board that cannot be read from the screen. Its size is found by playing.
pub(super) fn from_memory<'d>(
    brief: Brief<'d>,
    trial: &Trial<'d>,
    store: Store,
) -> Option<Game<'d>> {
    let landings = memory::landings(trial, &store);
    let (first, last) = (landings.iter().flatten().min()?, landings.iter().flatten().max()?);
    let landings: Vec<_> = landings.iter().map(|landing| Some((*landing)? - first)).collect();
    let columns = names::choose(&trial.alphabet, &landings, (last - first + 1) as usize, None)?;
    let rules = Rules::new(u8::try_from(columns.inputs.len()).ok()?, 2, brief.rules.line()).ok()?;
    let before =
        placed(store, first.unsigned_abs(), Player::First).read(trial.prompt.memory(), rules);
    let mover = Player::of_ply(before.filled());
    let before = if mover == Player::Second { before.swapped() } else { before };
    let start = start(trial, rules, before.route_from(&Position::new(rules))?)?;
    let sight =
        Sight { rules, layout: None, store: Some(placed(store, first.unsigned_abs(), mover)) };
    let mut game = Game::new(brief.driver, brief.hints, sight, columns, start);
    let with_height = |sight: &Sight, height| {
        Some(Sight {
            rules: Rules::new(rules.width(), height, rules.line()).ok()?,
            ..sight.clone()
        })
    };
    calibration::grow(&mut game, |sight| with_height(sight, sight.rules.height() + 1));
    // A column that never fills is writing past the end of the array.
    if game.rules().height() == Rules::MAX_SIDE {
        let sight = with_height(&game.sight, brief.rules.height())?;
        calibration::resize(&mut game, sight)?;
    }
    (game.rules().height() > 2).then_some(game)
}

/// Moves a store's origin from the trial's column to the first, and puts its tokens in move order.
fn placed(mut store: Store, trial_column: usize, mover: Player) -> Store {
    store.origin =
        store.origin.wrapping_add_signed(store.column_step.wrapping_mul(-(trial_column as i32)));
    if mover == Player::Second {
        store.tokens.swap(0, 1);
    }
    store
}

fn start(trial: &Trial<'_>, rules: Rules, moves: Vec<u8>) -> Option<Turn> {
    let position = Position::from_moves(rules, &moves).ok()?;
    Some(Turn { session: trial.prompt.clone(), position, moves, swapped: false })
}

/// The moves that were made before the trial: forced ones, or a computer's first. In `layout` the trial's token is first.
fn opening(trial: &Trial<'_>, layout: &Layout, drawing: &Drawing) -> Option<Vec<u8>> {
    let rules = layout.geometry.rules;
    let sight = Sight { rules, layout: Some(layout.clone()), store: None };
    let forks: Vec<Grid> = trial
        .forks
        .iter()
        .map(|fork| sight.drawn(fork).into_iter().next())
        .collect::<Option<_>>()?;
    let shared = |cell: Cell| {
        if forks.iter().all(|fork| fork.at(cell) == forks[0].at(cell)) {
            forks[0].at(cell)
        } else {
            Mark::Empty
        }
    };
    let mut before = Grid::from_fn(rules, shared);
    if drawing.has_computer {
        // What the forks share may be the computer's reply, so the board before the move is better evidence.
        let has_one_reply = forks[0].filled() <= 2 && before.filled() <= 1;
        before = sight
            .last_drawn(&trial.prompt)
            .filter(|grid| grid.filled() <= 1)
            .or((!has_one_reply).then_some(before))?;
    }
    let before = if before.filled() % 2 == 1 { before.swapped() } else { before };
    // A token that is no longer the latest may have a look that has not been seen yet.
    let unknown: Vec<u8> = rules
        .grid()
        .filter(|&cell| before.at(cell) == Mark::Other)
        .map(|cell| cell.column)
        .collect();
    let is_unmarked_opening = unknown.len() <= MAX_FORCED_MOVES && unknown.len() == before.filled();
    before.route_from(&Position::new(rules)).or(is_unmarked_opening.then_some(unknown))
}
