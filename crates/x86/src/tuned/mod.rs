//! The fast path: common instructions decoded once, and run by one `match` in one loop.
//!
//! It stops at any other instruction, and before any fault. [`crate::plain`] then takes one step,
//! so faults are found and described in one place.

mod handlers;
mod kinds;
mod op;

pub(crate) use op::Op;

use crate::cpu::Cpu;
use crate::layout;

/// The ops after the current one, as far as the fuel reaches.
type Rest<'a> = std::slice::Iter<'a, Op>;

/// None if the op that was last taken from [`Rest`] was not run.
type Outcome = Option<Next>;

/// Where the fast path goes after an op.
enum Next {
    Onward,
    /// To the op with this index.
    Jump(u32),
}

impl Cpu {
    /// Runs at most `fuel` instructions, and returns what is left of it.
    ///
    /// It walks a slice that ends where the code or the fuel does, so one test for each op watches both, and
    /// the fuel is counted only at a jump.
    #[inline(never)]
    pub(crate) fn run_tuned(&mut self, ops: &[Op], mut fuel: u64) -> u64 {
        let mut start = self.eip.wrapping_sub(layout::CODE) as usize;
        while let Some(ahead) = ops.get(start..) {
            let stretch = &ahead[..fuel.min(ahead.len() as u64) as usize];
            let (unused, target) = self.run_straight(stretch);
            fuel -= (stretch.len() - unused) as u64;
            start = target.map_or(start + stretch.len() - unused, |index| index as usize);
            if target.is_none() {
                break;
            }
        }
        self.eip = layout::CODE.wrapping_add(start as u32);
        fuel
    }

    /// Runs up to a jump that is taken. Returns how many ops are left, and where the jump goes.
    #[inline(always)]
    fn run_straight(&mut self, stretch: &[Op]) -> (usize, Option<u32>) {
        let mut rest = stretch.iter();
        while let Some(op) = rest.next() {
            match self.dispatch(op, &mut rest) {
                Some(Next::Onward) => {}
                Some(Next::Jump(target)) => return (rest.len(), Some(target)),
                None => return (rest.len() + 1, None),
            }
        }
        (0, None)
    }
}

#[inline(always)]
fn branch(op: &Op, is_taken: bool) -> Outcome {
    Some(if is_taken { Next::Jump(op.immediate) } else { Next::Onward })
}
