//! The words of a line.

use inarow_source::Span;
use std::fmt;
use std::rc::Rc;

/// The directives that every dialect has.
#[rustfmt::skip]
pub(crate) const DIRECTIVES: &[&str] = &[
    ".text", ".ktext", ".data", ".kdata", ".globl", ".extern", ".include", ".eqv", ".macro", ".end_macro",
    ".byte", ".half", ".word", ".float", ".double", ".ascii", ".asciiz", ".space", ".align",
];

/// An identifier: a label, a mnemonic, a directive, a macro or a parameter.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Name {
    pub(crate) text: Rc<str>,
    /// Tells apart the private labels of macro calls. It is 0 for any other name.
    pub(crate) scope: u32,
}

impl Name {
    pub(crate) fn new(text: &str) -> Self {
        Self { text: text.into(), scope: 0 }
    }

    /// The CS 0447 fork's full name for a label that belongs to `procedure`.
    pub(crate) fn within(&self, procedure: &Name) -> Self {
        let scope = if self.scope == 0 { procedure.scope } else { self.scope };
        Self { text: format!("{}$$${}", procedure.text, self.text).into(), scope }
    }

    /// Without the procedure that [`Name::within`] adds.
    pub(crate) fn short(&self) -> &str {
        let last_dollar = self.text.bytes().rposition(|byte| byte == b'$');
        let (procedure, own) = self.text.split_at(last_dollar.map_or(0, |at| at + 1));
        if procedure.ends_with("$$$") { own } else { &self.text }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.short())
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Kind {
    Name(Name),
    Register(u32),
    FloatRegister(u32),
    /// Not yet cut to 32 bits, because `.double` takes all of it.
    Integer(i64),
    Real(f64),
    /// What stands between the quotes, with its escapes.
    String(Rc<str>),
    Sign(char),
}

/// What separates a token from the one before.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    None,
    Space,
    Comma,
}

#[derive(Debug, Clone)]
pub(crate) struct Token {
    pub(crate) kind: Kind,
    /// Where it stands in its line.
    pub(crate) span: Span,
    /// Where its text is, which is elsewhere if it came from an `.eqv` or a macro's argument.
    pub(crate) spelling: Span,
    pub(crate) gap: Gap,
}

impl Token {
    pub(crate) fn name(&self) -> Option<&Name> {
        match &self.kind {
            Kind::Name(name) => Some(name),
            _ => None,
        }
    }

    pub(crate) fn is(&self, sign: char) -> bool {
        self.kind == Kind::Sign(sign)
    }

    /// `.data:` is a common slip, and MARS takes it for the directive.
    fn can_be_label(&self) -> bool {
        self.name().is_some() && !self.is_known_directive()
    }

    pub(crate) fn is_known_directive(&self) -> bool {
        DIRECTIVES.iter().any(|directive| self.is_directive(directive))
    }

    pub(crate) fn is_directive(&self, directive: &str) -> bool {
        self.name().is_some_and(|name| name.text.eq_ignore_ascii_case(directive))
    }
}

/// The label that starts a line, if there is one, and the rest.
pub(crate) fn split_label(tokens: &[Token]) -> (Option<&Token>, &[Token]) {
    match tokens {
        [label, colon, rest @ ..] if colon.is(':') && label.can_be_label() => (Some(label), rest),
        _ => (None, tokens),
    }
}

/// From `first` to the end of `rest`.
pub(crate) fn whole_span(first: &Token, rest: &[Token]) -> Span {
    rest.last().map_or(first.span, |last| first.span.to(last.span))
}

/// Joins each sign to the number that touches it, except where it may be an operator.
///
/// In MARS that is only after a label. With `expressions` it is anywhere but in a list like `1 -2`.
pub(crate) fn fold_signs(tokens: &[Token], expressions: bool) -> Vec<Token> {
    let mut folded: Vec<Token> = Vec::with_capacity(tokens.len());
    for token in tokens {
        let (before, sign) = match folded.as_slice() {
            [.., before, sign] => (Some(&before.kind), Some(sign)),
            rest => (None, rest.last()),
        };
        let sign = sign.filter(|sign| token.gap == Gap::None && (sign.is('-') || sign.is('+')));
        let joined = sign.and_then(|sign| {
            let is_operator = match (before, sign.gap) {
                (None, _) | (_, Gap::Comma) => false,
                (Some(Kind::Integer(_)), Gap::Space) => false,
                (Some(Kind::Name(_)), _) => true,
                _ => expressions,
            };
            let factor = if sign.is('-') { -1 } else { 1 };
            let kind = match token.kind {
                Kind::Integer(value) if !is_operator => Kind::Integer(value * factor),
                Kind::Real(value) => Kind::Real(value * factor as f64),
                _ => return None,
            };
            Some(Token {
                kind,
                span: sign.span.to(token.span),
                spelling: sign.spelling.to(token.spelling),
                gap: sign.gap,
            })
        });
        folded.truncate(folded.len() - usize::from(joined.is_some()));
        folded.push(joined.unwrap_or_else(|| token.clone()));
    }
    folded
}
