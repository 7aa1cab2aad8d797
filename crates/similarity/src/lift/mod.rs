//! Turns each processor's instructions into plain operations.
//!
//! The operations are only compared, never run, so they leave out whatever a disguise could change at no cost: the
//! width of a value, its sign, and the difference between `add` and `addu`.

pub(crate) mod mips;
pub(crate) mod x86;
