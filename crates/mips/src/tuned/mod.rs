//! The fast way through common instructions: threaded code in safe Rust.
//!
//! Each [`Op`] holds the function that runs it, and that function ends by calling the next one, which the
//! compiler turns into a jump. The functions pass along a slice of the code whose *length is the fuel*, so
//! the bounds check that safe Rust needs is also the fuel check. The slice is never longer than [`STRETCH`],
//! which bounds the stack where the calls stay calls.
//!
//! Anything rare (a fault, a page that must be copied, most syscalls) is declined before it has any effect,
//! and left to [`Cpu::execute`].

mod actions;
mod translate;

use crate::cpu::Cpu;
use crate::services::print_briefly;
use crate::{Image, Instruction, Register};
use actions::{Action, Flow};
use inarow_machine::Output;

const STRETCH: usize = 1024;

type Handler = fn(&mut Cpu, &[Op], &Code, &mut Output) -> Stop;

/// An instruction with its operands worked out.
#[derive(Clone, Copy)]
struct Op {
    handler: Handler,
    d: Register,
    s: Register,
    t: Register,
    /// An immediate, or the index of a branch's target.
    value: u32,
}

/// The index of the op to run next, and the fuel that is left.
struct Stop(usize, usize);

/// One unbroken run of instructions.
pub(crate) struct Code {
    base: u32,
    length: u32,
    /// The instructions, then [`STRETCH`] ops that decline, so that a full slice can start at any of them.
    ops: Box<[Op]>,
}

impl Code {
    /// Translates the longest unbroken run in the user's text. Any others, such as a handler, run the plain way,
    /// and so does an instruction that `may_tune` refuses.
    pub(crate) fn new(image: &Image, may_tune: fn(Instruction) -> bool) -> Self {
        let text =
            &image.text[..image.text.partition_point(|each| each.address < image.layout.text.end)];
        let runs = text.chunk_by(|one, next| one.address.wrapping_add(4) == next.address);
        let run = runs.max_by_key(|run| run.len()).unwrap_or_default();
        let base = run.first().map_or(0, |first| first.address);
        let mut code = Self { base, length: run.len() as u32, ops: Box::default() };
        code.ops = translate::translate(run, &code, may_tune);
        code
    }

    /// Runs fewer than `fuel` instructions, perhaps none, and says how many.
    #[inline]
    pub(crate) fn run(&self, cpu: &mut Cpu, fuel: u64, output: &mut Output) -> u64 {
        let Some(start) = self.index(cpu.pc) else { return 0 };
        let fuel = fuel.min(STRETCH as u64) as usize;
        let Stop(next, left) = jump(cpu, start as usize, fuel, self, output);
        cpu.pc = self.address(next);
        (fuel - left) as u64
    }

    /// The rotation makes an unaligned address too large.
    #[inline(always)]
    fn index(&self, address: u32) -> Option<u32> {
        Some(address.wrapping_sub(self.base).rotate_right(2)).filter(|&index| index < self.length)
    }

    #[inline(always)]
    fn address(&self, index: usize) -> u32 {
        self.base.wrapping_add(index as u32 * 4)
    }

    #[inline(always)]
    fn index_of(&self, op: *const Op) -> usize {
        (op.addr() - self.ops.as_ptr().addr()) / size_of::<Op>()
    }
}

fn decline(_: &mut Cpu, ops: &[Op], code: &Code, _: &mut Output) -> Stop {
    Stop(code.index_of(ops.as_ptr()), ops.len())
}

#[inline(always)]
fn jump(cpu: &mut Cpu, target: usize, fuel: usize, code: &Code, output: &mut Output) -> Stop {
    match code.ops.get(target..target + fuel) {
        Some(ops @ [first, ..]) => (first.handler)(cpu, ops, code, output),
        _ => Stop(target, fuel),
    }
}

/// Runs the first of `ops`, and goes on unless it jumps or declines.
macro_rules! perform {
    ($action:ty, $cpu:ident, $ops:expr, $code:ident, $output:ident) => {
        match <$action>::perform($cpu, &$ops[0], $code) {
            Flow::Next => {}
            Flow::Jump(target) => {
                return jump($cpu, target as usize, $ops.len() - 1, $code, $output)
            }
            Flow::Decline => return decline($cpu, &$ops, $code, $output),
        }
    };
}

fn single<A: Action>(cpu: &mut Cpu, ops: &[Op], code: &Code, output: &mut Output) -> Stop {
    let [_, next, ..] = ops else { return decline(cpu, ops, code, output) };
    perform!(A, cpu, ops[0..], code, output);
    (next.handler)(cpu, &ops[1..], code, output)
}

/// Runs two instructions for the price of one dispatch.
fn pair<A: Action, B: Action>(cpu: &mut Cpu, ops: &[Op], code: &Code, output: &mut Output) -> Stop {
    let [_, _, next, ..] = ops else { return decline(cpu, ops, code, output) };
    perform!(A, cpu, ops[0..], code, output);
    perform!(B, cpu, ops[1..], code, output);
    (next.handler)(cpu, &ops[2..], code, output)
}

/// Games draw their boards a few characters at a time, so short prints are worth a handler.
fn syscall(cpu: &mut Cpu, ops: &[Op], code: &Code, output: &mut Output) -> Stop {
    match ops {
        [_, next, ..] if print_briefly(cpu, output) => (next.handler)(cpu, &ops[1..], code, output),
        _ => decline(cpu, ops, code, output),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_ops_fit_in_a_cache_line() {
        assert!(size_of::<Op>() <= 16);
    }
}
