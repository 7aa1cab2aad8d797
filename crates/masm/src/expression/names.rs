//! The values of words in expressions: registers, types, symbols and fields.

use super::parser::Parser;
use super::{Form, Value};
use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::limits;
use crate::sections::Section;
use crate::symbols::Meaning;
use crate::syntax::{Cursor, Token, lex_fragment, reserved};
use crate::types::Type;
use inarow_source::{Span, nearest};
use inarow_x86::{Register, Size};

impl Parser<'_, '_, '_> {
    pub(super) fn word(&mut self, word: &Token) -> Result<Value> {
        if let Some(register) = Register::named(&word.key) {
            return self.register(register, word);
        }
        if let Some(ty) = Type::named(&word.key) {
            return Ok(Value::of_type(ty));
        }
        match &*word.key {
            "$" => Ok(self.assembler.here()),
            "this" => {
                let ty = self.assembler.parse_type(&mut self.cursor)?;
                self.assembler.variable_here(ty, word.span)
            }
            "@line" => Ok(Value::number(
                self.assembler.sources.line(self.assembler.site(word.span)) as u32,
            )),
            "@f" | "@b" => self.symbol(&self.assembler.anonymous_label(word), word),
            _ => self.symbol(word, word),
        }
    }

    fn register(&self, register: Register, word: &Token) -> Result<Value> {
        if !self.is_in_brackets {
            return Ok(Value::register(register));
        }
        if register.size() == Size::Byte {
            return Err(too_narrow(register, word.span));
        }
        let ty = self.assembler.module.assumed[register.number()].clone();
        Ok(Value { form: Form::Memory, base: Some(register), ty, ..Value::default() })
    }

    /// The value of `name`, which the source spells as `written`.
    fn symbol(&mut self, name: &Token, written: &Token) -> Result<Value> {
        let outcome = match self
            .assembler
            .symbols
            .find(name)
            .map(|found| (found.meaning.clone(), found.span))
        {
            Some((Meaning::Value(value) | Meaning::Assigned(value), _)) => Ok(value),
            Some((Meaning::Procedure { address: Some(address), .. }, _)) => {
                Ok(Value::label(address))
            }
            Some((Meaning::Procedure { .. }, declared)) => self.assembler.import(name, declared),
            Some((Meaning::External(like), declared)) => {
                self.assembler.import(name, declared).map(|value| match like.form {
                    Form::Memory => Value { ty: like.ty, ..value },
                    _ => value,
                })
            }
            Some((Meaning::Text(text), _)) => return self.later_text(&text, name),
            Some((Meaning::Macro(_), _)) => {
                Err(Error::new(name.span, format!("the macro `{}` has no value", name.text)))
            }
            None if !self.is_probing && reserved::sort_of(&name.key).is_some() => {
                return Err(self.assembler.undefined(name));
            }
            None => Err(self.assembler.undefined(written)),
        };
        Ok(outcome.unwrap_or_else(|error| {
            if !self.is_probing {
                self.assembler.report(error);
            }
            Value::unknown()
        }))
    }

    /// A text macro that is used before its definition was not expanded with the rest of the line.
    fn later_text(&mut self, text: &str, name: &Token) -> Result<Value> {
        self.assembler.budget.expand(text.len(), name.span)?;
        let tokens = lex_fragment(text, name.span, &[])?;
        let depth = limits::deeper(self.depth, name.span)?;
        let cursor = Cursor::new(&tokens, name.span);
        let mut inner = Parser { assembler: self.assembler, cursor, depth, ..*self };
        let value = inner.expression()?;
        inner.cursor.finish().map(|()| value)
    }

    /// `value.name`, where the name is a field, or a structure to find the next field in.
    pub(super) fn field(&mut self, value: Value, name: &Token) -> Result<Value> {
        let structure = value.ty.as_ref().and_then(Type::structure);
        if let Some((offset, field)) = structure.and_then(|structure| structure.field(&name.key)) {
            let (form, start) = if value.form == Form::Type {
                (Form::Number, 0)
            } else {
                (value.form, value.number)
            };
            let (ty, count) = (Some(field.ty.clone()), Some(field.count));
            return Ok(Value {
                form,
                number: start.wrapping_add(offset.into()),
                ty,
                count,
                first_count: None,
                is_cast: false,
                ..value
            });
        }
        match (self.assembler.type_named(name), structure) {
            _ if value.is_unknown() => Ok(value),
            (Some(ty), _) => Ok(Value { ty: Some(ty), ..value }),
            (None, Some(structure)) => {
                let guess = nearest(&name.text, structure.fields.iter().map(|field| &*field.key));
                Err(Error::new(
                    name.span,
                    format!("`{}` has no field named `{}`", structure.name, name.text),
                )
                .maybe_tip(guess.map(|guess| format!("did you mean `{guess}`?"))))
            }
            (None, None) => Err(Error::new(
                name.span,
                format!("`.{}` follows something that is not a structure", name.text),
            )
            .tip(format!("say which structure it is, as in `(COORD PTR [esi]).{}`", name.text))),
        }
    }
}

impl Assembler<'_> {
    /// The value of `$`.
    fn here(&self) -> Value {
        if let Some(structure) = self.structures.last() {
            return Value::number(structure.next_offset());
        }
        let section = match self.module.section {
            Some(Section::Code) if self.is_after_data_in_code() => Section::Constant,
            Some(Section::Code) | None => return Value::label(self.location(Section::Code)),
            Some(section) => section,
        };
        Value { section: Some(section), ..Value::number(self.location(section)) }
    }

    pub(crate) fn undefined(&self, name: &Token) -> Error {
        if let Some(what) = reserved::unsupported(&name.key) {
            return Error::unsupported(name.span, format!("{what} (`{}`)", name.text));
        }
        if let Some(sort) = reserved::sort_of(&name.key) {
            let tip = match &*name.key {
                "addr" => "ADDR works only in INVOKE; use OFFSET or LEA",
                "?" => "`?` leaves data unset, and has no value",
                _ => "it cannot be the name of a variable or a label",
            };
            return Error::new(
                name.span,
                format!("expected a value, but `{}` is {sort}", name.text),
            )
            .tip(tip);
        }
        let error = Error::new(name.span, format!("`{}` is not defined", name.text));
        if name.is("@f") || name.is("@b") {
            return error.tip("@F is the next `@@:` label, and @B is the last one before");
        }
        if self.has_room_for_tips() { self.explain_undefined(error, name) } else { error }
    }

    fn explain_undefined(&self, error: Error, name: &Token) -> Error {
        let is_hexadecimal = |digits: &str| {
            !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
        };
        if let Some(other) = self.symbols.elsewhere(name) {
            let tip = match other.name == name.text || !self.symbols.keeps_case {
                true => {
                    "labels, parameters and LOCALs belong to their own procedure, and other names to their module"
                }
                false => "OPTION CASEMAP:NONE makes letter case matter",
            };
            error
                .note(
                    format!("a `{}` that is out of reach is defined here", other.name),
                    other.span,
                )
                .tip(tip)
        } else if let Some(file) = self.built_ins.definer(name) {
            error.tip(format!("it needs `INCLUDE {file}`"))
        } else if name.key.strip_suffix('h').is_some_and(is_hexadecimal) {
            error.tip(format!("a hexadecimal number starts with a digit: `0{}`", name.text))
        } else {
            let registers = [
                "eax", "ebx", "ecx", "edx", "esi", "edi", "ebp", "esp", "OFFSET", "LENGTHOF",
                "SIZEOF",
            ];
            let guess = nearest(
                &name.text,
                self.symbols.visible().map(|symbol| &*symbol.name).chain(registers),
            );
            error.maybe_tip(guess.map(|guess| format!("did you mean `{guess}`?")))
        }
    }
}

pub(super) fn too_narrow(register: Register, span: Span) -> Error {
    let name = register.to_string().to_lowercase();
    Error::new(span, format!("{register} cannot be part of an address"))
        .tip(format!("addresses have 32 bits; widen it first, as in `movzx esi, {name}`"))
}
