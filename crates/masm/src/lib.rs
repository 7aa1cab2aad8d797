//! An assembler for the 32-bit MASM that courses teach, with the Irvine32 includes built in.
//!
//! ```
//! use inarow_machine::{Boot, Output, Pause, Program};
//! use inarow_source::MemoryFolder;
//!
//! let source = "
//!     INCLUDE Irvine32.inc
//!     .code
//!     main PROC
//!         mov  eax, 6 * 7
//!         call WriteDec
//!         exit
//!     main ENDP
//!     END main";
//! let folder = MemoryFolder::from_iter([("answer.asm", source)]);
//! let assembly = inarow_masm::assemble(&folder, &["answer.asm".into()]).unwrap();
//! let mut output = Output::default();
//! assert_eq!(assembly.executable.boot(Boot::default()).run(100, &mut output), Pause::Exit(0));
//! assert_eq!(output.text(), b"42");
//! ```
//!
//! Like Microsoft's assembler, it reads the whole source again, macros and all, until every name keeps the value
//! that it had in the pass before. In each pass a line goes through `syntax`, then `macros`, and then
//! `directives` or `instructions`, both of which use `expression`.

mod assembler;
mod chart;
mod detect;
mod directives;
mod error;
mod expression;
mod include;
mod instructions;
mod limits;
mod link;
mod macros;
pub mod outline;
mod sections;
mod statement;
mod symbols;
mod syntax;
mod types;

pub use assembler::{Assembly, assemble};
pub use detect::is_masm;
pub use error::Failure;
