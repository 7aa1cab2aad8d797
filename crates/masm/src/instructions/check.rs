//! Which operands each instruction takes, and what to tell a student who gives it others.

use crate::error::{Error, Result, counted};
use crate::expression::{Form, Value};
use crate::types::size_name;
use inarow_source::Span;
use inarow_x86::{Instruction, Mnemonic, Operand, Register, Size};
use std::ops::RangeInclusive;

/// An operand as it was written.
#[derive(Debug)]
pub(crate) struct Argument {
    pub(crate) value: Value,
    pub(crate) span: Span,
}

impl Argument {
    fn is_memory(&self) -> bool {
        self.value.form == Form::Memory
    }

    fn is_register(&self) -> bool {
        matches!(self.value.form, Form::Register(_))
    }

    fn is_immediate(&self) -> bool {
        !self.is_memory() && !self.is_register()
    }

    fn error(&self, message: impl Into<String>) -> Error {
        Error::new(self.span, message)
    }

    /// "EAX is a DWORD".
    fn described(&self, bytes: u32) -> String {
        match self.value.form {
            Form::Register(register) => format!("{register} is {}", size_name(bytes)),
            Form::Memory => format!("the memory is {}", size_name(bytes)),
            _ if self.value.section.is_some() => "an address is a DWORD".into(),
            _ => format!("the constant is {}", size_name(bytes)),
        }
    }

    /// The size that it has by itself, if any.
    fn size(&self) -> Result<Option<Size>> {
        let too_large = |bytes| {
            self.error(format!("an operand has 1, 2 or 4 bytes, but this has {bytes}"))
                .tip("name a field, or take a part of it with PTR")
        };
        self.value
            .size()
            .map(|bytes| Size::of_bytes(bytes).ok_or_else(|| too_large(bytes)))
            .transpose()
    }

    fn known_size(&self) -> Result<Size> {
        self.size()?.ok_or_else(|| {
            self.error("the size of this memory operand is not known")
                .tip("put BYTE PTR, WORD PTR or DWORD PTR before it")
        })
    }

    fn operand(&self, size: Size) -> Result<Operand> {
        if self.is_immediate() && !self.value.fits(size.bytes()) {
            return Err(self.error(format!(
                "{} does not fit in {}",
                self.value.number,
                size_name(size.bytes())
            )));
        }
        Ok(operand_of(&self.value, size))
    }
}

/// `size` applies to memory and to constants.
pub(crate) fn operand_of(value: &Value, size: Size) -> Operand {
    match value.form {
        Form::Register(register) => register.into(),
        Form::Memory => Operand::Memory(value.address(), size),
        _ => Operand::Immediate(value.number as u32 & u32::MAX >> (32 - size.bits())),
    }
}

/// The instruction, if the processor has it. `implied` is the size in its spelling, and `name` is for messages.
pub(crate) fn check(
    mnemonic: Mnemonic,
    implied: Option<Size>,
    name: &str,
    arguments: &[Argument],
    span: Span,
) -> Result<Instruction> {
    let counts = operand_counts(mnemonic, implied);
    if !counts.contains(&arguments.len()) {
        let most = counted(counts.end(), "operand");
        let wanted = if counts.start() == counts.end() {
            most
        } else {
            format!("{} to {most}", counts.start())
        };
        let is_implied = matches!(mnemonic, Mnemonic::Mul | Mnemonic::Div | Mnemonic::Idiv);
        let tip = is_implied.then(|| "the other operand is always AL, AX or EAX".into());
        return Err(Error::new(
            span,
            format!("{name} takes {wanted}, but this has {}", arguments.len()),
        )
        .maybe_tip(tip));
    }
    if arguments.iter().any(|argument| argument.value.is_unknown()) {
        return Ok(Instruction::new(Mnemonic::Nop, Size::Dword, []));
    }
    let (size, operands) = Checker { name, span }.operands(mnemonic, implied, arguments)?;
    Ok(Instruction::new(mnemonic, size, operands))
}

fn operand_counts(mnemonic: Mnemonic, implied: Option<Size>) -> RangeInclusive<usize> {
    use Mnemonic::*;
    match mnemonic {
        Mov | Movzx | Movsx | Lea | Xchg | Xadd | Cmpxchg | Cmov(_) | Enter | Add | Adc | Sub
        | Sbb | Cmp | And | Or | Xor | Test | Shl | Shr | Sar | Rol | Ror | Rcl | Rcr | Bt
        | Bts | Btr | Btc | Bsf | Bsr | Popcnt => 2..=2,
        Bswap | Set(_) | Push | Pop | Inc | Dec | Neg | Not | Mul | Div | Idiv | Jmp | Jump(_)
        | Jcxz | Loop | Loope | Loopne | Call | Breakpoint => 1..=1,
        Shld | Shrd => 3..=3,
        Imul => 1..=3,
        Ret | Aam | Aad | Xlat => 0..=1,
        String(..) if implied.is_none() => 1..=2,
        Privileged => 0..=2,
        _ => 0..=0,
    }
}

type Checked = Result<(Size, Vec<Operand>)>;

struct Checker<'a> {
    name: &'a str,
    span: Span,
}

impl Checker<'_> {
    fn operands(
        &self,
        mnemonic: Mnemonic,
        implied: Option<Size>,
        arguments: &[Argument],
    ) -> Checked {
        use Mnemonic::*;
        let default = implied.unwrap_or(Size::Dword);
        match (mnemonic, arguments) {
            (Privileged | Breakpoint | Xlat, _) | (_, []) => Ok((default, Vec::new())),
            (String(..), [first, .., last] | [first @ last]) => self.string(first, last),
            (Jmp | Call, [target]) if !target.is_immediate() => self.exactly(target, Size::Dword),
            (Jmp | Call | Jump(_) | Jcxz | Loop | Loope | Loopne, [target]) => {
                self.label(target, default)
            }
            (Ret | Enter, _) => self.constants(arguments, Size::Word),
            (Aam | Aad, _) => self.constants(arguments, Size::Byte),
            (Push, [value]) if value.is_immediate() => Ok((default, vec![value.operand(default)?])),
            (Push | Pop, [operand]) => self.stack(operand),
            (Set(_), [target]) => self.exactly(target, Size::Byte),
            (Bswap, [target]) => {
                self.register(target).and_then(|_| self.exactly(target, Size::Dword))
            }
            (Mul | Imul | Div | Idiv, [by]) if by.is_immediate() => Err(by
                .error(format!("{} cannot take a constant here", self.name))
                .tip("put it in a register first")),
            (_, [operand]) => self.place(operand),
            (Movzx | Movsx, [target, source]) => self.extension(target, source),
            (Lea, [target, source]) => self.address(target, source),
            (Shl | Shr | Sar | Rol | Ror | Rcl | Rcr, [target, count]) => {
                self.counted(self.place(target)?, count)
            }
            (Shld | Shrd, [target, fill, count]) => {
                self.register(fill)?;
                self.counted(self.pair(target, fill)?, count)
            }
            (Bt | Bts | Btr | Btc, [target, bit]) => self.bit(target, bit),
            (Imul, [target, source, factor]) => self.product(target, source, factor),
            (Imul, [target, source]) => {
                self.register(target).and_then(|_| self.pair(target, source))
            }
            (Cmov(_) | Bsf | Bsr | Popcnt, [target, source]) => {
                self.register(target).and_then(|_| self.places(target, source))
            }
            (Xadd | Cmpxchg, [_, source]) if !source.is_register() => {
                Err(source.error("expected a register"))
            }
            (Xchg, [target, source]) => self.places(target, source),
            (Test, [constant, other]) if constant.is_immediate() && !other.is_immediate() => {
                self.pair(other, constant)
            }
            (_, [target, source, ..]) => self.pair(target, source),
        }
    }

    fn not_constant(&self, operand: &Argument) -> Result {
        if !operand.is_immediate() {
            return Ok(());
        }
        let tip = match operand.value.form {
            Form::Label => "this names a place in the code, not a variable",
            _ => {
                "a number, or a name from `=` or EQU, is no variable; load it into a register first"
            }
        };
        Err(operand
            .error(format!("{} needs a register or memory here, not a constant", self.name))
            .tip(tip))
    }

    /// A register or memory that has a size by itself.
    fn place(&self, operand: &Argument) -> Checked {
        self.not_constant(operand)?;
        let size = operand.known_size()?;
        Ok((size, vec![operand.operand(size)?]))
    }

    fn register(&self, operand: &Argument) -> Result<Size> {
        match operand.value.form {
            Form::Register(register) if register.size() != Size::Byte => Ok(register.size()),
            _ => {
                Err(operand.error(format!("{} needs a 16-bit or 32-bit register here", self.name)))
            }
        }
    }

    fn exactly(&self, operand: &Argument, size: Size) -> Checked {
        self.not_constant(operand)?;
        match operand.size()? {
            Some(other) if other != size => Err(operand.error(format!(
                "{} needs {}, but {}",
                self.name,
                size_name(size.bytes()),
                operand.described(other.bytes())
            ))),
            _ => Ok((size, vec![operand.operand(size)?])),
        }
    }

    /// A destination and a source of one size.
    fn pair(&self, target: &Argument, source: &Argument) -> Checked {
        self.not_constant(target)?;
        if target.is_memory() && source.is_memory() {
            return Err(Error::new(
                self.span,
                format!("{} cannot have two memory operands", self.name),
            )
            .tip("move one of them into a register first"));
        }
        let size = match (target.size()?, source.size()?) {
            (Some(a), Some(b)) if a > b && source.is_immediate() => a,
            (Some(a), Some(b)) if a != b => {
                let tip = match a > b {
                    true => "widen the source with MOVZX or MOVSX, or use a smaller register",
                    false if source.is_immediate() => "use a 32-bit register",
                    false => "use a register of the same size, or take a part of memory with PTR",
                };
                let (first, second) = (target.described(a.bytes()), source.described(b.bytes()));
                return Err(Error::new(
                    self.span,
                    format!("the operands differ in size: {first}, but {second}"),
                )
                .tip(tip));
            }
            (a, b) => a.or(b).map_or_else(|| target.known_size(), Ok)?,
        };
        Ok((size, vec![target.operand(size)?, source.operand(size)?]))
    }

    fn places(&self, target: &Argument, source: &Argument) -> Checked {
        self.not_constant(source).and_then(|()| self.pair(target, source))
    }

    fn constants(&self, arguments: &[Argument], size: Size) -> Checked {
        let constant = |each: &Argument| {
            if each.is_immediate() {
                each.operand(size)
            } else {
                Err(each.error("expected a constant"))
            }
        };
        Ok((Size::Dword, arguments.iter().map(constant).collect::<Result<_>>()?))
    }

    fn label(&self, target: &Argument, size: Size) -> Checked {
        if target.value.form != Form::Label {
            return Err(target.error(format!("{} needs a label in the code", self.name)));
        }
        Ok((size, vec![target.operand(Size::Dword)?]))
    }

    fn stack(&self, operand: &Argument) -> Checked {
        match operand.size()?.unwrap_or(Size::Dword) {
            Size::Byte => Err(operand
                .error(format!("{} cannot take a byte", self.name))
                .tip("use the whole 32-bit register")),
            size => self.exactly(operand, size),
        }
    }

    fn extension(&self, target: &Argument, source: &Argument) -> Checked {
        let size = self.register(target)?;
        let (from, mut operands) = match source.size()? {
            None if size == Size::Word => self.exactly(source, Size::Byte)?,
            _ => self.place(source)?,
        };
        if from >= size {
            let message = format!(
                "{} needs a source that is smaller than its destination, but {}",
                self.name,
                source.described(from.bytes())
            );
            return Err(source.error(message).tip("between operands of one size, use MOV"));
        }
        operands.insert(0, target.operand(size)?);
        Ok((size, operands))
    }

    fn address(&self, target: &Argument, source: &Argument) -> Checked {
        let size = self.register(target)?;
        if !source.is_memory() && source.value.section.is_none() {
            return Err(source.error("LEA needs a variable, or an address in square brackets"));
        }
        Ok((size, vec![target.operand(size)?, Operand::Memory(source.value.address(), size)]))
    }

    /// Adds the count of a shift.
    fn counted(&self, (size, mut operands): (Size, Vec<Operand>), count: &Argument) -> Checked {
        if !count.is_immediate() && count.value.form != Form::Register(Register::CL) {
            return Err(count.error(format!("the count of {} must be a constant or CL", self.name)));
        }
        operands.push(count.operand(Size::Byte)?);
        Ok((size, operands))
    }

    fn bit(&self, target: &Argument, bit: &Argument) -> Checked {
        let (size, operands) = match bit.is_immediate() {
            true => self.counted(self.place(target)?, bit)?,
            false => self.register(bit).and_then(|_| self.pair(target, bit))?,
        };
        if size == Size::Byte {
            Err(target.error(format!("{} cannot take a byte", self.name)))
        } else {
            Ok((size, operands))
        }
    }

    fn product(&self, target: &Argument, source: &Argument, factor: &Argument) -> Checked {
        self.register(target)?;
        let (size, mut operands) = self.places(target, source)?;
        operands.extend(self.constants(std::slice::from_ref(factor), size)?.1);
        Ok((size, operands))
    }

    /// The operands of a string instruction only give its size.
    fn string(&self, first: &Argument, last: &Argument) -> Checked {
        Ok((first.size()?.map_or_else(|| last.known_size(), Ok)?, Vec::new()))
    }
}
