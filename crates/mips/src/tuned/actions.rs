//! What each tuned instruction does.

use super::{Code, Op};
use crate::Register;
use crate::cpu::{Cpu, signed_product};
use crate::services::print_briefly;
use inarow_machine::threaded::{Action, Flow};
use inarow_machine::{Area, Call, Output};

macro_rules! kinds {
    ($($name:ident)*) => {
        /// The name of an action.
        #[derive(Clone, Copy, PartialEq)]
        pub(super) enum Kind { $($name),* }

        $(
            pub(super) struct $name;

            impl $name {
                pub(super) const KIND: Kind = Kind::$name;
            }
        )*

        pub(super) fn single(kinds: &[Option<Kind>]) -> Option<super::sequences::Handler> {
            inarow_machine::sequence_among!(kinds: [$($name)*])
        }
    };
}

kinds! {
    Constant Copy Add Addu Sub Subu And Or Xor Nor Slt Sltu Addi Addiu Slti Sltiu Andi Ori Xori
    Sll Srl Sra Sllv Srlv Srav Mul Mult Div Divu Mfhi Mflo Lb Lbu Lh Lhu Lw LwStack Sb Sh Sw SwStack
    Beq Bne Blez Bgtz Bltz Bgez J Jal Jr Nop Syscall
}

macro_rules! action {
    ($name:ident, |$cpu:pat_param, $op:pat_param, $code:pat_param, $output:pat_param| $flow:expr) => {
        impl Action<Cpu> for $name {
            #[inline(always)]
            fn perform<const IS_QUICK: bool>(
                $cpu: &mut Cpu,
                $op: &Op,
                $code: &Code,
                $output: &mut Output,
            ) -> Option<Flow> {
                $flow
            }
        }
    };
    ($name:ident, |$cpu:pat_param, $operands:ident| $flow:expr) => {
        action!($name, |$cpu, Op { operands: $operands, .. }, _, _| $flow);
    };
}

/// Actions that write a result to `d`, or decline if there is none. They see the processor, the
/// registers `s` and `t`, and the immediate.
macro_rules! results {
    (|$cpu:ident, $s:ident, $t:ident, $value:ident| $($name:ident => $result:expr,)*) => {$(
        action!($name, |$cpu, op| {
            #[allow(unused_variables)]
            let ($s, $t, $value) = ($cpu.registers[op.s], $cpu.registers[op.t], op.value);
            $cpu.registers[op.d] = Option::<u32>::from($result)?;
            Some(Flow::Next)
        });
    )*};
}

results! { |cpu, s, t, value|
    Constant => value,
    Copy => s,
    Add => (s as i32).checked_add(t as i32).map(i32::cast_unsigned),
    Addu => s.wrapping_add(t),
    Sub => (s as i32).checked_sub(t as i32).map(i32::cast_unsigned),
    Subu => s.wrapping_sub(t),
    And => s & t,
    Or => s | t,
    Xor => s ^ t,
    Nor => !(s | t),
    Slt => u32::from((s as i32) < t as i32),
    Sltu => u32::from(s < t),
    Addi => (s as i32).checked_add(value as i32).map(i32::cast_unsigned),
    Addiu => s.wrapping_add(value),
    Slti => u32::from((s as i32) < value as i32),
    Sltiu => u32::from(s < value),
    Andi => s & value,
    Ori => s | value,
    Xori => s ^ value,
    Sll => t.wrapping_shl(value),
    Srl => t.wrapping_shr(value),
    Sra => (t as i32).wrapping_shr(value) as u32,
    Sllv => t.wrapping_shl(s),
    Srlv => t.wrapping_shr(s),
    Srav => (t as i32).wrapping_shr(s) as u32,
    Mul => {
        cpu.set_hi_lo(signed_product(s, t));
        cpu.lo
    },
    Mfhi => cpu.hi,
    Mflo => cpu.lo,
}

/// The first try looks in one flat area, which the translator guesses from the base register.
macro_rules! loads {
    ($($name:ident => $width:ident in $area:ident,)*) => {$(
        action!($name, |cpu, op| {
            let address = cpu.registers[op.s].wrapping_add(op.value);
            let bytes = if IS_QUICK { *aligned(cpu, Area::$area, address)? } else { cpu.memory.peek(address)? };
            cpu.registers[op.d] = $width::from_le_bytes(bytes) as u32;
            Some(Flow::Next)
        });
    )*};
}

macro_rules! stores {
    ($($name:ident => $width:ident in $area:ident,)*) => {$(
        action!($name, |cpu, op| {
            let address = cpu.registers[op.s].wrapping_add(op.value);
            let bytes = (cpu.registers[op.t] as $width).to_le_bytes();
            if IS_QUICK {
                *aligned(cpu, Area::$area, address)? = bytes;
            }
            (IS_QUICK || cpu.memory.poke(address, bytes)).then_some(Flow::Next)
        });
    )*};
}

#[inline(always)]
fn aligned<const N: usize>(cpu: &mut Cpu, area: Area, address: u32) -> Option<&mut [u8; N]> {
    cpu.memory.flat(area).at_mut(address).filter(|_| address.is_multiple_of(N as u32))
}

loads! {
    Lb => i8 in Data,
    Lbu => u8 in Data,
    Lh => i16 in Data,
    Lhu => u16 in Data,
    Lw => u32 in Data,
    LwStack => u32 in Stack,
}

stores! {
    Sb => u8 in Data,
    Sh => u16 in Data,
    Sw => u32 in Data,
    SwStack => u32 in Stack,
}

macro_rules! branches {
    (|$s:ident, $t:ident| $($name:ident => $taken:expr,)*) => {$(
        action!($name, |cpu, op| {
            #[allow(unused_variables)]
            let ($s, $t) = (cpu.registers[op.s] as i32, cpu.registers[op.t] as i32);
            Some(if $taken { Flow::Jump(op.value) } else { Flow::Next })
        });
    )*};
}

branches! { |s, t|
    Beq => s == t,
    Bne => s != t,
    Blez => s <= 0,
    Bgtz => s > 0,
    Bltz => s < 0,
    Bgez => s >= 0,
    J => true,
}

action!(Nop, |_, _op| Some(Flow::Next));

action!(Mult, |cpu, op| {
    cpu.set_hi_lo(signed_product(cpu.registers[op.s], cpu.registers[op.t]));
    Some(Flow::Next)
});

action!(Div, |cpu, op| {
    cpu.divide_signed(cpu.registers[op.s], cpu.registers[op.t]);
    Some(Flow::Next)
});

action!(Divu, |cpu, op| {
    cpu.divide(cpu.registers[op.s], cpu.registers[op.t]);
    Some(Flow::Next)
});

action!(Jal, |cpu, op, code, _| {
    let (target, return_address) = (op.operands.value, code.address_after(op));
    let call = Call::new(code.address(target), return_address, cpu.registers[Register::Sp]);
    let is_open = if IS_QUICK { cpu.calls.nest(call) } else { cpu.calls.enter_if_room(call) };
    is_open.then(|| {
        cpu.registers[Register::Ra] = return_address;
        Flow::Jump(target)
    })
});

action!(Jr, |cpu, op, code, _| {
    let address = cpu.registers[op.operands.s];
    let target = code.index(address)?;
    if !IS_QUICK {
        cpu.calls.leave(address);
    }
    (!IS_QUICK || cpu.calls.close_last_if(|call| call.return_address == address))
        .then_some(Flow::Jump(target))
});

// Games draw their boards a few characters at a time, so short prints are worth an action.
action!(Syscall, |cpu, _, _, output| (!IS_QUICK && print_briefly(cpu, output))
    .then_some(Flow::Next));
