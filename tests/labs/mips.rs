//! Calls of MIPS procedures.

use crate::support::*;
use inarow_grader::CheckStatus;

const SUMS: &str = "data = { list = { words = [4, 5, -2] } }\nargs = ['list', 3]\nreturns = 7\n\
                    after = { list = { words = [4, 5, -2] } }";
const SUM: &str = "f: li $v0, 0; more: beqz $a1, done; lw $t0, ($a0); add $v0, $v0, $t0; \
                   addi $a0, $a0, 4; addi $a1, $a1, -1; j more; done: jr $ra";

fn sum_with(old: &str, new: &str) -> inarow_grader::Check {
    call(SUMS, &mips(&SUM.replace(old, new)))
}

#[test]
fn a_label_is_called_whatever_main_does() {
    for before in [
        "",
        ".globl main; main: j main;",
        "main: lw $t0, 0($zero);",
        ".data; list: .word 1; .text; main: li $v0, 5; syscall;",
        "main: li a0, 1; push ra;",
    ] {
        passes(call(SUMS, &mips(&format!("{before}{SUM}"))));
    }
    passes(case(&format!("dialects = ['spim']\n{}", calling(SUMS)), &[], &mips(SUM)));
}

#[test]
fn the_result_and_the_memory_are_checked() {
    fails(sum_with("li $v0, 0", "li $v0, 1"), "returns 8 in `$v0`, and should return 7");
    fails(sum_with("$v0", "$v1"), "without putting a result in `$v0`");
    let spoiled =
        fails(sum_with("addi $a0", "sw $v0, ($a0); addi $a0"), "wrong contents in `list`");
    assert_eq!(evidence(&spoiled).call, ["f(list, 3)", "list = [4, 5, -2]"]);
    assert_eq!(evidence(&spoiled).diff, ["-list = [4, 5, -2]", "+list = [4, 9, 7]"]);
    let overrun = fails(sum_with("done:", "done: sw $zero, ($a0);"), "past the end of `list`");
    points_at(&overrun, "writes", "done: sw $zero, ($a0)");
}

#[test]
fn a_register_that_is_no_argument_does_not_start_as_zero() {
    let unset = fails(sum_with("f: li $v0, 0", "f:"), "should return 7");
    points_at(&unset, "`$v0` is used before it is set", "add $v0, $v0, $t0");
}

#[test]
fn the_calling_convention_is_checked() {
    points_at(&fails(sum_with("$t0", "$s3"), "without restoring `$s3`"), "writes", "lw $s3, ($a0)");
    fails(sum_with("f:", "f: li $s0, 0; li $gp, 0;"), "`$s0`, `$gp`");
    fails(sum_with("f:", "f: addi $sp, $sp, -8;"), "`$sp` 8 bytes too low");
    fails(sum_with("f:", "f: sw $ra, 16($sp);"), "its caller's part of the stack");
    passes(sum_with("f:", "f: sw $ra, 12($sp); move $t9, $s0; li $s0, 1; move $s0, $t9;"));
    let careless = mips(&SUM.replace("$t0", "$s3"));
    passes(call(&format!("{SUMS}\npreserves = []"), &careless));
    fails(call(&format!("{SUMS}\npreserves = ['a0']"), &mips(SUM)), "restoring `$a0`");
}

#[test]
fn a_convention_with_points_of_its_own_costs_once() {
    let lab = format!("[checks]\ncalling-convention = 3\n{}", calling(SUMS));
    let lab = lab + &calling(SUMS).replace("'case'", "'again'");
    let score = |source: &str| verdict(&lab, &[], &mips(source)).score;
    assert_eq!([SUM, &SUM.replace("$t0", "$s3"), "f: j f"].map(score), [5.0, 2.0, 0.0].map(Some));
}

#[test]
fn a_procedure_that_does_not_return_is_told_why() {
    points_at(
        &fails(sum_with("jr $ra", "li $v0, 10; syscall"), "does not return"),
        "ends",
        "syscall",
    );
    fails(sum_with("jr $ra", "nop"), "does not return");
    points_at(&fails(sum_with("($a0)", "1($a0)"), "stops at a fault"), "", "lw $t0, 1($a0)");
    fails(sum_with("f:", "f: li $v0, 5; syscall;"), "asks for more input");
    let lost = fails(sum_with("done:", "g: jr $ra; done: jal g;"), "still running");
    points_at(&lost, "`f` has lost its return address", "jr $ra");
}

#[test]
fn a_missing_name_gets_the_nearest() {
    let lab = calling("set = { total = 1 }").replace("'f'", "'sum_list'");
    for (source, hint) in [
        ("sumList: jr $ra", "no label `sum_list`. The nearest is `sumList`."),
        ("main: nop; sum: jr $ra", "The nearest is `sum`."),
        ("main: nop; adder: jr $ra", "It has `main`, `adder`."),
        (
            ".data; totl: .word 0; .text; sum_list: jr $ra",
            "no variable `total`. The nearest is `totl`.",
        ),
    ] {
        fails(case(&lab, &[], &mips(source)), hint);
    }
}

#[test]
fn the_programs_own_variables_are_set_and_read() {
    let keys =
        "set = { count = -3, name = 'abc' }\nargs = ['name+1']\nafter = { count = -2, seen = 98 }";
    let source = ".data; count: .byte 9; seen: .half 0; name: .space 8; .text; \
                  f: lb $t0, count; addi $t0, $t0, 1; sb $t0, count; lb $t0, ($a0); sh $t0, seen; jr $ra";
    passes(call(keys, &mips(source)));
    fails(
        call(keys, &mips(&source.replace(", 1;", ", 2;"))),
        "leaves -1 in `count`, and should leave -2",
    );
}

#[test]
fn strings_and_addresses_go_in_and_come_out() {
    let skip = mips("f: addi $v0, $a0, 2; li $v1, 'x'; sb $v1, ($a0); jr $ra");
    passes(call(
        "data = { s = 'hello' }\nargs = ['s']\nreturns = 's+2'\nafter = { s = 'xello' }",
        &skip,
    ));
    passes(call("args = [{ string = 'hello' }]\nreturns = { string = 'llo' }", &skip));
    passes(call(
        "args = [{ bytes = [1, 2, 3] }]\nreturns = { v0 = { bytes = [3] }, v1 = \"'x'\" }",
        &skip,
    ));
    fails(call("data = { s = 'hello' }\nargs = ['s']\nreturns = 's+1'", &skip), "returns s+2");
    fails(call("returns = { string = 'a' }", &mips("f: li $v0, 4; jr $ra")), "can be read");
    let list = "data = { a = [1, 'b'], b = [2, 0] }\nargs = ['a']\nreturns = 2";
    passes(call(list, &mips("f: lw $t0, 4($a0); lw $v0, ($t0); jr $ra")));
}

#[test]
fn later_arguments_are_on_the_stack() {
    passes(call("args = [1, 2, 3, 4, 5, 6]\nreturns = 6", &mips("f: lw $v0, 20($sp); jr $ra")));
    for ending in ["", "addi $sp, $sp, 8;"] {
        passes(call(
            "stack = [5, 6]\nreturns = 6",
            &mips(&format!("f: lw $v0, 4($sp); {ending} jr $ra")),
        ));
    }
}

#[test]
fn a_call_can_read_and_print() {
    let echo = mips("f: li $v0, 5; syscall; add $a0, $a0, $v0; li $v0, 1; syscall; jr $ra");
    passes(call("args = [1]\ninput = \"2\\n\"\nexpect = '3'", &echo));
    fails(
        call("args = [1]\ninput = \"2\\n\"\nexpect = '4'", &echo),
        "does not print what is expected",
    );
}

#[test]
fn a_program_that_does_not_assemble_earns_nothing() {
    let verdict = verdict(&calling(SUMS), &[], "f: jrr $ra\n");
    assert_eq!((verdict.score, verdict.checks[1].status), (Some(0.0), CheckStatus::Blocked));
    points_at(&verdict.checks[0], "jrr", "f: jrr $ra");
}
