//! Cases that run the whole program.

use crate::support::*;
use inarow_grader::Check;

const DOUBLE: &str = include_str!("../../examples/double/double.asm");
const SNAPSHOT: &str = include_str!("../../examples/double/double.positive.snap");
const CASE: &str = "[[output]]\nid = 'case'\npoints = 1\n";

fn output(keys: &str, source: &str) -> Check {
    case(&format!("{CASE}{keys}"), &[], source)
}

#[test]
fn a_match_is_exact_unless_it_is_loose() {
    let expecting = |keys| output(&format!("input = \"21\\n\"\n{keys}"), DOUBLE);
    passes(expecting(r#"expect = "Number: Twice that is 42\n""#));
    passes(expecting("expect = 'number:twice  THAT is 42'\nmatch = 'loose'"));
    fails(expecting("expect = 'Number: Twice that is 42'"), "spacing or letter case");
    let wrong =
        fails(expecting("expect = 'Number: Twice that is 43'\nmatch = 'loose'"), "does not print");
    assert_eq!(evidence(&wrong).diff, ["-Number: Twice that is 43", "+Number: Twice that is 42"]);
    assert_eq!(wrong.witness.unwrap().stdin, "21\n");
}

#[test]
fn a_masm_program_prints_plain_text() {
    let code = "call ReadInt|add eax, eax|call WriteDec|call Crlf|call SetTextColor|mov al, 219|call WriteChar|exit";
    let source = masm("").replace("exit", &code.replace('|', "\n"));
    passes(output("input = [21]\nexpect = \"42\\n█\"", &source));
}

#[test]
fn the_right_output_does_not_excuse_a_crash_or_an_endless_loop() {
    let then = |ending| {
        let lab = format!("limits = {{ steps_per_run = 1000 }}\n{CASE}expect = '7'");
        case(&lab, &[], &mips(&format!("li $a0, 7; li $v0, 1; syscall; {ending}")))
    };
    passes(then("jr $ra"));
    passes(then("li $v0, 5; syscall"));
    fails(then("lw $t0, ($zero)"), "stops at a fault");
    fails(then("x: j x"), "still running after 1000 instructions");
}

#[test]
fn a_snapshot_case_is_taken_with_its_settings() {
    let lab = format!("{CASE}snapshot = 'cases/double.positive.in'");
    let files = [("cases/double.positive.in", "21\r\n"), ("cases/double.positive.snap", SNAPSHOT)];
    passes(case(&lab, &files, DOUBLE));
    let wrong = fails(case(&lab, &files, &DOUBLE.replace("Twice", "Double")), "does not print");
    assert!(evidence(&wrong).diff.contains(&"+Double that is 42".into()));
    let hurried = [&files[..], &[("cases/cases.toml", "max-steps = 3")]].concat();
    fails(case(&lab, &hurried, DOUBLE), "still running after 3");
}

#[test]
fn a_program_can_read_only_the_files_that_are_named() {
    let cat = mips(
        ".data; name: .asciiz \"in.txt\"; text: .space 20; .text; la $a0, name; li $a1, 0; li $v0, 13; syscall; \
         move $a0, $v0; la $a1, text; li $a2, 19; li $v0, 14; syscall; la $a0, text; li $v0, 4; syscall",
    );
    let (lab, files) = (format!("{CASE}expect = 'hello'"), [("in.txt", "hello")]);
    passes(case(&format!("files = ['in.txt']\n{lab}"), &files, &cat));
    fails(case(&lab, &files, &cat), "prints nothing");
}
