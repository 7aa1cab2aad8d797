//! The MASM assembler, the x86 interpreter and our Irvine32, through their libraries.

mod console;
mod faults;
mod float;
#[cfg(target_arch = "x86_64")]
mod hardware;
#[cfg(target_arch = "x86_64")]
mod hardware_float;
mod library;
mod limits;
mod loading;
mod recorded;
mod statements;
mod support;
mod tuned;
mod win32;
