//! Parameters, LOCALs, and the code that makes room for them.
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
use crate::outline::Origin;
use crate::symbols::Meaning;
use crate::syntax::{Cursor, Token, closing_bracket, split_commas};
use crate::types::Type;
use inarow_source::Span;
use inarow_x86::{Instruction, Mnemonic, Operand, Register, Size};
use std::rc::Rc;

#[derive(Debug)]
pub(super) struct Frame {
    saved: Vec<Register>,
    has_parameters: bool,
    local_bytes: u32,
    /// The bytes of arguments that a bare RET drops.
    dropped: u32,
    /// The prologue waits for the last LOCAL.
    has_started: bool,
}

impl Frame {
    pub(super) fn new(heading: &Heading) -> Self {
        let Heading { signature, saved, names, .. } = heading;
        Self {
            saved: saved.clone(),
            has_parameters: !names.is_empty(),
            local_bytes: 0,
            dropped: if signature.caller_cleans { 0 } else { signature.argument_bytes() },
            has_started: false,
        }
    }

    fn uses_ebp(&self) -> bool {
        self.has_parameters || self.local_bytes > 0
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.uses_ebp() && self.saved.is_empty()
    }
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

fn dword<const N: usize>(mnemonic: Mnemonic, operands: [Operand; N]) -> Instruction {
    Instruction::new(mnemonic, Size::Dword, operands)
}

fn on_register(mnemonic: Mnemonic, register: Register) -> Instruction {
    Instruction::new(mnemonic, register.size(), [register.into()])
}

impl Assembler<'_> {
    pub(super) fn define_parameters(&mut self, heading: &Heading) -> Result {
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

    pub(super) fn define_in_procedure(&mut self, name: &Token, value: Value) -> Result {
        self.note_local(name, &value);
        self.symbols.define(self.symbols.innermost(), name, Meaning::Value(value), |_| false)
    }

    pub(super) fn define_locals(&mut self, cursor: Cursor) -> Result {
        let is_in_place = self.procedure.as_ref().is_some_and(|open| !open.frame.has_started);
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
        let end =
            count.saturating_mul(ty.size.into()).saturating_add(open.frame.local_bytes.into());
        if count < 0 {
            return Err(Error::new(
                name.span,
                format!("`{}` cannot have {count} elements", name.text),
            ));
        } else if end > limits::DATA_BYTES as i128 {
            return Err(limits::too_much_data(name.span));
        }
        open.frame.local_bytes = (end as u32).next_multiple_of(1 << ty.size.clamp(1, 4).ilog2());
        self.locals.push(Local {
            procedure: open.outline.code.start,
            name: name.text.clone(),
            offset: -(open.frame.local_bytes as i32),
            ty: ty.clone(),
        });
        let value = Value::in_frame(-i128::from(open.frame.local_bytes), ty, count as u32);
        self.define_in_procedure(name, value).and(cursor.finish())
    }

    pub(crate) fn write_prologue(&mut self) -> Result {
        let Some(open) = self.procedure.as_mut().filter(|open| !open.frame.has_started) else {
            return Ok(());
        };
        open.frame.has_started = true;
        if self.module.omits_prologues {
            return Ok(());
        }
        let (esp, mut code) = (Register::ESP.into(), Vec::new());
        if open.frame.uses_ebp() {
            code.extend(Instruction::frame_opening());
        }
        if open.frame.local_bytes > 0 {
            code.push(dword(
                Mnemonic::Add,
                [
                    esp,
                    Operand::Immediate(open.frame.local_bytes.next_multiple_of(4).wrapping_neg()),
                ],
            ));
        }
        code.extend(open.frame.saved.iter().map(|&register| on_register(Mnemonic::Push, register)));
        let at = open.outline.heading;
        code.into_iter().try_for_each(|instruction| self.emit(instruction, Origin::Frame, at))
    }

    /// Takes down the frame before a RET, and says how many bytes of arguments a bare RET drops.
    pub(crate) fn write_epilogue(&mut self, at: Span) -> Result<u32> {
        let Some(open) = self.procedure.as_ref().filter(|_| !self.module.omits_epilogues) else {
            return Ok(0);
        };
        let restores =
            open.frame.saved.iter().rev().map(|&register| on_register(Mnemonic::Pop, register));
        let code: Vec<_> =
            restores.chain(open.frame.uses_ebp().then(|| dword(Mnemonic::Leave, []))).collect();
        let dropped = open.frame.dropped;
        code.into_iter()
            .try_for_each(|instruction| self.emit(instruction, Origin::Frame, at))
            .map(|()| dropped)
    }
}
