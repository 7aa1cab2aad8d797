//! Programs whose output, ending and machine code were recorded from real MARS.

use crate::support::{beside, cases, run};
use inarow_loader::{Dialect, LoadError, load};
use inarow_machine::{InputMode, Stop};
use inarow_mips_asm::{Options, assemble};
use inarow_source::{Diagnostic, Disk, Sources};
use std::path::Path;

/// The output, and the ending as a `.status` file gives it.
fn outcome(path: &Path, dialect: Option<Dialect>) -> (String, String) {
    let line = |diagnostic: &Diagnostic| diagnostic.place.as_ref().unwrap().line;
    match load(&Disk, &[path.into()], dialect) {
        Ok(loaded) => match run(&*loaded.program, &beside(path, "in"), InputMode::Lines) {
            (printed, Stop::Exit(status)) => (printed, format!("ok {}", status as u8)),
            (printed, Stop::Fault(fault)) => {
                (printed, format!("fault {}", line(&fault.diagnostic)))
            }
            (printed, other) => (printed, format!("{other:?}")),
        },
        Err(LoadError::Rejected { diagnostics, .. }) => {
            let first = diagnostics.iter().find(|diagnostic| diagnostic.is_error()).unwrap();
            (String::new(), format!("error {}", line(first)))
        }
        Err(other) => panic!("{}: {other}", path.display()),
    }
}

#[test]
fn every_program_prints_and_ends_as_in_mars() {
    let mut differences = Vec::new();
    for path in cases("mars", "status") {
        let expected = (beside(&path, "out"), beside(&path, "status").trim().to_string());
        for dialect in [Some(Dialect::Mars), None] {
            let actual = outcome(&path.with_extension("asm"), dialect);
            if actual != expected {
                differences.push(format!(
                    "{} as {dialect:?}\n  MARS: {expected:?}\n  ours: {actual:?}",
                    path.display()
                ));
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn every_form_has_the_machine_code_of_mars() {
    for path in cases("mars", "hex") {
        let mut sources = Sources::default();
        let file = sources.open(&Disk, &path.with_extension("asm")).unwrap();
        let image =
            assemble(&Disk, sources, &[file], Options::new(Default::default())).unwrap().image;
        let expected = beside(&path, "hex");
        let text: Vec<_> =
            image.text.iter().filter(|each| image.layout.text.contains(&each.address)).collect();
        for (statement, word) in text.iter().zip(expected.lines()) {
            let actual = format!("{:08x}", statement.instruction.word());
            assert_eq!(actual, word, "{}", image.map.place(statement.origin).excerpt);
        }
        assert_eq!(text.len(), expected.lines().count());
    }
}

#[test]
fn the_benchmarks_print_their_answers() {
    for path in cases("bench", "asm") {
        assert_eq!(outcome(&path, None), (beside(&path, "out"), "ok 0".into()));
    }
}
