//! PROC and ENDP.

use super::frame::Frame;
use super::signature::Heading;
use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::expression::Value;
use crate::outline::Procedure;
use crate::sections::Section;
use crate::symbols::{Meaning, Scope};
use crate::syntax::{Cursor, Token, span_of};
use inarow_source::Span;
use std::rc::Rc;

#[derive(Debug)]
pub(crate) struct OpenProcedure {
    pub(super) outline: Procedure,
    pub(super) frame: Frame,
}

impl OpenProcedure {
    /// The index of its first instruction.
    pub(crate) fn start(&self) -> usize {
        self.outline.code.start
    }
}

/// A procedure that is waiting for its ENDP, with other procedures inside it.
#[derive(Debug)]
pub(super) struct Holder {
    name: String,
    heading: Span,
    scope: Option<Scope>,
}

impl Assembler<'_> {
    /// The procedure is opened even if its heading is wrong, so that its body is not blamed as well.
    pub(super) fn open_procedure(&mut self, name: &Token, cursor: Cursor) -> Result {
        self.set_aside_procedure(name.span);
        self.begin_code(name.span)?;
        let mut heading = Heading::default();
        let parsed = self.parse_heading(cursor, &mut heading);
        let agreed = self.check_against_declaration(name, &heading.signature);
        let outline = self.outline_procedure(name, &heading, span_of(cursor.rest(), cursor.last));

        let (signature, address) =
            (Rc::new(heading.signature.clone()), self.location(Section::Code));
        let defined = self
            .symbols
            .define_global(name, Meaning::Procedure { signature, address: Some(address) });
        self.symbols.procedure = Some(self.symbols.new_scope());
        self.procedure = Some(OpenProcedure { outline, frame: Frame::new(&heading) });
        self.define_parameters(&heading).and(defined).and(parsed).and(agreed)?;
        if heading.is_private { Ok(()) } else { self.export(name, Value::label(address)) }
    }

    fn outline_procedure(&self, name: &Token, heading: &Heading, last: Span) -> Procedure {
        let (span, start) = (self.site(name.span.to(last)), self.sections.origins.len());
        Procedure {
            name: name.text.to_string(),
            heading: span,
            end: span,
            prototype: self.symbols.defined(name).map(|declared| declared.span),
            uses: heading.uses.map(|uses| self.site(uses)),
            parameters: heading.names.len(),
            caller_cleans: heading.signature.caller_cleans,
            statements: 0,
            code: start..start,
        }
    }

    /// Ends a procedure that is still open at `at`. MASM lets one with no frame hold others.
    fn set_aside_procedure(&mut self, at: Span) {
        let Some(OpenProcedure { outline, frame }) = &self.procedure else { return };
        let holder = Holder {
            name: outline.name.clone(),
            heading: outline.heading,
            scope: self.symbols.procedure,
        };
        if frame.is_empty() {
            self.module.holders.push(holder)
        } else {
            self.report(holder.lacks_endp())
        }
        self.end_procedure(at);
    }

    pub(super) fn close_procedure(&mut self, name: &Token, span: Span) -> Result {
        let open =
            self.procedure.as_ref().map(|open| (open.outline.name.clone(), open.outline.heading));
        let open =
            open.or_else(|| self.module.holders.pop().map(|holder| (holder.name, holder.heading)));
        let (opened, heading) = open.ok_or_else(|| Error::new(span, "this ENDP has no PROC"))?;
        self.begin_code(span)?;
        self.check_blocks_closed();
        self.end_procedure(span);
        self.symbols.procedure = self.module.holders.last().and_then(|holder| holder.scope);
        if opened.eq_ignore_ascii_case(&name.text) {
            return Ok(());
        }
        Err(Error::new(name.span, format!("expected `{opened} ENDP`"))
            .note("the procedure starts here", heading))
    }

    fn end_procedure(&mut self, end: Span) {
        self.symbols.procedure = None;
        if let Some(OpenProcedure { mut outline, .. }) = self.procedure.take() {
            (outline.end, outline.code.end) = (self.site(end), self.sections.origins.len());
            self.outline.procedures.push(outline);
        }
    }

    pub(super) fn check_procedures_closed(&mut self, module_end: Span) {
        self.set_aside_procedure(module_end);
        for holder in std::mem::take(&mut self.module.holders) {
            self.report(holder.lacks_endp());
        }
        self.symbols.procedure = None;
    }

    pub(crate) fn count_statement(&mut self) {
        if let Some(open) = self.procedure.as_mut().filter(|_| self.expansions.is_empty()) {
            open.outline.statements += 1;
        }
    }
}

impl Holder {
    fn lacks_endp(&self) -> Error {
        let Self { name, heading, .. } = self;
        Error::new(*heading, format!("`{name}` has no ENDP"))
            .tip(format!("end the procedure with `{name} ENDP`"))
    }
}
