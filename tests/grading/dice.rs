//! Programs under the seeds whose dice are likeliest to mislead the grader.

use crate::labels;
use crate::submission::in_project;
use crate::support::{grade_with, read};
use inarow_grader::{Assignment, Hints};

fn mistakes(file: &str, seed: u64) -> Vec<String> {
    let labels = labels::under(&in_project("tests/cases"));
    let label = labels.iter().find(|label| label.path.ends_with(file)).unwrap();
    let assignment = Assignment::built_in(&label.assignment).unwrap().without_suspects();
    let hints =
        Hints::parse("seed.toml", format!("version = 1\nseed = {seed}").as_bytes()).unwrap();
    label.mistakes(&grade_with(&read(&format!("tests/cases/{file}")), &assignment, &hints))
}

#[test]
fn a_column_outside_the_board_is_no_part_of_it_though_the_first_games_allow_that() {
    assert_eq!(mistakes("fresh/zb17.asm", 33), [""; 0]);
}

#[test]
fn a_computers_last_move_is_seen_among_the_marks_of_many_lines() {
    assert_eq!(mistakes("fresh/o03.asm", 11), [""; 0]);
}

#[test]
fn replies_that_mislead_the_first_experiments_are_got_round() {
    for seed in 0..4 {
        assert_eq!(mistakes("fresh/n18.asm", seed), [""; 0], "seed {seed}");
    }
}

#[test]
fn columns_that_are_off_by_one_are_not_preferred_for_hiding_a_fault() {
    for seed in [33, 77] {
        assert_eq!(mistakes("fresh/w19.asm", seed), [""; 0], "seed {seed}");
    }
}

#[test]
fn a_computer_that_hides_on_top_of_each_token_is_not_taken_for_a_fault_in_the_drawing() {
    assert_eq!(mistakes("fresh/y14.asm", 22), [""; 0]);
}

#[test]
fn a_menu_whose_key_for_a_mode_names_a_column_is_no_second_game() {
    assert_eq!(mistakes("fresh/zx05.asm", 77), [""; 0]);
}

#[test]
fn a_computer_that_does_not_go_where_it_is_steered_does_not_lower_the_board() {
    assert_eq!(mistakes("fresh/zy06.asm", 1000), [""; 0]);
}

#[test]
fn a_full_column_that_a_computer_replies_to_was_not_refused_in_silence() {
    assert_eq!(mistakes("fresh/zy14.asm", 77), [""; 0]);
}

#[test]
fn stars_behind_the_holes_are_no_tokens() {
    for seed in 1..3 {
        assert_eq!(mistakes("fresh/ba05.asm", seed), [""; 0], "seed {seed}");
    }
}

#[test]
fn a_result_is_not_read_as_a_row_of_ragged_cells() {
    assert_eq!(mistakes("fresh/z03.asm", 222), [""; 0]);
}
