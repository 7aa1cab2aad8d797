//! REPEAT, WHILE, FOR and FORC.

use super::Exit;
use super::body::{Bindings, Body};
use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::syntax::{Reader, Token, lex_fragment, split_commas};

impl Assembler<'_> {
    pub(crate) fn repeat_block(
        &mut self,
        keyword: &Token,
        operands: &[Token],
        reader: &mut Reader,
    ) -> Result<Option<Exit>> {
        let body = Body::read(reader, keyword)?;
        let exit = match &*keyword.key {
            "repeat" | "rept" => {
                let mut rounds = 0..self.expanded_constant(operands, keyword.span)?;
                self.repeat_while(&body, keyword, |_| {
                    Ok(rounds.next().map(|_| Bindings::default()))
                })
            }
            "while" => self.repeat_while(&body, keyword, |assembler| {
                Ok((assembler.expanded_constant(operands, keyword.span)? != 0)
                    .then(Bindings::default))
            }),
            _ => self.for_each(&body, keyword, operands),
        };
        Ok(exit?.and_then(Exit::past_a_block))
    }

    fn repeat_while<'a>(
        &mut self,
        body: &'a Body,
        keyword: &Token,
        mut next: impl FnMut(&mut Self) -> Result<Option<Bindings<'a>>>,
    ) -> Result<Option<Exit>> {
        while !self.is_finished()
            && let Some(bindings) = next(self)?
        {
            if let Some(exit) = self.expand(body, bindings, keyword.span)? {
                return Ok(Some(exit));
            }
        }
        Ok(None)
    }

    fn for_each(
        &mut self,
        body: &Body,
        keyword: &Token,
        operands: &[Token],
    ) -> Result<Option<Exit>> {
        let [parameter, list] = split_commas(operands)[..] else {
            return Err(Error::new(
                keyword.span,
                format!("expected `{} name, <items>`", keyword.text),
            ));
        };
        let parameter = self.macro_parameter(parameter, keyword.span)?;
        let list = self.argument_text(list)?;
        let items: Vec<String> = if matches!(&*keyword.key, "forc" | "irpc") {
            self.budget.expand(8 * list.len(), keyword.span)?;
            list.chars().map(String::from).collect()
        } else {
            let tokens = lex_fragment(&list, keyword.span, &[])?;
            split_commas(&tokens)
                .into_iter()
                .map(|item| self.argument_text(item))
                .collect::<Result<_>>()?
        };
        let mut items = items.into_iter();
        self.repeat_while(body, keyword, |_| {
            let value = items.next().map(|item| parameter.bind(item, keyword.span)).transpose()?;
            Ok(value.map(|value| Bindings::from_iter([(&*parameter.name.key, value.into())])))
        })
    }
}
