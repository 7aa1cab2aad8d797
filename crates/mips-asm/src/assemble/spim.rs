//! The statements that SPIM refuses although they make sense. See [`crate::assemble`] for why they are sought.

use super::Assembler;
use crate::encode::is_reserved_in_spim;
use crate::report::{Mistake, Result};
use crate::syntax::{Kind, Token, split_label};
use inarow_mips::Register;

impl Assembler {
    /// The message of the mistake names what is refused.
    pub(super) fn check_for_spim(&mut self, line: &[Token]) -> Result<()> {
        let refuse = |token: &Token, what: &str| Err(Mistake::new(token.span, what));
        let (label, statement) = split_label(line);
        if let Some(label) = label
            && label.name().is_some_and(|name| is_reserved_in_spim(&name.text))
        {
            return refuse(label, "the name of an instruction as a label");
        } else if let (Some(second), _) = split_label(statement) {
            return refuse(second, "a second label on a line");
        }
        let Some((first, rest)) = statement.split_first() else { return Ok(()) };
        let word = first.name().map_or("", |name| &name.text);
        let items = self.fold(rest);
        match (word, items.as_slice()) {
            (_, [equals, Token { kind: Kind::Integer(_), .. }]) if equals.is('=') => Ok(()),
            (_, [equals, ..]) if equals.is('=') => {
                refuse(first, "a constant that is not a plain number")
            }
            _ if word.contains(char::is_uppercase) => refuse(first, "capital letters"),
            (".macro" | ".global", _) => refuse(first, "a directive that it lacks"),
            (".globl", [_, second, ..]) => refuse(second, "a second name"),
            (".set", [option]) => {
                self.unit.may_use_at |= option.is_directive("noat");
                self.unit.may_use_at &= !option.is_directive("at");
                Ok(())
            }
            (".byte" | ".half" | ".word" | ".float" | ".double" | ".ascii" | ".asciiz", []) => {
                refuse(first, "a directive whose values are on another line")
            }
            (".byte" | ".half" | ".word" | ".space" | ".align", _) => {
                let is_first_count = |index: usize, token: &Token| index == 1 && token.is(':');
                let odd = items.iter().enumerate().find(|&(index, token)| {
                    matches!(token.kind, Kind::Sign(_)) && !is_first_count(index, token)
                });
                odd.map_or(Ok(()), |(_, sign)| {
                    refuse(sign, "arithmetic or a late count in a list of data")
                })
            }
            (".float" | ".double", _) => {
                let odd = items.iter().find(|token| !matches!(token.kind, Kind::Real(_)));
                odd.map_or(Ok(()), |token| {
                    refuse(token, "a real that is not a number with a point")
                })
            }
            _ if word.starts_with('.') => Ok(()),
            _ if self.unit.is_in_data => refuse(first, "a line of data with no directive"),
            _ if !is_reserved_in_spim(word) => refuse(first, "an instruction that it lacks"),
            _ => {
                let at =
                    rest.iter().find(|token| token.kind == Kind::Register(Register::At as u32));
                at.filter(|_| !self.unit.may_use_at)
                    .map_or(Ok(()), |at| refuse(at, "`$at` without `.set noat`"))
            }
        }
    }
}
