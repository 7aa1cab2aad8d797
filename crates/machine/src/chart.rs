//! What a program's source says about it, in the same terms for both processors.
//!
//! An [`Observer`](crate::Observer) is told which registers and addresses an instruction touched. A [`Chart`] adds
//! what the instruction did with them, and what the author called them.

use crate::{Call, Guest};
use inarow_source::{Place, Sources, Span};
use std::ops::Range;

/// A program's instructions, names and registers. [`Program::chart`](crate::Program::chart) draws it.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Chart {
    pub sources: Sources,
    /// In order of address.
    pub code: Vec<Code>,
    /// The names in the code, in order of address.
    pub labels: Vec<(String, u32)>,
    /// The addresses of each procedure, in a language that marks where one ends.
    pub procedures: Vec<Range<u32>>,
    /// In order of [`Home`], and then of length.
    pub variables: Vec<Variable>,
    /// For the first of [`Guest::register_names`](crate::Guest::register_names).
    pub roles: &'static [Role],
    /// The registers that the program may use without setting them, as a bit for each.
    pub preset: u64,
    /// The lowest address that the stack can reach.
    pub stack_limit: u32,
    /// The call that a host makes in place of running the main program.
    pub host_call: Option<Call>,
}

impl Chart {
    pub fn code_at(&self, address: u32) -> Option<&Code> {
        let index = self.code.binary_search_by_key(&address, |code| code.address).ok()?;
        Some(&self.code[index])
    }

    pub fn place(&self, address: u32) -> Option<Place> {
        self.code_at(address).map(|code| self.sources.place(code.span))
    }

    /// The first name of the instruction at `address`.
    pub fn label_at(&self, address: u32) -> Option<&str> {
        let first = self.labels.partition_point(|&(_, at)| at < address);
        self.labels.get(first).filter(|(_, at)| *at == address).map(|(name, _)| name.as_str())
    }

    /// The index of the variable that starts at `home`. Of several names for one place, it is the shortest.
    pub fn variable_at(&self, home: Home) -> Option<usize> {
        let first = self.variables.partition_point(|variable| variable.home < home);
        self.variables.get(first).is_some_and(|variable| variable.home == home).then_some(first)
    }

    /// The index of the variable that holds the byte at `home`.
    pub fn variable_around(&self, home: Home) -> Option<usize> {
        let last = self.variables.partition_point(|each| each.home <= home).checked_sub(1)?;
        let Variable { home: start, length, .. } = self.variables[last];
        let distance = match (start, home) {
            (Home::Global(start), Home::Global(address)) => address - start,
            (Home::Local { procedure, offset: start }, Home::Local { procedure: of, offset })
                if procedure == of =>
            {
                offset.abs_diff(start)
            }
            _ => return None,
        };
        (distance < length).then_some(last)
    }

    pub fn register_with(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&each| each == role)
    }

    /// Whether `guest` has come back from [`Chart::host_call`].
    pub fn has_returned(&self, guest: &dyn Guest) -> bool {
        self.host_call.is_some_and(|call| self.is_at(guest, call.return_address))
    }

    /// Whether `address` is the next to run. A guest that has ended gives its last instruction as its site.
    pub fn is_at(&self, guest: &dyn Guest, address: u32) -> bool {
        self.register_with(Role::ProgramCounter).and_then(|at| guest.register(at)) == Some(address)
    }

    /// The procedure that the instruction at `address` was written in.
    pub fn procedure_around(&self, address: u32) -> Option<&Range<u32>> {
        let after = self.procedures.partition_point(|code| code.start <= address);
        self.procedures[..after].last().filter(|code| code.contains(&address))
    }
}

/// What the calling convention says a register is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It belongs to the assembler or the system.
    Reserved,
    ProgramCounter,
    Flags,
    StackPointer,
    /// Locals are found from it. A callee must give it back unchanged.
    FramePointer,
    /// A call puts the return address in it.
    Link,
    Result,
    Argument,
    /// A callee may change it.
    Temporary,
    /// A callee must give it back unchanged.
    Saved,
}

/// One instruction. Sets of registers have a bit for each.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Code {
    pub address: u32,
    /// Inside a macro, this is the call.
    pub span: Span,
    pub work: Work,
    /// The registers that choose which memory it reaches.
    pub pointers: u64,
    /// The registers that it moves along by itself, as a push does the stack pointer.
    pub stepped: u64,
    pub reads_flags: bool,
    pub writes_flags: bool,
    /// The variable that it loads or stores by name.
    pub accesses: Option<usize>,
    /// The variable whose address it takes.
    pub points_to: Option<usize>,
    /// For a branch that has a condition, where it goes if it is taken.
    pub branches_to: Option<u32>,
}

impl Code {
    pub fn new(address: u32, span: Span, work: Work) -> Self {
        Self {
            address,
            span,
            work,
            pointers: 0,
            stepped: 0,
            reads_flags: false,
            writes_flags: false,
            accesses: None,
            points_to: None,
            branches_to: None,
        }
    }
}

/// How an instruction's results come from the values that it reads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Work {
    /// It moves values and does not look at them.
    Copy,
    /// It adds or subtracts, so a pointer stays one.
    Offset,
    /// Like `Compute`, but these bits of the result are fixed, as after an AND with a constant.
    Mask(u32),
    Compute,
    /// Its result is the same whatever it reads, as with `xor eax, eax`.
    Constant,
    /// It chooses where control goes.
    Decide,
    /// It is the usual way back from a procedure.
    Return,
    /// It is a syscall, or calls a library routine.
    Service,
}

/// Named data, with the unnamed lines that follow it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variable {
    pub name: String,
    pub span: Span,
    pub home: Home,
    /// In bytes. A second name for the data that follows has none.
    pub length: u32,
    /// The bytes in one element, if that is known.
    pub element: Option<u32>,
}

impl Variable {
    pub fn new(name: String, span: Span, home: Home, length: u32, element: Option<u32>) -> Self {
        Self { name, span, home, length, element }
    }
}

/// Where a variable starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Home {
    Global(u32),
    /// At this distance from the frame pointer, in the procedure that starts at this address.
    Local {
        procedure: u32,
        offset: i32,
    },
}
