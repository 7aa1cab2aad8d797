//! What the operators do.

use super::{Form, Value, not_constant};
use crate::error::{Error, Result};
use crate::sections::Section;
use crate::syntax::Token;
use crate::types::{Type, size_name};
use inarow_source::Span;
use inarow_x86::Register;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[rustfmt::skip]
pub(super) enum Binary {
    Or, Xor, And, Eq, Ne, Lt, Le, Gt, Ge, Add, Subtract, Multiply, Divide, Mod, Shl, Shr,
}

impl Binary {
    pub(super) fn named(key: &str) -> Option<Self> {
        Some(match key {
            "or" => Self::Or,
            "xor" => Self::Xor,
            "and" => Self::And,
            "eq" => Self::Eq,
            "ne" => Self::Ne,
            "lt" => Self::Lt,
            "le" => Self::Le,
            "gt" => Self::Gt,
            "ge" => Self::Ge,
            "+" => Self::Add,
            "-" => Self::Subtract,
            "*" => Self::Multiply,
            "/" => Self::Divide,
            "mod" => Self::Mod,
            "shl" => Self::Shl,
            "shr" => Self::Shr,
            _ => return None,
        })
    }

    /// A higher level binds more tightly.
    pub(super) fn level(self) -> u8 {
        use Binary::*;
        match self {
            Or | Xor => 1,
            And => 2,
            Eq | Ne | Lt | Le | Gt | Ge => 4,
            Add | Subtract => 5,
            Multiply | Divide | Mod | Shl | Shr => 6,
        }
    }

    pub(super) fn apply(self, left: Value, right: Value, span: Span) -> Result<Value> {
        if left.is_unknown() || right.is_unknown() {
            return Ok(Value::unknown());
        }
        if let Some(register) = [&left, &right].into_iter().find_map(bare_register) {
            return Err(Error::new(span, format!("{register} cannot be part of a calculation here"))
                .tip("use ADD, SUB or LEA to calculate with a register; an address goes in square brackets"));
        }
        if left.section == Some(Section::Code) || right.section == Some(Section::Code) {
            return Err(Error::unsupported(span, "arithmetic on the address of an instruction"));
        }
        let is_distance =
            left.section.is_some() && left.section == right.section && !right.has_registers();
        match (self, left.constant(), right.constant()) {
            (Self::Add, ..) => add(left, right, span),
            (Self::Subtract, _, Some(by)) => add(left, Value::number(by.wrapping_neg()), span),
            (Self::Subtract, ..) if is_distance => Ok(distance(left, &right)),
            (Self::Subtract, ..) if right.has_registers() => {
                Err(Error::new(span, "an address cannot subtract a register")
                    .tip("negate the register first, or work the address out with SUB"))
            }
            (_, Some(a), Some(b)) => self.calculate(a, b, span),
            (Self::Multiply, None, Some(by)) => scale(left, by, span),
            (Self::Multiply, Some(by), None) => scale(right, by, span),
            _ if is_distance && self.level() == Self::Eq.level() => {
                self.calculate(left.number, right.number, span)
            }
            _ => Err(not_constant(span)),
        }
    }

    fn calculate(self, a: i128, b: i128, span: Span) -> Result<Value> {
        let by_zero = || Error::new(span, "division by zero");
        let places = u32::try_from(b).unwrap_or(u32::MAX);
        Ok(match self {
            Self::Eq => Value::truth(a == b),
            Self::Ne => Value::truth(a != b),
            Self::Lt => Value::truth(a < b),
            Self::Le => Value::truth(a <= b),
            Self::Gt => Value::truth(a > b),
            Self::Ge => Value::truth(a >= b),
            Self::Or => Value::number(a | b),
            Self::Xor => Value::number(a ^ b),
            Self::And => Value::number(a & b),
            Self::Add => Value::number(a.wrapping_add(b)),
            Self::Subtract => Value::number(a.wrapping_sub(b)),
            Self::Multiply => Value::number(a.wrapping_mul(b)),
            Self::Divide => Value::number(a.checked_div(b).ok_or_else(by_zero)?),
            Self::Mod => Value::number(a.checked_rem(b).ok_or_else(by_zero)?),
            Self::Shl => Value::number(a.unbounded_shl(places)),
            Self::Shr if a < 0 => Value::number((a as u32).unbounded_shr(places)),
            Self::Shr => Value::number(a.unbounded_shr(places)),
        })
    }
}

fn bare_register(value: &Value) -> Option<Register> {
    match value.form {
        Form::Register(register) => Some(register),
        _ => None,
    }
}

fn add(left: Value, right: Value, span: Span) -> Result<Value> {
    if left.section.is_some() && right.section.is_some() {
        return Err(Error::new(span, "two addresses cannot be added")
            .tip("to add a variable's value, or to index by it, load it into a register first"));
    }
    let is_memory = left.form == Form::Memory || right.form == Form::Memory;
    let typed = |value: &Value| value.form != Form::Type && value.ty.is_some();
    let (main, other) = if typed(&left) && !right.is_cast || !typed(&right) {
        (left, right)
    } else {
        (right, left)
    };
    let mut sum = Value {
        form: if is_memory { Form::Memory } else { Form::Number },
        number: main.number.wrapping_add(other.number),
        section: main.section.or(other.section),
        ty: main.ty.filter(|_| main.form != Form::Type),
        ..main
    };
    let unscaled = other.base.map(|base| (base, 1));
    for (register, scale) in other.index.into_iter().chain(unscaled) {
        add_register(&mut sum, register, scale, span)?;
    }
    Ok(sum)
}

fn add_register(sum: &mut Value, register: Register, scale: u8, span: Span) -> Result {
    match (sum.base, sum.index) {
        (None, _) if scale == 1 => sum.base = Some(register),
        (Some(base), None) if register == Register::ESP && base != Register::ESP => {
            (sum.base, sum.index) = (Some(register), Some((base, 1)));
        }
        (_, None) if register != Register::ESP => sum.index = Some((register, scale)),
        _ => {
            return Err(Error::new(
                span,
                "an address can have one base register and one index register",
            )
            .tip("a parameter or a LOCAL already uses EBP as its base"));
        }
    }
    Ok(())
}

fn distance(to: Value, from: &Value) -> Value {
    let form = if to.has_registers() { Form::Memory } else { Form::Number };
    Value {
        form,
        base: to.base,
        index: to.index,
        ..Value::number(to.number.wrapping_sub(from.number))
    }
}

fn scale(value: Value, by: i128, span: Span) -> Result<Value> {
    let (Some(register), None, None, 0) = (value.base, value.index, value.section, value.number)
    else {
        return Err(not_constant(span));
    };
    match by {
        _ if register == Register::ESP => Err(Error::new(span, "ESP cannot be scaled")),
        1 => Ok(value),
        2 | 4 | 8 => Ok(Value { base: None, index: Some((register, by as u8)), ..value }),
        _ => Err(Error::new(
            span,
            format!("an index can be scaled by 1, 2, 4 or 8, but not by {by}"),
        )
        .tip("multiply the register with IMUL first")),
    }
}

pub(super) fn unary(operator: &str, operand: Value, span: Span) -> Result<Value> {
    match operator {
        _ if operand.is_unknown() => return Ok(operand),
        "+" | "short" => return Ok(operand),
        "offset" => return offset(operand, span),
        _ => {}
    }
    let number = operand.constant().ok_or_else(|| not_constant(span))?;
    Ok(Value::number(match operator {
        "-" => number.wrapping_neg(),
        "not" => !number,
        "low" => number & 0xff,
        "high" => number >> 8 & 0xff,
        "lowword" => number & 0xffff,
        _ => number >> 16 & 0xffff,
    }))
}

fn offset(operand: Value, span: Span) -> Result<Value> {
    if operand.has_registers() {
        return Err(Error::new(span, "OFFSET needs an address that is known when assembling")
            .tip("for a LOCAL, a parameter or an address with a register in it, use LEA, or ADDR in an INVOKE"));
    }
    Ok(Value { section: operand.section, ..Value::number(operand.number) })
}

pub(super) fn cast(ty: Value, operand: Value, span: Span) -> Result<Value> {
    let ty = match (ty.form, ty.constant()) {
        _ if ty.is_unknown() || operand.is_unknown() => return Ok(Value::unknown()),
        (Form::Type, _) => ty.ty,
        (_, Some(size @ (1 | 2 | 4 | 8))) => Some(Type::unsigned(size as u32)),
        _ => return Err(Error::new(span, "PTR must follow a type, as in `BYTE PTR`")),
    };
    let size = ty.as_ref().map_or(0, |ty| ty.size);
    match operand.form {
        Form::Register(register) if register.size().bytes() != size => Err(Error::new(
            span,
            format!("PTR cannot make {register} {}", size_name(size)),
        )
        .tip(
            "name a part of the register, such as AL, or put it in square brackets to reach memory",
        )),
        Form::Label => Ok(Value { form: Form::Memory, ty, is_cast: true, ..operand }),
        Form::Type => Ok(Value { form: Form::Number, ty, is_cast: true, ..operand }),
        _ => Ok(Value { ty, is_cast: true, ..operand }),
    }
}

/// TYPE, SIZEOF, LENGTHOF, SIZE and LENGTH.
pub(super) fn query(operator: &Token, operand: Value, span: Span) -> Result<Value> {
    let ty = match operand.form {
        Form::Unknown => return Ok(operand),
        Form::Register(register) => {
            operand.ty.clone().or(Some(Type::unsigned(register.size().bytes())))
        }
        _ => operand.ty.clone(),
    };
    let first_count = operand.first_count.filter(|_| operator.is("length") || operator.is("size"));
    let count = i128::from(first_count.or(operand.count).unwrap_or(1));
    match (&*operator.key, ty) {
        ("type", ty) => Ok(ty.map_or(Value::number(0), Value::of_type)),
        ("sizeof" | "size", Some(ty)) => Ok(Value::number(count * i128::from(ty.size))),
        (_, Some(_)) if operand.count.is_some() => Ok(Value::number(count)),
        _ => Err(Error::new(
            span,
            format!("{} needs the name of a variable", operator.text.to_uppercase()),
        )
        .tip("a register or a pointer does not know the length of what it points to")),
    }
}

/// What OPATTR reports.
pub(super) fn attributes(value: &Value) -> Value {
    const CODE: u8 = 1;
    const MEMORY: u8 = 2;
    const IMMEDIATE: u8 = 4;
    const DIRECT: u8 = 8;
    const REGISTER: u8 = 0x10;
    const DEFINED: u8 = 0x20;
    const ON_STACK: u8 = 0x40;
    Value::number(match value.form {
        Form::Unknown => 0,
        Form::Label => DEFINED | CODE | IMMEDIATE,
        Form::Register(_) => DEFINED | REGISTER,
        Form::Memory if value.section.is_some() => DEFINED | MEMORY | DIRECT,
        Form::Memory if matches!(value.base, Some(Register::EBP | Register::ESP)) => {
            DEFINED | MEMORY | ON_STACK
        }
        Form::Memory => DEFINED | MEMORY,
        _ if value.section.is_some() => DEFINED | MEMORY | IMMEDIATE,
        _ => DEFINED | IMMEDIATE,
    })
}
