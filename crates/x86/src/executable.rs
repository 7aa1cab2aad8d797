//! An assembled program, ready to start.

use crate::cpu::Cpu;
use crate::process::Process;
use crate::tuned;
use crate::{Instruction, Routine, Size, layout};
use inarow_machine::{Boot, Chart, Guest, Home, Memory, PAGE_SIZE, Platform, Program, Variable};
use inarow_source::{Place, Sources, Span};
use std::ops::Range;
use std::sync::Arc;

/// What an assembler makes.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Image {
    /// From [`layout::CODE`] on.
    pub code: Vec<Instruction>,
    /// The source of each instruction.
    pub spans: Vec<Span>,
    pub sources: Sources,
    /// The index of the first instruction to run.
    pub entry: usize,
    /// The name and the instructions of each procedure.
    pub procedures: Vec<(String, Range<usize>)>,
    /// Read-only bytes, from [`Image::constants_address`] on.
    pub constants: Vec<u8>,
    /// From [`layout::DATA`] on.
    pub data: Vec<u8>,
    /// The name and the address of each variable.
    pub variables: Vec<(String, u32)>,
    /// The name and the offset from EBP of each LOCAL of the entry procedure, and of each field of one.
    /// A program with no global variables keeps its state there.
    pub entry_locals: Vec<(String, i32)>,
    /// Every variable, LOCAL and parameter, with its size.
    pub declared: Vec<Variable>,
    /// The name and the address of each label in the code.
    pub labels: Vec<(String, u32)>,
    /// The instructions of each statement that names variables, with those variables.
    pub mentions: Vec<(Range<usize>, Vec<Home>)>,
    /// The library routines that the program names.
    pub imports: Vec<Routine>,
}

impl Image {
    /// Where read-only data of this length starts.
    pub fn constants_address(length: usize) -> u32 {
        let pages = length.next_multiple_of(PAGE_SIZE) as u32;
        (layout::DATA - layout::MARGIN).saturating_sub(pages)
    }

    pub(crate) fn instruction(&self, address: u32) -> Option<&Instruction> {
        self.code.get(index_of(address))
    }

    pub(crate) fn place(&self, address: u32) -> Option<Place> {
        self.spans.get(index_of(address)).map(|&span| self.sources.place(span))
    }

    pub(crate) fn procedure(&self, address: u32) -> Option<&str> {
        let holder = self.procedures.iter().find(|(_, code)| code.contains(&index_of(address)));
        holder.map(|(name, _)| name.as_str())
    }

    /// The globals, and then the locals of the entry procedure.
    fn named_memory(&self) -> impl Iterator<Item = (&String, u32)> {
        let entry_frame = layout::FIRST_ESP - 4;
        let globals = self.variables.iter().map(|(name, address)| (name, *address));
        let locals = self.entry_locals.iter();
        globals.chain(locals.map(move |(name, at)| (name, entry_frame.wrapping_add_signed(*at))))
    }

    /// The addresses around the program's own data that can be read.
    pub(crate) fn static_memory(&self) -> Range<u32> {
        let end = layout::DATA.saturating_add(self.data.len() as u32 + layout::MARGIN);
        Self::constants_address(self.constants.len())..end
    }
}

fn index_of(address: u32) -> usize {
    address.wrapping_sub(layout::CODE) as usize
}

/// What all the forks of a program share.
#[derive(Debug)]
pub(crate) struct Code {
    pub(crate) image: Arc<Image>,
    pub(crate) ops: tuned::Code,
}

/// An [`Image`] that can be started.
#[derive(Debug, Clone)]
pub struct Executable {
    code: Arc<Code>,
    first_writable: u32,
}

impl Executable {
    pub fn new(image: Image) -> Self {
        let ops = tuned::translate(&image.code, &image.imports);
        Self { code: Arc::new(Code { image: image.into(), ops }), first_writable: layout::DATA }
    }

    /// The same program, run by the plain interpreter alone. Tests compare the fast path with it.
    #[must_use]
    pub fn untuned(&self) -> Self {
        Self {
            code: Arc::new(Code {
                image: self.code.image.clone(),
                ops: tuned::translate(&[], &[]),
            }),
            ..*self
        }
    }

    /// The same program, but it faults at its first write to a global variable.
    #[must_use]
    pub fn with_read_only_data(&self) -> Self {
        Self { code: self.code.clone(), first_writable: layout::HEAP.start }
    }

    pub fn image(&self) -> &Image {
        &self.code.image
    }

    fn memory(&self) -> Memory {
        let image = self.image();
        let ranges = [image.static_memory(), layout::HEAP, layout::STACK];
        let mut memory = Memory::new(&ranges.map(|range| range.start..=range.end - 1));
        let constants = (Image::constants_address(image.constants.len()), &image.constants);
        for (start, bytes) in [constants, (layout::DATA, &image.data)] {
            let pages = (start..).step_by(PAGE_SIZE).zip(bytes.chunks(PAGE_SIZE));
            for (address, page) in pages.filter(|(_, page)| page.iter().any(|&byte| byte != 0)) {
                // These addresses were mapped just above.
                let _ = memory.write(address, page);
            }
        }
        memory
    }
}

impl Program for Executable {
    fn boot(&self, _: Boot) -> Box<dyn Guest> {
        let entry = layout::CODE.wrapping_add(self.image().entry as u32);
        let mut cpu = Cpu::new(self.memory(), entry, self.first_writable);
        let _ = cpu.store(layout::FIRST_ESP, Size::Dword, layout::SYSTEM);
        Box::new(Process::new(self.code.clone(), cpu))
    }

    fn platform(&self) -> Platform {
        Platform::WindowsConsole
    }

    fn symbol(&self, name: &str) -> Option<u32> {
        let mut named = self.image().named_memory();
        named.find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, address)| address)
    }

    fn chart(&self) -> Chart {
        self.image().chart()
    }

    fn variables(&self) -> Vec<(String, u32)> {
        let named = self.image().named_memory().map(|(name, address)| (name.clone(), address));
        let mut variables: Vec<_> = named.collect();
        variables.sort_by_key(|&(_, address)| address);
        variables
    }

    fn place(&self, address: u32) -> Option<Place> {
        self.image().place(address)
    }
}
