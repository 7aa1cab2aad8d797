//! Where control can go, and which registers still matter there. What does not matter is padding.

use crate::code::{Code, Op, Operand};

/// Real programs settle in a handful of passes. One that does not is only compared less well.
const MOST_PASSES: usize = 50;

pub(crate) struct Flow<'a> {
    ops: &'a [Op],
    /// For each operation, one that stands for its whole procedure.
    roots: Vec<usize>,
    /// Whether the program's start leads to it.
    is_reached: Vec<bool>,
    /// For each operation, the registers whose values are used from there on.
    live: Vec<u64>,
    /// For each procedure, the registers that its callers use after it.
    returned: Vec<u64>,
}

fn bit(operand: Operand) -> u64 {
    match operand {
        Operand::Register(register) => 1 << register,
        Operand::Number(_) => 0,
    }
}

/// The next operations, stepping over calls.
fn onward(ops: &[Op], at: usize) -> impl Iterator<Item = usize> + use<> {
    let next = match ops[at] {
        Op::Branch { target, .. } => [Some(at + 1), Some(target)],
        Op::Jump { target } => [Some(target), None],
        Op::Return | Op::Exit => [None, None],
        _ => [Some(at + 1), None],
    };
    next.into_iter().flatten()
}

impl<'a> Flow<'a> {
    pub(crate) fn of(code: &'a Code) -> Self {
        let (ops, none) = (&code.ops[..], vec![0; code.ops.len()]);
        let is_reached = reached(code);
        let mut flow =
            Self { ops, roots: Vec::new(), is_reached, live: none.clone(), returned: none };
        flow.roots = flow.procedures();
        for _ in 0..MOST_PASSES {
            if !flow.spread() {
                break;
            }
        }
        flow
    }

    /// Code that never runs does not lead into code that does, so junk before a label changes nothing after it.
    pub(crate) fn successors(&self, at: usize) -> impl Iterator<Item = usize> {
        onward(self.ops, at).filter(move |&next| self.is_reached[at] == self.is_reached[next])
    }

    /// The registers that matter once the operation has gone on, into a callee too.
    pub(crate) fn live_after(&self, at: usize) -> u64 {
        let after = self.successors(at).fold(0, |live, next| live | self.live[next]);
        match self.ops[at] {
            Op::Return => self.returned[self.roots[at]],
            Op::Call { target: Some(target) } => after | self.live[target],
            _ => after,
        }
    }

    /// Joins operations that lead to one another into sets, and gives each its set's root.
    fn procedures(&self) -> Vec<usize> {
        let mut parents: Vec<usize> = (0..self.ops.len()).collect();
        let root = |parents: &mut [usize], mut at: usize| {
            while parents[at] != at {
                parents[at] = parents[parents[at]];
                at = parents[at];
            }
            at
        };
        for at in 0..self.ops.len() {
            for next in self.successors(at) {
                let (a, b) = (root(&mut parents, at), root(&mut parents, next));
                parents[b] = a;
            }
        }
        (0..self.ops.len()).map(|at| root(&mut parents, at)).collect()
    }

    /// One pass backwards. Says whether anything changed.
    fn spread(&mut self) -> bool {
        let mut has_changed = false;
        let mut add = |set: &mut u64, more: u64| {
            has_changed |= more & !*set != 0;
            *set |= more;
        };
        for at in (0..self.ops.len()).rev() {
            let after = self.live_after(at);
            // An operand matters only if the result does.
            let feeding = |to: u8, operands| {
                if after & 1 << to == 0 { after } else { after & !(1 << to) | operands }
            };
            let before = match self.ops[at] {
                Op::Set { to, a, b, .. } => feeding(to, bit(a) | bit(b)),
                Op::Load { to, address } => feeding(to, bit(address)),
                Op::Store { value: a, address: b } | Op::Branch { a, b, .. } => {
                    after | bit(a) | bit(b)
                }
                Op::Service { reads, result, .. } => {
                    after & !result.map_or(0, |to| 1 << to) | reads
                }
                Op::Call { target: Some(target) } => {
                    if self.is_reached[at] == self.is_reached[target] {
                        add(&mut self.returned[self.roots[target]], self.live[at + 1]);
                    }
                    after
                }
                Op::Call { target: None } | Op::Jump { .. } | Op::Return | Op::Exit => after,
            };
            add(&mut self.live[at], before);
        }
        has_changed
    }
}

fn reached(code: &Code) -> Vec<bool> {
    let mut is_reached = vec![false; code.ops.len()];
    let mut pending = vec![code.entry];
    while let Some(at) = pending.pop() {
        if is_reached.get(at) == Some(&false) {
            is_reached[at] = true;
            pending.extend(onward(&code.ops, at));
            if let Op::Call { target } = code.ops[at] {
                pending.extend(target);
            }
        }
    }
    is_reached
}
