//! Settles by behaviour what names could not: each program is played.

use super::Program;
use crate::{Graded, names, points};
use inarow_grader::{Check, CheckId, CheckStatus};

const MOST_PLAYED: usize = 6;

type Played<'a> = (&'a Program, Graded);

/// Chooses a program only if the others are not the game at all, or would get the same result.
/// `programs` is not empty.
///
/// # Errors
/// A sentence for a person, when the choice would change the result.
pub(crate) fn play_off<'a>(
    programs: &'a [Program],
    play: impl Fn(&[String]) -> Graded,
    reasons: &mut Vec<String>,
) -> Result<Played<'a>, String> {
    let (tried, untried) = programs.split_at(programs.len().min(MOST_PLAYED));
    let played: Vec<_> = tried.iter().map(|program| (program, play(&program.files))).collect();
    let is_game = |(program, graded): &&Played| takes_moves(graded) || program.names_the_game;
    let games: Vec<_> = played.iter().filter(is_game).map(|(program, _)| *program).collect();
    let is_rival = |program: &Program| {
        let is_version = games.iter().any(|game| game.resembles(program));
        games.is_empty() || is_version || program.names_the_game
    };
    let (mut rivals, others): (Vec<_>, Vec<_>) =
        played.into_iter().partition(|(program, _)| is_rival(program));

    let agree = rivals.iter().all(|(_, graded)| statuses(graded).eq(statuses(&rivals[0].1)));
    let untried_rivals = untried.iter().filter(|program| is_rival(program)).count();
    if !agree || untried_rivals > 0 {
        return Err(doubt(&rivals, untried_rivals));
    }
    let others = others.iter().map(|(program, _)| *program).chain(untried);
    let others = names::list(others.map(Program::name));
    if !others.is_empty() {
        reasons.push(format!("it is the game, unlike {others}"));
    }
    if rivals.len() > 1 {
        let equals = names::list(rivals[1..].iter().map(|(program, _)| program.name()));
        reasons.push(format!("the result is the same for {equals}"));
    }
    Ok(rivals.swap_remove(0))
}

/// Whether the program behaves as the game at all, however badly.
pub(crate) fn takes_moves(graded: &Graded) -> bool {
    let has_board = |check: &Check| check.witness.as_ref().is_some_and(|w| w.actual.is_some());
    let mut drops = graded.verdict.checks.iter().filter(|check| check.id == CheckId::Drop);
    drops.any(|check| check.status == CheckStatus::Pass || has_board(check))
}

fn statuses(graded: &Graded) -> impl Iterator<Item = CheckStatus> {
    graded.verdict.checks.iter().map(|check| check.status)
}

fn doubt(rivals: &[Played], untried: usize) -> String {
    let outcome = |(program, graded): &Played| match graded.score() {
        Some(score) => format!("{} would score {}", program.name(), points(score)),
        None => format!("{} needs review", program.name()),
    };
    let untried = (untried > 0).then(|| format!("{untried} more were not tried"));
    let outcomes = names::list(rivals.iter().map(outcome).chain(untried));
    format!("It is not clear which program is meant: {outcomes}.")
}
