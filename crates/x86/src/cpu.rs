//! The processor's state, and access to its registers, memory and stack.

use crate::fault::Trap;
use crate::flags::Flags;
use crate::x87::Fpu;
use crate::{Address, Operand, Register, Size, layout};
use inarow_machine::{
    BadAddress, Call, Calls, Event, Journal, Memory, MemoryAccess, RegisterAccess,
};

/// A slot after the eight registers that always holds zero. It stands in for an absent base.
pub(crate) const NO_REGISTER: u8 = 8;

#[derive(Debug, Clone)]
pub(crate) struct Cpu {
    /// A power of two, so that a mask replaces the bounds check.
    pub(crate) registers: [u32; 16],
    pub(crate) flags: Flags,
    pub(crate) fpu: Fpu,
    /// The address of the next instruction.
    pub(crate) eip: u32,
    pub(crate) memory: Memory,
    /// Everything below this address is read-only.
    pub(crate) first_writable: u32,
    /// The stack itself cannot tell a return address from a number.
    pub(crate) calls: Calls,
    /// [`Cpu::get`], [`Cpu::set`], [`Cpu::load`] and [`Cpu::store`] write in it. The fast path goes round them.
    pub(crate) journal: Journal,
}

impl Cpu {
    /// Registers start with values like those that Windows leaves, for programs that forget to set them.
    pub(crate) fn new(memory: Memory, entry: u32, first_writable: u32) -> Self {
        let (esp, mut registers) = (layout::FIRST_ESP, [0; 16]);
        let start = [esp + 0x58, entry, entry, 0x0033_5000, esp, esp + 0xc, entry, entry];
        registers[..8].copy_from_slice(&start);
        let flags = Flags::from_bits(0x246);
        Self {
            registers,
            flags,
            fpu: Fpu::default(),
            eip: entry,
            memory,
            first_writable,
            calls: Calls::default(),
            journal: Journal::default(),
        }
    }

    #[inline(always)]
    pub(crate) fn slot(&self, number: u8) -> u32 {
        self.registers[usize::from(number % 16)]
    }

    #[inline(always)]
    pub(crate) fn set_slot(&mut self, number: u8, shift: u8, size: Size, value: u32) {
        let slot = &mut self.registers[usize::from(number % 16)];
        *slot = match size {
            Size::Dword => value,
            _ => *slot & !(size.mask() << shift) | (value & size.mask()) << shift,
        };
    }

    #[inline(always)]
    pub(crate) fn get(&self, register: Register) -> u32 {
        self.journal.note(|| Event::ReadRegister(self.access(register)));
        self.slot(register.number) >> register.shift & register.size().mask()
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, register: Register, value: u32) {
        self.set_slot(register.number, register.shift, register.size(), value);
        self.journal.note(|| Event::WriteRegister(self.access(register)));
    }

    fn access(&self, register: Register) -> RegisterAccess {
        let mask = register.size().mask() << register.shift;
        RegisterAccess::new(register.number(), mask, self.slot(register.number))
    }

    #[inline(always)]
    pub(crate) fn advance(&mut self, register: Register, by: u32) {
        self.set(register, self.get(register).wrapping_add(by));
    }

    /// AX, DX:AX or EDX:EAX, for an operand of this size.
    #[inline(always)]
    pub(crate) fn pair(&self, size: Size) -> u64 {
        let (high, low) = pair_of(size);
        u64::from(self.get(high)) << size.bits() | u64::from(self.get(low))
    }

    #[inline(always)]
    pub(crate) fn set_pair(&mut self, size: Size, high_value: u32, low_value: u32) {
        let (high, low) = pair_of(size);
        self.set(high, high_value);
        self.set(low, low_value);
    }

    #[inline(always)]
    pub(crate) fn load(&self, address: u32, size: Size) -> Result<u32, Trap> {
        let value = self.load_unseen(address, size)?;
        self.note_load(address, &value.to_le_bytes()[..size.bytes() as usize]);
        Ok(value)
    }

    /// For a library routine that reads memory in place.
    #[inline(always)]
    pub(crate) fn note_load(&self, address: u32, bytes: &[u8]) {
        self.journal.note(|| Event::Load(MemoryAccess::new(address, bytes)));
    }

    #[inline(always)]
    pub(crate) fn load_unseen(&self, address: u32, size: Size) -> Result<u32, Trap> {
        let quickly = match size {
            Size::Byte => self.memory.peek(address).map(|[byte]| byte.into()),
            Size::Word => self.memory.peek(address).map(|bytes| u16::from_le_bytes(bytes).into()),
            Size::Dword => self.memory.peek(address).map(u32::from_le_bytes),
        };
        quickly.map_or_else(|| self.load_slowly(address, size), Ok)
    }

    #[cold]
    fn load_slowly(&self, address: u32, size: Size) -> Result<u32, Trap> {
        match size {
            Size::Byte => self.memory.load(address).map(|[byte]| byte.into()),
            Size::Word => self.memory.load(address).map(|bytes| u16::from_le_bytes(bytes).into()),
            Size::Dword => self.memory.load(address).map(u32::from_le_bytes),
        }
        .map_err(|BadAddress(address)| Trap::BadRead(address))
    }

    #[inline(always)]
    pub(crate) fn store(&mut self, address: u32, size: Size, value: u32) -> Result<(), Trap> {
        self.store_unseen(address, size, value)?;
        let bytes = &value.to_le_bytes()[..size.bytes() as usize];
        self.journal.note(|| Event::Store(MemoryAccess::new(address, bytes)));
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn store_unseen(
        &mut self,
        address: u32,
        size: Size,
        value: u32,
    ) -> Result<(), Trap> {
        let is_done = address >= self.first_writable
            && match size {
                Size::Byte => self.memory.poke(address, [value as u8]),
                Size::Word => self.memory.poke(address, (value as u16).to_le_bytes()),
                Size::Dword => self.memory.poke(address, value.to_le_bytes()),
            };
        if is_done { Ok(()) } else { self.store_slowly(address, size, value) }
    }

    #[cold]
    fn store_slowly(&mut self, address: u32, size: Size, value: u32) -> Result<(), Trap> {
        self.write_memory(address, &value.to_le_bytes()[..size.bytes() as usize])
    }

    pub(crate) fn store_bytes(&mut self, address: u32, bytes: &[u8]) -> Result<(), Trap> {
        self.write_memory(address, bytes)?;
        self.journal.note(|| Event::Store(MemoryAccess::new(address, bytes)));
        Ok(())
    }

    fn write_memory(&mut self, address: u32, bytes: &[u8]) -> Result<(), Trap> {
        if address < self.first_writable && !bytes.is_empty() {
            return Err(Trap::BadWrite(address));
        }
        self.memory.write(address, bytes).map_err(|BadAddress(address)| Trap::BadWrite(address))
    }

    pub(crate) fn resolve(&self, address: Address) -> u32 {
        let base = address.base.map_or(0, |base| self.get(base));
        let index = address.index.map_or(0, |(index, by)| self.get(index).wrapping_mul(by.into()));
        base.wrapping_add(index).wrapping_add(address.displacement)
    }

    #[inline]
    pub(crate) fn read(&self, operand: Operand) -> Result<u32, Trap> {
        match operand {
            Operand::None => Ok(0),
            Operand::Register(register) => Ok(self.get(register)),
            Operand::Immediate(value) => {
                self.journal.note(|| Event::Constant(value));
                Ok(value)
            }
            Operand::Memory(address, size) => self.load(self.resolve(address), size),
        }
    }

    #[inline]
    pub(crate) fn write(&mut self, operand: Operand, value: u32) -> Result<(), Trap> {
        match operand {
            Operand::Register(register) => self.set(register, value),
            Operand::Memory(address, size) => self.store(self.resolve(address), size, value)?,
            Operand::None | Operand::Immediate(_) => {}
        }
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, size: Size, value: u32) -> Result<(), Trap> {
        let top = self.get(Register::ESP).wrapping_sub(size.bytes());
        self.store(top, size, value)?;
        self.set(Register::ESP, top);
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn pop(&mut self, size: Size) -> Result<u32, Trap> {
        let value = self.load(self.get(Register::ESP), size)?;
        self.advance(Register::ESP, size.bytes());
        Ok(value)
    }

    #[inline(always)]
    pub(crate) fn leave(&mut self) -> Result<(), Trap> {
        let frame = self.get(Register::EBP);
        self.set(Register::EBP, self.load(frame, Size::Dword)?);
        self.set(Register::ESP, frame.wrapping_add(4));
        Ok(())
    }

    /// The stack's side of a call.
    #[inline(always)]
    pub(crate) fn open_call(&mut self, callee: u32, return_address: u32) -> Result<(), Trap> {
        self.push(Size::Dword, return_address)?;
        let call = Call::new(callee, return_address, self.slot(Register::ESP.number));
        self.journal.note(|| Event::Call(call));
        self.calls.push(call);
        Ok(())
    }

    /// The stack's side of a return, which also drops `arguments` bytes.
    #[inline(always)]
    pub(crate) fn close_call(&mut self, return_address: u32, arguments: u32) {
        self.calls.unwind(self.slot(Register::ESP.number));
        self.advance(Register::ESP, arguments.wrapping_add(4));
        self.journal.note(|| Event::Return(return_address));
    }
}

#[inline(always)]
fn pair_of(size: Size) -> (Register, Register) {
    let high = if size == Size::Byte { Register::AH } else { Register::EDX.part(size) };
    (high, Register::EAX.part(size))
}
