//! The `inarow` command, and [`Case`], which gives a Rust test the transcript that `inarow test` would store.
//!
//! ```
//! let transcript = inarow::Case::new("examples/double/double.asm").lines("21\n").transcript()?;
//! assert!(transcript.contains("Number: «21»\nTwice that is 42\n"));
//! # Ok::<(), inarow::CaseError>(())
//! ```

mod case;
mod cli;
mod common;
mod completions;
mod debug;
mod grade;
mod host;
mod mars;
mod play;
mod replay;
mod run;
mod snapshots;

pub use case::{Case, CaseError};
pub use cli::main;
