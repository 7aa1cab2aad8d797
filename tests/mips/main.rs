//! The MIPS assembler and interpreter, through their libraries.

mod recorded;
mod support;
