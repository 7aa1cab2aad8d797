//! `.eqv NAME tokens`: from then on, the name stands for the tokens.

use crate::limits::DEEPEST;
use crate::report::{Mistake, Report, Result};
use crate::syntax::{Kind, Token};
use inarow_source::Span;
use rustc_hash::FxHashMap;
use std::rc::Rc;

#[derive(Default)]
pub(crate) struct Equivalents(FxHashMap<Rc<str>, (Span, Vec<Token>)>);

impl Equivalents {
    pub(super) fn define(
        &mut self,
        directive: &Token,
        rest: &[Token],
        report: &Report,
    ) -> Result<()> {
        let named = rest.split_first().filter(|(_, value)| !value.is_empty());
        let Some((name, span, value)) =
            named.and_then(|(first, value)| Some((first.name()?, first.span, value)))
        else {
            let message = "`.eqv` needs a name and then a value";
            return Err(Mistake::new(directive.span, message).tip("write it as `.eqv ROWS 6`"));
        };
        if value.iter().any(|token| token.name() == Some(name)) {
            return Err(Mistake::new(span, format!("`{name}` cannot stand for itself")));
        }
        let (first, old) =
            self.0.entry(name.text.clone()).or_insert_with(|| (span, value.to_vec()));
        if !old.iter().map(|token| &token.kind).eq(value.iter().map(|token| &token.kind)) {
            let mistake =
                Mistake::new(span, format!("`{name}` is already defined with another value"));
            return Err(mistake.note("the first definition", *first, &report.map.sources));
        }
        Ok(())
    }

    /// The tokens with every such name replaced. What comes in takes the span of the name.
    pub(super) fn substitute(&self, tokens: Vec<Token>, report: &mut Report) -> Result<Vec<Token>> {
        if !tokens.iter().any(|token| self.value_of(token).is_some()) {
            return Ok(tokens);
        }
        let mut result = Vec::with_capacity(tokens.len());
        for token in tokens {
            self.push(token, &mut result, 0, report)?;
        }
        Ok(result)
    }

    fn value_of(&self, token: &Token) -> Option<&[Token]> {
        self.0.get(&token.name()?.text).map(|(_, value)| value.as_slice())
    }

    fn push(
        &self,
        token: Token,
        result: &mut Vec<Token>,
        depth: usize,
        report: &mut Report,
    ) -> Result<()> {
        let Some(value) = self.value_of(&token) else {
            result.push(token);
            return Ok(());
        };
        if depth >= DEEPEST {
            let message = format!(
                "this `.eqv` name leads back to itself, or through more than {DEEPEST} others"
            );
            return Err(Mistake::new(token.span, message));
        }
        report.count_tokens(value.len(), token.span)?;
        if value.last().is_some_and(|last| is_cut_short(last, report)) {
            let what = "this use of an `.eqv` that stands for a character";
            report.warn_of_refusal(token.span, what, "give the `.eqv` the character's code");
        }
        for (index, part) in value.iter().enumerate() {
            let gap = if index == 0 { token.gap } else { part.gap };
            self.push(Token { span: token.span, gap, ..part.clone() }, result, depth + 1, report)?;
        }
        Ok(())
    }
}

/// MARS measures a character at the end of an `.eqv` by the digits of its code, so it may lose the closing quote.
fn is_cut_short(token: &Token, report: &Report) -> bool {
    let written = &report.map.sources.text(token.spelling.file())[token.spelling.range()];
    matches!(token.kind, Kind::Integer(code)
        if written.starts_with('\'') && code.to_string().len() < written.chars().count())
}
