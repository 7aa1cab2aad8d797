//! The fast path: common instructions decoded once, and run by one `match` in one loop.
//!
//! It stops at any other instruction, and before any fault. [`crate::plain`] then takes one step,
//! so faults are found and described in one place.

mod op;

pub(crate) use op::Op;

use crate::cpu::Cpu;
use crate::{Condition, Mnemonic, Register, Size, layout};
use op::Kind;

impl Cpu {
    /// Runs at most `fuel` instructions, and returns what is left of it.
    #[inline(never)]
    pub(crate) fn run_tuned(&mut self, ops: &[Op], mut fuel: u64) -> u64 {
        let mut at = self.eip.wrapping_sub(layout::CODE) as usize;
        while fuel > 0 {
            let Some(next) = ops.get(at).and_then(|op| self.tuned_step(op, at + 1, ops)) else {
                break;
            };
            (at, fuel) = (next, fuel - 1);
        }
        self.eip = layout::CODE.wrapping_add(at as u32);
        fuel
    }

    /// The index of the op that comes after, or none if this one was not run.
    #[inline(always)]
    fn tuned_step(&mut self, op: &Op, next: usize, ops: &[Op]) -> Option<usize> {
        use Size::{Byte, Dword, Word};
        let branch = |is_taken| Some(if is_taken { op.immediate as usize } else { next });
        op::dispatch!(self, op, branch, {
            Kind::Lea => self.set_slot(op.target, 0, Dword, self.address(op)),
            Kind::ExtendByteRegister => self.set_slot(op.target, 0, Dword, self.value(op, Byte) & 0xff),
            Kind::ExtendByte => self.set_slot(op.target, 0, Dword, self.fetch(op, Byte)?),
            Kind::ExtendWord => self.set_slot(op.target, 0, Dword, self.fetch(op, Word)?),
            Kind::ScaleRegister => {
                let product = self.flags.multiply_signed(Dword, self.slot(op.source), op.immediate);
                self.set_slot(op.target, 0, Dword, product as u32);
            },
            Kind::MulRegister => self.with_pair(Mnemonic::Mul, Dword, self.slot(op.source)).ok()?,
            Kind::DivRegister => self.with_pair(Mnemonic::Div, Dword, self.slot(op.source)).ok()?,
            Kind::PushValue => self.push(Dword, self.value(op, Dword)).ok()?,
            Kind::PushMemory => self.push(Dword, self.fetch(op, Dword)?).ok()?,
            Kind::PopRegister => {
                let value = self.pop(Dword).ok()?;
                self.set_slot(op.target, 0, Dword, value);
            },
            Kind::Leave => self.leave().ok()?,
            Kind::Jmp => return branch(true),
            Kind::Loop => return branch(self.count_down(Dword)),
            Kind::Call => return branch(self.open_call(layout::CODE + next as u32).map(|()| true).ok()?),
            Kind::Ret => {
                let address = self.load(self.get(Register::ESP), Dword).ok()?;
                let index = address.wrapping_sub(layout::CODE) as usize;
                ops.get(index)?;
                self.close_call(op.immediate);
                return Some(index);
            },
            Kind::Other => return None,
        });
        Some(next)
    }

    #[inline(always)]
    fn address(&self, op: &Op) -> u32 {
        let index = self.slot(op.index).wrapping_mul(op.scale.into());
        self.slot(op.base).wrapping_add(index).wrapping_add(op.displacement)
    }

    #[inline(always)]
    fn fetch(&self, op: &Op, size: Size) -> Option<u32> {
        self.load(self.address(op), size).ok()
    }

    /// A register or a constant: whichever is not meant is zero.
    #[inline(always)]
    fn value(&self, op: &Op, size: Size) -> u32 {
        self.part(op.source, op.source_shift, size) | op.immediate
    }

    #[inline(always)]
    fn part(&self, number: u8, shift: u8, size: Size) -> u32 {
        if size == Size::Byte { self.slot(number) >> shift } else { self.slot(number) }
    }

    #[inline(always)]
    fn update_register(&mut self, op: &Op, mnemonic: Mnemonic, size: Size, source: u32) {
        let old = self.part(op.target, op.target_shift, size);
        let result = self.flags.combine(mnemonic, size, old, source);
        if mnemonic.keeps_result() {
            self.set_slot(op.target, op.target_shift, size, result);
        }
    }

    /// If the store fails the flags have changed, but none of these operations reads them.
    #[inline(always)]
    fn update_memory(&mut self, op: &Op, mnemonic: Mnemonic, size: Size) -> Option<()> {
        let address = self.address(op);
        let old = if mnemonic == Mnemonic::Mov { 0 } else { self.load(address, size).ok()? };
        let result = self.flags.combine(mnemonic, size, old, self.value(op, size));
        if mnemonic.keeps_result() { self.store(address, size, result).ok() } else { Some(()) }
    }
}
