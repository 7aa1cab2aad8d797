//! Where things are in a program's address space.
//!
//! ```text
//! 00401000  instructions, one address each; they are not in memory
//!           constants, which end below the data and cannot be written
//! 00404000  .data, then .data?
//! 20000000  the heap
//! 76000000  library routines, one address each
//! 7FE00000  the stack, 1 MiB as Microsoft's linker reserves
//! ```

use std::ops::Range;

/// The address of the first instruction.
pub const CODE: u32 = 0x0040_1000;
/// The start of `.data`, where Microsoft's linker puts it in a small program.
pub const DATA: u32 = 0x0040_4000;
/// The part of the address space that the stack may use.
pub const STACK: Range<u32> = 0x7fe0_0000..0x7ff0_0000;
/// It is given out from its start.
pub const HEAP: Range<u32> = 0x2000_0000..0x2400_0000;
/// The return address for a host that calls a procedure by itself. The program ends once it is there.
pub const HOST: u32 = 0x7700_0010;

pub(crate) const LIBRARY: u32 = 0x7600_0000;
/// The return address of the entry procedure. Going there ends the program.
pub(crate) const SYSTEM: u32 = 0x7700_0000;
/// Windows has used a little of the stack before the program starts.
pub(crate) const FIRST_ESP: u32 = STACK.end - 0x8c;
/// In a real executable other sections lie on both sides of the data, so a stray index does not crash.
pub(crate) const MARGIN: u32 = 0x1000;
