//! Defines macros, and rewrites their bodies for each call.

use super::{Equivalents, Line};
use crate::encode::is_mnemonic;
use crate::report::{Mistake, Report, Result};
use crate::syntax::{Kind, Name, Token, fold_signs, split_label};
use inarow_mips::Dialect;
use inarow_source::Span;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;
use std::rc::Rc;

pub(crate) struct Macro {
    span: Span,
    /// The position of each among the arguments.
    parameters: FxHashMap<Name, usize>,
    /// Every call gets its own copy of these.
    labels: FxHashSet<Name>,
    pub(crate) body: Vec<Vec<Token>>,
}

/// The macros of one unit, by name and then by number of parameters.
#[derive(Default)]
pub(crate) struct Macros(FxHashMap<Rc<str>, BTreeMap<usize, Rc<Macro>>>);

impl Macros {
    /// Takes the definition that starts with `header`, and its body out of `lines`.
    pub(crate) fn define(
        &mut self,
        directive: &Token,
        header: &[Token],
        lines: &mut dyn Iterator<Item = Line>,
        dialect: Dialect,
    ) -> Result<()> {
        let body = take_body(directive, lines)?;
        let Some((name, span)) = header.first().and_then(|first| Some((first.name()?, first.span)))
        else {
            return Err(Mistake::new(directive.span, "`.macro` needs a name"));
        };
        if dialect != Dialect::Spim && is_mnemonic(&name.text, dialect) {
            return Err(Mistake::new(
                span,
                format!("`{name}` is an instruction, so a macro cannot have that name"),
            ));
        }
        let listed = header[1..].iter().filter(|token| !token.is('(') && !token.is(')'));
        let names = listed.map(parameter_name).collect::<Result<Vec<_>>>()?;
        let count = names.len();
        let parameters = names.into_iter().zip(0..count).rev().collect();
        let labels = body.iter().filter_map(|line| split_label(line).0?.name().cloned()).collect();
        let definition = Macro { span, parameters, labels, body };
        self.0.entry(name.text.clone()).or_default().insert(count, Rc::new(definition));
        Ok(())
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(|name| &**name)
    }

    /// The macro that a line calls and its arguments, if it is a call.
    pub(crate) fn find(
        &self,
        first: &Token,
        rest: &[Token],
        report: &Report,
    ) -> Result<Option<(Rc<Macro>, Vec<Token>)>> {
        let Some((name, overloads)) =
            first.name().and_then(|name| self.0.get_key_value(&name.text))
        else {
            return Ok(None);
        };
        let arguments = match rest {
            [open, inside @ .., close] if open.is('(') && close.is(')') => {
                fold_signs(inside, false)
            }
            _ => fold_signs(rest, false),
        };
        if let Some(definition) = overloads.get(&arguments.len()) {
            return Ok(Some((definition.clone(), arguments)));
        } else if is_mnemonic(name, report.options.dialect) {
            return Ok(None);
        }
        let counts: Vec<_> = overloads.keys().map(usize::to_string).collect();
        let plural = if counts == ["1"] { "" } else { "s" };
        let message = format!(
            "the macro `{name}` takes {} argument{plural}, not {}",
            counts.join(" or "),
            arguments.len()
        );
        let mistake = Mistake::new(first.span, message)
            .tip("each argument is a single word or number, so `4($t0)` counts as four");
        let definitions = overloads.values().take(3);
        Err(definitions.fold(mistake, |mistake, each| {
            mistake.note("it is defined here", each.span, &report.map.sources)
        }))
    }
}

impl Macro {
    /// A line of the body as it reads in one call. `scope` makes its labels private.
    pub(crate) fn rewrite(
        &self,
        line: &[Token],
        (arguments, scope): (&[Token], u32),
        equivalents: &Equivalents,
        report: &mut Report,
    ) -> Result<Vec<Token>> {
        report.count_tokens(line.len() + 1, self.span)?;
        let rewritten = line.iter().map(|token| {
            let kind = match token.name().map(|name| (name, self.parameters.get(name))) {
                Some((_, Some(&index))) => {
                    return Ok(Token {
                        span: token.span,
                        gap: token.gap,
                        ..arguments[index].clone()
                    });
                }
                Some((name, None)) if name.text.starts_with('%') => {
                    return Err(Mistake::new(
                        token.span,
                        format!("the macro has no parameter `{name}`"),
                    ));
                }
                Some((name, None)) if self.labels.contains(name) => {
                    Kind::Name(Name { scope, ..name.clone() })
                }
                _ => token.kind.clone(),
            };
            Ok(Token { kind, ..*token })
        });
        // A body can use an `.eqv` that comes after it.
        equivalents.substitute(rewritten.collect::<Result<_>>()?, report)
    }
}

fn take_body(directive: &Token, lines: &mut dyn Iterator<Item = Line>) -> Result<Vec<Vec<Token>>> {
    let mut body = Vec::new();
    for Line { mut tokens, .. } in lines {
        match split_label(&tokens).1 {
            [first, ..] if first.is_directive(".macro") => {
                let mistake = Mistake::new(first.span, "a macro cannot be defined inside another");
                return Err(mistake.tip("end the one above with `.end_macro`"));
            }
            rest @ [first, ..] if first.is_directive(".end_macro") => {
                tokens.truncate(tokens.len() - rest.len());
                body.push(tokens);
                return Ok(body);
            }
            _ => body.push(tokens),
        }
    }
    Err(Mistake::new(directive.span, "this macro has no `.end_macro`"))
}

fn parameter_name(token: &Token) -> Result<Name> {
    token.name().filter(|name| name.text.starts_with(['%', '$'])).cloned().ok_or_else(|| {
        Mistake::new(token.span, "a macro's parameter must start with `%`")
            .tip("write it as `.macro show (%value)`")
    })
}
