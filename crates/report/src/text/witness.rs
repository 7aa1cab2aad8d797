//! A witness in the text report: the moves, both boards, the screen and the replay command.

use super::Page;
use crate::evidence::{self, Cell, Grid, Tokens};
use crate::terminal::painted;
use crate::{count, inert_line};
use inarow_grader::{Board, Check, Run, Witness};

impl Page<'_> {
    pub(super) fn witness(&mut self, check: &Check, witness: &Witness) {
        witness.lab.iter().for_each(|evidence| self.call(evidence));
        if !witness.moves.is_empty() {
            self.wrapped("  Moves: ", &evidence::moves(witness));
        }
        if let Some(typed) = evidence::typed(witness) {
            self.wrapped("  Typed: ", &typed);
        }
        for refused in &witness.refused {
            let (typed, moves) = (evidence::answer(&refused.typed), count(refused.after, "move"));
            self.wrapped("  To be refused: ", &format!("{typed}, after {moves}"));
        }
        self.boards(witness, &evidence::marked(check, witness));
        witness.lab.iter().for_each(|evidence| self.diff(evidence));
        if !witness.screen.is_empty() {
            self.line("  The program printed:");
            for row in &witness.screen {
                let row: String = row.iter().map(|run| self.run(run)).collect();
                self.line(&format!("    > {row}"));
            }
        }
        if self.origin.can_replay(witness) {
            self.line(&format!("  Replay:\n    {}", self.origin.command(check.id)));
        }
    }

    pub(super) fn boards(&mut self, witness: &Witness, marked: &[Cell]) {
        let Some(expected) = &witness.expected else { return };
        let left = self.board(witness, expected, marked);
        let width = (Grid(expected).width() * 3).max(10) + 4;
        let (titles, right) = match &witness.actual {
            Some(actual) if actual == expected => {
                (["The board, which the program has right", ""], Vec::new())
            }
            Some(actual) => {
                (["Expected", "Actual (differs at [ ])"], self.board(witness, actual, marked))
            }
            None => (["Expected", "Actual: no board was shown"], Vec::new()),
        };
        self.line(&format!("\n     {:width$}{}", titles[0], titles[1]));
        let gap = " ".repeat(width - Grid(expected).width() * 3);
        let blank = " ".repeat(width - gap.len());
        for row in 0..left.len().max(right.len()) {
            let (left, right) = (left.get(row).unwrap_or(&blank), right.get(row).map_or("", |r| r));
            self.line(&format!("    {left}{gap}{right}"));
        }
        let marks = if marked.is_empty() { "" } else { "; ( ) marks the line in question" };
        self.line(&format!("     {}{marks}", Tokens::of(witness).legend()));
        self.text.push('\n');
    }

    /// Lines of three characters for each column.
    fn board(&self, witness: &Witness, board: &Board, marked: &[Cell]) -> Vec<String> {
        let (grid, tokens) = (Grid(board), Tokens::of(witness));
        let cell = |row, column| {
            let token = tokens.sign(grid.cell((row, column)));
            if evidence::differs(witness, (row, column)) {
                painted(self.style.colour, "fail", &format!("[{token}]"))
            } else if marked.contains(&(row, column)) {
                painted(self.style.colour, "review", &format!("({token})"))
            } else {
                format!(" {token} ")
            }
        };
        let label = |column| format!("{:^3}", inert_line(&evidence::column_name(witness, column)));
        let rows = (0..grid.height()).map(|row| (0..grid.width()).map(|c| cell(row, c)).collect());
        let labels = (!witness.no_gravity).then(|| (0..grid.width()).map(label).collect());
        labels.into_iter().chain(rows).collect()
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
