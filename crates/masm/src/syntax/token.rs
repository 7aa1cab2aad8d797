//! The words and signs of a statement.

use inarow_source::Span;
use std::rc::Rc;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A name or a keyword, which may start with a dot.
    Word,
    Integer,
    Real,
    /// Text in single or double quotes.
    Quoted,
    /// A quote that the line does not close.
    Unclosed,
    /// Text in angle brackets or braces.
    Bracketed,
    /// An operator, or any other character.
    Sign,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Token {
    pub(crate) kind: Kind,
    /// As it was written, with any quotes or brackets.
    pub(crate) text: Rc<str>,
    /// For a word, the text in lower case.
    pub(crate) key: Rc<str>,
    pub(crate) span: Span,
    pub(crate) follows_space: bool,
}

impl Token {
    /// A name that was not lexed.
    pub(crate) fn word(text: &str, span: Span) -> Self {
        let key = text.to_ascii_lowercase().into();
        Self { kind: Kind::Word, text: text.into(), key, span, follows_space: true }
    }

    /// Whether this is the given lower-case word or sign.
    pub(crate) fn is(&self, key: &str) -> bool {
        &*self.key == key
    }

    pub(crate) fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    /// What is between the quotes or brackets.
    pub(crate) fn inside(&self) -> &str {
        self.text.get(1..self.text.len() - 1).unwrap_or_default()
    }

    /// The characters of a quoted string, in which a doubled quote stands for one.
    pub(crate) fn unquoted(&self) -> String {
        let quote = &self.text[..1];
        self.inside().replace(&quote.repeat(2), quote)
    }

    /// The text in angle brackets. Outside quotes, `!` makes the next character plain.
    pub(crate) fn literal(&self) -> String {
        let (mut text, mut quote) = (String::new(), None);
        let mut characters = self.inside().chars();
        while let Some(c) = characters.next() {
            match (c, quote) {
                ('!', None) => text.extend(characters.next()),
                ('"' | '\'', None) if characters.as_str().contains(c) => {
                    quote = Some(c);
                    text.push(c);
                }
                _ => {
                    quote = quote.filter(|&open| open != c);
                    text.push(c);
                }
            }
        }
        text
    }
}

/// Tokens as text again.
pub(crate) fn spell(tokens: &[Token]) -> String {
    let mut text = String::new();
    for token in tokens {
        if token.follows_space && !text.is_empty() {
            text.push(' ');
        }
        text.push_str(&token.text);
    }
    text
}

/// The span of some tokens, or `otherwise` if there are none.
pub(crate) fn span_of(tokens: &[Token], otherwise: Span) -> Span {
    match (tokens.first(), tokens.last()) {
        (Some(first), Some(last)) => first.span.to(last.span),
        _ => otherwise,
    }
}
