//! Standard output and standard error. `println!` panics on a closed pipe, so commands print through here.

use inarow_source::{Diagnostic, render};
use std::io::{self, IsTerminal, Write};

/// Whether to colour a stream: only a terminal that can show it, and never under `NO_COLOR`.
pub(crate) fn wants_colour(stream: &impl IsTerminal) -> bool {
    let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    stream.is_terminal() && !refused && !dumb && takes_escapes()
}

/// A Windows console takes escape sequences only once it has been asked to.
fn takes_escapes() -> bool {
    #[cfg(windows)]
    return crossterm::ansi_support::supports_ansi();
    #[cfg(not(windows))]
    true
}

/// Writes to standard output. Pass an error on: if it is a closed pipe, the process ends quietly.
pub(crate) fn print(text: impl AsRef<[u8]>) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_ref())?;
    stdout.flush()
}

/// Writes to standard error. If that fails there is nowhere left to say so.
pub(crate) fn report(text: impl AsRef<[u8]>) {
    let _ = io::stderr().write_all(text.as_ref());
}

pub(crate) fn report_diagnostics(diagnostics: &[Diagnostic]) {
    report(render(diagnostics, wants_colour(&io::stderr())));
}

/// Unlike a diagnostic, the message is never clipped.
pub(crate) fn report_error(message: &str) {
    let heading = if wants_colour(&io::stderr()) { "\x1b[1;31merror\x1b[0m" } else { "error" };
    report(format!("{heading}: {}\n", inarow_source::inert(message)));
}

/// Whether the reader of our output went away, as `head` does.
pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
