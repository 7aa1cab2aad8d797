//! The command line and the terminal.

mod cli;
#[allow(dead_code, unused_imports)]
mod common;
mod completions;

pub use cli::main;
