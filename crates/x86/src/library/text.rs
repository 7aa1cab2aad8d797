//! Routines on zero-terminated strings.

use super::{Call, Outcome};
use crate::{Register, Size};

pub(super) fn is_digit(call: &mut Call) -> Outcome {
    let character = call.get(Register::AL);
    call.cpu.flags.subtract(Size::Byte, character, character.clamp(b'0'.into(), b'9'.into()));
    Ok(())
}

pub(super) fn length(call: &mut Call, address: u32) -> Outcome {
    let length = call.string(address)?.len();
    call.cpu.flags.logical(Size::Byte, 0);
    call.returns(length as u32)
}

pub(super) fn copy(call: &mut Call) -> Outcome {
    let [source, target] = call.arguments()?;
    let mut text = call.string(source)?;
    text.push(0);
    call.cpu.flags.direction = false;
    call.store_bytes(target, &text)
}

/// Sets the flags as CMP does for the first bytes that differ.
pub(super) fn compare(call: &mut Call) -> Outcome {
    let [first, second] = call.arguments()?;
    for offset in 0..u32::MAX {
        let a = call.cpu.load(first.wrapping_add(offset), Size::Byte)?;
        let b = call.cpu.load(second.wrapping_add(offset), Size::Byte)?;
        if a != b || a == 0 {
            call.cpu.flags.subtract(Size::Byte, a, b);
            call.charge(offset as usize);
            break;
        }
    }
    Ok(())
}

pub(super) fn trim(call: &mut Call) -> Outcome {
    let [address, character] = call.arguments()?;
    let text = call.string(address)?;
    let kept = text.iter().rposition(|&byte| byte != character as u8).map_or(0, |last| last + 1);
    call.store_bytes(address.wrapping_add(kept as u32), &[0])
}

pub(super) fn upper_case(call: &mut Call) -> Outcome {
    let [address] = call.arguments()?;
    let text = call.string(address)?;
    call.store_bytes(address, &text.to_ascii_uppercase())
}

/// Programs are started with no arguments, which CF reports.
pub(super) fn command_tail(call: &mut Call) -> Outcome {
    call.cpu.flags.carry = true;
    call.store_bytes(call.get(Register::EDX), &[0])
}
