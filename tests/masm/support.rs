//! Assembles and runs programs for the tests.

use inarow_console::Screen;
use inarow_loader::{LoadError, Loaded, load};
use inarow_machine::{InputMode, Limits, Output, Platform, Program, Sandbox, Script, Stop};
use inarow_source::{Diagnostic, MemoryFolder};
use std::path::{Path, PathBuf};

pub(crate) fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}

/// A whole program, whose `body` starts on line 5. `|` separates lines too.
pub(crate) fn program(body: &str) -> String {
    let body = body.replace(" | ", "\n");
    format!(
        "INCLUDE Irvine32.inc\nINCLUDE Macros.inc\n.code\nmain PROC\n{body}\n.code\nexit\nmain ENDP\nEND main\n"
    )
}

pub(crate) fn load_text(source: impl Into<Vec<u8>>) -> Result<Loaded, LoadError> {
    load(&MemoryFolder::from_iter([("a.asm", source)]), &["a.asm".into()], None)
}

pub(crate) fn first_error(error: &LoadError) -> &Diagnostic {
    let (LoadError::Rejected { diagnostics, .. }
    | LoadError::Unsupported { diagnostics, .. }
    | LoadError::PastLimit { diagnostics, .. }) = error
    else {
        panic!("{error}")
    };
    diagnostics.iter().find(|diagnostic| diagnostic.is_error()).unwrap()
}

pub(crate) struct Run {
    /// With line ends as a pipe gets them.
    pub(crate) text: String,
    pub(crate) screen: Screen,
    pub(crate) end: Stop,
    pub(crate) sandbox: Sandbox,
}

pub(crate) fn run_program(program: &dyn Program, input: &str, seed: u64) -> Run {
    let (mut sandbox, mut script) =
        (Sandbox::new(program, seed), Script::new(input, InputMode::Keys));
    let (mut left, mut printed) = (Limits::new(50_000_000, 1 << 20), Vec::new());
    let mut screen = Screen::new(Platform::WindowsConsole);
    loop {
        let stop = sandbox.advance(&mut left, &mut Output::default(), |output| {
            printed.extend(output.text());
            screen.show(output, |_| {});
        });
        match stop {
            Stop::Read(read) => sandbox.reply(script.answer(read)),
            Stop::Slept(_) => {}
            end => {
                return Run {
                    text: String::from_utf8_lossy(&printed).replace("\r\n", "\n"),
                    screen,
                    end,
                    sandbox,
                };
            }
        }
    }
}

/// Runs the [`program`] with this body.
#[track_caller]
pub(crate) fn run(body: &str, input: &str) -> Run {
    match load_text(program(body)) {
        Ok(loaded) => run_program(&*loaded.program, input, 0),
        Err(error) => panic!("{}", first_error(&error)),
    }
}

/// What the body prints on its way to a normal end.
#[track_caller]
pub(crate) fn printed(body: &str, input: &str) -> String {
    let run = run(body, input);
    assert_eq!(run.end, Stop::Exit(0));
    run.text
}
