//! The checks on what a player meets first: the welcome, the board and who there is to play.

use super::Exam;
use super::credit::WINS;
use super::sitting::Judged;
use crate::CheckId;
use crate::board::{PAINT, Reader, shape};
use crate::checks::{Fault, opening};
use crate::play::Table;
use crate::report::Evidence;
use crate::run::Exchange;
use inarow_engine::Rules;

impl Exam<'_> {
    pub(super) fn check_opening(&mut self, judged: &Judged) {
        let table @ Table { runner, model, start } = judged.table();
        let turns = table.follow(&table.first_moves(2));
        let moved = turns.last().map(|turn| turn.exchange.clone()).unwrap_or_default();
        self.check_welcome(judged);
        self.check_size(table);
        let Some(display) = &model.eyes.display else {
            let summary = "The board was found in memory, but not in what the program shows. Look whether it is shown, from the first move to the last.";
            return self.sheet.fall_short(Evidence::at(runner, &moved, summary));
        };
        let no_board = !opening::shows_empty_board(display, model, start);
        let summary = "No empty board is shown before the first move.";
        self.judge_shown(CheckId::EmptyBoard, &start.path, no_board, summary);
        if display.is_upside_down() {
            let summary = "The tokens hang from the top of the board instead of falling.";
            self.deduct(CheckId::Drop, &moved, summary);
        } else if let Some(labels) = opening::wrong_labels(display, model, &moved) {
            let names = model.move_names().concat();
            let summary = format!("The columns are labelled {labels}, but typed as {names}.");
            self.deduct(CheckId::Drop, &moved, &summary);
        }
        let has_two_tokens = turns.get(1).is_some_and(|second| second.is_plain);
        if model.eyes.has_one_look() && has_two_tokens && !judged.has(|it| it == Fault::Misplaced) {
            self.check_tokens_differ(table, display, &moved);
        }
    }

    fn check_welcome(&mut self, judged: &Judged) {
        let (Table { model, start, .. }, id) = (judged.table(), CheckId::Welcome);
        let no_welcome = !opening::has_welcome(model, start, &judged.judge.routine);
        let mut lines = judged.traces().iter().flat_map(|trace| trace.text.lines());
        let is_wordless = lines.all(|line| line.starts_with(PAINT) || shape(line).len() < 2);
        if no_welcome && is_wordless && model.eyes.has_bitmap() {
            let reason =
                "All that the program says is in its picture, which cannot be read for a welcome.";
            return self.sheet.skip(id, reason);
        }
        let summary = "Nothing but the board and the prompts comes before the first move.";
        self.judge_shown(id, &start.path, no_welcome, summary);
    }

    fn check_size(&mut self, Table { model, start, .. }: Table) {
        if model.rules != self.assignment.rules {
            let size = |rules: Rules| format!("{} by {}", rules.width(), rules.height());
            let [own, asked] = [model.rules, self.assignment.rules].map(size);
            let summary = format!("The board is {own}, and the assignment's is {asked}.");
            let id = self.asked_or(CheckId::EmptyBoard, CheckId::Drop);
            self.sheet.pass(id, &summary);
            self.judge(id, &start.path, !self.assignment.allows_other_sizes, &summary);
        }
    }

    fn asked_or(&self, id: CheckId, otherwise: CheckId) -> CheckId {
        if self.assignment.asks_for(id) { id } else { otherwise }
    }

    pub(super) fn check_two_people(&mut self, table: Table, may_miss_modes: bool) {
        if !table.model.has_computer() || self.assignment.allows_computer_only {
            return;
        }
        let id = self.asked_or(CheckId::Menu, CheckId::Turns);
        let moved = table.finish(&table.first_moves(2)).map(|it| it.exchange).unwrap_or_default();
        if may_miss_modes {
            let summary = "Only a game against the computer was found, but not every choice could be tried. \
                           See whether two people can play, and give the way there in an override file.";
            return self.doubt(id, &moved, summary);
        }
        // What a strong computer keeps out of reach is no fault, so it must not cost points on top of this.
        if ![id].iter().chain(&WINS).any(|&it| self.sheet.has_failed(it)) {
            self.sheet.hide_nothing_behind(id);
        }
        let summary = "There is no game for two people: the computer always plays one side.";
        self.deduct(id, &moved, summary);
    }

    /// The reader sees one look for both tokens, but it may be looking at a part that they share. They are alike only
    /// if two moves give the same picture in either order.
    fn check_tokens_differ(&mut self, table: Table, display: &Reader, moved: &Exchange) {
        let picture = |it: &Exchange| display.latest(it).map(|board| display.bottom_band(&board));
        let reversed = Vec::from_iter(table.first_moves(2).into_iter().rev());
        let other = table.finish(&reversed).and_then(|turn| picture(&turn.exchange));
        let is_comparable = !table.model.has_computer() && table.model.rules.has_gravity();
        if is_comparable && other != picture(moved) {
            let summary =
                "The grader could not tell the two tokens apart. See whether a player can.";
            return self.doubt(CheckId::Turns, moved, summary);
        }
        let cause = match table.model.eyes.store.as_ref().is_some_and(Reader::knows_both_tokens) {
            true => " They differ in memory, so the fault is in the drawing.",
            false => "",
        };
        let summary = format!("The first two moves put the same token on the board.{cause}");
        self.deduct(CheckId::Turns, moved, &summary);
    }
}
