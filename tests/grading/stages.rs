//! Work in progress is told what works and what comes next.

use crate::support::{check, edited, failed, grade, read};
use inarow_grader::{CheckStatus, Status};

fn without(game: &str, lines: &[&str]) -> String {
    lines.iter().fold(game.into(), |game: String, line| edited(&game, line, ""))
}

fn second_stage() -> String {
    let endings = ["    jal checkWin\n", "    bnez $v0, gameWon\n", "    beq $s7, 42, gameDrawn\n"];
    without(&read("examples/submissions/correct.asm"), &endings)
}

/// It prints an empty board after every move.
fn first_stage() -> String {
    without(&second_stage(), &["    sb $t3, heights($s2)\n", "    sb $s4, 0($t8)\n"])
}

#[test]
fn the_first_stage_is_told_that_the_board_comes_next() {
    for game in [first_stage(), first_stage().replace("    jal printBoard\n", "")] {
        let verdict = grade(&game, "connect4");
        assert_eq!((verdict.status, failed(&verdict)), (Status::Fail, vec!["drop"]));
        assert!(verdict.score.is_some());
        assert_eq!(check(&verdict, "reject-message").status, CheckStatus::Pass);
        assert!(verdict.notes[0].starts_with("Stage 1 works"), "{:?}", verdict.notes);
        assert!(verdict.notes[0].contains("Stage 2 comes next: showing the board"));
    }
}

#[test]
fn the_first_stage_is_checked_for_its_own_faults() {
    for (right, wrong) in [
        ("bge $s2, 7, badColumn", "bge $s2, 8, badColumn"),
        ("    bltz $s2, badColumn\n    bge $s2, 7, badColumn\n", "    li $s2, 0\n"),
        ("    puts(strInvalid)\n    j askColumn", "    puts(strInvalid)\n    j nextTurn"),
    ] {
        let verdict = grade(&edited(&first_stage(), right, wrong), "connect4");
        assert_eq!(failed(&verdict), ["drop", "reject-range"], "{wrong}");
        assert_eq!(verdict.notes, [""; 0]);
    }
}

#[test]
fn the_second_stage_is_told_that_the_endings_come_next() {
    let verdict = grade(&second_stage(), "connect4");
    assert!(verdict.score.is_some());
    assert!(verdict.notes[0].starts_with("Stages 1 to 2 work"), "{:?}", verdict.notes);
}

#[test]
fn turns_that_are_wrong_do_not_send_a_student_back_to_the_board() {
    let verdict = grade(&edited(&second_stage(), "\".XO\"", "\".XX\""), "connect4");
    assert!(failed(&verdict).contains(&"turns"));
    assert!(verdict.notes[0].starts_with("Stages 1 to 2 work"), "{:?}", verdict.notes);
}

#[test]
fn a_board_that_is_kept_in_a_way_that_cannot_be_read_goes_to_a_person() {
    let hashed =
        "placeToken:\n    mul $s5, $s5, 31\n    addu $s5, $s5, $s2\n    andi $s5, $s5, 4095\n";
    let verdict = grade(&edited(&first_stage(), "placeToken:\n", hashed), "connect4");
    assert_eq!((verdict.status, verdict.score), (Status::Review, None));
}
