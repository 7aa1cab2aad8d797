//! Mutation fuzzing, with one module for each target.
//!
//! `cargo test` gives each target a few seeded rounds. For a long hunt, give each a number of seconds:
//! `INAROW_FUZZ_SECONDS=600 cargo test --test fuzz mips`. `INAROW_FUZZ_SEED` chooses other rounds, and
//! `ulimit -v` turns a runaway allocation into a failure. An input that fails is saved under `target/tmp`.

mod classroom;
mod console;
mod driver;
mod grader;
mod masm;
mod mips;
mod mutator;
mod snapshots;
