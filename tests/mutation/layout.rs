//! Reads a screen whose layout is known in advance.

use crate::subjects::Subject;
use inarow_console::{Cell, Look, Screen};
use inarow_machine::{Output, Platform};
use std::collections::HashSet;

pub(crate) enum Board {
    /// The rows of the last board, from the top.
    Shown(Vec<Vec<Look>>),
    Absent,
    /// Well-formed rows, but too many or too few.
    WrongHeight,
    /// The frame has changed, so the known layout does not apply.
    Unclear,
}

pub(crate) struct Sight {
    pub board: Board,
    /// The text under the board, or all the text if there is no board.
    pub message: String,
}

pub(crate) fn read(subject: &Subject, platform: Platform, output: &Output) -> Sight {
    let mut screen = Screen::new(platform);
    screen.show(output, |_| {});
    let (mut rows, mut message, mut is_unclear) = (Vec::new(), String::new(), false);
    for line in (0..screen.height()).map(|row| screen.row(row)) {
        let text: String = line.iter().map(|cell| cell.glyph).collect();
        match line.windows(subject.row.len()).find_map(|cells| board_row(subject.row, cells)) {
            Some(row) => {
                is_unclear |= text.trim().chars().count() > subject.row.len();
                rows.push(row);
                message.clear();
            }
            None => message.push_str(text.trim()),
        }
    }
    let height = usize::from(subject.rules.height());
    let board = match rows.len() {
        _ if is_unclear => Board::Unclear,
        0 => Board::Absent,
        count if count % height != 0 => Board::WrongHeight,
        count => Board::Shown(rows.split_off(count - height)),
    };
    Sight { board, message }
}

/// The cells of a row that fits the pattern. A row of labels may fit too, but has more than three kinds of cell.
fn board_row(pattern: &str, cells: &[Cell]) -> Option<Vec<Look>> {
    let mut row = Vec::new();
    for (wanted, cell) in pattern.chars().zip(cells) {
        match wanted {
            '?' => row.push(unmarked(*cell).look()),
            _ if wanted == '~' || wanted == cell.glyph => {}
            _ => return None,
        }
    }
    (row.iter().collect::<HashSet<_>>().len() <= 3).then_some(row)
}

/// The last move and the winning line may be shown in reverse.
fn unmarked(mut cell: Cell) -> Cell {
    cell.style.reverse = false;
    cell
}
