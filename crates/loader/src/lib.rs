//! Detects a program's language and dialect, and assembles it. Hosts and the grader start here.
//!
//! ```
//! use inarow_loader::{Dialect, load};
//! use inarow_machine::{Boot, Output, Pause};
//! use inarow_source::MemoryFolder;
//!
//! let folder = MemoryFolder::from_iter([("answer.asm", "li a0, 42\nli v0, 1\nsyscall")]);
//! let loaded = load(&folder, &["answer.asm".into()], None)?;
//! assert_eq!(loaded.dialect, Dialect::Cs0447);
//!
//! let mut output = Output::default();
//! assert_eq!(loaded.program.boot(Boot::default()).run(100, &mut output), Pause::Exit(0));
//! assert_eq!(output.text(), b"42");
//! # Ok::<(), inarow_loader::LoadError>(())
//! ```

mod dialect;
mod masm;
mod mips;
mod patch;

pub use dialect::Dialect;
pub use patch::{Patch, Patcher};

use inarow_machine::Program;
use inarow_source::{Diagnostic, Folder, SourceError};
use std::path::PathBuf;
use std::sync::Arc;

/// A program that assembled.
#[derive(Clone)]
#[non_exhaustive]
pub struct Loaded {
    pub program: Arc<dyn Program>,
    pub dialect: Dialect,
    /// Warnings, and notices such as the reason for the choice of dialect.
    pub diagnostics: Vec<Diagnostic>,
    /// For a MASM program, its instructions and how it was written.
    pub masm: Option<Arc<inarow_masm::Assembly>>,
    /// For a MIPS program, its instructions.
    pub mips: Option<inarow_mips::Executable>,
}

/// Why there is no program.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// One of the named files cannot be read.
    #[error(transparent)]
    Source(#[from] SourceError),
    /// The source has mistakes. These are the diagnostics of the dialect that came closest.
    #[error("the program does not assemble")]
    Rejected { dialect: Dialect, diagnostics: Vec<Diagnostic> },
    /// The source may be right, but it needs something that we do not support.
    #[error("the program uses something that is not supported")]
    Unsupported { dialect: Dialect, diagnostics: Vec<Diagnostic> },
    /// The source grows past one of our limits when it is expanded.
    #[error("the program is past a limit")]
    PastLimit { dialect: Dialect, diagnostics: Vec<Diagnostic> },
}

/// Assembles the files at `paths` into one program, in `dialect` or else in the one that fits.
///
/// # Errors
/// When a file cannot be read or the program does not assemble.
pub fn load(
    folder: &dyn Folder,
    paths: &[PathBuf],
    dialect: Option<Dialect>,
) -> Result<Loaded, LoadError> {
    load_among(folder, paths, dialect.as_slice())
}

/// Like [`load`], in whichever of `dialects` fits. An empty list allows them all.
///
/// # Errors
/// As [`load`].
pub fn load_among(
    folder: &dyn Folder,
    paths: &[PathBuf],
    dialects: &[Dialect],
) -> Result<Loaded, LoadError> {
    let dialects = if dialects.is_empty() { Dialect::ALL } else { dialects };
    if masm::fits(folder, paths, dialects)? {
        masm::load(folder, paths)
    } else {
        mips::load(folder, paths, dialects)
    }
}
