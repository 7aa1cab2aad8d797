//! Loads and stores.

use super::Cpu;
use crate::Instruction;
use crate::exception::{Access, Exception};
use crate::isa::Operation::*;
use inarow_machine::{Event, MemoryAccess};

impl Cpu {
    /// The address that a load or a store names.
    pub(crate) fn address_in(&self, i: Instruction) -> u32 {
        self.registers[i.rs()].wrapping_add(i.signed())
    }

    pub(crate) fn load<const N: usize>(&self, address: u32) -> Result<[u8; N], Exception> {
        check_alignment(Access::Load, address, N as u32)?;
        let bytes =
            self.memory.load(address).map_err(|_| Exception::Unmapped(Access::Load, address))?;
        self.note_load(address, &bytes);
        Ok(bytes)
    }

    /// For a syscall that reads memory in place.
    #[inline]
    pub(crate) fn note_load(&self, address: u32, bytes: &[u8]) {
        self.journal.note(|| Event::Load(MemoryAccess::new(address, bytes)));
    }

    pub(crate) fn store<const N: usize>(
        &mut self,
        address: u32,
        bytes: [u8; N],
    ) -> Result<(), Exception> {
        check_alignment(Access::Store, address, N as u32)?;
        self.memory
            .store(address, bytes)
            .map_err(|_| Exception::Unmapped(Access::Store, address))?;
        self.journal.note(|| Event::Store(MemoryAccess::new(address, &bytes)));
        Ok(())
    }

    pub(crate) fn write(&mut self, address: u32, bytes: &[u8]) -> Result<(), Exception> {
        self.memory
            .write(address, bytes)
            .map_err(|bad| Exception::Unmapped(Access::Store, bad.0))?;
        self.journal.note(|| Event::Store(MemoryAccess::new(address, bytes)));
        Ok(())
    }

    pub(crate) fn execute_load(&mut self, i: Instruction) -> Result<(), Exception> {
        let address = self.address_in(i);
        let value = match i.operation() {
            Lb => i8::from_le_bytes(self.load(address)?) as u32,
            Lbu => u8::from_le_bytes(self.load(address)?).into(),
            Lh => i16::from_le_bytes(self.load(address)?) as u32,
            Lhu => u16::from_le_bytes(self.load(address)?).into(),
            Lwl | Lwr => self.load_part(i, address)?,
            Ldc1 if self.is_spim => {
                let (low, high) = (self.load(address)?, self.load(address.wrapping_add(4))?);
                let [low, high] = [low, high].map(|word| u64::from(u32::from_le_bytes(word)));
                return self.float.set_pair(i.ft(), high << 32 | low);
            }
            Ldc1 => {
                super::float::check_even(i.ft())?;
                return self.float.set_pair(i.ft(), u64::from_le_bytes(self.load(address)?));
            }
            _ => u32::from_le_bytes(self.load(address)?),
        };
        if i.operation() == Lwc1 {
            self.float.registers[i.ft()] = value;
        } else {
            self.set(i.rt(), value);
        }
        Ok(())
    }

    pub(crate) fn execute_store(&mut self, i: Instruction) -> Result<(), Exception> {
        let address = self.address_in(i);
        let bytes = self.registers[i.rt()].to_le_bytes();
        let within = address as usize % 4;
        match i.operation() {
            Sb => self.store(address, [bytes[0]]),
            Sh => self.store(address, [bytes[0], bytes[1]]),
            Swl => (self.write(address & !3, &bytes[3 - within..]))
                .map_err(|_| Exception::Unmapped(Access::Store, address)),
            Swr => self.write(address, &bytes[..4 - within]),
            // SPIM does not report that the store worked, and takes a double a word at a time.
            Sc if self.is_spim => self.store(address, bytes),
            Sdc1 if self.is_spim => {
                let bits = self.float.pair(i.ft())?;
                self.store(address, (bits as u32).to_le_bytes())?;
                self.store(address.wrapping_add(4), ((bits >> 32) as u32).to_le_bytes())
            }
            Sc => self.store(address, bytes).map(|()| self.set(i.rt(), 1)),
            Swc1 => self.store(address, self.float.registers[i.ft()].to_le_bytes()),
            Sdc1 => self.store(address, self.float.pair(i.ft())?.to_le_bytes()),
            _ => self.store(address, bytes),
        }
    }

    /// The register of an `lwl` or `lwr`, with the bytes from one side of `address` merged in.
    fn load_part(&self, i: Instruction, address: u32) -> Result<u32, Exception> {
        let word: [u8; 4] =
            self.load(address & !3).map_err(|_| Exception::Unmapped(Access::Load, address))?;
        let within = address as usize % 4;
        let mut bytes = self.registers[i.rt()].to_le_bytes();
        if i.operation() == Lwl {
            bytes[3 - within..].copy_from_slice(&word[..=within]);
        } else {
            bytes[..4 - within].copy_from_slice(&word[within..]);
        }
        Ok(u32::from_le_bytes(bytes))
    }
}

fn check_alignment(access: Access, address: u32, size: u32) -> Result<(), Exception> {
    if address.is_multiple_of(size) {
        Ok(())
    } else {
        Err(Exception::Unaligned { access, address, size })
    }
}
