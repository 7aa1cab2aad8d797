//! Standard output and standard error. `println!` panics on a closed pipe, so commands print through here.

use inarow_source::{Diagnostic, render};
use std::io::{self, IsTerminal, Write};

/// Whether to colour a stream: only a terminal that can show it, and never under `NO_COLOR`.
pub(crate) fn wants_colour(stream: &impl IsTerminal) -> bool {
    let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    takes_escapes(stream) && !refused
}

/// Whether a stream is a terminal that acts on escape sequences.
pub(crate) fn takes_escapes(stream: &impl IsTerminal) -> bool {
    let is_capable =
        stream.is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    // A Windows console takes them only once it has been asked to.
    #[cfg(windows)]
    let is_capable = is_capable && crossterm::ansi_support::supports_ansi();
    is_capable
}

/// Writes to standard output. A reader that has left is no error, and must not change a verdict's exit status.
pub(crate) fn print(text: impl AsRef<[u8]>) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_ref()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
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

/// Whether the reader of a guest's output went away, as `head` does.
pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
