//! Data definitions, and the directives that move data along.

use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::expression::Value;
use crate::outline::Variable;
use crate::sections::Section;
use crate::symbols::Meaning;
use crate::syntax::{Cursor, Kind, Token, span_of, split_commas};
use crate::types::Type;
use inarow_source::{Diagnostic, Span};

/// Microsoft's assembler accepts a comma straight after the type, and leaves this in front of the data.
const STRAY_VALUE: u8 = 0x10;

impl Assembler<'_> {
    pub(crate) fn define_data(
        &mut self,
        name: Option<&Token>,
        ty: &Type,
        mut cursor: Cursor,
    ) -> Result {
        let span = name.map_or(cursor.last, |name| name.span);
        let written = cursor.rest();
        let mut bytes = Vec::new();
        if cursor.eat(",") {
            self.remark(
                Diagnostic::warning("the comma after the type puts a stray value before the data"),
                cursor.last,
            );
            bytes.extend(u128::from(STRAY_VALUE).to_le_bytes().iter().take(ty.size as usize));
        }
        // The name is defined even if an initializer is wrong, so that its uses are not blamed as well.
        let outcome =
            self.initializers(ty, &mut cursor, &mut bytes, 0).and_then(|()| cursor.finish());
        self.check(outcome);
        let count = (bytes.len() as u32).checked_div(ty.size).unwrap_or(1);
        if !self.structures.is_empty() {
            return self.add_field(name, ty, &bytes, has_text(written) && ty.size == 1, span);
        }
        let section =
            self.data_section(span).inspect_err(|_| self.module.section = Some(Section::Data));
        let first_count = Some(self.first_copies(written, span).unwrap_or(1));
        let value =
            Value { count: Some(count), first_count, ..self.variable_here(ty.clone(), span)? };
        self.outline_data(name, &value, bytes.len(), written);
        self.put_data(&bytes, span)?;
        name.map_or(Ok(()), |name| self.symbols.define_global(name, Meaning::Value(value)))
            .and(section.map(drop))
    }

    /// The count of a DUP that is the first initializer.
    fn first_copies(&mut self, initializers: &[Token], at: Span) -> Option<u32> {
        let first = *split_commas(initializers).first()?;
        let count = &first[..first.iter().position(|token| token.is("dup"))?];
        Some(self.try_evaluate(count, at)?.number as u32)
    }

    fn outline_data(
        &mut self,
        name: Option<&Token>,
        value: &Value,
        length: usize,
        initializers: &[Token],
    ) {
        let addresses = value.number as u32..(value.number as u32).saturating_add(length as u32);
        let is_unset = value.section == Some(Section::Blank) || is_unset(initializers);
        match (name, self.outline.variables.last_mut()) {
            (Some(name), _) => {
                let (span, is_writable) =
                    (self.site(name.span), value.section != Some(Section::Constant));
                self.outline.variables.push(Variable {
                    name: name.text.to_string(),
                    span,
                    addresses,
                    is_writable,
                    is_unset,
                });
            }
            (None, Some(last)) if last.addresses.end == addresses.start => {
                last.addresses.end = addresses.end;
                last.is_unset &= is_unset;
            }
            (None, _) => {}
        }
    }

    pub(crate) fn variable_here(&self, ty: Type, at: Span) -> Result<Value> {
        let section = self.data_section(at)?;
        Ok(Value::variable(section, self.location(section), ty, 1))
    }

    /// `name LABEL type`
    pub(super) fn define_data_label(&mut self, name: &Token, mut cursor: Cursor) -> Result {
        if cursor.eat("near") || cursor.eat("proc") {
            return self.define_label(name, true);
        }
        let ty = self.parse_type(&mut cursor)?;
        if !self.structures.is_empty() {
            return self.add_field(Some(name), &ty, &[], false, name.span);
        }
        let value = self.variable_here(ty, name.span)?;
        self.outline_data(Some(name), &value, 0, &[]);
        self.symbols.define_global(name, Meaning::Value(value)).and(cursor.finish())
    }

    pub(super) fn align(&mut self, operands: &[Token], keyword: Span) -> Result {
        match if operands.is_empty() { 4 } else { self.constant(operands, keyword)? } {
            boundary @ 1..=4096 if boundary.count_ones() == 1 => {
                self.align_to(boundary as u32, keyword)
            }
            _ => {
                Err(Error::new(span_of(operands, keyword), "ALIGN needs a power of two, such as 4"))
            }
        }
    }

    pub(super) fn align_to(&mut self, boundary: u32, at: Span) -> Result {
        if let Some(structure) = self.structures.last_mut() {
            structure.align_to(boundary);
        } else if self.module.section != Some(Section::Code) {
            let here = self.location(self.data_section(at)?);
            self.put_data(&vec![0; (here.next_multiple_of(boundary) - here) as usize], at)?;
        }
        Ok(())
    }

    /// ORG can leave a gap in data.
    pub(super) fn move_origin(&mut self, operands: &[Token], keyword: Span) -> Result {
        let target = self.evaluate(operands, keyword)?;
        let gap = self
            .module
            .section
            .filter(|&section| section != Section::Code && target.section == Some(section));
        match gap.and_then(|section| {
            usize::try_from(target.number.checked_sub(self.location(section).into())?).ok()
        }) {
            Some(gap) => {
                self.budget.build(gap, keyword).and_then(|()| self.put_data(&vec![0; gap], keyword))
            }
            None => Err(Error::unsupported(keyword, "ORG, except to skip forward in data,")),
        }
    }
}

fn has_text(initializers: &[Token]) -> bool {
    initializers.iter().any(|token| token.kind == Kind::Quoted)
}

/// Whether each item is `?`, or copies of it.
fn is_unset(initializers: &[Token]) -> bool {
    let ends_unset =
        |item: &[Token]| item.iter().rfind(|token| !token.is(")")).is_some_and(|last| last.is("?"));
    initializers.split(|token| token.is(",")).all(ends_unset)
}
