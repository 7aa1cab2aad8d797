//! Calls of MASM procedures.

use crate::support::*;
use inarow_grader::CheckStatus;

const SUMS: &str = "data = { list = { words = [4, 5, -2] } }\nargs = ['list', 3]\nreturns = 7";
const SUM: &str = "F PROC USES esi, array:PTR SDWORD, count:DWORD|mov esi, array|mov ecx, count|xor eax, eax|\
                   more: add eax, [esi]|add esi, 4|loop more|ret|F ENDP";

fn sum_with(old: &str, new: &str) -> inarow_grader::Check {
    call(SUMS, &masm(&SUM.replace(old, new)))
}

#[test]
fn arguments_are_passed_as_the_procedure_declares_them() {
    for heading in ["PROC USES", "PROC C USES", "PROC PRIVATE USES"] {
        passes(sum_with("PROC USES", heading));
    }
    fails(sum_with("count:DWORD", "count:DWORD, extra:DWORD"), "declares is 3, and it should be 2");
    let sized = "f PROC small:SBYTE, large:QWORD, last:WORD|movsx eax, small|add eax, DWORD PTR large+4|\
                 movzx ecx, last|add eax, ecx|ret|f ENDP";
    passes(call("args = [-5, -7, 100]\nreturns = 94", &masm(sized)));
}

#[test]
fn a_procedure_that_declares_nothing_may_drop_its_arguments_or_leave_them() {
    let ending = |ret| {
        call(
            "args = [9, 4]\nreturns = 5",
            &masm(&format!("f PROC|mov eax, [esp+4]|sub eax, [esp+8]|{ret}|f ENDP")),
        )
    };
    passes(ending("ret 8"));
    passes(ending("ret"));
    fails(ending("ret 4"), "`esp` 4 bytes too low");
}

#[test]
fn arguments_and_answers_can_be_in_named_registers() {
    let keys = "data = { s = 'abc' }\nregisters = { esi = 's', bh = \"'b'\" }\nreturns = { zf = 1, al = 98, edi = 's+1' }";
    let source = "f PROC|inc esi|mov edi, esi|mov al, [esi]|cmp al, bh|ret|f ENDP";
    passes(call(keys, &masm(source)));
    fails(call(keys, &masm(&source.replace("al, bh", "al, 0"))), "returns 0 in `zf`");
}

#[test]
fn the_calling_convention_is_checked() {
    points_at(&fails(sum_with("USES esi,", ""), "without restoring `esi`"), "writes", "add esi, 4");
    fails(sum_with("|ret|", "|ret 0|"), "`esp` 8 bytes too low");
    fails(call(&format!("{SUMS}\npreserves = ['ecx']"), &masm(SUM)), "restoring `ecx`");
    fails(call("", &masm("f PROC|push 5|ret|f ENDP")), "stops at a fault");
    fails(call("", &masm("f PROC|nop|f ENDP")), "stops at a fault");
    fails(call("", &masm("f PROC|exit|f ENDP")), "does not return");
}

#[test]
fn a_file_needs_no_main() {
    let source = masm(SUM).replace("main PROC\nexit\nmain ENDP\n", "").replace("END main", "END");
    passes(call(SUMS, &source));
    let verdict = verdict(&calling(SUMS), &[], &source.replace("loop", "lop"));
    assert_eq!((verdict.checks[0].status, verdict.score), (CheckStatus::Fail, Some(0.0)));
}

#[test]
fn variables_are_found_in_any_letter_case() {
    let source = masm(
        ".data|Total WORD 0|Table BYTE 3 DUP(?)|.code|f PROC|inc Total|mov Table[1], 7|ret|f ENDP",
    );
    passes(call(
        "set = { total = 4 }\nafter = { total = 5, table = { bytes = [0, 7, 0] } }",
        &source,
    ));
}

#[test]
fn what_is_not_emulated_goes_to_a_person() {
    let verdict =
        verdict(&calling(SUMS), &[], &masm(&SUM.replace("xor eax, eax", "pxor xmm0, xmm0")));
    assert!(verdict.score.is_none() && verdict.needs_review());
}

#[test]
fn the_source_rules_can_be_asked_for() {
    let lab = format!("[checks]\nsource-uses = 2\n{}", calling(SUMS));
    let verdict = verdict(&lab, &[], &masm(SUM));
    assert_eq!((verdict.score, verdict.max_score), (Some(1.0), 3.0));
}
