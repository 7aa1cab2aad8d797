//! The verdict on a program in which no game was found.

use super::{Exam, UNSUPPORTED};
use crate::CheckId;
use crate::learn::{Failure, Obstacle};
use crate::report::{Evidence, breakage};
use crate::run::{Exchange, Session, Sessions, Wait};
use inarow_engine::Rules;
use std::rc::Rc;

const NO_MOVE: &str = "The grader could not find how to make a move. \
    Play it yourself, or give the opening answers and the names of the moves in an override file.";

impl Exam<'_> {
    /// Fails the program only if nothing that could be typed would have helped.
    pub(super) fn judge_unplayed(&mut self, failure: &Failure) {
        let ends =
            |is_so: fn(&Session) -> bool| failure.paths.iter().filter(move |it| is_so(it.end()));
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
            None if unsupported.is_some() => UNSUPPORTED.into(),
            None if self.brief.runner.budget() == 0 => self.shortage().into(),
            // A prompt that no answer gets past may want a word that was not tried.
            None if has_locked_prompt(failure) => NO_MOVE.into(),
            None => match (crash, failure.paths.first()) {
                (Some(path), _) if is_inescapable(failure, path) => {
                    let summary = format!("The program {} before it shows any move.", breakage(&path.end().wait));
                    return self.deduct(CheckId::NoCrash, path, &summary);
                }
                (None, Some(_)) if failure.is_complete => {
                    let longest = failure.paths.iter().rev().max_by_key(|path| path.len()).cloned().unwrap_or_default();
                    return self.deduct(CheckId::Drop, &longest, "The program ends without ever taking a move.");
                }
                _ => NO_MOVE.into(),
            },
        };
        let deepest = failure.paths.iter().take(12).rev().max_by_key(|path| path.len());
        let path = unsupported.or(deepest).cloned().unwrap_or_default();
        let prompts = ends(|end| end.prompt().is_some()).count();
        self.report.learned.push(format!(
            "At {prompts} prompts, numbers, letters and cursor keys were tried as moves."
        ));
        self.sheet.fall_short(Evidence::with_transcript(self.brief.runner, &path, &reason));
    }
}

/// Whether some prompt was only ever followed by itself.
fn has_locked_prompt(failure: &Failure) -> bool {
    let steps = || failure.paths.iter().filter_map(|path| path.last_chunk::<2>());
    let leaves =
        |[from, to]: &[Rc<Session>; 2]| to.prompt() != from.prompt() && !to.is_refused_by_system();
    steps().any(|[at, _]| !steps().any(|step| step[0].prompt() == at.prompt() && leaves(step)))
}

/// Whether the search got no further than the prompt at which `crash` went wrong, by any other way.
fn is_inescapable(failure: &Failure, crash: &Exchange) -> bool {
    let is_new = |prompt| crash.iter().all(|session| session.prompt() != Some(prompt));
    let is_beyond =
        |path: &&Exchange| path.len() >= crash.len() && path.prompt().is_some_and(is_new);
    let crashes = failure.paths.iter().filter(|path| path.end().wait.is_broken());
    failure.is_complete || failure.paths.iter().filter(is_beyond).count() < crashes.count()
}
