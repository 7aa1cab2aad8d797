//! Boards whose cells are not all as wide, as when an empty cell is "-1" or a token is an emoji in garbled halves.
//! Each long spelling is shrunk to one character, and then the cells line up.

use super::calibration::blind_turns;
use crate::drive::{Session, Spelling};
use crate::play::Game;

/// A row that has had two tokens put in it still has this many empty cells.
const EMPTY_CELLS: usize = 2;
/// The bytes of one emoji. Anything longer is rubbish in the board, and not a way to spell a cell.
const MAX_GLYPHS: usize = 4;
/// What the empty cell and the two tokens are shrunk to.
const STAND_INS: [char; 3] = ['·', '○', '●'];

/// Nothing, unless tokens change the length of a row.
pub(super) fn spellings(game: &Game<'_>) -> Vec<Spelling> {
    let turns = blind_turns(&game.clone(), game.start.quiet_moves().into_iter().take(3));
    let [one, two, three] = turns.as_slice() else { return Vec::new() };
    let Some(((empty, second), (empty_again, first))) =
        change(&one.session, &two.session).zip(change(&two.session, &three.session))
    else {
        return Vec::new();
    };
    if empty != empty_again || (empty.len() == first.len() && empty.len() == second.len()) {
        return Vec::new();
    }
    let spellings = [empty, first, second]
        .into_iter()
        .zip(STAND_INS)
        .map(|(glyphs, stand_in)| Spelling { glyphs, stand_in });
    spellings.filter(|spelling| spelling.glyphs.len() > 1).collect()
}

/// What was taken out of a row of the board between two screens, and what was put in.
fn change(before: &Session, after: &Session) -> Option<(Vec<char>, Vec<char>)> {
    rows_from_end(before).zip(rows_from_end(after)).filter(|(old, new)| old != new).find_map(
        |(old, new)| {
            // One character is left on each side, since "-1" to "1" would otherwise be "-" to nothing.
            let shortest = old.len().min(new.len()).checked_sub(1)?;
            let start =
                old.iter().zip(&new).take(shortest).take_while(|(old, new)| old == new).count();
            let end = old
                .iter()
                .rev()
                .zip(new.iter().rev())
                .take(shortest - start)
                .take_while(|(old, new)| old == new)
                .count();
            let (removed, added) = (&old[start..old.len() - end], &new[start..new.len() - end]);
            let is_cell = new.windows(removed.len()).filter(|window| window == &removed).count()
                >= EMPTY_CELLS;
            (is_cell
                && removed.len().max(added.len()) <= MAX_GLYPHS
                && !removed.iter().chain(added).any(|&glyph| glyph == ' '))
            .then(|| (removed.to_vec(), added.to_vec()))
        },
    )
}

fn rows_from_end(session: &Session) -> impl Iterator<Item = Vec<char>> {
    let rows =
        session.seen().rev().flat_map(|view| (0..view.height()).rev().map(|row| view.row(row)));
    rows.map(|cells| cells.iter().map(|cell| cell.glyph).collect())
}
