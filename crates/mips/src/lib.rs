//! A MARS-compatible MIPS32 interpreter.
//!
//! An assembler fills an [`Image`]; an [`Executable`] prepares it once; each [`Machine`] runs it.
//!
//! ```
//! use inarow_machine::{Boot, Guest, Output, Pause};
//! use inarow_mips::{Dialect, Executable, Image, Instruction, Layout, Mode, Origin, Statement};
//! use inarow_source::Span;
//!
//! let mut image = Image::new(Dialect::Mars, Layout::DEFAULT);
//! let file = image.map.sources.add("answer.hex".as_ref(), b"");
//! let origin = Origin { span: Span::new(file, 0..0), call: None };
//! // li $a0, 42; li $v0, 1; syscall
//! for (address, word) in (image.entry..).step_by(4).zip([0x2404002a, 0x24020001, 0x0000000c]) {
//!     let instruction = Instruction::decode(word, address).unwrap();
//!     image.text.push(Statement::new(address, instruction, origin));
//! }
//! let mut machine = Executable::new(image, Mode::Tuned).start(Boot::default());
//! let mut output = Output::default();
//! assert_eq!(machine.run(100, &mut output), Pause::Exit(0));
//! assert_eq!(output.text(), b"42");
//! ```

mod chart;
mod cpu;
mod devices;
mod exception;
mod executable;
mod explain;
mod flow;
mod image;
mod isa;
mod layout;
mod machine;
mod register;
mod services;
mod startup;
mod tuned;

pub use executable::{Executable, Mode};
pub use flow::ResultUse;
pub use image::{Dialect, Image, MacroCall, Origin, SourceMap, Statement};
pub use isa::{Field, Form, Instruction};
pub use layout::Layout;
pub use machine::Machine;
pub use register::Register;
pub use services::{java_double, java_float};
