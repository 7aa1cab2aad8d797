//! `inarow run` through pipes.

use crate::support::{Desk, printing};
use inarow_machine::{Limits, Output, Sandbox, Stop};
use std::io::{Read, Write};

#[test]
fn a_pipe_gets_the_guests_bytes_and_status_and_nothing_else() {
    let run = Desk::with("greet.asm").feed("run greet.asm", "Ada\n300\n").exits(44);
    assert_eq!((run.stdout.as_str(), run.stderr.as_str()), ("Name: Hello, Ada\n", ""));
}

#[test]
fn a_pipe_gets_nothing_for_windows_colours_and_cursor_moves() {
    let run = Desk::with("paint.asm").feed("run paint.asm", "1").exits(0);
    assert_eq!(run.stdout, "[...]\n\u{fffd}\n00000231/1");
}

#[test]
fn input_is_lines_unless_it_is_said_to_be_keys() {
    let desk = Desk::with("keys.asm");
    let reads = |flags| desk.feed(flags, "ab\nq\n").exits(0).stdout.matches("Key?").count();
    assert_eq!((reads("run keys.asm"), reads("run keys.asm --input keys")), (2, 4));
    desk.feed("run keys.asm", "\n").exits(70).reports("--input keys");
}

#[test]
fn another_program_can_hold_a_dialogue() {
    let desk = Desk::with("keys.asm");
    let mut child = desk.command("run keys.asm --input keys").spawn().unwrap();
    let mut prompt = [0; 5];
    child.stdout.as_mut().unwrap().read_exact(&mut prompt).unwrap();
    assert_eq!(&prompt, b"Key? ");
    let mut open_pipe = child.stdin.take().unwrap();
    open_pipe.write_all(b"q").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_end_of_input_is_explained_in_one_line() {
    let run = Desk::with("greet.asm").run("run greet.asm").exits(70).reports("greet.asm:13:");
    assert_eq!(run.reports("input").stderr.lines().count(), 1);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let desk = Desk::new();
    desk.write("yes.asm", printing("y\\n") + "again: syscall\nj again");
    let mut child = desk.command("run yes.asm").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn each_kind_of_failure_has_its_status_and_its_place() {
    let desk = Desk::new();
    desk.write("typo.asm", "nop\n  jmp there").write("crash.asm", "nop\n  lw $t0, 1($zero)");
    desk.write("spin.asm", "nop\nspin: j spin");
    desk.run("run typo.asm").exits(65).reports("typo.asm:2:3: error");
    desk.run("run crash.asm").exits(70).reports("crash.asm:2:3: error");
    desk.run("run spin.asm --max-steps 1000").exits(124).reports("spin.asm:2:7: error");
    desk.run("run nothing.asm").exits(2).reports("nothing.asm");
    desk.run("run spin.asm --max-steps many").exits(2).reports("whole number");
}

#[test]
fn limits_are_exact() {
    let desk = Desk::new();
    desk.write("exit.asm", "li $v0, 10\nsyscall").write("hi.asm", printing("hello"));
    desk.run("run exit.asm --max-steps 2").exits(0);
    desk.run("run exit.asm --max-steps 1").exits(124);
    desk.run("run hi.asm --max-output 5").exits(0);
    assert_eq!(desk.run("run hi.asm --max-output 4").exits(124).stdout, "hell");
}

#[test]
fn a_seed_replays_what_the_graders_sandbox_saw() {
    let desk = Desk::with("clock.asm");
    let loaded =
        inarow_loader::load(&inarow_source::Disk, &[desk.path("clock.asm")], None).unwrap();
    for seed in [0, 7, u64::MAX] {
        let mut sandbox = Sandbox::new(&*loaded.program, seed);
        let (mut left, mut printed) = (Limits::new(1000, 1000), Vec::<u8>::new());
        let mut keep = |output: &Output| printed.extend(output.text());
        while let Stop::Slept(_) = sandbox.advance(&mut left, &mut Output::default(), &mut keep) {}
        let run = desk.run(&format!("run clock.asm --fast --seed {seed}")).exits(0);
        assert_eq!(run.stdout.as_bytes(), printed);
    }
}

#[test]
fn without_a_seed_two_runs_differ() {
    let desk = Desk::with("clock.asm");
    assert_ne!(desk.run("run clock.asm --fast").stdout, desk.run("run clock.asm --fast").stdout);
}

#[test]
fn files_are_confined_to_the_working_folder_unless_another_is_allowed() {
    let (desk, other) = (Desk::with("append.asm"), Desk::new());
    desk.write("near.txt", "near");
    desk.feed("run append.asm", "near.txt\n").prints("near+");
    assert_eq!(desk.feed("run append.asm --virtual-files", "near.txt\n").stdout, "+");
    assert_eq!(desk.read("near.txt"), "near+");

    other.write("far.txt", "far");
    let name = format!("{}\n", other.path("far.txt").display());
    assert_eq!(desk.feed("run append.asm", &name).reports("--allow-dir").stdout, "");
    assert_eq!(other.read("far.txt"), "far");
    let allowing = format!("run append.asm --allow-dir '{}'", other.path("").display());
    desk.feed(&allowing, &name).prints("far+");
}
