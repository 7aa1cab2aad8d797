//! The checks on what a player meets first: the welcome, the board and who there is to play.

use super::Exam;
use super::sitting::{Judged, Sitting};
use crate::board::{PAINT, Reader, shape};
use crate::checks::{Fault, opening};
use crate::play::Table;
use crate::report::Evidence;
use crate::run::{Exchange, frames};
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
            self.judge_shown(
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
        let Some(display) = &model.eyes.display else {
            let summary = "The board was found in memory, but not in what the program shows. Look whether it is shown, from the first move to the last.";
            return self.sheet.fall_short(Evidence::at(
                self.brief.runner.program(),
                &after_moves,
                summary,
            ));
        };
        let no_board = !opening::shows_empty_board(display, model, start);
        self.judge_shown(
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
        if model.eyes.has_one_look()
            && turns.len() == 2
            && turns[1].is_plain
            && !judged.faults.contains(&Fault::Misplaced)
        {
            self.check_tokens_differ(table, display, &after_moves);
        }
    }

    pub(super) fn check_two_people(&mut self, judged: &Judged, may_miss_modes: bool) {
        let table = judged.sitting.table(self.brief);
        if !table.model.has_computer() || self.assignment.allows_computer_only {
            return;
        }
        let id =
            if self.assignment.asks_for(CheckId::Menu) { CheckId::Menu } else { CheckId::Turns };
        let moves =
            table.follow(&table.first_moves(2)).pop().map(|turn| turn.exchange).unwrap_or_default();
        if may_miss_modes {
            let summary = "Only a game against the computer was found, but not every choice could be tried. \
                           See whether two people can play, and give the way there in an override file.";
            return self.sheet.doubt(id, Evidence::at(table.runner.program(), &moves, summary));
        }
        self.deduct(
            id,
            &moves,
            "There is no game for two people: the computer always plays one side.",
        );
    }

    /// The reader sees one look for both tokens, but it may be looking at a part that they share. They are alike only
    /// if two moves give the same picture in either order.
    fn check_tokens_differ(&mut self, table: Table, display: &Reader, after_moves: &Exchange) {
        let picture = |exchange: &Exchange| {
            let board = frames(exchange).rev().find_map(|frame| display.sightings(frame).pop());
            board.map(|board| display.bottom_band(&board))
        };
        let reversed = Vec::from_iter(table.first_moves(2).into_iter().rev());
        let other = table.follow(&reversed).pop().and_then(|turn| picture(&turn.exchange));
        let is_comparable = !table.model.has_computer() && table.model.rules.has_gravity();
        if is_comparable && other != picture(after_moves) {
            let summary =
                "The grader could not tell the two tokens apart. See whether a player can.";
            return self
                .sheet
                .doubt(CheckId::Turns, Evidence::at(table.runner.program(), after_moves, summary));
        }
        let cause = match table.model.eyes.store.as_ref().is_some_and(Reader::knows_both_tokens) {
            true => " They differ in memory, so the fault is in the drawing.",
            false => "",
        };
        self.deduct(
            CheckId::Turns,
            after_moves,
            format!("The first two moves put the same token on the board.{cause}"),
        );
    }
}
