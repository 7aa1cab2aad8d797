//! Reads expressions, such as `board[$t0 + 1] == 'X' && $s1 > 2`.

use crate::Error;

/// Reading and evaluating recurse, so an expression's size is bounded.
const MOST_TOKENS: usize = 64;
/// From the loosest binding to the tightest.
const LEVELS: [&[&str]; 7] = [
    &["||"],
    &["&&"],
    &["==", "!=", "<", "<=", ">", ">="],
    &["|"],
    &["&"],
    &["+", "-"],
    &["*", "/", "%"],
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Expression {
    Number(i64),
    /// A register or a variable.
    Name(String),
    Index(Box<Self>, Box<Self>),
    /// This many bytes at an address.
    Memory(Box<Self>, u32),
    AddressOf(Box<Self>),
    Binary(&'static str, Box<Self>, Box<Self>),
}

impl Expression {
    pub(crate) fn parse(text: &str) -> Result<Self, Error> {
        match Self::parse_start(text)? {
            (expression, "") => Ok(expression),
            _ => Err(Error::Expected("an operator, or the end of the expression")),
        }
    }

    /// The expression that `text` starts with, and the rest.
    pub(crate) fn parse_start(text: &str) -> Result<(Self, &str), Error> {
        let mut parser = Parser { rest: text.trim(), tokens: 0 };
        Ok((parser.binary(0)?, parser.rest))
    }

    /// The registers and variables that it speaks of.
    pub(crate) fn names(&self) -> Vec<&str> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Name(name) => vec![name],
            Self::Memory(inner, _) | Self::AddressOf(inner) => inner.names(),
            Self::Index(left, right) | Self::Binary(_, left, right) => {
                [left.names(), right.names()].concat()
            }
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
    tokens: usize,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> &'a str {
        let is_word = |c: char| c.is_alphanumeric() || "_$.@?".contains(c);
        let length = match self.rest.chars().next() {
            Some(first) if is_word(first) => {
                self.rest.find(|c| !is_word(c)).unwrap_or(self.rest.len())
            }
            Some('\'') => self.rest[1..].find('\'').map_or(1, |end| end + 2),
            _ if LEVELS[..3]
                .concat()
                .iter()
                .any(|sign| sign.len() == 2 && self.rest.starts_with(sign)) =>
            {
                2
            }
            first => first.map_or(0, char::len_utf8),
        };
        &self.rest[..length]
    }

    fn take(&mut self) -> Result<&'a str, Error> {
        let token = self.peek();
        self.rest = self.rest[token.len()..].trim_start();
        self.tokens += 1;
        (self.tokens <= MOST_TOKENS).then_some(token).ok_or(Error::Expected("a shorter expression"))
    }

    fn binary(&mut self, level: usize) -> Result<Expression, Error> {
        let Some(signs) = LEVELS.get(level) else { return self.operand() };
        let mut left = self.binary(level + 1)?;
        while let Some(sign) = signs.iter().find(|&&sign| sign == self.peek()) {
            self.take()?;
            left = Expression::Binary(sign, left.into(), self.binary(level + 1)?.into());
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Expression, Error> {
        let token = self.take()?;
        let size =
            ["byte", "half", "word"].iter().position(|word| word.eq_ignore_ascii_case(token));
        let mut operand = match token {
            "-" => match number(self.peek()) {
                Some(value) => self.take().and_then(|_| self.after_number(-value))?,
                None => {
                    Expression::Binary("-", Expression::Number(0).into(), self.operand()?.into())
                }
            },
            "&" => Expression::AddressOf(self.operand()?.into()),
            "*" => Expression::Memory(self.operand()?.into(), 4),
            "(" => self.inside(")")?,
            "[" => Expression::Memory(self.inside("]")?.into(), 4),
            _ if size.is_some() && self.peek() == "[" => {
                self.take()?;
                Expression::Memory(self.inside("]")?.into(), 1 << size.unwrap_or(2))
            }
            _ if token.starts_with(|c: char| c.is_alphabetic() || "_$.@?".contains(c)) => {
                Expression::Name(token.into())
            }
            _ => self.after_number(
                number(token).ok_or(Error::Expected("a register, a variable or a number"))?,
            )?,
        };
        while self.peek() == "[" {
            self.take()?;
            operand = Expression::Index(operand.into(), self.inside("]")?.into());
        }
        Ok(operand)
    }

    /// A number, or a word of memory written as in `4($sp)`.
    fn after_number(&mut self, value: i64) -> Result<Expression, Error> {
        if self.peek() != "(" {
            return Ok(Expression::Number(value));
        }
        self.take()?;
        let address =
            Expression::Binary("+", Expression::Number(value).into(), self.inside(")")?.into());
        Ok(Expression::Memory(address.into(), 4))
    }

    fn inside(&mut self, closing: &str) -> Result<Expression, Error> {
        let inner = self.binary(0)?;
        if self.take()? == closing { Ok(inner) } else { Err(Error::Expected("a closing bracket")) }
    }
}

/// A number as either assembler writes it, or a character in quotes. Like a register, it is signed.
fn number(token: &str) -> Option<i64> {
    let lower = token.to_ascii_lowercase();
    let bits = match (
        token.chars().collect::<Vec<_>>().as_slice(),
        lower.strip_prefix("0x"),
        lower.strip_suffix('h'),
    ) {
        (['\'', '\\', 'n', '\''], ..) => '\n'.into(),
        (&['\'', character, '\''], ..) => character.into(),
        ([first, ..], ..) if !first.is_ascii_digit() => return None,
        (_, Some(digits), _) | (_, _, Some(digits)) => u32::from_str_radix(digits, 16).ok()?,
        _ => token.parse().ok()?,
    };
    Some((bits as i32).into())
}
