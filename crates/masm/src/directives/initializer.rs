//! The bytes that initializers stand for.

use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::expression::{Form, Value, not_constant};
use crate::limits;
use crate::syntax::{Cursor, Kind, Token, span_of};
use crate::types::{Class, Type, size_name};
use inarow_source::Span;
use rustc_apfloat::Float;
use rustc_apfloat::ieee::X87DoubleExtended;

/// In characters. The time to convert one grows with the square of its length.
const LONGEST_REAL10: usize = 512;

impl Assembler<'_> {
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
    let bits = match (token.key.strip_suffix('r'), ty.size) {
        // The bits themselves, in hexadecimal.
        (Some(digits), 4 | 8 | 10) => u128::from_str_radix(digits, 16)
            .ok()
            .filter(|bits| bits >> (8 * ty.size) == 0 && sign.is_empty()),
        (_, 4) => text.parse::<f32>().map(|real| real.to_bits().into()).ok(),
        (_, 8) => text.parse::<f64>().map(|real| real.to_bits().into()).ok(),
        (_, 10) if text.len() <= LONGEST_REAL10 => {
            text.parse::<X87DoubleExtended>().map(Float::to_bits).ok()
        }
        _ => None,
    };
    let bytes = bits.map(|bits| bits.to_le_bytes()[..ty.size as usize].into());
    bytes.ok_or_else(|| {
        Error::new(token.span, format!("`{text}` cannot be stored in {}", size_name(ty.size)))
    })
}
