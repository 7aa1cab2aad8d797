//! LOOP and JECXZ reach only 128 bytes. We make no machine code, but its length tells whether MASM would refuse one.

use crate::assembler::Assembler;
use crate::error::{Error, Result};
use inarow_x86::{Address, FloatOp, Instruction, Mnemonic, Operand, Register, Size, layout};

impl Assembler<'_> {
    /// The lengths are never more than the true ones: a jump is taken to be short unless it could not be even
    /// if all others were.
    pub(crate) fn check_short_jumps(&mut self) -> Result {
        let code = &self.sections.image.code;
        let at_best = offsets(code.iter().map(shortest));
        let likely = offsets(code.iter().enumerate().map(|(at, each)| match each.mnemonic {
            Mnemonic::Jmp if !reaches(each, at, &at_best) => 5,
            Mnemonic::Jump(_) if !reaches(each, at, &at_best) => 6,
            _ => shortest(each),
        }));
        let is_short = |each: &Instruction| {
            matches!(
                each.mnemonic,
                Mnemonic::Loop | Mnemonic::Loope | Mnemonic::Loopne | Mnemonic::Jcxz
            )
        };
        let Some(at) =
            (0..code.len()).find(|&at| is_short(&code[at]) && !reaches(&code[at], at, &likely))
        else {
            return Ok(());
        };
        Err(Error::new(
            self.sections.image.spans[at],
            "the label is too far away: this instruction reaches only 128 bytes",
        )
        .tip("for a long loop, use DEC ECX and JNZ, which reaches any distance"))
    }
}

/// Where each instruction starts, and then where the last one ends.
fn offsets(lengths: impl Iterator<Item = u32>) -> Vec<i64> {
    let ends = lengths.scan(0, |end, length| {
        *end += i64::from(length);
        Some(*end)
    });
    std::iter::once(0).chain(ends).collect()
}

/// Whether a one-byte displacement takes the jump at `at` to its target.
fn reaches(jump: &Instruction, at: usize, offsets: &[i64]) -> bool {
    let target =
        jump.target().and_then(|target| offsets.get(target.wrapping_sub(layout::CODE) as usize));
    target.is_none_or(|target| i8::try_from(target - offsets[at + 1]).is_ok())
}

fn shortest(instruction: &Instruction) -> u32 {
    use Mnemonic::*;
    use Operand::{Immediate, Memory, Register as Reg};
    let &Instruction { mnemonic, size, operands, .. } = instruction;
    let is_accumulator = |operand| operand == Reg(Register::EAX.part(size));
    let is_direct =
        |operand| matches!(operand, Memory(address, _) if address.registers().next().is_none());
    let address = operands
        .iter()
        .map(|operand| if let Memory(address, _) = operand { address_bytes(*address) } else { 0 })
        .sum::<u32>();
    let constant = |value: u32| if fits_a_byte(value, size) { 1 } else { size.bytes() };
    let body = match (mnemonic, operands) {
        (Call, [Immediate(_), ..]) => 5,
        (
            Jmp | Jump(_) | Jcxz | Loop | Loope | Loopne | Aam | Aad | Bswap,
            [Immediate(_) | Operand::None, ..],
        ) => 2,
        (Ret, [Immediate(1..), ..]) => 3,
        (Enter, _) => 4,
        (Float(float), _) if float.operation == FloatOp::Nop => 1,
        (Float(_), _) => 2 + address,
        (String(_, repeat), _) => 1 + u32::from(repeat != inarow_x86::Repeat::Once),
        (Ret, _) | (_, [Operand::None, ..]) | (Push | Pop, [Reg(_), ..]) => 1,
        (Push, [Immediate(value), ..]) => 1 + constant(value),
        (Inc | Dec, [Reg(_), ..]) if size != Size::Byte => 1,
        (Xchg, [a @ Reg(_), b @ Reg(_), _])
            if size != Size::Byte && (is_accumulator(a) || is_accumulator(b)) =>
        {
            1
        }
        (Mov, [a, b, _])
            if is_accumulator(a) && is_direct(b) || is_direct(a) && is_accumulator(b) =>
        {
            5
        }
        (Mov, [Reg(_), Immediate(_), _]) => 1 + size.bytes(),
        (Test, [a, Immediate(_), _]) if is_accumulator(a) => 1 + size.bytes(),
        (Mov | Test, [_, Immediate(_), _]) => 2 + address + size.bytes(),
        (Shl | Shr | Sar | Rol | Ror | Rcl | Rcr, [_, count, _]) => {
            2 + address + u32::from(matches!(count, Immediate(0 | 2..)))
        }
        (Imul, [_, Immediate(value), _] | [_, _, Immediate(value)]) => {
            2 + address + constant(value)
        }
        (Imul, [_, Operand::None, _]) => 2 + address,
        (
            Imul | Movzx | Movsx | Cmov(_) | Set(_) | Bt | Bts | Btr | Btc | Bsf | Bsr | Shld
            | Shrd | Xadd | Cmpxchg,
            _,
        ) => 3 + address,
        (_, [a, Immediate(value), _]) if is_accumulator(a) => {
            (1 + size.bytes()).min(2 + constant(value))
        }
        (_, [_, Immediate(value), _]) => 2 + address + constant(value),
        _ => 2 + address,
    };
    body + u32::from(size == Size::Word)
}

fn fits_a_byte(value: u32, size: Size) -> bool {
    i8::try_from(if size == Size::Word { (value as i16).into() } else { value as i32 }).is_ok()
}

/// The bytes after the ModR/M byte.
fn address_bytes(address: Address) -> u32 {
    let has_sib = address.index.is_some() || address.base == Some(Register::ESP);
    let displacement = match (address.base, address.displacement) {
        (Some(base), 0) if base != Register::EBP => 0,
        (Some(_), small) if fits_a_byte(small, Size::Dword) => 1,
        _ => 4,
    };
    u32::from(has_sib) + displacement
}
