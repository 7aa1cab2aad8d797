//! A witness in the text report: the moves, both boards, the screen and the replay command.

use super::Page;
use crate::evidence::{self, Grid};
use crate::inert_line;
use crate::terminal::painted;
use inarow_grader::{Board, Run, Witness};

impl Page<'_> {
    pub(super) fn witness(&mut self, witness: &Witness) {
        if !witness.moves.is_empty() {
            self.wrapped("  Moves: ", &evidence::moves(witness));
        }
        if let Some(typed) = evidence::typed(witness) {
            self.wrapped("  Typed: ", &typed);
        }
        self.boards(witness);
        if !witness.screen.is_empty() {
            self.line("  The program printed:");
            for row in &witness.screen {
                let row: String = row.iter().map(|run| self.run(run)).collect();
                self.line(&format!("    > {row}"));
            }
        }
        self.line(&format!("  Replay:\n    {}", self.origin.command(witness)));
    }

    fn boards(&mut self, witness: &Witness) {
        let Some(expected) = &witness.expected else { return };
        let left = self.board(witness, expected);
        let right = witness.actual.as_ref().map(|actual| self.board(witness, actual));
        let width = (Grid(expected).width() * 3).max(10) + 4;
        let actual = match &witness.actual {
            Some(actual) if actual == expected => "Actual (the same)",
            Some(_) => "Actual (differs at [ ])",
            None => "Actual: no board was shown",
        };
        self.line(&format!("\n     {:width$}{actual}", "Expected"));
        let gap = " ".repeat(width - Grid(expected).width() * 3);
        let (right, blank) = (right.unwrap_or_default(), " ".repeat(width - gap.len()));
        for row in 0..left.len().max(right.len()) {
            let (left, right) = (left.get(row).unwrap_or(&blank), right.get(row).map_or("", |r| r));
            self.line(&format!("    {left}{gap}{right}"));
        }
        self.line("     X moved first, O second");
        self.text.push('\n');
    }

    /// Lines of three characters for each column.
    fn board(&self, witness: &Witness, board: &Board) -> Vec<String> {
        let grid = Grid(board);
        let cell = |row, column| {
            let token = match grid.cell(row, column) {
                '1' => 'X',
                '2' => 'O',
                '.' => '.',
                _ => '?',
            };
            if evidence::differs(witness, row, column) {
                painted(self.style.colour, "fail", &format!("[{token}]"))
            } else {
                format!(" {token} ")
            }
        };
        let label = |column| format!("{:^3}", inert_line(&evidence::column_name(witness, column)));
        let rows = (0..grid.height()).map(|row| (0..grid.width()).map(|c| cell(row, c)).collect());
        std::iter::once((0..grid.width()).map(label).collect()).chain(rows).collect()
    }

    /// A piece drawn by colour alone would vanish without colour, so it becomes the colour's initial.
    fn run(&self, run: &Run) -> String {
        let text = inert_line(&run.text);
        match (run.foreground, run.background) {
            (None, None) => text,
            (ink, paper) if self.style.colour => {
                format!("\x1b[38;5;{};48;5;{}m{text}\x1b[0m", ink.unwrap_or(7), paper.unwrap_or(0))
            }
            (_, Some(paper)) if paper != 0 && text.trim().is_empty() => {
                let initial = char::from(b"krgybmcw"[usize::from(paper % 8)]);
                text.chars().map(|_| initial).collect()
            }
            _ => text,
        }
    }
}
