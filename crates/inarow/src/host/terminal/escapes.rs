//! Passes on the text and the escape sequences that draw a game, and drops those that reach further.
//!
//! A guest is untrusted. It may colour, erase and move the cursor, but not set the clipboard or the window's title,
//! switch modes, or make the terminal answer.

use super::modes;
use std::fmt::Write;

/// The terminal shows nothing of what comes between these two until it has all of it.
pub(super) const BEGIN_UPDATE: &str = "\x1b[?2026h";
pub(super) const END_UPDATE: &str = "\x1b[?2026l";

/// Text that is ready for a terminal in raw mode.
pub(super) struct Canvas {
    text: String,
    colour: bool,
    is_redrawing: bool,
    /// Whether the cursor is known to stand at the start of a line.
    pub(super) at_margin: bool,
}

impl Canvas {
    pub(super) fn new(colour: bool) -> Self {
        Self { text: String::new(), colour, is_redrawing: false, at_margin: true }
    }

    /// Everything since the last call. A cleared screen and what follows it come as one update, which does not flicker.
    pub(super) fn take(&mut self) -> String {
        if std::mem::take(&mut self.is_redrawing) {
            self.text += END_UPDATE;
        }
        std::mem::take(&mut self.text)
    }

    fn sequence(&mut self, private: &str, parameters: &vte::Params, action: char) {
        let joined = |parts: &[u16]| parts.iter().map(u16::to_string).collect::<Vec<_>>().join(":");
        let numbers = parameters.iter().map(joined).collect::<Vec<_>>().join(";");
        let numbers = if numbers == "0" && action != 'm' { "" } else { &numbers };
        let _ = write!(self.text, "\x1b[{private}{numbers}{action}");
    }
}

impl vte::Perform for Canvas {
    fn print(&mut self, c: char) {
        if !c.is_control() {
            self.text.push(c);
            self.at_margin = false;
        }
    }

    fn execute(&mut self, byte: u8) {
        match byte {
            b'\n' => self.text += "\r\n",
            b'\r' | b'\t' | 0x07 | 0x08 => self.text.push(byte.into()),
            _ => return,
        }
        self.at_margin = matches!(byte, b'\n' | b'\r');
    }

    fn csi_dispatch(&mut self, parameters: &vte::Params, private: &[u8], _: bool, action: char) {
        let first = parameters.iter().next().and_then(<[u16]>::first).copied().unwrap_or(0);
        match (private, action) {
            ([], 'm') if self.colour => {
                modes::note_styling();
                self.sequence("", parameters, action);
            }
            ([b'?'], 'h' | 'l') if first == 25 && parameters.len() == 1 => {
                modes::note_styling();
                self.sequence("?", parameters, action);
            }
            // `3J` would erase the user's scrollback.
            ([], 'J') if first < 3 => {
                if !std::mem::replace(&mut self.is_redrawing, true) {
                    self.text.insert_str(0, BEGIN_UPDATE);
                }
                self.sequence("", parameters, action);
            }
            ([], 'A'..='H' | 'K' | 'X' | 'd' | 'f' | 's' | 'u') => {
                self.sequence("", parameters, action);
            }
            _ => {}
        }
    }

    fn esc_dispatch(&mut self, intermediates: &[u8], _: bool, byte: u8) {
        match (intermediates, byte) {
            ([], b'7' | b'8') => self.text.extend(['\x1b', byte.into()]),
            ([], b'c') => vte::Parser::new().advance(self, b"\x1b[0m\x1b[H\x1b[2J"),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn painted(text: &str, colour: bool) -> String {
        let mut canvas = Canvas::new(colour);
        vte::Parser::new().advance(&mut canvas, text.as_bytes());
        canvas.take()
    }

    #[test]
    fn colour_passes_only_when_it_is_wanted() {
        let text = "\x1b[1;38;5;4mX\x1b[0m\x1b[2;3H\n";
        assert_eq!(painted(text, true), text.replace('\n', "\r\n"));
        assert_eq!(painted(text, false), "X\x1b[2;3H\r\n");
    }

    #[test]
    fn a_guest_cannot_reach_past_the_screen() {
        let text = "a\x1b]0;title\x07b\x1b[6n\x1b[?1049h\x1b[?25;1000h\x1b[3J\x1b(0\x0e\u{9b}c";
        assert_eq!(painted(text, true), "abc");
    }

    #[test]
    fn a_cleared_screen_and_its_contents_are_one_update() {
        assert_eq!(painted("\x1b[H\x1b[2Jhi", true), "\x1b[?2026h\x1b[H\x1b[2Jhi\x1b[?2026l");
    }
}
