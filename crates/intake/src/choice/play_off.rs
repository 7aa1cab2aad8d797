//! Settles by behaviour what names could not: each program is played.

use super::Program;
use crate::{Graded, names, points};
use inarow_grader::{CheckId, CheckStatus};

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
    let mut played: Vec<Played> = Vec::new();
    for program in programs.iter().take(MOST_PLAYED) {
        // Those that name the game come first. Once one of them plays, the rest need not be tried.
        let is_found =
            played.iter().any(|(game, graded)| game.names_the_game && takes_moves(graded));
        if !is_found
            || program.names_the_game
            || played.iter().any(|(game, _)| game.resembles(program))
        {
            played.push((program, play(&program.files)));
        }
    }
    let is_untried =
        |program: &&Program| played.iter().all(|(tried, _)| tried.files != program.files);
    let untried: Vec<_> = programs.iter().filter(is_untried).collect();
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
        let is_lab = rivals[0].1.verdict.checks.iter().any(|check| check.id.is_case());
        let what = if is_lab { "lab" } else { "game" };
        reasons.push(format!("it is the {what}, unlike {others}"));
    }
    if rivals.len() > 1 {
        let equals = names::list(rivals[1..].iter().map(|(program, _)| program.name()));
        reasons.push(format!("the result is the same for {equals}"));
    }
    Ok(rivals.swap_remove(0))
}

/// For a lab, passing any case shows as much.
pub(crate) fn takes_moves(graded: &Graded) -> bool {
    graded.required(CheckStatus::Pass).any(|check| check.id == CheckId::Drop || check.id.is_case())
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
