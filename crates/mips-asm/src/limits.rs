//! How far a source may grow. Each is far above what a student writes, and keeps a hostile file quick to refuse.

/// Source text that is read, counting a file each time it is included.
pub(crate) const MOST_SOURCE_BYTES: usize = 16 << 20;
/// Tokens and lines, counting those that includes, `.eqv` and macros make.
pub(crate) const MOST_TOKENS: usize = 2_000_000;
/// Includes inside includes, macros inside macros, `.eqv` inside `.eqv`, and brackets inside brackets.
pub(crate) const DEEPEST: usize = 64;
pub(crate) const MOST_FILES: usize = 1_000;
/// In bytes.
pub(crate) const LONGEST_NAME: usize = 1_000;
pub(crate) const MOST_INSTRUCTIONS: usize = 500_000;
/// Data that is written or reserved.
pub(crate) const MOST_DATA_BYTES: u64 = 64 << 20;
/// Assembly stops after this many errors, and keeps no more warnings than this.
pub(crate) const MOST_DIAGNOSTICS: usize = 200;
