//! `inarow play`, and the proof that its cross-check can fail.

use crate::support::{Desk, Finished, in_repository};

const FALLING_DIAGONAL: &str = "3\n2\n2\n1\n0\n1\n1\n0\n6\n0\n0\n";

/// Plays a copy of a bundled game in which `right` has become `wrong`.
fn broken(game: &str, right: &str, wrong: &str, input: &str) -> Finished {
    let source = std::fs::read_to_string(in_repository(&format!("asm/{game}.asm"))).unwrap();
    assert!(source.contains(right), "{game} no longer holds {right:?}");
    let desk = Desk::new();
    desk.write("broken.asm", source.replacen(right, wrong, 1));
    desk.feed(&format!("play {game} --fast --seed 1 --source broken.asm"), input)
}

#[test]
fn play_prints_what_run_prints_and_counts_the_moves() {
    let desk = Desk::new();
    let play = desk.feed("play connect4", FALLING_DIAGONAL).exits(0).prints("You won");
    let run = format!("run '{}'", in_repository("asm/connect4.asm").display());
    assert_eq!(play.stdout, desk.feed(&run, FALLING_DIAGONAL).stdout);
    assert_eq!(
        play.stderr,
        "Cross-check: 11 moves and 1 result agreed with the reference engine.\n"
    );
}

#[test]
fn without_a_name_the_first_line_chooses_the_game() {
    let desk = Desk::new();
    for choice in ["1", "9\nConnect4"] {
        desk.feed("play", format!("{choice}\n{FALLING_DIAGONAL}")).exits(0).reports("11 moves");
    }
    assert_eq!(desk.run("play").exits(2).reports("connect3").stdout, "");
}

#[test]
fn the_computers_moves_are_checked_in_match_after_match() {
    for (game, exit) in [("connect3", "5\n"), ("connect3-masm", "7\n")] {
        let input = "3\n\n".repeat(20) + exit;
        let play = Desk::new().feed(&format!("play {game} --fast --seed 3"), input);
        let moves = play.stdout.matches("is thinking").count();
        play.exits(0).reports(&format!(" {moves} moves and 20 results agreed"));
    }
}

#[test]
fn a_missed_win_is_caught_and_both_boards_are_shown() {
    let play = broken("connect4", ".word 1, -1", ".word 1, 1", FALLING_DIAGONAL).exits(1);
    insta::assert_snapshot!(play.stderr);
}

#[test]
fn a_misplaced_token_is_caught() {
    let play = broken("connect4", "sb    $t1, board($t0)", "sb    $t1, board+7($t0)", "3\n");
    play.exits(1).reports("after 0 moves: the boards differ");
}

#[test]
fn a_turn_that_does_not_pass_is_caught() {
    let play = broken("connect4", "xori  $t0, $t0, 3", "nop", "3\n3\n");
    play.exits(1).reports("after 1 move: the boards differ");
}

#[test]
fn a_game_that_leaves_early_is_caught() {
    let play = broken("connect4", "beqz  $t0, main_turn", "nop", "3\n");
    play.exits(1).reports("exited before the match was over");
}

#[test]
fn a_false_draw_between_two_computers_is_caught() {
    let counter = "addi  $t0, $t0, 1               # one more move";
    let play = broken("connect3", counter, "addi  $t0, $t0, 4", "3\n\n5\n");
    play.exits(1).reports("after 3 moves: the results differ").reports("a draw");
}

#[test]
fn the_masm_game_is_checked_too() {
    let counter = "inc    [esi].moves_made";
    let play = broken("connect3-masm", counter, "add    [esi].moves_made, 4", "3\n\n7\n");
    play.exits(1).reports("after 3 moves: the results differ").reports("a draw");
}

#[test]
fn the_deluxe_game_is_checked_through_undo_and_rematch() {
    let play = Desk::new().feed("play connect4-deluxe --fast", "1\x1b[C 7u121212r4q");
    play.exits(0).reports("9 moves and 0 results agreed");
    let play = Desk::new().feed("play connect4-deluxe --fast", "11212121u1rq");
    play.exits(0).prints("Red 1, yellow 0").reports("8 moves and 2 results agreed");
    let play = broken("connect4-deluxe", "sb    $zero, board($a0)", "nop", "112u3q");
    play.exits(1).reports("after 2 moves: the boards differ");
}

#[test]
fn an_edited_game_of_another_size_is_checked_at_that_size() {
    let play = broken("connect4", "BOARD_WIDTH   7", "BOARD_WIDTH   9", "8\n0\n8\n0\n8\n0\n8\n");
    play.exits(0).reports("7 moves and 1 result");
}
