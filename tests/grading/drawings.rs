//! One correct game, drawn and announced in odd ways.

use crate::support::{check, edited, failed, grade, read};
use inarow_grader::{CheckStatus, Status};

const PRINT_TILE: &str = "put_tile:\n\tli $v0, 11\n\tsyscall\n";

fn game_with(old: &str, new: &str) -> String {
    edited(&read("tests/cases/class/s15.asm"), old, new)
}

#[test]
fn cells_need_not_be_equally_wide() {
    let twice_if =
        |test: &str| format!("{PRINT_TILE}{test}, printed\nli $a0, '~'\nsyscall\nprinted:\n");
    for wide in [twice_if("bnez $t2"), twice_if("beqz $t2"), twice_if("bne $t2, 2")] {
        let verdict = grade(&game_with(PRINT_TILE, &wide), "connect4");
        assert_eq!(verdict.score, Some(100.0), "{wide}: {:?}", failed(&verdict));
    }
}

#[test]
fn one_spare_row_is_allowed_but_not_two() {
    let with_spare_rows = |count| {
        let header = format!("6\\n{}\"", "|_|_|_|_|_|_|_|\\n".repeat(count));
        grade(&game_with("5 6\\n\"", &format!("5 {header}")), "connect4")
    };
    assert_eq!(with_spare_rows(1).score, Some(100.0));
    assert_eq!(failed(&with_spare_rows(2)), ["drop"]);
}

#[test]
fn memory_tells_a_drawing_fault_from_a_logic_fault() {
    let upside_down = "print_cell:\nli $t8, 5\nsub $t8, $t8, $t0\nmul $t8, $t8, COLS\n";
    let verdict = grade(&game_with("print_cell:\n\tmul $t8, $t0, COLS\n", upside_down), "connect4");
    assert_eq!(failed(&verdict), ["drop"]);
    let verdict = grade(&game_with("\tli $a0, '+'\n", "\tli $a0, '*'\n"), "connect4");
    assert_eq!(failed(&verdict), ["turns"]);
    assert!(check(&verdict, "turns").summary.contains("the fault is in the drawing"));
    assert_eq!(check(&verdict, "win-diagonal").status, CheckStatus::Pass, "judged from memory");
}

#[test]
fn a_token_must_land_under_its_label() {
    let verdict = grade(&game_with(" 0 1 2 3 4 5 6", " 1 2 3 4 5 6 7"), "connect4");
    assert_eq!((verdict.status, failed(&verdict)), (Status::Fail, vec!["drop"]));
}

#[test]
fn a_welcome_counts_even_if_the_prompt_has_no_words() {
    let game = game_with("Select a column to play. Must be between 0 and 6\\n", "> ");
    let game = edited(&edited(&game, "\"Player \"", "\"\""), ", it's your turn.\\n", " ");
    let start = game.find("\t.ascii \"This is").unwrap();
    let end = game.find("\t.asciiz \"\\n\"").unwrap();
    let game = edited(&game, &game[start..end], "");
    let game = edited(&game, "Welcome to connect-4 the MIPS version", "Four in a row");
    assert_eq!(grade(&game, "connect4").score, Some(100.0));
    assert_eq!(failed(&grade(&edited(&game, "Four in a row", ""), "connect4")), ["welcome"]);
}
