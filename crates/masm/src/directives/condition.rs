//! The conditions of `.IF`, `.WHILE` and `.UNTIL`, and the jumps that they become.

use super::blocks::Label;
use crate::assembler::Assembler;
use crate::error::Result;
use crate::expression::{Form, Value};
use crate::instructions::{Argument, check};
use crate::limits;
use crate::outline::Origin;
use crate::syntax::{Cursor, Token, closing_bracket, span_of, split_at};
use inarow_source::Span;
use inarow_x86::{Condition, Instruction, Mnemonic};

/// Each sign, with its condition for unsigned and for signed operands.
const COMPARISONS: [(&str, Condition, Condition); 7] = [
    ("==", Condition::Equal, Condition::Equal),
    ("!=", Condition::NotEqual, Condition::NotEqual),
    ("<", Condition::Below, Condition::Less),
    ("<=", Condition::BelowOrEqual, Condition::LessOrEqual),
    (">", Condition::Above, Condition::Greater),
    (">=", Condition::AboveOrEqual, Condition::GreaterOrEqual),
    ("&", Condition::NotEqual, Condition::NotEqual),
];

const FLAGS: [(&str, Condition); 5] = [
    ("carry?", Condition::Below),
    ("overflow?", Condition::Overflow),
    ("parity?", Condition::Parity),
    ("sign?", Condition::Sign),
    ("zero?", Condition::Equal),
];

#[derive(Debug)]
pub(super) enum Test {
    Constant(bool),
    /// The flags, after the instruction if there is one.
    Flags(Option<Instruction>, Condition),
    Not(Box<Test>),
    /// `||` is decided by the first part that is true, and `&&` by the first that is false.
    Chain {
        decided_by: bool,
        parts: Vec<Test>,
    },
}

impl Assembler<'_> {
    /// A wrong condition is reported, and the block goes on as if it were true.
    pub(super) fn test(&mut self, tokens: &[Token], before: Span) -> Test {
        self.parse_test(tokens, before, 0).unwrap_or_else(|error| {
            self.report(error);
            Test::Constant(true)
        })
    }

    fn parse_test(&mut self, tokens: &[Token], before: Span, depth: usize) -> Result<Test> {
        let depth = limits::deeper(depth, before)?;
        for (sign, decided_by) in [("||", true), ("&&", false)] {
            let parts = split_at(tokens, |token| token.is(sign));
            if parts.len() > 1 {
                let parts = parts
                    .into_iter()
                    .map(|part| self.parse_test(part, before, depth))
                    .collect::<Result<_>>()?;
                return Ok(Test::Chain { decided_by, parts });
            }
        }
        match tokens {
            [not, rest @ ..] if not.is("!") => {
                Ok(Test::Not(self.parse_test(rest, not.span, depth)?.into()))
            }
            [open, inner @ .., _]
                if open.is("(") && closing_bracket(tokens) == Some(tokens.len() - 1) =>
            {
                self.parse_test(inner, open.span, depth)
            }
            _ => match FLAGS.iter().find(|(name, _)| matches!(tokens, [only] if only.is(name))) {
                Some(&(_, condition)) => Ok(Test::Flags(None, condition)),
                None => self.comparison(tokens, before),
            },
        }
    }

    /// A lone value is compared with zero.
    fn comparison(&mut self, tokens: &[Token], before: Span) -> Result<Test> {
        let mut cursor = Cursor::new(tokens, before);
        let left = self.expression(&mut cursor)?;
        let left = Argument {
            value: left,
            span: span_of(&tokens[..tokens.len() - cursor.rest().len()], before),
        };
        let ((sign, unsigned, signed), right) =
            match COMPARISONS.into_iter().find(|(sign, ..)| cursor.eat(sign)) {
                Some(comparison) => (comparison, self.evaluate(cursor.rest(), cursor.last)?),
                None if cursor.is_done() => (COMPARISONS[1], Value::number(0)),
                None => return Err(cursor.expected("a comparison such as `==`, or `&&` or `||`")),
            };
        let is_number =
            |value: &Value| !matches!(value.form, Form::Register(_) | Form::Memory | Form::Unknown);
        if is_number(&left.value) && is_number(&right) {
            return Ok(Test::Constant(compare(sign, left.value.number, right.number)));
        }
        let condition = if left.value.is_signed() || right.is_signed() { signed } else { unsigned };
        let right = Argument { value: right, span: span_of(cursor.rest(), before) };
        let mnemonic = if sign == "&" { Mnemonic::Test } else { Mnemonic::Cmp };
        let instruction =
            check(mnemonic, None, "a comparison", &[left, right], span_of(tokens, before))?;
        Ok(Test::Flags(Some(instruction), condition))
    }

    /// Jumps to `target` if the test comes out as `outcome`, and else falls through.
    pub(super) fn jump_if(
        &mut self,
        test: &Test,
        outcome: bool,
        target: Label,
        at: Span,
    ) -> Result {
        match test {
            Test::Constant(value) if *value == outcome => self.jump(Mnemonic::Jmp, target, at),
            Test::Constant(_) => Ok(()),
            Test::Not(inner) => self.jump_if(inner, !outcome, target, at),
            &Test::Flags(instruction, condition) => {
                instruction
                    .map_or(Ok(()), |instruction| self.emit(instruction, Origin::Generated, at))?;
                self.jump(
                    Mnemonic::Jump(if outcome { condition } else { condition.opposite() }),
                    target,
                    at,
                )
            }
            Test::Chain { decided_by, parts } => {
                let past = self.blocks.new_label();
                let decided = if *decided_by == outcome { target } else { past };
                for (position, part) in parts.iter().enumerate() {
                    match position + 1 == parts.len() {
                        true => self.jump_if(part, outcome, target, at)?,
                        false => self.jump_if(part, *decided_by, decided, at)?,
                    }
                }
                self.place_label(past, at)
            }
        }
    }
}

fn compare(sign: &str, a: i128, b: i128) -> bool {
    match sign {
        "==" => a == b,
        "!=" => a != b,
        "<" => a < b,
        "<=" => a <= b,
        ">" => a > b,
        ">=" => a >= b,
        _ => a & b != 0,
    }
}
