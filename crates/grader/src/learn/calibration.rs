//! Short games that complete a first guess at a program, and test it.

use crate::play::{Game, Next, Turn};
use crate::sight::{Mark, Sight, Store};
use inarow_engine::{Position, Rules};

/// The usual look, and one for the latest move.
const MAX_LOOKS: usize = 2;

/// Makes `moves` without looking at the board, which is not yet known to be read rightly.
pub(super) fn blind_turns(game: &Game<'_>, moves: impl IntoIterator<Item = u8>) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::new();
    for column in moves {
        let from = turns.last().unwrap_or(&game.start);
        let Some((turn, next)) = game.send_move(from, column) else { break };
        turns.push(turn);
        if next != Next::Asks {
            break;
        }
    }
    turns
}

/// Adds the looks that tokens take on when they are no longer the latest.
pub(super) fn learn_more_looks(game: &mut Game<'_>) {
    if game.has_computer {
        return;
    }
    let first_free = game.start.quiet_moves().into_iter().take(3);
    for turn in blind_turns(&game.clone(), first_free.clone().chain(first_free.take(1))) {
        let Some(layout) = &mut game.sight.layout else { return };
        let board =
            turn.session.seen().rev().find_map(|view| Some((view, layout.boards(view).pop()?)));
        let Some((view, anchor)) = board else { continue };
        let grid = layout.read(view, anchor);
        let latest = turn.moves.last().map(|&column| (column, turn.position.height(column) - 1));
        let mut cells: Vec<_> = grid.differences(&turn.position).collect();
        cells.sort_by_key(|cell| Some((cell.column, cell.row)) == latest);
        for cell in cells {
            let Some(owner) = turn.position.at(cell) else { continue };
            let marks_latest = layout.tokens[owner.other().index()].len() > 1
                && Some((cell.column, cell.row)) == latest;
            let is_new =
                grid.at(cell) == Mark::Other || (marks_latest && grid.at(cell) != Mark::Empty);
            let look = layout.patch(view, anchor, cell);
            let looks = &mut layout.tokens[owner.index()];
            if is_new && looks.len() < MAX_LOOKS && !looks.contains(&look) {
                looks.push(look);
            }
        }
        layout.focus();
    }
}

/// Makes the board taller for as long as a full column takes another token, and it is seen one row higher.
pub(super) fn grow(game: &mut Game<'_>, mut taller: impl FnMut(&Sight) -> Option<Sight>) {
    while let Some(sight) = taller(&game.sight).filter(|_| !game.has_computer) {
        let mut candidate = game.clone();
        let Some(()) = resize(&mut candidate, sight) else { return };
        // One column could be a column that overflows, or that a false win cuts short.
        if columns_that_fill(&candidate) < 2 {
            return;
        }
        *game = candidate;
    }
}

/// Whether the asked board is drawn with one more row on top that no token reaches, as a place to hold a token.
pub(super) fn has_spare_row(game: &Game<'_>, asked: Rules) -> bool {
    let drawn = game.rules();
    (drawn.width(), drawn.height()) == (asked.width(), asked.height() + 1)
        && !game.has_computer
        && columns_that_fill(game) == 0
}

/// How many of three columns can be seen to fill to the top.
fn columns_that_fill(game: &Game<'_>) -> usize {
    let height = game.rules().height();
    let fills = |&column: &u8| {
        let room = height - game.start.position.height(column);
        let turns = blind_turns(&game.clone(), std::iter::repeat_n(column, room.into()));
        turns.last().is_some_and(|turn| {
            turn.position.height(column) == height
                && game.sight.board(&turn.session).is_some_and(|grid| grid.is(&turn.position))
        })
    };
    game.start.quiet_moves().into_iter().take(3).filter(fills).count()
}

/// Whether some pair of moves goes as the engine says.
pub(super) fn plays_a_while(game: &Game<'_>) -> bool {
    let columns = game.start.quiet_moves();
    columns.windows(2).any(|pair| game.clone().reach(&game.start, pair).is_some())
}

pub(super) fn resize(game: &mut Game<'_>, sight: Sight) -> Option<()> {
    game.start.position = Position::from_moves(sight.rules, &game.start.moves).ok()?;
    game.sight = sight;
    Some(())
}

/// The first of `stores` that follows a short game.
pub(super) fn first_true_store(
    game: &Game<'_>,
    mut stores: impl Iterator<Item = Store>,
) -> Option<Store> {
    let last = game.rules().width() - 1;
    let moves = [0, last, 0, 0, last - 1, last, 1];
    let turns: Vec<Turn> = if game.has_computer {
        let played = (1..=3).map_while(|count| game.reach(&game.start, &moves[..count]));
        played.collect()
    } else {
        blind_turns(&game.clone(), moves)
    };
    stores.find(|store| {
        let agrees =
            |turn: &Turn| store.read(turn.session.memory(), game.rules()).is(&turn.position);
        turns.len() >= 2 && turns.iter().all(agrees)
    })
}

pub(super) fn plays_every_column(game: &Game<'_>) -> bool {
    let width = game.rules().width();
    (0..width).all(|column| game.reach(&game.start, &[(column + 2) % width, column]).is_some())
}

/// Whether a line of the asked length ends the game, and a shorter one does not. Some programs ask for the length.
pub(super) fn ends_at_a_line(game: &Game<'_>) -> bool {
    let Some(&[own, other]) = game.start.quiet_moves().first_chunk() else { return false };
    let plies = 2 * usize::from(game.rules().line()) - 1;
    let moves: Vec<u8> = [own, other].into_iter().cycle().take(plies).collect();
    // A copy, so that what a fault in this one game suggests about the prompts is not kept.
    game.clone()
        .play_all(&game.start, &moves)
        .is_some_and(|played| played.next == Next::Over && !played.turn.is_open())
}
