//! A debugger that also runs backwards, for either processor. It does no I/O: commands go in, and text comes out.
//!
//! ```
//! use inarow_debugger::{Debugger, Setup};
//! use inarow_source::MemoryFolder;
//!
//! let folder = MemoryFolder::from_iter([("count.asm", "li $t1, 9\nli $t1, 10\nnop")]);
//! let program = inarow_loader::load(&folder, &["count.asm".into()], None)?.program;
//! let mut debugger = Debugger::new(&*program, Setup::default());
//! for command in ["step 2", "back"] {
//!     debugger.obey(command, &mut || false)?;
//! }
//! assert_eq!(debugger.obey("print $t1", &mut || false)?, "$t1 = 9");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A guest is deterministic and cheap to fork, so no history is kept. To go back, the `timeline` takes an earlier fork
//! and runs it forward again on the same input.

mod command;
mod data;
mod debugger;
mod error;
mod expression;
mod input;
mod listing;
mod moment;
mod motion;
mod scope;
mod timeline;
mod traps;
mod view;

pub use command::HELP;
pub use debugger::{Debugger, Setup};
pub use error::Error;
pub use listing::Line;
pub use view::RegisterView;
