//! The Irvine32 library and the part of Win32 that console games use, as native routines.
//!
//! A routine that needs the host returns its request. When the answer has come it is run again from its
//! start and finds the answer, so what it changes before it asks must bear repeating.

mod call;
mod cells;
mod clock;
mod console;
mod files;
mod float;
mod heap;
mod keys;
mod message_box;
pub(crate) mod quick;
mod read;
mod table;
mod text;
mod write;

pub(crate) use call::{Call, Interrupt};

use crate::{Image, Register, layout};
use inarow_machine::Dice;
use table::ROUTINES;

type Outcome<T = ()> = Result<T, Interrupt>;

/// A routine that a program can call without defining it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Routine(usize);

impl Routine {
    /// The routine of this name, in any letter case. The A that ends a Win32 name may be left out.
    pub fn named(name: &str) -> Option<Self> {
        let is_it = |known: &str| known.eq_ignore_ascii_case(name);
        ROUTINES
            .iter()
            .position(|row| is_it(row.name) || is_it(row.name.trim_end_matches('A')))
            .map(Self)
    }

    /// The routine that a call to `address` runs.
    pub fn at(address: u32) -> Option<Self> {
        let index = address.wrapping_sub(layout::LIBRARY) as usize;
        (index < ROUTINES.len()).then_some(Self(index))
    }

    pub fn address(self) -> u32 {
        layout::LIBRARY + self.0 as u32
    }

    pub fn name(self) -> &'static str {
        ROUTINES[self.0].name
    }

    /// The registers that it takes its input from.
    pub fn inputs(self) -> &'static [Register] {
        ROUTINES[self.0].inputs
    }

    /// The registers that it changes.
    pub fn outputs(self) -> &'static [Register] {
        ROUTINES[self.0].outputs
    }

    /// The bytes of arguments that it takes off the stack.
    pub fn argument_bytes(self) -> u32 {
        4 * ROUTINES[self.0].arguments
    }

    pub(crate) fn run(self, call: &mut Call) -> Outcome {
        (ROUTINES[self.0].run)(call)
    }
}

/// What the library and Windows remember between calls.
#[derive(Debug, Clone)]
pub(crate) struct System {
    console: console::Console,
    random_state: u32,
    pub(crate) dice: Dice,
    heap: heap::Heap,
    last_error: u32,
    keyboard: keys::Keyboard,
    /// The part of a typed line that a read had no room for.
    unread: Vec<u8>,
    /// What ReadFloat has taken so far.
    typed_number: Vec<u8>,
}

impl System {
    pub(crate) fn new(Image { imports, code, .. }: &Image) -> Self {
        let needs_screen = imports.iter().any(|each| console::NEED_SCREEN.contains(&each.name()));
        Self {
            console: console::Console::new(needs_screen),
            random_state: 1,
            dice: Dice::default(),
            heap: heap::Heap::default(),
            last_error: 0,
            keyboard: keys::Keyboard::new(code),
            unread: Vec::new(),
            typed_number: Vec::new(),
        }
    }
}
