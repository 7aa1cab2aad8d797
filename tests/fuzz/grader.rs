//! The grader on damaged games. Whatever it is given, its verdict must keep its promises.

use crate::driver::{corpus, fuzz};
use inarow_grader::{Assignment, CheckKind, CheckStatus, Hints, Status, Verdict, grade};
use inarow_source::MemoryFolder;
use std::path::PathBuf;

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "\nli $v0, 5\nsyscall\n", "\nli $v0, 12\nsyscall\n", "\nli $v0, 10\nsyscall\n", "\nli $v0, 60\nsyscall\n",
    "\nli $v0, 41\nsyscall\n", "\nli $v0, 30\nsyscall\n", "\nli $v0, 1\nsyscall\n", "\nli $a0, 13\nli $v0, 11\nsyscall\n",
    "\njr $ra\n", "\nj main\n", "$s0", "$s1", "$t0", "$zero", "0", "1", "6", "7", "17", "\\n", "\\t", "|", "\x1b[2J", "\x1b[3A",
    "\ncall Clrscr\n", "\ncall ReadKey\n", "\ncall WaitMsg\n", "\ncall Gotoxy\n", "\ncall SetTextColor\n", "\ncall Crlf\n",
];

/// The built-in assignment with less patience, so that an endless loop does not use up the hunt.
fn assignment(name: &str) -> Assignment {
    let (_, text) = Assignment::built_in_files().find(|(known, _)| *known == name).unwrap();
    let brisk = text.lines().map(|line| match line.split_once(" = ") {
        Some(("steps_per_move", _)) => "steps_per_move = 200_000",
        Some(("steps", _)) => "steps = 30_000_000",
        _ => line,
    });
    Assignment::parse(name, brisk.collect::<Vec<_>>().join("\n").as_bytes()).unwrap()
}

fn assert_keeps_its_promises(verdict: &Verdict) {
    assert!(verdict.score.is_none_or(|score| (0.0..=verdict.max_score).contains(&score)));
    assert!(verdict.status != Status::Review || verdict.score.is_none());
    let failed = verdict.checks.iter().filter(|check| check.status == CheckStatus::Fail);
    for check in failed.filter(|check| check.id.kind() == CheckKind::Play) {
        assert_eq!(verdict.status, Status::Fail);
        assert!(check.witness.is_some(), "{} fails with no witness", check.id);
    }
    for check in &verdict.checks {
        assert!(!check.summary.contains(char::is_control), "{:?}", check.summary);
    }
}

fn hunt(name: &str, rounds: u64, games: &[Vec<u8>]) {
    let (assignment, files) = (assignment(name), [PathBuf::from("game.asm")]);
    fuzz(&format!("grader-{name}"), rounds, games, WORDS, |input| {
        let folder = MemoryFolder::from_iter([("game.asm", input)]);
        let verdict = grade(&folder, &files, &assignment, &Hints::default());
        assert_keeps_its_promises(&verdict);
        if input.len() % 8 == 0 {
            assert_eq!(verdict, grade(&folder, &files, &assignment, &Hints::default()));
        }
    });
}

#[test]
fn any_connect_four_gets_a_sound_verdict() {
    hunt("connect4", 60, &corpus("tests/cases/class", "asm"));
}

#[test]
fn any_connect_three_gets_a_sound_verdict() {
    hunt("connect3", 20, &corpus("asm", "asm"));
}
