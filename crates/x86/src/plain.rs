//! The meaning of every instruction, written for clarity. [`crate::tuned`] runs the common ones faster.

use crate::arithmetic::{divide, divide_signed};
use crate::cpu::Cpu;
use crate::fault::Trap;
use crate::flags::{Flags, ZERO};
use crate::{Address, Instruction, Mnemonic, Operand, Register, Size};

/// Where control goes after an instruction. The caller checks the address, and knows the library.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flow {
    Next,
    /// A repeated string instruction has more to do.
    Again,
    Jump(u32),
    Call(u32),
    /// Return, and drop this many bytes of arguments.
    Return(u32),
}

impl Cpu {
    pub(crate) fn execute(&mut self, instruction: &Instruction) -> Result<Flow, Trap> {
        use Mnemonic::*;
        let &Instruction { mnemonic, size, operands: [target, ..] } = instruction;
        let is_taken = match mnemonic {
            Call => return self.read(target).map(Flow::Call),
            Ret => return self.read(target).map(Flow::Return),
            String(operation, repeat) => return self.string_step(operation, repeat, size),
            Jmp => true,
            Jump(condition) => self.flags.holds(condition),
            Jcxz => self.get(Register::ECX.part(size)) == 0,
            Loop => self.count_down(size),
            Loope => self.count_down(size) && self.flags.zero(),
            Loopne => self.count_down(size) && !self.flags.zero(),
            _ => return self.compute(instruction).map(|()| Flow::Next),
        };
        if is_taken { self.read(target).map(Flow::Jump) } else { Ok(Flow::Next) }
    }

    /// Takes one from the counter, and says whether any is left.
    #[inline(always)]
    pub(crate) fn count_down(&mut self, size: Size) -> bool {
        self.advance(Register::ECX.part(size), u32::MAX);
        self.get(Register::ECX.part(size)) != 0
    }

    fn compute(&mut self, instruction: &Instruction) -> Result<(), Trap> {
        use Mnemonic::*;
        let &Instruction { mnemonic, size, operands: [target, source, third] } = instruction;
        let result = match mnemonic {
            Mov | Movzx => self.read(source)?,
            Movsx => source.size().unwrap_or(size).signed(self.read(source)?) as u32,
            Lea => match source {
                Operand::Memory(address, _) => self.resolve(address),
                _ => self.read(source)?,
            },
            Cmov(condition) if self.flags.holds(condition) => self.read(source)?,
            Cmov(_) => self.read(source).and(self.read(target))?,
            Set(condition) => self.flags.holds(condition).into(),
            Bswap => self.read(target)?.swap_bytes(),
            Pop => self.pop(size)?,
            Mul | Div | Idiv => return self.with_pair(mnemonic, size, self.read(target)?),
            Imul if source == Operand::None => {
                return self.with_pair(Imul, size, self.read(target)?);
            }
            Imul if third != Operand::None => {
                self.flags.combine(Imul, size, self.read(source)?, self.read(third)?)
            }
            Add | Adc | Sub | Sbb | Cmp | Inc | Dec | Neg | Imul | And | Or | Xor | Not | Test
            | Shl | Shr | Sar | Rol | Ror | Rcl | Rcr => {
                self.flags.combine(mnemonic, size, self.read(target)?, self.read(source)?)
            }
            Shld | Shrd => match (self.read(target)?, self.read(source)?, self.read(third)? % 32) {
                (value, _, 0) => value,
                (value, fill, by) if mnemonic == Shld => {
                    self.flags.shift_left(size, value, fill, by)
                }
                (value, fill, by) => self.flags.shift_right(size, value, fill, by),
            },
            Bsf | Bsr => self.flags.scan(mnemonic, self.read(target)?, self.read(source)?),
            Popcnt => {
                let count = self.read(source)?.count_ones();
                self.flags
                    .replace(0xff | crate::flags::OVERFLOW, if count == 0 { ZERO } else { 0 });
                count
            }
            Float(float) => return self.execute_float(float, target, source),
            Xchg | Xadd => return self.exchange(mnemonic, size, target, source),
            Cmpxchg => return self.compare_and_exchange(size, target, source),
            Bt | Bts | Btr | Btc => return self.test_bit(mnemonic, size, target, source),
            _ => return self.with_implied_destination(instruction),
        };
        if mnemonic.keeps_result() { self.write(target, result) } else { Ok(()) }
    }

    fn with_implied_destination(&mut self, instruction: &Instruction) -> Result<(), Trap> {
        use Mnemonic::*;
        let &Instruction { mnemonic, size, operands: [first, second, _] } = instruction;
        match mnemonic {
            Push => self.push(size, self.read(first)?)?,
            Pushf => self.push(size, self.flags.bits())?,
            Popf => self.flags = Flags::from_bits(self.pop(size)?),
            Pusha => self.push_all(size)?,
            Popa => self.pop_all(size)?,
            Enter => self.enter(self.read(first)?, self.read(second)? % 32)?,
            Leave => self.leave()?,
            Lahf => self.set(Register::AH, self.flags.bits()),
            Sahf => self.flags.replace(0xff, self.get(Register::AH)),
            Xlat => {
                let address = self.get(Register::EBX).wrapping_add(self.get(Register::AL));
                self.set(Register::AL, self.load(address, Size::Byte)?);
            }
            Cbw => {
                let half = if size == Size::Word { Size::Byte } else { Size::Word };
                self.set(
                    Register::EAX.part(size),
                    half.signed(self.get(Register::EAX.part(half))) as u32,
                );
            }
            Cwd => self.set(
                Register::EDX.part(size),
                (size.signed(self.get(Register::EAX.part(size))) >> 31) as u32,
            ),
            Daa | Das | Aaa | Aas | Aam | Aad => {
                let base = if first == Operand::None { 10 } else { self.read(first)? as u8 };
                let ax = self
                    .flags
                    .adjust(mnemonic, self.get(Register::AX) as u16, base)
                    .ok_or(Trap::DivideByZero)?;
                self.set(Register::AX, ax.into());
            }
            Clc | Stc => self.flags.carry = mnemonic == Stc,
            Cmc => self.flags.carry ^= true,
            Cld | Std => self.flags.direction = mnemonic == Std,
            Privileged => return Err(Trap::Privileged),
            Breakpoint => return Err(Trap::Breakpoint),
            Data => return Err(Trap::RanIntoData),
            _ => {}
        }
        Ok(())
    }

    /// A multiplication into the accumulator pair, or a division of it.
    #[inline(always)]
    pub(crate) fn with_pair(
        &mut self,
        mnemonic: Mnemonic,
        size: Size,
        by: u32,
    ) -> Result<(), Trap> {
        let halves = |product: u64| Some((product as u32, (product >> size.bits()) as u32));
        let outcome = match mnemonic {
            Mnemonic::Mul => {
                halves(self.flags.multiply(size, self.get(Register::EAX.part(size)), by))
            }
            Mnemonic::Imul => {
                halves(self.flags.multiply_signed(size, self.get(Register::EAX.part(size)), by))
            }
            _ if by == 0 => return Err(Trap::DivideByZero),
            Mnemonic::Div => divide(size, self.pair(size), by),
            _ => divide_signed(size, self.pair(size), by),
        };
        let is_signed = mnemonic == Mnemonic::Idiv;
        let (low, high) = outcome.ok_or(Trap::DivideOverflow { size, is_signed })?;
        self.set_pair(size, high, low);
        Ok(())
    }

    /// The operand with its address worked out, so that a later write to a register cannot move it.
    fn pinned(&self, operand: Operand, offset: u32) -> Operand {
        let Operand::Memory(address, size) = operand else { return operand };
        let displacement = self.resolve(address).wrapping_add(offset);
        Operand::Memory(Address { displacement, ..Address::default() }, size)
    }

    fn exchange(&mut self, op: Mnemonic, size: Size, a: Operand, b: Operand) -> Result<(), Trap> {
        let (a, b) = (self.pinned(a, 0), self.pinned(b, 0));
        let (old, mut new) = (self.read(a)?, self.read(b)?);
        if op == Mnemonic::Xadd {
            new = self.flags.combine(Mnemonic::Add, size, old, new);
        }
        self.write(b, old)?;
        self.write(a, new)
    }

    fn compare_and_exchange(&mut self, size: Size, at: Operand, new: Operand) -> Result<(), Trap> {
        let (accumulator, found) = (Register::EAX.part(size), self.read(at)?);
        self.flags.subtract(size, self.get(accumulator), found);
        if self.flags.zero() {
            self.write(at, self.read(new)?)
        } else {
            self.write(accumulator.into(), found)
        }
    }

    /// A bit number in a register can reach past a memory operand, in both directions.
    fn test_bit(
        &mut self,
        op: Mnemonic,
        size: Size,
        of: Operand,
        bit: Operand,
    ) -> Result<(), Trap> {
        let number = size.signed(self.read(bit)?);
        let units = match bit {
            Operand::Register(_) => number.div_euclid(size.bits() as i32) as u32,
            _ => 0,
        };
        let target = self.pinned(of, units.wrapping_mul(size.bytes()));
        let (value, mask) = (self.read(target)?, 1 << (number as u32 % size.bits()));
        self.flags.carry = value & mask != 0;
        match op {
            Mnemonic::Bts => self.write(target, value | mask),
            Mnemonic::Btr => self.write(target, value & !mask),
            Mnemonic::Btc => self.write(target, value ^ mask),
            _ => Ok(()),
        }
    }

    fn push_all(&mut self, size: Size) -> Result<(), Trap> {
        let before = [0, 1, 2, 3, 4, 5, 6, 7].map(|number| self.get(Register::numbered(number)));
        before.iter().try_for_each(|&value| self.push(size, value))
    }

    fn pop_all(&mut self, size: Size) -> Result<(), Trap> {
        for register in (0..8).rev().map(Register::numbered) {
            let value = self.pop(size)?;
            if register != Register::ESP {
                self.set(register.part(size), value);
            }
        }
        Ok(())
    }

    fn enter(&mut self, locals: u32, nesting: u32) -> Result<(), Trap> {
        let outer = self.get(Register::EBP);
        self.push(Size::Dword, outer)?;
        let frame = self.get(Register::ESP);
        for level in 1..nesting {
            self.push(Size::Dword, self.load(outer.wrapping_sub(4 * level), Size::Dword)?)?;
        }
        if nesting > 0 {
            self.push(Size::Dword, frame)?;
        }
        self.set(Register::EBP, frame);
        self.advance(Register::ESP, locals.wrapping_neg());
        Ok(())
    }
}
