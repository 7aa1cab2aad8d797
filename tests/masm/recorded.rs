//! Programs whose output was recorded with JWasm and the real Irvine32 library, and the benchmarks.

use crate::support::{case, load_text, run_program};
use inarow_machine::Stop;
use std::path::Path;

fn check(source: &Path, recording: &Path) {
    let beside = |extension| {
        let bytes = std::fs::read(recording.with_extension(extension));
        bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
    };
    let loaded = load_text(std::fs::read(source).unwrap()).unwrap();
    let run = run_program(&*loaded.program, &beside("in").unwrap_or_default(), 0);
    assert_eq!(
        (run.text, run.end),
        (beside("out").unwrap(), Stop::Exit(0)),
        "{}",
        source.display()
    );
}

fn check_folder(folder: &str, least: usize) {
    let paths = case(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let sources: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|actual| actual == "asm")).collect();
    assert!(sources.len() >= least);
    sources.iter().for_each(|source| check(source, source));
}

#[test]
fn every_program_prints_what_the_real_library_printed() {
    check_folder("masm", 17);
}

/// These outputs were not recorded: they follow from the library's source, ML's listings and Microsoft's documentation.
#[test]
fn every_program_prints_what_the_documents_say() {
    check_folder("masm-derived", 7);
}

#[test]
fn the_benchmarks_print_the_answers_of_their_mips_twins() {
    for name in ["fib.asm", "sieve.asm"] {
        check(&case("bench-masm").join(name), &case("bench").join(name));
    }
}
