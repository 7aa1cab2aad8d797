//! `--review`: asks about each new or changed snapshot.

use super::report::describe_failure;
use super::trial::Trial;
use crate::common::{report, wants_colour};
use crate::host::{Halt, ask};

enum Decision {
    Accept,
    Skip,
    Quit,
}

pub(super) fn review(trials: &mut [Trial]) -> Result<(), Halt> {
    let pending: Vec<_> = trials.iter_mut().filter(|trial| trial.change().is_some()).collect();
    let total = pending.len();
    for (index, trial) in pending.into_iter().enumerate() {
        report(describe_failure(trial, wants_colour(&std::io::stderr())));
        match decide(&format!("{} of {total}: [a]ccept, [s]kip or [q]uit? ", index + 1))? {
            Decision::Accept => trial.accept(),
            Decision::Skip => {}
            Decision::Quit => break,
        }
    }
    Ok(())
}

fn decide(question: &str) -> Result<Decision, Halt> {
    loop {
        let answer = match ask(question) {
            Err(Halt::Interrupted) => None,
            answer => answer?,
        };
        match answer.as_deref() {
            Some("a" | "accept" | "y" | "yes") => return Ok(Decision::Accept),
            Some("s" | "skip" | "n" | "no" | "r" | "reject") => return Ok(Decision::Skip),
            Some("q" | "quit") | None => return Ok(Decision::Quit),
            Some(_) => {}
        }
    }
}
