//! A program as a few plain operations, which are the same for MIPS and x86.

use inarow_source::{Sources, Span};
use std::sync::Arc;

/// Below 64, so that a set of them fits in a `u64`.
pub(crate) type Register = u8;

/// The stack pointer of either processor.
pub(crate) const STACK: Register = 29;
/// Registers that hold a value only inside one instruction.
pub(crate) const SCRATCH: [Register; 3] = [61, 62, 63];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Operand {
    Register(Register),
    Number(i32),
}

pub(crate) const ZERO: Operand = Operand::Number(0);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    And,
    Or,
    Xor,
    Less,
    /// Any other, by a hash of its name.
    Other(u64),
}

/// A target is an index into [`Code::ops`].
#[derive(Debug, Clone, Copy)]
pub(crate) enum Op {
    Set {
        to: Register,
        operator: Operator,
        a: Operand,
        b: Operand,
    },
    Load {
        to: Register,
        address: Operand,
    },
    Store {
        value: Operand,
        address: Operand,
    },
    /// Goes one way if the two are equal and the other way if not. Which is which does not matter.
    Branch {
        a: Operand,
        b: Operand,
        target: usize,
    },
    Jump {
        target: usize,
    },
    /// A call through a register has no target.
    Call {
        target: Option<usize>,
    },
    /// A syscall or a library routine. `reads` has a bit for each register.
    Service {
        name: u64,
        reads: u64,
        result: Option<Register>,
    },
    /// A return, or any other jump through a register.
    Return,
    Exit,
}

/// A line of source: the index of its file in [`Code::files`], and its number from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Line {
    pub(crate) file: u32,
    pub(crate) number: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Code {
    pub(crate) ops: Vec<Op>,
    /// For each operation.
    pub(crate) lines: Vec<Line>,
    pub(crate) files: Vec<Arc<str>>,
    pub(crate) entry: usize,
}

/// Collects operations whose targets are still the indexes of machine instructions.
#[derive(Default)]
pub(crate) struct Builder {
    code: Code,
    /// Each instruction's first operation, and its line.
    instructions: Vec<(usize, Line)>,
}

impl Builder {
    /// Starts the next machine instruction, which was written at `span`.
    pub(crate) fn begin(&mut self, sources: &Sources, span: Span) {
        let (files, name) = (&mut self.code.files, sources.path(span.file()).to_string_lossy());
        let file = files.iter().position(|known| **known == *name).unwrap_or_else(|| {
            files.push(name.into());
            files.len() - 1
        });
        let line = Line { file: file as u32, number: sources.line(span) as u32 };
        self.instructions.push((self.code.ops.len(), line));
    }

    pub(crate) fn push(&mut self, op: Op) {
        if let Some(&(_, line)) = self.instructions.last() {
            self.code.ops.push(op);
            self.code.lines.push(line);
        }
    }

    pub(crate) fn set(
        &mut self,
        to: Register,
        operator: Operator,
        a: Operand,
        b: Operand,
    ) -> Operand {
        self.push(Op::Set { to, operator, a, b });
        Operand::Register(to)
    }

    pub(crate) fn copy(&mut self, to: Register, from: Operand) -> Operand {
        self.set(to, Operator::Add, from, ZERO)
    }

    pub(crate) fn branch_on_less(&mut self, a: Operand, b: Operand, target: usize) {
        let is_less = self.set(SCRATCH[0], Operator::Less, a, b);
        self.push(Op::Branch { a: is_less, b: ZERO, target });
    }

    /// Every target is then an operation, and the last operation is an exit.
    pub(crate) fn finish(mut self, entry: usize) -> Code {
        let end = self.code.ops.len();
        self.push(Op::Exit);
        let start = |index: usize| self.instructions.get(index).map_or(end, |&(start, _)| start);
        for (index, op) in self.code.ops.iter_mut().enumerate() {
            if let Op::Branch { target, .. }
            | Op::Jump { target }
            | Op::Call { target: Some(target) } = op
            {
                *target = start(*target);
            }
            if matches!(*op, Op::Branch { target, .. } if target == index + 1) {
                *op = Op::Jump { target: index + 1 };
            }
        }
        Code { entry: start(entry), ..self.code }
    }
}
