//! The whole terminal, for a command that draws on it by itself.

use super::modes::{self, Guard};
use crate::common::print;
use std::io;

/// Single keys and the terminal's second screen. However the process ends, the terminal is left as it was found.
pub(crate) struct FullScreen {
    _guard: Guard,
}

impl FullScreen {
    pub(crate) fn enter() -> io::Result<Self> {
        let _guard = Guard::new()?;
        modes::take_single_keys()?;
        modes::note_second_screen();
        print("\x1b[?1049h\x1b[2J")?;
        Ok(Self { _guard })
    }
}
