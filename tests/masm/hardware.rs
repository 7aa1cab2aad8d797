//! Results and defined flags against the processor that runs the tests.
//!
//! Each line is given both to Rust's inline assembler and to ours, and run on seeded registers and flags.
#![allow(unsafe_code, reason = "only inline assembly can ask the real processor")]

use crate::support::{load_text, program};
use inarow_machine::{Boot, Output, Pause, Program, Reply};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const CF: u32 = 1;
const AF: u32 = 0x10;
const ZF: u32 = 0x40;
const OF: u32 = 0x800;
const ALL: u32 = 0x8d5;
const ROUNDS: usize = 600;

/// EAX, ECX, EDX and the flags.
type State = [u32; 4];

/// The flags that are defined afterwards, or none if the result is not, given the size in bits.
type Defined = fn(State, u32) -> Option<u32>;

struct Case {
    text: &'static str,
    real: fn(State) -> State,
    bits: u32,
    defined: Defined,
}

macro_rules! case {
    ($bits:expr, $defined:expr, $($part:expr),+) => {
        Case {
            text: concat!($($part),+),
            bits: $bits,
            defined: $defined,
            real: |[mut eax, mut ecx, mut edx, flags]| {
                let mut flags = u64::from(flags);
                // SAFETY: the instruction touches only the declared registers, the stack is left balanced, only
                // status flags are loaded, and no division that would trap gets here.
                unsafe {
                    std::arch::asm!(
                        "push {flags}", "popfq", concat!($($part),+), "pushfq", "pop {flags}",
                        flags = inout(reg) flags, inout("eax") eax, inout("ecx") ecx, inout("edx") edx,
                    );
                }
                [eax, ecx, edx, flags as u32]
            },
        }
    };
}

/// Each mnemonic with each of the operand lists, which come with their sizes.
macro_rules! each {
    ($defined:expr, [$($mnemonic:literal)+], $operands:tt) => {
        [$(each!(@one $defined, $mnemonic, $operands)),+].into_iter().flatten()
    };
    (@one $defined:expr, $mnemonic:literal, [$($bits:literal $operands:literal)+]) => {
        [$(case!($bits, $defined, $mnemonic, " ", $operands)),+]
    };
}

fn all(_: State, _: u32) -> Option<u32> {
    Some(ALL)
}

fn logical(_: State, _: u32) -> Option<u32> {
    Some(ALL & !AF)
}

fn rotated([_, count, ..]: State, _: u32) -> Option<u32> {
    Some(if count % 32 <= 1 { ALL } else { ALL & !OF })
}

fn shifted(state @ [_, count, ..]: State, bits: u32) -> Option<u32> {
    let undefined = match count % 32 {
        0 => 0,
        count if count < bits => AF,
        _ => AF | CF,
    };
    rotated(state, bits).map(|flags| flags & !undefined)
}

fn double_shifted(state: State, bits: u32) -> Option<u32> {
    shifted(state, bits).filter(|_| state[1] % 32 < bits)
}

/// The dividend and the divisor in CL, CX or ECX, each at the top of its word.
fn division([eax, ecx, edx, _]: State, bits: u32) -> (u64, u32) {
    let high = if bits == 8 { eax >> 8 } else { edx };
    (
        (u64::from(high) << bits | u64::from(eax << (32 - bits) >> (32 - bits))) << (64 - 2 * bits),
        ecx << (32 - bits),
    )
}

fn divided(state: State, bits: u32) -> Option<u32> {
    let (dividend, divisor) = division(state, bits);
    (dividend >> (64 - 2 * bits))
        .checked_div((divisor >> (32 - bits)).into())
        .filter(|quotient| quotient >> bits == 0)
        .map(|_| 0)
}

fn divided_signed(state: State, bits: u32) -> Option<u32> {
    let (dividend, divisor) = division(state, bits);
    let quotient =
        (dividend as i64 >> (64 - 2 * bits)).checked_div((divisor as i32 >> (32 - bits)).into())?;
    matches!(quotient >> (bits - 1), 0 | -1).then_some(0)
}

#[rustfmt::skip]
fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    cases.extend(each!(all, ["add" "adc" "sub" "sbb" "cmp"], [8 "al, cl" 8 "ah, dh" 8 "ch, 128" 16 "ax, cx" 16 "dx, -1" 32 "eax, ecx" 32 "edx, 77"]));
    cases.extend(each!(logical, ["and" "or" "xor" "test"], [8 "al, cl" 8 "ah, dl" 16 "ax, cx" 32 "eax, ecx" 32 "edx, -2"]));
    cases.extend(each!(all, ["mov" "xchg" "xadd" "cmpxchg"], [8 "dh, cl" 16 "dx, cx" 32 "edx, ecx" 32 "eax, eax"]));
    cases.extend(each!(all, ["inc" "dec" "neg" "not"], [8 "al" 8 "dh" 16 "ax" 32 "eax"]));
    cases.extend(each!(shifted, ["shl" "shr" "sar"], [8 "al, cl" 8 "dh, cl" 16 "ax, cl" 32 "eax, cl"]));
    cases.extend(each!(logical, ["shl" "shr" "sar" "rol" "ror" "rcl" "rcr"], [8 "al, 1" 16 "ax, 1" 32 "eax, 1"]));
    cases.extend(each!(rotated, ["rol" "ror" "rcl" "rcr"], [8 "al, cl" 16 "ax, cl" 32 "eax, cl"]));
    cases.extend(each!(double_shifted, ["shld" "shrd"], [16 "ax, dx, cl" 32 "eax, edx, cl"]));
    cases.extend(each!(|_, _| Some(CF | OF), ["mul" "imul"], [8 "cl" 8 "ah" 16 "cx" 32 "ecx" 32 "edx"]));
    cases.extend(each!(|_, _| Some(CF | OF), ["imul"], [16 "ax, cx" 32 "eax, ecx" 16 "ax, cx, -300" 32 "eax, ecx, 70000" 32 "edx, -3"]));
    cases.extend(each!(divided, ["div"], [8 "cl" 16 "cx" 32 "ecx"]));
    cases.extend(each!(divided_signed, ["idiv"], [8 "cl" 16 "cx" 32 "ecx"]));
    cases.extend(each!(|_, _| Some(CF | ZF), ["bt" "bts" "btr" "btc"], [16 "ax, cx" 32 "eax, ecx" 32 "eax, 33"]));
    cases.extend(each!(|state, _| (state[1] as u16 != 0).then_some(ZF), ["bsf" "bsr"], [16 "ax, cx" 32 "eax, ecx"]));
    cases.extend(each!(all, ["popcnt"], [16 "ax, cx" 32 "eax, ecx"]));
    cases.extend(each!(all, ["movzx" "movsx"], [16 "ax, ch" 32 "eax, cl" 32 "eax, cx"]));
    cases.extend(each!(all, ["lea"], [32 "eax, [ecx + edx * 8 - 5]" 16 "ax, [ecx + ecx]"]));
    cases.extend(each!(all, ["bswap"], [32 "eax"]));
    cases.extend(each!(all, ["cbw" "cwde" "cwd" "cdq" "clc" "stc" "cmc" "lahf" "sahf"], [32 ""]));
    cases.extend(each!(all, ["seto" "setno" "setb" "setae" "sete" "setne" "setbe" "seta" "sets" "setns" "setp" "setnp" "setl" "setge" "setle" "setg"], [8 "dh"]));
    cases.extend(each!(all, ["cmovc" "cmovnz" "cmovnge" "cmovpe"], [16 "ax, cx" 32 "eax, ecx"]));
    cases
}

/// Each byte is often at an edge, where carries and overflows happen.
fn operand(random: &mut ChaCha8Rng) -> u32 {
    match random.random_range(0..4) {
        0 => random.random(),
        1 => random.random_range(-34..34) as u32,
        _ => u32::from_le_bytes(
            [(); 4].map(|()| *[0, 0, 0xff, 0xff, 1, 0x0f, 0x7f, 0x80].choose(random).unwrap()),
        ),
    }
}

#[test]
fn results_and_defined_flags_are_the_processors() {
    let mut random = ChaCha8Rng::seed_from_u64(5);
    for Case { text, real, bits, defined } in cases() {
        let load = "call ReadDec | push eax\n".repeat(4) + "popfd | pop edx | pop ecx | pop eax";
        let loaded =
            load_text(program(&format!("{load} | {text} | pushfd | pop ebx | ret"))).unwrap();
        let executable = &loaded.masm.unwrap().executable;
        let guests =
            [executable.clone(), executable.untuned()].map(|each| each.boot(Boot::default()));
        let mut compared = 0;
        for round in 0..ROUNDS {
            let before = [
                operand(&mut random),
                operand(&mut random),
                operand(&mut random),
                random.random::<u32>() & ALL,
            ];
            let (mut guest, mut output) = (guests[round % 2].fork(), Output::default());
            for value in before {
                guest.run(100, &mut output);
                guest.reply(Reply::Line(value.to_string()));
            }
            let faulted = matches!(guest.run(100, &mut output), Pause::Fault(_));
            let mask = defined(before, bits);
            assert_eq!(faulted, mask.is_none() && text.contains("div"), "{text} on {before:x?}");
            let Some(mask) = mask else { continue };
            let masked = |[eax, ecx, edx, flags]: State| [eax, ecx, edx, flags & mask];
            assert_eq!(
                masked(*guest.registers().first_chunk().unwrap()),
                masked(real(before)),
                "{text} on {before:x?}"
            );
            compared += 1;
        }
        assert!(compared > ROUNDS / 10, "{text} was compared only {compared} times");
    }
}
