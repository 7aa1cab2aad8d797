//! Hands out the lines of a file or of an expansion.

use super::lexer::Lexer;
use super::{Token, is_name_byte};
use crate::error::Result;
use inarow_source::{FileId, Span};
use std::ops::Range;

/// A line that has not been split into tokens.
#[derive(Debug, Clone, Copy)]
pub(crate) struct RawLine<'a> {
    /// Without the blanks around it.
    pub(crate) text: &'a str,
    pub(crate) span: Span,
}

impl<'a> RawLine<'a> {
    /// The first word, which may start with a dot, and what follows it.
    pub(crate) fn split_word(self) -> (&'a str, RawLine<'a>) {
        let dot = usize::from(self.text.starts_with('.'));
        let length =
            dot + self.text.bytes().skip(dot).take_while(|&byte| is_name_byte(byte)).count();
        (&self.text[..length], Self { text: self.text[length..].trim_ascii_start(), ..self })
    }
}

enum Origin<'a> {
    File(FileId),
    /// For each line, the line of the macro or block that it was made from.
    Expansion(&'a [Span]),
}

pub(crate) struct Reader<'a> {
    text: &'a str,
    at: usize,
    /// Counted from 0.
    line: usize,
    origin: Origin<'a>,
}

impl<'a> Reader<'a> {
    pub(crate) fn of_file(text: &'a str, file: FileId) -> Self {
        Self { text, at: 0, line: 0, origin: Origin::File(file) }
    }

    /// `lines` has a span for each line of `text`.
    pub(crate) fn of_expansion(text: &'a str, lines: &'a [Span]) -> Self {
        Self { text, at: 0, line: 0, origin: Origin::Expansion(lines) }
    }

    fn span(&self, bytes: Range<usize>) -> Span {
        match self.origin {
            Origin::File(file) => Span::new(file, bytes),
            Origin::Expansion(lines) => lines[self.line.min(lines.len() - 1)],
        }
    }

    fn rest_of_line(&self) -> Option<&'a str> {
        self.text[self.at..].split_inclusive('\n').next()
    }

    pub(crate) fn peek(&self) -> Option<RawLine<'a>> {
        let line = self.rest_of_line()?;
        let start = self.at + line.len() - line.trim_ascii_start().len();
        let text = line.trim_ascii();
        Some(RawLine { text, span: self.span(start..start + text.len()) })
    }

    pub(crate) fn take(&mut self) -> Option<RawLine<'a>> {
        let line = self.peek()?;
        self.at += self.rest_of_line()?.len();
        self.line += 1;
        Some(line)
    }

    /// The tokens of the next statement, which may take several lines.
    pub(crate) fn statement(&mut self) -> Result<Vec<Token>> {
        let mut lexer = Lexer::new(self.text, self.at);
        let tokens = lexer.statement(|bytes| self.span(bytes));
        self.line += self.text[self.at..lexer.at].matches('\n').count();
        self.at = lexer.at;
        tokens
    }
}
