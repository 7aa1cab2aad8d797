//! What PROTO and PROC say about a procedure's parameters.

use crate::assembler::Assembler;
use crate::error::{Error, Result, counted};
use crate::symbols::Meaning;
use crate::syntax::{Cursor, Kind, Token};
use crate::types::{Type, size_name};
use inarow_source::Span;
use inarow_x86::Register;
use std::rc::Rc;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Signature {
    pub(super) parameters: Vec<Type>,
    /// Whether it ends with VARARG.
    pub(super) takes_more: bool,
    pub(super) caller_cleans: bool,
}

/// Everything after PROC or PROTO.
#[derive(Debug, Default)]
pub(super) struct Heading<'t> {
    pub(super) signature: Signature,
    /// For each parameter, and then for VARARG.
    pub(super) names: Vec<Option<&'t Token>>,
    pub(super) uses: Option<Span>,
    pub(super) saved: Vec<Register>,
    pub(super) is_private: bool,
}

/// The room that an argument takes on the stack.
pub(super) fn slot_bytes(ty: &Type) -> u32 {
    ty.size.next_multiple_of(4)
}

impl Signature {
    pub(super) fn argument_bytes(&self) -> u32 {
        self.parameters.iter().fold(0, |sum, ty| sum.wrapping_add(slot_bytes(ty)))
    }

    /// How this differs from an earlier declaration, if a caller could tell.
    fn conflict_with(&self, earlier: &Self) -> Option<String> {
        if self.parameters.len() != earlier.parameters.len() {
            let (now, before) =
                (counted(self.parameters.len(), "parameter"), earlier.parameters.len());
            return Some(format!("has {now} here, but {before} in its declaration"));
        }
        let mut pairs = (1..).zip(self.parameters.iter().zip(&earlier.parameters));
        let (position, (now, before)) = pairs.find(|(_, (now, before))| now.size != before.size)?;
        let (now, before) = (size_name(now.size), size_name(before.size));
        Some(format!("takes {now} as parameter {position} here, but {before} in its declaration"))
    }
}

impl Assembler<'_> {
    /// Fills in `heading` as far as it is right.
    pub(super) fn parse_heading<'t>(
        &mut self,
        mut cursor: Cursor<'t>,
        heading: &mut Heading<'t>,
    ) -> Result {
        heading.signature.caller_cleans = self.module.caller_cleans;
        heading.is_private = self.module.procedures_are_private;
        while let Some(token) = cursor.peek() {
            match &*token.key {
                "c" | "stdcall" if !cursor.rest().get(1).is_some_and(|next| next.is(":")) => {
                    heading.signature.caller_cleans = token.is("c")
                }
                "public" | "export" | "private" => heading.is_private = token.is("private"),
                "far" | "pascal" | "basic" | "fortran" | "syscall" => {
                    return Err(Error::unsupported(
                        token.span,
                        format!("a {} procedure", token.text),
                    ));
                }
                "near" | "near32" => {}
                _ if token.kind == Kind::Bracketed => {}
                _ => break,
            }
            cursor.take();
        }
        if cursor.eat("uses") {
            heading.uses = Some(cursor.last);
            while let Some(register) = cursor.peek().and_then(|token| Register::named(&token.key)) {
                heading.saved.push(register);
                cursor.take();
            }
        }
        cursor.eat(",");
        while !cursor.is_done() {
            self.parse_parameter(&mut cursor, heading)?;
            if !cursor.eat(",") {
                break;
            }
        }
        cursor.finish()
    }

    fn parse_parameter<'t>(&self, cursor: &mut Cursor<'t>, heading: &mut Heading<'t>) -> Result {
        let name = if cursor.is_at(":") { None } else { Some(cursor.name()?) };
        if let Some(name) =
            name.filter(|name| heading.uses.is_some() && Register::named(&name.key).is_some())
        {
            return Err(Error::new(
                name.span,
                "the registers after USES are separated by spaces, not commas",
            ));
        }
        match cursor.eat(":") {
            true if cursor.eat("vararg") => heading.signature.takes_more = true,
            true => heading.signature.parameters.push(self.parse_type(cursor)?),
            false => heading.signature.parameters.push(Type::DWORD),
        }
        heading.signature.caller_cleans |= heading.signature.takes_more;
        heading.names.push(name);
        Ok(())
    }

    pub(super) fn declare_procedure(&mut self, name: &Token, cursor: Cursor) -> Result {
        let mut heading = Heading::default();
        let outcome = self.parse_heading(cursor, &mut heading);
        if let Some(Meaning::Procedure { .. }) = self.symbols.meaning(name) {
            return outcome.and_then(|()| self.check_against_declaration(name, &heading.signature));
        }
        let meaning = Meaning::Procedure { signature: Rc::new(heading.signature), address: None };
        self.symbols.define_global(name, meaning).and(outcome)
    }

    pub(super) fn check_against_declaration(&self, name: &Token, signature: &Signature) -> Result {
        let Some(declared) = self.symbols.defined(name) else { return Ok(()) };
        let Meaning::Procedure { signature: earlier, .. } = &declared.meaning else {
            return Ok(());
        };
        signature.conflict_with(earlier).map_or(Ok(()), |conflict| {
            Err(Error::new(name.span, format!("`{}` {conflict}", name.text))
                .note("it is declared here", declared.span))
        })
    }
}
