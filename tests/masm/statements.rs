//! What is accepted, and the first error for what is not. The cases are in `tests/cases/masm/statements.txt`.

use crate::support::{case, first_error, load_text, printed, program};
use inarow_loader::LoadError;
use inarow_source::render;

const BEFORE: &str = "\
INCLUDE Irvine32.inc
TEN EQU 10
Two PROTO :DWORD, :BYTE
.data
b BYTE 1
w WORD 2
d DWORD 3
q QWORD 4
pt COORD <>
.code
main PROC
LOCAL local4:DWORD
";

const AFTER: &str = "
.code
exit
main ENDP
Two PROC x1:DWORD, x2:BYTE
ret
Two ENDP
Helper PROC
inner:
exported::
ret
Helper ENDP
END main
";

#[test]
fn each_statement_is_accepted_or_explained() {
    let table = std::fs::read_to_string(case("masm/statements.txt")).unwrap();
    let mut differences = Vec::new();
    for row in table.lines().filter(|row| !row.is_empty() && !row.starts_with('#')) {
        let (lines, expected) = row.rsplit_once(" => ").unwrap();
        let lines = lines.replace(" | |", " | \n").replace(" | ", "\n");
        let outcome = load_text([BEFORE, &lines, AFTER].concat());
        let actual =
            outcome.as_ref().map_or_else(|error| &first_error(error).message[..], |_| "ok");
        let blames_the_author = matches!(outcome, Err(LoadError::Rejected { .. }));
        if actual != expected
            || blames_the_author == (expected == "ok" || expected.ends_with("not supported"))
        {
            differences.push(format!("{row}\n    but: {actual}"));
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn errors_show_their_place_their_cause_and_a_tip() {
    let body = "\
.data
count BYTE 0
Count DWORD 0
title1 BYTE \"one\",
       BYTE \"two\"
.code
store MACRO value
    mov count, value
ENDM
    store eax
    mov   eax, cuont
    INVOKE Str_copy,
           ADDR count,
           count
    mov   al, ‘x’
    mGotoxy eax, 1
    mov   eax, FFh";
    let Err(LoadError::Rejected { diagnostics, .. }) = load_text(program(body)) else { panic!() };
    insta::assert_snapshot!(render(&diagnostics, false));
}

#[test]
fn a_reserved_word_used_as_a_name_is_a_mistake_and_not_something_unsupported() {
    let outcome =
        load_text(program(".data | width DWORD 1 | .code | mov eax, width | mov ebx, width"));
    assert!(
        matches!(outcome, Err(LoadError::Rejected { diagnostics, .. }) if diagnostics.len() == 1)
    );
}

#[test]
fn length_and_size_see_only_a_first_dup() {
    let show = |what| format!("mov eax, {what} | call WriteDec | mWriteSpace\n");
    let shown =
        ["LENGTH list", "SIZE list", "LENGTHOF list", "LENGTH row", "SIZE row"].map(show).concat();
    assert_eq!(
        printed(
            &format!(".data | list WORD 1, 2, 3 | row WORD 5 DUP (0), 1 | .code | {shown}"),
            ""
        ),
        "1 2 3 5 10 "
    );
}
