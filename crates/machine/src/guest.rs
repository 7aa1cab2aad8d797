//! The interface between a host and a running program, whatever its processor.

use crate::{Call, Chart, Dice, Memory, Observer, Output, Reply, Request};
use inarow_source::{Diagnostic, Place};
use std::any::Any;
use std::sync::Arc;

/// The system that a program was written for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Platform {
    /// Output is UTF-8. Input is lines on MARS's command line, and keys in its window.
    Mars,
    /// Output is code page 437. Input is always keys.
    WindowsConsole,
    /// Output is UTF-8. Input is bytes on SPIM's command line, and keys in its window.
    Spim,
}

/// How to start a program.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Boot {
    /// Fixes the random streams that the real system would seed by itself.
    pub seed: u64,
}

impl Boot {
    pub fn seeded(seed: u64) -> Self {
        Self { seed }
    }
}

/// An assembled program. It can be shared between threads and started any number of times.
pub trait Program: Send + Sync {
    fn boot(&self, boot: Boot) -> Box<dyn Guest>;

    fn platform(&self) -> Platform;

    /// The address of a label in the data segment.
    fn symbol(&self, name: &str) -> Option<u32>;

    /// The name and the address of every variable, by address.
    fn variables(&self) -> Vec<(String, u32)> {
        Vec::new()
    }

    /// The text of each source file of a MIPS program, the main one first. Its comments tell of its display.
    fn texts(&self) -> Vec<Arc<str>> {
        Vec::new()
    }

    /// The source of the instruction at `address`. Inside a macro, it is the call.
    fn place(&self, address: u32) -> Option<Place>;

    /// Its instructions, names and registers, for a host that explains what it watches.
    fn chart(&self) -> Chart {
        Chart::default()
    }
}

/// A running program, paused.
pub trait Guest: Any {
    /// Runs at most `fuel` instructions, and appends what they print to `output`.
    ///
    /// A request is repeated until it gets its [`Guest::reply`], and so is an exit or a fault.
    fn run(&mut self, fuel: u64, output: &mut Output) -> Pause;

    /// Answers the pending request. If the answer makes the guest fault, the next `run` says so.
    fn reply(&mut self, reply: Reply);

    /// An independent copy that shares all unchanged memory.
    fn fork(&self) -> Box<dyn Guest>;

    /// The instructions run so far.
    fn steps(&self) -> u64;

    /// How many of its unwatched steps were outside the tuned loop, where each takes many times as long.
    fn slow_steps(&self) -> u64 {
        0
    }

    /// Where the guest is paused.
    fn site(&self) -> Site;

    /// The general registers.
    fn registers(&self) -> &[u32];

    fn memory(&self) -> &Memory;

    /// Like [`Guest::run`], and tells `observer` what happens. If it returns a request, the next `watch` starts by
    /// telling what the reply did.
    fn watch(&mut self, fuel: u64, output: &mut Output, _observer: &mut dyn Observer) -> Pause {
        self.run(fuel, output)
    }

    /// Watches exactly one instruction. Fuel cannot say that, because a library routine may cost more than one step.
    fn step(&mut self, output: &mut Output, observer: &mut dyn Observer) -> Pause {
        self.watch(1, output, observer)
    }

    /// The open calls, the outermost first.
    fn calls(&self) -> &[Call] {
        &[]
    }

    /// The name of every register as the source writes it, in lower case. The general ones come first.
    fn register_names(&self) -> &'static [&'static str] {
        &[]
    }

    /// The register at this place in [`Guest::register_names`].
    fn register(&self, index: usize) -> Option<u32> {
        self.registers().get(index).copied()
    }

    /// Changes a register, and says whether it could.
    fn set_register(&mut self, _index: usize, _value: u32) -> bool {
        false
    }

    fn memory_mut(&mut self) -> Option<&mut Memory> {
        None
    }

    /// What the LED display of CS 0447 shows, once it has been used: a byte for each of 64 by 64 pixels.
    fn led_frame(&self) -> Option<&[u8]> {
        None
    }

    /// The count of its random numbers, and the way to choose the coming ones.
    fn dice(&mut self) -> Option<&mut Dice> {
        None
    }
}

impl Clone for Box<dyn Guest> {
    fn clone(&self) -> Self {
        self.fork()
    }
}

/// A point in a program's control flow.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Site {
    /// The instruction that made the request, or else the next one to run.
    pub address: u32,
    /// The return address of the innermost open call, or 0. It tells apart the uses of one input routine.
    pub caller: u32,
}

impl Site {
    pub fn new(address: u32, caller: u32) -> Self {
        Self { address, caller }
    }
}

/// Why [`Guest::run`] returned.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Pause {
    /// The fuel ran out, or the output [is full](Output::is_full). Run again to go on.
    Yield,
    Request(Request),
    Exit(i32),
    Fault(Box<Fault>),
}

/// A runtime error.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Fault {
    pub kind: FaultKind,
    /// The line and the values involved, with the chain of calls as notes.
    pub diagnostic: Diagnostic,
}

impl Fault {
    pub fn new(kind: FaultKind, diagnostic: Diagnostic) -> Box<Self> {
        Box::new(Self { kind, diagnostic })
    }
}

/// The differences between faults that hosts act on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// A read got text that it cannot take, such as a letter for an integer.
    BadInput,
    /// A read got [`Reply::EndOfInput`].
    EndOfInput,
    /// `main` jumped to address 0, as its `jr $ra` does in MARS.
    ReturnFromMain,
    /// The program needs something that we do not emulate. It is not the author's mistake.
    Unsupported,
    /// Any other: a bad address, an overflow, a division by zero.
    Crash,
}
