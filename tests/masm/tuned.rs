//! The fast path against the plain one, on random programs.

use crate::support::{load_text, program};
use inarow_machine::{Boot, Output, Pause, Program};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const LINES: usize = 60;

/// The type, and the registers of that size that a program may change.
const SIZES: [(&str, &[&str]); 3] = [
    ("BYTE", &["al", "ah", "bl", "bh", "cl", "ch", "dl", "dh"]),
    ("WORD", &["ax", "bx", "cx", "dx"]),
    ("DWORD", &["eax", "ebx", "ecx", "edx"]),
];

/// R is a register, M memory, N a number and L a label.
const ANY_SIZE: &str = "OP R, R;OP R, M;OP M, R;OP R, N;OP M, N;OP R, N;OP R, R;inc R;dec M;dec R;inc M;mul R;\
    shl R, 3;shr M, cl;sar R, cl;shl M, 1;JCC L;JCC L;cmp R, R \n JCC L;cmp M, N \n JCC L;cmp R, M \n JCC L";
const DWORDS: &str = "lea R, M;movzx R, dh;movzx R, bl;movzx R, BYTE PTR [esi];movzx R, WORD PTR [esi + 1];\
    movsx R, ch;imul R, M;imul R, R, N;imul R, N;push R;push M;push N;pop R;jmp L;loop L;call L;call back;\
    div R;mov edx, 0;enter 8, 0;leave;pushfd;call framed;call framed;leave \n retn";

fn statement(random: &mut ChaCha8Rng) -> String {
    let is_dword = random.random_ratio(1, 3);
    let &(ty, registers) = if is_dword { &SIZES[2] } else { SIZES.choose(random).unwrap() };
    let forms: Vec<_> = (if is_dword { DWORDS } else { ANY_SIZE }).split(';').collect();
    let words = forms.choose(random).unwrap().split_inclusive([' ', ',']);
    let fill = |word: &str| {
        let mut one_of = |choices: &str| {
            choices.split(';').collect::<Vec<_>>().choose(random).unwrap().to_string()
        };
        let (stem, separator) = word.split_at(word.trim_end_matches([' ', ',']).len());
        let filled = match stem {
            "OP" => one_of("mov;mov;add;sub;cmp;and;or;xor;test;adc"),
            "JCC" => one_of("jo;jno;jb;jae;je;jne;jbe;ja;js;jns;jp;jnp;jl;jge;jle;jg"),
            "R" => one_of(&registers.join(";")),
            "M" => format!(
                "{ty} PTR {}",
                one_of(
                    "[esi];[esi + 3];cells[edi * 4];[esi + edi * 8 - 1];[esp];cells[4094];[esi + 1]"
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
        let is_last = pause != Pause::Yield || guest.steps() > 600;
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
            output.clone(),
            memory,
        ));
        if is_last {
            return seen;
        }
    }
}

#[test]
fn both_paths_give_the_same_state_steps_and_faults() {
    let (mut random, mut pauses) = (ChaCha8Rng::seed_from_u64(1), 0);
    for _ in 0..400 {
        let line =
            |at| format!("{} {}\n", if at % 6 == 0 { "@@:" } else { "" }, statement(&mut random));
        let code: String = (0..LINES).map(line).collect();
        let start =
            ".data | cells DWORD 1100 DUP (80FF7F01h) | .code | mov esi, OFFSET cells | mov edi, 2";
        let source = program(&format!(
            "{start}\n{code}@@: call DumpRegs | exit | back: ret | framed: push ebp | mov ebp, esp | leave | ret"
        ));
        let executable = &load_text(source.as_str()).unwrap().masm.unwrap().executable;
        let fuel = random.random_range(1..9);
        let tuned = observe(executable, fuel);
        assert!(tuned == observe(&executable.untuned(), fuel), "{source}");
        pauses += tuned.len();
    }
    assert!(pauses > 10_000, "the programs end too soon to show much: {pauses}");
}
