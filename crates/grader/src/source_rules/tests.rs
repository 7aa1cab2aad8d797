//! Small changes to a program that keeps every rule. Each breaks one rule, or only seems to.

use crate::{Assignment, Check, CheckStatus};
use inarow_source::MemoryFolder;

const TIDY: &str = "\
INCLUDE Irvine32.inc
INCLUDE Macros.inc
Show PROTO value:DWORD
.data
greeting BYTE 'Hello', 0
table DWORD 1, 2, 3
;DATA
.code
; Starts the program.
main PROC
    LOCAL choice:DWORD
    call ReadDec
    mov choice, eax
    INVOKE Show, choice
;MAIN
    exit
main ENDP
; Prints a number.
Show PROC value:DWORD
    mov eax, value
    call WriteDec
    ret
Show ENDP
;PROCEDURES
END main
";

fn checks(changes: &[(&str, &str)], written: &[&str]) -> Vec<Check> {
    let text = changes.iter().fold(TIDY.to_string(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    });
    let text: Vec<_> =
        text.lines().filter(|line| !matches!(*line, ";DATA" | ";MAIN" | ";PROCEDURES")).collect();
    let folder = MemoryFolder::from_iter([("a.asm", text.join("\n"))]);
    let loaded = inarow_loader::load(&folder, &["a.asm".into()], None)
        .unwrap_or_else(|error| panic!("{error:?}"));
    let written: Vec<_> = written.iter().map(|name| loaded.program.symbol(name).unwrap()).collect();
    super::check(&loaded, &Assignment::built_in("connect3").unwrap(), &written)
}

/// Each failed check with the source of its first remark.
fn failures(changes: &[(&str, &str)]) -> Vec<String> {
    let failed = checks(changes, &[]).into_iter().filter(|check| check.status == CheckStatus::Fail);
    failed
        .map(|check| {
            format!("{}: {}", check.id.name(), check.remarks[0].source.as_ref().unwrap().trim())
        })
        .collect()
}

#[track_caller]
fn breaks(changes: &[(&str, &str)], expected: &str) {
    assert_eq!(failures(changes), [expected]);
}

#[track_caller]
fn is_allowed(changes: &[(&str, &str)]) {
    assert_eq!(failures(changes), [""; 0]);
}

fn helper(body: &str) -> String {
    format!("; Lends a hand.\nHelper PROC\n{body}\nret\nHelper ENDP")
}

#[test]
fn a_tidy_program_passes_all_eight_and_mips_gets_none() {
    let statuses: Vec<_> = checks(&[], &[]).iter().map(|check| check.status).collect();
    assert_eq!(statuses, [CheckStatus::Pass; 8]);
    assert!(checks(&[(TIDY, "main: li $v0, 10\nsyscall")], &[]).is_empty());
}

#[test]
fn arguments_go_by_invoke() {
    breaks(&[(";MAIN", "call Show")], "source-invoke: call Show");
    breaks(&[(";MAIN", "call Str_length")], "source-invoke: call Str_length");
    breaks(&[("    INVOKE Show, choice", "")], "source-invoke: main PROC");
    let defined_first = "; Prints nothing.\nQuiet PROC\nret\nQuiet ENDP\n; Starts the";
    let no_proto = [
        ("Show PROTO value:DWORD", ""),
        ("INVOKE Show, choice", "INVOKE Quiet"),
        ("; Starts the", defined_first),
    ];
    breaks(&no_proto, "source-invoke: main PROC");
    for body in [
        "call WriteString",
        "mov al, [edx]",
        "inc edx",
        "INVOKE Show, edx",
        "mWrite 'x'\nmov ecx, edx",
    ] {
        let changes =
            [(";MAIN", "mov edx, OFFSET greeting\ncall Helper"), (";PROCEDURES", &helper(body))];
        breaks(&changes, "source-invoke: call Helper");
    }
}

#[test]
fn a_call_that_passes_nothing_is_allowed() {
    for body in [
        "call Crlf",
        "xor edx, edx\ninc edx",
        "mov dl, 1\ncall Gotoxy",
        "mov eax, 7\nmov ecx, 2\ndiv ecx",
        "call ReadDec\ncall WriteDec",
        "jz later\nmov edx, 1\nlater: jz done\ninc edx\ndone:",
    ] {
        is_allowed(&[
            (";MAIN", "mov edx, OFFSET greeting\ncall Helper"),
            (";PROCEDURES", &helper(body)),
        ]);
    }
}

#[test]
fn only_segment_and_model_directives_may_have_a_dot() {
    breaks(&[(";MAIN", ".if eax == 1\nnop\n.endif")], "source-dot-directives: .if eax == 1");
    breaks(&[(";MAIN", ".REPEAT\n.UNTIL eax")], "source-dot-directives: .REPEAT");
    is_allowed(&[(
        ";DATA",
        ".386\n.model flat, stdcall\n.stack 4096\n.const\n.data?\n; .IF\nBYTE '.IF'",
    )]);
}

#[test]
fn uses_breaks_its_own_rule_alone() {
    breaks(
        &[("Show PROC value", "Show PROC USES ebx, value")],
        "source-uses: Show PROC USES ebx, value:DWORD",
    );
}

#[test]
fn the_stack_is_for_locals() {
    breaks(&[(";MAIN", "push eax\npop eax")], "source-stack: push eax");
    breaks(&[(";MAIN", "pushad")], "source-stack: pushad");
    breaks(&[(";DATA", "keep MACRO\npushfd\nENDM"), (";MAIN", "keep")], "source-stack: keep");
    is_allowed(&[(";MAIN", "mWriteLn 'push eax' ; pop eax")]);
    is_allowed(&[(
        ";PROCEDURES",
        &helper("push ebp\nmov ebp, esp\nsub esp, 4\nmov esp, ebp\npop ebp"),
    )]);
    is_allowed(&[(";PROCEDURES", &helper("enter 4, 0\nleave"))]);
}

#[test]
fn data_that_is_written_is_a_global_variable() {
    breaks(&[(";DATA", "count DWORD 0"), (";MAIN", "inc count")], "source-globals: count DWORD 0");
    breaks(&[(";MAIN", "mov table[ecx * 4 - 4], 0")], "source-globals: table DWORD 1, 2, 3");
    breaks(&[(";DATA", "cells BYTE 16 DUP (?)")], "source-globals: cells BYTE 16 DUP (?)");
    is_allowed(&[(";MAIN", "cmp table, 1\nmov eax, table[4]\nINVOKE Str_length, ADDR greeting")]);
    let played = checks(&[], &["greeting"])
        .into_iter()
        .find(|check| check.status == CheckStatus::Fail)
        .unwrap();
    assert_eq!(played.summary, "There is a global variable, at line 5.");
}

#[test]
fn a_write_through_a_pointer_is_caught_even_if_it_is_undone() {
    let undone = "cmp choice, 3\njne done\nmov esi, OFFSET greeting\ninc BYTE PTR [esi]\ndec BYTE PTR [esi]\ndone:";
    breaks(&[(";MAIN", undone)], "source-globals: inc BYTE PTR [esi]");
    let witness =
        checks(&[(";MAIN", undone)], &[]).into_iter().find_map(|check| check.witness).unwrap();
    assert_eq!(witness.stdin, "3\n");
    is_allowed(&[(";MAIN", "mov esi, 0\ninc BYTE PTR [esi]")]);
}

#[test]
fn length_counts_statements_and_not_comments_or_what_macros_become() {
    is_allowed(&[(";MAIN", &"mWrite 'x'\n; a remark\n\n".repeat(146))]);
    breaks(&[(";MAIN", &"nop\n".repeat(147))], "source-procedure-length: main PROC");
}

#[test]
fn a_docstring_may_be_above_on_or_below_the_heading() {
    let bare = ("; Prints a number.\n", "");
    for not_one in ["", ";------\n", "; Show\n", ";====\n; All the output\n;====\n\n"] {
        breaks(&[(bare.0, not_one)], "source-docstrings: Show PROC value:DWORD");
    }
    breaks(
        &[bare, ("mov eax, value", "mov eax, value ; the number to print")],
        "source-docstrings: Show PROC value:DWORD",
    );
    for above in [
        "; Prints a number.\n\n",
        "COMMENT !\nPrints a number.\n!\n",
        ";--\n; Prints it.\n;--\n",
        "; 打印数字\n",
    ] {
        is_allowed(&[(bare.0, above)]);
    }
    is_allowed(&[bare, ("Show PROC value:DWORD", "Show PROC value:DWORD ; prints a number")]);
    is_allowed(&[
        bare,
        ("    mov eax, value", "LOCAL spare:DWORD\n; Prints a number.\nmov eax, value"),
    ]);
}
