//! The constant expressions of the SPIM dialect, with C's operators and precedence.

use super::{Address, Gap, Kind, Name, Parser};
use crate::limits::DEEPEST;
use crate::report::{Mistake, Result};
use inarow_source::Span;

/// What names stand for.
pub(crate) trait Scope {
    /// The value given by `NAME = value`.
    fn constant(&self, name: &Name) -> Option<Address>;

    /// The address of a label that has been defined so far.
    fn address(&self, name: &Name) -> Option<u32>;
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Result<Address> {
        self.binary(0, 0)
    }

    fn binary(&mut self, lowest: u8, depth: usize) -> Result<Address> {
        let mut left = self.unary(depth)?;
        while let Some((operator, level)) = self.operator().filter(|&(_, level)| level >= lowest) {
            let span = self.take()?.span;
            // SPIM takes `-4` for one word, which may follow a number but not a label.
            let is_simple = match operator {
                '-' => left.label.is_some() != self.is_at_attached_number(),
                _ => operator == '+',
            };
            if !is_simple {
                self.report.beyond_spim(span, "arithmetic beyond a simple sum")?;
            }
            let right = self.binary(level + 1, depth)?;
            left = self.apply(operator, left, right, span)?;
        }
        Ok(left)
    }

    /// The binary operator that comes next, and its precedence.
    fn operator(&self) -> Option<(char, u8)> {
        let token = self.tokens.first().filter(|token| token.gap != Gap::Comma)?;
        let Kind::Sign(sign) = token.kind else { return None };
        let level =
            ["|", "^", "&", "<>", "+-", "*/%"].iter().position(|level| level.contains(sign))?;
        Some((sign, level as u8))
    }

    fn unary(&mut self, depth: usize) -> Result<Address> {
        let Some(&Kind::Sign(sign @ ('(' | '+' | '-' | '~'))) =
            self.tokens.first().map(|token| &token.kind)
        else {
            return self.atom();
        };
        let span = self.take()?.span;
        if sign != '-' || !self.is_at_attached_number() {
            self.report.beyond_spim(span, "arithmetic beyond a simple sum")?;
        }
        if depth >= DEEPEST {
            return Err(Mistake::past_limit(span, format!("{DEEPEST} levels in an expression")));
        }
        let inner = if sign == '(' { self.binary(0, depth + 1)? } else { self.unary(depth + 1)? };
        match sign {
            '(' => self.close_bracket().map(|()| inner),
            '~' => self.apply('^', Address::constant(-1), inner, span),
            _ => self.apply(sign, Address::constant(0), inner, span),
        }
    }

    fn is_at_attached_number(&self) -> bool {
        let next = self.tokens.first().filter(|token| token.gap == Gap::None);
        next.is_some_and(|token| matches!(token.kind, Kind::Integer(_)))
    }

    fn apply(&self, operator: char, left: Address, right: Address, span: Span) -> Result<Address> {
        let (a, b) = (left.offset(), right.offset());
        // A label plus or minus a number can wait for the label's address.
        match (operator, &left.label, &right.label) {
            ('+', _, None) => return Ok(Address { offset: Some(a.wrapping_add(b)), ..left }),
            ('+', None, _) => return Ok(Address { offset: Some(a.wrapping_add(b)), ..right }),
            ('-', _, None) => return Ok(Address { offset: Some(a.wrapping_sub(b)), ..left }),
            _ => {}
        }
        let (a, b) = (self.known_value(&left)?, self.known_value(&right)?);
        Ok(Address::constant(match operator {
            '/' | '%' if b == 0 => return Err(Mistake::new(span, "division by zero")),
            '/' => a.wrapping_div(b),
            '%' => a.wrapping_rem(b),
            '*' => a.wrapping_mul(b),
            '+' => a.wrapping_add(b),
            '-' => a.wrapping_sub(b),
            '<' => a.wrapping_shl(b as u32),
            '>' => a.wrapping_shr(b as u32),
            '&' => a & b,
            '^' => a ^ b,
            _ => a | b,
        }))
    }

    fn known_value(&self, value: &Address) -> Result<i32> {
        let Some(label) = &value.label else { return Ok(value.offset()) };
        let address = self.scope.address(&label.name).ok_or_else(|| {
            let message =
                format!("`{}` must be defined before it is used in this expression", label.name);
            Mistake::new(label.span, message)
        })?;
        Ok(value.offset().wrapping_add_unsigned(address))
    }
}
