//! A witness as the reports show it: the moves in the student's numbering, and two boards.

use inarow_grader::{Board, Witness};

/// A board that can be looked into anywhere, whatever the lengths of its rows.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Grid<'a>(pub(crate) &'a Board);

impl Grid<'_> {
    pub(crate) fn width(self) -> usize {
        self.0.iter().map(String::len).max().unwrap_or(0)
    }

    pub(crate) fn height(self) -> usize {
        self.0.len()
    }

    /// `.`, `1`, `2` or `?`. Rows count from the top.
    pub(crate) fn cell(self, row: usize, column: usize) -> char {
        self.0.get(row).and_then(|row| row.as_bytes().get(column)).map_or('?', |&cell| cell.into())
    }
}

/// What the student types for a column.
pub(crate) fn column_name(witness: &Witness, column: usize) -> String {
    // A column that is chosen with arrow keys has no name that is fit to show.
    let are_showable = witness.columns.iter().all(|name| {
        (1..=2).contains(&name.trim().chars().count()) && !name.trim().contains(char::is_control)
    });
    match witness.columns.get(column) {
        Some(name) if are_showable => name.trim().into(),
        Some(_) => (column + 1).to_string(),
        None => column.to_string(),
    }
}

pub(crate) fn moves(witness: &Witness) -> String {
    let names = witness.moves.iter().map(|&column| column_name(witness, column.into()));
    names.collect::<Vec<_>>().join(" ")
}

/// Whether the two boards differ at a cell.
pub(crate) fn differs(witness: &Witness, row: usize, column: usize) -> bool {
    let both = witness.expected.as_ref().zip(witness.actual.as_ref());
    both.is_some_and(|(a, b)| Grid(a).cell(row, column) != Grid(b).cell(row, column))
}

/// The answers as they were typed, when they are more than the legal moves.
pub(crate) fn typed(witness: &Witness) -> Option<String> {
    let answers = witness.stdin.replace("\r\n", "\n").replace('\r', "\n");
    let answers = answers.lines().map(|answer| if answer.is_empty() { "<Enter>" } else { answer });
    let mut typed = answers.collect::<Vec<_>>().join(" ");
    for (escape, key) in [("\x1b[A", "↑"), ("\x1b[B", "↓"), ("\x1b[C", "→"), ("\x1b[D", "←")]
    {
        typed = typed.replace(escape, key);
    }
    (typed != moves(witness) && !typed.is_empty()).then(|| super::inert_line(&typed))
}
