//! A MIPS assembler for the MARS, CS 0447 and SPIM dialects.
//!
//! ```
//! use inarow_mips::Dialect;
//! use inarow_mips_asm::{Options, assemble};
//! use inarow_source::{MemoryFolder, Sources};
//!
//! let folder = MemoryFolder::from_iter([("far.asm", "li $t0, 0x12345678")]);
//! let mut sources = Sources::default();
//! let file = sources.open(&folder, "far.asm".as_ref())?;
//! let assembly = assemble(&folder, sources, &[file], Options::new(Dialect::Mars)).unwrap();
//! let words: Vec<_> = assembly.image.text.iter().map(|s| s.instruction.word()).collect();
//! assert_eq!(words, [0x3c011234, 0x34285678]);
//! # Ok::<(), inarow_source::SourceError>(())
//! ```
//!
//! The modules are the stages: `syntax` makes tokens and operands, `expand` deals with includes, `.eqv` and
//! macros, `encode` turns a line into machine instructions, and `assemble` lays them out and links them.

mod assemble;
mod encode;
mod expand;
mod limits;
mod report;
mod syntax;

use assemble::Assembler;
use inarow_mips::{Dialect, Image, Layout};
use inarow_source::{Diagnostic, FileId, Folder, Sources};

/// How to assemble.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Options {
    pub dialect: Dialect,
    pub layout: &'static Layout,
    pub delayed_branches: bool,
    pub pseudo_instructions: bool,
    /// Start at a global `main`, or at any `main` outside stock MARS. Otherwise start at the top.
    pub start_at_main: bool,
    /// Warn where MARS silently does something surprising. Otherwise warn exactly where MARS does.
    pub warn_of_traps: bool,
    /// Fill [`Image::lines`], for a listing.
    pub keep_lines: bool,
    /// Take the operands that only mipsy takes, such as in `mult $t0, 5`. In a program for MARS they are slips.
    pub loose_operands: bool,
    /// Take only what SPIM itself takes, and stop at the first error.
    pub(crate) is_strict: bool,
}

impl Options {
    pub fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            layout: Layout::DEFAULT,
            delayed_branches: false,
            pseudo_instructions: true,
            start_at_main: true,
            warn_of_traps: true,
            keep_lines: false,
            loose_operands: true,
            is_strict: false,
        }
    }
}

/// A program that assembled.
#[derive(Debug)]
#[non_exhaustive]
pub struct Assembly {
    pub image: Image,
    pub warnings: Vec<Diagnostic>,
    pub has_global_main: bool,
    /// A warning about the first thing that SPIM would not take, if the program was read as mipsy reads it.
    pub spim_refusal: Option<Diagnostic>,
}

/// A program that did not.
#[derive(Debug)]
#[non_exhaustive]
pub struct Rejection {
    /// Errors and warnings, in the order of the source.
    pub diagnostics: Vec<Diagnostic>,
    /// Whether one of our limits stopped the assembly.
    pub is_past_limit: bool,
}

/// Assembles `files`, which are open in `sources`, into one program. Includes are read from `folder`.
///
/// SPIM and mipsy share a dialect, but disagree on a few things, such as `010` and `"\r"`. A program that SPIM takes
/// means what it means there. Any other is read as mipsy reads it.
///
/// # Errors
/// When the source has mistakes or is past a limit.
pub fn assemble(
    folder: &dyn Folder,
    sources: Sources,
    files: &[FileId],
    options: Options,
) -> Result<Assembly, Rejection> {
    if options.dialect != Dialect::Spim {
        return attempt(folder, sources, files, options);
    }
    let strict = attempt(folder, sources.clone(), files, Options { is_strict: true, ..options });
    let refusal = match strict {
        Err(rejection) if !rejection.is_past_limit => {
            rejection.diagnostics.into_iter().find(Diagnostic::is_error)
        }
        settled => return settled,
    };
    let mut assembly = attempt(folder, sources, files, options)?;
    assembly.spim_refusal = refusal.map(|refusal| {
        Diagnostic::warning(format!("SPIM will refuse this: {}", refusal.message))
            .with_tip("here, the program is read as mipsy reads it".to_string())
            .at(refusal.place)
    });
    Ok(assembly)
}

fn attempt(
    folder: &dyn Folder,
    sources: Sources,
    files: &[FileId],
    options: Options,
) -> Result<Assembly, Rejection> {
    let mut assembler = Assembler::new(sources, options);
    for &file in files {
        let unit = expand::read(folder, file, &mut assembler.report);
        assembler.add_unit(unit);
    }
    assembler.link()
}
