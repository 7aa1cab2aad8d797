//! No global variables. Data that is never written is a constant, wherever it is.

use super::{Breach, Source};
use crate::{Check, CheckId, CheckStatus, Remark, Witness};
use inarow_machine::{InputMode, Limits, Output, Program, Read, Sandbox, Script, Stop};
use inarow_masm::outline::Variable;
use inarow_x86::{Address, Instruction, Mnemonic, Operand};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeMap;

const BLIND_GAMES: u64 = 24;
const ANSWERS_PER_GAME: usize = 120;
const STEPS_PER_GAME: u64 = 500_000;

pub(super) fn check(source: &Source, written: &[u32]) -> Check {
    let mut data: Vec<_> = source
        .outline
        .variables
        .iter()
        .filter(|each| each.is_writable && !each.addresses.is_empty())
        .collect();
    data.sort_by_key(|variable| variable.addresses.start);
    // For each variable's position, the plainest reason to call it one.
    let mut reasons = BTreeMap::new();
    for (instruction, &span) in source.image().code.iter().zip(&source.image().spans) {
        if let Some(position) =
            destination(instruction).and_then(|address| named_by(&data, address))
        {
            reasons.entry(position).or_insert_with(|| {
                format!("line {} writes to it", source.image().sources.line(span))
            });
        }
    }
    for position in written.iter().filter_map(|&address| holding(&data, address)) {
        reasons.entry(position).or_insert_with(|| "it changed while the game was played".into());
    }
    for position in (0..data.len()).filter(|&position| data[position].is_unset) {
        reasons.entry(position).or_insert_with(|| "it has no value to be a constant".into());
    }
    let breach = |(position, reason): (usize, String)| {
        let Variable { name, span, .. } = data[position];
        Breach::new(*span, format!("`{name}` is a global variable: {reason}"))
    };
    let summaries =
        ["No global data is written; it is all constant.", "There is a global variable"];
    let cases = source.outline.variables.len();
    let check = source.judge(
        CheckId::SourceGlobals,
        cases,
        reasons.into_iter().map(breach).collect(),
        summaries,
    );
    if check.status == CheckStatus::Pass && !source.image().data.is_empty() {
        watch(source, check)
    } else {
        check
    }
}

/// The memory that an instruction writes to by naming it.
fn destination(instruction: &Instruction) -> Option<Address> {
    use Mnemonic::*;
    match (instruction.mnemonic, instruction.operands) {
        (Cmp | Test | Bt | Push | Mul | Imul | Div | Idiv | Jmp | Call, _) => None,
        (_, [Operand::Memory(address, _), ..]) | (Xchg, [_, Operand::Memory(address, _), _]) => {
            Some(address)
        }
        _ => None,
    }
}

fn holding(data: &[&Variable], address: u32) -> Option<usize> {
    let position = data.partition_point(|variable| variable.addresses.end <= address);
    data.get(position)
        .is_some_and(|variable| variable.addresses.contains(&address))
        .then_some(position)
}

/// `board[ecx - 1]` means `board`, although its displacement lies in the variable before.
fn named_by(data: &[&Variable], address: Address) -> Option<usize> {
    let slack = if address.registers().next().is_some() { 4 } else { 0 };
    let next = data.partition_point(|variable| variable.addresses.start < address.displacement);
    let starts_close = data
        .get(next)
        .is_some_and(|variable| variable.addresses.start - address.displacement <= slack);
    if starts_close { Some(next) } else { holding(data, address.displacement) }
}

/// A write through a pointer may be undone before anyone looks, so the program is also played with its data
/// made read-only. That takes no understanding of it: any path that reaches a write will do.
fn watch(source: &Source, passed: Check) -> Check {
    let watched = source.executable.with_read_only_data();
    let caught = (0..BLIND_GAMES).find_map(|seed| {
        let (end, stdin) = play_blindly(&watched, seed);
        let is_the_watch = |end: &Stop| *end != play_blindly(source.executable, seed).0;
        match &end {
            Stop::Fault(fault) if is_the_watch(&end) => {
                Some((fault.diagnostic.clone(), stdin, seed))
            }
            _ => None,
        }
    });
    let Some((write, stdin, seed)) = caught else { return passed };
    let line = write.place.as_ref().map_or(0, |place| place.line);
    let mut check = Check::new(
        passed.id,
        CheckStatus::Fail,
        format!("Global data is written at run time, at line {line}."),
    );
    (check.cases, check.failures, check.remarks) =
        (passed.cases.max(1), 1, vec![Remark::from(&write)]);
    check.witness = Some(Witness {
        stdin,
        seed,
        input: "keys".into(),
        dialect: "masm".into(),
        ..Witness::default()
    });
    check
}

/// How a game of random small answers ends, and the input that it took.
fn play_blindly(program: &dyn Program, seed: u64) -> (Stop, String) {
    let (mut sandbox, mut random) = (Sandbox::new(program, seed), ChaCha8Rng::seed_from_u64(seed));
    let (mut left, mut scratch) = (Limits::new(STEPS_PER_GAME, usize::MAX), Output::default());
    let (mut stdin, mut answers) = (String::new(), 0);
    loop {
        match sandbox.advance(&mut left, &mut scratch, |_| {}) {
            Stop::Slept(_) => {}
            Stop::Read(read) if answers < ANSWERS_PER_GAME => {
                // Mostly columns, and now and then a later item of a menu.
                let highest = if random.random_ratio(1, 4) { 8 } else { 4 };
                let answer = format!(
                    "{}{}",
                    random.random_range(1..=highest),
                    if matches!(read, Read::Line(_)) { "\n" } else { "" }
                );
                sandbox.reply(Script::new(answer.as_str(), InputMode::Keys).answer(read));
                stdin += &answer;
                answers += 1;
            }
            end => return (end, stdin),
        }
    }
}
