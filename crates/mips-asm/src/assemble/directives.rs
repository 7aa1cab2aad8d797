//! Directives, but for `.include`, `.eqv` and `.macro`, which are gone by now.

use super::Assembler;
use super::data::Item;
use super::link::{Fixup, Hole};
use crate::encode::Part;
use crate::report::{Mistake, Result, did_you_mean};
use crate::syntax::{Address, DIRECTIVES, Kind, Operand, Token, fold_signs};
use inarow_mips::{Dialect, Instruction};
use inarow_source::{Span, nearest};

/// What SPIM accepts and ignores, so that it can read a compiler's output.
const FOR_COMPILERS: &str = ".set .ent .end .frame .mask .fmask .file .loc .alias .noalias .asm0 .bgnb .endb .endr .livereg .option .verstamp .vreg";

impl Assembler {
    pub(super) fn directive(&mut self, name: &str, span: Span, rest: &[Token]) -> Result<()> {
        let name = name.to_ascii_lowercase();
        let (is_mars, is_spim) = (self.dialect() == Dialect::Mars, self.dialect() == Dialect::Spim);
        match name.as_str() {
            ".text" | ".ktext" => {
                self.unit.is_in_data = false;
                self.text.switch(name == ".ktext", start_address(rest));
            }
            ".data" | ".kdata" => self.enter_data(name == ".kdata", rest),
            ".rdata" | ".sdata" if is_spim => self.enter_data(false, rest),
            ".globl" => self.export(span, rest)?,
            ".global" if !is_mars => self.export(span, rest)?,
            ".extern" => self.external(span, rest)?,
            ".comm" | ".lcomm" if is_spim => self.common(name == ".comm", span, rest)?,
            ".label" if is_spim => rest.iter().try_for_each(|label| self.define_label(label))?,
            ".space" if is_spim && !self.unit.is_in_data => {
                let size = self.size(span, rest)?;
                self.text.skip(size.next_multiple_of(4));
            }
            ".align" if is_spim && !self.unit.is_in_data => {}
            ".word" if is_spim && !self.unit.is_in_data => self.words_in_text(span, rest)?,
            known if is_spim && FOR_COMPILERS.split(' ').any(|other| other == known) => {}
            ".end_macro" => return Err(Mistake::new(span, "there is no `.macro` for this to end")),
            ".include" | ".eqv" | ".macro" => {
                return Err(Mistake::new(span, format!("`{name}` must start its line")));
            }
            known if DIRECTIVES.contains(&known) => self.data_directive(known, span, rest)?,
            _ => {
                let mistake = Mistake::new(span, format!("the directive `{name}` is ignored"));
                self.report.warn(
                    mistake.tip_if(nearest(&name, DIRECTIVES.iter().copied()).map(did_you_mean)),
                );
            }
        }
        Ok(())
    }

    fn data_directive(&mut self, name: &str, span: Span, rest: &[Token]) -> Result<()> {
        if !self.unit.is_in_data {
            return Err(Mistake::new(span, format!("`{name}` cannot be in `.text`"))
                .tip("put `.data` before it"));
        }
        let item = match name {
            ".align" => return self.align_directive(span, rest),
            ".space" => return self.space(span, rest),
            ".byte" => Item::Integer(1),
            ".half" => Item::Integer(2),
            ".word" => Item::Integer(4),
            ".float" => Item::Float,
            ".double" => Item::Double,
            _ => Item::Text { has_zero: name == ".asciiz" },
        };
        self.items(item, rest, span)
    }

    fn enter_data(&mut self, is_kernel: bool, rest: &[Token]) {
        self.unit.is_in_data = true;
        self.data.switch(is_kernel, start_address(rest));
    }

    fn align_directive(&mut self, span: Span, rest: &[Token]) -> Result<()> {
        match self.size(span, rest)? {
            0 => self.data.aligns_itself = false,
            power @ ..31 => self.align(1 << power),
            _ => {
                return Err(Mistake::new(span, "this alignment is too large")
                    .tip("`.align 2` aligns to 4 bytes"));
            }
        }
        Ok(())
    }

    fn space(&mut self, span: Span, rest: &[Token]) -> Result<()> {
        let size = self.size(span, rest)?;
        let last = self.data.reserve(size.into(), span)?.wrapping_add(size.saturating_sub(1));
        if self.data.memory.load::<1>(last).is_err() {
            let message =
                "this space runs past the end of the data segment, which holds just under 4 MiB";
            self.report.warn_of_trap(Mistake::new(span, message));
        }
        Ok(())
    }

    fn export(&mut self, span: Span, rest: &[Token]) -> Result<()> {
        if rest.is_empty() {
            return Err(Mistake::new(span, "this directive needs a label"));
        }
        rest.iter().try_for_each(|label| self.symbols.export(label, self.report.position))
    }

    fn external(&mut self, span: Span, rest: &[Token]) -> Result<()> {
        let (label, size) = self.label_and_size(span, rest)?;
        if self.symbols.define_external(label, self.data.next_extern) {
            self.data.next_extern = self.data.next_extern.wrapping_add(size);
        }
        Ok(())
    }

    fn common(&mut self, is_global: bool, span: Span, rest: &[Token]) -> Result<()> {
        let (label, size) = self.label_and_size(span, rest)?;
        let address = if !is_global && (1..=8).contains(&size) {
            // SPIM keeps small ones near `$gp`.
            let next = self.data.next_extern.wrapping_add(size);
            std::mem::replace(&mut self.data.next_extern, next)
        } else {
            self.align(4);
            self.data.reserve(size.into(), span)?
        };
        self.symbols.define(label, address, true, &self.report)?;
        if is_global { self.export(span, &rest[..1]) } else { Ok(()) }
    }

    fn words_in_text(&mut self, span: Span, rest: &[Token]) -> Result<()> {
        let (operands, spans) = self.operands(rest, span)?;
        operands.into_iter().zip(spans).try_for_each(|(operand, span)| {
            let word = match operand {
                Operand::Int(word) => word as u32,
                Operand::Memory(Address { label: Some(label), offset, base: None }) => {
                    let hole = Hole::Text(self.text.statements.len(), Part::Whole);
                    self.fixups.push(Fixup::new(hole, label, offset.unwrap_or(0), self));
                    0
                }
                _ => return Err(Mistake::new(span, "expected an integer or a label")),
            };
            self.place(Instruction::of_word(word, self.text.address()), span)
        })
    }

    fn label_and_size<'a>(&mut self, span: Span, rest: &'a [Token]) -> Result<(&'a Token, u32)> {
        match rest {
            [label, size @ ..] if label.name().is_some() => Ok((label, self.size(span, size)?)),
            _ => Err(Mistake::new(span, "this directive needs a label and a size")),
        }
    }

    fn size(&mut self, span: Span, rest: &[Token]) -> Result<u32> {
        let (operands, spans) = self.operands(rest, span)?;
        match operands[..] {
            [Operand::Int(size @ 0..)] => Ok(size as u32),
            _ => Err(Mistake::new(
                *spans.last().unwrap_or(&span),
                "this directive needs one integer that is not negative",
            )),
        }
    }
}

/// MARS ignores anything else after the name of a segment.
fn start_address(rest: &[Token]) -> Option<u32> {
    match fold_signs(rest, false).first()?.kind {
        Kind::Integer(address) => Some(address as u32),
        _ => None,
    }
}
