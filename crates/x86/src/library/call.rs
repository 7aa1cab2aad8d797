//! What a library routine can reach while it runs.

use super::{Outcome, System};
use crate::cpu::Cpu;
use crate::fault::Trap;
use crate::{Register, Size};
use inarow_machine::{BadAddress, Output, Reply, Request};
use std::fmt;

/// A routine's work on this many bytes counts as one step, so that a run limit bounds its time too.
const BYTES_PER_STEP: usize = 32;

/// Why an instruction did not finish.
#[derive(Debug)]
pub(crate) enum Interrupt {
    Request(Request),
    Exit(u32),
    Trap(Trap),
}

impl From<Trap> for Interrupt {
    fn from(trap: Trap) -> Self {
        Self::Trap(trap)
    }
}

pub(crate) struct Call<'a> {
    pub(crate) cpu: &'a mut Cpu,
    pub(crate) system: &'a mut System,
    pub(crate) output: &'a mut Output,
    /// The address of the first argument on the stack.
    pub(crate) arguments: u32,
    pub(crate) answer: Option<Reply>,
    pub(crate) debt: &'a mut u64,
}

impl Call<'_> {
    pub(super) fn get(&self, register: Register) -> u32 {
        self.cpu.get(register)
    }

    /// Ends the routine with a result in EAX.
    pub(super) fn returns(&mut self, value: u32) -> Outcome {
        self.cpu.set(Register::EAX, value);
        Ok(())
    }

    /// The first `N` arguments on the stack.
    pub(super) fn arguments<const N: usize>(&self) -> Outcome<[u32; N]> {
        let mut values = [0; N];
        for (value, offset) in values.iter_mut().zip((0..).step_by(4)) {
            *value = self.cpu.load(self.arguments.wrapping_add(offset), Size::Dword)?;
        }
        Ok(values)
    }

    /// The host's answer, or else the interrupt that gets it.
    pub(super) fn ask(&mut self, request: Request) -> Outcome<Reply> {
        self.answer.take().ok_or(Interrupt::Request(request))
    }

    /// Whether the routine has yet to ask anything.
    pub(super) fn is_first_try(&self) -> bool {
        self.answer.is_none()
    }

    pub(super) fn charge(&mut self, bytes: usize) {
        *self.debt += (bytes / BYTES_PER_STEP) as u64;
    }

    pub(super) fn print(&mut self, text: &[u8]) {
        self.system.console.follow(text);
        self.output.print(text);
    }

    /// For `write!`.
    pub(super) fn write_fmt(&mut self, text: fmt::Arguments) {
        self.print(text.to_string().as_bytes());
    }

    /// Prints the text at `address`, up to its zero, with no copy.
    pub(super) fn print_string(&mut self, address: u32) -> Outcome {
        scan(self.cpu, address, |part| {
            self.system.console.follow(part);
            self.output.print(part);
        })
    }

    /// The text at `address`, without its zero.
    pub(super) fn string(&mut self, address: u32) -> Outcome<Vec<u8>> {
        let mut text = Vec::new();
        scan(self.cpu, address, |part| text.extend_from_slice(part))?;
        self.charge(text.len());
        Ok(text)
    }

    /// Grows page by page, so a wild length faults before it can use much memory.
    pub(super) fn bytes(&mut self, address: u32, length: u32) -> Outcome<Vec<u8>> {
        let mut bytes = Vec::new();
        while bytes.len() < length as usize {
            let page = rest_of_page(self.cpu, address.wrapping_add(bytes.len() as u32))?;
            bytes.extend_from_slice(&page[..page.len().min(length as usize - bytes.len())]);
        }
        self.charge(bytes.len());
        self.cpu.note_load(address, &bytes);
        Ok(bytes)
    }

    pub(super) fn store_bytes(&mut self, address: u32, bytes: &[u8]) -> Outcome {
        self.charge(bytes.len());
        Ok(self.cpu.store_bytes(address, bytes)?)
    }

    pub(super) fn store_words(&mut self, address: u32, words: &[u16]) -> Outcome {
        let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
        self.store_bytes(address, &bytes)
    }

    /// Ends a Win32 call that succeeded and reports a count, if the program gave a place for it.
    pub(super) fn reports(&mut self, address: u32, count: u32) -> Outcome {
        if address != 0 {
            self.cpu.store(address, Size::Dword, count)?;
        }
        self.returns(1)
    }

    /// Ends a Win32 call that failed with this error code.
    pub(super) fn fails(&mut self, error: u32) -> Outcome {
        self.system.last_error = error;
        self.returns(0)
    }
}

fn rest_of_page(cpu: &Cpu, address: u32) -> Result<&[u8], Trap> {
    cpu.memory.rest_of_page(address).map_err(|BadAddress(address)| Trap::BadRead(address))
}

/// Hands over the text at `address` a page at a time.
fn scan(cpu: &Cpu, mut address: u32, mut take: impl FnMut(&[u8])) -> Outcome {
    loop {
        let page = rest_of_page(cpu, address)?;
        if let Ok(text) = std::ffi::CStr::from_bytes_until_nul(page) {
            cpu.note_load(address, text.to_bytes_with_nul());
            take(text.to_bytes());
            return Ok(());
        }
        cpu.note_load(address, page);
        take(page);
        address = address.wrapping_add(page.len() as u32);
    }
}
