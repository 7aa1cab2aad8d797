//! The checks on what a player meets first: the welcome, the board and who there is to play.

use super::Exam;
use super::sitting::{Judged, Sitting};
use crate::board::{PAINT, shape};
use crate::checks::{Fault, opening};
use crate::report::Evidence;
use crate::{CheckId, CheckStatus};
use inarow_engine::Rules;

impl Exam<'_> {
    pub(super) fn check_opening(&mut self, judged: &Judged) {
        let Sitting { model, start, .. } = &judged.sitting;
        let (asked, table) = (self.assignment.rules, judged.sitting.table(self.brief));
        let turns = table.follow(&table.first_moves(2));
        let after_moves = turns.last().map(|turn| turn.exchange.clone()).unwrap_or_default();
        let no_welcome = !opening::has_welcome(model, start, &judged.judge.routine);
        let is_wordless = judged.traces().iter().all(|trace| {
            trace.text.lines().all(|line| line.starts_with(PAINT) || shape(line).len() < 2)
        });
        if no_welcome
            && is_wordless
            && model.eyes.display.as_ref().is_some_and(|display| !display.is_text())
        {
            self.sheet.note(
                CheckId::Welcome,
                CheckStatus::Skipped,
                "All that the program says is in its picture, which cannot be read for a welcome.",
            );
        } else {
            self.judge(
                CheckId::Welcome,
                &start.path,
                no_welcome.then_some(
                    "Nothing but the board and the prompts comes before the first move.",
                ),
            );
        }
        let size = |rules: Rules| format!("{} by {}", rules.width(), rules.height());
        if model.rules != asked {
            let summary = format!(
                "The board is {}, and the assignment's is {}.",
                size(model.rules),
                size(asked)
            );
            let id = if self.assignment.asks_for(CheckId::EmptyBoard) {
                CheckId::EmptyBoard
            } else {
                CheckId::Drop
            };
            self.sheet.note(id, CheckStatus::Pass, &summary);
            self.judge(id, &start.path, (!self.assignment.allows_other_sizes).then_some(summary));
        }
        if model.has_computer() && !self.assignment.allows_computer_only {
            let id = if self.assignment.asks_for(CheckId::Menu) {
                CheckId::Menu
            } else {
                CheckId::Turns
            };
            self.deduct(
                id,
                &after_moves,
                "There is no game for two people: the computer always plays one side.",
            );
        }
        let Some(display) = &model.eyes.display else {
            let summary = "The board was found in memory, but not in what the program shows. Look whether it is shown, from the first move to the last.";
            return self.sheet.fall_short(Evidence::at(
                self.brief.runner.program(),
                &after_moves,
                summary,
            ));
        };
        let no_board = !opening::shows_empty_board(display, model, start);
        self.judge(
            CheckId::EmptyBoard,
            &start.path,
            no_board.then_some("No empty board is shown before the first move."),
        );
        if display.is_upside_down() {
            self.deduct(
                CheckId::Drop,
                &after_moves,
                "The tokens hang from the top of the board instead of falling.",
            );
        } else if let Some(labels) = opening::wrong_labels(display, model, &after_moves) {
            let summary = format!(
                "The columns are labelled {labels}, but typed as {}.",
                model.move_names().concat()
            );
            self.deduct(CheckId::Drop, &after_moves, summary);
        }
        let is_stored_apart =
            model.eyes.store.as_ref().is_some_and(|store| store.knows_both_tokens());
        if model.eyes.has_one_look()
            && turns.len() == 2
            && turns[1].is_plain
            && !judged.faults.contains(&Fault::Misplaced)
        {
            let cause = if is_stored_apart {
                " They differ in memory, so the fault is in the drawing."
            } else {
                ""
            };
            self.deduct(
                CheckId::Turns,
                &after_moves,
                format!("The first two moves put the same token on the board.{cause}"),
            );
        }
    }
}
