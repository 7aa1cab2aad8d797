//! Games against a program's computer player, which can be followed but not planned.

use super::closing::Closings;
use super::ledger::Ledger;
use super::moves::MoveLog;
use super::rejections::Rejections;
use super::starts::Start;
use super::walk;
use crate::learn::{Display, Lesson};
use crate::play::{Game, Turn};
use crate::sight::text::Line;
use crate::{Assignment, CheckId};
use std::collections::BTreeMap;

const SEEDS: u64 = 32;
/// For each way of starting.
const GAMES: usize = 64;
/// Of the whole budget, for each way of starting.
const SHARE: f64 = 0.1;
const GAMES_FOR_HABITS: usize = 6;
/// How many turns get illegal input, and how many full columns are tried.
const EARLY_TURNS: usize = 3;
const FULL_COLUMNS: usize = 12;

/// What the games against a computer leave for the checks that come after them.
#[derive(Default)]
pub(crate) struct Followed {
    pub(crate) starts: Vec<Start>,
    /// One finished game for each distinct ending, with the lines that announce it.
    pub(crate) endings: Vec<(Turn, Vec<Line>)>,
}

/// Judges all that can be reached.
pub(crate) fn examine(
    lesson: &Lesson<'_>,
    assignment: &Assignment,
    ledger: &mut Ledger,
) -> Followed {
    let first_seed = lesson.game.hints.seed;
    let starts: Vec<Start> = (0..SEEDS)
        .filter_map(|seed| Start::with_seed(lesson, first_seed.wrapping_add(seed)))
        .collect();
    // A result may name a colour or a side, so its texts can be compared only among games that begin alike.
    let mut by_starter: BTreeMap<(usize, bool), Vec<&Turn>> = BTreeMap::new();
    for turn in [&lesson.game.start].into_iter().chain(starts.iter().map(|start| &start.turn)) {
        by_starter.entry((turn.moves.len() % 2, turn.swapped)).or_default().push(turn);
    }
    learn_routine(
        &lesson.game,
        lesson.display,
        by_starter.values().flat_map(|turns| turns.iter().cycle().take(GAMES_FOR_HABITS)),
    );
    let mut endings = Vec::new();
    for turns in by_starter.values() {
        let mut game = lesson.game.clone();
        game.start = turns[0].clone();
        let closings = follow(&game, lesson.display, turns, assignment, ledger);
        endings.extend(
            closings.examples().map(|end| (end.clone(), closings.announcement(&game, end))),
        );
    }
    Followed { starts, endings }
}

/// Notes the lines that come with any move, in some games that are not judged.
fn learn_routine<'t>(
    game: &Game<'_>,
    display: Display,
    starts: impl Iterator<Item = &'t &'t Turn>,
) {
    let mut unjudged = MoveLog::new(Closings::new(game, display, false, &[]));
    for (seed, start) in (0..).zip(starts) {
        walk::playout(game, start, seed, &mut unjudged, |turn| {
            if turn.moves.len() > start.moves.len() {
                game.note_routine(&turn.session);
            }
        });
    }
}

fn follow(
    game: &Game<'_>,
    display: Display,
    starts: &[&Turn],
    assignment: &Assignment,
    ledger: &mut Ledger,
) -> Closings {
    let mut log = MoveLog::new(Closings::new(game, display, false, &[]));
    let (mut early, mut full): (Vec<Turn>, Vec<(Turn, u8)>) = (Vec::new(), Vec::new());
    let has_budget = game.driver.ration(SHARE);
    for (seed, start) in (0..).zip(starts.iter().cycle()).take(GAMES).take_while(|_| has_budget()) {
        walk::playout(game, start, seed, &mut log, |turn| {
            early.extend((early.len() < EARLY_TURNS).then(|| turn.clone()));
            let column = (0..game.rules().width()).find(|&column| !turn.position.can_play(column));
            full.extend(
                column.filter(|_| full.len() < FULL_COLUMNS).map(|column| (turn.clone(), column)),
            );
        });
    }
    log.conclude(game, ledger);
    let mut rejections = Rejections::new(game);
    if assignment.asks_for(CheckId::RejectText) {
        rejections.check_text(&early, ledger);
    }
    rejections.check_range(&early, ledger);
    full.iter().for_each(|(turn, column)| rejections.check_full_column(turn, *column, ledger));
    log.closings
}
