//! Data definitions and their initializers.

use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::expression::{Form, Value, not_constant};
use crate::limits;
use crate::outline::Variable;
use crate::sections::Section;
use crate::symbols::Meaning;
use crate::syntax::{Cursor, Kind, Token, reserved, span_of};
use crate::types::{Class, Type, size_name};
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
        let value = Value { count: Some(count), ..self.variable_here(ty.clone(), span)? };
        self.outline_data(name, &value, bytes.len(), written);
        self.put_data(&bytes, span)?;
        name.map_or(Ok(()), |name| self.symbols.define_global(name, Meaning::Value(value)))
            .and(section.map(drop))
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

    /// Appends the bytes of a list of initializers.
    pub(super) fn initializers(
        &mut self,
        ty: &Type,
        cursor: &mut Cursor,
        bytes: &mut Vec<u8>,
        depth: usize,
    ) -> Result {
        let depth = limits::deeper(depth, cursor.last)?;
        loop {
            self.initializer(ty, cursor, bytes, depth)?;
            if bytes.len() > limits::DATA_BYTES {
                return Err(limits::too_much_data(cursor.last));
            }
            if !cursor.eat(",") {
                return Ok(());
            }
        }
    }

    fn initializer(
        &mut self,
        ty: &Type,
        cursor: &mut Cursor,
        bytes: &mut Vec<u8>,
        depth: usize,
    ) -> Result {
        let rest = cursor.rest();
        if let [keyword, next, ..] = rest
            && Type::named(&keyword.key).is_some()
            && matches!(next.kind, Kind::Quoted | Kind::Integer)
        {
            return Err(Error::new(
                keyword.span,
                format!("expected a value, but found `{}`", keyword.text),
            )
            .tip(
                "a comma at the end of a line continues it; remove either that comma or this type",
            ));
        }
        let stands_alone = rest.get(1).is_none_or(|next| next.is(",") || next.is(")"));
        if cursor.eat("?") {
            self.budget.build(ty.size as usize, cursor.last)?;
            bytes.resize(bytes.len() + ty.size as usize, 0);
        } else if let Some(string) =
            cursor.take_if(|token| token.kind == Kind::Quoted && stands_alone && ty.size == 1)
        {
            bytes.extend(self.string_bytes(string)?);
        } else if let Some(string) = cursor
            .take_if(|token| token.kind == Kind::Quoted && stands_alone && ty.structure().is_none())
        {
            bytes.extend(packed(self.string_bytes(string)?, ty, string.span)?);
        } else if let Some(structure) = ty.structure()
            && let Some(list) = cursor.take_if(|token| token.kind == Kind::Bracketed)
        {
            bytes.extend(self.instance(structure, list, depth)?);
        } else if rest
            .iter()
            .take(2)
            .take_while(|token| !token.is(","))
            .any(|token| token.kind == Kind::Real)
        {
            bytes.extend(real(ty, cursor)?);
        } else {
            let value = self.expression(cursor)?;
            let span = span_of(&rest[..rest.len() - cursor.rest().len()], cursor.last);
            if cursor.eat("dup") {
                return self.duplicate(ty, &value, span, cursor, bytes, depth);
            }
            bytes.extend(&scalar(ty, &value, span)?[..ty.size as usize]);
        }
        Ok(())
    }

    fn duplicate(
        &mut self,
        ty: &Type,
        count: &Value,
        at: Span,
        cursor: &mut Cursor,
        bytes: &mut Vec<u8>,
        depth: usize,
    ) -> Result {
        let count = count.constant().ok_or_else(|| not_constant(at))?;
        let count = usize::try_from(count)
            .map_err(|_| Error::new(at, format!("DUP cannot make {count} copies")))?;
        let mut once = Vec::new();
        cursor.expect("(")?;
        self.initializers(ty, cursor, &mut once, depth)?;
        cursor.expect(")")?;
        self.budget.build(once.len().saturating_mul(count), at)?;
        match once.repeat(count) {
            copies if bytes.is_empty() => *bytes = copies,
            copies => bytes.extend(copies),
        }
        Ok(())
    }

    /// A string has the bytes that it was saved with.
    pub(crate) fn string_bytes(&self, string: &Token) -> Result<Vec<u8>> {
        let text = string.unquoted();
        if text.is_empty() {
            return Err(Error::new(string.span, "a string cannot be empty")
                .tip("an empty text is just its final 0"));
        }
        Ok(self.sources.encoding(self.site(string.span).file()).encode(&text).0.into())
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

/// The bytes of a number or an address, lowest first.
fn scalar(ty: &Type, value: &Value, span: Span) -> Result<[u8; 16]> {
    let size = size_name(ty.size);
    if let Some(structure) = ty.structure() {
        Err(Error::new(
            span,
            format!("a {} is initialized in angle brackets, as in `<>`", structure.name),
        ))
    } else if value.has_registers() {
        Err(not_constant(span))
    } else if value.section.is_some() && ty.size < 4 {
        Err(Error::new(span, format!("an address does not fit in {size}")).tip(
            "a variable's name stands for its address here; copy its value with MOV at run time",
        ))
    } else if !value.fits(ty.size) {
        Err(Error::new(span, format!("{} does not fit in {size}", value.number)))
    } else if ty.class == Class::Real && value.number != 0 && value.form != Form::Unknown {
        Err(Error::new(span, "a real number needs a decimal point"))
    } else {
        Ok(value.number.to_le_bytes())
    }
}

/// In anything wider than a byte a string is one number, so its last character comes first.
fn packed(mut characters: Vec<u8>, ty: &Type, span: Span) -> Result<Vec<u8>> {
    if characters.len() > ty.size as usize {
        return Err(Error::new(
            span,
            format!("this string does not fit in {}", size_name(ty.size)),
        )
        .tip("define a text with BYTE"));
    }
    characters.reverse();
    characters.resize(ty.size as usize, 0);
    Ok(characters)
}

fn real(ty: &Type, cursor: &mut Cursor) -> Result<Vec<u8>> {
    let sign = if cursor
        .take_if(|token| token.is("+") || token.is("-"))
        .is_some_and(|sign| sign.is("-"))
    {
        "-"
    } else {
        ""
    };
    let token = cursor
        .take_if(|token| token.kind == Kind::Real)
        .ok_or_else(|| cursor.expected("a real number"))?;
    let text = format!("{sign}{}", token.text);
    let bytes = match ty.size {
        4 => text.parse::<f32>().map(|real| real.to_le_bytes().into()).ok(),
        8 => text.parse::<f64>().map(|real| real.to_le_bytes().into()).ok(),
        10 => {
            return Err(Error::unsupported(
                token.span,
                format!("{} (`{text}`)", reserved::FLOATING_POINT),
            ));
        }
        _ => None,
    };
    bytes.ok_or_else(|| {
        Error::new(token.span, format!("`{text}` cannot be stored in {}", size_name(ty.size)))
    })
}
