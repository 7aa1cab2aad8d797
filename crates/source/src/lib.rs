//! Source files, spans and diagnostics, shared by both assemblers.
//!
//! ```
//! use inarow_source::{Diagnostic, MemoryFolder, Sources, Span};
//! use std::path::Path;
//!
//! let folder = MemoryFolder::from_iter([("game.asm", "main:\r\n  jump main\r\n")]);
//! let mut sources = Sources::default();
//! let file = sources.open(&folder, Path::new("game.asm"))?;
//! let place = sources.place(Span::new(file, 8..12));
//! let error = Diagnostic::error("unknown instruction").at(place);
//! assert_eq!(error.to_string(), "game.asm:2:3: error: unknown instruction");
//! # Ok::<(), inarow_source::SourceError>(())
//! ```

mod decode;
mod diagnostic;
mod folder;
mod render;
mod sources;
mod tips;

pub use decode::{Decoded, decode};
pub use diagnostic::{Diagnostic, Note, Place, Severity};
pub use folder::{Disk, Folder, MAX_SOURCE_BYTES, MemoryFolder, SourceError};
pub use render::{inert, render};
pub use sources::{FileId, Sources, Span};
pub use tips::{lookalike_tip, nearest};
