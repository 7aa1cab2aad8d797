//! Output to a pipe or a file: the guest's own bytes, and none of ours.

use super::Display;
use crate::common::{report, report_diagnostics};
use inarow_console::Typed;
use inarow_machine::{Control, Piece, Platform};
use std::io::{self, BufWriter, Write};

pub(super) struct Pipe<W: Write> {
    writer: BufWriter<W>,
    platform: Platform,
    /// A carriage return is held back until the next byte shows whether it is half of a Windows line end.
    holds_return: bool,
}

impl<W: Write> Pipe<W> {
    pub(super) fn new(writer: W, platform: Platform) -> Self {
        Self { writer: BufWriter::with_capacity(64 << 10, writer), platform, holds_return: false }
    }

    fn write_windows_text(&mut self, text: &[u8]) -> io::Result<()> {
        for part in text.split_inclusive(|&byte| byte == b'\r') {
            if self.holds_return && !part.starts_with(b"\n") {
                self.writer.write_all(b"\r")?;
            }
            let before_return = part.strip_suffix(b"\r");
            self.holds_return = before_return.is_some();
            self.writer.write_all(before_return.unwrap_or(part))?;
        }
        Ok(())
    }
}

impl<W: Write> Display for Pipe<W> {
    fn show(&mut self, piece: Piece<'_>) -> io::Result<()> {
        match piece {
            Piece::Text(text) if self.platform == Platform::WindowsConsole => {
                self.write_windows_text(text)?;
            }
            Piece::Text(text) => self.writer.write_all(text)?,
            Piece::Control(Control::ErrorText(text)) => {
                self.flush()?;
                report(text);
            }
            Piece::Control(Control::Notice(notice)) => {
                self.flush()?;
                report_diagnostics(std::slice::from_ref(notice));
            }
            Piece::Control(_) => {}
        }
        Ok(())
    }

    fn echo(&mut self, _: &Typed) {}

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl<W: Write> Drop for Pipe<W> {
    fn drop(&mut self) {
        if self.holds_return {
            let _ = self.writer.write_all(b"\r");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_windows_line_end_is_shortened_however_it_is_split() {
        let text = b"a\r\nb\n\rc\r\r\nd\r";
        for size in 1..=text.len() {
            let mut written = Vec::new();
            let mut pipe = Pipe::new(&mut written, Platform::WindowsConsole);
            text.chunks(size).for_each(|chunk| pipe.show(Piece::Text(chunk)).unwrap());
            drop(pipe);
            assert_eq!(written, b"a\nb\n\rc\r\nd\r");
        }
    }
}
