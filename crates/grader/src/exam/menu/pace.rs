//! Extra credit that shows in time: a computer that thinks, and pieces that fall.

use crate::drive::{Dwell, View};
use crate::play::{Game, Turn};
use crate::sight::Mark;
use inarow_engine::Cell;

/// Half of the second that is asked for.
const THINKING_MS: i64 = 500;
/// A move that takes this long with no sleep is waiting in a loop, so its frames can be seen.
const BUSY_MS: i64 = 100;

/// How long a move takes between two people, with its animation.
pub(super) fn human_move_ms(game: &Game<'_>) -> Option<i64> {
    let after = game.reach(&game.start, &[0])?;
    Some(after.session.clock_ms() - game.start.session.clock_ms())
}

/// Whether a computer's move takes much longer than a person's, from `start_ms` to `end`.
pub(super) fn thinks(
    start_ms: i64,
    end: &Turn,
    moves: usize,
    computer_moves: usize,
    human_move_ms: i64,
) -> bool {
    let extra = end.session.clock_ms() - start_ms - moves as i64 * human_move_ms;
    computer_moves > 0 && extra >= THINKING_MS * computer_moves as i64
}

/// The first move, and whether its token is seen higher up in its column before it lands.
pub(super) fn falls(game: &Game<'_>) -> Option<(Turn, bool)> {
    let after = game.reach(&game.start, &[0])?;
    let is_slow = after.session.clock_ms() - game.start.session.clock_ms() >= BUSY_MS;
    let is_visible = |view: &&View| view.dwell != Dwell::Unseen || is_slow;
    let boards = after
        .session
        .views
        .iter()
        .filter(is_visible)
        .filter_map(|view| game.sight.boards_in(view).pop());
    let lowest = |grid: crate::sight::Grid| {
        (0..game.rules().height()).find(|&row| grid.at(Cell::new(0, row)) != Mark::Empty)
    };
    let mut rows: Vec<u8> = boards.filter_map(lowest).collect();
    rows.dedup();
    let has_fallen = rows.len() > 2 && rows.is_sorted_by(|higher, lower| higher > lower);
    Some((after, has_fallen))
}
