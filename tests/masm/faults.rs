//! Runtime errors: their kind, their line and the chain of calls.

use crate::support::{load_text, printed, run, run_program};
use inarow_machine::{FaultKind, Stop};
use inarow_source::render;

#[test]
fn each_fault_names_its_cause_and_its_line() {
    use FaultKind::{Crash, EndOfInput, Unsupported};
    for (body, kind, line, words) in [
        ("mov esi, 4 | mov eax, [esi]", Crash, 6, "reads from 00000004h"),
        ("mov edx, 'a' | call WriteString", Crash, 6, "WriteString reads from 00000061h"),
        (
            ".const | five DWORD 5 | .code | inc five",
            Crash,
            8,
            "writes to `five`, which is read-only",
        ),
        (
            ".data | first BYTE 1 | .code | mov first[-1], 0",
            Crash,
            8,
            "just before the first variable",
        ),
        ("mov ebx, 0 | div ebx", Crash, 6, "division by zero"),
        ("mov edx, 2 | mov ebx, 2 | div ebx", Crash, 7, "divide overflow"),
        ("mov eax, 80000000h | cdq | mov ebx, -1 | idiv ebx", Crash, 8, "divide overflow"),
        ("mov eax, 0 | call RandomRange", Crash, 6, "RandomRange was called with EAX = 0"),
        ("push 5 | ret", Crash, 6, "RET finds 00000005h"),
        ("mov eax, 9 | jmp eax", Crash, 6, "jumps to 00000009h"),
        ("call main", Crash, 5, "stack overflow"),
        ("hlt", Crash, 5, "does not let a program run"),
        ("call ReadInt", EndOfInput, 5, "ReadInt needs input"),
        ("mov al, BYTE PTR main", Unsupported, 5, "machine code is not supported"),
        ("nop | BYTE 90h", Unsupported, 6, "machine code is not supported"),
    ] {
        let Stop::Fault(fault) = run(body, "").end else { panic!("{body}") };
        assert_eq!(
            (fault.kind, fault.diagnostic.place.as_ref().unwrap().line),
            (kind, line),
            "{body}"
        );
        assert!(fault.diagnostic.message.contains(words), "{}", fault.diagnostic);
    }
}

#[test]
fn reads_just_outside_the_data_work_as_on_windows() {
    let body =
        ".data | only BYTE 1 | .code | movzx eax, only[-20] | add al, only[500] | call WriteDec";
    assert_eq!(printed(body, ""), "0");
}

fn report(procedures: &str) -> String {
    let source = format!("INCLUDE Irvine32.inc\n.code\n{procedures}\nEND main");
    let Stop::Fault(fault) = run_program(&*load_text(source).unwrap().program, "", 0).end else {
        panic!()
    };
    render(&[fault.diagnostic], false)
}

#[test]
fn a_fault_shows_the_open_calls_and_no_closed_ones() {
    let procedures = "\
Finished PROC
    ret
Finished ENDP
Inner PROC USES ebx, at:PTR BYTE
    mov  esi, at
    mov  ebx, 2
    mov  al, [esi + ebx * 4]
    ret
Inner ENDP
Outer PROC
    call Finished
    INVOKE Inner, 16
    ret
Outer ENDP
main PROC
    call Outer
    exit
main ENDP";
    let unbalanced =
        "Save PROC\n    push 1\n    ret\nSave ENDP\nmain PROC\n    call Save\nmain ENDP";
    let endless = "main PROC\n    nop\nmain ENDP";
    insta::assert_snapshot!([procedures, unbalanced, endless].map(report).concat());
}

#[test]
fn endless_recursion_is_one_note_and_does_not_hide_its_caller() {
    let said = report("Deep PROC\n    call Deep\nDeep ENDP\nmain PROC\n    call Deep\nmain ENDP");
    let notes = Vec::from_iter(said.lines().filter(|line| line.contains("was called from here")));
    assert!(notes.len() == 2 && notes[0].ends_with(" times") && notes[1].contains(":7:"), "{said}");
}
