//! The verdict on a program in which no game was found.

use super::Exam;
use crate::CheckId;
use crate::learn::{Failure, Obstacle};
use crate::report::{Evidence, breakage};
use crate::run::{Exchange, Session, Wait};
use inarow_engine::Rules;

const WHAT_TO_DO: &str =
    "Play it yourself, or give the opening answers and the names of the moves in an override file.";

impl Exam<'_> {
    /// Fails the program only if nothing that could be typed would have helped.
    pub(super) fn judge_unplayed(&mut self, failure: &Failure) {
        let ends = |is_so: fn(&Session) -> bool| {
            failure.paths.iter().filter(move |path| path.last().is_some_and(|end| is_so(end)))
        };
        let is_crash = |end: &Session| end.wait.is_broken() && !end.is_refused_by_system();
        let unsupported = ends(|end| matches!(end.wait, Wait::Unsupported(_))).next();
        let crash = ends(is_crash).next();
        let missing_file = self.missing_file();
        // Version 1 sent such a program to a person, and must go on doing so.
        let may_be_boardless = self.assignment.scoring.needs_proof && failure.obstacle.is_none();
        if may_be_boardless && unsupported.is_none() && self.judge_boardless(failure) {
            return;
        }
        let reason = match failure.obstacle {
            _ if missing_file.is_some() => missing_file.unwrap_or_default(),
            Some(Obstacle::TooBig) => format!("The board is larger than {0} by {0}, which is the most that the grader plays. Play it yourself.", Rules::MAX_SIDE),
            Some(Obstacle::Unreadable) => "The program takes moves, but the grader could not read its board. Play it yourself.".into(),
            None if unsupported.is_some() => "The program needs something that the emulator does not have. Run it on the real system.".into(),
            None if self.brief.runner.budget() == 0 => super::OUT_OF_BUDGET.into(),
            // A prompt that no answer gets past may want a word that was not tried.
            None if has_locked_prompt(failure) => format!("The grader could not find how to make a move. {WHAT_TO_DO}"),
            None => match (crash, failure.paths.first()) {
                (Some(path), _) if is_inescapable(failure, path) => {
                    let summary = format!("The program {} before it shows any move.", path.last().map_or("stops", |end| breakage(&end.wait)));
                    return self.deduct(CheckId::NoCrash, path, summary);
                }
                (None, Some(_)) if failure.is_complete => {
                    let longest = failure.paths.iter().rev().max_by_key(|path| path.len()).cloned().unwrap_or_default();
                    return self.deduct(CheckId::Drop, &longest, "The program ends without ever taking a move.");
                }
                _ => format!("The grader could not find how to make a move. {WHAT_TO_DO}"),
            },
        };
        let deepest = failure.paths.iter().take(12).rev().max_by_key(|path| path.len());
        let path = unsupported.or(deepest).cloned().unwrap_or_default();
        self.learned.push(format!(
            "At {} prompts, numbers, letters and cursor keys were tried as moves.",
            ends(|end| end.prompt().is_some()).count()
        ));
        self.sheet.fall_short(Evidence::with_transcript(
            self.brief.runner.program(),
            &path,
            reason,
        ));
    }
}

/// Whether some prompt was only ever followed by itself.
fn has_locked_prompt(failure: &Failure) -> bool {
    let steps = || {
        failure
            .paths
            .iter()
            .filter_map(|path| path.last_chunk::<2>())
            .map(|[from, to]| (from.prompt(), to))
    };
    steps().any(|(prompt, _)| {
        steps()
            .all(|(from, to)| from != prompt || to.prompt() == prompt || to.is_refused_by_system())
    })
}

/// Whether the search got no further than the prompt at which `crash` went wrong, by any other way.
fn is_inescapable(failure: &Failure, crash: &Exchange) -> bool {
    let known: Vec<_> = crash.iter().filter_map(|session| session.prompt()).collect();
    let elsewhere = |path: &&Exchange| {
        path.len() >= crash.len()
            && path
                .last()
                .and_then(|end| end.prompt())
                .is_some_and(|prompt| !known.contains(&prompt))
    };
    let crashes = failure
        .paths
        .iter()
        .filter(|path| path.last().is_some_and(|end| end.wait.is_broken()))
        .count();
    failure.is_complete || failure.paths.iter().filter(elsewhere).count() < crashes
}
