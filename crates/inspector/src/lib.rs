//! Run-time checks: an [`Inspector`] watches a guest of either processor, and finds the usual slips.
//!
//! ```
//! use inarow_inspector::{Inspector, Kind};
//! use inarow_machine::{Boot, Output};
//! use inarow_source::MemoryFolder;
//!
//! let folder = MemoryFolder::from_iter([("sum.asm", "addi $a0, $t0, 1\nli $v0, 1\nsyscall")]);
//! let program = inarow_loader::load(&folder, &["sum.asm".into()], None)?.program;
//! let mut guest = program.boot(Boot::default());
//! let mut inspector = Inspector::new(program.chart().into(), &*guest);
//! guest.watch(100, &mut Output::default(), &mut inspector);
//!
//! let findings = inspector.finish(&*guest);
//! assert_eq!(findings[0].kind, Kind::Uninitialised);
//! assert!(findings[0].diagnostic.to_string().starts_with("sum.asm:1:1: warning[uninitialised]"));
//! # Ok::<(), inarow_loader::LoadError>(())
//! ```
//!
//! Students bend the calling convention on purpose, and one moment of a run often cannot tell a slip from a habit.
//! So the checks only raise suspicions as they go, and [`Inspector::finish`] weighs them against the whole run.
//!
//! | Module | Follows | Finds |
//! |---|---|---|
//! | `flow` | Each value, from where it is made to where it matters | `uninitialised`, `overrun` |
//! | `frames` | Calls, returns and the stack pointer | `stack`, `return-address` |
//! | `tenure` | Whose value each register holds | `clobbered`, `saved-register` |

mod finding;
mod flow;
mod frames;
mod inspector;
mod ledger;
mod recording;
mod shadow;
mod tenure;
mod words;

pub use finding::{Finding, Kind};
pub use inspector::Inspector;
pub use recording::Recording;
