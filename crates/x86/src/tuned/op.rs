//! Instructions decoded for the fast path.

use super::kinds::Kind;
use crate::cpu::NO_REGISTER;
use crate::{Condition, Instruction, Mnemonic, Operand, Size, layout};

/// The outcome of a comparison is the sum of those of these that hold.
pub(super) const BELOW: u8 = 1;
pub(super) const LESS: u8 = 2;
pub(super) const EQUAL: u8 = 4;

/// A register is its slot in the low four bits, and its shift in the high four.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Op {
    pub(super) kind: Kind,
    pub(super) target: u8,
    pub(super) source: u8,
    pub(super) base: u8,
    pub(super) index: u8,
    pub(super) scale: u8,
    /// For a comparison, a bit for each outcome on which the next instruction jumps.
    pub(super) jumps_on: u8,
    /// For CALL, its return address. For RET, the number of ops, which bounds where it may go.
    pub(super) displacement: u32,
    /// A constant, or the index of the op that a jump goes to.
    pub(super) immediate: u32,
}

impl Op {
    const PLAIN: Self = Self {
        kind: Kind::plain,
        target: NO_REGISTER,
        source: NO_REGISTER,
        base: NO_REGISTER,
        index: NO_REGISTER,
        scale: 0,
        jumps_on: 0,
        displacement: 0,
        immediate: 0,
    };

    /// An op may take the next one along. That one keeps its own place, since a jump may go to it.
    pub(crate) fn decode_all(code: &[Instruction]) -> Vec<Self> {
        let mut ops: Vec<_> = code.iter().map(|each| Self::decode(each, code.len())).collect();
        for at in 0..code.len() {
            match (code[at].mnemonic, code.get(at + 1).map(|next| next.mnemonic)) {
                (Mnemonic::Cmp, Some(Mnemonic::Jump(condition)))
                    if ops[at + 1].kind != Kind::plain =>
                {
                    ops[at].jumps_on = outcomes_for(condition);
                }
                (Mnemonic::Ret, _) => ops[at].displacement = code.len() as u32,
                (Mnemonic::Call, _) => ops[at].displacement = layout::CODE + at as u32 + 1,
                _ => {}
            }
            let pair = ops.get(at + 1).and_then(|next| Kind::of_pair(ops[at].kind, next.kind));
            ops[at].kind = pair.unwrap_or(ops[at].kind);
        }
        ops
    }

    fn decode(instruction: &Instruction, code_length: usize) -> Self {
        let Some(kind) = kind_of(instruction) else { return Self::PLAIN };
        let mut op = Self { kind, ..Self::PLAIN };
        let only_reads =
            matches!(instruction.mnemonic, Mnemonic::Push | Mnemonic::Mul | Mnemonic::Div);
        for (position, operand) in instruction.operands.into_iter().enumerate() {
            op.take(operand, position == 0 && !only_reads);
        }
        match instruction.target().map(|address| address.wrapping_sub(layout::CODE)) {
            Some(index) if index as usize >= code_length => Self::PLAIN,
            Some(index) => Self { immediate: index, ..op },
            None => op,
        }
    }

    fn take(&mut self, operand: Operand, is_target: bool) {
        match operand {
            Operand::None => {}
            Operand::Immediate(value) => self.immediate = value,
            Operand::Register(register) if is_target => {
                self.target = register.number | register.shift << 4;
            }
            Operand::Register(register) => {
                self.source = register.number | register.shift << 4;
            }
            Operand::Memory(address, _) => {
                self.base = address.base.map_or(NO_REGISTER, |base| base.number);
                if let Some((index, scale)) = address.index {
                    (self.index, self.scale) = (index.number, scale);
                }
                self.displacement = address.displacement;
            }
        }
    }
}

/// The outcomes of a comparison that meet a condition, or none if they do not decide it.
fn outcomes_for(condition: Condition) -> u8 {
    use Condition::*;
    let (any_of, is_negated) = match condition {
        Equal | NotEqual => (EQUAL, condition == NotEqual),
        Below | AboveOrEqual => (BELOW, condition == AboveOrEqual),
        BelowOrEqual | Above => (BELOW | EQUAL, condition == Above),
        Less | GreaterOrEqual => (LESS, condition == GreaterOrEqual),
        LessOrEqual | Greater => (LESS | EQUAL, condition == Greater),
        _ => return 0,
    };
    (0..8).filter(|outcome| (outcome & any_of != 0) != is_negated).map(|outcome| 1 << outcome).sum()
}

fn kind_of(instruction: &Instruction) -> Option<Kind> {
    use Mnemonic::*;
    use Operand::{Immediate, Memory, None as Absent, Register};
    use Size::{Byte, Dword, Word};
    let &Instruction { mnemonic, size, operands } = instruction;
    Some(match (mnemonic, size, operands) {
        (Lea, Dword, [Register(_), Memory(..), _]) => Kind::lea,
        (Movzx, Dword, [Register(_), Register(from), _]) if from.size() == Byte => Kind::movzx8,
        (Movzx, Dword, [Register(_), Memory(_, Byte), _]) => Kind::movzx8_from,
        (Movzx, Dword, [Register(_), Memory(_, Word), _]) => Kind::movzx16_from,
        (Imul, Dword, [Register(_), Register(_), Immediate(_)]) => Kind::imul_constant,
        (Imul, _, [_, Absent, _] | [_, _, Immediate(_)]) => return None,
        (Mul, Dword, [Register(_), ..]) => Kind::mul32,
        (Div, Dword, [Register(_), ..]) => Kind::div32,
        (Push, Dword, [Memory(..), ..]) => Kind::push32_from,
        (Push, Dword, _) => Kind::push32,
        (Pop, Dword, [Register(_), ..]) => Kind::pop32,
        (Leave, ..) => Kind::leave32,
        (Jmp, _, [Immediate(_), ..]) => Kind::jmp,
        (Jump(condition), _, [Immediate(_), ..]) => Kind::of_jump(condition),
        (Loop, Dword, [Immediate(_), ..]) => Kind::loop32,
        (Call, _, [Immediate(_), ..]) => Kind::call,
        (Ret, ..) => Kind::ret,
        (_, _, [Register(_), Memory(..), _]) => Kind::of_update(mnemonic, size)?[1],
        (_, _, [Register(_), ..]) => Kind::of_update(mnemonic, size)?[0],
        (_, _, [Memory(..), ..]) => Kind::of_update(mnemonic, size)?[2],
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_op_stays_small() {
        assert_eq!(size_of::<super::Op>(), 16);
    }
}
