//! Puts a program through the play checks.

mod closing;
mod computer;
mod describe;
mod explain;
mod finding;
mod humans;
mod ledger;
mod menu;
mod moves;
mod opening;
mod rejections;
mod replay;
mod shrink;
mod starts;
mod survey;
mod unplayed;
mod walk;

use crate::drive::{Driver, Session};
use crate::learn::{self, Brief, Lesson};
use crate::{Assignment, Check, CheckId, CheckKind, CheckStatus, Hints};
use humans::Examined;
use inarow_machine::{Boot, Program};
use ledger::{Ledger, MOVE_CHECKS};

/// What playing a program showed.
pub(crate) struct Report {
    pub(crate) checks: Vec<Check>,
    pub(crate) learned: Vec<String>,
    /// The addresses that the program wrote to in the course of some whole games, in order.
    pub(crate) written: Vec<u32>,
}

pub(crate) fn examine(program: &dyn Program, assignment: &Assignment, hints: &Hints) -> Report {
    let driver = Driver::new(program, assignment.limits);
    let brief = Brief { driver: &driver, rules: assignment.rules, hints };
    let mut exam = Exam {
        brief,
        assignment,
        ledger: Ledger::default(),
        learned: Vec::new(),
        written: Vec::new(),
    };
    match learn::learn(brief) {
        Ok(lesson) => exam.play(&lesson),
        Err(failure) => exam.learned.push(unplayed::judge(&driver, &failure, &mut exam.ledger)),
    }
    let Exam { ledger, learned, mut written, .. } = exam;
    written.sort_unstable();
    written.dedup();
    let is_played = |id: &CheckId| matches!(id.kind(), CheckKind::Play | CheckKind::Extra);
    Report { checks: ledger.into_checks(assignment.checks().filter(is_played)), learned, written }
}

/// One program's examination, as it goes.
struct Exam<'d> {
    brief: Brief<'d>,
    assignment: &'d Assignment,
    ledger: Ledger,
    learned: Vec<String>,
    written: Vec<u32>,
}

impl<'d> Exam<'d> {
    fn play(&mut self, lesson: &Lesson<'d>) {
        let has_menu = menu::CHECKS.iter().any(|&id| self.assignment.asks_for(id));
        if lesson.game.has_computer {
            computer::examine(lesson, self.assignment, &mut self.ledger);
            // With no moves of our own choosing and no second opinion, the grader may have misread the board.
            if self.ledger.is_root_broken() && lesson.game.sight.store.is_none() {
                self.learned.extend(explain::lesson(lesson));
                return self.ledger.doubt_everything();
            }
            let summary = "No mode for two people was found, only one against the computer.";
            self.ledger.note(CheckId::Turns, CheckStatus::Blocked, summary);
            if has_menu {
                self.miss_two_people(lesson);
            }
        } else {
            let examined = humans::examine(lesson, self.assignment, &mut self.ledger);
            self.learned.extend(explain::players(&examined.closings.identity));
            let other = has_menu.then(|| self.tour_menu(lesson, &examined)).flatten();
            let starters: Vec<&Examined> = [&examined].into_iter().chain(&other).collect();
            let games: usize = starters.iter().map(|examined| examined.games).sum();
            self.learned.push(format!("{games} planned games were played."));
            self.check_every_position(&starters);
        }
        if !self.assignment.asks_for(CheckId::WaitsForKey) {
            self.ledger.transfer(CheckId::WaitsForKey, CheckId::FinalBoard);
        }
        opening::check_welcome(lesson, &mut self.ledger);
        opening::check_empty_board(lesson, self.assignment, &mut self.ledger);
        opening::check_unseen_board(lesson, &mut self.ledger);
        self.learned.splice(..0, explain::lesson(lesson));
    }

    /// A fault that the walk finds is charged to the check for its kind, so this one only reports it.
    fn check_every_position(&mut self, starters: &[&Examined]) {
        let id = CheckId::EveryPosition;
        let Some(coverage) =
            starters.iter().map(|examined| examined.coverage).collect::<Option<Vec<_>>>()
        else {
            return self.ledger.note(
                id,
                CheckStatus::Skipped,
                "A board of this size has too many positions.",
            );
        };
        let moves = coverage.iter().map(|coverage| coverage.moves).sum();
        self.ledger.count(id, moves);
        let is_about_moves =
            |check: &CheckId| MOVE_CHECKS.contains(check) || *check == CheckId::Winner;
        let failure = starters
            .iter()
            .flat_map(|examined| &examined.failed)
            .find(|check| is_about_moves(check));
        let found = failure.and_then(|check| self.ledger.failures().find(|(id, ..)| id == check));
        if let Some((check, failures, finding)) = found {
            let finding = finding.clone().prefixed(&format!("As `{check}` reports"));
            self.ledger.fail(id, failures, finding);
        } else if coverage.iter().any(|coverage| coverage.lost > 0) {
            let summary = format!(
                "The program is too slow, or too hard to follow, for more than {moves} moves. All were right."
            );
            self.ledger.note(id, CheckStatus::Blocked, summary);
        } else {
            let positions = coverage.first().map_or(0, |coverage| coverage.positions);
            let starters = if coverage.len() > 1 {
                "for each first player"
            } else {
                "for the one first player seen"
            };
            let summary = format!(
                "Every move is right in all {positions} positions, {starters}. Each position was reached by one route."
            );
            self.ledger.note(id, CheckStatus::Pass, summary);
        }
    }

    /// Notes what the program has changed in memory, for the rule against global variables.
    fn note_writes(&mut self, session: &Session) {
        let booted = self.brief.driver.program().boot(Boot::default());
        self.written.extend(session.memory().changes_since(booted.memory()));
    }
}
