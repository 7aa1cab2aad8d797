//! A class of 18 programs whose faults are known. The labels are model-labelled, and each was replayed in MARS.

use crate::support::{check, failed, grade, read};
use inarow_engine::{Position, Rules};
use inarow_grader::{CheckStatus, Status, Verdict};
use std::sync::LazyLock;

struct Case {
    file: String,
    /// `pass`, or the checks of which at least one must fail.
    label: String,
    verdict: Verdict,
}

static CLASS: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let case = |row: &str| {
        let fields: Vec<&str> = row.split('\t').collect();
        let verdict = grade(&read(&format!("tests/cases/class/{}", fields[0])), "connect4");
        Case { file: fields[0].into(), label: fields[2].into(), verdict }
    };
    read("tests/cases/class/labels.tsv").lines().skip(1).map(case).collect()
});

fn verdict(file: &str) -> &'static Verdict {
    &CLASS.iter().find(|case| case.file == file).unwrap().verdict
}

#[test]
fn each_program_fails_its_label_and_nothing_else() {
    assert_eq!(CLASS.len(), 18);
    for Case { file, label, verdict } in CLASS.iter() {
        let failed = failed(verdict);
        assert_eq!(verdict.score == Some(100.0), label == "pass", "{file}");
        assert_eq!(failed.is_empty(), label == "pass", "{file}: {failed:?}");
        assert!(
            failed.iter().all(|id| label.split('|').any(|allowed| allowed == *id)),
            "{file}: {failed:?}"
        );
    }
}

#[test]
fn a_witness_is_a_legal_game_that_ends_as_its_check_says() {
    for Case { file, verdict, .. } in CLASS.iter() {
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
