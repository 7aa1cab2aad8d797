//! The spellings of x87 instructions, and which operands each takes.

use super::check::{Argument, operand_of};
use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::expression::Form;
use crate::syntax::{Token, span_of};
use inarow_source::Span;
use inarow_x86::FloatOperand::{Decimal, Integer, IntoStack, Real, Stack};
use inarow_x86::{
    Condition, Float, FloatOp, FloatOperand, Instruction, Mnemonic, Operand, Register, Size,
};

/// A way to write an instruction's operands.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// None, which stands for this one and pops this many more registers.
    Bare(FloatOperand, u8),
    /// `ST(i)` or `ST, ST(i)`.
    From,
    /// `ST(i)` or `ST(i), ST`, where `ST(i)` takes the result.
    Into,
    /// Memory in this format.
    Memory(FloatOperand),
    /// Memory of any type, for the unit's state.
    Block,
    Ax,
}

use Shape::*;

const NONE: &[Shape] = &[Bare(Stack(0), 0)];
const SECOND: Shape = Bare(Stack(1), 0);
const WORD: Shape = Memory(Integer(2));
const REAL4: Shape = Memory(Real(4));
const REAL8: Shape = Memory(Real(8));
const ARITHMETIC: &[Shape] = &[Bare(IntoStack(1), 1), From, Into, REAL4, REAL8];
const POPPING: &[Shape] = &[Bare(IntoStack(1), 0), Into];
const COMPARISON: &[Shape] = &[SECOND, From, REAL4, REAL8];
const ANY_REAL: &[Shape] = &[From, REAL4, REAL8, Memory(Real(10))];
const SHORT: &[Shape] = &[WORD, Memory(Integer(4))];
const ANY_INTEGER: &[Shape] = &[WORD, Memory(Integer(4)), Memory(Integer(8))];

/// Each spelling with its operation and how many registers it pops, by the operands that they take.
type Row = (&'static [Shape], &'static [(&'static str, FloatOp, u8)]);

#[rustfmt::skip]
const ROWS: &[Row] = {
    use Condition::*;
    use FloatOp::*;
    &[
        (ANY_REAL, &[("fld", Ld, 0), ("fstp", St, 1)]),
        (&[From, REAL4, REAL8], &[("fst", St, 0)]),
        (ANY_INTEGER, &[("fild", Ld, 0), ("fistp", St, 1), ("fisttp", Isttp, 1)]),
        (&[Memory(Decimal)], &[("fbld", Ld, 0), ("fbstp", St, 1)]),
        (ARITHMETIC, &[
            ("fadd", Add, 0), ("fsub", Sub, 0), ("fsubr", Subr, 0), ("fmul", Mul, 0), ("fdiv", Div, 0), ("fdivr", Divr, 0),
        ]),
        (POPPING, &[
            ("faddp", Add, 1), ("fsubp", Sub, 1), ("fsubrp", Subr, 1), ("fmulp", Mul, 1), ("fdivp", Div, 1),
            ("fdivrp", Divr, 1),
        ]),
        (SHORT, &[
            ("fist", St, 0), ("fiadd", Add, 0), ("fisub", Sub, 0), ("fisubr", Subr, 0), ("fimul", Mul, 0),
            ("fidiv", Div, 0), ("fidivr", Divr, 0), ("ficom", Com, 0), ("ficomp", Com, 1),
        ]),
        (COMPARISON, &[("fcom", Com, 0), ("fcomp", Com, 1)]),
        (&[SECOND], &[("fcompp", Com, 2), ("fucompp", Ucom, 2)]),
        (&[SECOND, From], &[
            ("fucom", Ucom, 0), ("fucomp", Ucom, 1), ("fcomi", Comi, 0), ("fcomip", Comi, 1), ("fucomi", Ucomi, 0),
            ("fucomip", Ucomi, 1), ("fcmovb", Cmov(Below), 0), ("fcmovnb", Cmov(AboveOrEqual), 0),
            ("fcmove", Cmov(Equal), 0), ("fcmovne", Cmov(NotEqual), 0), ("fcmovbe", Cmov(BelowOrEqual), 0),
            ("fcmovnbe", Cmov(Above), 0), ("fcmovu", Cmov(Parity), 0), ("fcmovnu", Cmov(NoParity), 0),
        ]),
        (&[SECOND, From, Into], &[("fxch", Xch, 0)]),
        (&[From], &[("ffree", Free, 0)]),
        (NONE, &[
            ("fld1", Ld1, 0), ("fldz", Ldz, 0), ("fldpi", Ldpi, 0), ("fldl2e", Ldl2e, 0), ("fldl2t", Ldl2t, 0),
            ("fldlg2", Ldlg2, 0), ("fldln2", Ldln2, 0), ("fabs", Abs, 0), ("fchs", Chs, 0), ("fsqrt", Sqrt, 0),
            ("frndint", Rndint, 0), ("fscale", Scale, 0), ("fxtract", Xtract, 0), ("fprem", Prem, 0),
            ("fprem1", Prem1, 0), ("fsin", Sin, 0), ("fcos", Cos, 0), ("fsincos", Sincos, 0), ("fptan", Ptan, 0),
            ("fpatan", Patan, 1), ("fyl2x", Yl2x, 1), ("fyl2xp1", Yl2xp1, 1), ("f2xm1", Exp2m1, 0), ("ftst", Tst, 0),
            ("fxam", Xam, 0), ("finit", Init, 0), ("fninit", Init, 0), ("fclex", Clex, 0), ("fnclex", Clex, 0),
            ("fincstp", Incstp, 0), ("fdecstp", Decstp, 0), ("fnop", Nop, 0), ("fwait", Nop, 0), ("wait", Nop, 0),
        ]),
        (&[WORD], &[("fldcw", Ldcw, 0), ("fstcw", Stcw, 0), ("fnstcw", Stcw, 0)]),
        (&[WORD, Ax], &[("fstsw", Stsw, 0), ("fnstsw", Stsw, 0)]),
        (&[Block], &[
            ("fstenv", Stenv, 0), ("fnstenv", Stenv, 0), ("fldenv", Ldenv, 0), ("fsave", Save, 0),
            ("fnsave", Save, 0), ("frstor", Rstor, 0),
        ]),
    ]
};

/// Every spelling, with an operand that [`Assembler::float_instruction`] replaces.
pub(super) fn spellings() -> impl Iterator<Item = (&'static str, Float)> {
    ROWS.iter().flat_map(|row| row.1).map(|&(name, operation, pops)| {
        let mut float = Float::new(operation, Stack(0), pops);
        float.waits = !name.starts_with("fn") || name == "fnop";
        (name, float)
    })
}

enum Given {
    Stack(u8),
    Other(Argument),
}

impl Assembler<'_> {
    pub(super) fn float_instruction(
        &mut self,
        word: &Token,
        mut float: Float,
        operands: &[&[Token]],
        span: Span,
    ) -> Result<Instruction> {
        let row = ROWS.iter().find(|row| row.1.iter().any(|&(name, ..)| word.is(name)));
        let shapes = row.map_or(NONE, |row| row.0);
        let given = operands.iter().map(|tokens| self.float_operand(tokens, word.span));
        let given = given.collect::<Result<Vec<_>>>()?;
        let place = match given.as_slice() {
            [Given::Other(only)] if only.value.is_unknown() => {
                return Ok(Instruction::new(Mnemonic::Nop, Size::Dword, []));
            }
            [Given::Other(only)] => operand_of(&only.value, Size::Word),
            _ => Operand::None,
        };
        let fitting = shapes.iter().find_map(|&shape| fit(shape, shapes, &given));
        let (operand, more_pops) = fitting.ok_or_else(|| misfit(word, shapes, &given, span))?;
        (float.operand, float.pops) = (operand, float.pops + more_pops);
        use FloatOp::{Isttp, Save, St, Stcw, Stenv, Stsw};
        let is_written = matches!(float.operation, St | Isttp | Stcw | Stsw | Stenv | Save);
        let operands = if is_written { [place, Operand::None] } else { [Operand::None, place] };
        Ok(Instruction::new(Mnemonic::Float(float), Size::Dword, operands))
    }

    fn float_operand(&mut self, tokens: &[Token], before: Span) -> Result<Given> {
        let span = span_of(tokens, before);
        match tokens {
            [st] if st.is("st") => Ok(Given::Stack(0)),
            [st, number @ ..] if st.is("st") => match self.constant(number, st.span)? {
                depth @ 0..8 => Ok(Given::Stack(depth as u8)),
                _ => Err(Error::new(span, "the floating-point registers are ST(0) to ST(7)")),
            },
            [.., number] if number.kind == crate::syntax::Kind::Real => Err(not_memory(span)),
            _ => Ok(Given::Other(Argument { value: self.evaluate(tokens, before)?, span })),
        }
    }
}

/// The operand and the extra pops, if what was given has this shape, which is one of `all`.
fn fit(shape: Shape, all: &[Shape], given: &[Given]) -> Option<(FloatOperand, u8)> {
    let operand = match (shape, given) {
        (Bare(operand, pops), []) => return Some((operand, pops)),
        (From, &[Given::Stack(depth)] | &[Given::Stack(0), Given::Stack(depth)]) => Stack(depth),
        (Into, &[Given::Stack(depth)] | &[Given::Stack(depth), Given::Stack(0)]) => {
            IntoStack(depth)
        }
        (Ax, [Given::Other(only)]) if only.value.form == Form::Register(Register::AX) => Stack(0),
        (Block, [Given::Other(only)]) if only.value.form == Form::Memory => Stack(0),
        (Memory(format), [Given::Other(only)]) if only.value.form == Form::Memory => {
            let is_only_format = formats(all).count() == 1;
            only.value
                .size()
                .map_or(is_only_format, |size| size == bytes(format))
                .then_some(format)?
        }
        _ => return None,
    };
    Some((operand, 0))
}

fn formats(shapes: &[Shape]) -> impl Iterator<Item = FloatOperand> {
    shapes.iter().filter_map(|&shape| if let Memory(format) = shape { Some(format) } else { None })
}

fn bytes(format: FloatOperand) -> u32 {
    if let Real(bytes) | Integer(bytes) = format { bytes.into() } else { 10 }
}

fn not_memory(span: Span) -> Error {
    Error::new(span, "the floating-point unit cannot take a constant or a general register")
        .tip("put the value in a variable, such as `half REAL8 0.5`, and name that")
}

fn misfit(word: &Token, shapes: &[Shape], given: &[Given], span: Span) -> Error {
    let name = word.key.to_uppercase();
    let sizes: Vec<_> = formats(shapes).map(|format| bytes(format).to_string()).collect();
    match given {
        [Given::Other(only)] if !sizes.is_empty() => match (only.value.form, only.value.size()) {
            (Form::Memory, Some(size)) => Error::new(
                only.span,
                format!("{name} takes memory of {} bytes, but this has {size}", sizes.join(" or ")),
            ),
            (Form::Memory, None) => {
                Error::new(only.span, "the size of this memory operand is not known")
                    .tip("put a type and PTR before it, as in `REAL8 PTR [esi]`")
            }
            _ => not_memory(only.span),
        },
        _ => {
            let written = shapes.iter().map(|shape| match shape {
                Bare(..) => "no operand",
                From => "ST(i)",
                Into => "ST(i) and then ST(0)",
                Memory(_) | Block => "one variable",
                Ax => "AX",
            });
            let mut written: Vec<_> = written.collect();
            written.dedup();
            Error::new(span, format!("{name} cannot take these operands"))
                .tip(format!("it takes {}", written.join(", or ")))
        }
    }
}
