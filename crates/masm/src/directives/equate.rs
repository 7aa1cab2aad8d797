//! Names for constants and for text: `=`, EQU, TEXTEQU and the directives that take texts apart.

use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::expression::{Value, not_constant};
use crate::symbols::Meaning;
use crate::syntax::{Kind, Token, reserved, span_of, spell, split_commas};
use inarow_source::Span;

impl Assembler<'_> {
    pub(super) fn assign(&mut self, name: &Token, operands: &[Token], sign: Span) -> Result {
        let value = self.expand_text(operands).and_then(|tokens| self.evaluate(&tokens, sign));
        let value = value.and_then(|value| match value.has_registers() {
            true => Err(not_constant(span_of(operands, sign))),
            false => Ok(value),
        });
        // Defined in any case, so that its uses are not blamed as well.
        self.assign_value(name, value.as_ref().map_or_else(|_| Value::unknown(), Value::clone))?;
        value.map(drop)
    }

    fn assign_value(&mut self, name: &Token, value: Value) -> Result {
        let same = Meaning::Value(value.clone());
        let may_replace = |earlier: &Meaning| {
            matches!(earlier, Meaning::Assigned(_) | Meaning::External(_)) || *earlier == same
        };
        self.symbols.define(self.symbols.module, name, Meaning::Assigned(value), may_replace)
    }

    /// EQU names a number or an address if it can be worked out here, and otherwise the text.
    pub(super) fn equate(&mut self, name: &Token, operands: &[Token], keyword: Span) -> Result {
        if let [only] = operands
            && only.text.starts_with('<')
            && only.kind == Kind::Bracketed
        {
            return self.define_text(name, &only.literal());
        }
        let was_text = matches!(self.symbols.meaning(name), Some(Meaning::Text(_)));
        let tokens = self.expand_text(operands)?;
        let is_known = |token: &Token| {
            self.symbols.defined(token).is_some() || reserved::sort_of(&token.key).is_some()
        };
        let is_name = |(at, token): &(usize, &Token)| {
            token.is_word() && (*at == 0 || !tokens[at - 1].is("."))
        };
        let all_known = tokens.iter().enumerate().filter(is_name).all(|(_, token)| is_known(token));
        let is_string = matches!(&*tokens, [only] if only.kind == Kind::Quoted);
        match (all_known && !was_text && !is_string)
            .then(|| self.try_evaluate(&tokens, keyword))
            .flatten()
        {
            Some(value) if !value.has_registers() => {
                let (same, assigned) = (Meaning::Value(value.clone()), Meaning::Assigned(value));
                self.symbols.define(self.symbols.module, name, same.clone(), |earlier| {
                    *earlier == same
                        || *earlier == assigned
                        || matches!(earlier, Meaning::External(_))
                })
            }
            _ => self.define_text(name, &spell(&tokens)),
        }
    }

    pub(crate) fn define_text(&mut self, name: &Token, text: &str) -> Result {
        let meaning = Meaning::Text(text.into());
        self.symbols.define(self.symbols.module, name, meaning, |earlier| {
            matches!(earlier, Meaning::Text(_))
        })
    }

    pub(super) fn text_directive(
        &mut self,
        name: &Token,
        keyword: &Token,
        operands: &[Token],
    ) -> Result {
        let at = keyword.span;
        match (&*keyword.key, &split_commas(operands)[..]) {
            ("textequ" | "catstr", items) => {
                let text = items
                    .iter()
                    .map(|item| self.text_item(item, at))
                    .collect::<Result<String>>()?;
                self.define_text(name, &text)
            }
            ("sizestr", [text]) => {
                let length = self.text_item(text, at)?.len();
                self.assign_value(name, Value::number(length as u64))
            }
            ("substr", [text, start, length @ ..]) if length.len() <= 1 => {
                let rest = self.text_from(text, start, at)?.1;
                let length =
                    length.first().map(|length| self.expanded_constant(length, at)).transpose()?;
                let part = rest.get(..length.map_or(rest.len(), |length| length as usize));
                self.define_text(name, part.ok_or_else(|| outside_text(at))?)
            }
            ("instr", [start @ .., text, wanted]) if start.len() <= 1 => {
                let (skipped, rest) =
                    self.text_from(text, start.first().copied().unwrap_or_default(), at)?;
                let found =
                    rest.find(&self.text_item(wanted, at)?).map_or(0, |index| skipped + index + 1);
                self.assign_value(name, Value::number(found as u64))
            }
            _ => Err(Error::new(at, format!("{} has the wrong number of operands", keyword.text))),
        }
    }

    /// How many characters come before a position, which counts from 1, and the text from there on.
    fn text_from(
        &mut self,
        text: &[Token],
        position: &[Token],
        at: Span,
    ) -> Result<(usize, String)> {
        let text = self.text_item(text, at)?;
        let position = if position.is_empty() { 1 } else { self.expanded_constant(position, at)? };
        let skipped = (position as usize).wrapping_sub(1);
        Ok((skipped, text.get(skipped..).ok_or_else(|| outside_text(at))?.into()))
    }
}

fn outside_text(at: Span) -> Error {
    Error::new(at, "this reaches outside the text")
}
