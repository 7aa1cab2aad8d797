//! What each tuned instruction does. None of them calls out, so a handler needs no stack frame.

use super::{Code, Op};
use crate::Register;
use crate::cpu::{Cpu, signed_product};

pub(super) enum Flow {
    Next,
    /// To the op with this index.
    Jump(u32),
    /// Nothing has changed, and the plain way must run this instruction.
    Decline,
}

pub(super) trait Action {
    fn perform(cpu: &mut Cpu, op: &Op, code: &Code) -> Flow;
}

macro_rules! action {
    ($name:ident, |$cpu:ident, $op:ident, $code:pat_param| $flow:expr) => {
        pub(super) struct $name;

        impl Action for $name {
            #[inline(always)]
            fn perform($cpu: &mut Cpu, $op: &Op, $code: &Code) -> Flow {
                $flow
            }
        }
    };
}

/// Actions that write a result to `d`, or decline if there is none. They see the processor, the
/// registers `s` and `t`, and the immediate.
macro_rules! results {
    (|$cpu:ident, $s:ident, $t:ident, $value:ident| $($name:ident => $result:expr,)*) => {$(
        action!($name, |$cpu, op, _| {
            #[allow(unused_variables)]
            let ($s, $t, $value) = ($cpu.registers[op.s], $cpu.registers[op.t], op.value);
            let Some(result) = Option::<u32>::from($result) else { return Flow::Decline };
            $cpu.registers[op.d] = result;
            Flow::Next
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
    Lb => cpu.memory.peek(s.wrapping_add(value)).map(|bytes| i8::from_le_bytes(bytes) as u32),
    Lbu => cpu.memory.peek(s.wrapping_add(value)).map(|bytes| u8::from_le_bytes(bytes) as u32),
    Lh => cpu.memory.peek(s.wrapping_add(value)).map(|bytes| i16::from_le_bytes(bytes) as u32),
    Lhu => cpu.memory.peek(s.wrapping_add(value)).map(|bytes| u16::from_le_bytes(bytes) as u32),
    Lw => cpu.memory.peek(s.wrapping_add(value)).map(u32::from_le_bytes),
}

macro_rules! stores {
    ($($name:ident => $width:ty,)*) => {$(
        action!($name, |cpu, op, _| {
            let address = cpu.registers[op.s].wrapping_add(op.value);
            let bytes = (cpu.registers[op.t] as $width).to_le_bytes();
            if cpu.memory.poke(address, bytes) { Flow::Next } else { Flow::Decline }
        });
    )*};
}

stores! {
    Sb => u8,
    Sh => u16,
    Sw => u32,
}

macro_rules! branches {
    (|$s:ident, $t:ident| $($name:ident => $taken:expr,)*) => {$(
        action!($name, |cpu, op, _| {
            #[allow(unused_variables)]
            let ($s, $t) = (cpu.registers[op.s] as i32, cpu.registers[op.t] as i32);
            if $taken { Flow::Jump(op.value) } else { Flow::Next }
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

action!(Nop, |_cpu, _op, _| Flow::Next);

action!(Mult, |cpu, op, _| {
    cpu.set_hi_lo(signed_product(cpu.registers[op.s], cpu.registers[op.t]));
    Flow::Next
});

action!(Div, |cpu, op, _| {
    cpu.divide_signed(cpu.registers[op.s], cpu.registers[op.t]);
    Flow::Next
});

action!(Divu, |cpu, op, _| {
    cpu.divide(cpu.registers[op.s], cpu.registers[op.t]);
    Flow::Next
});

action!(Jal, |cpu, op, code| {
    let return_address = code.address(code.index_of(op) + 1);
    let (callee, stack_pointer) = (code.address(op.value as usize), cpu.registers[Register::Sp]);
    if !cpu.calls.enter_if_room(inarow_machine::Call::new(callee, return_address, stack_pointer)) {
        return Flow::Decline;
    }
    cpu.registers[Register::Ra] = return_address;
    Flow::Jump(op.value)
});

action!(Jr, |cpu, op, code| {
    let address = cpu.registers[op.s];
    let Some(target) = code.index(address) else { return Flow::Decline };
    cpu.calls.leave(address);
    Flow::Jump(target)
});
