//! Splits one statement into tokens. A statement runs on after a trailing comma or backslash.

use super::{Kind, Token};
use crate::error::Result;
use crate::limits;
use inarow_source::Span;
use std::ops::Range;
use std::rc::Rc;

/// After these, `<` compares; elsewhere it opens a text.
const COMPARING: [&str; 5] = [".if", ".elseif", ".while", ".until", ".untilcxz"];
const DOUBLE_SIGNS: [&str; 6] = ["==", "!=", "<=", ">=", "&&", "||"];

pub(crate) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'@' | b'$' | b'?')
}

/// The tokens of a text macro or an initializer, all with one span. `before` is what precedes them in the statement.
pub(crate) fn lex_fragment(text: &str, span: Span, before: &[Token]) -> Result<Vec<Token>> {
    let mut lexer = Lexer::new(text, 0);
    lexer.is_comparing = before.iter().take(4).any(|token| COMPARING.contains(&&*token.key));
    lexer.statement(|_| span)
}

pub(super) struct Lexer<'a> {
    text: &'a str,
    pub(super) at: usize,
    is_comparing: bool,
    /// A search for a closing bracket has failed, so later ones would read the same text again.
    has_open_bracket: bool,
    /// The same, for a search that skipped strings.
    has_lone_quote: bool,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str, at: usize) -> Self {
        Self { text, at, is_comparing: false, has_open_bracket: false, has_lone_quote: false }
    }

    /// Reads to the end of the statement, and past the line end there.
    pub(super) fn statement(&mut self, span: impl Fn(Range<usize>) -> Span) -> Result<Vec<Token>> {
        let mut tokens: Vec<Token> = Vec::new();
        loop {
            let before = self.at;
            if !self.skip_space(tokens.last().is_some_and(|last| last.is(","))) {
                return Ok(tokens);
            }
            let start = self.at;
            let kind = self.token(tokens.last());
            let text: Rc<str> = self.text[start..self.at].into();
            let has_capitals =
                kind == Kind::Word && text.bytes().any(|byte| byte.is_ascii_uppercase());
            let key = if has_capitals { text.to_ascii_lowercase().into() } else { text.clone() };
            self.is_comparing |= COMPARING.contains(&&*key);
            tokens.push(Token {
                kind,
                text,
                key,
                span: span(start..self.at),
                follows_space: start > before,
            });
            if tokens.len() > limits::STATEMENT_TOKENS {
                return Err(limits::too_many_tokens(tokens[0].span));
            }
        }
    }

    fn byte(&self, at: usize) -> Option<u8> {
        self.text.as_bytes().get(at).copied()
    }

    fn after_run(&self, from: usize, belongs: impl Fn(u8) -> bool) -> usize {
        from + self.text.as_bytes()[from..].iter().take_while(|&&byte| belongs(byte)).count()
    }

    /// If only blanks and a comment are left on the line, the start of the next.
    fn next_line_if_blank(&self, from: usize) -> Option<usize> {
        let at = self.after_run(from, |byte| byte <= b' ' && byte != b'\n');
        let is_blank = matches!(self.byte(at), None | Some(b'\n' | b';'));
        is_blank.then(|| (self.after_run(at, |byte| byte != b'\n') + 1).min(self.text.len()))
    }

    /// Moves to the next token, and says whether the statement has one.
    fn skip_space(&mut self, follows_comma: bool) -> bool {
        loop {
            if let Some(next_line) = self.next_line_if_blank(self.at) {
                self.at = next_line;
                if !follows_comma || self.at == self.text.len() {
                    return false;
                }
                continue;
            }
            self.at = self.after_run(self.at, |byte| byte <= b' ');
            let is_backslash = self.byte(self.at) == Some(b'\\');
            match is_backslash.then(|| self.next_line_if_blank(self.at + 1)).flatten() {
                Some(next_line) => self.at = next_line,
                None => return true,
            }
        }
    }

    fn token(&mut self, previous: Option<&Token>) -> Kind {
        let (start, rest) = (self.at, &self.text[self.at..]);
        let first = rest.as_bytes()[0];
        // Elsewhere a dot picks a field.
        let may_be_directive = previous
            .is_none_or(|token| token.is(":") || token.text.starts_with('.') && token.is_word());
        let is_dot_word =
            first == b'.' && may_be_directive && self.byte(start + 1).is_some_and(is_name_byte);
        let (kind, end) = match first {
            b'0'..=b'9' => self.number(start),
            b'"' | b'\'' => match self.closing_quote(start) {
                Some(end) => (Kind::Quoted, end),
                None => (Kind::Unclosed, self.after_run(start, |byte| byte != b'\n')),
            },
            _ if is_name_byte(first) || is_dot_word => {
                (Kind::Word, self.after_run(start + 1, is_name_byte))
            }
            _ if self.is_comparing && DOUBLE_SIGNS.iter().any(|sign| rest.starts_with(sign)) => {
                (Kind::Sign, start + 2)
            }
            _ => match self.bracketed(start) {
                Some(end) => (Kind::Bracketed, end),
                None => (Kind::Sign, start + rest.chars().next().map_or(1, char::len_utf8)),
            },
        };
        self.at = end;
        kind
    }

    fn number(&self, start: usize) -> (Kind, usize) {
        let digits = |from| self.after_run(from, |byte| byte.is_ascii_digit());
        let whole = digits(start);
        if self.byte(whole) != Some(b'.') {
            let end = self.after_run(start, is_name_byte);
            let is_encoded_real = self.text[..end].ends_with(['r', 'R']);
            return (if is_encoded_real { Kind::Real } else { Kind::Integer }, end);
        }
        let fraction = digits(whole + 1);
        match self.text.as_bytes()[fraction..] {
            [b'e' | b'E', b'+' | b'-', ..] => (Kind::Real, digits(fraction + 2)),
            [b'e' | b'E', ..] => (Kind::Real, digits(fraction + 1)),
            _ => (Kind::Real, fraction),
        }
    }

    fn closing_quote(&self, start: usize) -> Option<usize> {
        let (quote, mut at) = (self.byte(start)?, start);
        while self.byte(at) == Some(quote) {
            at = self.after_run(at + 1, |byte| byte != quote && byte != b'\n');
            self.byte(at).filter(|&byte| byte == quote)?;
            at += 1;
        }
        Some(at)
    }

    /// The end of a text in angle brackets or braces, if one starts here.
    fn bracketed(&mut self, start: usize) -> Option<usize> {
        let pair = match self.byte(start)? {
            _ if self.is_comparing || self.has_open_bracket => return None,
            b'<' => (b'<', b'>'),
            b'{' => (b'{', b'}'),
            _ => return None,
        };
        // An apostrophe in plain words may seem to open a string that hides the closing bracket.
        let past_strings = if self.has_lone_quote { None } else { self.closing(start, pair, true) };
        self.has_lone_quote = past_strings.is_none();
        let end = past_strings.or_else(|| self.closing(start, pair, false));
        self.has_open_bracket = end.is_none();
        end
    }

    fn closing(&self, mut at: usize, (open, close): (u8, u8), has_strings: bool) -> Option<usize> {
        let mut depth = 0;
        loop {
            let byte = self.byte(at).filter(|&byte| byte != b'\n')?;
            depth += i32::from(byte == open) - i32::from(byte == close);
            at = match byte {
                _ if depth == 0 => return Some(at + 1),
                b'!' if open == b'<' && self.byte(at + 1) != Some(b'\n') => at + 2,
                b'"' | b'\'' if has_strings => self.closing_quote(at)?,
                b',' | b'\\' | b'{' => self.next_line_if_blank(at + 1).unwrap_or(at + 1),
                _ => at + 1,
            };
        }
    }
}
