//! Input that comes from a file or a pipe.

use super::{Console, Display, Halt};
use inarow_console::Typed;
use inarow_display::View;
use inarow_machine::{Expect, IDLE, InputMode, Piece, Read, Reply, Script};
use std::io;
use std::time::Duration;

const LONGEST_LINE: usize = 1 << 20;

/// A [`Script`] that takes from its stream only when a read needs more, so that another program can hold a dialogue.
pub(crate) struct StoredInput {
    script: Script,
    mode: InputMode,
    stream: Option<Stream>,
}

impl StoredInput {
    pub(crate) fn whole(text: &str, mode: InputMode) -> Self {
        Self { script: Script::new(text, mode), mode, stream: None }
    }

    pub(super) fn streaming(reader: impl io::Read + 'static, mode: InputMode) -> Self {
        let decoder = encoding_rs::UTF_8.new_decoder();
        let stream =
            Stream { reader: Box::new(reader), decoder, after_return: false, is_drained: false };
        Self { stream: Some(stream), ..Self::whole("", mode) }
    }

    pub(crate) fn standard_lines() -> Self {
        Self::streaming(io::stdin(), InputMode::Lines)
    }

    /// Waits for a line that is for us, and not for a guest.
    pub(crate) fn next_line(&mut self) -> io::Result<Option<String>> {
        let read = Read::Line(Expect::Text);
        while !self.can_answer(read) {
            self.take_more()?;
        }
        Ok(if let Reply::Line(line) = self.answer(read) { Some(line) } else { None })
    }

    /// Whether enough has arrived to answer `read`.
    fn can_answer(&self, read: Read) -> bool {
        let rest = self.script.rest();
        let Some(stream) = &self.stream else { return true };
        match (self.mode, read) {
            _ if self.withholds(read) => true,
            (InputMode::Lines | InputMode::Bytes, Read::Line(Expect::Bytes(length))) => {
                rest.len() >= LONGEST_LINE.min(length as usize)
                    || (stream.is_drained && !rest.is_empty())
            }
            (InputMode::Keys, Read::Key { .. }) | (_, Read::Poll) => {
                !matches!(rest, "" | "\x1b" | "\x1b[" | "\x1bO")
            }
            _ if rest.contains('\n') => true,
            (InputMode::Bytes, Read::Key { .. }) => !rest.is_empty(),
            (InputMode::Bytes, Read::Bounded { room }) => rest.len() >= room as usize,
            (InputMode::Keys, Read::Bounded { room }) => {
                let trial = self.script.clone().answer(read);
                matches!(trial, Reply::Line(line) if line.chars().count() == room as usize)
            }
            _ => false,
        }
    }

    /// Only keys reach the memory-mapped keyboard. Lines are kept for the syscalls.
    fn withholds(&self, read: Read) -> bool {
        read == Read::Poll && self.mode != InputMode::Keys
    }

    fn take_more(&mut self) -> io::Result<()> {
        if self.script.rest().len() > LONGEST_LINE {
            let limit = LONGEST_LINE >> 20;
            return Err(io::Error::other(format!("a line is past the limit of {limit} MiB")));
        }
        if let Some(stream) = &mut self.stream {
            let (text, ended) = stream.next_text()?;
            self.script.extend(&text);
            self.stream.take_if(|_| ended);
        }
        Ok(())
    }

    fn answer(&mut self, read: Read) -> Reply {
        if self.withholds(read) {
            return Reply::EndOfInput;
        }
        let is_idle = read == Read::Poll && self.script.rest().starts_with(IDLE);
        let reply = self.script.answer(read);
        if is_idle { Reply::Done } else { reply }
    }
}

/// Text in UTF-8, or in UTF-16 with a byte-order mark, with any kind of line end.
struct Stream {
    reader: Box<dyn io::Read>,
    decoder: encoding_rs::Decoder,
    after_return: bool,
    /// Whether the last read took all that was waiting.
    is_drained: bool,
}

impl Stream {
    /// Waits for more text, and tells whether it is the last.
    fn next_text(&mut self) -> io::Result<(String, bool)> {
        let mut bytes = [0; 16 << 10];
        let length = loop {
            match self.reader.read(&mut bytes) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                outcome => break outcome?,
            }
        };
        self.is_drained = length < bytes.len();
        let room = self.decoder.max_utf8_buffer_length(length).unwrap_or_default();
        let mut decoded = String::with_capacity(room);
        let _ = self.decoder.decode_to_string(&bytes[..length], &mut decoded, length == 0);
        let text = decoded.chars().filter_map(|c| {
            let ends_same_line = std::mem::replace(&mut self.after_return, c == '\r') && c == '\n';
            (!ends_same_line).then_some(if c == '\r' { '\n' } else { c })
        });
        Ok((text.collect(), length == 0))
    }
}

/// A console with nobody at the keyboard.
pub(crate) struct Scripted<D> {
    pub(crate) input: StoredInput,
    pub(crate) display: D,
}

impl<D: Display> Console for Scripted<D> {
    fn show(&mut self, piece: Piece<'_>) -> Result<(), Halt> {
        Ok(self.display.show(piece)?)
    }

    fn read(&mut self, read: Read) -> Result<Reply, Halt> {
        while !self.input.can_answer(read) {
            self.display.flush()?;
            self.input.take_more().map_err(Halt::Input)?;
        }
        let reply = self.input.answer(read);
        self.display.echo(&Typed::new(self.input.mode, read, &reply));
        Ok(reply)
    }

    fn wait(&mut self, duration: Duration) -> Result<(), Halt> {
        self.display.flush()?;
        std::thread::sleep(duration);
        Ok(())
    }

    fn show_view(&mut self, view: View) {
        self.display.show_view(view);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands over one byte at a time, the worst that a pipe can do.
    struct Trickle(std::vec::IntoIter<u8>);

    impl io::Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            Ok(self.0.next().map(|byte| buffer[0] = byte).map_or(0, |()| 1))
        }
    }

    fn answers(mut input: StoredInput) -> Vec<Reply> {
        let key = Read::Key { echo: true };
        let reads = [key, key, Read::Bounded { room: 2 }, Read::Line(Expect::Text), Read::Poll];
        let mut answer = |&read| {
            while !input.can_answer(read) {
                input.take_more().unwrap();
            }
            input.answer(read)
        };
        reads.iter().cycle().take(15).map(&mut answer).collect()
    }

    #[test]
    fn a_stream_gives_the_answers_of_the_whole_text_however_it_was_saved() {
        let text = "é\x1b[Da\x7fbc12\n\x16\n\x1bxy\nlast";
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let wide = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for saved in [text.into(), windows.into_bytes(), wide] {
            for mode in [InputMode::Lines, InputMode::Keys, InputMode::Bytes] {
                let stream = StoredInput::streaming(Trickle(saved.clone().into_iter()), mode);
                assert_eq!(answers(stream), answers(StoredInput::whole(text, mode)));
            }
        }
    }

    #[test]
    fn a_read_of_bytes_gets_all_that_a_file_holds() {
        let text = "line\n".repeat(10_000);
        let mut input = StoredInput::streaming(io::Cursor::new(text.clone()), InputMode::Lines);
        let read = Read::Line(Expect::Bytes(60_000));
        while !input.can_answer(read) {
            input.take_more().unwrap();
        }
        assert_eq!(input.answer(read), Reply::Bytes(text.into()));
    }

    #[test]
    fn a_line_without_end_is_refused() {
        let mut input = StoredInput::streaming(io::repeat(b'7'), InputMode::Lines);
        let error = std::iter::repeat_with(|| input.take_more()).find_map(Result::err);
        assert_eq!(error.unwrap().to_string(), "a line is past the limit of 1 MiB");
    }
}
