//! Chooses the action for each instruction.

use super::actions::Kind;
use super::{Code, Operands, sequences};
use crate::Register::{Fp, Sp, Zero};
use crate::isa::Operation;
use crate::{Field, Image, Instruction, Statement};

/// Translates the longest unbroken run in the user's text. Any others, such as a handler, run the plain way,
/// and so does an instruction that `may_tune` refuses.
pub(crate) fn translate(image: &Image, may_tune: fn(Instruction) -> bool) -> Code {
    let text =
        &image.text[..image.text.partition_point(|each| each.address < image.layout.text.end)];
    let runs = text.chunk_by(|one, next| one.address.wrapping_add(4) == next.address);
    let run = runs.max_by_key(|run| run.len()).unwrap_or_default();
    let base = run.first().map_or(0, |first| first.address);
    let decode =
        |code: &Code, at: usize| choose(&run[at], code).filter(|_| may_tune(run[at].instruction));
    Code::new(base, run.len(), decode, sequences::longest)
}

fn choose(statement: &Statement, code: &Code) -> Option<(Kind, Operands)> {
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
    let op = Operands { d, s: i.rs(), t: i.rt(), value };
    if i.word() == 0 {
        return Some((Kind::Nop, op));
    }
    let is_store = matches!(i.operation(), Operation::Sb | Operation::Sh | Operation::Sw);
    if matches!(fields.first(), Some(Field::Rd | Field::Rt)) && !is_store && d == Zero {
        return None;
    }
    Some(match i.operation() {
        Operation::Lui => (Kind::Constant, Operands { value: value << 16, ..op }),
        Operation::Addi | Operation::Addiu | Operation::Ori if op.s == Zero => (Kind::Constant, op),
        Operation::Add | Operation::Addu if op.s == Zero => {
            (Kind::Copy, Operands { s: op.t, ..op })
        }
        Operation::Add | Operation::Addu if op.t == Zero => (Kind::Copy, op),
        Operation::Bgez if op.s == Zero => (Kind::J, op),
        Operation::Lw if matches!(op.s, Sp | Fp) => (Kind::LwStack, op),
        Operation::Sw if matches!(op.s, Sp | Fp) => (Kind::SwStack, op),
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
        Beq Bne Blez Bgtz Bltz Bgez J Jal Jr Syscall
    }
}
