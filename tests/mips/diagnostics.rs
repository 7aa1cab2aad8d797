//! What a student is told: errors, warnings, faults and notices.

use crate::support::{load_text, run};
use inarow_loader::{Dialect, LoadError};
use inarow_machine::{InputMode, Stop};
use inarow_source::render;

fn errors(source: &str) -> String {
    match load_text(source, Some(Dialect::Mars)) {
        Err(LoadError::Rejected { diagnostics, .. }) => render(&diagnostics, false),
        _ => panic!("not rejected: {source}"),
    }
}

fn fault(source: &str, input: &str) -> String {
    match run(&*load_text(source, None).unwrap().program, input, InputMode::Lines).1 {
        Stop::Fault(fault) => format!("{:?}\n{}", fault.kind, render(&[fault.diagnostic], false)),
        other => panic!("{other:?}: {source}"),
    }
}

#[test]
fn all_the_errors_in_instructions_come_in_one_go() {
    insta::assert_snapshot!(errors(
        "main: jal pritn
addd $t0, $t0, $t1
li $t10, 1
li $vo, 1
move t0, $t1
add $t0， $t1, $t2
lw $t0
jr $ra, $t0
sll $t0, $t0, 32
add $t0, 5, $t1
li $t0, $t1
li $t0, ROWS
li $a0, \"x\"
li $a0, 'ab'
lw $t0, main-4
lw $t0, 4(t1)
lw $t0, (
nop ; a comment
loop
print: .word 1"
    ));
}

#[test]
fn errors_in_data_and_macros_are_explained() {
    insta::assert_snapshot!(errors(
        ".data
hello: .asciiz “Hello”
board .space 42
name: asciiz \"x\"
row: .word 1, 0:7
hello: .space -1
.text
.macro set (%r)
li %r, 1
.end_macro
set (5)
set ($t0, $t1)
.macro forever
forever
.end_macro
forever
.eqv N 1
.eqv N 2
.globl mian
.include \"missing.asm\"
main: j row
.macro open"
    ));
}

#[test]
fn the_silent_traps_of_mars_get_warnings() {
    let source = ".data
.asciiz \"ends in \\\\\" # a comment
.asciiz \"unclosed
.asciiz \"█\"
.asciiz \"\\x41\"
.asciiz \"\\033[1m\"
.byte 200, 256
.wrod 1
li $t0, 1
lost:: .word 1
.text
li $, 1
li $t0, 4294967298
li $t0, 019
end: ble $t0, 0x7fffffff, end
jalr $ra
ld $t0, ($t0)
div $t0, $t0, 0";
    insta::assert_snapshot!(render(&load_text(source, None).unwrap().diagnostics, false));
}

#[test]
fn a_fault_gives_the_line_the_values_and_the_calls() {
    let faults = [
        (
            "main: jal outer\nouter: jal inner\ninner: li $t0, 3\nlw $t1, cells($t0)\n.data\ncells: .word 0",
            "",
        ),
        (".macro bump (%r)\naddi %r, %r, 1\n.end_macro\nli $t0, 0x7fffffff\nbump ($t0)", ""),
        ("li $t0, 7\ndiv $t0, $t0, $t1", ""),
        ("li $t0, 0x80000000\nend: ble $t0, 0, end", ""),
        ("jal deep\ndeep: addi $sp, $sp, -4\nsw $ra, ($sp)\njal deep", ""),
        ("main: jr $ra", ""),
        ("jal lost\nlost: addi $sp, $sp, 4\nlw $ra, ($sp)\njr $ra", ""),
        ("li $a0, 65\nli $v0, 4\nsyscall", ""),
        ("li $v0, 5\nsyscall", "four\n"),
        ("li $v0, 5\nsyscall", ""),
        ("add.d $f1, $f2, $f4", ""),
    ];
    insta::assert_snapshot!(faults.map(|(source, input)| fault(source, input)).join("\n"));
}

#[test]
fn an_empty_program_gets_a_warning() {
    let warnings = load_text("# to do", None).unwrap().diagnostics;
    assert_eq!(render(&warnings, false), "warning: the program has no instructions\n");
}
