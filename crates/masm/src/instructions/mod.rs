//! Instruction statements.

mod check;
mod float;
mod length;
mod names;

pub(crate) use check::{Argument, check, operand_of};
pub(crate) use names::{is_prefix, mnemonic_named, mnemonic_names};

use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::outline::Origin;
use crate::syntax::{Cursor, Token, reserved, span_of, split_commas};
use inarow_source::Span;
use inarow_x86::{Instruction, Mnemonic, Operand, Repeat, Size};

impl Assembler<'_> {
    pub(crate) fn instruction(&mut self, first: &Token, rest: &[Token], span: Span) -> Result {
        let parsed = self.parse_instruction(first, rest, span);
        // Something takes its place in any case, so that later labels keep their addresses from pass to pass.
        let mut instruction =
            *parsed.as_ref().unwrap_or(&Instruction::new(Mnemonic::Nop, Size::Dword, []));
        if first.is("ret") {
            let dropped = self.write_epilogue(span)?;
            if instruction.operands[0] == Operand::None && dropped > 0 {
                instruction.operands[0] = Operand::Immediate(dropped);
            }
        }
        self.emit(instruction, Origin::Written, span)?;
        self.note_mentions(self.sections.origins.len() - 1, rest);
        parsed.map(drop)
    }

    fn parse_instruction(
        &mut self,
        first: &Token,
        rest: &[Token],
        span: Span,
    ) -> Result<Instruction> {
        let mut cursor = Cursor::new(rest, first.span);
        let word = if is_prefix(&first.key) { cursor.name()? } else { first };
        let (mnemonic, size) = mnemonic_named(&word.key).ok_or_else(|| {
            Error::new(word.span, format!("`{}` is not an instruction", word.text))
        })?;
        let mnemonic = match (mnemonic, &*first.key) {
            (Mnemonic::String(operation, _), "rep" | "repe" | "repz") => {
                Mnemonic::String(operation, Repeat::WhileEqual)
            }
            (Mnemonic::String(operation, _), "repne" | "repnz") => {
                Mnemonic::String(operation, Repeat::WhileNotEqual)
            }
            (_, key) if key.starts_with("rep") => {
                return Err(Error::new(
                    span,
                    format!(
                        "{} repeats only string instructions, such as MOVSB",
                        first.key.to_uppercase()
                    ),
                ));
            }
            _ => mnemonic,
        };
        if let Mnemonic::Float(float) = mnemonic {
            return self.float_instruction(word, float, &split_commas(cursor.rest()), span);
        }
        let mut arguments = Vec::new();
        for tokens in split_commas(cursor.rest()) {
            let before = arguments.last().map_or(word.span, |last: &Argument| last.span);
            arguments.push(Argument {
                value: self.evaluate(tokens, before)?,
                span: span_of(tokens, before),
            });
        }
        if mnemonic == Mnemonic::Breakpoint
            && arguments.first().is_some_and(|vector| vector.value.number != 3)
        {
            return Err(Error::unsupported(
                span,
                format!("{} (a software interrupt)", reserved::DOS),
            ));
        }
        check(mnemonic, size, &word.key.to_uppercase(), &arguments, span)
    }
}
