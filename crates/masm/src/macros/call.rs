//! Defining and calling macros.

use super::body::{Bindings, Body};
use crate::assembler::Assembler;
use crate::error::{Error, Result, counted};
use crate::symbols::Meaning;
use crate::syntax::{Cursor, Kind, Reader, Token, span_of, split_commas};
use inarow_source::{Diagnostic, Span};
use std::rc::Rc;

/// An EXITM, with the text that it gives.
#[derive(Debug)]
pub(crate) struct Exit(String);

#[derive(Debug, PartialEq)]
pub(crate) struct Macro {
    parameters: Vec<Parameter>,
    body: Body,
}

#[derive(Debug, PartialEq)]
pub(super) struct Parameter {
    pub(super) name: Token,
    default: String,
    is_required: bool,
    takes_the_rest: bool,
}

impl Parameter {
    /// The text that an argument stands for.
    pub(super) fn bind(&self, argument: String, at: Span) -> Result<String> {
        match argument.is_empty() {
            true if self.is_required => {
                Err(Error::new(at, format!("the argument `{}` is missing", self.name.text)))
            }
            true => Ok(self.default.clone()),
            false => Ok(argument),
        }
    }
}

impl Macro {
    pub(super) fn is_function(&self) -> bool {
        self.body.returns_text
    }
}

impl Assembler<'_> {
    pub(crate) fn define_macro(
        &mut self,
        name: &Token,
        keyword: &Token,
        list: &[Token],
        reader: &mut Reader,
    ) -> Result {
        let body = Body::read(reader, keyword)?;
        let items = split_commas(list).into_iter().filter(|item| !item.is_empty());
        let parameters =
            items.map(|item| self.macro_parameter(item, keyword.span)).collect::<Result<_>>()?;
        let meaning = Meaning::Macro(Rc::new(Macro { parameters, body }));
        self.symbols.define(self.symbols.module, name, meaning, |earlier| {
            matches!(earlier, Meaning::Macro(_))
        })
    }

    /// `name`, `name:REQ`, `name:VARARG` or `name:=default`.
    pub(super) fn macro_parameter(&mut self, tokens: &[Token], before: Span) -> Result<Parameter> {
        let mut cursor = Cursor::new(tokens, before);
        let name = cursor.name()?.clone();
        let is_qualified = cursor.eat(":");
        let (is_required, takes_the_rest) =
            (is_qualified && cursor.eat("req"), is_qualified && cursor.eat("vararg"));
        let default = match is_qualified && cursor.eat("=") {
            true => self.argument_text(cursor.rest())?,
            false => cursor.finish().map(|()| String::new())?,
        };
        Ok(Parameter { name, default, is_required, takes_the_rest })
    }

    /// An argument loses one pair of angle brackets, and `%` turns the rest of it into its value.
    pub(super) fn argument_text(&mut self, tokens: &[Token]) -> Result<String> {
        let mut text = String::new();
        let mut cursor = Cursor::new(
            tokens,
            match tokens.first() {
                Some(first) => first.span,
                None => return Ok(text),
            },
        );
        while let Some(token) = cursor.take() {
            if token.follows_space && !text.is_empty() {
                text.push(' ');
            }
            match token.kind {
                Kind::Bracketed if token.text.starts_with('<') => text.push_str(&token.literal()),
                _ if token.is("%") => return Ok(text + &self.percent(cursor.rest(), token.span)?),
                _ if token.is("!") => text.extend(cursor.take().map(|next| &*next.text)),
                _ => text.push_str(&token.text),
            }
        }
        Ok(text)
    }

    /// Expands the statement if it is the call of a macro, and says whether it was.
    pub(crate) fn call_macro(&mut self, name: &Token, arguments: &[Token]) -> Result<bool> {
        let called = match self.symbols.meaning(name) {
            Some(Meaning::Macro(called)) if !called.is_function() => called.clone(),
            _ => return Ok(false),
        };
        self.count_statement();
        self.run_macro(&called, name, arguments).map(|_| true)
    }

    /// Returns the text of its EXITM.
    pub(super) fn run_macro(
        &mut self,
        called: &Macro,
        name: &Token,
        arguments: &[Token],
    ) -> Result<String> {
        let call = name.span.to(span_of(arguments, name.span));
        let arguments = split_commas(arguments);
        let mut bindings = Bindings::default();
        for (position, parameter) in called.parameters.iter().enumerate() {
            let count = if parameter.takes_the_rest { usize::MAX } else { 1 };
            let given = arguments.iter().skip(position).take(count);
            let texts =
                given.map(|argument| self.argument_text(argument)).collect::<Result<Vec<_>>>()?;
            bindings.insert(&parameter.name.key, parameter.bind(texts.join(","), call)?.into());
        }
        if arguments.len() > called.parameters.len()
            && !called.parameters.iter().any(|each| each.takes_the_rest)
        {
            let message = format!(
                "`{}` takes {}, and ignores the rest",
                name.text,
                counted(called.parameters.len(), "argument")
            );
            let tip = "to pass a list as one argument, put it in angle brackets".to_string();
            self.remark(Diagnostic::warning(message).with_tip(tip), call);
        }
        self.expansions.push((name.text.clone(), call));
        let exit = self.expand(&called.body, bindings, call);
        self.expansions.pop();
        Ok(exit?.map(|Exit(text)| text).unwrap_or_default())
    }

    pub(crate) fn exit_macro(&mut self, keyword: &Token, operand: &[Token]) -> Result<Exit> {
        if self.nesting <= 1 {
            return Err(Error::new(keyword.span, "EXITM is outside any macro"));
        }
        if operand.is_empty() {
            Ok(Exit(String::new()))
        } else {
            self.text_item(operand, keyword.span).map(Exit)
        }
    }
}

impl Exit {
    /// A bare EXITM leaves only the innermost repeat block; one with a value leaves the macro too.
    pub(super) fn past_a_block(self) -> Option<Self> {
        (!self.0.is_empty()).then_some(self)
    }
}
