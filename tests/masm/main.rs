//! The MASM assembler, the x86 interpreter and our Irvine32, through their libraries.

mod console;
mod faults;
#[cfg(target_arch = "x86_64")]
mod hardware;
mod library;
mod limits;
mod loading;
mod recorded;
mod statements;
mod support;
mod tuned;
