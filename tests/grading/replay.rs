//! Gives a program the input of a witness, with no help from the grader.

use inarow_grader::Witness;
use inarow_machine::{InputMode, Limits, Output, Program, Read, Reply, Sandbox, Script, Stop};

/// Stands for a poll that finds no key.
const IDLE: &str = "\x16";
const STEPS_PER_READ: u64 = 500_000_000;
const BYTES_PER_READ: usize = 10_000_000;

/// The input that the program never asks for, and what it prints up to its next read.
pub(crate) fn replay(program: &dyn Program, witness: &Witness) -> (String, Vec<Output>) {
    let mode = match witness.input.as_str() {
        "keys" => InputMode::Keys,
        "lines" => InputMode::Lines,
        other => panic!("`{other}` is no kind of input"),
    };
    let mut script = Script::new(witness.stdin.as_str(), mode.on(program.platform()));
    let mut sandbox = Sandbox::new(program, witness.seed);
    for &(roll, value) in &witness.random {
        sandbox.guest_mut().dice().unwrap().choose(roll, value);
    }
    let full = Limits::new(STEPS_PER_READ, BYTES_PER_READ);
    let (mut left, mut scratch) = (full, Output::default());
    let mut printed = Vec::new();
    loop {
        match sandbox.advance(&mut left, &mut scratch, |more| printed.push(more.clone())) {
            Stop::Slept(_) if !script.rest().is_empty() => continue,
            _ if script.rest().is_empty() => break,
            Stop::Read(Read::Poll) if script.rest().starts_with(IDLE) => {
                script.answer(Read::Poll);
                sandbox.let_poll_pass();
                sandbox.reply(Reply::Done);
            }
            Stop::Read(read) => sandbox.reply(script.answer(read)),
            _ => break,
        }
        left = full;
    }
    (script.rest().into(), printed)
}
