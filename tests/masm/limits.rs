//! Sources that would grow without bound are refused, and so are programs that would run without bound.

use crate::support::{first_error, load_text, program, run};
use inarow_loader::LoadError;
use inarow_machine::{Limit, Stop};

#[test]
fn each_runaway_source_is_refused_by_name() {
    let doubling = |step: &str| -> String {
        (0..40)
            .map(|n| step.replace("NEW", &format!("t{}", n + 1)).replace("OLD", &format!("t{n}")))
            .collect()
    };
    for (body, limit) in [
        ("m MACRO | m | ENDM | m".into(), "inside one another"),
        ("f MACRO | EXITM <f()> | ENDM | mov eax, f()".into(), "inside one another"),
        ("t TEXTEQU <t> | mov eax, t".into(), "inside one another"),
        ("mov eax, t | t TEXTEQU <t>".into(), "levels of nesting"),
        ("INCLUDE a.asm".into(), "inside one another"),
        ("WHILE 1 | ENDM".into(), "MiB of text"),
        ("REPEAT 1000000000 | REPEAT 1000000000 | ENDM | ENDM".into(), "MiB of text"),
        (format!("t0 TEXTEQU <x>\n{}", doubling("NEW CATSTR OLD, OLD\n")), "MiB of text"),
        (format!("t0 TEXTEQU <1>\n{}mov eax, t20", doubling("NEW TEXTEQU <OLD + OLD>\n")), "in one statement"),
        (format!("mov eax, {}1", "(".repeat(5000)), "levels of nesting"),
        (format!("mov eax, {}1", "- NOT ".repeat(5000)), "levels of nesting"),
        (format!(".IF {}eax | .ENDIF", "!".repeat(5000)), "levels of nesting"),
        (format!(".data | BYTE {}0", "1 DUP (".repeat(5000)), "levels of nesting"),
        (".IF eax\n".repeat(2000), "blocks inside one another"),
        (".data | BYTE 100000 DUP (100000 DUP (0))".into(), "MiB of data"),
        (".data? | REPEAT 1000 | BYTE 1000000 DUP (?) | ENDM".into(), "MiB of data"),
        ("LOCAL huge[1000000000]:DWORD".into(), "MiB of data"),
        (format!("t0 STRUCT | BYTE ? | t0 ENDS\n{}", doubling("NEW STRUCT | a OLD <> | b OLD <> | NEW ENDS\n")), "MiB of data"),
        (".const | BYTE 3000000 DUP (1)".into(), "MiB of constants"),
        ("big STRUCT | BYTE 4000 DUP (?) | big ENDS | Beep PROTO :big | REPEAT 600 | INVOKE Beep, 0 | ENDM".into(), "instructions"),
    ] {
        let error = load_text(program(&body)).err().unwrap();
        let message = &first_error(&error).message;
        assert!(matches!(error, LoadError::PastLimit { .. }) && message.contains(limit), "{body:.60}: {message}");
    }
}

#[test]
fn a_value_that_depends_on_itself_is_an_error() {
    let error = load_text(program(".data | first BYTE 1 + last - first DUP (0) | last BYTE 0"))
        .err()
        .unwrap();
    assert!(first_error(&error).message.contains("never settles"));
}

#[test]
fn the_number_of_errors_is_capped() {
    let Err(LoadError::Rejected { diagnostics, .. }) =
        load_text(program(&"mov al, ebx\n".repeat(5000)))
    else {
        panic!()
    };
    assert_eq!(diagnostics.len(), 100);
}

#[test]
fn work_inside_a_routine_counts_towards_the_run_limit() {
    let body = ".data | long BYTE 1000000 DUP (1), 0 | .code | mov ecx, 0 | more: INVOKE Str_length, ADDR long | inc ecx | jmp more";
    let run = run(body, "");
    assert_eq!(run.end, Stop::Limit(Limit::Steps));
    assert!(run.sandbox.guest().registers()[1] < 2000);
}
