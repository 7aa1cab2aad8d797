//! Routines that print text and numbers.

use super::{Call, Outcome};
use crate::fault::Trap;
use crate::{Register, Size, flags};

/// A routine cannot yield, so all its output is held at once.
const LONGEST_DUMP: usize = 1 << 20;

pub(super) fn string(call: &mut Call) -> Outcome {
    call.cpu.flags.direction = false;
    call.print_string(call.get(Register::EDX))
}

pub(super) fn character(call: &mut Call) -> Outcome {
    call.print(&[call.get(Register::AL) as u8]);
    Ok(())
}

pub(super) fn new_line(call: &mut Call) -> Outcome {
    finish(call, b"\r\n")
}

/// The library prints through WriteString, which clears the direction flag.
fn finish(call: &mut Call, text: &[u8]) -> Outcome {
    call.cpu.flags.direction = false;
    call.print(text);
    Ok(())
}

pub(super) fn unsigned(call: &mut Call) -> Outcome {
    decimal(call, call.get(Register::EAX))
}

pub(super) fn signed(call: &mut Call) -> Outcome {
    let value = call.get(Register::EAX) as i32;
    call.print(if value < 0 { b"-" } else { b"+" });
    decimal(call, value.unsigned_abs())
}

/// Boards are drawn with this, so it does not allocate.
fn decimal(call: &mut Call, mut value: u32) -> Outcome {
    let mut digits = [0; 10];
    let length = value.checked_ilog10().unwrap_or(0) as usize + 1;
    for digit in digits[..length].iter_mut().rev() {
        (*digit, value) = (b'0' + (value % 10) as u8, value / 10);
    }
    finish(call, &digits[..length])
}

/// A width that is not 1 or 2 bytes means 4.
fn size_of(bytes: u32) -> Size {
    Size::of_bytes(bytes).unwrap_or(Size::Dword)
}

pub(super) fn hexadecimal(call: &mut Call, bytes: u32) -> Outcome {
    let size = size_of(bytes);
    let (value, digits) = (call.get(Register::EAX.part(size)), 2 * size.bytes() as usize);
    finish(call, format!("{value:0digits$X}").as_bytes())
}

pub(super) fn binary(call: &mut Call, bytes: u32) -> Outcome {
    let value = call.get(Register::EAX);
    let groups = (0..2 * size_of(bytes).bytes()).rev();
    let groups: Vec<_> =
        groups.map(|group| format!("{:04b}", value >> (4 * group) & 0xf)).collect();
    finish(call, groups.join(" ").as_bytes())
}

pub(super) fn dump_memory(call: &mut Call) -> Outcome {
    let start = call.get(Register::ESI);
    let size = Size::of_bytes(call.get(Register::EBX)).unwrap_or(Size::Byte);
    // The library counts with LOOP, so a count of 0 runs on until it faults.
    let count = Some(call.get(Register::ECX)).filter(|&count| count > 0).unwrap_or(u32::MAX);
    let bytes = call.bytes(start, count.saturating_mul(size.bytes()))?;
    if bytes.len() > LONGEST_DUMP {
        return Err(Trap::Unsupported("dumping more than 1 MiB at once").into());
    }
    write!(call, "\r\nDump of offset {start:08X}\r\n{}\r\n", "-".repeat(31));
    for (index, unit) in bytes.chunks(size.bytes() as usize).enumerate() {
        unit.iter().rev().for_each(|byte| write!(call, "{byte:02X}"));
        call.print(match size {
            Size::Byte if index % 16 == 15 => b" \r\n",
            Size::Dword => b"  ",
            _ => b" ",
        });
    }
    new_line(call)
}

pub(super) fn dump_registers(call: &mut Call) -> Outcome {
    use Register as R;
    for row in [[R::EAX, R::EBX, R::ECX, R::EDX], [R::ESI, R::EDI, R::EBP, R::ESP]] {
        call.print(b"\r\n");
        for (register, value) in row.map(|register| (register, call.get(register))) {
            write!(call, "  {register}={value:08X}");
        }
    }
    let (next, bits) = (call.cpu.eip + 1, call.cpu.flags.bits());
    write!(call, "\r\n  EIP={next:08X}  EFL={bits:08X}");
    for (name, flag) in [
        ("CF", flags::CARRY),
        ("SF", flags::SIGN),
        ("ZF", flags::ZERO),
        ("OF", flags::OVERFLOW),
        ("AF", flags::AUXILIARY),
        ("PF", flags::PARITY),
    ] {
        write!(call, "  {name}={}", u8::from(bits & flag != 0));
    }
    call.print(b"\r\n\r\n");
    Ok(())
}
