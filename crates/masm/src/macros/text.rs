//! Text macros: names that stand for a piece of a line.

use super::body::substitute;
use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::limits;
use crate::symbols::Meaning;
use crate::syntax::{
    Cursor, Kind, Token, closing_bracket, is_name_byte, lex_fragment, span_of, spell,
};
use inarow_source::Span;
use std::borrow::Cow;

impl Assembler<'_> {
    /// The tokens with text macros and macro functions replaced by their text.
    pub(crate) fn expand_text<'t>(&mut self, tokens: &'t [Token]) -> Result<Cow<'t, [Token]>> {
        let expands = |token| {
            matches!(self.symbols.meaning(token), Some(Meaning::Text(_) | Meaning::Macro(_)))
        };
        if !tokens.iter().any(expands) {
            return Ok(tokens.into());
        }
        let mut expanded = Vec::new();
        self.expand_into(&mut expanded, tokens)?;
        Ok(expanded.into())
    }

    fn expand_into(&mut self, expanded: &mut Vec<Token>, mut tokens: &[Token]) -> Result {
        while let [token, rest @ ..] = tokens {
            tokens = rest;
            if expanded.len() > limits::STATEMENT_TOKENS {
                return Err(limits::too_many_tokens(token.span));
            }
            let is_field = expanded.last().is_some_and(|last| last.is("."));
            match self.symbols.meaning(token).filter(|_| !is_field).cloned() {
                Some(Meaning::Text(text)) => {
                    self.nested(token.span, |this| this.splice(expanded, &text, token))?
                }
                Some(Meaning::Macro(called))
                    if called.is_function() && rest.first().is_some_and(|next| next.is("(")) =>
                {
                    let close = closing_bracket(rest)
                        .ok_or_else(|| Error::new(rest[0].span, "this `(` is never closed"))?;
                    tokens = &rest[close + 1..];
                    self.nested(token.span, |this| {
                        let text = this.run_macro(&called, token, &rest[1..close])?;
                        this.splice(expanded, &text, token)
                    })?;
                }
                _ => expanded.push(token.clone()),
            }
        }
        Ok(())
    }

    /// Appends the tokens of `text`, which takes the place of `name`.
    fn splice(&mut self, expanded: &mut Vec<Token>, text: &str, name: &Token) -> Result {
        self.budget.expand(text.len(), name.span)?;
        let mut tokens = lex_fragment(text, name.span, expanded)?;
        if let Some(first) = tokens.first_mut() {
            first.follows_space = name.follows_space;
        }
        self.expand_into(expanded, &tokens)
    }

    /// For a line that starts with `%`: text macros are replaced inside quotes and angle brackets too.
    pub(crate) fn expand_everywhere(&mut self, tokens: &[Token]) -> Result<Vec<Token>> {
        let Some(first) = tokens.first() else { return Ok(Vec::new()) };
        let span = span_of(tokens, first.span);
        let text = self.replace_text_macros(&spell(tokens), span)?;
        lex_fragment(&text, span, &[])
    }

    pub(crate) fn replace_text_macros(&mut self, text: &str, at: Span) -> Result<String> {
        let (symbols, budget, mut replaced) = (&self.symbols, &mut self.budget, String::new());
        let replacement = |name: &str| match symbols.meaning(&Token::word(name, at)) {
            Some(Meaning::Text(text)) => Some(Cow::from(&**text)),
            _ => None,
        };
        substitute(text, replacement, |piece| {
            budget.expand(piece.len(), at).map(|()| replaced.push_str(piece))
        })?;
        Ok(replaced)
    }

    /// Whether the name is a text macro for another name.
    pub(crate) fn is_alias(&self, name: &Token) -> bool {
        matches!(self.symbols.meaning(name), Some(Meaning::Text(text)) if text.bytes().take(256).all(is_name_byte))
    }

    pub(crate) fn expanded_constant(&mut self, tokens: &[Token], before: Span) -> Result<i128> {
        self.budget.expand(tokens.len(), before)?;
        let tokens = self.expand_text(tokens)?;
        self.constant(&tokens, before)
    }

    /// What follows `%`: the text of a text macro, or else the digits of a constant.
    pub(super) fn percent(&mut self, tokens: &[Token], before: Span) -> Result<String> {
        let is_text = matches!(tokens, [name] if matches!(self.symbols.meaning(name), Some(Meaning::Text(_))));
        if is_text {
            return Ok(spell(&self.expand_text(tokens)?));
        }
        let number = self.expanded_constant(tokens, before)?;
        Ok(if self.module.radix() == 16 { format!("0{number:X}") } else { number.to_string() })
    }

    /// `<text>`, `%constant`, a text macro, or the call of a macro function.
    pub(crate) fn text_item(&mut self, tokens: &[Token], before: Span) -> Result<String> {
        let text = match (tokens, tokens.first().and_then(|first| self.symbols.meaning(first))) {
            ([only], _) if only.kind == Kind::Bracketed => only.literal(),
            ([percent, rest @ ..], _) if percent.is("%") => self.percent(rest, percent.span)?,
            ([_], Some(Meaning::Text(text))) => text.to_string(),
            (_, Some(Meaning::Macro(_))) => spell(&self.expand_text(tokens)?),
            _ => return Err(Cursor::new(tokens, before).expected("a text in angle brackets")),
        };
        self.budget.expand(text.len(), before).map(|()| text)
    }
}
