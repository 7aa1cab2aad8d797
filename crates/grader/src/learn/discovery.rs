//! Decides whether a prompt asks for a move, and if so puts together everything that is needed to play.

use super::drawing::{self, Drawing, Evidence};
use super::lattice::{Lattice, has_grid};
use super::picture::Picture;
use super::trial::{Alphabet, Trial};
use super::{Brief, calibration, guesses, memory, names};
use crate::drive::{GLYPH, Session};
use crate::play::{Game, Turn};
use crate::sight::{Grid, Layout, Mark, Sight, Store};
use inarow_engine::{Cell, Player, Position, Rules};
use std::rc::Rc;

/// What it costs the grader to try out a layout, counted in instructions.
const STEPS_PER_LAYOUT: u64 = 3_000_000;

/// How a program shows its board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Display {
    /// Its output is the same wherever a token goes.
    Nothing,
    /// In some way that we cannot read.
    Unreadable,
    Bitmap,
    Text,
}

pub(crate) struct Discovery<'d> {
    pub(crate) game: Game<'d>,
    pub(crate) display: Display,
    pub(super) merit: Merit,
}

/// What makes one way into a program better than another. Earlier fields count for more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    /// Whether it is plainly a game, and not some other mark that moves with the answer.
    pub(super) is_sure: bool,
    takes_two_moves: bool,
    has_two_humans: bool,
    is_readable: bool,
    has_two_tokens: bool,
    has_asked_size: bool,
    has_asked_line: bool,
}

impl Merit {
    pub(super) fn is_best(self) -> bool {
        self.takes_two_moves
            && self.has_two_humans
            && self.is_readable
            && self.has_two_tokens
            && self.has_asked_size
            && self.has_asked_line
    }
}

/// Tries each alphabet at `prompt`, until one plainly works or the search `is_exhausted`.
pub(super) fn discover<'d>(
    brief: Brief<'d>,
    prompt: &Session,
    is_exhausted: &dyn Fn() -> bool,
) -> Option<Discovery<'d>> {
    let mut best: Option<Discovery<'d>> = None;
    let alphabets =
        Alphabet::all(prompt.read()?, brief.rules, brief.hints).into_iter().map(Rc::new);
    let places = alphabets.flat_map(|alphabet| {
        alphabet.starts().enumerate().map(move |place| (Rc::clone(&alphabet), place))
    });
    for (alphabet, (attempt, start)) in places.take_while(|_| !is_exhausted()) {
        let trial = Trial::new(brief.driver, prompt, alphabet, start);
        let confirmed = trial.confirmed().take_while(|_| attempt == 0);
        let trials =
            std::iter::once(trial.clone()).chain(confirmed).filter(|trial| !trial.has_scattered());
        for found in trials.filter_map(|trial| from_trial(brief, &trial)) {
            if found.merit.is_readable && found.merit.has_two_tokens {
                return Some(found);
            }
            best = best.filter(|best| best.merit >= found.merit).or(Some(found));
        }
    }
    best
}

/// A fork of `prompt` that shows a grid, offers its columns, and has no token to show for any of them.
pub(super) fn ignored_move(brief: Brief<'_>, prompt: &Session) -> Option<Session> {
    let shows_grid = |session: &Session| {
        Picture::all(session, GLYPH).next().is_some_and(|picture| has_grid(&picture, brief.rules))
    };
    let read = prompt.read().filter(|_| shows_grid(prompt))?;
    let offered = guesses::offered(prompt);
    let is_offered = |alphabet: &Alphabet| {
        guesses::takes_only_numbers(read)
            || alphabet
                .entries
                .iter()
                .filter(|keys| matches!(&keys[..], [key] if offered.contains(key)))
                .count()
                >= 2
    };
    let alphabet =
        Rc::new(Alphabet::all(read, brief.rules, brief.hints).into_iter().find(is_offered)?);
    let is_ignored = |trial: &Trial<'_>| {
        let is_unchanged = |fork: &Session| {
            fork.read().is_some() && (shows_grid(fork) || fork.site() == prompt.site())
        };
        trial.forks.iter().all(is_unchanged) && !drawing::forks_differ(trial)
    };
    let trials: Vec<Trial<'_>> = alphabet
        .starts()
        .map(|start| Trial::new(brief.driver, prompt, Rc::clone(&alphabet), start))
        .collect();
    trials.iter().take(3).all(is_ignored).then(|| Some(trials.first()?.forks[0].clone()))?
}

fn from_trial<'d>(brief: Brief<'d>, trial: &Trial<'d>) -> Option<Discovery<'d>> {
    let is_labelled = |drawing: &Drawing| {
        names::labels(&drawing.model, &drawing.lattice, &trial.alphabet).is_some()
    };
    let is_credible = |drawing: &Drawing| {
        let has_asked_width = drawing.lattice.columns.len() == usize::from(brief.rules.width());
        drawing.evidence == Evidence::TwoTokens
            || (!trial.has_cursor() && (has_asked_width || is_labelled(drawing)))
    };
    let drawing = drawing::find(trial, brief.rules)
        .or_else(|| drawing::find_stray(trial, brief.rules))
        .filter(is_credible);
    let stores = memory::find(trial);
    let on_screen = drawing.as_ref().and_then(|drawing| {
        Some((from_screen(brief, trial, drawing, &stores.guesses)?, drawing.evidence))
    });
    let (game, display, evidence) = match on_screen {
        // A mark that does not stay for a second move may be only a pointer, so a stored board is better.
        Some((game, evidence))
            if evidence != Evidence::OneMove
                || game.sight.store.is_some()
                || !stores.has_pixels =>
        {
            (game, Display::Text, evidence)
        }
        _ => {
            let game = stores.guesses.iter().find_map(|store| from_memory(brief, trial, *store))?;
            let display = match drawing::forks_differ(trial) {
                _ if stores.has_pixels => Display::Bitmap,
                true => Display::Unreadable,
                false => Display::Nothing,
            };
            (game, display, Evidence::TwoTokens)
        }
    };
    // A cursor that wraps round could pass for a fault, so only a game that plainly works is believed.
    if game.columns.has_cursor()
        && !(game.is_steered_at(&trial.prompt) && calibration::plays_every_column(&game))
    {
        return None;
    }
    let has_asked_size = game.rules() == brief.rules;
    let has_two_tokens =
        evidence == Evidence::TwoTokens && (has_asked_size || calibration::plays_a_while(&game));
    if !has_two_tokens && !has_asked_size && !drawing.as_ref().is_some_and(is_labelled) {
        return None;
    }
    let takes_two_moves = evidence >= Evidence::TwoMoves || game.sight.store.is_some();
    let merit = Merit {
        is_sure: has_two_tokens || (takes_two_moves && has_asked_size),
        takes_two_moves,
        has_two_humans: !game.has_computer,
        is_readable: display >= Display::Bitmap && evidence != Evidence::Stray,
        has_two_tokens,
        has_asked_size,
        has_asked_line: !game.has_computer && calibration::ends_at_a_line(&game),
    };
    Some(Discovery { game, display, merit })
}

fn from_screen<'d>(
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

fn from_memory<'d>(brief: Brief<'d>, trial: &Trial<'d>, store: Store) -> Option<Game<'d>> {
    let landings = memory::landings(trial, &store);
    let (first, last) = (landings.iter().flatten().min()?, landings.iter().flatten().max()?);
    let landings: Vec<_> = landings.iter().map(|landing| Some((*landing)? - first)).collect();
    let columns = names::choose(&trial.alphabet, &landings, (last - first + 1) as usize, None)?;
    let rules = Rules::new(u8::try_from(columns.inputs.len()).ok()?, 2, brief.rules.line()).ok()?;
    let sight = Sight {
        rules,
        layout: None,
        store: Some(placed(store, first.unsigned_abs(), Player::First)),
    };
    let mut game =
        Game::new(brief.driver, brief.hints, sight, columns, start(trial, rules, Vec::new())?);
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
    before.route_from(&Position::new(rules))
}
