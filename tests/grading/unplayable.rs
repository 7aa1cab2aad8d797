//! Programs in which there is no game to find. Only one that surely has none may fail.

use crate::support::{check, failed, grade};
use inarow_grader::{CheckKind, CheckStatus, Status};

const READ_NUMBER: &str = "li $v0, 5\nsyscall\n";

#[test]
fn a_program_that_takes_no_move_earns_nothing_for_play() {
    for (source, id) in [
        ("li $v0, 10\nsyscall\n".to_string(), "drop"),
        (format!("{READ_NUMBER}li $v0, 10\nsyscall\n"), "drop"),
        (format!("{READ_NUMBER}lw $t0, 1($zero)\n"), "no-crash"),
        ("spin: j spin\n".into(), "no-crash"),
        ("flood: li $v0, 1\nsyscall\nj flood\n".into(), "no-crash"),
    ] {
        let verdict = grade(&source, "connect4");
        assert_eq!(failed(&verdict), [id], "{source}");
        let play = verdict.checks.iter().filter(|check| check.id.kind() == CheckKind::Play);
        assert_eq!(play.map(|check| check.earned).sum::<f64>(), 0.0, "{source}");
    }
}

#[test]
fn a_crash_names_its_line_and_a_loop_its_replay_limit() {
    let crash = grade(&format!("{READ_NUMBER}lw $t0, 1($zero)\n"), "connect4");
    assert_eq!(check(&crash, "no-crash").remarks[0].place.as_deref(), Some("game.asm:3:1"));
    let spin = grade("spin: j spin\n", "connect4");
    assert!(check(&spin, "no-crash").witness.as_ref().unwrap().max_steps.is_some());
}

#[test]
fn a_program_that_may_be_waiting_for_the_right_word_goes_to_a_person() {
    let source = ".data\nask: .asciiz \"Password? \"\nline: .space 20\n.text\n\
                  again: la $a0, ask\nli $v0, 4\nsyscall\nla $a0, line\nli $a1, 20\nli $v0, 8\nsyscall\nj again\n";
    let verdict = grade(source, "connect4");
    assert_eq!((verdict.status, verdict.score), (Status::Review, None));
    let drop = check(&verdict, "drop");
    assert_eq!(drop.status, CheckStatus::Review);
    assert!(drop.witness.as_ref().unwrap().screen[0][0].text.contains("Password?"));
}

#[test]
fn a_device_that_is_not_emulated_is_not_the_students_fault() {
    let verdict = grade(".globl main\nmain: li t0, 0x101\nsw t0, 0xffff0000\n", "connect4");
    assert_eq!((verdict.status, verdict.score), (Status::Review, None));
}

#[test]
fn a_program_whose_pictures_would_fill_the_graders_memory_goes_to_a_person() {
    let source = format!(
        "ask: {READ_NUMBER}li $s0, 100\npicture: li $t0, 0x300000\naddi $s1, $s1, 1\n\
         block: sw $s1, 0x10040000($t0)\naddi $t0, $t0, -512\nbgtz $t0, block\n\
         li $v0, 32\nli $a0, 9\nsyscall\naddi $s0, $s0, -1\nbgtz $s0, picture\nj ask"
    );
    let verdict = grade(&source, "connect4");
    assert_eq!((verdict.status, verdict.score), (Status::Review, None));
    assert!(check(&verdict, "drop").summary.contains("more memory"));
}
