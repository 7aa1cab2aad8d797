//! The command line and the terminal.

mod case;
mod cli;
#[allow(dead_code, unused_imports)]
mod common;
mod completions;
mod grade;
mod host;
mod play;
mod run;
mod snapshots;

pub use case::{Case, CaseError};
pub use cli::main;
