//! The grader on games in many styles: a correct one must lose nothing, and a fault must cost only its own check.
//!
//! The games are composed from the templates in `mips/` and `masm/`. By default a small sample is graded.
//! `INAROW_STYLES=each` grades every trait and every fault by itself. `INAROW_STYLES=0..200` grades the random
//! styles with those seeds, each with and without a fault.

mod examination;
mod family;
mod masm_games;
mod mips_games;
mod style;
mod template;

use examination::{examine, examine_with};
use family::Family;
use inarow_grader::Hints;
use std::ops::Range;
use style::Style;

/// Which games to grade.
enum Sweep {
    Quick,
    Each,
    Seeds(Range<u64>),
}

fn sweep() -> Sweep {
    let Ok(setting) = std::env::var("INAROW_STYLES") else { return Sweep::Quick };
    let seeds = |(from, to): (&str, &str)| Some(from.parse().ok()?..to.parse().ok()?);
    match setting.split_once("..").and_then(seeds) {
        Some(seeds) => Sweep::Seeds(seeds),
        None if setting == "each" => Sweep::Each,
        None => panic!("INAROW_STYLES is `each` or a range such as `0..200`"),
    }
}

fn correct_games(family: &'static Family, quick: u64) -> Vec<Style> {
    match sweep() {
        Sweep::Quick => (0..quick).map(|seed| family.random(seed)).collect(),
        Sweep::Each => family.single_traits().collect(),
        Sweep::Seeds(seeds) => seeds.map(|seed| family.random(seed)).collect(),
    }
}

/// The quick run takes one fault in every `stride`.
fn faulty_games(family: &'static Family, stride: usize) -> Vec<Style> {
    let faults = family.faults;
    let faulty = |seed| family.random(seed).with_fault(&faults[seed as usize % faults.len()]);
    match sweep() {
        Sweep::Quick => (0..faults.len() as u64).step_by(stride).map(faulty).collect(),
        Sweep::Each => faults.iter().map(|fault| family.plain().with_fault(fault)).collect(),
        Sweep::Seeds(seeds) => seeds.map(faulty).collect(),
    }
}

#[test]
fn correct_mips_games_lose_nothing() {
    examine(&correct_games(&mips_games::FAMILY, 16));
}

#[test]
fn a_column_is_found_though_the_opening_has_put_a_token_in_it() {
    let traits = "size=8x7 display=bitmap opponent=computer opening=placed";
    for seed in 0..6 {
        let hints = Hints::parse("seed.toml", format!("version = 1\nseed = {seed}").as_bytes());
        examine_with(&[mips_games::FAMILY.plain().with(traits)], &hints.unwrap());
    }
}

#[test]
fn faults_in_mips_games_fail_their_own_check() {
    examine(&faulty_games(&mips_games::FAMILY, 2));
}

fn examine_mips(faults: &str, traits: &'static str) {
    examine(&[mips_games::FAMILY.plain().with_faults(faults).with(traits)]);
}

#[test]
fn a_computer_that_plays_on_after_a_missed_win_does_not_spoil_the_results() {
    examine_mips("never-wins", "opponent=computer");
    examine_mips("only-at-the-ends", "opponent=computer marks=winning-line");
    examine_mips("no-rising crash-at-exit", "opponent=computer");
}

#[test]
fn a_crash_on_the_way_out_does_not_hide_a_last_board_that_is_not_shown() {
    examine_mips("crash-at-exit no-board-on-a-draw", "");
    examine_mips("crash-at-exit no-board-on-a-win", "");
}

#[test]
fn a_computer_that_searches_a_full_board_for_ever_has_missed_the_draw() {
    examine_mips("no-draw", "opponent=computer starter=random");
    examine_mips("no-draw wraps", "opponent=computer size=7x7 starter=clock");
}

#[test]
fn an_early_draw_is_not_taken_for_a_computers_move_that_is_not_shown() {
    examine_mips("early-draw", "opponent=computer tokens=shuffled");
}

#[test]
fn the_height_of_a_picture_is_found_though_full_columns_are_mishandled() {
    examine_mips("full-column-overwritten", "display=bitmap opponent=computer");
}

#[test]
fn a_question_that_comes_after_a_missed_win_is_no_ending() {
    examine_mips("never-wins", "between=late-offer");
}

#[test]
fn a_command_to_quit_is_one_though_the_program_crashes_on_its_way_out() {
    examine_mips("crash-at-exit no-rising", "command=quit");
}

#[test]
fn correct_masm_games_lose_nothing_for_play() {
    examine(&correct_games(&masm_games::FAMILY, 3));
}

#[test]
fn a_way_back_to_the_menu_does_not_hide_a_mode() {
    examine(
        &["level=asked", "level=asked watching=stepped"]
            .map(|it| masm_games::FAMILY.plain().with(it)),
    );
}

fn examine_masm(faults: &str) {
    examine(&[masm_games::FAMILY.plain().with_faults(faults)]);
}

#[test]
fn a_mode_that_does_not_clear_its_board_fails_replay() {
    examine_masm("computer-mode-keeps-board");
}

#[test]
fn faults_that_two_people_meet_are_not_charged_to_the_computers_too() {
    examine_masm("wraps replay-keeps-board");
    examine_masm("no-falling winning-move-not-drawn");
}

#[test]
fn faults_in_masm_games_fail_their_own_check() {
    examine(&faulty_games(&masm_games::FAMILY, 7));
}
