//! Mutation testing of the grader: change one instruction or constant in a correct game, and grade the result.
//!
//! A comparison that knows each game's layout, and shares no code with the grader, says what each mutant
//! deserves. By default a seeded sample is graded. `INAROW_MUTANTS=N` grades N mutants of each game, or `all`.

mod layout;
mod operators;
mod oracle;
mod subjects;
mod tally;
mod tour;
mod walk;

use inarow_grader::{Assignment, Hints, Verdict, grade};
use operators::Mutant;
use oracle::Oracle;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use subjects::Subject;
use tally::{Grade, Tally};

fn sample_size(quick: usize) -> usize {
    match std::env::var("INAROW_MUTANTS").as_deref() {
        Ok("all") => usize::MAX,
        Ok(size) => size.parse().expect("INAROW_MUTANTS is a number or `all`"),
        Err(_) => quick,
    }
}

fn verdict(subject: &Subject, source: &str) -> Verdict {
    let assignment = Assignment::built_in(subject.assignment).unwrap();
    let (folder, files) = subjects::as_submission(source);
    grade(&folder, &files, &assignment, &Hints::default())
}

fn examine(subject: &Subject, quick: usize) {
    let oracle = Oracle::new(subject);
    assert_eq!(Grade::of(&verdict(subject, subject.source)), Grade::FullMarks);

    let mut mutants = operators::mutants(subject.source);
    mutants.shuffle(&mut ChaCha8Rng::seed_from_u64(0));
    let assembles = |mutant: &Mutant| subjects::assemble(&mutant.apply(subject.source)).is_some();
    let sample: Vec<_> = mutants.into_iter().filter(assembles).take(sample_size(quick)).collect();

    let tally = Tally::new(subject.name);
    sample.par_iter().for_each(|mutant| {
        let source = mutant.apply(subject.source);
        tally.record(mutant, &source, &oracle.judge(&source), &verdict(subject, &source));
    });
    tally.conclude();
}

#[test]
fn bundled_connect_four() {
    examine(&subjects::CONNECT4, 12);
}

#[test]
fn connect_four_in_the_style_of_the_handout() {
    examine(&subjects::HANDOUT, 8);
}

#[test]
fn connect_four_with_dots_and_a_replay() {
    examine(&subjects::DOTS, 8);
}

#[test]
fn connect_four_with_letters_and_single_keys() {
    examine(&subjects::LETTERS, 8);
}

#[test]
fn bundled_connect_three_in_mips() {
    examine(&subjects::CONNECT3, 3);
}

#[test]
fn bundled_connect_three_in_masm() {
    examine(&subjects::CONNECT3_MASM, 3);
}
