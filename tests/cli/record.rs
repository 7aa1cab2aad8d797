//! `inarow run --record` through pipes. The keyboard's side is in `terminal`.

use crate::support::Desk;

#[test]
fn a_recording_passes_at_once_and_is_never_overwritten() {
    let desk = Desk::with("keys.asm");
    let live = desk.feed("run keys.asm --record one", "a\nq\nnever read\n").exits(0);
    assert_eq!(desk.read("keys.one.in"), "a\nq\n");
    let (_, drawn) = live.stdout.lines().next().unwrap().split_once("[34m").unwrap();
    assert!(desk.read("keys.one.snap").contains(drawn));
    desk.run("test").exits(0).prints("1 passed");

    let again =
        desk.feed("run keys.asm --record one", "q\n").exits(2).reports("keys.one.in exists");
    assert_eq!((again.stdout.as_str(), desk.read("keys.one.in").as_str()), ("", "a\nq\n"));
}

#[test]
fn a_recording_in_another_folder_finds_its_program() {
    let desk = Desk::with("greet.asm");
    desk.write("cases/cases.toml", "input = 'keys'\nmax-steps = 3");
    for name in ["cases/a", "cases/greet.b", "cases/greet.c.in"] {
        desk.feed(&format!("run greet.asm --record {name}"), "Ada\n0\n").exits(0);
    }
    desk.run("test cases").exits(0).prints("cases/greet.c\n3 passed");
    assert!(desk.read("cases/greet.a.snap").ends_with("exit status 0 ---›\n"));
    desk.run("run greet.asm --record missing/a").exits(2).reports("cannot record in missing");
}

#[test]
fn a_recording_ends_at_the_limit_that_the_run_did() {
    let desk = Desk::with("greet.asm");
    desk.feed("run greet.asm --record short --max-steps 6", "Ada\n0\n").exits(124);
    assert!(
        desk.read("greet.short.snap")
            .ends_with("Name: ‹no newline›\n‹--- stopped at the step limit ---›\n")
    );
}

#[test]
fn a_recording_keeps_input_that_was_read_as_a_file() {
    let desk = Desk::new();
    desk.write("raw.asm", "li $a0, 0\nli $a1, 0x10010000\nli $a2, 99\nli $v0, 14\nsyscall");
    desk.feed("run raw.asm --record two", "a\nb\n").exits(0);
    assert_eq!(desk.read("raw.two.in"), "a\nb\n");
    assert!(desk.read("raw.two.snap").contains("«a‹enter›b»\n"));
}
