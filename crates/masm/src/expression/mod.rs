//! Expressions, from constants to memory operands.

mod names;
mod operators;
mod parser;
mod value;

pub(crate) use value::{Form, Value};

use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::syntax::{Cursor, Token, span_of};
use inarow_source::Span;
use inarow_x86::{Register, Size};
use parser::Parser;

impl Assembler<'_> {
    /// Evaluates as much as makes an expression.
    pub(crate) fn expression(&mut self, cursor: &mut Cursor) -> Result<Value> {
        let mut parser = Parser::new(self, *cursor);
        let value = parser.expression();
        let span = cursor.peek().map_or(cursor.last, |first| first.span.to(parser.cursor.last));
        *cursor = parser.cursor;
        widened(value?, span)
    }

    /// Evaluates all of `tokens`, which follow `before`.
    pub(crate) fn evaluate(&mut self, tokens: &[Token], before: Span) -> Result<Value> {
        let mut cursor = Cursor::new(tokens, before);
        let value = self.expression(&mut cursor)?;
        cursor.finish().map(|()| value)
    }

    /// The value of `tokens` if they are an expression. Nothing is reported.
    pub(crate) fn try_evaluate(&mut self, tokens: &[Token], before: Span) -> Option<Value> {
        let mut parser =
            Parser { is_probing: true, ..Parser::new(self, Cursor::new(tokens, before)) };
        parser.expression().ok().filter(|value| parser.cursor.is_done() && !value.is_unknown())
    }

    /// Evaluates a number that is known when assembling. An undefined name counts as 0.
    pub(crate) fn constant(&mut self, tokens: &[Token], before: Span) -> Result<i128> {
        let value = self.evaluate(tokens, before)?;
        value.constant().ok_or_else(|| not_constant(span_of(tokens, before)))
    }
}

/// Beside a variable, whose address has 32 bits, ML takes a 16-bit register for the whole one: `table[bx]` uses EBX.
fn widened(value: Value, span: Span) -> Result<Value> {
    let narrow = value.address().registers().find(|register| register.size() != Size::Dword);
    match narrow {
        None => Ok(value),
        Some(register) if value.section.is_none() || register.whole() == Register::ESP => {
            Err(names::too_narrow(register, span))
        }
        Some(_) => {
            let index = value.index.map(|(index, scale)| (index.whole(), scale));
            Ok(Value { base: value.base.map(Register::whole), index, ..value })
        }
    }
}

pub(crate) fn not_constant(span: Span) -> Error {
    Error::new(span, "expected a constant").tip(
        "this is worked out when assembling, so it cannot use a register or a variable's value",
    )
}
