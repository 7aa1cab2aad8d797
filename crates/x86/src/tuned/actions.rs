//! What the fast path's ops do.

use super::places::{Readable, Spot, Writable, address, load, store};
use super::{Code, Op, Operands};
use crate::Size::{self, Byte, Dword, Word};
use crate::cpu::Cpu;
use crate::library::quick;
use crate::{Condition, Mnemonic, Register};
use inarow_machine::threaded::{Action, Flow};
use inarow_machine::{self as machine, Area, Output};
use std::marker::PhantomData;

const ECX: u8 = Register::ECX.number;
const ESP: u8 = Register::ESP.number;
const EBP: u8 = Register::EBP.number;

/// The name of an action.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Update(Verb, Spot, Spot),
    /// MOVZX from an operand of this many bytes.
    Widen(u32, Spot),
    Push(Spot),
    JumpIf(Condition),
    Lea,
    Scale(Spot),
    /// MUL by an operand of this many bytes.
    Mul(u32, Spot),
    Div,
    Pop,
    Leave,
    Jmp,
    Loop,
    Call,
    /// A call of a library routine that has a quick form.
    Print,
    Ret,
}

macro_rules! action {
    ($name:ident $(<$($parameter:ident: $bound:ident),*>)?, $kind:expr, |$cpu:pat_param, $op:ident, $code:pat_param| $flow:expr) => {
        pub(super) struct $name $(<$($parameter),*>(PhantomData<($($parameter,)*)>))?;

        impl $(<$($parameter: $bound),*>)? $name $(<$($parameter),*>)? {
            pub(super) const KIND: Kind = $kind;
        }

        impl $(<$($parameter: $bound),*>)? Action<Cpu> for $name $(<$($parameter),*>)? {
            #[inline(always)]
            fn perform<const IS_QUICK: bool>($cpu: &mut Cpu, op: &Op, $code: &Code, _: &mut Output) -> Option<Flow> {
                let $op = &op.operands;
                $flow
            }
        }
    };
}

/// An instruction of the form `target = target OP source`, at one size.
pub(super) trait Operation {
    const VERB: Verb;
    const MNEMONIC: Mnemonic;
    const SIZE: Size;
}

macro_rules! operations {
    ($($size:ident { $($name:ident: $mnemonic:ident,)* })*) => {
        /// The name of an [`Operation`].
        #[derive(Clone, Copy, PartialEq)]
        pub(super) enum Verb { $($($name,)*)* }

        impl Verb {
            pub(super) fn of(mnemonic: Mnemonic, size: Size) -> Option<Self> {
                match (mnemonic, size) {
                    $($((Mnemonic::$mnemonic, $size) => Some(Self::$name),)*)*
                    _ => None,
                }
            }

            /// The handler that runs it alone.
            pub(super) fn single(self, to: Spot, from: Spot) -> Option<super::sequences::Handler> {
                match self {
                    $($(Self::$name => super::sequences::update::<$name>(to, from),)*)*
                }
            }
        }

        $($(
            pub(super) struct $name;

            impl Operation for $name {
                const VERB: Verb = Verb::$name;
                const MNEMONIC: Mnemonic = Mnemonic::$mnemonic;
                const SIZE: Size = $size;
            }
        )*)*
    };
}

operations! {
    Dword {
        Mov: Mov, Add: Add, Sub: Sub, Cmp: Cmp, Inc: Inc, Dec: Dec, And: And, Or: Or, Xor: Xor, Test: Test,
        Shl: Shl, Shr: Shr, Sar: Sar, Imul: Imul, Neg: Neg,
    }
    Byte {
        Mov8: Mov, Add8: Add, Sub8: Sub, Cmp8: Cmp, Inc8: Inc, Dec8: Dec, And8: And, Or8: Or, Xor8: Xor, Test8: Test,
    }
    Word { Mov16: Mov, Cmp16: Cmp, }
}

// If the store fails the flags have changed, but none of these operations reads them.
action!(Update<O: Operation, To: Writable, From: Readable>, Kind::Update(O::VERB, To::SPOT, From::SPOT), |cpu, op, _| {
    let source = From::read::<IS_QUICK>(cpu, op, O::SIZE)?;
    let old = if matches!(O::MNEMONIC, Mnemonic::Mov) { 0 } else { To::read::<IS_QUICK>(cpu, op, O::SIZE)? };
    let result = cpu.flags.combine(O::MNEMONIC, O::SIZE, old, source);
    if O::MNEMONIC.keeps_result() {
        To::write::<IS_QUICK>(cpu, op, O::SIZE, result)?;
    }
    Some(Flow::Next)
});

action!(WidenByte<From: Readable>, Kind::Widen(1, From::SPOT), |cpu, op, _| {
    let value = From::read::<IS_QUICK>(cpu, op, Byte)?;
    give(cpu, op, value & Byte.mask())
});

action!(WidenWord<From: Readable>, Kind::Widen(2, From::SPOT), |cpu, op, _| {
    let value = From::read::<IS_QUICK>(cpu, op, Word)?;
    give(cpu, op, value & Word.mask())
});

action!(Lea, Kind::Lea, |cpu, op, _| give(cpu, op, address(cpu, op)));

// IMUL with three operands.
action!(Scale<From: Readable>, Kind::Scale(From::SPOT), |cpu, op, _| {
    let value = From::read::<IS_QUICK>(cpu, op, Dword)?;
    let product = cpu.flags.multiply_signed(Dword, value, op.immediate);
    give(cpu, op, product as u32)
});

macro_rules! products {
    ($($name:ident: $size:ident $bytes:literal,)*) => {$(
        action!($name<By: Readable>, Kind::Mul($bytes, By::SPOT), |cpu, op, _| {
            let by = By::read::<IS_QUICK>(cpu, op, $size)? & $size.mask();
            cpu.with_pair(Mnemonic::Mul, $size, by).ok().map(|()| Flow::Next)
        });
    )*};
}

products! { MulByte: Byte 1, MulWord: Word 2, Mul: Dword 4, }

action!(Div, Kind::Div, |cpu, op, _| {
    cpu.with_pair(Mnemonic::Div, Dword, cpu.slot(op.source)).ok().map(|()| Flow::Next)
});

action!(Push<From: Readable>, Kind::Push(From::SPOT), |cpu, op, _| {
    let (value, top) = (From::read::<IS_QUICK>(cpu, op, Dword)?, cpu.slot(ESP).wrapping_sub(4));
    store::<IS_QUICK>(cpu, Area::Stack, top, Dword, value)?;
    cpu.set_slot(ESP, 0, Dword, top);
    Some(Flow::Next)
});

action!(Pop, Kind::Pop, |cpu, op, _| {
    let top = cpu.slot(ESP);
    let value = load::<IS_QUICK>(cpu, Area::Stack, top, Dword)?;
    cpu.set_slot(ESP, 0, Dword, top.wrapping_add(4));
    give(cpu, op, value)
});

action!(Leave, Kind::Leave, |cpu, _op, _| {
    let frame = cpu.slot(EBP);
    let outer = load::<IS_QUICK>(cpu, Area::Stack, frame, Dword)?;
    cpu.set_slot(EBP, 0, Dword, outer);
    cpu.set_slot(ESP, 0, Dword, frame.wrapping_add(4));
    Some(Flow::Next)
});

action!(Call, Kind::Call, |cpu, op, code| {
    let top = cpu.slot(ESP).wrapping_sub(4);
    store::<IS_QUICK>(cpu, Area::Stack, top, Dword, op.displacement)?;
    let call = machine::Call::new(code.address(op.immediate), op.displacement, top);
    if !IS_QUICK {
        cpu.calls.push(call);
    } else if !cpu.calls.nest(call) {
        return None;
    }
    cpu.set_slot(ESP, 0, Dword, top);
    branch(op, true)
});

action!(Ret, Kind::Ret, |cpu, op, code| {
    let top = cpu.slot(ESP);
    let target = code.index(load::<IS_QUICK>(cpu, Area::Stack, top, Dword)?)?;
    if !IS_QUICK {
        cpu.calls.unwind(top);
    } else if !cpu.calls.close_last_if(|call| call.stack_pointer == top) {
        return None;
    }
    cpu.set_slot(ESP, 0, Dword, top.wrapping_add(op.immediate).wrapping_add(4));
    Some(Flow::Jump(target))
});

pub(super) struct Print;

impl Print {
    pub(super) const KIND: Kind = Kind::Print;
}

impl Action<Cpu> for Print {
    #[inline(always)]
    fn perform<const IS_QUICK: bool>(
        cpu: &mut Cpu,
        op: &Op,
        _: &Code,
        output: &mut Output,
    ) -> Option<Flow> {
        quick::print(op.operands.immediate, cpu, output).map(|()| Flow::Next)
    }
}

action!(Jmp, Kind::Jmp, |_, op, _| branch(op, true));

action!(Loop, Kind::Loop, |cpu, op, _| {
    cpu.set_slot(ECX, 0, Dword, cpu.slot(ECX).wrapping_sub(1));
    branch(op, cpu.slot(ECX) != 0)
});

macro_rules! jumps {
    ($($name:ident: $condition:ident,)*) => {$(
        action!($name, Kind::JumpIf(Condition::$condition), |cpu, op, _| branch(op, cpu.flags.holds(Condition::$condition)));
    )*};
}

jumps! {
    Jo: Overflow, Jno: NoOverflow, Jb: Below, Jae: AboveOrEqual, Je: Equal, Jne: NotEqual,
    Jbe: BelowOrEqual, Ja: Above, Js: Sign, Jns: NoSign, Jp: Parity, Jnp: NoParity,
    Jl: Less, Jge: GreaterOrEqual, Jle: LessOrEqual, Jg: Greater,
}

/// Ends an op with a result for its 32-bit register.
#[inline(always)]
fn give(cpu: &mut Cpu, op: &Operands, result: u32) -> Option<Flow> {
    cpu.set_slot(op.target, 0, Dword, result);
    Some(Flow::Next)
}

#[inline(always)]
fn branch(op: &Operands, is_taken: bool) -> Option<Flow> {
    Some(if is_taken { Flow::Jump(op.immediate) } else { Flow::Next })
}
