//! Chooses the action for each instruction.

use super::actions::{Kind, Verb};
use super::places::Spot;
use super::{Code, Operands, sequences};
use crate::cpu::NO_REGISTER;
use crate::library::quick;
use crate::{Instruction, Mnemonic, Operand, Register, Routine, Size, layout};

pub(crate) fn translate(instructions: &[Instruction], imports: &[Routine]) -> Code {
    let decode = |code: &Code, at: usize| {
        let instruction = &instructions[at];
        let (kind, mut operands) = (kind_of(instruction)?, operands_of(instruction));
        if let (Kind::Call, Some(routine)) = (kind, instruction.target().and_then(Routine::at)) {
            operands.immediate = quick::number(routine, imports)?;
            return Some((Kind::Print, operands));
        }
        if let Some(target) = instruction.target() {
            operands.immediate = code.index(target)?;
            operands.displacement = code.address(at as u32 + 1);
        }
        Some((kind, operands))
    };
    Code::new(layout::CODE, instructions.len(), decode, sequences::longest)
}

fn operands_of(instruction: &Instruction) -> Operands {
    let only_reads = matches!(instruction.mnemonic, Mnemonic::Push | Mnemonic::Mul | Mnemonic::Div);
    let mut op = Operands::default();
    for (position, operand) in instruction.operands.into_iter().enumerate() {
        match operand {
            Operand::None => {}
            Operand::Immediate(value) => op.immediate = value,
            Operand::Register(register) => {
                let field =
                    if position == 0 && !only_reads { &mut op.target } else { &mut op.source };
                *field = register.number | register.shift << 4;
            }
            Operand::Memory(address, _) => {
                op.base = address.base.map_or(NO_REGISTER, |base| base.number);
                if let Some((index, scale)) = address.index {
                    (op.index, op.scale) = (index.number, scale);
                }
                op.displacement = address.displacement;
            }
        }
    }
    op
}

/// Where a value comes from. One that is absent, as INC's is, is an unused constant.
fn spot(operand: Operand) -> Spot {
    match operand {
        Operand::None | Operand::Immediate(_) => Spot::Constant,
        Operand::Register(_) => Spot::Source,
        Operand::Memory(address, _) => match (address.base, address.index) {
            (_, Some(_)) => Spot::Indexed,
            (Some(Register::ESP | Register::EBP), None) => Spot::Local,
            (_, None) => Spot::Global,
        },
    }
}

fn kind_of(instruction: &Instruction) -> Option<Kind> {
    use Mnemonic::*;
    use Operand::{Immediate, Memory, None as Absent, Register};
    use Size::{Byte, Dword};
    let &Instruction { mnemonic, size, operands } = instruction;
    let [first, second, _] = operands.map(spot);
    Some(match (mnemonic, size, operands) {
        (Lea, Dword, [Register(_), Memory(..), _]) => Kind::Lea,
        (Movzx, Dword, [Register(_), Register(from), _]) if from.size() == Byte => {
            Kind::Widen(1, second)
        }
        (Movzx, Dword, [Register(_), Memory(_, from), _]) => Kind::Widen(from.bytes(), second),
        (Imul, Dword, [Register(_), _, Immediate(_)]) => Kind::Scale(second),
        (Imul, _, [_, Absent, _] | [_, _, Immediate(_)]) => return None,
        (Mul, ..) => Kind::Mul(size.bytes(), first),
        (Div, Dword, [Register(_), ..]) => Kind::Div,
        (Push, Dword, _) => Kind::Push(first),
        (Pop, Dword, [Register(_), ..]) => Kind::Pop,
        (Leave, ..) => Kind::Leave,
        (Jmp, _, [Immediate(_), ..]) => Kind::Jmp,
        (Jump(condition), _, [Immediate(_), ..]) => Kind::JumpIf(condition),
        (Loop, Dword, [Immediate(_), ..]) => Kind::Loop,
        (Call, _, [Immediate(_), ..]) => Kind::Call,
        (Ret, ..) => Kind::Ret,
        (_, _, [Register(_), ..]) => Kind::Update(Verb::of(mnemonic, size)?, Spot::Target, second),
        (_, _, [Memory(..), ..]) => Kind::Update(Verb::of(mnemonic, size)?, first, second),
        _ => return None,
    })
}
