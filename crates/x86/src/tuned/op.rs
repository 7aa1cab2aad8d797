//! Instructions decoded for the fast path.

use crate::cpu::NO_REGISTER;
use crate::{Condition, Instruction, Mnemonic, Operand, Size, layout};

/// From one table: the kinds of op, the choice among them, and their arms of the interpreter's `match`.
macro_rules! kinds {
    (
        $dollar:tt
        updates { $($mnemonic:ident $size:ident: $from_value:ident $from_memory:ident $to_memory:ident,)* }
        jumps { $($condition:ident)* }
        others { $($other:ident)* }
    ) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(super) enum Kind {
            $($from_value, $from_memory, $to_memory,)*
            $($condition,)*
            $($other,)*
        }

        /// For a register from a register or constant, a register from memory, and memory.
        fn update_kinds(mnemonic: Mnemonic, size: Size) -> Option<[Kind; 3]> {
            match (mnemonic, size) {
                $((Mnemonic::$mnemonic, Size::$size) => {
                    Some([Kind::$from_value, Kind::$from_memory, Kind::$to_memory])
                })*
                _ => None,
            }
        }

        fn jump_kind(condition: Condition) -> Kind {
            match condition {
                $(Condition::$condition => Kind::$condition,)*
            }
        }

        macro_rules! dispatch {
            ($cpu:ident, $op:ident, $branch:ident, { $dollar($dollar other_arms:tt)* }) => {
                match $op.kind {
                    $(
                        Kind::$from_value => {
                            let source = $cpu.value($op, Size::$size);
                            $cpu.update_register($op, Mnemonic::$mnemonic, Size::$size, source);
                        }
                        Kind::$from_memory => {
                            let source = $cpu.fetch($op, Size::$size)?;
                            $cpu.update_register($op, Mnemonic::$mnemonic, Size::$size, source);
                        }
                        Kind::$to_memory => $cpu.update_memory($op, Mnemonic::$mnemonic, Size::$size)?,
                    )*
                    $(Kind::$condition => return $branch($cpu.flags.holds(Condition::$condition)),)*
                    $dollar($dollar other_arms)*
                }
            };
        }
        pub(super) use dispatch;
    };
}

kinds! {
    $
    updates {
        Mov Dword: Mov32 Mov32From Mov32To,
        Add Dword: Add32 Add32From Add32To,
        Sub Dword: Sub32 Sub32From Sub32To,
        Cmp Dword: Cmp32 Cmp32From Cmp32To,
        Inc Dword: Inc32 Inc32From Inc32To,
        Dec Dword: Dec32 Dec32From Dec32To,
        And Dword: And32 And32From And32To,
        Or Dword: Or32 Or32From Or32To,
        Xor Dword: Xor32 Xor32From Xor32To,
        Test Dword: Test32 Test32From Test32To,
        Shl Dword: Shl32 Shl32From Shl32To,
        Shr Dword: Shr32 Shr32From Shr32To,
        Sar Dword: Sar32 Sar32From Sar32To,
        Imul Dword: Imul32 Imul32From Imul32To,
        Mov Byte: Mov8 Mov8From Mov8To,
        Add Byte: Add8 Add8From Add8To,
        Sub Byte: Sub8 Sub8From Sub8To,
        Cmp Byte: Cmp8 Cmp8From Cmp8To,
        Inc Byte: Inc8 Inc8From Inc8To,
        Dec Byte: Dec8 Dec8From Dec8To,
        And Byte: And8 And8From And8To,
        Or Byte: Or8 Or8From Or8To,
        Xor Byte: Xor8 Xor8From Xor8To,
        Test Byte: Test8 Test8From Test8To,
        Mov Word: Mov16 Mov16From Mov16To,
        Cmp Word: Cmp16 Cmp16From Cmp16To,
    }
    jumps {
        Overflow NoOverflow Below AboveOrEqual Equal NotEqual BelowOrEqual Above
        Sign NoSign Parity NoParity Less GreaterOrEqual LessOrEqual Greater
    }
    others {
        Lea ExtendByteRegister ExtendByte ExtendWord ScaleRegister MulRegister DivRegister
        PushValue PushMemory PopRegister Leave Jmp Loop Call Ret Other
    }
}

/// Registers are slot numbers, and a shift picks the high byte.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Op {
    pub(super) kind: Kind,
    pub(super) target: u8,
    pub(super) target_shift: u8,
    pub(super) source: u8,
    pub(super) source_shift: u8,
    pub(super) base: u8,
    pub(super) index: u8,
    pub(super) scale: u8,
    pub(super) displacement: u32,
    /// A constant, or the index of the op that a jump goes to.
    pub(super) immediate: u32,
}

impl Op {
    /// Leaves its instruction to the plain path.
    const OTHER: Self = Self {
        kind: Kind::Other,
        target: NO_REGISTER,
        target_shift: 0,
        source: NO_REGISTER,
        source_shift: 0,
        base: NO_REGISTER,
        index: NO_REGISTER,
        scale: 0,
        displacement: 0,
        immediate: 0,
    };

    pub(crate) fn decode(instruction: &Instruction, code_length: usize) -> Self {
        let Some(kind) = kind_of(instruction) else { return Self::OTHER };
        let mut op = Self { kind, ..Self::OTHER };
        let only_reads =
            matches!(instruction.mnemonic, Mnemonic::Push | Mnemonic::Mul | Mnemonic::Div);
        for (position, operand) in instruction.operands.into_iter().enumerate() {
            op.take(operand, position == 0 && !only_reads);
        }
        match instruction.target().map(|address| address.wrapping_sub(layout::CODE)) {
            Some(index) if index as usize >= code_length => Self::OTHER,
            Some(index) => Self { immediate: index, ..op },
            None => op,
        }
    }

    fn take(&mut self, operand: Operand, is_target: bool) {
        match operand {
            Operand::None => {}
            Operand::Immediate(value) => self.immediate = value,
            Operand::Register(register) if is_target => {
                (self.target, self.target_shift) = (register.number, register.shift);
            }
            Operand::Register(register) => {
                (self.source, self.source_shift) = (register.number, register.shift);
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

fn kind_of(instruction: &Instruction) -> Option<Kind> {
    use Mnemonic::*;
    use Operand::{Immediate, Memory, None as Absent, Register};
    use Size::{Byte, Dword, Word};
    let &Instruction { mnemonic, size, operands } = instruction;
    Some(match (mnemonic, size, operands) {
        (Lea, Dword, [Register(_), Memory(..), _]) => Kind::Lea,
        (Movzx, Dword, [Register(_), Register(from), _]) if from.size() == Byte => {
            Kind::ExtendByteRegister
        }
        (Movzx, Dword, [Register(_), Memory(_, Byte), _]) => Kind::ExtendByte,
        (Movzx, Dword, [Register(_), Memory(_, Word), _]) => Kind::ExtendWord,
        (Imul, Dword, [Register(_), Register(_), Immediate(_)]) => Kind::ScaleRegister,
        (Imul, _, [_, Absent, _] | [_, _, Immediate(_)]) => return None,
        (Mul, Dword, [Register(_), ..]) => Kind::MulRegister,
        (Div, Dword, [Register(_), ..]) => Kind::DivRegister,
        (Push, Dword, [Memory(..), ..]) => Kind::PushMemory,
        (Push, Dword, _) => Kind::PushValue,
        (Pop, Dword, [Register(_), ..]) => Kind::PopRegister,
        (Leave, ..) => Kind::Leave,
        (Jmp, _, [Immediate(_), ..]) => Kind::Jmp,
        (Jump(condition), _, [Immediate(_), ..]) => jump_kind(condition),
        (Loop, Dword, [Immediate(_), ..]) => Kind::Loop,
        (Call, _, [Immediate(_), ..]) => Kind::Call,
        (Ret, ..) => Kind::Ret,
        (_, _, [Register(_), Memory(..), _]) => update_kinds(mnemonic, size)?[1],
        (_, _, [Register(_), ..]) => update_kinds(mnemonic, size)?[0],
        (_, _, [Memory(..), ..]) => update_kinds(mnemonic, size)?[2],
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn four_ops_fit_a_cache_line() {
        assert_eq!(size_of::<super::Op>(), 16);
    }
}
