//! The operands of an instruction or a directive.

use super::{Gap, Kind, Name, Scope, Token};
use crate::report::{Mistake, Report, Result};
use inarow_mips::Dialect;
use inarow_source::Span;

/// A use of a label.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Label {
    pub(crate) name: Name,
    pub(crate) span: Span,
    /// Its address, if it has been defined by now. SPIM then needs fewer instructions.
    pub(crate) known: Option<u32>,
}

/// `label+offset(base)`, with any of the parts left out.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Address {
    pub(crate) label: Option<Label>,
    pub(crate) offset: Option<i32>,
    pub(crate) base: Option<u32>,
}

impl Address {
    pub(crate) fn constant(value: i32) -> Self {
        Self { offset: Some(value), ..Self::default() }
    }

    pub(crate) fn offset(&self) -> i32 {
        self.offset.unwrap_or(0)
    }

    /// `label + offset`, unless the label is still to come.
    pub(crate) fn known(&self) -> Option<i32> {
        let start = self.label.as_ref().map_or(Some(0), |label| label.known)?;
        Some(self.offset().wrapping_add_unsigned(start))
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Operand {
    Gpr(u32),
    Fpr(u32),
    Int(i32),
    Real(f64),
    /// One with a label, a base or both.
    Memory(Address),
}

impl From<Address> for Operand {
    fn from(address: Address) -> Self {
        match address {
            Address { label: None, base: None, .. } => Self::Int(address.offset()),
            _ => Self::Memory(address),
        }
    }
}

/// Reads operands from tokens whose signs have been folded.
pub(crate) struct Parser<'a> {
    pub(super) tokens: &'a [Token],
    /// The last token taken, for an error at the end of the line.
    pub(super) last: Span,
    pub(super) scope: &'a dyn Scope,
    pub(super) report: &'a mut Report,
}

impl<'a> Parser<'a> {
    pub(crate) fn new(
        tokens: &'a [Token],
        after: Span,
        scope: &'a dyn Scope,
        report: &'a mut Report,
    ) -> Self {
        Self { tokens, last: after, scope, report }
    }

    pub(crate) fn rest(&self) -> &'a [Token] {
        self.tokens
    }

    /// All the operands that are left, with their spans.
    pub(crate) fn operands(mut self) -> Result<(Vec<Operand>, Vec<Span>)> {
        std::iter::from_fn(|| (!self.tokens.is_empty()).then(|| self.operand())).collect()
    }

    pub(crate) fn operand(&mut self) -> Result<(Operand, Span)> {
        let start = self.tokens.first().map_or(self.last, |token| token.span);
        let operand = match self.tokens.first().map(|token| &token.kind) {
            Some(&Kind::Register(number)) => self.take().map(|_| Operand::Gpr(number))?,
            Some(&Kind::FloatRegister(number)) => self.take().map(|_| Operand::Fpr(number))?,
            Some(&Kind::Real(value)) => self.take().map(|_| Operand::Real(value))?,
            _ => self.address()?.into(),
        };
        Ok((operand, start.to(self.last)))
    }

    fn address(&mut self) -> Result<Address> {
        let has_expressions = self.report.options.dialect == Dialect::Spim;
        let mut address = match self.tokens {
            [open, Token { kind: Kind::Register(_), .. }, ..] if open.is('(') => Address::default(),
            _ if has_expressions => self.expression()?,
            [open, ..] if open.is('(') => Address::default(),
            _ => self.label_or_integer()?,
        };
        let is_indexed = match self.tokens {
            [open, Token { kind: Kind::Register(_), .. }, ..] => open.is('('),
            // After a comma, a bracket starts the next expression.
            [open, ..] => open.is('(') && !(has_expressions && open.gap == Gap::Comma),
            [] => false,
        };
        if is_indexed {
            self.take()?;
            address.base = Some(self.base()?);
            self.close_bracket()?;
        }
        Ok(address)
    }

    fn base(&mut self) -> Result<u32> {
        let token = self.take()?;
        match &token.kind {
            Kind::Register(number) => Ok(*number),
            _ => Err(token
                .name()
                .and_then(|name| crate::encode::misspelt_register(&name.text, token.span))
                .unwrap_or_else(|| {
                    Mistake::new(token.span, "the brackets of an address must hold a register")
                        .tip("an address looks like `4($t0)` or `label($t0)`")
                })),
        }
    }

    /// All that MARS has of expressions: `N`, `label` and `label+N`.
    fn label_or_integer(&mut self) -> Result<Address> {
        let mut address = self.atom()?;
        match self.tokens {
            [plus, Token { kind: Kind::Integer(_), .. }, ..]
                if plus.is('+') && address.label.is_some() =>
            {
                self.take()?;
                address.offset = self.atom()?.offset;
            }
            [minus, ..] if minus.is('-') && address.label.is_some() => {
                let tip = "MARS can only add: write `label + -4`";
                return Err(Mistake::new(minus.span, "cannot subtract from a label").tip(tip));
            }
            _ => {}
        }
        Ok(address)
    }

    pub(super) fn atom(&mut self) -> Result<Address> {
        let Token { kind, span, .. } = self.take()?;
        match *kind {
            Kind::Integer(value) if value < i32::MIN.into() => {
                Err(Mistake::new(*span, format!("{value} does not fit in 32 bits")))
            }
            Kind::Integer(value) => {
                if value > u32::MAX.into() {
                    let message = format!(
                        "{value} does not fit in 32 bits, and is taken as {}",
                        value as i32
                    );
                    self.report.warn_of_trap(Mistake::new(*span, message));
                }
                Ok(Address::constant(value as i32))
            }
            Kind::Name(ref name) => Ok(self.scope.constant(name).unwrap_or_else(|| Address {
                label: Some(Label {
                    name: name.clone(),
                    span: *span,
                    known: self.scope.address(name),
                }),
                ..Address::default()
            })),
            Kind::String(_) => Err(Mistake::new(*span, "a string cannot stand here").tip(
                "put it after `.asciiz` in `.data`; one character is written in single quotes",
            )),
            Kind::Sign(sign) => Err(Mistake::new(*span, format!("unexpected `{sign}`"))),
            _ => Err(Mistake::new(*span, "expected an integer or a label")),
        }
    }

    pub(super) fn close_bracket(&mut self) -> Result<()> {
        match self.tokens.first() {
            Some(close) if close.is(')') => self.take().map(drop),
            _ => Err(Mistake::new(self.last, "expected `)` after this")),
        }
    }

    pub(super) fn take(&mut self) -> Result<&'a Token> {
        let token = self.tokens.split_off_first();
        let token = token.ok_or_else(|| Mistake::new(self.last, "expected a value after this"))?;
        self.last = token.span;
        Ok(token)
    }
}
