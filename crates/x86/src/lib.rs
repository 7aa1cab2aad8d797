//! A 32-bit x86 interpreter with the Irvine32 routines.
//!
//! It runs [`Instruction`]s, not machine code: each has one address, counted from [`layout::CODE`].
//!
//! ```
//! use inarow_machine::{Boot, Output, Pause, Program};
//! use inarow_x86::{Executable, Image, Instruction, Mnemonic, Operand, Register, Routine, Size};
//!
//! let write_dec = Routine::named("WriteDec").unwrap().address();
//! let mut image = Image::default();
//! image.code = vec![
//!     Instruction::new(Mnemonic::Mov, Size::Dword, [Register::EAX.into(), Operand::Immediate(42)]),
//!     Instruction::new(Mnemonic::Call, Size::Dword, [Operand::Immediate(write_dec)]),
//!     Instruction::new(Mnemonic::Ret, Size::Dword, []),
//! ];
//! let mut output = Output::default();
//! let pause = Executable::new(image).boot(Boot::default()).run(100, &mut output);
//! assert_eq!((output.text(), pause), (&b"42"[..], Pause::Exit(42)));
//! ```

mod arithmetic;
mod chart;
mod cpu;
mod decimal;
mod executable;
mod fault;
mod flags;
mod instruction;
pub mod layout;
mod library;
mod plain;
mod process;
mod register;
mod strings;
mod tuned;
mod x87;

pub use executable::{Executable, Image};
pub use instruction::{Address, Condition, Instruction, Mnemonic, Operand, Repeat, StringOp};
pub use library::Routine;
pub use register::{Register, Size};
pub use x87::{Float, FloatOp, FloatOperand};
