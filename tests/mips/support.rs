//! Assembles and runs programs for the tests.

use inarow_loader::{Dialect, LoadError, Loaded, load};
use inarow_machine::{InputMode, Limits, Output, Program, Sandbox, Script, Stop};
use inarow_mips::Image;
use inarow_mips_asm::{Options, assemble};
use inarow_source::{MemoryFolder, Sources};
use std::path::{Path, PathBuf};
use std::process::Command;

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

pub(crate) fn load_text(source: &str, dialect: Option<Dialect>) -> Result<Loaded, LoadError> {
    load(&MemoryFolder::from_iter([("a.asm", source)]), &["a.asm".into()], dialect)
}

/// What the program prints, and how it ends.
pub(crate) fn run(program: &dyn Program, input: &str, mode: InputMode) -> (String, Stop) {
    let (mut sandbox, mut script) =
        (Sandbox::new(program, 0), Script::new(input, mode.on(program.platform())));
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

pub(crate) fn real_mars() -> Command {
    command_in("INAROW_MARS")
}

/// The command that an environment variable gives.
pub(crate) fn command_in(variable: &str) -> Command {
    let line = std::env::var(variable).unwrap_or_else(|_| panic!("{variable} must give a command"));
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap());
    command.args(words);
    command
}

pub(crate) fn our_mars() -> Command {
    let mut ours = Command::new(env!("CARGO_BIN_EXE_inarow"));
    ours.arg("mars");
    ours
}

pub(crate) fn image_of(source: &str) -> Image {
    let mut sources = Sources::default();
    let file = sources.add("a.asm".as_ref(), source.as_bytes());
    assemble(&MemoryFolder::default(), sources, &[file], Options::new(Default::default()))
        .unwrap()
        .image
}

/// Loads all of `files` together, in whichever dialect fits.
pub(crate) fn load_files(files: &[(&str, &str)]) -> Result<Loaded, LoadError> {
    let paths: Vec<_> = files.iter().map(|(name, _)| name.into()).collect();
    load(&files.iter().copied().collect::<MemoryFolder>(), &paths, None)
}

/// What a program prints on its way to a normal end.
pub(crate) fn printed(loaded: &Loaded, input: &str) -> String {
    let (text, end) = run(&*loaded.program, input, InputMode::Lines);
    assert_eq!(end, Stop::Exit(0));
    text
}
