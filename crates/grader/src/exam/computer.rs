//! Games against a program's computer player, which can be followed but not planned.

use super::closing::Closings;
use super::ledger::Ledger;
use super::moves::MoveLog;
use super::rejections::Rejections;
use super::starts::Start;
use super::walk;
use crate::learn::Lesson;
use crate::play::Turn;
use crate::{Assignment, CheckId};

const SEEDS: u64 = 32;
const GAMES_PER_SEED: u64 = 3;
/// How many full columns are enough to try.
const FULL_COLUMNS: usize = 12;

/// Judges all that can be reached. Returns the ways in which the games began, and what was said when they ended.
pub(crate) fn examine(
    lesson: &Lesson<'_>,
    assignment: &Assignment,
    ledger: &mut Ledger,
) -> (Vec<Start>, Closings) {
    let game = &lesson.game;
    let starts: Vec<Start> =
        (0..SEEDS).filter_map(|seed| Start::with_seed(lesson, game.hints.seed + seed)).collect();
    let first_turns: Vec<&Turn> =
        starts.iter().map(|start| &start.turn).chain([&game.start]).collect();
    for (seed, start) in (0..).zip(first_turns.iter().take(6)) {
        let mut unused = MoveLog::new(Closings::new(game, lesson.display, false, &[]));
        walk::playout(game, start, seed, &mut unused, |turn| {
            if turn.moves.len() > start.moves.len() {
                game.note_routine(&turn.session);
            }
        });
    }
    let mut log = MoveLog::new(Closings::new(game, lesson.display, false, &[]));
    let (mut early, mut full): (Vec<Turn>, Vec<(Turn, u8)>) = (Vec::new(), Vec::new());
    for (seed, start) in
        (0..).zip(first_turns.iter().cycle().take((SEEDS * GAMES_PER_SEED) as usize))
    {
        log.closings.set_reversed(start.moves.len() % 2 != game.start.moves.len() % 2);
        walk::playout(game, start, seed, &mut log, |turn| {
            early.extend((early.len() < 3).then(|| turn.clone()));
            let column = (0..game.rules().width()).find(|&column| !turn.position.can_play(column));
            full.extend(
                column.filter(|_| full.len() < FULL_COLUMNS).map(|column| (turn.clone(), column)),
            );
        });
    }
    log.closings.set_reversed(false);
    log.conclude(game, ledger);
    let mut rejections = Rejections::new(game);
    if assignment.asks_for(CheckId::RejectText) {
        rejections.check_text(&early, ledger);
    }
    rejections.check_range(&early, ledger);
    full.iter().for_each(|(turn, column)| rejections.check_full_column(turn, *column, ledger));
    (starts, log.closings)
}
