//! How a program was written, for tools that judge its style. Spans belong to the image's sources.

use inarow_source::Span;
use std::ops::Range;

#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Outline {
    pub procedures: Vec<Procedure>,
    pub variables: Vec<Variable>,
    /// Each directive that starts with a dot, in lower case.
    pub dot_directives: Vec<(String, Span)>,
    /// The text of each COMMENT block.
    pub comment_blocks: Vec<Span>,
    /// For each instruction of the image.
    pub origins: Vec<Origin>,
}

/// Why an instruction is there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// The author wrote it, perhaps in a macro.
    Written,
    /// It passes an argument for INVOKE, or is its call.
    Invoke,
    /// It sets up or takes down the frame of a PROC, USES included.
    Frame,
    /// It comes from `.IF` and its kin, or marks data.
    Generated,
    /// It comes from a macro of the library, such as mWrite.
    LibraryMacro,
}

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Procedure {
    pub name: String,
    /// The PROC statement.
    pub heading: Span,
    /// The ENDP statement.
    pub end: Span,
    /// Its PROTO, if that comes first.
    pub prototype: Option<Span>,
    /// The word USES.
    pub uses: Option<Span>,
    pub parameters: usize,
    /// Whether it leaves its arguments on the stack, as in C.
    pub caller_cleans: bool,
    /// The instructions, INVOKEs, macro calls and `.IF`-like directives that the author wrote in it.
    pub statements: usize,
    /// The indexes of its instructions in the image.
    pub code: Range<usize>,
}

/// A named piece of data, with the unnamed lines that follow it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Variable {
    pub name: String,
    pub span: Span,
    pub addresses: Range<u32>,
    /// Whether it is in `.data` or `.data?`.
    pub is_writable: bool,
    /// Whether it starts with no value: all of it is `?`, or it is in `.data?`.
    pub is_unset: bool,
}
