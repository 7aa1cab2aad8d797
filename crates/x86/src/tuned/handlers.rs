//! What the fast path's ops do.

use super::{Next, Op, Outcome, Rest, branch, op};
use crate::Size::{self, Byte, Dword, Word};
use crate::cpu::Cpu;
use crate::{Mnemonic, Register, layout};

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
        onward(self.push(Dword, self.value(op, Dword)))
    }

    #[inline(always)]
    pub(super) fn push32_from(&mut self, op: &Op, _: &mut Rest) -> Outcome {
        onward(self.push(Dword, self.fetch(op, Dword)?))
    }

    #[inline(always)]
    pub(super) fn pop32(&mut self, op: &Op, _: &mut Rest) -> Outcome {
        let value = self.pop(Dword).ok()?;
        self.give(op, value)
    }

    #[inline(always)]
    pub(super) fn leave32(&mut self, _: &Op, _: &mut Rest) -> Outcome {
        onward(self.leave())
    }

    #[inline(always)]
    pub(super) fn jmp(&mut self, op: &Op, _: &mut Rest) -> Outcome {
        branch(op, true)
    }

    #[inline(always)]
    pub(super) fn loop32(&mut self, op: &Op, _: &mut Rest) -> Outcome {
        branch(op, self.count_down(Dword))
    }

    #[inline(always)]
    pub(super) fn call(&mut self, op: &Op, _: &mut Rest) -> Outcome {
        self.open_call(op.displacement).ok()?;
        branch(op, true)
    }

    #[inline(always)]
    pub(super) fn ret(&mut self, op: &Op, _: &mut Rest) -> Outcome {
        let index = self.load(self.get(Register::ESP), Dword).ok()?.wrapping_sub(layout::CODE);
        (index < op.displacement).then(|| {
            self.close_call(op.immediate);
            Next::Jump(index)
        })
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
        self.load(self.address(op), size).ok()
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
        let old = if mnemonic == Mnemonic::Mov { 0 } else { self.load(address, size).ok()? };
        let result = self.flags.combine(mnemonic, size, old, source);
        if mnemonic.keeps_result() {
            self.store(address, size, result).ok()?;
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
