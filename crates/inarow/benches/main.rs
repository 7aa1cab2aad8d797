//! Every benchmark, each beside its peers in the same run.
//!
//! `cargo bench` runs them all, and `cargo bench -- mips fork` those whose names contain one of the words.
//! `INAROW_MARS="java -jar /full/path/Mars4_5.jar"` adds MARS, and `spim` and `qemu-mipsel` are used if they are installed.

mod assembly;
mod class;
mod debugger;
mod fork;
mod grading;
mod measure;
mod mips;
mod qemu;
mod snapshots;
mod table;
mod x86;

use anyhow::{Result, ensure};
use std::process::Command;

type Benchmark = fn() -> Result<()>;

const BENCHMARKS: &[(&str, Benchmark)] = &[
    ("mips", mips::run),
    ("x86", x86::run),
    ("fork", fork::run),
    ("debugger", debugger::run),
    ("assembly", assembly::run),
    ("snapshots", snapshots::run),
    ("grading", grading::run),
    ("class", class::run),
    ("similar", class::similar),
];

/// Names the one benchmark that a process is to run.
const CHOSEN: &str = "INAROW_BENCHMARK";

fn main() -> Result<()> {
    if let Ok(chosen) = std::env::var(CHOSEN) {
        return BENCHMARKS
            .iter()
            .filter(|(name, _)| *name == chosen)
            .try_for_each(|(_, run)| run());
    }
    let (flags, words): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` starts this program too, without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return Ok(());
    }
    let all = || BENCHMARKS.iter().map(|&(name, _)| name);
    let names: Vec<_> = all()
        .filter(|name| words.is_empty() || words.iter().any(|word| name.contains(word)))
        .collect();
    ensure!(!names.is_empty(), "the benchmarks are: {}", all().collect::<Vec<_>>().join(", "));
    for name in names {
        println!("\n## {name}\n");
        // A child's peak memory starts from its parent's, so each benchmark gets a fresh parent.
        let status = Command::new(std::env::current_exe()?).env(CHOSEN, name).status()?;
        ensure!(status.success(), "the benchmark `{name}` failed");
    }
    Ok(())
}
