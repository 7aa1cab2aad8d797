//! INVOKE: pushes the arguments, last first, and calls.

use super::signature::{Signature, slot_bytes};
use crate::assembler::Assembler;
use crate::error::{Error, Result, counted};
use crate::expression::{Form, Value};
use crate::instructions::operand_of;
use crate::limits;
use crate::outline::Origin;
use crate::symbols::Meaning;
use crate::syntax::{Cursor, Token, span_of, split_commas};
use crate::types::{Class, Type, size_name};
use inarow_source::Span;
use inarow_x86::{Address, Instruction, Mnemonic, Operand, Register, Size};
use std::rc::Rc;

const EAX: Operand = Operand::Register(Register::EAX);

/// The instructions of one INVOKE.
#[derive(Default)]
struct Pushes {
    code: Vec<Instruction>,
    /// The argument that was first passed through EAX.
    eax_taken_by: Option<Span>,
    bytes: u32,
}

impl Assembler<'_> {
    pub(super) fn invoke(&mut self, cursor: Cursor, span: Span) -> Result {
        self.count_statement();
        let items = split_commas(cursor.rest());
        let Some(([name], arguments)) = items.split_first().map(|(&target, rest)| (target, rest))
        else {
            let mut cursor = cursor;
            cursor.name()?;
            return Err(cursor.expected("a comma after the procedure's name"));
        };
        let (signature, declared) = self.signature_of(name)?;
        let (given, wanted) = (arguments.len(), signature.parameters.len());
        if given < wanted || given > wanted && !signature.takes_more {
            let tip = (wanted == 0 && self.is_built_in(declared))
                .then(|| "this routine takes its input in registers".into());
            return Err(Error::new(
                span,
                format!(
                    "`{}` takes {}, but this gives it {given}",
                    name.text,
                    counted(wanted, "argument")
                ),
            )
            .note("it is declared here", declared)
            .maybe_tip(tip));
        }
        let mut pushes = Pushes::default();
        for (position, argument) in arguments.iter().enumerate().rev() {
            let mut cursor = Cursor::new(argument, name.span);
            let is_address = cursor.eat("addr");
            let (value, at) =
                (self.evaluate(cursor.rest(), cursor.last)?, span_of(argument, name.span));
            pushes.check_eax(&value, at)?;
            limits::check_instructions(pushes.code.len(), span)?;
            match is_address {
                true => pushes.address(&value, at)?,
                false => pushes.value(&value, signature.parameters.get(position), at)?,
            }
        }
        let target = self.evaluate(std::slice::from_ref(name), span)?.number as u32;
        pushes.put(Mnemonic::Call, [Operand::Immediate(target)]);
        if signature.caller_cleans && pushes.bytes > 0 {
            pushes.put(Mnemonic::Add, [Register::ESP.into(), Operand::Immediate(pushes.bytes)]);
        }
        for &instruction in &pushes.code {
            self.emit(instruction, Origin::Invoke, span)?;
        }
        self.note_mentions(self.sections.origins.len() - pushes.code.len(), cursor.rest());
        Ok(())
    }

    fn signature_of(&self, name: &Token) -> Result<(Rc<Signature>, Span)> {
        let is_declared = self.symbols.defined(name).is_some();
        match self.symbols.find(name).map(|symbol| (&symbol.meaning, symbol.span)) {
            Some((Meaning::Procedure { signature, .. }, span)) if is_declared => {
                Ok((signature.clone(), span))
            }
            Some((Meaning::Procedure { .. }, span)) => Err(Error::new(
                name.span,
                format!("INVOKE needs a PROTO for `{}` before it", name.text),
            )
            .note("the procedure is defined later, here", span)
            .tip(format!(
                "near the top, write `{} PROTO` with the same parameters as the PROC",
                name.text
            ))),
            Some(_) => Err(Error::new(
                name.span,
                format!("`{}` is not a procedure with a PROC or a PROTO", name.text),
            )),
            None => Err(self.undefined(name)),
        }
    }
}

impl Pushes {
    fn put<const N: usize>(&mut self, mnemonic: Mnemonic, operands: [Operand; N]) {
        let size = operands.first().and_then(|first| first.size()).unwrap_or(Size::Dword);
        self.code.push(Instruction::new(mnemonic, size, operands));
    }

    fn push(&mut self, operand: Operand) {
        self.put(Mnemonic::Push, [operand]);
        self.bytes = self.bytes.wrapping_add(4);
    }

    fn through_eax(&mut self, mnemonic: Mnemonic, part: Register, source: Operand, at: Span) {
        self.put(mnemonic, [part.into(), source]);
        self.push(EAX);
        self.eax_taken_by.get_or_insert(at);
    }

    fn check_eax(&self, value: &Value, at: Span) -> Result {
        let in_value =
            if let Form::Register(register) = value.form { Some(register) } else { None };
        let uses_eax = value
            .address()
            .registers()
            .chain(in_value)
            .any(|register| register.whole() == Register::EAX);
        match self.eax_taken_by {
            Some(later) if uses_eax => {
                Err(Error::new(at, "INVOKE overwrites EAX before it passes this argument")
                    .note("this argument is pushed first, by way of EAX", later)
                    .tip("pass the value in another register"))
            }
            _ => Ok(()),
        }
    }

    fn address(&mut self, value: &Value, at: Span) -> Result {
        match value.form {
            Form::Register(_) => {
                return Err(Error::new(at, "a register has no address")
                    .tip("leave out ADDR to pass its value"));
            }
            _ if value.has_registers() => self.through_eax(
                Mnemonic::Lea,
                Register::EAX,
                Operand::Memory(value.address(), Size::Byte),
                at,
            ),
            _ => self.push(Operand::Immediate(value.number as u32)),
        }
        Ok(())
    }

    /// With no parameter, the argument is one of a VARARG.
    fn value(&mut self, value: &Value, parameter: Option<&Type>, at: Span) -> Result {
        let any = Type::unsigned(value.size().unwrap_or(4).max(4));
        let parameter = parameter.unwrap_or(&any);
        check_size(value, parameter, at)?;
        let size = value.size().unwrap_or(parameter.size.max(4));
        match value.form {
            Form::Memory if size > 4 => {
                for offset in (0..slot_bytes(parameter)).step_by(4).rev() {
                    let displacement = value.address().displacement.wrapping_add(offset);
                    self.push(Operand::Memory(
                        Address { displacement, ..value.address() },
                        Size::Dword,
                    ));
                }
            }
            Form::Memory | Form::Register(_) => {
                let size = Size::of_bytes(size).unwrap_or(Size::Dword);
                self.scalar(operand_of(value, size), parameter, value.is_signed(), at);
            }
            _ => {
                for word in (0..slot_bytes(parameter) / 4).rev() {
                    self.push(Operand::Immediate(value.number.unbounded_shr(32 * word) as u32));
                }
            }
        }
        Ok(())
    }

    /// A slot has four bytes whatever the argument's size. Which ways change EAX is as in MASM.
    fn scalar(&mut self, operand: Operand, parameter: &Type, is_signed: bool, at: Span) {
        let size = operand.size().unwrap_or(Size::Dword);
        match operand {
            _ if size == Size::Dword => self.push(operand),
            Operand::Register(register)
                if size.bytes() == parameter.size && !register.is_high_byte() =>
            {
                self.push(register.whole().into());
            }
            _ if parameter.size == 1 => self.through_eax(Mnemonic::Mov, Register::AL, operand, at),
            _ if is_signed => self.through_eax(Mnemonic::Movsx, Register::EAX, operand, at),
            _ if size == Size::Word => {
                self.code.push(Instruction::new(
                    Mnemonic::Push,
                    Size::Word,
                    [Operand::Immediate(0)],
                ));
                self.push(operand);
            }
            _ => self.through_eax(Mnemonic::Movzx, Register::EAX, operand, at),
        }
    }
}

fn check_size(value: &Value, parameter: &Type, at: Span) -> Result {
    let wanted = size_name(parameter.size);
    let needs_exact_size = parameter.class == Class::Pointer || parameter.size > 4;
    match value.size() {
        _ if parameter.size > limits::ARGUMENT_BYTES => {
            Err(Error::past_limit(at, format!("{} bytes in one argument", limits::ARGUMENT_BYTES)))
        }
        Some(size) if size > parameter.size || size < parameter.size && needs_exact_size => {
            let tip = match parameter.class {
                Class::Pointer => "the parameter is a pointer; ADDR passes a variable's address",
                _ => "pass a register or a variable of the parameter's size",
            };
            Err(Error::new(
                at,
                format!("this argument is {}, but the parameter is {wanted}", size_name(size)),
            )
            .tip(tip))
        }
        None if value.form != Form::Memory && !value.fits(parameter.size) => Err(Error::new(
            at,
            format!("{} does not fit in the parameter, which is {wanted}", value.number),
        )),
        _ => Ok(()),
    }
}
