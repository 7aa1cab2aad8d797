//! The consoles on which a witness is played.

use super::{Console, Display, Scripted, StoredInput, pipe, terminal};
use inarow_console::Typed;
use inarow_machine::{InputMode, Piece, Platform};
use std::io;

/// Shows `input` where it is read, even in a pipe.
pub(crate) fn replaying_console(
    platform: Platform,
    input: &str,
    mode: InputMode,
) -> io::Result<Box<dyn Console>> {
    let input = StoredInput::whole(input, mode.on(platform));
    Ok(if terminal::is_capable() {
        Box::new(Scripted { input, display: terminal::Painter::open(platform)? })
    } else {
        Box::new(Scripted { input, display: Echoing(pipe::Pipe::new(io::stdout(), platform)) })
    })
}

/// Reads `input`, and shows nothing.
pub(crate) fn silent_console(platform: Platform, input: &str, mode: InputMode) -> Box<dyn Console> {
    Box::new(Scripted { input: StoredInput::whole(input, mode.on(platform)), display: Nowhere })
}

struct Echoing<D>(D);

impl<D: Display> Display for Echoing<D> {
    fn show(&mut self, piece: Piece<'_>) -> io::Result<()> {
        self.0.show(piece)
    }

    fn echo(&mut self, typed: &Typed) {
        // If the pipe has closed, the guest's next print finds that out.
        let _ = self.0.show(Piece::Text(typed.echo().as_bytes()));
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

struct Nowhere;

impl Display for Nowhere {
    fn show(&mut self, _: Piece<'_>) -> io::Result<()> {
        Ok(())
    }

    fn echo(&mut self, _: &Typed) {}

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
