//! Puts a program through the play checks.

mod closing;
mod computer;
mod describe;
mod explain;
mod finding;
mod humans;
mod ledger;
mod moves;
mod opening;
mod rejections;
mod replay;
mod shrink;
mod starts;
mod survey;
mod unplayed;
mod walk;

use crate::drive::Driver;
use crate::learn::{self, Brief, Lesson};
use crate::{Assignment, Check, CheckId, CheckKind, CheckStatus, Hints};
use inarow_machine::Program;
use ledger::Ledger;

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
    match learn::learn(brief, brief.boot(hints.seed), |_| false) {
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

impl Exam<'_> {
    fn play(&mut self, lesson: &Lesson<'_>) {
        let mut more = Vec::new();
        if lesson.game.has_computer {
            computer::examine(lesson, self.assignment, &mut self.ledger);
            self.ledger.note(
                CheckId::Turns,
                CheckStatus::Blocked,
                "No mode for two people was found, only one against the computer.",
            );
        } else {
            let examined = humans::examine(lesson, self.assignment, &mut self.ledger);
            more.extend(explain::players(&examined.closings.identity));
            more.push(format!("{} planned games were played.", examined.games));
        }
        opening::check_welcome(lesson, &mut self.ledger);
        opening::check_empty_board(lesson, self.assignment, &mut self.ledger);
        opening::check_unseen_board(lesson, &mut self.ledger);
        self.learned.extend(explain::lesson(lesson).into_iter().chain(more));
    }
}
