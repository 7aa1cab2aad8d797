//! Mutation testing of the grader: change one instruction or constant in a correct game, and grade the result.
//!
//! A comparison that knows each game's layout, and shares no code with the grader, says what each mutant
//! deserves. By default a seeded sample is graded. `INAROW_MUTANTS=N` grades N mutants of each Connect Four and a
//! sixth as many of each Connect Three, which is played in every position. `INAROW_MUTANTS=all` grades them all.

mod blame;
mod layout;
mod operators;
mod oracle;
mod subjects;
mod tally;
mod tour;
mod walk;

use inarow_engine::Rules;
use inarow_grader::{Assignment, Hints, Verdict, grade};
use operators::Mutant;
use oracle::Oracle;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use subjects::Subject;
use tally::{Grade, Tally};

fn sample_size(subject: &Subject, quick: usize) -> usize {
    let cost = if subject.rules == Rules::CONNECT3 { 6 } else { 1 };
    match std::env::var("INAROW_MUTANTS").as_deref() {
        Ok("all") => usize::MAX,
        Ok(size) => {
            size.parse::<usize>().expect("INAROW_MUTANTS is a number or `all`").div_ceil(cost)
        }
        Err(_) => quick,
    }
}

/// `INAROW_SEED` gives another sample.
fn sample(subject: &Subject, quick: usize) -> Vec<Mutant> {
    let seed = std::env::var("INAROW_SEED").map_or(0, |seed| seed.parse().unwrap());
    let mut mutants = operators::mutants(subject.source);
    mutants.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    let assembles = |mutant: &Mutant| subjects::assemble(&mutant.apply(subject.source)).is_some();
    mutants.into_iter().filter(assembles).take(sample_size(subject, quick)).collect()
}

fn verdict(subject: &Subject, source: &str) -> Verdict {
    let assignment = Assignment::built_in(subject.assignment).unwrap().without_suspects();
    let (folder, files) = subjects::as_submission(source);
    grade(&folder, &files, &assignment, &Hints::default())
}

fn examine(subject: &Subject, quick: usize) -> Tally {
    let oracle = Oracle::new(subject);
    assert_eq!(Grade::of(&verdict(subject, subject.source)), Grade::FullMarks);

    let tally = Tally::new(subject.name);
    sample(subject, quick).par_iter().for_each(|mutant| {
        let source = mutant.apply(subject.source);
        tally.record(mutant, &source, &oracle.judge(&source), &verdict(subject, &source));
    });
    tally
}

#[test]
fn each_mutant_gets_what_it_deserves() {
    let quick_samples = [
        (subjects::CONNECT4, 12),
        (subjects::HANDOUT, 8),
        (subjects::DOTS, 8),
        (subjects::LETTERS, 8),
        (subjects::CONNECT3, 3),
        (subjects::CONNECT3_MASM, 3),
    ];
    tally::conclude(quick_samples.iter().map(|(subject, quick)| examine(subject, *quick)));
}
