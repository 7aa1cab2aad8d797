//! Decides what to type for each column: what the labels say if there are any, and otherwise what was seen to work.

use super::lattice::Lattice;
use super::picture::Picture;
use super::trial::{Alphabet, AlphabetKind};
use crate::drive::{Answer, glyph_of};
use crate::play::Columns;

/// How far above or below the grid its labels may be, beyond one row of cells.
const LABEL_DISTANCE: isize = 3;

/// `landings` are the columns, from 0, in which the alphabet's entries put a first token.
pub(super) fn choose(
    alphabet: &Alphabet,
    landings: &[Option<isize>],
    width: usize,
    labels: Option<Vec<usize>>,
) -> Option<Columns> {
    let entries = match alphabet.kind {
        AlphabetKind::Hinted => (0..width).collect(),
        AlphabetKind::Cursor => {
            let entry = |column| landings.iter().position(|&landing| landing == Some(column));
            (0..width as isize).map(entry).collect::<Option<_>>()?
        }
        AlphabetKind::Numbers | AlphabetKind::Letters => {
            labels.unwrap_or_else(|| by_majority(alphabet, landings, width))
        }
    };
    let inputs = entries.into_iter().map(|entry: usize| alphabet.entries.get(entry).cloned());
    Some(Columns { inputs: inputs.collect::<Option<_>>()? })
}

/// The numbering that explains the most landings. Columns count from the first or second entry, in either direction.
fn by_majority(alphabet: &Alphabet, landings: &[Option<isize>], width: usize) -> Vec<usize> {
    let takes_zero = landings.first().is_some_and(Option::is_some);
    let firsts: &[usize] = match alphabet.kind {
        AlphabetKind::Numbers if takes_zero => &[0, 1],
        AlphabetKind::Numbers => &[1, 0],
        _ => &[0],
    };
    let rising = firsts.iter().map(|&first| (first..first + width).collect::<Vec<_>>());
    let falling = rising.clone().map(|entries| entries.into_iter().rev().collect());
    let explained = |entries: &Vec<usize>| {
        let is_right =
            |&(column, &entry): &(isize, &usize)| landings.get(entry) == Some(&Some(column));
        (0..).zip(entries).filter(is_right).count()
    };
    // One landing alone may be luck, as when every token lands in the same column.
    let candidates: Vec<Vec<usize>> = rising.chain(falling).collect();
    candidates.into_iter().rev().max_by_key(|entries| explained(entries).max(1)).unwrap_or_default()
}

/// The entries of the alphabet that are written over or under the columns, if they form a run.
pub(super) fn labels(
    model: &Picture,
    lattice: &Lattice,
    alphabet: &Alphabet,
) -> Option<Vec<usize>> {
    let top = lattice.cell(lattice.rows.start, 0).row;
    let bottom = lattice.cell(lattice.rows.end - 1, 0).row + lattice.origin.height - 1;
    let rows = (1..=LABEL_DISTANCE + lattice.row_pitch)
        .flat_map(|distance| [top - distance, bottom + distance]);
    let span = lattice.span();
    let columns = span.start - lattice.column_pitch..span.end + lattice.column_pitch;
    rows.into_iter().find_map(|row| {
        let text: String =
            columns.clone().map(|column| glyph_of(model.code(row, column))).collect();
        let words: Vec<String> = if lattice.column_pitch == 1 {
            text.chars().filter(char::is_ascii_alphanumeric).map(String::from).collect()
        } else {
            text.split(|c: char| !c.is_ascii_alphanumeric())
                .filter(|word| !word.is_empty())
                .map(String::from)
                .collect()
        };
        let entry = |word: &String| {
            let is_named =
                |keys: &Vec<Answer>| keys.len() == 1 && keys[0].eq_ignore_ascii_case(word);
            alphabet.entries.iter().position(is_named)
        };
        let entries: Vec<usize> = words.iter().map(entry).collect::<Option<_>>()?;
        let is_run = entries.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1)
            && entries.first() != entries.get(2);
        (is_run && entries.len() == lattice.columns.len()).then_some(entries)
    })
}
