//! The grammar of expressions. It evaluates as it goes.

use super::operators::{self, Binary};
use super::{Form, Value};
use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::limits;
use crate::syntax::{Cursor, Kind, Token};
use inarow_source::Span;

/// How tightly NOT binds, among the levels of [`Binary::level`].
const NOT_LEVEL: u8 = 3;

pub(super) struct Parser<'p, 'a, 't> {
    pub(super) assembler: &'p mut Assembler<'a>,
    pub(super) cursor: Cursor<'t>,
    pub(super) depth: usize,
    /// Inside square brackets a register is part of an address.
    pub(super) is_in_brackets: bool,
    /// Inside OPATTR an undefined name is no error.
    pub(super) is_probing: bool,
}

impl<'p, 'a, 't> Parser<'p, 'a, 't> {
    pub(super) fn new(assembler: &'p mut Assembler<'a>, cursor: Cursor<'t>) -> Self {
        Self { assembler, cursor, depth: 0, is_in_brackets: false, is_probing: false }
    }

    pub(super) fn expression(&mut self) -> Result<Value> {
        self.binary(0)
    }

    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Result<Value>) -> Result<Value> {
        self.depth = limits::deeper(self.depth, self.cursor.last)?;
        let value = parse(self);
        self.depth -= 1;
        value
    }

    /// From the token at which `start` was taken to the last one read.
    fn since(&self, start: Cursor) -> Span {
        start.peek().map_or(start.last, |first| first.span.to(self.cursor.last))
    }

    fn binary(&mut self, lowest: u8) -> Result<Value> {
        let start = self.cursor;
        let mut left = self.unary()?;
        while let Some(operator) = self.cursor.peek().and_then(|token| Binary::named(&token.key))
            && operator.level() >= lowest
        {
            self.cursor.take();
            let right = self.binary(operator.level() + 1)?;
            left = operator.apply(left, right, self.since(start))?;
        }
        Ok(left)
    }

    fn unary(&mut self) -> Result<Value> {
        let start = self.cursor;
        let is_operator = |token: &Token| {
            matches!(
                &*token.key,
                "+" | "-" | "not" | "low" | "high" | "lowword" | "highword" | "offset" | "short"
            )
        };
        let Some(operator) = self.cursor.take_if(is_operator) else { return self.cast() };
        let operand = match &*operator.key {
            "not" => self.nested(|parser| parser.binary(NOT_LEVEL))?,
            _ => self.nested(Self::unary)?,
        };
        operators::unary(&operator.key, operand, self.since(start))
    }

    fn cast(&mut self) -> Result<Value> {
        let start = self.cursor;
        if self.cursor.eat("near") {
            self.cursor.expect("ptr")?;
            return self.nested(Self::unary);
        }
        let ty = self.query()?;
        if !self.cursor.eat("ptr") {
            return Ok(ty);
        }
        let operand = self.nested(Self::unary)?;
        operators::cast(ty, operand, self.since(start))
    }

    /// The operators that ask about their operand.
    fn query(&mut self) -> Result<Value> {
        let start = self.cursor;
        if self.cursor.eat("opattr") {
            let was_probing = std::mem::replace(&mut self.is_probing, true);
            let operand = self.nested(Self::postfix);
            self.is_probing = was_probing;
            return operand.map(|operand| operators::attributes(&operand));
        }
        let asks = |token: &Token| {
            matches!(&*token.key, "type" | "sizeof" | "lengthof" | "size" | "length")
        };
        let Some(operator) = self.cursor.take_if(asks) else { return self.postfix() };
        let was_in_brackets = std::mem::take(&mut self.is_in_brackets);
        let operand = self.nested(Self::query)?;
        self.is_in_brackets = was_in_brackets;
        operators::query(operator, operand, self.since(start))
    }

    /// Brackets or parentheses beside a value add to it.
    fn postfix(&mut self) -> Result<Value> {
        let start = self.cursor;
        let mut value = self.primary()?;
        loop {
            if self.cursor.is_at("[") || self.cursor.is_at("(") {
                let offset = self.primary()?;
                value = Binary::Add.apply(value, offset, self.since(start))?;
            } else if self.cursor.eat(".") {
                let field = self.cursor.name()?;
                value = self.field(value, field)?;
            } else {
                return Ok(value);
            }
        }
    }

    fn primary(&mut self) -> Result<Value> {
        let starts_value = |token: &Token| match token.kind {
            Kind::Sign => token.is("(") || token.is("["),
            Kind::Unclosed | Kind::Bracketed => false,
            _ => true,
        };
        let token =
            self.cursor.take_if(starts_value).ok_or_else(|| self.cursor.expected("a value"))?;
        match (token.kind, &*token.key) {
            (Kind::Integer, _) => integer(token, self.assembler.module.radix()),
            (Kind::Real, _) => Err(Error::unsupported(
                token.span,
                format!("a real number in an expression (`{}`)", token.text),
            )),
            (Kind::Quoted, _) => self.characters(token),
            (_, "(") => self.enclosed(")", self.is_in_brackets),
            (_, "[") => self.enclosed("]", true),
            (_, "cs" | "ds" | "es" | "ss") => self.after_segment(token),
            _ => self.word(token),
        }
    }

    fn enclosed(&mut self, close: &str, is_in_brackets: bool) -> Result<Value> {
        let was_in_brackets = std::mem::replace(&mut self.is_in_brackets, is_in_brackets);
        let value = self.nested(Self::expression)?;
        self.is_in_brackets = was_in_brackets;
        self.cursor.expect(close).map(|()| value)
    }

    /// All four segments cover the same memory, so a prefix only says that a number is an address.
    fn after_segment(&mut self, segment: &Token) -> Result<Value> {
        if !self.cursor.eat(":") {
            return Err(Error::unsupported(
                segment.span,
                format!("the segment register `{}`", segment.text),
            ));
        }
        let value = self.nested(Self::cast)?;
        Ok(if value.form == Form::Number { Value { form: Form::Memory, ..value } } else { value })
    }

    /// Up to four characters make a number, the first one highest.
    fn characters(&self, token: &Token) -> Result<Value> {
        let bytes = self.assembler.string_bytes(token)?;
        if bytes.len() > 4 {
            return Err(Error::new(token.span, "this string is too long to be a number")
                .tip("define it with BYTE in .data, and use its OFFSET"));
        }
        Ok(Value::number(bytes.iter().fold(0, |number, &byte| number << 8 | i128::from(byte))))
    }
}

fn integer(token: &Token, default_radix: u32) -> Result<Value> {
    let text = token.text.to_ascii_lowercase();
    let (digits, suffix) = text.split_at(text.len() - 1);
    let (digits, radix) = match suffix {
        "h" => (digits, 16),
        "o" | "q" => (digits, 8),
        "y" => (digits, 2),
        "t" => (digits, 10),
        "b" if default_radix <= 11 => (digits, 2),
        "d" if default_radix <= 13 => (digits, 10),
        _ => (text.as_str(), default_radix),
    };
    if digits.chars().all(|digit| digit.is_digit(radix)) {
        let number = u128::from_str_radix(digits, radix);
        return number
            .map(|number| Value::number(number as i128))
            .map_err(|_| Error::new(token.span, "this number is too large"));
    }
    let bare = text.trim_start_matches("0x");
    let tip = bare.chars().all(|digit| digit.is_ascii_hexdigit()).then(|| {
        format!(
            "a hexadecimal number ends with h: `0{}h`",
            bare.trim_start_matches('0').to_ascii_uppercase()
        )
    });
    Err(Error::new(token.span, format!("`{}` is not a number", token.text)).maybe_tip(tip))
}
