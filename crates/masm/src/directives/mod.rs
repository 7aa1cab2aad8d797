//! The directives, and the choice among them.

mod blocks;
mod condition;
mod data;
mod equate;
mod frame;
mod initializer;
mod invoke;
mod label;
mod module;
mod procedure;
mod signature;
mod structure;
mod unparsed;

pub(crate) use blocks::Blocks;
pub(crate) use frame::Local;
pub(crate) use module::Module;
pub(crate) use procedure::OpenProcedure;
pub(crate) use signature::Signature;
pub(crate) use structure::OpenStructure;

use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::syntax::{Cursor, Reader, Token, reserved};
use inarow_source::Span;

impl Assembler<'_> {
    /// Runs `name KEYWORD ...` if it defines a constant or a macro, and says whether it did.
    pub(crate) fn definition(
        &mut self,
        name: &Token,
        keyword: &Token,
        operands: &[Token],
        reader: &mut Reader,
    ) -> Result<bool> {
        match &*keyword.key {
            "macro" => self.define_macro(name, keyword, operands, reader)?,
            "=" => self.assign(name, operands, keyword.span)?,
            "equ" => self.equate(name, operands, keyword.span)?,
            "textequ" | "catstr" | "substr" | "instr" | "sizestr" => {
                self.text_directive(name, keyword, operands)?
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Runs any other `name KEYWORD ...`, and says whether the statement was one.
    pub(crate) fn named_directive(
        &mut self,
        name: &Token,
        keyword: &Token,
        operands: &[Token],
    ) -> Result<bool> {
        let cursor = Cursor::new(operands, keyword.span);
        match &*keyword.key {
            _ if name.text.starts_with('.') => return Ok(false),
            "proc" => self.open_procedure(name, cursor)?,
            "endp" => self.close_procedure(name, name.span.to(keyword.span))?,
            "proto" => self.declare_procedure(name, cursor)?,
            "struct" | "struc" | "union" => self.open_structure(Some(name), keyword, operands)?,
            "ends" => self.close_structure(Some(name), keyword.span)?,
            "typedef" => self.define_type(name, cursor)?,
            "label" => self.define_data_label(name, cursor)?,
            _ => match self.type_named(keyword) {
                Some(ty) if self.is_data_definition(name, cursor) => {
                    self.define_data(Some(name), &ty, cursor)?
                }
                _ => return Ok(false),
            },
        }
        Ok(true)
    }

    /// `inc BYTE PTR [esi]` and `DWORD COORD` define no names, but `add BYTE 0` tries to.
    fn is_data_definition(&self, name: &Token, after_type: Cursor) -> bool {
        let names_a_type = self.type_named(name).is_some() && self.structures.is_empty();
        let is_keyword = reserved::sort_of(&name.key).is_some();
        let is_operand = after_type.is_done()
            || after_type.is_at(".")
            || after_type.is_at("[")
            || after_type.is_at("*");
        !(after_type.is_at("ptr") || (is_keyword || names_a_type) && is_operand)
    }

    /// Runs `KEYWORD ...`, and says whether the keyword is a directive.
    pub(crate) fn directive(
        &mut self,
        keyword: &Token,
        operands: &[Token],
        span: Span,
    ) -> Result<bool> {
        let cursor = Cursor::new(operands, keyword.span);
        if keyword.text.starts_with('.') && !self.is_built_in(span) {
            self.outline.dot_directives.push((keyword.key.to_string(), self.site(keyword.span)));
        }
        match &*keyword.key {
            "invoke" => self.invoke(cursor, span)?,
            "local" => self.define_locals(cursor)?,
            "struct" | "struc" | "union" if !self.structures.is_empty() => {
                self.open_structure(operands.first(), keyword, &[])?;
            }
            "ends" => self.close_structure(None, keyword.span)?,
            "align" => self.align(operands, keyword.span)?,
            "even" => self.align_to(2, keyword.span)?,
            "org" => self.move_origin(operands, keyword.span)?,
            "endm" => return Err(Error::new(span, "this ENDM has no MACRO or repeat block")),
            "proc" | "endp" | "proto" | "struct" | "equ" | "textequ" | "macro" => {
                return Err(Error::new(
                    span,
                    format!("{} needs a name before it", keyword.key.to_uppercase()),
                )
                .tip("the name takes no colon"));
            }
            _ => {
                return Ok(self.block_directive(keyword, operands, span)?
                    || self.module_directive(keyword, cursor)?
                    || self.forced_error(keyword, operands)?);
            }
        }
        Ok(true)
    }
}
