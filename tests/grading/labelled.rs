//! Programs whose faults are known: every folder of `tests/cases` that has a `labels.tsv`.
//!
//! The labels of the class of 18 were each replayed in MARS.

use crate::labels::{self, Label};
use crate::replay::replay;
use crate::submission::in_project;
use crate::support::{check, failed, grade, read};
use inarow_engine::{Position, Rules};
use inarow_grader::{Check, CheckKind, CheckStatus, Status, Verdict};
use std::sync::LazyLock;

struct Case {
    label: Label,
    verdict: Verdict,
}

static CLASS: LazyLock<Vec<Case>> = LazyLock::new(|| graded(true));
static OTHERS: LazyLock<Vec<Case>> = LazyLock::new(|| graded(false));

fn graded(in_class: bool) -> Vec<Case> {
    let class = in_project("tests/cases/class");
    let labels = labels::under(&in_project("tests/cases")).into_iter();
    labels
        .filter(|label| label.path.starts_with(&class) == in_class)
        .map(|label| Case { verdict: label.submission().grade(&label.assignment), label })
        .collect()
}

fn all() -> impl Iterator<Item = &'static Case> {
    CLASS.iter().chain(OTHERS.iter())
}

fn verdict(file: &str) -> &'static Verdict {
    &CLASS.iter().find(|case| case.label.path.ends_with(file)).unwrap().verdict
}

#[test]
fn each_program_gets_its_label() {
    assert!(OTHERS.len() >= 36);
    let mut wrong = Vec::new();
    for Case { label, verdict } in all() {
        let mistakes = label.mistakes(verdict);
        wrong.extend(mistakes.iter().map(|mistake| format!("{}: {mistake}", label.path.display())));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn in_the_class_only_a_fault_costs_points() {
    assert_eq!(CLASS.len(), 18);
    for Case { label, verdict } in CLASS.iter() {
        let failed = failed(verdict);
        assert_eq!(failed, labels::played(verdict, CheckStatus::Fail), "{:?}", label.path);
        assert_eq!(verdict.score == Some(100.0), failed.is_empty(), "{:?}", label.path);
    }
}

#[test]
fn the_witness_of_every_failure_replays() {
    let is_failure =
        |check: &&Check| check.status == CheckStatus::Fail && check.id.kind() == CheckKind::Play;
    let mut wrong = Vec::new();
    for Case { label, verdict } in all() {
        for check in verdict.checks.iter().filter(is_failure) {
            let program = label.submission().load().unwrap().program;
            let unused = check.witness.as_ref().map(|witness| replay(&*program, witness).0);
            let place = format!("{} {}", label.path.display(), check.id);
            match unused.as_deref() {
                Some("") => {}
                Some(unused) => wrong.push(format!("{place}: {unused:?} is never read")),
                None => wrong.push(format!("{place}: no witness")),
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_witness_is_a_legal_game_that_ends_as_its_check_says() {
    for Case { label, verdict } in CLASS.iter() {
        let file = label.path.display();
        for id in failed(verdict) {
            let witness = check(verdict, id).witness.as_ref().unwrap();
            let end = Position::from_moves(Rules::CONNECT4, &witness.moves).unwrap();
            let must_be_over = id.starts_with("win") || id == "draw";
            assert!(end.outcome().is_some() == must_be_over || id == "no-crash", "{file} {id}");
        }
    }
}

#[test]
fn a_summary_gives_the_pattern_and_a_witness_is_as_short_as_can_be() {
    for (file, id, pattern, moves) in [
        ("s01.asm", "no-false-win", "wrap round the edge", 7),
        ("s03.asm", "win-vertical", "are missed when they reach the top row", 9),
        ("s07.asm", "drop", "overwrites an earlier one", 2),
        ("s10.asm", "no-false-win", "the opponent's token is between them", 7),
        ("s11.asm", "no-crash", "endless loop when a move completes a falling diagonal", 10),
        ("s12.asm", "win-diagonal", "Rising diagonals are never noticed", 10),
        ("s13.asm", "win-horizontal", "are missed when the last token is in the middle", 7),
        ("s18.asm", "win-horizontal", "are missed when they touch the right edge", 7),
    ] {
        let check = check(verdict(file), id);
        assert!(check.summary.contains(pattern), "{file}: {}", check.summary);
        assert_eq!(check.witness.as_ref().unwrap().moves.len(), moves, "{file}");
    }
}

#[test]
fn a_broken_root_blocks_what_it_hides() {
    let verdict = verdict("s07.asm");
    let hidden = check(verdict, "win-vertical");
    assert_eq!((hidden.status, hidden.earned), (CheckStatus::Blocked, 0.0));
    assert!(verdict.blocked_points > 50.0);
}

#[test]
fn a_program_that_does_not_assemble_gets_its_errors_and_no_points() {
    let verdict = verdict("s02.asm");
    assert_eq!((verdict.status, verdict.score), (Status::Fail, Some(0.0)));
    assert!(
        check(verdict, "assembles").remarks[0].place.as_ref().unwrap().starts_with("game.asm:")
    );
}

#[test]
fn grading_twice_gives_the_same_verdict() {
    assert_eq!(&grade(&read("tests/cases/class/s01.asm"), "connect4"), verdict("s01.asm"));
}
