//! A game that reads a file of its own as it starts.

use crate::support::{Desk, in_repository};

/// Prints the start of its file, or exits if there is none. The path is one of its author's computer.
const LOADER: &str = r#"main:
.data
path: .asciiz "C:\\Users\\me\\Title.bin"
title: .space 16
.text
	la $a0, path
	li $a1, 0
	li $v0, 13
	syscall
	bgez $v0, loaded
	li $v0, 10
	syscall
loaded:
	move $a0, $v0
	la $a1, title
	li $a2, 12
	li $v0, 14
	syscall
	la $a0, title
	li $v0, 4
	syscall
"#;

/// A game with a false win.
fn desk() -> Desk {
    let game = std::fs::read_to_string(in_repository("tests/cases/class/s01.asm")).unwrap();
    let desk = Desk::new();
    std::fs::create_dir_all(desk.path("work/art")).unwrap();
    desk.write("work/connect.asm", game.replacen("main:\n", LOADER, 1));
    desk
}

#[test]
fn a_game_gets_its_files_when_it_is_graded_replayed_and_debugged() {
    let desk = desk();
    desk.write("work/art/title.bin", [&b"FROM A FILE\n"[..], &[0, 1, 2, 255].repeat(64)].concat());
    let report = desk.run("grade work --assignment connect4").exits(1).stdout;
    assert!(report.contains("[no-false-win") && !report.contains("[drop"), "{report}");
    let failure = "work --assignment connect4 --failure no-false-win";
    desk.run(&format!("replay {failure}")).exits(0).prints("FROM A FILE");
    desk.feed(&format!("debug {failure}"), "continue\n").exits(0).prints(" wins!");
}

#[test]
fn a_game_whose_file_was_not_handed_in_goes_to_a_person() {
    let graded = desk().run("grade work/connect.asm --assignment connect4 --format json");
    graded.prints(r#""score": null"#).prints("Title.bin\\\", which is not in the submission.");
}
