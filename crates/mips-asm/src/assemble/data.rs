//! The data segments: numbers, strings and space.

use super::Assembler;
use super::extents::Extents;
use super::link::{Fixup, Hole};
use super::symbols::SymbolId;
use crate::limits::MOST_DATA_BYTES;
use crate::report::{Mistake, Result, did_you_mean};
use crate::syntax::{Address, DIRECTIVES, Gap, Kind, Operand, Parser, Token, string_bytes};
use inarow_machine::Memory;
use inarow_mips::{Dialect, Layout};
use inarow_source::Span;

/// What the items of a data directive are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Item {
    /// With its size in bytes.
    Integer(u32),
    Float,
    Double,
    Text {
        has_zero: bool,
    },
}

pub(super) struct Data {
    pub(super) memory: Memory,
    /// The next address in `.data` and in `.kdata`.
    next: [u32; 2],
    is_kernel: bool,
    pub(super) next_extern: u32,
    /// Off after `.align 0`.
    pub(super) aligns_itself: bool,
    /// What a line with no directive continues.
    item: Item,
    /// The labels at the next address, which move if it is aligned.
    fresh_labels: Vec<SymbolId>,
    bytes_used: u64,
    pub(super) extents: Extents,
}

impl Data {
    pub(super) fn new(layout: &Layout) -> Self {
        Self {
            memory: layout.memory(),
            next: [layout.data_base, layout.kernel_data.start],
            is_kernel: false,
            next_extern: layout.extern_base,
            aligns_itself: true,
            item: Item::Integer(4),
            fresh_labels: Vec::new(),
            bytes_used: 0,
            extents: Extents::default(),
        }
    }

    pub(super) fn start_unit(&mut self) {
        (self.aligns_itself, self.item) = (true, Item::Integer(4));
        self.fresh_labels.clear();
    }

    pub(super) fn address(&self) -> u32 {
        self.next[usize::from(self.is_kernel)]
    }

    pub(super) fn switch(&mut self, is_kernel: bool, address: Option<u32>) {
        let before = self.address();
        (self.is_kernel, self.aligns_itself) = (is_kernel, true);
        self.next[usize::from(is_kernel)] = address.unwrap_or(self.address());
        if self.address() != before {
            self.fresh_labels.clear();
        }
    }

    pub(super) fn note_label(&mut self, label: SymbolId) {
        self.fresh_labels.push(label);
    }

    pub(super) fn settle_labels(&mut self) {
        self.fresh_labels.clear();
    }

    /// Where `.data` has got to.
    pub(super) fn end(&self) -> u32 {
        self.next[0]
    }

    /// Moves on by `length` bytes, and gives the address of the first.
    pub(super) fn reserve(&mut self, length: u64, span: Span) -> Result<u32> {
        self.bytes_used += length;
        if self.bytes_used > MOST_DATA_BYTES {
            return Err(Mistake::past_limit(
                span,
                format!("{} MiB of data", MOST_DATA_BYTES >> 20),
            ));
        } else if length > 0 {
            self.extents.add(&self.fresh_labels, self.address(), length as u32);
            self.fresh_labels.clear();
        }
        let next = &mut self.next[usize::from(self.is_kernel)];
        Ok(std::mem::replace(next, next.wrapping_add(length as u32)))
    }

    fn write(&mut self, bytes: &[u8], count: u32, span: Span) -> Result<u32> {
        let start = self.reserve(bytes.len() as u64 * u64::from(count), span)?;
        let element = if let Item::Text { .. } = self.item { 1 } else { bytes.len() as u32 };
        self.extents.note_element(start, element);
        for index in 0..count {
            self.memory.write(start.wrapping_add(index * bytes.len() as u32), bytes).map_err(
                |bad| {
                    Mistake::new(
                        span,
                        format!(
                            "this data would go at address {:#010x}, outside the data segment",
                            bad.0
                        ),
                    )
                    .tip("the data segment holds just under 4 MiB")
                },
            )?;
        }
        Ok(start)
    }
}

impl Assembler {
    pub(super) fn align(&mut self, boundary: u32) {
        let before = self.data.address();
        let aligned = before.checked_next_multiple_of(boundary).unwrap_or(0);
        if aligned != before {
            self.data.next[usize::from(self.data.is_kernel)] = aligned;
            self.data.fresh_labels.iter().for_each(|&label| self.symbols.move_to(label, aligned));
        }
    }

    pub(super) fn continue_data(&mut self, first: &Token, tokens: &[Token]) -> Result<()> {
        let is_item = !matches!(
            first.kind,
            Kind::Register(_) | Kind::FloatRegister(_) | Kind::Sign(':' | '(' | ')')
        );
        if !is_item && self.dialect() == Dialect::Mars {
            self.report.warn_of_trap(Mistake::new(
                first.span,
                "a line of data cannot start like this, so MARS leaves it out",
            ));
            return Ok(());
        }
        let is_directive = |name: &str| DIRECTIVES.contains(&name);
        let (name, sign, meant) = match (first.name(), tokens.get(1).map(|next| &next.kind)) {
            (Some(name), Some(Kind::Name(next))) if is_directive(&next.text) => {
                (name, "colon", format!("{name}:"))
            }
            (Some(name), Some(Kind::String(_) | Kind::Integer(_)))
                if is_directive(&format!(".{name}"))
                    && tokens[1].gap != Gap::Comma
                    && !self.symbols.is_defined(name) =>
            {
                (name, "dot", format!(".{name}"))
            }
            _ => return self.items(self.data.item, tokens, first.span),
        };
        Err(Mistake::new(first.span, format!("`{name}` needs a {sign}")).tip(did_you_mean(&meant)))
    }

    pub(super) fn items(&mut self, item: Item, tokens: &[Token], after: Span) -> Result<()> {
        self.data.item = item;
        if let Item::Text { has_zero } = item {
            return self.strings(tokens, has_zero);
        }
        let tokens = self.fold(tokens);
        let mut rest = tokens.as_slice();
        while !rest.is_empty() {
            let is_first = rest.len() == tokens.len();
            let (value, span) = self.next_value(item, &mut rest, after)?;
            let mut count = 1;
            if let Some((colon, counted)) = rest.split_first().filter(|(colon, _)| colon.is(':')) {
                rest = counted;
                count = match self.next_value(Item::Integer(4), &mut rest, colon.span)? {
                    (Operand::Int(count @ 1..), _) => count as u32,
                    (_, span) => {
                        return Err(Mistake::new(
                            span,
                            "a repeat count must be a positive integer",
                        ));
                    }
                };
                if self.dialect() != Dialect::Spim && !(is_first && rest.is_empty()) {
                    return Err(Mistake::new(
                        colon.span,
                        "`value:count` must be the only item on its line",
                    ));
                }
            }
            self.number(item, value, count, span)?;
        }
        Ok(())
    }

    fn next_value(
        &mut self,
        item: Item,
        rest: &mut &[Token],
        after: Span,
    ) -> Result<(Operand, Span)> {
        let is_real = matches!(item, Item::Float | Item::Double);
        if let Some((value, span)) = rest.first().and_then(unusual_real).filter(|_| is_real) {
            *rest = &rest[1..];
            return Ok((Operand::Real(value), span));
        }
        let mut parser = Parser::new(rest, after, &self.symbols, &mut self.report);
        let value = parser.operand()?;
        *rest = &rest[rest.len() - parser.rest().len()..];
        Ok(value)
    }

    fn number(&mut self, item: Item, value: Operand, count: u32, span: Span) -> Result<()> {
        let (size, bits, label) = match (item, value) {
            (Item::Integer(size), Operand::Int(value)) => {
                self.check_width(value, size, span);
                (size, value as u64, None)
            }
            (
                Item::Integer(size),
                Operand::Memory(Address { label: Some(label), offset, base: None }),
            ) if (offset.is_none() && count == 1) || self.dialect() == Dialect::Spim => {
                (size, 0, Some((label, offset.unwrap_or(0))))
            }
            (Item::Integer(_), _) => {
                return Err(Mistake::new(span, "expected an integer or a plain label"));
            }
            (_, Operand::Int(value)) => {
                return self.number(item, Operand::Real(value.into()), count, span);
            }
            (Item::Float, Operand::Real(value)) if value.abs() > f32::MAX.into() => {
                return Err(Mistake::new(span, "this is out of range for `.float`"));
            }
            (Item::Float, Operand::Real(value)) => (4, (value as f32).to_bits().into(), None),
            (_, Operand::Real(value)) => (8, value.to_bits(), None),
            _ => return Err(Mistake::new(span, "expected a number")),
        };
        if self.data.aligns_itself {
            self.align(size);
        }
        let address = self.data.write(&bits.to_le_bytes()[..size as usize], count, span)?;
        if let Some((label, offset)) = label {
            self.fixups.push(Fixup::new(Hole::Data { address, size, count }, label, offset, self));
        }
        Ok(())
    }

    fn check_width(&mut self, value: i32, size: u32, span: Span) {
        let half = 1i64 << (8 * size - 1);
        // MARS warns of `.byte 200` too, although nothing is lost.
        let end = if self.report.options.warn_of_traps { 2 * half } else { half };
        if !(-half..end).contains(&value.into()) {
            let message = format!(
                "{value} is out of range for {} bits, so only the low ones are kept",
                8 * size
            );
            self.report.warn(Mistake::new(span, message));
        }
    }

    fn strings(&mut self, mut tokens: &[Token], has_zero: bool) -> Result<()> {
        while let Some(token) = tokens.split_off_first() {
            let count = match tokens {
                [colon, Token { kind: Kind::Integer(count @ 0..), .. }, rest @ ..]
                    if colon.is(':') && self.dialect() == Dialect::Spim =>
                {
                    tokens = rest;
                    u32::try_from(*count).unwrap_or(u32::MAX)
                }
                _ => 1,
            };
            self.string(token, has_zero, count)?;
        }
        Ok(())
    }

    fn string(&mut self, token: &Token, has_zero: bool, count: u32) -> Result<()> {
        let Kind::String(text) = &token.kind else {
            return Err(Mistake::new(token.span, "expected a string in double quotes"));
        };
        let mut bytes = string_bytes(text, token.span, &mut self.report)?;
        bytes.extend(has_zero.then_some(0));
        self.data.write(&bytes, if bytes.is_empty() { 0 } else { count }, token.span).map(drop)
    }
}

/// A real that would otherwise be cut to 32 bits or taken for a label.
fn unusual_real(token: &Token) -> Option<(f64, Span)> {
    let value = match &token.kind {
        &Kind::Integer(value) if i32::try_from(value).is_err() => value as f64,
        Kind::Name(name) if matches!(&*name.text, "NaN" | "Infinity") => name.text.parse().ok()?,
        _ => return None,
    };
    Some((value, token.span))
}
