//! Chooses the action for each instruction.

use super::{Code, Handler, Op, STRETCH, actions, decline, pair, single, syscall};
use crate::Register::Zero;
use crate::isa::Operation;
use crate::{Field, Instruction, Statement};

macro_rules! kinds {
    ($($name:ident)*) => {
        /// The name of an action.
        #[derive(Clone, Copy)]
        enum Kind { $($name),* }

        fn single_handler(kind: Kind) -> Handler {
            match kind { $(Kind::$name => single::<actions::$name>),* }
        }
    };
}

kinds! {
    Constant Copy Add Addu Sub Subu And Or Xor Nor Slt Sltu Addi Addiu Slti Sltiu Andi Ori Xori
    Sll Srl Sra Sllv Srlv Srav Mul Mult Div Divu Mfhi Mflo Lb Lbu Lh Lhu Lw Sb Sh Sw
    Beq Bne Blez Bgtz Bltz Bgez J Jal Jr Nop
}

/// Every pair of a first and a second gets a handler of its own, so the lists hold only common actions.
macro_rules! pairs {
    (first: $($first:ident)*; second: $seconds:tt) => {
        fn pair_handler(first: Kind, second: Kind) -> Option<Handler> {
            match first {
                $(Kind::$first => pairs!($first, second, $seconds),)*
                _ => None,
            }
        }
    };
    ($first:ident, $kind:ident, [$($second:ident)*]) => {
        match $kind {
            $(Kind::$second => Some(pair::<actions::$first, actions::$second> as Handler),)*
            _ => None,
        }
    };
}

pairs! {
    first: Constant Copy Add Addu Sub Subu Addi Addiu Slt Sltu Slti Ori Sll Mul Lb Lbu Lw Sb Sw Beq Bne;
    second: [Constant Copy Add Addu Sub Subu Addi Addiu Slt Sltu Slti Ori Sll Mul Lb Lbu Lw Sb Sw Beq Bne J Jal Jr]
}

const DECLINED: Op = Op { handler: decline, d: Zero, s: Zero, t: Zero, value: 0 };

pub(super) fn translate(
    run: &[Statement],
    code: &Code,
    may_tune: fn(Instruction) -> bool,
) -> Box<[Op]> {
    let tuned = |each: &Statement| choose(each, code).filter(|_| may_tune(each.instruction));
    let chosen: Vec<_> = run.iter().map(tuned).chain([None]).collect();
    // Pairs overlap, so that a jump to any instruction finds one that starts there.
    let ops = run.iter().zip(chosen.windows(2)).map(|(statement, two)| {
        let Some((kind, op)) = two[0] else {
            let is_syscall = statement.instruction.operation() == Operation::Syscall;
            return if is_syscall { Op { handler: syscall, ..DECLINED } } else { DECLINED };
        };
        let paired = two[1].and_then(|(next, _)| pair_handler(kind, next));
        Op { handler: paired.unwrap_or(single_handler(kind)), ..op }
    });
    ops.chain([DECLINED; STRETCH]).collect()
}

fn choose(statement: &Statement, code: &Code) -> Option<(Kind, Op)> {
    let i = statement.instruction;
    let fields = Some(i.form()).filter(|form| !form.is_likely)?.fields;
    let value = match fields.last() {
        // MARS does not count a jump to itself, and only the plain way keeps track of that.
        Some(Field::Branch | Field::Jump) if i.target() == statement.address => return None,
        Some(Field::Branch | Field::Jump) => code.index(i.target())?,
        Some(Field::Unsigned) => i.unsigned(),
        Some(Field::Shift) => i.shift(),
        _ => i.signed(),
    };
    let d = if fields.first() == Some(&Field::Rt) { i.rt() } else { i.rd() };
    let op = Op { d, s: i.rs(), t: i.rt(), value, ..DECLINED };
    if i.word() == 0 {
        return Some((Kind::Nop, op));
    }
    let is_store = matches!(i.operation(), Operation::Sb | Operation::Sh | Operation::Sw);
    if matches!(fields.first(), Some(Field::Rd | Field::Rt)) && !is_store && d == Zero {
        return None;
    }
    Some(match i.operation() {
        Operation::Lui => (Kind::Constant, Op { value: value << 16, ..op }),
        Operation::Addi | Operation::Addiu | Operation::Ori if op.s == Zero => (Kind::Constant, op),
        Operation::Add | Operation::Addu if op.s == Zero => (Kind::Copy, Op { s: op.t, ..op }),
        Operation::Add | Operation::Addu if op.t == Zero => (Kind::Copy, op),
        Operation::Bgez if op.s == Zero => (Kind::J, op),
        operation => (namesake(operation)?, op),
    })
}

fn namesake(operation: Operation) -> Option<Kind> {
    macro_rules! same_name {
        ($($name:ident)*) => {
            match operation {
                $(Operation::$name => Some(Kind::$name),)*
                _ => None,
            }
        };
    }
    same_name! {
        Add Addu Sub Subu And Or Xor Nor Slt Sltu Addi Addiu Slti Sltiu Andi Ori Xori
        Sll Srl Sra Sllv Srlv Srav Mul Mult Div Divu Mfhi Mflo Lb Lbu Lh Lhu Lw Sb Sh Sw
        Beq Bne Blez Bgtz Bltz Bgez J Jal Jr
    }
}
