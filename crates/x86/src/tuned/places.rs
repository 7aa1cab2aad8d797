//! Where an operand can be. Each place is a type, so that an action is compiled for just the places that it uses.

use super::Operands;
use crate::Size;
use crate::cpu::Cpu;
use inarow_machine::Area;

/// The name of a place.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spot {
    Target,
    Source,
    Constant,
    Local,
    Global,
    Indexed,
}

pub(super) trait Readable {
    const SPOT: Spot;

    /// Bits above the size are not to be trusted.
    fn read<const IS_QUICK: bool>(cpu: &mut Cpu, op: &Operands, size: Size) -> Option<u32>;
}

pub(super) trait Writable: Readable {
    fn write<const IS_QUICK: bool>(
        cpu: &mut Cpu,
        op: &Operands,
        size: Size,
        value: u32,
    ) -> Option<()>;
}

/// The register that the instruction writes or compares.
pub(super) struct Target;
/// The register that it only reads.
pub(super) struct Source;
pub(super) struct Constant;
/// Memory at a distance from ESP or EBP.
pub(super) struct Local;
/// Memory at a distance from another register, or from none.
pub(super) struct Global;
/// Memory whose address has an index.
pub(super) struct Indexed;

macro_rules! readable {
    ($($place:ident: |$cpu:pat_param, $op:ident, $size:pat_param| $value:expr,)*) => {$(
        impl Readable for $place {
            const SPOT: Spot = Spot::$place;

            #[inline(always)]
            fn read<const IS_QUICK: bool>($cpu: &mut Cpu, $op: &Operands, $size: Size) -> Option<u32> {
                $value
            }
        }
    )*};
}

readable! {
    Target: |cpu, op, size| Some(part(cpu, op.target, size)),
    Source: |cpu, op, size| Some(part(cpu, op.source, size)),
    Constant: |_, op, _| Some(op.immediate),
    Local: |cpu, op, size| load::<IS_QUICK>(cpu, Area::Stack, based(cpu, op), size),
    Global: |cpu, op, size| load::<IS_QUICK>(cpu, Area::Data, based(cpu, op), size),
    Indexed: |cpu, op, size| load::<IS_QUICK>(cpu, Area::Data, address(cpu, op), size),
}

macro_rules! writable {
    (|$cpu:ident, $op:ident, $size:ident, $value:ident| $($place:ident: $write:expr,)*) => {$(
        impl Writable for $place {
            #[inline(always)]
            fn write<const IS_QUICK: bool>($cpu: &mut Cpu, $op: &Operands, $size: Size, $value: u32) -> Option<()> {
                $write
            }
        }
    )*};
}

writable! { |cpu, op, size, value|
    Target: {
        cpu.set_slot(op.target, op.target >> 4, size, value);
        Some(())
    },
    Local: store::<IS_QUICK>(cpu, Area::Stack, based(cpu, op), size, value),
    Global: store::<IS_QUICK>(cpu, Area::Data, based(cpu, op), size, value),
    Indexed: store::<IS_QUICK>(cpu, Area::Data, address(cpu, op), size, value),
}

#[inline(always)]
fn part(cpu: &Cpu, register: u8, size: Size) -> u32 {
    if size == Size::Byte { cpu.slot(register) >> (register >> 4) } else { cpu.slot(register) }
}

#[inline(always)]
fn based(cpu: &Cpu, op: &Operands) -> u32 {
    cpu.slot(op.base).wrapping_add(op.displacement)
}

#[inline(always)]
pub(super) fn address(cpu: &Cpu, op: &Operands) -> u32 {
    based(cpu, op).wrapping_add(cpu.slot(op.index).wrapping_mul(op.scale.into()))
}

/// The quick try looks only in the flat part of `area`, and then of the stack, where a pointer may lead as well.
#[inline(always)]
pub(super) fn load<const IS_QUICK: bool>(
    cpu: &mut Cpu,
    area: Area,
    address: u32,
    size: Size,
) -> Option<u32> {
    if !IS_QUICK {
        return cpu.load_unseen(address, size).ok();
    }
    let mut load = |area| {
        let flat = cpu.memory.flat(area);
        Some(match size {
            Size::Byte => u8::from_le_bytes(*flat.at(address)?).into(),
            Size::Word => u16::from_le_bytes(*flat.at(address)?).into(),
            Size::Dword => u32::from_le_bytes(*flat.at(address)?),
        })
    };
    load(area).or_else(|| load(Area::Stack))
}

#[inline(always)]
pub(super) fn store<const IS_QUICK: bool>(
    cpu: &mut Cpu,
    area: Area,
    address: u32,
    size: Size,
    value: u32,
) -> Option<()> {
    if !IS_QUICK {
        return cpu.store_unseen(address, size, value).ok();
    }
    if area == Area::Data && address < cpu.first_writable {
        return None;
    }
    let flat = cpu.memory.flat(area);
    match size {
        Size::Byte => *flat.at_mut(address)? = [value as u8],
        Size::Word => *flat.at_mut(address)? = (value as u16).to_le_bytes(),
        Size::Dword => *flat.at_mut(address)? = value.to_le_bytes(),
    }
    Some(())
}
