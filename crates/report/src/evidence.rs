//! A witness as the reports show it: the moves in the student's numbering, and the boards.

use inarow_grader::{Board, Check, Run, Witness};
use unicode_width::UnicodeWidthChar;

/// A row from the top, and a column from the left.
pub(crate) type Cell = (usize, usize);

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

    /// `.`, `1`, `2` or `?`.
    pub(crate) fn cell(self, (row, column): Cell) -> char {
        self.0.get(row).and_then(|row| row.as_bytes().get(column)).map_or('?', |&cell| cell.into())
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width();
        (0..self.height()).flat_map(move |row| (0..width).map(move |column| (row, column)))
    }

    /// The cell that results give as a column and a row from the bottom.
    pub(crate) fn counted_from_top(self, [column, row]: [u8; 2]) -> Option<Cell> {
        let row = self.height().checked_sub(usize::from(row) + 1)?;
        (usize::from(column) < self.width()).then_some((row, column.into()))
    }
}

/// What the student types for a column, or with no gravity for a cell.
fn move_name(witness: &Witness, column: usize) -> String {
    // A column that is chosen with arrow keys has no name that is fit to show.
    let longest = if witness.no_gravity { "15, 15".len() } else { 2 };
    let are_showable = witness.columns.iter().all(|name| {
        (1..=longest).contains(&name.trim().chars().count())
            && !name.trim().contains(char::is_control)
    });
    match witness.columns.get(column) {
        Some(name) if are_showable => name.trim().into(),
        Some(_) => (column + 1).to_string(),
        None => column.to_string(),
    }
}

/// The label over a column. With no gravity a column is nothing that the student types.
pub(crate) fn column_name(witness: &Witness, column: usize) -> String {
    if witness.no_gravity { String::new() } else { move_name(witness, column) }
}

/// A move as "column 3" or "cell b2".
pub(crate) fn spoken_move(witness: &Witness, chosen: usize) -> String {
    format!("{} {}", if witness.no_gravity { "cell" } else { "column" }, move_name(witness, chosen))
}

pub(crate) fn moves(witness: &Witness) -> String {
    let names = witness.moves.iter().map(|&chosen| move_name(witness, chosen.into()));
    names.collect::<Vec<_>>().join(" ")
}

/// Whether the two final boards differ at a cell.
pub(crate) fn differs(witness: &Witness, cell: Cell) -> bool {
    let both = witness.expected.as_ref().zip(witness.actual.as_ref());
    both.is_some_and(|(a, b)| Grid(a).cell(cell) != Grid(b).cell(cell))
}

/// The cells of the line in question. A result that gives none may still list the missed lines,
/// and then it is the one that stands on the board.
pub(crate) fn marked(check: &Check, witness: &Witness) -> Vec<Cell> {
    let Some(grid) = witness.expected.as_ref().map(Grid) else { return Vec::new() };
    let on_board = |cells: &[[u8; 2]]| -> Vec<Cell> {
        cells.iter().filter_map(|&cell| grid.counted_from_top(cell)).collect()
    };
    if !witness.marked.is_empty() {
        return on_board(&witness.marked);
    }
    let is_complete = |line: &Vec<Cell>| {
        ['1', '2'].iter().any(|&token| line.iter().all(|&cell| grid.cell(cell) == token))
    };
    let lines = check.missed_lines.iter().map(|line| on_board(&line.cells));
    lines.filter(is_complete).max_by_key(Vec::len).unwrap_or_default()
}

/// How the reports draw the first and the second mover's tokens.
pub(crate) struct Tokens<'a> {
    signs: [char; 2],
    drawn: Option<[&'a Run; 2]>,
}

impl<'a> Tokens<'a> {
    /// The program's own characters. Where those do not tell the players apart, they are numbered.
    pub(crate) fn of(witness: &'a Witness) -> Self {
        let [first, second] = &witness.tokens[..] else {
            return Self { signs: ['X', 'O'], drawn: None };
        };
        // Tokens such as `[X]` and `[O]` are known by the character in which they differ.
        let pairs = first.text.trim().chars().zip(second.text.trim().chars());
        let is_sign = |c: char| c != '.' && c != '?' && c.width() == Some(1) && !c.is_whitespace();
        let signs = pairs.map(<[char; 2]>::from).find(|&[a, b]| a != b && is_sign(a) && is_sign(b));
        Self { signs: signs.unwrap_or(['1', '2']), drawn: Some([first, second]) }
    }

    /// The character for a cell of a [`Grid`].
    pub(crate) fn sign(&self, cell: char) -> char {
        match cell {
            '1' => self.signs[0],
            '2' => self.signs[1],
            '.' => '.',
            _ => '?',
        }
    }

    /// The ANSI colour of a cell's token, if the program tells the players apart by colour.
    pub(crate) fn colour(&self, cell: char) -> Option<u8> {
        let [first, second] = self.drawn?;
        let colour = |run: &Run| {
            if first.background == second.background {
                run.foreground.unwrap_or(7)
            } else {
                run.background.unwrap_or(0)
            }
        };
        let own = [('1', first), ('2', second)].into_iter().find(|&(each, _)| each == cell)?.1;
        (colour(first) != colour(second)).then(|| colour(own) % 16)
    }

    pub(crate) fn legend(&self) -> String {
        format!("{} moved first, {} second", self.signs[0], self.signs[1])
    }
}

/// The answers as they were typed, when they are more than the legal moves.
pub(crate) fn typed(witness: &Witness) -> Option<String> {
    let answers = witness.stdin.replace("\r\n", "\n").replace('\r', "\n");
    let typed = answers.lines().map(answer).collect::<Vec<_>>().join(" ");
    (typed != moves(witness) && !typed.is_empty()).then_some(typed)
}

/// One answer, with the keys that print nothing spelled out.
pub(crate) fn answer(typed: &str) -> String {
    let mut typed = typed.trim_end_matches(['\r', '\n']).to_owned();
    for (escape, key) in [("\x1b[A", "↑"), ("\x1b[B", "↓"), ("\x1b[C", "→"), ("\x1b[D", "←")]
    {
        typed = typed.replace(escape, key);
    }
    if typed.is_empty() { "<Enter>".into() } else { crate::inert_line(&typed) }
}
