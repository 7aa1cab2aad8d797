//! Assembles and runs programs for the tests.

use inarow_loader::{Dialect, LoadError, Loaded, load};
use inarow_machine::{InputMode, Limits, Output, Program, Sandbox, Script, Stop};
use inarow_source::MemoryFolder;
use std::path::{Path, PathBuf};

/// The files in `tests/cases/FOLDER` with this extension, in order of name.
pub(crate) fn cases(folder: &str, extension: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(folder);
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|actual| actual == extension));
    paths.sort();
    assert!(!paths.is_empty());
    paths
}

/// The text of the file beside `path` with another extension, or nothing.
pub(crate) fn beside(path: &Path, extension: &str) -> String {
    std::fs::read_to_string(path.with_extension(extension)).unwrap_or_default()
}

#[allow(dead_code)]
pub(crate) fn load_text(source: &str, dialect: Option<Dialect>) -> Result<Loaded, LoadError> {
    load(&MemoryFolder::from_iter([("a.asm", source)]), &["a.asm".into()], dialect)
}

/// What the program prints, and how it ends.
pub(crate) fn run(program: &dyn Program, input: &str, mode: InputMode) -> (String, Stop) {
    let (mut sandbox, mut script) = (Sandbox::new(program, 0), Script::new(input, mode));
    let (mut left, mut printed) = (Limits::new(50_000_000, 1 << 20), Vec::new());
    loop {
        match sandbox
            .advance(&mut left, &mut Output::default(), |output| printed.extend(output.text()))
        {
            Stop::Read(read) => sandbox.reply(script.answer(read)),
            Stop::Slept(_) => {}
            end => return (String::from_utf8_lossy(&printed).into(), end),
        }
    }
}
