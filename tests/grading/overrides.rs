//! The files that people write for the grader. Those of version 1 must always open.

use crate::support::{edited, failed, grade, grade_with, read};
use inarow_grader::{Assignment, Hints, Status};

/// Reads lines until one starts with the two letters in `$a2` and `$a3`.
const GUARD: &str = "
.data
ask_word: .asciiz \"Say the word: \"
word:     .space 16
keys:     .asciiz \"qwertyu\"
.text
guard:  la $a0, ask_word
        li $v0, 4
        syscall
        la $a0, word
        li $a1, 16
        li $v0, 8
        syscall
        lb $v0, 0($a0)
        bne $v0, $a2, guard
        lb $v0, 1($a0)
        bne $v0, $a3, guard
        jr $ra
read_key_as_column:
        li $v0, 12
        syscall
        li $v1, 7
find:   addi $v1, $v1, -1
        bltz $v1, found
        lb $a0, keys($v1)
        bne $a0, $v0, find
found:  move $v0, $v1
        jr $ra
";

/// A correct game that no search could play: it has passwords, and columns named by the top row of the keyboard.
fn locked_game() -> String {
    let game = read("tests/cases/class/s15.asm");
    let game = edited(&game, "main:\n", "main:\nli $a2, 's'\nli $a3, 'e'\njal guard\n");
    let game = edited(&game, "\tli $v0, 5\n\tsyscall\n", "jal read_key_as_column\n");
    edited(&game, "# drop the token\n", "li $a2, 'o'\nli $a3, 'n'\njal guard\n") + GUARD
}

#[test]
fn an_override_supplies_what_cannot_be_learned() {
    let game = locked_game();
    assert_eq!(grade(&game, "connect4").status, Status::Review);
    let hints =
        Hints::parse("override.toml", read("tests/cases/grading/override-v1.toml").as_bytes())
            .unwrap();
    let verdict = grade_with(&game, &Assignment::built_in("connect4").unwrap(), &hints);
    assert_eq!((verdict.score, failed(&verdict)), (Some(100.0), vec![]), "{:?}", verdict.learned);
}

#[test]
fn an_edited_assignment_sets_the_game_and_the_points() {
    let file = read("tests/cases/grading/assignment-v1.toml");
    let verdict_under = |file: &str| {
        let assignment = Assignment::parse("mine.toml", file.as_bytes()).unwrap();
        grade_with(&read("tests/cases/class/s04.asm"), &assignment, &Hints::default())
    };
    assert_eq!(verdict_under(&file).score, Some(95.0));
    let lenient = verdict_under(&edited(&file, "draw = 5\n", ""));
    assert_eq!(
        (lenient.status, lenient.score, lenient.max_score),
        (Status::Pass, Some(95.0), 95.0)
    );
    let bigger = edited(
        &edited(&file, "width = 7", "width = 8"),
        "other_sizes = true",
        "other_sizes = false",
    );
    assert_eq!(failed(&verdict_under(&bigger)), ["empty-board", "draw"]);
}

#[test]
fn a_file_saved_by_a_windows_editor_reads_the_same() {
    let text = read("tests/cases/grading/override-v1.toml");
    let utf16: Vec<u8> = format!("\u{feff}{}", text.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(
        Hints::parse("a.toml", &utf16).unwrap(),
        Hints::parse("a.toml", text.as_bytes()).unwrap()
    );
}
