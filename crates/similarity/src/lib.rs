//! Finds programs that do the same things in the same order, however they are written.
//!
//! ```
//! use inarow_similarity::{Comparison, Program, STANDS_OUT, Work};
//! use inarow_source::MemoryFolder;
//!
//! let work = |line: fn(u8) -> String| {
//!     let folder = MemoryFolder::from_iter([("a.asm", (1..20).map(line).collect::<String>())]);
//!     Program::read(&folder, &["a.asm".into()]).map(|program| Work::new(program, false))
//! };
//! let works = [
//!     work(|n| format!("li $t0, {n}\n sb $t0, ($a0)\n"))?,
//!     work(|n| format!("sb $t0, {n}($a0)\n"))?,
//!     work(|n| format!("addi $s3, $zero, {n}\n nop\n sb $s3, 0($t1)\n"))?,
//! ];
//! let pairs = Comparison::new(&works, &[]).pairs(STANDS_OUT);
//! assert!(matches!(pairs[..], [pair] if (pair.a, pair.b, pair.score) == (0, 2, 1.0)));
//! # Ok::<(), inarow_similarity::Unreadable>(())
//! ```
//!
//! The modules are the stages. `lift` turns either processor's instructions into a few plain operations, `flow` finds
//! which registers matter where, and `events` works out with `value` what each stretch of code does. Short paths of
//! events are a `program`'s prints, `class` weighs the prints that programs share, and `passages` lines a pair up.

mod class;
mod code;
mod events;
mod flow;
mod lift;
mod passages;
mod program;
mod value;

pub use class::{Comparison, Pair, STANDS_OUT, Work};
pub use passages::{Lines, Passage};
pub use program::{Program, Unreadable};

/// The same on every computer and in every run.
fn hash(value: impl std::hash::Hash) -> u64 {
    use std::hash::BuildHasher;
    // Hashes are added to one another, so their bits must be mixed well (SplitMix64's last step).
    let mut bits = rustc_hash::FxBuildHasher.hash_one(value).wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
