//! The syscalls that MARS's command line cannot record, and what a host sees of a paused machine.

use crate::support::{load_text, printed, run};
use inarow_machine::{InputMode, Limits, Output, Reply, Sandbox, Stop};

/// Prints `$a0` and then `$a1`.
const RESULTS: &str =
    "li $v0, 1\nsyscall\nli $a0, ' '\nli $v0, 11\nsyscall\nmove $a0, $a1\nli $v0, 1\nsyscall";

fn output(source: &str, input: &str) -> String {
    printed(&load_text(source, None).unwrap(), input)
}

#[test]
fn dialogs_are_prompts() {
    let dialog = |service: u32, after: &str, input| {
        let data = ".data\nask: .asciiz \"Well?\"\nline: .space 9\n.text";
        output(
            &format!(
                "{data}\nla $a0, ask\nla $a1, line\nli $a2, 4\nli $v0, {service}\nsyscall\n{after}"
            ),
            input,
        )
    };
    assert_eq!(dialog(50, "li $v0, 1\nsyscall", "No\n"), "Well? [y/n/cancel] 1");
    assert_eq!(dialog(51, RESULTS, "-12\n"), "Well? -12 0");
    assert_eq!(dialog(51, RESULTS, "x\n"), "Well? 0 -1");
    assert_eq!(dialog(51, RESULTS, "\n"), "Well? 0 -3");
    assert_eq!(dialog(52, "mov.s $f12, $f0\nli $v0, 2\nsyscall", "1.5\n"), "Well? 1.5");
    assert_eq!(dialog(53, "mov.d $f12, $f0\nli $v0, 3\nsyscall", "1e9\n"), "Well? 1.0E9");
    assert_eq!(
        dialog(54, &format!("la $a0, line\nli $v0, 4\nsyscall\nli $a0, 0\n{RESULTS}"), "abcdef\n"),
        "Well? abc0 -4"
    );
    let messages = [55, 56, 57, 58, 59].map(|service| dialog(service, "", ""));
    assert_eq!(messages, ["Well?\n", "Well?268500998\n", "Well?0.0\n", "Well?0.0\n", "Well?\n"]);
}

#[test]
fn sleeps_and_notes_move_the_clock() {
    let source = "li $v0, 30\nsyscall\nmove $s0, $a0\nli $a0, 200\nli $a1, 30\nli $v0, 32\nsyscall\nli $v0, 31\nsyscall\nli $v0, 33\nsyscall\nli $v0, 30\nsyscall\nsubu $a0, $a0, $s0\nli $v0, 1\nsyscall";
    assert_eq!(output(source, ""), "230");
}

#[test]
fn a_file_is_written_appended_to_and_read_back() {
    let source = "
        .macro use (%flags, %service, %buffer)
        la $a0, name\nli $a1, %flags\nli $v0, 13\nsyscall
        move $a0, $v0\nla $a1, %buffer\nli $a2, 3\nli $v0, %service\nsyscall
        .end_macro
        .data
        name: .asciiz \"f.txt\"
        back: .space 9
        .text
        use (1, 15, name)\nli $v0, 16\nsyscall
        use (9, 15, name)\nli $v0, 16\nsyscall
        use (0, 14, back)\naddi $a1, $a1, 3\nli $a2, 9\nli $v0, 14\nsyscall
        la $a0, back\nli $v0, 4\nsyscall";
    assert_eq!(output(source, ""), "f.tf.t");
}

#[test]
fn keys_are_read_as_in_the_window() {
    let echo = "li $v0, 12\nsyscall\nmove $a0, $v0\nli $v0, 1\nsyscall\n";
    let line = "move $a0, $gp\nli $a1, 3\nli $v0, 8\nsyscall\nli $v0, 4\nsyscall\n";
    let program = load_text(&format!("{echo}{line}{echo}"), None).unwrap().program;
    assert_eq!(run(&*program, "\x1b[Aaxy\n", InputMode::Keys), ("97xy10".into(), Stop::Exit(0)));
}

#[test]
fn the_seed_fixes_the_unseeded_streams() {
    let program =
        load_text("li $a1, 2\nli $v0, 42\nsyscall\nli $v0, 17\nsyscall", None).unwrap().program;
    let toss = |seed| {
        Sandbox::new(&*program, seed).advance(
            &mut Limits::new(99, 99),
            &mut Output::default(),
            |_| (),
        )
    };
    assert!((0..8).all(|seed| toss(seed) == toss(seed)));
    assert!((0..8).any(|seed| toss(seed) != toss(0)));
}

/// The lines of the calls that are open at each read, or 0, when the program gets these numbers.
fn callers(source: &str, answers: &[i32]) -> Vec<usize> {
    let program = load_text(source, None).unwrap().program;
    let mut sandbox = Sandbox::new(&*program, 0);
    let caller_at_next_read = |answer: &i32| {
        assert!(matches!(
            sandbox.advance(&mut Limits::new(1 << 20, 99), &mut Output::default(), |_| ()),
            Stop::Read(_)
        ));
        let call = sandbox.guest().site().caller.wrapping_sub(4);
        sandbox.reply(Reply::Line(answer.to_string()));
        sandbox = sandbox.clone();
        program.place(call).map_or(0, |place| place.line)
    };
    answers.iter().map(caller_at_next_read).collect()
}

#[test]
fn the_caller_tells_apart_the_uses_of_an_input_routine() {
    let source = "one: jal ask
        jal ask
        li $v0, 5
        syscall
        j one
        ask: li $v0, 5
        syscall
        bltz $v0, one
        jr $ra";
    assert_eq!(callers(source, &[0, -1, -1, 0, 0, 0, 0]), [1, 2, 1, 1, 2, 0, 1]);
}

#[test]
fn a_procedure_that_is_left_by_a_jump_is_not_the_caller_for_ever() {
    let source = "prompt: li $v0, 5
        syscall
        jal check
        j prompt
        check: addi $sp, $sp, -4
        bltz $v0, prompt
        addi $sp, $sp, 4
        jr $ra";
    assert_eq!(callers(source, &[0, -1, -1, 0, 0]), [0; 5]);
}
