//! The registers and the memory with which a procedure is entered, as if its caller had just called it.
//!
//! ```text
//! the lab's data:  guard | first | guard | second | guard          far above the program's own
//! the stack:       return address (x86) | arguments | guard         from the stack pointer up
//! ```

use crate::case::{Call, Spot};
use crate::register::Processor;
use crate::setting::Setting;
use crate::subject::{Obstacle, Subject};
use crate::value::{Value, Word};
use inarow_machine::{Guest, Home, Role};
use inarow_x86::layout;
use std::ops::Range;

/// The bytes around the lab's memory. They are not zero, so that reading too far gives a wrong answer.
pub(crate) const GUARD: [u8; 64] = [b'#'; 64];
/// All the lab's data fits in this many bytes, at the end of the heap.
pub(crate) const DATA_ROOM: u32 = 1 << 19;
/// A caller may leave anything in a register that is no argument. This plus its number is no valid address.
const LEFTOVER: u32 = 0x0bad_0000;
/// MIPS passes this many arguments in registers, and keeps room for them on the stack.
const IN_REGISTERS: usize = 4;

/// Named memory: the lab's, or a variable of the program's.
#[derive(Debug, Clone)]
pub(crate) struct Block {
    pub(crate) name: String,
    pub(crate) addresses: Range<u32>,
    /// The bytes in one number there.
    pub(crate) single: u32,
    pub(crate) is_the_labs: bool,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Entry {
    pub(crate) address: u32,
    pub(crate) return_address: u32,
    pub(crate) registers: Vec<u32>,
    /// A bit for each register that carries an argument.
    pub(crate) passed: u64,
    pub(crate) blocks: Vec<Block>,
    /// Where the caller's own part of the stack starts.
    pub(crate) callers_stack: u32,
    /// Where the stack pointer may be after the return.
    pub(crate) right_stacks: Vec<u32>,
    writes: Vec<(u32, Vec<u8>)>,
}

impl Entry {
    pub(crate) fn new(subject: &Subject, call: &Call, setting: &Setting) -> Result<Self, Obstacle> {
        let (address, registers) = (subject.label(&call.label)?, subject.registers.clone());
        let mut entry = Self { address, registers, ..Self::default() };
        // An empty address of the text ends a MIPS program, as `layout::HOST` does an x86 one.
        let (data_end, return_address) = match subject.loaded.mips.as_ref().map(|it| it.image()) {
            Some(image) => (image.layout.data_segment.end, image.layout.text.end - 8),
            None => (layout::HEAP.end, layout::HOST),
        };
        entry.return_address = return_address;
        entry.place_data(setting, data_end - DATA_ROOM);
        entry.find_variables(subject, call, setting)?;
        for (name, value) in setting.data.iter().chain(&setting.set) {
            let write = entry.block(name).map(|it| (it.addresses.start, entry.bytes(value, it)));
            entry.writes.extend(write);
        }
        entry.fill_registers(subject, setting);
        match subject.processor {
            Processor::Mips => entry.fill_mips_stack(subject, setting),
            Processor::X86 => entry.fill_x86_stack(subject, &call.label, setting)?,
        }
        Ok(entry)
    }

    pub(crate) fn apply(&self, guest: &mut dyn Guest) {
        for (index, &value) in self.registers.iter().enumerate() {
            guest.set_register(index, value);
        }
        if let Some(memory) = guest.memory_mut() {
            // A variable that runs off the end of memory keeps the part that fits.
            self.writes.iter().for_each(|(address, bytes)| _ = memory.write(*address, bytes));
        }
    }

    pub(crate) fn block(&self, name: &str) -> Option<&Block> {
        self.blocks.iter().find(|block| block.name == name)
    }

    /// A word as this program sees it.
    pub(crate) fn raw(&self, word: &Word) -> u32 {
        match word {
            Word::Number(number) => *number as u32,
            Word::Address { name, offset, .. } => {
                self.block(name).map_or(0, |block| block.addresses.start.wrapping_add(*offset))
            }
        }
    }

    fn bytes(&self, value: &Value, block: &Block) -> Vec<u8> {
        let encode =
            |word, width: u32| self.raw(word).to_le_bytes().into_iter().take(width as usize);
        let mut bytes = match value {
            Value::Single(word) => encode(word, block.single).collect(),
            Value::List { width, words, .. } => {
                words.iter().flat_map(|word| encode(word, *width)).collect()
            }
            Value::Text { bytes, .. } => bytes.clone(),
        };
        bytes.resize(value.size(block.single) as usize, 0);
        bytes
    }

    fn place_data(&mut self, setting: &Setting, mut free: u32) {
        for (name, value) in &setting.data {
            let start = free + GUARD.len() as u32;
            let end = start + value.size(4);
            self.writes.extend([(free, GUARD.into()), (end, GUARD.into())]);
            let (name, addresses) = (name.clone(), start..end);
            let single = match value {
                Value::Single(_) => 4,
                Value::List { width, .. } => *width,
                Value::Text { .. } => 1,
            };
            self.blocks.push(Block { name, addresses, single, is_the_labs: true });
            free = (end + GUARD.len() as u32).next_multiple_of(8);
        }
    }

    fn find_variables(
        &mut self,
        subject: &Subject,
        call: &Call,
        setting: &Setting,
    ) -> Result<(), Obstacle> {
        let read = call.spots().filter_map(|spot| match spot {
            Spot::Memory(name) => Some(name),
            Spot::Result | Spot::Register(_) => None,
        });
        for name in setting.set.iter().map(|(name, _)| name).chain(read) {
            if self.block(name).is_none() {
                let (start, variable) = subject.variable(name)?;
                let sizes = variable.element.into_iter().chain([variable.length]);
                let single = sizes.into_iter().find(|size| [1, 2, 4].contains(size)).unwrap_or(4);
                let (name, addresses) =
                    (name.clone(), start..start.saturating_add(variable.length));
                self.blocks.push(Block { name, addresses, single, is_the_labs: false });
            }
        }
        Ok(())
    }

    fn fill_registers(&mut self, subject: &Subject, setting: &Setting) {
        use Role::{Argument, FramePointer, Link, ProgramCounter, Result, Saved, Temporary};
        for (index, role) in subject.chart.roles.iter().enumerate() {
            self.registers[index] = match role {
                Result | Argument | Temporary | Saved | FramePointer => LEFTOVER + index as u32,
                Link => self.return_address,
                ProgramCounter => self.address,
                _ => continue,
            };
        }
        let first = subject.chart.register_with(Role::Argument);
        for (index, word) in
            first.into_iter().flat_map(|at| at..at + IN_REGISTERS).zip(&setting.args)
        {
            self.registers[index] = self.raw(word);
            self.passed |= 1 << index;
        }
        for (register, word) in &setting.registers {
            register.put(self.raw(word), &mut self.registers[register.index]);
            self.passed |= 1 << register.index;
        }
    }

    /// Later arguments lie above the room for the first four, unless the lab lays the stack out itself.
    fn fill_mips_stack(&mut self, subject: &Subject, setting: &Setting) {
        let mut words: Vec<u32> = setting.stack.iter().map(|word| self.raw(word)).collect();
        if words.is_empty() {
            words.extend([LEFTOVER; IN_REGISTERS]);
            words.extend(setting.args.iter().skip(IN_REGISTERS).map(|word| self.raw(word)));
        }
        let start = self.push(subject, &words);
        self.right_stacks.push(start);
        // Courses that pass arguments on the stack differ on who takes them off.
        self.right_stacks.extend((!setting.stack.is_empty()).then_some(self.callers_stack));
    }

    fn fill_x86_stack(
        &mut self,
        subject: &Subject,
        label: &str,
        setting: &Setting,
    ) -> Result<(), Obstacle> {
        let args: Vec<_> = setting.args.iter().chain(&setting.stack).collect();
        let procedures = subject.loaded.masm.iter().flat_map(|masm| &masm.outline.procedures);
        let declared = procedures
            .filter(|it| layout::CODE + it.code.start as u32 == self.address)
            .find(|it| it.parameters > 0);
        if let Some(declared) = declared {
            // The last parameter of a procedure in C's manner may be VARARG.
            let may_vary = declared.caller_cleans && args.len() + 1 >= declared.parameters;
            if declared.parameters != args.len() && !may_vary {
                return Err(Obstacle::Fault(format!(
                    "The number of parameters that `{label}` declares is {}, and it should be {}.",
                    declared.parameters,
                    args.len()
                )));
            }
        }
        let mut words = vec![self.return_address];
        for word in args {
            // The parameters start after the return address and the saved EBP.
            let home = Home::Local { procedure: self.address, offset: 4 + 4 * words.len() as i32 };
            let length =
                subject.chart.variable_at(home).map(|at| subject.chart.variables[at].length);
            words.push(self.raw(word));
            let is_negative = matches!(word, Word::Number(..0));
            words.extend((length == Some(8)).then_some(if is_negative { u32::MAX } else { 0 }));
        }
        let (left, dropped) = (self.push(subject, &words) + 4, self.callers_stack);
        self.right_stacks = match declared.map(|it| it.caller_cleans) {
            Some(true) => vec![left],
            Some(false) => vec![dropped],
            None => vec![dropped, left],
        };
        Ok(())
    }

    /// Puts `words` on the stack with the first on top, and gives the stack pointer.
    fn push(&mut self, subject: &Subject, words: &[u32]) -> u32 {
        let index = subject.chart.register_with(Role::StackPointer).unwrap_or(0);
        let length = 4 * words.len() as u32;
        let start = (self.registers[index] - GUARD.len() as u32 - length) & !7;
        (self.registers[index], self.callers_stack) = (start, start + length);
        let bytes = words.iter().flat_map(|word| word.to_le_bytes()).chain(GUARD);
        self.writes.push((start, bytes.collect()));
        start
    }
}
