//! STRUCT, UNION and TYPEDEF, and the names of types.

use crate::assembler::Assembler;
use crate::error::{Error, Result, counted};
use crate::expression::{Form, Value};
use crate::limits;
use crate::symbols::Meaning;
use crate::syntax::{Cursor, Kind, Token, lex_fragment, split_commas};
use crate::types::{Class, Field, Structure, Type};
use inarow_source::Span;
use std::rc::Rc;

#[derive(Debug)]
pub(crate) struct OpenStructure {
    name: Option<Token>,
    pub(super) span: Span,
    /// No field is aligned to more than this.
    packing: u32,
    so_far: Structure,
}

impl OpenStructure {
    pub(crate) fn next_offset(&self) -> u32 {
        if self.so_far.is_union { 0 } else { self.so_far.default.len() as u32 }
    }

    pub(super) fn align_to(&mut self, boundary: u32) {
        let padded = self.so_far.default.len().next_multiple_of(boundary as usize);
        self.so_far.default.resize(padded, 0);
    }

    /// Gives the field its offset. A union starts out as its first field.
    fn add(&mut self, field: Field, bytes: &[u8]) {
        let natural =
            field.ty.structure().map_or(1 << field.ty.size.max(1).ilog2(), |inner| inner.alignment);
        let alignment = natural.min(self.packing);
        self.so_far.alignment = self.so_far.alignment.max(alignment);
        self.so_far.depth =
            self.so_far.depth.max(field.ty.structure().map_or(0, |inner| inner.depth + 1));
        self.align_to(alignment);
        let (offset, Structure { default, fields, is_union, .. }) =
            (self.next_offset(), &mut self.so_far);
        match *is_union && !fields.is_empty() {
            true => default.resize(default.len().max(bytes.len()), 0),
            false => default.extend(bytes),
        }
        fields.push(Field { offset, ..field });
    }
}

impl Assembler<'_> {
    /// The type that a word names, if it does.
    pub(crate) fn type_named(&self, name: &Token) -> Option<Type> {
        Type::named(&name.key).or_else(|| match self.symbols.meaning(name)? {
            Meaning::Value(Value { form: Form::Type, ty, .. }) => ty.clone(),
            _ => None,
        })
    }

    /// A type, or `PTR` with or without one.
    pub(crate) fn parse_type(&self, cursor: &mut Cursor) -> Result<Type> {
        let mut is_pointer = false;
        while cursor.eat("near") || cursor.eat("near32") || cursor.eat("ptr") {
            is_pointer = true;
        }
        if is_pointer {
            // What it points to may be defined later, and makes no difference.
            cursor.take_if(Token::is_word);
            return Ok(Type::POINTER);
        }
        let ty = cursor.peek().and_then(|name| self.type_named(name));
        let ty = ty.ok_or_else(|| cursor.expected("a type, such as DWORD or PTR BYTE"))?;
        cursor.take();
        Ok(ty)
    }

    pub(super) fn define_type(&mut self, name: &Token, mut cursor: Cursor) -> Result {
        if cursor.is_at("proto") {
            return Err(Error::unsupported(cursor.last, "TYPEDEF PROTO"));
        }
        let meaning = Meaning::Value(Value::of_type(self.parse_type(&mut cursor)?));
        self.symbols
            .define(self.symbols.module, name, meaning.clone(), |earlier| *earlier == meaning)
            .and(cursor.finish())
    }

    pub(super) fn open_structure(
        &mut self,
        name: Option<&Token>,
        keyword: &Token,
        operands: &[Token],
    ) -> Result {
        limits::deeper(self.structures.len(), keyword.span)?;
        let packing = match split_commas(operands).first().filter(|packing| !packing.is_empty()) {
            Some(packing) => self.constant(packing, keyword.span)?.clamp(1, 32) as u32,
            None => self.structures.last().map_or(1, |outer| outer.packing),
        };
        let so_far = Structure {
            name: name.unwrap_or(keyword).text.clone(),
            is_union: keyword.is("union"),
            fields: Vec::new(),
            default: Vec::new(),
            alignment: 1,
            depth: 0,
        };
        self.structures.push(OpenStructure {
            name: name.cloned(),
            span: keyword.span,
            packing,
            so_far,
        });
        Ok(())
    }

    pub(super) fn add_field(
        &mut self,
        name: Option<&Token>,
        ty: &Type,
        bytes: &[u8],
        is_string: bool,
        at: Span,
    ) -> Result {
        let key = name.map_or_else(Rc::default, |name| name.key.clone());
        let count = (bytes.len() as u32).checked_div(ty.size).unwrap_or(1);
        let is_inline = name.is_none() && ty.structure().is_some();
        self.budget.build(bytes.len(), at)?;
        let Some(open) = self.structures.last_mut() else { return Ok(()) };
        if open.so_far.field_count()
            + ty.structure().filter(|_| is_inline).map_or(0, |inner| inner.field_count())
            >= limits::FIELDS
        {
            return Err(Error::past_limit(at, format!("{} fields in a structure", limits::FIELDS)));
        }
        if name.is_some() && open.so_far.field(&key).is_some() {
            return Err(Error::new(
                at,
                format!("`{}` already has a field of this name", open.so_far.name),
            ));
        }
        open.add(Field { key, offset: 0, ty: ty.clone(), count, is_string, is_inline }, bytes);
        limits::deeper(open.so_far.depth, at).map(drop)
    }

    pub(super) fn close_structure(&mut self, closer: Option<&Token>, at: Span) -> Result {
        let mut open =
            self.structures.pop().ok_or_else(|| Error::new(at, "this ENDS has no STRUCT"))?;
        open.align_to(open.so_far.alignment);
        let structure = Rc::new(open.so_far);
        let ty = Type {
            size: structure.default.len() as u32,
            class: Class::Structure(structure.clone()),
        };
        let (Some(name), true) = (&open.name, self.structures.is_empty()) else {
            return self.add_field(open.name.as_ref(), &ty, &structure.default, false, at);
        };
        let meaning = Meaning::Value(Value::of_type(ty));
        self.symbols
            .define(self.symbols.module, name, meaning.clone(), |earlier| *earlier == meaning)?;
        if closer.is_some_and(|closer| closer.key == name.key) {
            return Ok(());
        }
        Err(Error::new(at, format!("expected `{} ENDS`", name.text))
            .note("the structure starts here", name.span))
    }

    /// The bytes of `<a, b, ...>`. A field that is left out keeps its default.
    pub(super) fn instance(
        &mut self,
        structure: &Structure,
        list: &Token,
        depth: usize,
    ) -> Result<Vec<u8>> {
        self.budget.build(structure.default.len(), list.span)?;
        let tokens = self.inside(list)?;
        let items = split_commas(&tokens);
        let room = if structure.is_union { 1 } else { structure.fields.len() };
        if items.len() > room {
            return Err(Error::new(
                list.span,
                format!("`{}` takes at most {}", structure.name, counted(room, "initializer")),
            ));
        }
        let mut bytes = structure.default.clone();
        for (field, item) in structure.fields.iter().zip(items).filter(|(_, item)| !item.is_empty())
        {
            let value = self.field_bytes(field, item, depth)?;
            bytes[field.offset as usize..][..value.len()].copy_from_slice(&value);
        }
        Ok(bytes)
    }

    fn inside(&mut self, list: &Token) -> Result<Vec<Token>> {
        self.budget.expand(list.text.len(), list.span)?;
        let tokens = lex_fragment(list.inside().trim_start(), list.span, &[])?;
        Ok(self.expand_text(&tokens)?.into_owned())
    }

    fn field_bytes(&mut self, field: &Field, item: &[Token], depth: usize) -> Result<Vec<u8>> {
        let is_array = field.count > 1 || field.ty.structure().is_none();
        let tokens = match item {
            [list] if list.kind == Kind::Bracketed && is_array => self.inside(list)?,
            _ => item.to_vec(),
        };
        let (mut cursor, mut bytes) = (Cursor::new(&tokens, item[0].span), Vec::new());
        if cursor.is_done() {
            return Ok(bytes);
        }
        self.initializers(&field.ty, &mut cursor, &mut bytes, depth)?;
        cursor.finish()?;
        let room = (field.count * field.ty.size) as usize;
        if bytes.len() > room {
            return Err(Error::new(
                item[0].span,
                format!(
                    "this is too long for the field `{}`, which has {}",
                    field.key,
                    counted(room, "byte")
                ),
            ));
        }
        bytes.resize(room, if field.is_string && item[0].kind == Kind::Quoted { b' ' } else { 0 });
        Ok(bytes)
    }
}
