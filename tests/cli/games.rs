//! The bundled games, held to the snapshot cases in `tests/games` and to insta snapshots.

use crate::support::{Desk, in_repository};
use inarow::Case;

fn game(name: &str) -> Case {
    Case::new(in_repository(&format!("asm/{name}.asm")))
}

#[test]
fn every_case_matches_its_snapshot() {
    let command = format!("test '{}'", in_repository("tests/games").display());
    let report = Desk::new().run(&command).exits(0);
    assert!(report.stdout.ends_with(" passed.\n") && report.stderr.is_empty(), "{report:?}");
}

#[test]
fn the_handouts_example_game() {
    let moves = "3 3 4 5 2 1 4 3 5 2 5 4 4 2 0 0 1 1 ".replace(' ', "\n");
    let transcript = game("connect4").lines(moves).transcript().unwrap();
    let last_board = "\
|_|_|_|_|_|_|_|
|_|_|_|_|_|_|_|
|_|_|_|_|*|_|_|
|_|+|+|+|+|*|_|
|+|*|+|+|*|*|_|
|*|+|*|*|*|+|_|
Congratulations player 2.";
    let without_colours: String = transcript.split(['‹', '›']).step_by(2).collect();
    assert!(without_colours.contains(last_board), "{transcript}");
    insta::assert_snapshot!(transcript);
}

#[test]
fn connect_three_against_the_computer() {
    let transcript = game("connect3").keys("2\n1\n").seed(1).transcript().unwrap();
    insta::assert_snapshot!(transcript);
}

#[test]
fn connect_three_in_masm_against_the_computer() {
    let transcript = game("connect3-masm").keys("2\n1\n").seed(1).transcript().unwrap();
    insta::assert_snapshot!(transcript);
}
