//! x87 instructions against the processor that runs the tests.
//!
//! Each line runs between `frstor` and `fnsave`, both natively and here, from a seeded stack, control word and operand.
#![allow(unsafe_code, reason = "only inline assembly can ask the real processor")]

use crate::support::{load_text, program};
use inarow_machine::{Boot, Output, Pause};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const ROUNDS: usize = 500;

/// An operand for memory, the flags, and then what `fnsave` stores.
type State = [u8; 128];
const FLAGS: usize = 16;
const CONTROL: usize = 20;
const STATUS: usize = 24;
const TAGS: usize = 28;
const STACK: usize = 48;

/// The top of the stack, the stack fault, and every exception but that of a denormal operand.
const USUAL: u16 = 0x387d;
const C1: u16 = 0x200;
const C2: u16 = 0x400;
const COMPARED: u16 = USUAL | 0x4500;

struct Case {
    text: &'static str,
    real: fn(&mut State),
    /// The bits of the status word that we keep as the processor does.
    status: u16,
}

macro_rules! cases {
    ($status:expr, [$($mnemonic:literal)+], $operands:tt) => {
        [$(cases!(@each $status, $mnemonic, $operands)),+].into_iter().flatten()
    };
    (@each $status:expr, $mnemonic:literal, [$($operands:literal)+]) => {
        [$(Case {
            text: concat!($mnemonic, " ", $operands),
            status: $status,
            // SAFETY: only `state` and the declared registers change, every exception is masked, only status flags
            // are loaded, and `fnsave` leaves the unit empty and in its default mode.
            real: |state| unsafe {
                std::arch::asm!(
                    "frstor [rcx + 20]", "mov eax, [rcx + 16]", "push rax", "popfq",
                    concat!($mnemonic, " ", $operands),
                    "pushfq", "pop rax", "mov [rcx + 16], eax", "fnsave [rcx + 20]",
                    in("rcx") state.as_mut_ptr(), out("rax") _, clobber_abi("C"),
                );
            },
        }),+]
    };
}

#[rustfmt::skip]
fn exact_cases() -> Vec<Case> {
    let mut cases = Vec::new();
    cases.extend(cases!(USUAL, ["fadd" "fsub" "fsubr" "fmul" "fdiv" "fdivr"], ["st, st(1)" "st(2), st" "st, st(0)" "dword ptr [rcx]" "qword ptr [rcx]"]));
    cases.extend(cases!(USUAL, ["faddp" "fsubp" "fsubrp" "fmulp" "fdivp" "fdivrp"], ["st(1), st"]));
    cases.extend(cases!(USUAL, ["fiadd" "fisub" "fisubr" "fimul" "fidiv" "fidivr" "fist"], ["word ptr [rcx]" "dword ptr [rcx]"]));
    cases.extend(cases!(USUAL, ["fld" "fst" "fstp"], ["st(0)" "st(2)" "dword ptr [rcx]" "qword ptr [rcx]"]));
    cases.extend(cases!(USUAL, ["fild" "fistp" "fisttp"], ["word ptr [rcx]" "dword ptr [rcx]" "qword ptr [rcx]"]));
    cases.extend(cases!(USUAL, ["fld" "fstp" "fbld" "fbstp"], ["tbyte ptr [rcx]"]));
    cases.extend(cases!(USUAL, ["fxch" "ffree"], ["st(2)"]));
    cases.extend(cases!(USUAL, ["fld1" "fldz" "fldpi" "fldl2e" "fldl2t" "fldlg2" "fldln2" "fabs" "fchs" "fsqrt" "frndint" "fscale" "fxtract"], [""]));
    cases.extend(cases!(USUAL, ["fincstp" "fdecstp" "fnop" "fwait" "fclex" "finit"], [""]));
    cases.extend(cases!(USUAL, ["fcmovb" "fcmovnb" "fcmove" "fcmovne" "fcmovbe" "fcmovnbe" "fcmovu" "fcmovnu" "fcomi" "fcomip" "fucomi" "fucomip"], ["st, st(1)"]));
    cases.extend(cases!(USUAL, ["fnstsw" "fnstcw"], ["word ptr [rcx]"]));
    cases.extend(cases!(COMPARED, ["fcom" "fcomp"], ["st(2)" "dword ptr [rcx]" "qword ptr [rcx]"]));
    cases.extend(cases!(COMPARED, ["ficom" "ficomp"], ["word ptr [rcx]" "dword ptr [rcx]"]));
    cases.extend(cases!(COMPARED, ["fucom" "fucomp"], ["st(1)"]));
    cases.extend(cases!(COMPARED, ["fcompp" "fucompp" "ftst"], [""]));
    cases.extend(cases!(COMPARED | C1, ["fxam" "fprem" "fprem1"], [""]));
    cases
}

/// Often a whole number, a half or an edge of some format, where rounding and exceptions happen.
fn real(random: &mut ChaCha8Rng) -> u128 {
    const WHOLE: u64 = 1 << 63;
    let bits = random.random::<u64>() << random.random_range(0..64) | WHOLE;
    let near =
        |random: &mut ChaCha8Rng, power: i32| (16383 + power + random.random_range(-1..=1)) as u16;
    let (exponent, significand) = match random.random_range(0..12) {
        0 => *[
            (0, 0),
            (0x7fff, WHOLE),
            (0x7fff, bits | 1 << 62),
            (0x7fff, WHOLE | 1),
            (0, bits >> 9),
        ]
        .choose(random)
        .unwrap(),
        1 => {
            let power = *[-16381, -1074, -1022, -149, -126, 15, 31, 63, 127, 1023, 16382]
                .choose(random)
                .unwrap();
            (near(random, power), *[bits, u64::MAX].choose(random).unwrap())
        }
        2..6 => (near(random, 0), bits),
        _ => (random.random_range(16383 - 8..16383 + 40), bits),
    };
    u128::from(random.random::<bool>()) << 79 | u128::from(exponent) << 64 | u128::from(significand)
}

fn word(state: &State, at: usize) -> u16 {
    u16::from_le_bytes([state[at], state[at + 1]])
}

fn put(state: &mut State, at: usize, value: u128, length: usize) {
    state[at..at + length].copy_from_slice(&value.to_le_bytes()[..length]);
}

fn seeded(random: &mut ChaCha8Rng, text: &str, value: fn(&mut ChaCha8Rng) -> u128) -> State {
    let mut state = [0; 128];
    let number =
        f64::from(random.random_range(-40..40)) / *[1.0, 2.0, 10.0].choose(random).unwrap();
    let operand = match text.split(' ').collect::<Vec<_>>()[..] {
        ["fbld", ..] => {
            u128::from_str_radix(&random.random_range(0..10_u64.pow(18)).to_string(), 16).unwrap()
                | real(random) & 1 << 79
        }
        [_, "tbyte", ..] => real(random),
        [name, ..] if name.starts_with("fi") => {
            (random.random::<i64>() >> random.random_range(0..64)) as u128
        }
        [_, "dword", ..] => {
            (*[number as f32, f32::INFINITY, f32::NAN, 1e-40].choose(random).unwrap())
                .to_bits()
                .into()
        }
        _ => (*[number, number, f64::NAN, 1e-310, 1e300].choose(random).unwrap()).to_bits().into(),
    };
    put(&mut state, 0, operand, 10);
    put(&mut state, FLAGS, random.random::<u128>() & 0x8d5, 4);
    let (rounding, precision) = (random.random_range(0..4), [0, 2, 3].choose(random).unwrap());
    put(&mut state, CONTROL, 0x7f | rounding << 10 | precision << 8, 2);
    let (top, held) =
        (random.random_range(0..8), *[0, 1, 3, 3, 3, 3, 5, 7, 8].choose(random).unwrap());
    put(&mut state, STATUS, top << 11, 2);
    put(&mut state, TAGS, (held..8).map(|depth| 3 << (2 * ((top + depth) % 8))).sum(), 2);
    for depth in 0..8 {
        put(&mut state, STACK + 10 * depth, value(random), 10);
    }
    state
}

/// The registers that hold something, from the top down.
fn stack(state: &State) -> Vec<Option<u128>> {
    let is_held = |depth: usize| {
        word(state, TAGS) >> (2 * ((usize::from(word(state, STATUS) >> 11) + depth) % 8)) & 3 != 3
    };
    let number =
        |bytes: &[u8]| bytes.iter().rev().fold(0, |number, &byte| number << 8 | u128::from(byte));
    state[STACK..]
        .chunks(10)
        .enumerate()
        .map(|(depth, bytes)| is_held(depth).then(|| number(bytes)))
        .collect()
}

/// Gives each seeded state to `compare`, with what we and the processor made of it.
fn run_both(
    case: &Case,
    value: fn(&mut ChaCha8Rng) -> u128,
    mut compare: impl FnMut(&State, &State, &State),
) {
    let body = format!(
        ".data | state BYTE 128 DUP(0) | .code | mov ecx, OFFSET state | frstor [ecx + 20] | push [ecx + 16] | popfd | \
         {} | pushfd | pop [ecx + 16] | fnsave [ecx + 20]",
        case.text.replace("rcx", "ecx")
    );
    let program = load_text(program(&body)).unwrap().program;
    let (address, mut random) = (program.symbol("state").unwrap(), ChaCha8Rng::seed_from_u64(87));
    for _ in 0..ROUNDS {
        let before = seeded(&mut random, case.text, value);
        let (mut guest, mut native) = (program.boot(Boot::default()), before);
        guest.memory_mut().unwrap().write(address, &before).unwrap();
        assert_eq!(guest.run(1000, &mut Output::default()), Pause::Exit(0));
        (case.real)(&mut native);
        let ours =
            std::array::from_fn(|at| guest.memory().load::<1>(address + at as u32).unwrap()[0]);
        compare(&before, &ours, &native);
    }
}

#[test]
fn registers_memory_flags_and_exceptions_are_the_processors() {
    let mut differences = Vec::new();
    for case in exact_cases() {
        let seen = |state: &State| {
            let words = [
                word(state, FLAGS) & 0x8d5,
                word(state, CONTROL),
                word(state, STATUS) & case.status,
                word(state, TAGS),
            ];
            format!(
                "{words:x?} {:x?} {:x?}",
                &state[..10],
                stack(state).into_iter().flatten().collect::<Vec<_>>()
            )
        };
        let mut first = None;
        run_both(&case, real, |before, ours, native| {
            // How far an unfinished remainder has got depends on the make of the processor.
            let is_unfinished = case.text.starts_with("fprem")
                && word(ours, STATUS) & word(native, STATUS) & C2 != 0;
            if seen(ours) != seen(native) && !is_unfinished {
                first.get_or_insert(format!(
                    "{}\n  from {}\n  ours {}\n  real {}",
                    case.text,
                    seen(before),
                    seen(ours),
                    seen(native)
                ));
            }
        });
        differences.extend(first);
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn transcendental_functions_are_within_a_double_of_the_processors() {
    // From 1/8 to 1/4, where every function is defined.
    let small =
        |random: &mut ChaCha8Rng| 0x3ffc << 64 | u128::from(random.random::<u64>() << 11 | 1 << 63);
    for case in
        cases!(0x3841, ["fsin" "fcos" "fsincos" "fptan" "fpatan" "f2xm1" "fyl2x" "fyl2xp1"], [""])
    {
        run_both(&case, small, |before, ours, native| {
            assert_eq!(
                word(ours, STATUS) & case.status,
                word(native, STATUS) & case.status,
                "{}",
                case.text
            );
            for pair in stack(ours).into_iter().zip(stack(native)) {
                let is_close = match pair {
                    (Some(ours), Some(native)) => ours.abs_diff(native) < 4 << 11,
                    (ours, native) => ours == native,
                };
                assert!(is_close, "{} gives {pair:x?} from {:x?}", case.text, stack(before));
            }
        });
    }
}
