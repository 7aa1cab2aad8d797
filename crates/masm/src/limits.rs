//! Bounds on what a source may grow into. `docs/limits.md` states them.

use crate::error::{Error, Result};
use inarow_source::Span;

/// Tokens in one statement, after its text macros are expanded.
pub(crate) const STATEMENT_TOKENS: usize = 20_000;
/// Macros, repeat blocks and includes inside one another. Microsoft's assembler allows 40.
pub(crate) const NESTING: usize = 64;
/// Brackets, operators, conditions and initializers inside one another.
pub(crate) const EXPRESSION_DEPTH: usize = 64;
/// `.IF`, `.WHILE` and `.REPEAT` inside one another.
pub(crate) const OPEN_BLOCKS: usize = 1_000;
pub(crate) const FIELDS: usize = 1_000;
/// A structure that INVOKE passes by value.
pub(crate) const ARGUMENT_BYTES: u32 = 4096;
const INSTRUCTIONS: usize = 500_000;
/// All of `.data` and `.data?`.
pub(crate) const DATA_BYTES: usize = 32 << 20;
/// All of `.const`, which must fit below `.data`.
pub(crate) const CONSTANT_BYTES: usize = 2 << 20;
pub(crate) const PASSES: usize = 8;
/// Finding a file takes about as long as assembling this much text.
pub(crate) const INCLUDE_OVERHEAD: usize = 2048;
pub(crate) const DIAGNOSTICS: usize = 100;

/// The text that macros, repeat blocks and includes may produce in one pass.
const EXPANSION_BYTES: usize = 8 << 20;
/// An expansion costs this much even if it is empty.
const EXPANSION_OVERHEAD: usize = 16;
/// Initializers are copied as they nest, and some are thrown away, so more is built than is kept.
const BUILT_BYTES: usize = 3 * DATA_BYTES;

/// What one pass has used.
#[derive(Debug, Default)]
pub(crate) struct Budget {
    expanded: usize,
    built: usize,
}

impl Budget {
    pub(crate) fn expand(&mut self, bytes: usize, at: Span) -> Result {
        self.expanded = self.expanded.saturating_add(bytes + EXPANSION_OVERHEAD);
        if self.expanded <= EXPANSION_BYTES {
            return Ok(());
        }
        let what = format!(
            "{} MiB of text from macros, repeat blocks and includes",
            EXPANSION_BYTES >> 20
        );
        Err(Error::past_limit(at, what).tip("look for a repeat block that never ends"))
    }

    /// Accounts for a run of data before it is made.
    pub(crate) fn build(&mut self, bytes: usize, at: Span) -> Result {
        self.built = self.built.saturating_add(bytes);
        if bytes > DATA_BYTES || self.built > BUILT_BYTES { Err(too_much_data(at)) } else { Ok(()) }
    }
}

/// Whether one more instruction may follow this many.
pub(crate) fn check_instructions(count: usize, at: Span) -> Result {
    if count < INSTRUCTIONS {
        Ok(())
    } else {
        Err(Error::past_limit(at, format!("{INSTRUCTIONS} instructions")))
    }
}

pub(crate) fn too_much_data(at: Span) -> Error {
    Error::past_limit(at, format!("{} MiB of data", DATA_BYTES >> 20))
}

pub(crate) fn too_many_tokens(at: Span) -> Error {
    Error::past_limit(at, format!("{STATEMENT_TOKENS} words and signs in one statement"))
}

/// The depth of something nested inside `depth` others.
pub(crate) fn deeper(depth: usize, at: Span) -> Result<usize> {
    if depth < EXPRESSION_DEPTH {
        Ok(depth + 1)
    } else {
        Err(Error::past_limit(at, format!("{EXPRESSION_DEPTH} levels of nesting in an expression")))
    }
}
