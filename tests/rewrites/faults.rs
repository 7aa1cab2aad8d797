//! Two independent faults in one game give the findings of both, and no others.

use crate::labels::played;
use crate::submission::{Submission, in_project, source};
use crate::trial::{findings, save};
use inarow_grader::CheckStatus::{Fail, Review};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use std::collections::BTreeSet;

const GAME: &str = "tests/cases/class/s15.asm";
const QUICK_PAIRS: usize = 8;

/// The check that a fault fails, a line of the game, and what replaces it.
type Fault = (&'static str, &'static str, &'static str);

const FAULTS: [Fault; 9] = [
    ("win-horizontal", "blt $t1, 4, across_col", "blt $t1, 3, across_col"),
    ("win-vertical", "blt $t1, 7, upright_col", "blt $t1, 6, upright_col"),
    ("win-diagonal", "blt $t0, 3, counter_row", "blt $t0, 2, counter_row"),
    ("draw", "beq $s2, 42, game_drawn", ""),
    ("reject-range", "bltz $s3, bad_column", "hang: bltz $s3, hang"),
    ("reject-full", "j column_full", "li $s4, 0"),
    ("winner", "game_won:", "game_won: xori $s1, $s1, 3"),
    ("welcome", "la $a0, str_welcome", "la $a0, str_row_end"),
    ("empty-board", "li $s2, 0\n\tjal print_board", "li $s2, 0"),
];

/// Whether a game with these faults fails their checks and no others. If not, it is saved.
fn is_judged_rightly(faults: &[Fault]) -> bool {
    let game =
        Submission::of(faults.iter().fold(source(&in_project(GAME)), |text, (_, old, new)| {
            assert_eq!(text.matches(old).count(), 1, "{old}");
            text.replace(old, new)
        }));
    let verdict = game.grade("connect4");
    let deserved: BTreeSet<&str> = faults.iter().map(|(check, ..)| *check).collect();
    let is_right = BTreeSet::from_iter(played(&verdict, Fail)) == deserved
        && played(&verdict, Review).is_empty();
    if !is_right {
        let note = format!("connect4: should fail {deserved:?}, is {}", findings(&verdict));
        let name = Vec::from_iter(deserved).join("+");
        println!("{}: {note}", save(&name, &game, &note).display());
    }
    is_right
}

#[test]
fn each_fault_alone_fails_its_check() {
    assert_eq!(FAULTS.par_iter().filter(|&&fault| !is_judged_rightly(&[fault])).count(), 0);
}

#[test]
fn two_faults_give_the_union_of_their_findings() {
    let mut pairs: Vec<[Fault; 2]> = (0..FAULTS.len())
        .flat_map(|one| (0..one).map(move |other| [FAULTS[other], FAULTS[one]]))
        .collect();
    if crate::sweep().is_none() {
        pairs.shuffle(&mut ChaCha8Rng::seed_from_u64(0));
        pairs.truncate(QUICK_PAIRS);
    }
    let right = pairs.par_iter().filter(|pair| is_judged_rightly(&pair[..])).count();
    println!("{right} of {} pairs of faults give the union of their findings", pairs.len());
    assert_eq!(right, pairs.len());
}
