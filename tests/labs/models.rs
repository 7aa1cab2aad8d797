//! Cases that are generated, with answers from a model solution.

use crate::support::*;
use inarow_grader::Check;

const LARGEST: &str = "f: lw $v0, ($a0); more: lw $t0, ($a0); ble $t0, $v0, next; move $v0, $t0; \
                       next: addi $a0, $a0, 4; addi $a1, $a1, -1; bnez $a1, more; jr $ra";
const LISTS: &str = "data.list = { words = { min = -1000, max = 1000 }, count = { min = 1, max = 30 } }\n\
                     args = ['list', { length_of = 'list' }]\ncompare = ['result', 'list']";

fn against(model: &str, keys: &str, source: &str) -> Check {
    case(&format!("model = 'model.asm'\n{}", calling(keys)), &[("model.asm", model)], source)
}

fn largest_with(old: &str, new: &str) -> Check {
    against(&mips(LARGEST), LISTS, &mips(&LARGEST.replace(old, new)))
}

#[test]
fn a_failure_is_shrunk_to_the_smallest() {
    let smallest = |old, new| evidence(&fails(largest_with(old, new), "smallest")).call.clone();
    assert_eq!(smallest("f: lw $v0, ($a0)", "f: li $v0, 0"), ["f(list, 1)", "list = [-1]"]);
    assert_eq!(smallest("lw $t0", "lb $t0")[0], "f(list, 1)");
    assert_eq!(smallest("bnez $a1", "bgt $a1, 1"), ["f(list, 2)", "list = [0, 1]"]);
    assert_eq!(smallest("next:", "next: bgt $v0, 99, next;"), ["f(list, 1)", "list = [100]"]);
}

#[test]
fn the_same_seed_gives_the_same_cases() {
    let source = mips(&LARGEST.replace("bnez $a1", "bgt $a1, 1"));
    let failures = |seed| {
        let lab = format!("seed = {seed}\nmodel = 'm.asm'\n{}cases = 500", calling(LISTS));
        let check = case(&lab, &[("m.asm", &mips(LARGEST))], &source);
        assert_eq!(check.cases, 500);
        check.failures
    };
    assert!(failures(1) == failures(1) && (2..6).any(|seed| failures(seed) != failures(1)));
}

#[test]
fn one_model_serves_both_processors() {
    let source = "f PROC list:PTR DWORD, count:DWORD|mov edx, list|mov ecx, count|mov eax, [edx]|\
                  more: cmp eax, [edx]|cmovl eax, [edx]|add edx, 4|loop more|ret|f ENDP";
    passes(against(&mips(LARGEST), LISTS, &masm(source)));
    passes(against(&masm(source), LISTS, &mips(LARGEST)));
    fails(against(&mips(LARGEST), LISTS, &masm(&source.replace("cmovl", "cmovb"))), "smallest");
}

#[test]
fn an_address_is_compared_by_what_it_points_into() {
    let source = ".data; table: .space 40; total: .word 0; .text; f: sw $a0, total; la $v0, table; add $v0, $v0, $a0; jr $ra";
    let keys = "set.table = { bytes = 0, count = 40 }\nargs = [{ min = 0, max = 39 }]\ncompare = ['result', 'total']";
    let moved = source.replace("table:", "other: .space 100; table:");
    passes(against(&mips(source), keys, &mips(&moved)));
    fails(
        against(&mips(source), keys, &mips(&moved.replace("la $v0, table", "la $v0, table+1"))),
        "table+1",
    );
    fails(
        against(&mips(source), keys, &mips(&moved.replace("sw $a0, total;", ""))),
        "leaves 0 in `total`",
    );
}

#[test]
fn strings_are_generated_and_shrunk() {
    let upper = "f: lb $t0, ($a0); blt $t0, 'a', next; bgt $t0, 'z', next; addi $t1, $t0, -32; sb $t1, ($a0); \
                 next: addi $a0, $a0, 1; bnez $t0, f; jr $ra";
    let keys = "data.s = { letters = 'amzAZ {', count = { min = 0, max = 12 } }\nargs = ['s']\ncompare = ['s']";
    let wrong =
        fails(against(&mips(upper), keys, &mips(&upper.replace("bgt", "bge"))), "wrong contents");
    assert_eq!(evidence(&wrong).diff, ["-s = \"Z\"", "+s = \"z\""]);
}

#[test]
fn a_list_can_be_sorted_or_chosen_among_several() {
    let last = mips("f: sll $t0, $a1, 2; add $t0, $t0, $a0; lw $v0, -4($t0); jr $ra");
    fails(against(&mips(LARGEST), LISTS, &last), "smallest");
    passes(against(&mips(LARGEST), &LISTS.replace("count", "sorted = true, count"), &last));
    let keys = "data.list.one_of = [[1], [1, 2], [3, 1, 2]]\nargs = ['list', { length_of = 'list' }]\ncompare = ['v0']";
    let wrong = fails(against(&mips(LARGEST), keys, &last), "returns 2");
    assert_eq!((wrong.cases, wrong.failures), (3, 1));
}

#[test]
fn input_is_generated_too() {
    let model = mips("li $v0, 5; syscall; abs $a0, $v0; li $v0, 1; syscall");
    let lab =
        "model = 'm.asm'\n[[output]]\nid = 'abs'\npoints = 1\ninput = [{ min = -500, max = 500 }]";
    passes(case(lab, &[("m.asm", &model)], &model));
    let wrong =
        fails(case(lab, &[("m.asm", &model)], &model.replace("abs", "move")), "does not print");
    assert_eq!(wrong.witness.unwrap().stdin, "-1\n");
}

#[test]
fn a_slow_program_gets_fewer_cases_and_loses_nothing() {
    let slow =
        mips(&LARGEST.replace("f:", "f: li $t1, 100000; idle: addi $t1, $t1, -1; bnez $t1, idle;"));
    let lab = format!("model = 'm.asm'\nlimits = {{ steps = 2_000_000 }}\n{}", calling(LISTS));
    let check = case(&lab, &[("m.asm", &mips(LARGEST))], &slow);
    assert!((5..20).contains(&check.cases), "{}", check.cases);
    passes(check);
}

#[test]
fn a_model_that_fails_is_a_mistake_in_the_file() {
    let error = |keys: &str, model: &str| {
        parse(&format!("model = 'm.asm'\n{}", calling(keys)), &[("m.asm", &mips(model))])
            .unwrap_err()
    };
    for (error, parts) in [
        (error(&LISTS.replace("min = 1,", "min = 0,"), LARGEST), ["lab.toml:5:", "f(list, 0)"]),
        (error("returns = 2", "f: li $v0, 1; jr $ra"), ["lab.toml:5:", "should return 2"]),
        (error(LISTS, "ff: jr $ra"), ["lab.toml:5:", "The nearest is `ff`"]),
        (error("compare = ['result']", "f: jr $ra"), ["lab.toml:5:", "without putting a result"]),
        (error(LISTS, "f: jrr $ra"), ["lab.toml:3:", "m.asm:1:"]),
    ] {
        assert!(parts.iter().all(|part| error.contains(part)), "{error}");
    }
}
