//! The two modes with a computer in them.

use super::{Tour, matches, screen, starters};
use crate::CheckId;
use crate::exam::Exam;
use crate::exam::computer::{self, Followed};
use crate::exam::finding::Finding;
use crate::exam::ledger::{Ledger, RESULT_CHECKS};

impl<'d> Exam<'d> {
    pub(super) fn check_versus_computer(&mut self, tour: &Tour<'_, 'd>) {
        let Some(lesson) = &tour.menu.versus_computer else {
            return self.miss_mode(tour, CheckId::VsComputer, "a game against the computer");
        };
        let game = &lesson.game;
        let mut own = Ledger::default();
        let Followed { starts, endings: ends } =
            computer::examine(lesson, self.assignment, &mut own);
        self.fold_computer_faults(&own);
        let wins = || ends.iter().filter(|(end, _)| matches::winning_token(end).is_some());
        for (end, result) in
            wins().filter(|_| tour.has_stable_names && !own.has_failed(CheckId::Winner))
        {
            let named =
                tour.examined.closings.named_winner(result, wins().map(|(_, other)| &other[..]));
            if named.is_some()
                && named != matches::winning_token(end)
                && !RESULT_CHECKS.iter().any(|&id| self.ledger.has_failed(id))
            {
                self.ledger.fail(
                    CheckId::VsComputer,
                    1,
                    Finding::in_game(
                        game,
                        end,
                        "Against the computer, the loser is announced as the winner.",
                    ),
                );
            }
        }
        ends.iter().take(6).for_each(|(end, result)| self.check_ending(tour, end, result));
        starters::check_versus_computer(game, &starts, &mut self.ledger);
        screen::check_clearing(lesson, &tour.menu, &mut self.ledger);
    }

    /// A fault that the game for two people has too is charged there. Any other belongs to this mode.
    fn fold_computer_faults(&mut self, own: &Ledger) {
        use CheckId::{Drop, RejectFull, RejectRange, RejectText, Turns, VsComputer};
        let is_broken = self.ledger.is_root_broken();
        let moves = own.cases(Drop);
        if is_broken {
            self.ledger.hide(VsComputer, moves)
        } else {
            self.ledger.count(VsComputer, moves)
        }
        for (id, failures, finding) in own.failures().filter(|_| !is_broken) {
            // A computer that picks a full column meets the same fault as a person who does.
            let is_about_results = |id: &CheckId| RESULT_CHECKS.contains(id);
            let has_wrong_results = self.ledger.failures().any(|(id, ..)| is_about_results(&id));
            let is_charged = self.ledger.has_failed(id)
                || (is_about_results(&id) && has_wrong_results)
                || (id == Turns && self.ledger.has_failed(RejectFull));
            let check =
                if [RejectRange, RejectFull, RejectText].contains(&id) { id } else { VsComputer };
            if !is_charged && self.assignment.asks_for(id) {
                self.ledger.fail(check, failures, finding.clone().prefixed("Against the computer"));
            }
        }
    }

    pub(super) fn check_two_computers(&mut self, tour: &Tour<'_, 'd>) -> Vec<matches::Finished> {
        let Some(choice) = &tour.menu.two_computers else {
            self.miss_mode(tour, CheckId::ComputerVsComputer, "a game between two computers");
            return Vec::new();
        };
        // The computer may have a token of its own, which only the game against it has shown.
        let game =
            tour.menu.versus_computer.as_ref().map_or(&tour.lesson.game, |lesson| &lesson.game);
        let finished = matches::check(
            game,
            &tour.menu,
            choice,
            &tour.examined.closings,
            tour.has_stable_names,
            &mut self.ledger,
        );
        starters::check_two_computers(
            game,
            &finished,
            tour.tokens_have_owners,
            tour.is_named_by_order,
            &mut self.ledger,
        );
        if let Some(first) = finished.first() {
            self.check_ending(tour, &first.turn, &first.closing);
            screen::check_match_clearing(game, &tour.menu, &first.turn, &mut self.ledger);
        }
        finished
    }

    fn miss_mode(&mut self, tour: &Tour<'_, 'd>, id: CheckId, mode: &str) {
        let (driver, menu) = (self.brief.driver, &tour.menu);
        let is_hidden = self.ledger.is_root_broken();
        match (menu.broken.first(), menu.obscure.first()) {
            _ if is_hidden => self.ledger.hide(id, 1),
            (Some(choice), _) => self.ledger.judge(id, Some(self.breakage(choice))),
            (_, Some(choice)) => {
                let summary = format!(
                    "This choice shows a board and may be {mode}, but the grader could not follow it."
                );
                self.ledger.doubt(id, Finding::at(driver, &choice.path.end, summary));
            }
            _ => {
                let shown = menu.prompts.first().unwrap_or(&tour.lesson.path);
                self.ledger.judge(
                    id,
                    Some(Finding::at(driver, &shown.end, format!("No choice leads to {mode}."))),
                );
            }
        }
    }
}
