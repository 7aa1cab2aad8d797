//! What both processors share. A guest program is a paused value.
//!
//! [`Guest::run`] returns when the guest wants something from outside, or stops. The guest does no I/O, and a
//! clone is a fork. A terminal, a snapshot test and the grader are three hosts of this one interface.
//! [`Guest::watch`] runs it under an [`Observer`].
//!
//! Forks are cheap because they share [`Memory`] until one of them writes:
//!
//! ```
//! let mut parent = inarow_machine::Memory::new(&[0x1000..=0x1fff]);
//! parent.write(0x1000, b"board").unwrap();
//! let mut fork = parent.clone();
//! fork.store(0x1000, *b"h").unwrap();
//! assert_eq!((parent.load(0x1000), fork.load(0x1000)), (Ok(*b"board"), Ok(*b"hoard")));
//! ```

mod calls;
mod chart;
mod clock;
mod dice;
mod files;
mod guest;
mod host;
mod input;
mod keyboard;
mod memory;
mod observer;
mod output;
mod request;
mod sandbox;
pub mod threaded;

pub use calls::{Call, Calls};
pub use chart::{Chart, Code, Home, Role, Variable, Work};
pub use clock::VirtualClock;
pub use dice::Dice;
pub use files::{FileAccess, FileMode, FileRequest, VirtualFiles};
pub use guest::{Boot, Fault, FaultKind, Guest, Pause, Platform, Program, Site};
pub use host::{Host, Limit, Limits, drive};
pub use input::{InputMode, Key, Script};
pub use keyboard::{IDLE, IdleKeyboard};
pub use memory::{Area, BadAddress, Flat, Memory, PAGE_SIZE};
pub use observer::{Event, Journal, MemoryAccess, Observer, RegisterAccess};
pub use output::{Control, Output, OutputMark, Piece};
pub use request::{Expect, Read, Reply, Request};
pub use sandbox::{Sandbox, Stop};
