//! Walks over tokens.

use super::{Kind, Token};
use crate::error::{Error, Result};
use inarow_source::{Span, lookalike_tip};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Cursor<'a> {
    rest: &'a [Token],
    /// The last token taken, or what came before them all. Something missing is blamed on it.
    pub(crate) last: Span,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(tokens: &'a [Token], before: Span) -> Self {
        Self { rest: tokens, last: before }
    }

    pub(crate) fn rest(&self) -> &'a [Token] {
        self.rest
    }

    pub(crate) fn peek(&self) -> Option<&'a Token> {
        self.rest.first()
    }

    pub(crate) fn is_at(&self, key: &str) -> bool {
        self.peek().is_some_and(|token| token.is(key))
    }

    pub(crate) fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    pub(crate) fn take(&mut self) -> Option<&'a Token> {
        self.take_if(|_| true)
    }

    pub(crate) fn take_if(&mut self, wanted: impl FnOnce(&Token) -> bool) -> Option<&'a Token> {
        let token = self.peek().filter(|token| wanted(token))?;
        (self.rest, self.last) = (&self.rest[1..], token.span);
        Some(token)
    }

    pub(crate) fn eat(&mut self, key: &str) -> bool {
        self.take_if(|token| token.is(key)).is_some()
    }

    pub(crate) fn expect(&mut self, sign: &str) -> Result {
        if self.eat(sign) { Ok(()) } else { Err(self.expected(&format!("`{sign}`"))) }
    }

    pub(crate) fn name(&mut self) -> Result<&'a Token> {
        self.take_if(Token::is_word).ok_or_else(|| self.expected("a name"))
    }

    pub(crate) fn finish(&self) -> Result {
        let Some(token) = self.peek() else { return Ok(()) };
        let tip = match token.kind {
            _ if token.is("/") || token.is("#") => Some("a comment starts with `;`"),
            Kind::Word | Kind::Integer | Kind::Quoted => {
                Some("is a comma missing, or the `;` of a comment?")
            }
            _ => None,
        };
        Err(unexpected(token, format!("unexpected `{}`", token.text), tip))
    }

    /// The error for finding the next token where `what` should be.
    pub(crate) fn expected(&self, what: &str) -> Error {
        match self.peek() {
            Some(token) => {
                unexpected(token, format!("expected {what}, but found `{}`", token.text), None)
            }
            None => Error::new(self.last, format!("expected {what} after this")),
        }
    }
}

fn unexpected(token: &Token, message: String, tip: Option<&str>) -> Error {
    if token.kind == Kind::Unclosed {
        return Error::new(token.span, "this string has no closing quote");
    }
    let lookalike = token.text.chars().next().and_then(lookalike_tip);
    Error::new(token.span, message).maybe_tip(lookalike.or(tip.map(String::from)))
}

fn nesting(token: &Token) -> i32 {
    match &*token.key {
        "(" | "[" => 1,
        ")" | "]" => -1,
        _ => 0,
    }
}

/// The index of the bracket that closes the one at the start.
pub(crate) fn closing_bracket(tokens: &[Token]) -> Option<usize> {
    let mut depth = 0;
    tokens.iter().position(|token| {
        depth += nesting(token);
        depth == 0
    })
}

/// The parts between the separators that are outside all brackets.
pub(crate) fn split_at(tokens: &[Token], is_separator: impl Fn(&Token) -> bool) -> Vec<&[Token]> {
    let mut depth = 0;
    let parts = tokens.split(|token| {
        depth += nesting(token);
        depth <= 0 && is_separator(token)
    });
    parts.collect()
}

/// The items of a list, of which an empty list has none.
pub(crate) fn split_commas(tokens: &[Token]) -> Vec<&[Token]> {
    if tokens.is_empty() { Vec::new() } else { split_at(tokens, |token| token.is(",")) }
}
