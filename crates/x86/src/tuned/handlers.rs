//! What the fast path's ops do.

use super::{Next, Op, Outcome, Rest, branch, op};
use crate::Size::{self, Byte, Dword, Word};
use crate::cpu::Cpu;
use crate::fault::Trap;
use crate::{Mnemonic, Register, layout};
use inarow_machine::Call;

const ECX: u8 = Register::ECX.number;
const ESP: u8 = Register::ESP.number;
const EBP: u8 = Register::EBP.number;

impl Cpu {
    #[inline(always)]
    pub(super) fn lea(&mut self, op: &Op, _: &mut Rest) -> Outcome {
        self.give(op, self.address(op))
    }

    #[inline(always)]
    pub(super) fn movzx8(&mut self, op: &Op, _: &mut Rest) -> Outcome {
        self.give(op, self.value(op, Byte) & 0xff)
    }

    #[inline(always)]
    pub(super) fn movzx8_from(&mut self, op: &Op, _: &mut Rest) -> Outcome {
        self.give(op, self.fetch(op, Byte)?)
    }

    #[inline(always)]
    pub(super) fn movzx16_from(&mut self, op: &Op, _: &mut Rest) -> Outcome {
        self.give(op, self.fetch(op, Word)?)
    }

    #[inline(always)]
    pub(super) fn imul_constant(&mut self, op: &Op, _: &mut Rest) -> Outcome {
        let product = self.flags.multiply_signed(Dword, self.slot(op.source), op.immediate);
        self.give(op, product as u32)
    }

    #[inline(always)]
    pub(super) fn mul32(&mut self, op: &Op, _: &mut Rest) -> Outcome {
        onward(self.with_pair(Mnemonic::Mul, Dword, self.slot(op.source)))
    }

    #[inline(always)]
    pub(super) fn div32(&mut self, op: &Op, _: &mut Rest) -> Outcome {
        onward(self.with_pair(Mnemonic::Div, Dword, self.slot(op.source)))
    }

    #[inline(always)]
    pub(super) fn push32(&mut self, op: &Op, _: &mut Rest) -> Outcome {
        onward(self.push_unseen(self.value(op, Dword)))
    }

    #[inline(always)]
    pub(super) fn push32_from(&mut self, op: &Op, _: &mut Rest) -> Outcome {
        onward(self.push_unseen(self.fetch(op, Dword)?))
    }

    #[inline(always)]
    pub(super) fn pop32(&mut self, op: &Op, _: &mut Rest) -> Outcome {
        let value = self.load_unseen(self.slot(ESP), Dword).ok()?;
        self.set_slot(ESP, 0, Dword, self.slot(ESP).wrapping_add(4));
        self.give(op, value)
    }

    #[inline(always)]
    pub(super) fn leave32(&mut self, _: &Op, _: &mut Rest) -> Outcome {
        let frame = self.slot(EBP);
        self.set_slot(EBP, 0, Dword, self.load_unseen(frame, Dword).ok()?);
        self.set_slot(ESP, 0, Dword, frame.wrapping_add(4));
        Some(Next::Onward)
    }

    #[inline(always)]
    pub(super) fn jmp(&mut self, op: &Op, _: &mut Rest) -> Outcome {
        branch(op, true)
    }

    #[inline(always)]
    pub(super) fn loop32(&mut self, op: &Op, _: &mut Rest) -> Outcome {
        self.set_slot(ECX, 0, Dword, self.slot(ECX).wrapping_sub(1));
        branch(op, self.slot(ECX) != 0)
    }

    #[inline(always)]
    pub(super) fn call(&mut self, op: &Op, _: &mut Rest) -> Outcome {
        self.push_unseen(op.displacement).ok()?;
        let callee = layout::CODE.wrapping_add(op.immediate);
        self.calls.push(Call::new(callee, op.displacement, self.slot(ESP)));
        branch(op, true)
    }

    #[inline(always)]
    pub(super) fn ret(&mut self, op: &Op, _: &mut Rest) -> Outcome {
        let top = self.slot(ESP);
        let index = self.load_unseen(top, Dword).ok()?.wrapping_sub(layout::CODE);
        (index < op.displacement).then(|| {
            self.calls.unwind(top);
            self.set_slot(ESP, 0, Dword, top.wrapping_add(op.immediate).wrapping_add(4));
            Next::Jump(index)
        })
    }

    #[inline(always)]
    fn push_unseen(&mut self, value: u32) -> Result<(), Trap> {
        let top = self.slot(ESP).wrapping_sub(4);
        self.store_unseen(top, Dword, value)?;
        self.set_slot(ESP, 0, Dword, top);
        Ok(())
    }

    /// Ends an op with a result for its 32-bit register.
    #[inline(always)]
    fn give(&mut self, op: &Op, result: u32) -> Outcome {
        self.set_slot(op.target, 0, Dword, result);
        Some(Next::Onward)
    }

    #[inline(always)]
    fn address(&self, op: &Op) -> u32 {
        let index = self.slot(op.index).wrapping_mul(op.scale.into());
        self.slot(op.base).wrapping_add(index).wrapping_add(op.displacement)
    }

    #[inline(always)]
    pub(super) fn fetch(&self, op: &Op, size: Size) -> Option<u32> {
        self.load_unseen(self.address(op), size).ok()
    }

    /// A register or a constant: whichever is not meant is zero.
    #[inline(always)]
    pub(super) fn value(&self, op: &Op, size: Size) -> u32 {
        self.part(op.source, size) | op.immediate
    }

    #[inline(always)]
    fn part(&self, register: u8, size: Size) -> u32 {
        if size == Size::Byte {
            self.slot(register) >> (register >> 4)
        } else {
            self.slot(register)
        }
    }

    #[inline(always)]
    pub(super) fn update_register(
        &mut self,
        op: &Op,
        rest: &mut Rest,
        mnemonic: Mnemonic,
        size: Size,
        source: u32,
    ) -> Outcome {
        let old = self.part(op.target, size);
        let result = self.flags.combine(mnemonic, size, old, source);
        if mnemonic.keeps_result() {
            self.set_slot(op.target, op.target >> 4, size, result);
        }
        Some(if mnemonic == Mnemonic::Cmp {
            after_comparison(op, rest, size, old, source)
        } else {
            Next::Onward
        })
    }

    /// If the store fails the flags have changed, but none of these operations reads them.
    #[inline(always)]
    pub(super) fn update_memory(
        &mut self,
        op: &Op,
        rest: &mut Rest,
        mnemonic: Mnemonic,
        size: Size,
    ) -> Outcome {
        let (address, source) = (self.address(op), self.value(op, size));
        let old =
            if mnemonic == Mnemonic::Mov { 0 } else { self.load_unseen(address, size).ok()? };
        let result = self.flags.combine(mnemonic, size, old, source);
        if mnemonic.keeps_result() {
            self.store_unseen(address, size, result).ok()?;
        }
        Some(if mnemonic == Mnemonic::Cmp {
            after_comparison(op, rest, size, old, source)
        } else {
            Next::Onward
        })
    }
}

/// A comparison takes the conditional jump after it along, which saves a trip through the `match`.
#[inline(always)]
fn after_comparison(op: &Op, rest: &mut Rest, size: Size, a: u32, b: u32) -> Next {
    let (a, b) = (a << size.spare_bits(), b << size.spare_bits());
    let outcome = u8::from(a < b) * op::BELOW
        + u8::from((a as i32) < b as i32) * op::LESS
        + u8::from(a == b) * op::EQUAL;
    if op.jumps_on != 0
        && let Some(jump) = rest.next()
        && op.jumps_on >> outcome & 1 != 0
    {
        return Next::Jump(jump.immediate);
    }
    Next::Onward
}

#[inline(always)]
fn onward<E>(done: Result<(), E>) -> Outcome {
    done.ok().map(|()| Next::Onward)
}
