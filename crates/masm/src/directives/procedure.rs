//! PROC, LOCAL, labels and stack frames.
//!
//! ```text
//! [ebp+8]...  parameters, the first lowest
//! [ebp+4]     return address
//! [ebp]       the caller's EBP
//! [ebp-1]...  LOCALs, the first highest; then the registers of USES
//! ```

use super::signature::{Heading, slot_bytes};
use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::expression::Value;
use crate::limits;
use crate::outline::{Origin, Procedure};
use crate::sections::Section;
use crate::symbols::Meaning;
use crate::syntax::{Cursor, Token, closing_bracket, span_of, split_commas};
use crate::types::Type;
use inarow_source::Span;
use inarow_x86::{Instruction, Mnemonic, Operand, Register, Size};
use std::rc::Rc;

#[derive(Debug)]
pub(crate) struct OpenProcedure {
    outline: Procedure,
    saved: Vec<Register>,
    has_parameters: bool,
    local_bytes: u32,
    /// The bytes of arguments that its RET drops.
    dropped: u32,
    /// The prologue waits for the last LOCAL.
    has_started: bool,
}

#[derive(Debug)]
pub(crate) struct Local {
    /// The index of its procedure's first instruction.
    pub(crate) procedure: usize,
    pub(crate) name: Rc<str>,
    /// From EBP.
    pub(crate) offset: i32,
    pub(crate) ty: Type,
}

impl OpenProcedure {
    fn has_frame(&self) -> bool {
        self.has_parameters || self.local_bytes > 0
    }
}

fn dword<const N: usize>(mnemonic: Mnemonic, operands: [Operand; N]) -> Instruction {
    Instruction::new(mnemonic, Size::Dword, operands)
}

fn on_register(mnemonic: Mnemonic, register: Register) -> Instruction {
    Instruction::new(mnemonic, register.size(), [register.into()])
}

impl Assembler<'_> {
    pub(super) fn open_procedure(&mut self, name: &Token, cursor: Cursor) -> Result {
        if let Some(outer) =
            self.procedure.as_ref().filter(|outer| !outer.has_frame() && outer.saved.is_empty())
        {
            // MASM lets a procedure with no frame hold others.
            self.module.outer_procedures.push((
                outer.outline.name.clone(),
                outer.outline.heading,
                self.symbols.procedure,
            ));
            self.end_procedure(name.span);
        }
        self.abandon_open_procedure();
        self.begin_code(name.span)?;
        let mut heading = Heading::default();
        let outcome = self
            .parse_heading(cursor, &mut heading)
            .and_then(|()| self.check_against_declaration(name, &heading.signature));
        let prototype = self.symbols.defined(name).map(|declared| declared.span);
        let (address, start) = (self.location(Section::Code), self.sections.origins.len());
        let signature = Rc::new(heading.signature.clone());
        let defined = self
            .symbols
            .define_global(name, Meaning::Procedure { signature, address: Some(address) });
        let (span, parameters) =
            (self.site(name.span.to(span_of(cursor.rest(), cursor.last))), heading.names.len());
        self.symbols.procedure = Some(self.symbols.new_scope());
        self.procedure = Some(OpenProcedure {
            outline: Procedure {
                name: name.text.to_string(),
                heading: span,
                end: span,
                prototype,
                uses: heading.uses.map(|uses| self.site(uses)),
                parameters,
                statements: 0,
                code: start..start,
            },
            saved: heading.saved.clone(),
            has_parameters: parameters > 0,
            local_bytes: 0,
            dropped: if heading.signature.caller_cleans {
                0
            } else {
                heading.signature.argument_bytes()
            },
            has_started: false,
        });
        self.define_parameters(&heading).and(defined).and(outcome)?;
        if heading.is_private { Ok(()) } else { self.export(name, Value::label(address)) }
    }

    fn define_parameters(&mut self, heading: &Heading) -> Result {
        let mut offset = 8;
        for (name, ty) in
            heading.names.iter().zip(heading.signature.parameters.iter().chain([&Type::DWORD]))
        {
            if let Some(name) = name {
                self.define_in_procedure(name, Value::in_frame(offset, ty.clone(), 1))?;
            }
            offset += i128::from(slot_bytes(ty));
        }
        Ok(())
    }

    fn define_in_procedure(&mut self, name: &Token, value: Value) -> Result {
        self.symbols.define(self.symbols.innermost(), name, Meaning::Value(value), |_| false)
    }

    pub(super) fn define_locals(&mut self, cursor: Cursor) -> Result {
        let is_in_place = self.procedure.as_ref().is_some_and(|open| !open.has_started);
        for item in split_commas(cursor.rest()) {
            let outcome = self.define_local(Cursor::new(item, cursor.last));
            self.check(outcome);
        }
        if is_in_place {
            return Ok(());
        }
        Err(Error::new(
            cursor.last,
            "LOCAL must come straight after PROC, before any instruction or label",
        ))
    }

    /// `name[count]:type`, where only the name is needed.
    fn define_local(&mut self, mut cursor: Cursor) -> Result {
        let (name, mut count) = (cursor.name()?, 1_i128);
        while let Some(close) = closing_bracket(cursor.rest()).filter(|_| cursor.is_at("[")) {
            let (bracketed, rest) = cursor.rest().split_at(close + 1);
            count = count.saturating_mul(self.constant(bracketed, name.span)?);
            cursor = Cursor::new(rest, name.span);
        }
        let ty = if cursor.eat(":") { self.parse_type(&mut cursor)? } else { Type::DWORD };
        let Some(open) = &mut self.procedure else { return Ok(()) };
        let end = count.saturating_mul(ty.size.into()).saturating_add(open.local_bytes.into());
        if count < 0 {
            return Err(Error::new(
                name.span,
                format!("`{}` cannot have {count} elements", name.text),
            ));
        } else if end > limits::DATA_BYTES as i128 {
            return Err(limits::too_much_data(name.span));
        }
        open.local_bytes = (end as u32).next_multiple_of(1 << ty.size.clamp(1, 4).ilog2());
        self.locals.push(Local {
            procedure: open.outline.code.start,
            name: name.text.clone(),
            offset: -(open.local_bytes as i32),
            ty: ty.clone(),
        });
        let value = Value::in_frame(-i128::from(open.local_bytes), ty, count as u32);
        self.define_in_procedure(name, value).and(cursor.finish())
    }

    pub(crate) fn write_prologue(&mut self) -> Result {
        let Some(open) = self.procedure.as_mut().filter(|open| !open.has_started) else {
            return Ok(());
        };
        open.has_started = true;
        if self.module.omits_prologues {
            return Ok(());
        }
        let (ebp, esp, mut code) = (Register::EBP.into(), Register::ESP.into(), Vec::new());
        if open.has_frame() {
            code.extend([dword(Mnemonic::Push, [ebp]), dword(Mnemonic::Mov, [ebp, esp])]);
        }
        if open.local_bytes > 0 {
            code.push(dword(
                Mnemonic::Add,
                [esp, Operand::Immediate(open.local_bytes.next_multiple_of(4).wrapping_neg())],
            ));
        }
        code.extend(open.saved.iter().map(|&register| on_register(Mnemonic::Push, register)));
        let at = open.outline.heading;
        code.into_iter().try_for_each(|instruction| self.emit(instruction, Origin::Frame, at))
    }

    /// Takes down the frame before a RET, and says how many bytes of arguments a bare RET drops.
    pub(crate) fn write_epilogue(&mut self, at: Span) -> Result<u32> {
        let Some(open) = self.procedure.as_ref().filter(|_| !self.module.omits_epilogues) else {
            return Ok(0);
        };
        let restores =
            open.saved.iter().rev().map(|&register| on_register(Mnemonic::Pop, register));
        let code: Vec<_> =
            restores.chain(open.has_frame().then(|| dword(Mnemonic::Leave, []))).collect();
        let dropped = open.dropped;
        code.into_iter()
            .try_for_each(|instruction| self.emit(instruction, Origin::Frame, at))
            .map(|()| dropped)
    }

    pub(super) fn close_procedure(&mut self, name: &Token, span: Span) -> Result {
        let (opened, heading) = match &self.procedure {
            Some(open) => (open.outline.name.clone(), open.outline.heading),
            None => {
                let outer = self.module.outer_procedures.pop();
                outer
                    .map(|(name, heading, _)| (name, heading))
                    .ok_or_else(|| Error::new(span, "this ENDP has no PROC"))?
            }
        };
        self.begin_code(span)?;
        self.check_blocks_closed();
        self.end_procedure(span);
        self.symbols.procedure =
            self.module.outer_procedures.last().and_then(|&(_, _, scope)| scope);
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

    fn abandon_open_procedure(&mut self) {
        if let Some(Procedure { name, heading, .. }) =
            self.procedure.as_ref().map(|open| open.outline.clone())
        {
            self.report(no_endp(&name, heading));
            self.end_procedure(heading);
        }
    }

    /// Reports the procedures that are still open at the end of a module.
    pub(super) fn abandon_procedure(&mut self) {
        for (name, heading, _) in std::mem::take(&mut self.module.outer_procedures) {
            self.report(no_endp(&name, heading));
        }
        self.abandon_open_procedure();
        self.symbols.procedure = None;
    }

    pub(crate) fn count_statement(&mut self) {
        if let Some(open) = self.procedure.as_mut().filter(|_| self.expansions.is_empty()) {
            open.outline.statements += 1;
        }
    }

    /// `name:` belongs to its procedure, and `name::` to the module.
    pub(crate) fn define_label(&mut self, name: &Token, is_global: bool) -> Result {
        if self.module.section.is_some_and(|section| section != Section::Code) {
            return Err(Error::new(name.span, "a label with a colon must be in the code segment")
                .tip("a variable's name takes no colon; before instructions, put `.code`"));
        }
        self.begin_code(name.span)?;
        let label = Value::label(self.location(Section::Code));
        if name.is("@@") {
            self.module.anonymous_labels += 1;
            return self.symbols.define_global(&self.anonymous_label(name), Meaning::Value(label));
        }
        match self.symbols.meaning(name) {
            Some(Meaning::Text(text)) => Err(Error::new(
                name.span,
                format!("`{}` stands for `{text:.60}`, so it cannot be a label", name.text),
            )
            .tip("choose another name")),
            _ if is_global || self.module.labels_are_global => {
                self.symbols.define_global(name, Meaning::Value(label))
            }
            _ => self.define_in_procedure(name, label),
        }
    }

    /// The hidden name of the last `@@` label, or for `@F` of the next.
    pub(crate) fn anonymous_label(&self, word: &Token) -> Token {
        Token::word(
            &format!("@@ {}", self.module.anonymous_labels + u32::from(word.is("@f"))),
            word.span,
        )
    }
}

fn no_endp(name: &str, heading: Span) -> Error {
    Error::new(heading, format!("`{name}` has no ENDP"))
        .tip(format!("end the procedure with `{name} ENDP`"))
}
