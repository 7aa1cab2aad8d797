//! Instructions as the assembler hands them over.

use crate::{Float, Register, Size};

/// What a conditional jump, move or set tests.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    Overflow,
    NoOverflow,
    Below,
    AboveOrEqual,
    Equal,
    NotEqual,
    BelowOrEqual,
    Above,
    Sign,
    NoSign,
    Parity,
    NoParity,
    Less,
    GreaterOrEqual,
    LessOrEqual,
    Greater,
}

impl Condition {
    /// In the processor's order, which puts each beside its opposite.
    pub const ALL: [Self; 16] = {
        use Condition::*;
        #[rustfmt::skip]
        let all = [
            Overflow, NoOverflow, Below, AboveOrEqual, Equal, NotEqual, BelowOrEqual, Above,
            Sign, NoSign, Parity, NoParity, Less, GreaterOrEqual, LessOrEqual, Greater,
        ];
        all
    };

    #[must_use]
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

/// The five string instructions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StringOp {
    Movs,
    Cmps,
    Scas,
    Lods,
    Stos,
}

/// The prefix of a string instruction. `REP` is `WhileEqual`; only comparisons test the zero flag.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Repeat {
    Once,
    WhileEqual,
    WhileNotEqual,
}

/// An operation. Those without a comment are Intel's instruction of that name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Mnemonic {
    Mov, Movzx, Movsx, Lea, Xchg, Xadd, Cmpxchg, Bswap, Xlat, Cmov(Condition), Set(Condition),
    Push, Pop, Pusha, Popa, Pushf, Popf, Lahf, Sahf, Enter, Leave,
    Add, Adc, Sub, Sbb, Cmp, Inc, Dec, Neg, Mul, Imul, Div, Idiv,
    And, Or, Xor, Not, Test, Shl, Shr, Sar, Rol, Ror, Rcl, Rcr, Shld, Shrd,
    Bt, Bts, Btr, Btc, Bsf, Bsr, Popcnt,
    Daa, Das, Aaa, Aas, Aam, Aad,
    Clc, Stc, Cmc, Cld, Std, Nop,
    Jmp, Jump(Condition), Jcxz, Loop, Loope, Loopne, Call, Ret,
    String(StringOp, Repeat),
    Float(Float),
    /// CBW or CWDE, by the size of the result.
    Cbw,
    /// CWD or CDQ, by the size of the source.
    Cwd,
    /// An instruction that Windows does not let a program run, such as HLT.
    Privileged,
    /// `INT 3`.
    Breakpoint,
    /// The place of data that was defined between instructions.
    Data,
}

/// `base + index * scale + displacement`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Address {
    pub base: Option<Register>,
    /// With its scale: 1, 2, 4 or 8.
    pub index: Option<(Register, u8)>,
    pub displacement: u32,
}

impl Address {
    pub fn based(base: Register, displacement: u32) -> Self {
        Self { base: Some(base), index: None, displacement }
    }

    /// The registers that the address is made from.
    pub fn registers(self) -> impl Iterator<Item = Register> {
        self.base.into_iter().chain(self.index.map(|(index, _)| index))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operand {
    None,
    Register(Register),
    /// A number, or the address that a jump goes to.
    Immediate(u32),
    Memory(Address, Size),
}

impl Operand {
    /// The size of a register or of memory.
    pub fn size(self) -> Option<Size> {
        match self {
            Self::Register(register) => Some(register.size()),
            Self::Memory(_, size) => Some(size),
            Self::None | Self::Immediate(_) => None,
        }
    }
}

impl From<Register> for Operand {
    fn from(register: Register) -> Self {
        Self::Register(register)
    }
}

/// One instruction. The assembler answers for the operands making sense together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Instruction {
    pub mnemonic: Mnemonic,
    /// The size that the operation works in.
    pub size: Size,
    /// The destination first.
    pub operands: [Operand; 3],
}

impl Instruction {
    pub fn new(mnemonic: Mnemonic, size: Size, given: impl IntoIterator<Item = Operand>) -> Self {
        let mut given = given.into_iter();
        let operands = std::array::from_fn(|_| given.next().unwrap_or(Operand::None));
        Self { mnemonic, size, operands }
    }

    /// `push ebp` and `mov ebp, esp`, with which a stack frame starts.
    pub fn frame_opening() -> [Self; 2] {
        let (ebp, esp) = (Register::EBP.into(), Register::ESP.into());
        [
            Self::new(Mnemonic::Push, Size::Dword, [ebp]),
            Self::new(Mnemonic::Mov, Size::Dword, [ebp, esp]),
        ]
    }

    /// Where a direct jump, loop or call goes.
    pub fn target(&self) -> Option<u32> {
        use Mnemonic::*;
        match (self.mnemonic, self.operands[0]) {
            (Jmp | Jump(_) | Jcxz | Loop | Loope | Loopne | Call, Operand::Immediate(to)) => {
                Some(to)
            }
            _ => None,
        }
    }
}
