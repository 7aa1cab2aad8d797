//! The MASM assembler, and the x86 interpreter and its library on whatever assembles.

use crate::driver::{corpus, fuzz};
use inarow_loader::{Dialect, LoadError, load};
use inarow_machine::{InputMode, Limits, Output, Program, Sandbox, Script, Stop};
use inarow_source::{MemoryFolder, render};
use std::fmt::Write;

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "m MACRO a, b:VARARG", "ENDM", "EXITM <a>", "m(m(1))", "m %1, <!>", "&", "LOCAL x", "LOCAL x[7]:COORD", "REPEAT 3", "WHILE 1",
    "FORC c1, <", "IF", "ELSE", "ENDIF", "IFIDN <a>,", ".ERRB <>,", "t TEXTEQU <t1>", "t1 EQU t", "t SUBSTR <é>, 2, -1", "t INSTR 0,",
    "s STRUCT 8", "UNION", "ENDS", "s ENDS", "s <{}>", "s 2 DUP (<>)", "DUP (?)", "ORG $ + 1", "ALIGN 16", ".RADIX 16", "THIS BYTE",
    "p PROC C USES ax, a:VARARG", "p ENDP", "p PROTO :s", "INVOKE p,", "ADDR", "OFFSET", "PTR", "TYPE", "SIZEOF", "OPATTR", "SHL 200",
    ".IF", ".ELSE", ".ENDIF", ".WHILE", ".BREAK", ".UNTILCXZ", "||", "@@:", "@F", "$", "[esp]", "[", "]", ".", "\\", "%", "'", "::",
    ".data", ".data?", ".const", ".code", "INCLUDE a.asm", "INCLUDE b.inc", "COMMENT é", "EXTERN e:ABS", "PUBLIC main", "END",
    "OPTION CASEMAP:NONE", "ASSUME esi:PTR s", "7FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFh", "-80000000h", "1.5E", "ret 65535", "rep stosd",
];

/// Everything that a host can see of a run.
fn observe(program: &dyn Program) -> impl PartialEq + std::fmt::Debug + use<> {
    let (mut sandbox, mut script) =
        (Sandbox::new(program, 0), Script::new("3\né\x1b[D\n\n-1x\n", InputMode::Keys));
    let (mut left, mut printed) = (Limits::new(5_000, 1 << 20), Vec::new());
    loop {
        match sandbox
            .advance(&mut left, &mut Output::default(), |output| printed.push(output.clone()))
        {
            Stop::Read(read) => sandbox.reply(script.answer(read)),
            Stop::Slept(_) => {}
            end => {
                return (
                    end,
                    printed,
                    sandbox.guest().steps(),
                    sandbox.guest().registers().to_vec(),
                );
            }
        }
    }
}

fn run_or_refuse(source: &[u8]) -> bool {
    let folder = MemoryFolder::from_iter([("a.asm", source), ("b.inc", b"helper: ret")]);
    match load(&folder, &["a.asm".into()], Some(Dialect::Masm)) {
        Ok(loaded) => {
            let executable = &loaded.masm.unwrap().executable;
            assert_eq!(observe(executable), observe(&executable.untuned()));
            return true;
        }
        Err(
            LoadError::Rejected { diagnostics, .. }
            | LoadError::Unsupported { diagnostics, .. }
            | LoadError::PastLimit { diagnostics, .. },
        ) => {
            assert!(diagnostics.iter().all(|each| each.place.is_some()));
            assert!(render(&diagnostics, false).contains("error"));
        }
        Err(_) => {}
    }
    false
}

#[test]
fn source_is_run_or_refused_with_a_place() {
    fuzz("masm-source", 300, &corpus("tests/cases/masm", "asm"), WORDS, |input| {
        _ = run_or_refuse(input)
    });
}

const ROUTINES: &str = "WriteString WriteChar WriteInt WriteHexB WriteBinB DumpMem DumpRegs ReadString ReadInt ReadHex \
    ParseDecimal32 ParseInteger32 ReadChar ReadKey WaitMsg MsgBoxAsk Gotoxy RandomRange Randomize Delay GetDateTime \
    Str_copy Str_compare Str_trim Str_ucase GetCommandTail CreateOutputFile OpenInputFile ReadFromFile WriteToFile \
    CloseFile GetLocalTime MessageBox CreateFile ReadFile WriteFile SetConsoleCursorPosition SetConsoleCursorInfo \
    GetConsoleScreenBufferInfo WriteConsoleOutputCharacter FillConsoleOutputCharacterA SetConsoleMode ReadConsoleInput \
    PeekConsoleInput HeapAlloc HeapFree main";
const VALUES: &str = "0;1;3;4;-1;-11;90h;94h;255;80000000h;7FEFFFFEh;23FFFFFFh;OFFSET text;OFFSET text;OFFSET text + 4095;esp";
const INSTRUCTIONS: &str = "rep movsb;repne scasd;std;cmpsw;xlat;enter 65535, 31;leave;popfd;popad;pusha;ret 8;aam 0;das;\
    idiv ecx;div ch;bts [edx], ecx;rcl ax, cl;shld ax, dx, cl;xchg esp, edx;pop DWORD PTR [esp];call eax;jmp Crlf";

/// Three bytes choose each step: a value for a register or the stack, an instruction, or a call.
fn wild_program(choices: &[u8]) -> String {
    let pick = |list: &'static str, separator, choice: u8| {
        list.split(separator).cycle().nth(choice.into()).unwrap()
    };
    let mut source = "INCLUDE Irvine32.inc\nFillConsoleOutputCharacterA PROTO\n.data\ntext BYTE ' 12ab', 0\n.code\nmain PROC\n".to_string();
    source += &"push OFFSET text\n".repeat(8);
    for &[kind, first, second] in choices.as_chunks().0.iter().take(40) {
        let _ = match kind % 8 {
            0..3 => writeln!(
                source,
                "mov {}, {}",
                pick("eax ebx ecx edx esi edi", ' ', first),
                pick(VALUES, ';', second)
            ),
            3..6 => writeln!(source, "push {}", pick(VALUES, ';', second)),
            6 if first < 64 => writeln!(source, "{}", pick(INSTRUCTIONS, ';', second)),
            _ => writeln!(source, "call {}", pick(ROUTINES, ' ', second)),
        };
    }
    source + "exit\nmain ENDP\nEND main"
}

#[test]
fn any_values_in_any_routine_end_in_a_fault_at_worst() {
    let seeds: Vec<Vec<u8>> = (0..64_u32)
        .map(|seed| {
            (0..120)
                .map(|at| ((at + seed * 120).pow(2).wrapping_mul(0x9e37_79b9) >> 24) as u8)
                .collect()
        })
        .collect();
    fuzz("x86-routines", 300, &seeds, &[], |input| {
        assert!(run_or_refuse(wild_program(input).as_bytes()))
    });
}
