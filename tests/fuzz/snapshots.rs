//! `inarow test`, on damaged snapshots, settings and input.

use crate::driver::{corpus, fuzz};
use std::path::Path;
use std::process::Command;

const SETTINGS: &str = "\
version = 1
sources = ['double.asm']
dialect = 'mars'
seed = 7
input = 'keys'
max-steps = 1000
max-output = 1000
";

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "inarow snapshot version ", "‹--- ", " ---›", "«", "¶", "\r\n", "\x1b[2J", "\u{feff}", "\u{ffff}", "\0", "\x16", "\x7f", "0", "-1",
    "18446744073709551616", " = ", "[", "]", "'", "\"", "\\u001b", "sources", "masm", "]]>",
];

/// Whatever the file with this extension holds, there is a report that is safe to show, and the snapshot is kept.
fn fuzz_file(extension: &str, samples: &[Vec<u8>]) {
    let folder = tempfile::tempdir().unwrap();
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/double");
    for name in ["double.asm", "double.positive.in", "double.positive.snap"] {
        std::fs::copy(examples.join(name), folder.path().join(name)).unwrap();
    }
    let case = folder.path().join("double.positive.in");
    let snapshot = || std::fs::read(case.with_extension("snap")).unwrap();
    let mut formats = ["text", "json", "junit"].into_iter().cycle();
    fuzz(&format!("case-{extension}"), 45, samples, WORDS, |bytes| {
        std::fs::write(case.with_extension(extension), bytes).unwrap();
        let before = snapshot();
        let mut command = Command::new(env!("CARGO_BIN_EXE_inarow"));
        let run = command
            .args(["test", "--format", formats.next().unwrap()])
            .arg(&case)
            .output()
            .unwrap();
        assert!(matches!(run.status.code(), Some(0..=2)), "{run:?}");
        let report = String::from_utf8(run.stdout).unwrap();
        assert!(report.contains("double.positive") && !report.contains(['\x1b', '\0']), "{report}");
        assert!(snapshot() == before);
    });
}

#[test]
fn a_damaged_snapshot_gets_a_report() {
    fuzz_file(
        "snap",
        &[corpus("examples/double", "snap"), corpus("tests/games/connect3", "snap")].concat(),
    );
}

#[test]
fn damaged_settings_get_a_report() {
    fuzz_file("toml", &[SETTINGS.into()]);
}

#[test]
fn any_input_gets_a_report() {
    fuzz_file("in", &corpus("tests/games/connect4", "in"));
}
