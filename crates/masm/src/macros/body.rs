//! The lines of a macro or a repeat block, and putting arguments into them.

use super::Exit;
use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::syntax::{RawLine, Reader, Token, is_name_byte};
use inarow_source::Span;
use rustc_hash::FxHashMap;
use std::borrow::Cow;

const BLOCK_WORDS: [&str; 7] = ["for", "irp", "forc", "irpc", "repeat", "rept", "while"];

/// The text for each lower-case name.
pub(super) type Bindings<'a> = FxHashMap<&'a str, Cow<'a, str>>;

#[derive(Debug, Default, PartialEq)]
pub(super) struct Body {
    text: String,
    lines: Vec<Span>,
    /// The names after LOCAL, in lower case. Each expansion gives them fresh names.
    locals: Vec<String>,
    /// Whether some EXITM gives a value.
    pub(super) returns_text: bool,
}

impl Body {
    /// Takes the lines up to the matching ENDM.
    pub(super) fn read(reader: &mut Reader, opener: &Token) -> Result<Self> {
        let (mut body, mut depth) = (Self::default(), 0);
        while let Some(line) = reader.peek() {
            let (first, rest) = line.split_word();
            let is = |word: &str| first.eq_ignore_ascii_case(word);
            if body.lines.is_empty() && (is("local") || is_blank(line)) {
                let names = reader.statement()?.into_iter().skip(1).filter(Token::is_word);
                body.locals.extend(names.map(|name| name.key.to_string()));
                continue;
            }
            reader.take();
            if is("endm") && depth == 0 {
                return Ok(body);
            }
            depth += i32::from(opens_block(line)) - i32::from(is("endm"));
            body.returns_text |= is("exitm") && !is_blank(rest);
            body.text.extend([line.text, "\n"]);
            body.lines.push(line.span);
        }
        Err(Error::new(opener.span, format!("this {} has no ENDM", opener.text.to_uppercase())))
    }
}

fn is_blank(line: RawLine) -> bool {
    line.text.is_empty() || line.text.starts_with(';')
}

fn opens_block(line: RawLine) -> bool {
    let line = RawLine { text: line.text.trim_start_matches(['%', ' ', '\t']), ..line };
    let (first, rest) = line.split_word();
    let mut words = line.text.split_ascii_whitespace();
    BLOCK_WORDS.iter().any(|word| first.eq_ignore_ascii_case(word)) && !rest.text.starts_with(':')
        || !is_blank(line)
            && words.nth(1).is_some_and(|second| second.eq_ignore_ascii_case("macro"))
}

/// Hands `put` the text in pieces, with names replaced. An `&` joins a name to its neighbour, and inside
/// quotes only a name with an `&` is replaced.
pub(super) fn substitute<'a>(
    text: &'a str,
    mut replacement: impl FnMut(&str) -> Option<Cow<'a, str>>,
    mut put: impl FnMut(&str) -> Result,
) -> Result {
    let (bytes, mut quote) = (text.as_bytes(), None);
    let (mut at, mut copied) = (0, 0);
    while let Some(&byte) = bytes.get(at) {
        let length = bytes[at..].iter().take_while(|&&byte| is_name_byte(byte)).count();
        let (start, end) = (at, at + length.max(1));
        at = end;
        match byte {
            b'"' | b'\'' if quote.is_none() => quote = Some(byte),
            _ if byte == b'\n' || quote == Some(byte) => quote = None,
            _ => {}
        }
        let (joins_left, joins_right) =
            (start > 0 && bytes[start - 1] == b'&', bytes.get(end) == Some(&b'&'));
        let may_replace = length > 0 && (quote.is_none() || joins_left || joins_right);
        if let Some(value) = may_replace.then(|| replacement(&text[start..end])).flatten() {
            let is_and = |at: usize| bytes.get(at..at + 2) == Some(b"&&");
            let drops_left = joins_left
                && start > copied
                && !(start > 1 && is_and(start - 2) && start - 2 >= copied);
            put(&text[copied..start - usize::from(drops_left)])?;
            put(&value)?;
            copied = end + usize::from(joins_right && !is_and(end));
        }
    }
    put(&text[copied..])
}

impl Assembler<'_> {
    /// Assembles a body once, for the statement at `at`.
    pub(super) fn expand<'a>(
        &mut self,
        body: &'a Body,
        mut bindings: Bindings<'a>,
        at: Span,
    ) -> Result<Option<Exit>> {
        for name in &body.locals {
            bindings.insert(name, format!("??{:04X}", self.unique_names).into());
            self.unique_names += 1;
        }
        self.budget.expand(
            body.text.len() / 8 + bindings.values().map(|text| 8 + text.len()).sum::<usize>(),
            at,
        )?;
        let mut text = String::new();
        let replacement =
            |name: &str| bindings.get(&*name.to_ascii_lowercase()).map(|value| Cow::from(&**value));
        substitute(&body.text, replacement, |piece| {
            self.budget.expand(piece.len(), at).map(|()| text.push_str(piece))
        })?;
        self.assemble_lines(Reader::of_expansion(&text, &body.lines), at)
    }
}
