//! Floating-point instructions as the assembler hands them over.

use crate::Condition;

/// An x87 instruction. Memory that it writes is the first operand of its [`crate::Instruction`], and memory that it
/// reads is the second.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Float {
    pub operation: FloatOp,
    pub operand: FloatOperand,
    /// How many registers it pops afterwards.
    pub pops: u8,
    /// Whether it first raises an exception that is pending. The spellings that start with `FN` do not.
    pub waits: bool,
}

impl Float {
    pub const fn new(operation: FloatOp, operand: FloatOperand, pops: u8) -> Self {
        Self { operation, operand, pops, waits: true }
    }
}

/// What an instruction works on, besides `ST(0)`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum FloatOperand {
    Stack(u8),
    /// A register that takes the result too.
    IntoStack(u8),
    /// Memory, with its size in bytes.
    Real(u8),
    Integer(u8),
    /// Ten bytes of packed decimal digits.
    Decimal,
}

/// Those without a comment are Intel's instruction of that name, less its `F`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum FloatOp {
    Ld, St, Isttp, Xch, Cmov(Condition), Free,
    Ld1, Ldz, Ldpi, Ldl2e, Ldl2t, Ldlg2, Ldln2,
    Add, Sub, Subr, Mul, Div, Divr,
    Abs, Chs, Sqrt, Rndint, Scale, Xtract, Prem, Prem1,
    Sin, Cos, Sincos, Ptan, Patan, Yl2x, Yl2xp1,
    /// F2XM1.
    Exp2m1,
    Com, Ucom, Comi, Ucomi, Tst, Xam,
    Init, Clex, Ldcw, Stcw, Stsw, Stenv, Ldenv, Save, Rstor, Incstp, Decstp, Nop,
}
