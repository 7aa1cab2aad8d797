//! The fast path against the plain one, on random programs.

use crate::support::{load_text, program};
use inarow_machine::{Boot, Output, Pause, Program};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};
use std::cell::Cell;

const LINES: usize = 60;

/// The type, and the registers of that size that a program may change.
const SIZES: [(&str, &[&str]); 3] = [
    ("BYTE", &["al", "ah", "bl", "bh", "cl", "ch", "dl", "dh"]),
    ("WORD", &["ax", "bx", "cx", "dx"]),
    ("DWORD", &["eax", "ebx", "ecx", "edx"]),
];

/// R is a register, M memory, N a number and L a label.
const ANY_SIZE: &str = "OP R, R;OP R, M;OP M, R;OP R, N;OP M, N;OP R, N;OP R, R;inc R;dec M;dec R;inc M;mul R;mul M;neg R;neg M;\
    shl R, 3;shr M, cl;sar R, cl;shl M, 1;JCC L;JCC L;cmp R, R \n JCC L;cmp M, N \n JCC L;cmp R, M \n JCC L";
const DWORDS: &str = "lea R, M;movzx R, dh;movzx R, bl;movzx R, BYTE PTR [esi];movzx R, WORD PTR [esi + 1];\
    movsx R, ch;imul R, M;imul R, R, N;imul R, M, N;imul R, N;push R;push M;push N;pop R;jmp L;loop L;call L;call back;\
    div R;mov edx, 0;enter 8, 0;leave;pushfd;call framed;call framed;leave \n retn;\
    call WriteChar;call Crlf;call SetTextColor;call Gotoxy;call WriteString;lea edx, M \n call WriteString;std \n call Crlf";

fn statement() -> impl Strategy<Value = String> {
    let any_size = (select(&SIZES[..]), select(Vec::from_iter(ANY_SIZE.split(';'))));
    let dwords = (Just(SIZES[2]), select(Vec::from_iter(DWORDS.split(';'))));
    let form = prop_oneof![2 => any_size, 1 => dwords];
    (form, any::<[Index; 4]>()).prop_map(|((size, form), picks)| filled(size, form, picks))
}

fn filled((ty, registers): (&str, &[&str]), form: &str, picks: [Index; 4]) -> String {
    let (words, mut picks) = (form.split_inclusive([' ', ',']), picks.into_iter());
    let fill = |word: &str| {
        let mut one_of = |choices: &str| {
            picks.next().unwrap().get(&Vec::from_iter(choices.split(';'))).to_string()
        };
        let (stem, separator) = word.split_at(word.trim_end_matches([' ', ',']).len());
        let filled = match stem {
            "OP" => one_of("mov;mov;add;sub;cmp;and;or;xor;test;adc"),
            "JCC" => one_of("jo;jno;jb;jae;je;jne;jbe;ja;js;jns;jp;jnp;jl;jge;jle;jg"),
            "R" => one_of(&registers.join(";")),
            "M" => format!(
                "{ty} PTR {}",
                one_of(
                    "[esi];[esi + 3];cells[edi * 4];[esi + edi * 8 - 1];[esp];[ebp - 4];cells[4094];[esi + 1]"
                )
            ),
            "N" => one_of("0;1;-1;2;127;-128;37"),
            // Near by, so that LOOP reaches it.
            "L" => one_of("@F;@F;@F;@B"),
            _ => stem.into(),
        };
        filled + separator
    };
    words.map(fill).collect()
}

/// Everything that a host can see, at each pause.
fn observe(program: &dyn Program, fuel: u64) -> Vec<impl PartialEq + std::fmt::Debug + use<>> {
    let (mut guest, mut output, mut seen) =
        (program.boot(Boot::default()), Output::default(), Vec::new());
    loop {
        let pause = guest.run(fuel, &mut output);
        let is_last = pause != Pause::Yield || guest.steps() > 600.max(3 * fuel);
        let memory: Vec<_> = guest
            .memory()
            .pages()
            .filter(|_| is_last)
            .map(|(at, page)| (at, page.to_vec()))
            .collect();
        seen.push((
            pause,
            guest.steps(),
            guest.site(),
            guest.registers().to_vec(),
            std::mem::take(&mut output),
            memory,
        ));
        if is_last {
            return seen;
        }
    }
}

#[test]
fn both_paths_give_the_same_state_steps_and_faults() {
    let config = ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    // Only a long run makes memory flat.
    let fuel = prop_oneof![2 => 1..9_u64, 1 => 3000..6000_u64];
    let (cases, pauses) = ((prop::collection::vec(statement(), 1..2 * LINES), fuel), Cell::new(0));
    let result = TestRunner::new(config).run(&cases, |(statements, fuel)| {
        let line = |(at, text)| format!("{} {text}\n", if at % 6 == 0 { "@@:" } else { "" });
        let code: String = statements.iter().enumerate().map(line).collect();
        let start = ".data | cells DWORD 1100 DUP (80FF7F01h) | .code | mov esi, OFFSET cells | mov edi, 2";
        let warm_up = format!("push eax | pop eax | mov ecx, {} | warm: loop warm", fuel * 5 / 4);
        let source = program(&format!(
            "{start} | {warm_up}\n{code}@@: call DumpRegs | exit | back: ret | framed: push ebp | mov ebp, esp | leave | ret"
        ));
        let executable = &load_text(source.as_str()).unwrap().masm.unwrap().executable;
        let tuned = observe(executable, fuel);
        prop_assert!(tuned == observe(&executable.untuned(), fuel));
        pauses.set(pauses.get() + tuned.len());
        Ok(())
    });
    result.unwrap();
    assert!(pauses.get() > 10_000, "the programs end too soon to show much: {pauses:?}");
}
