//! Stored input. Pipes, snapshot cases and the grader's witnesses are all read by these rules, so each replays the others.

use crate::{Expect, Platform, Read, Reply};

/// How stored input is read.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputMode {
    /// Every read uses up a line, as on MARS's command line.
    #[default]
    Lines,
    /// The bytes are key presses, as in the MARS window or the Windows console.
    Keys,
    /// A read takes only the bytes that it has room for, as on SPIM's command line. It is answered by
    /// [`Reply::Bytes`], with the line end, and by none at the end of the input.
    Bytes,
}

impl InputMode {
    /// The mode that applies: a Windows console has only keys, and SPIM does not read by lines.
    #[must_use]
    pub fn on(self, platform: Platform) -> Self {
        match (platform, self) {
            (Platform::WindowsConsole, _) => Self::Keys,
            (Platform::Spim, Self::Lines) => Self::Bytes,
            (Platform::Mars | Platform::Spim, _) => self,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    Char(char),
    Enter,
    Backspace,
    Escape,
    Up,
    Down,
    Right,
    Left,
}

impl Key {
    /// Appends the key as stored input spells it.
    pub fn spell(self, text: &mut String) {
        match self {
            Self::Char(c) => text.push(c),
            Self::Enter => text.push('\n'),
            Self::Backspace => text.push('\x7f'),
            Self::Escape => text.push('\x1b'),
            Self::Up => text.push_str("\x1b[A"),
            Self::Down => text.push_str("\x1b[B"),
            Self::Right => text.push_str("\x1b[C"),
            Self::Left => text.push_str("\x1b[D"),
        }
    }

    /// The first key in `text`, and its length in bytes.
    fn parse(text: &str) -> Option<(Self, usize)> {
        Some(match text.as_bytes() {
            [0x1b, b'[' | b'O', b'A', ..] => (Self::Up, 3),
            [0x1b, b'[' | b'O', b'B', ..] => (Self::Down, 3),
            [0x1b, b'[' | b'O', b'C', ..] => (Self::Right, 3),
            [0x1b, b'[' | b'O', b'D', ..] => (Self::Left, 3),
            [0x1b, ..] => (Self::Escape, 1),
            [b'\r', b'\n', ..] => (Self::Enter, 2),
            [b'\r' | b'\n', ..] => (Self::Enter, 1),
            [0x7f | 0x08, ..] => (Self::Backspace, 1),
            _ => text.chars().next().map(|c| (Self::Char(c), c.len_utf8()))?,
        })
    }
}

/// Input that is handed over one read at a time.
#[derive(Debug, Clone, Default)]
pub struct Script {
    text: String,
    used: usize,
    mode: InputMode,
}

impl Script {
    pub fn new(text: impl Into<String>, mode: InputMode) -> Self {
        Self { text: text.into(), used: 0, mode }
    }

    /// Adds input that arrived later. A line must not be split between two calls.
    pub fn extend(&mut self, text: &str) {
        self.text.drain(..std::mem::take(&mut self.used));
        self.text.push_str(text);
    }

    /// The input that no read has taken yet.
    pub fn rest(&self) -> &str {
        &self.text[self.used..]
    }

    pub fn answer(&mut self, read: Read) -> Reply {
        match (self.mode, read) {
            (InputMode::Keys, Read::Key { .. }) | (_, Read::Poll) => {
                self.key().map_or(Reply::EndOfInput, Reply::Key)
            }
            (InputMode::Lines | InputMode::Keys, _) if self.rest().is_empty() => Reply::EndOfInput,
            (InputMode::Keys, Read::Bounded { room }) => {
                Reply::Line(self.typed_line(room as usize))
            }
            (InputMode::Keys, Read::Line(_)) => Reply::Line(self.typed_line(usize::MAX)),
            (InputMode::Lines | InputMode::Bytes, Read::Line(Expect::Bytes(length))) => {
                let taken =
                    &self.text[self.used..][..self.rest().ceil_char_boundary(length as usize)];
                self.used += taken.len();
                Reply::Bytes(taken.into())
            }
            (InputMode::Lines, _) => Reply::Line(self.whole_line()),
            (InputMode::Bytes, Read::Key { .. }) => Reply::Bytes(self.part_of_line(1)),
            (InputMode::Bytes, Read::Bounded { room }) => {
                Reply::Bytes(self.part_of_line(room as usize))
            }
            (InputMode::Bytes, Read::Line(_)) => Reply::Bytes(self.part_of_line(usize::MAX)),
        }
    }

    fn key(&mut self) -> Option<Key> {
        let (key, length) = Key::parse(self.rest())?;
        self.used += length;
        Some(key)
    }

    fn whole_line(&mut self) -> String {
        let end = self.rest().find(['\n', '\r']).unwrap_or(self.rest().len());
        let line = self.rest()[..end].to_string();
        self.used += end;
        self.key();
        line
    }

    /// Up to `room` bytes, and the rest of the last character. Every kind of line end is one newline.
    fn part_of_line(&mut self, room: usize) -> Vec<u8> {
        let within = &self.text[self.used..][..self.rest().ceil_char_boundary(room)];
        let end = within.find(['\n', '\r']);
        let mut bytes = Vec::from(&within[..end.unwrap_or(within.len())]);
        self.used += bytes.len();
        if end.is_some() {
            self.key();
            bytes.push(b'\n');
        }
        bytes
    }

    fn typed_line(&mut self, room: usize) -> String {
        let mut line = Vec::new();
        while line.len() < room {
            match self.key() {
                None | Some(Key::Enter) => break,
                Some(Key::Char(c)) => line.push(c),
                Some(Key::Backspace) => drop(line.pop()),
                Some(_) => {}
            }
        }
        line.into_iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: Read = Read::Key { echo: true };

    #[test]
    fn in_lines_every_read_takes_a_line() {
        let mut script = Script::new("ab\r\n\n7", InputMode::Lines);
        for line in ["ab", "", "7"] {
            assert_eq!(script.answer(KEY), Reply::Line(line.into()));
        }
        assert_eq!(script.answer(KEY), Reply::EndOfInput);
    }

    #[test]
    fn in_bytes_a_read_leaves_what_it_has_no_room_for() {
        let mut script = Script::new("aé12345\r\n\nend", InputMode::Bytes);
        let (short, line) = (Read::Bounded { room: 3 }, Read::Line(Expect::Integer));
        let reads = [KEY, KEY, short, line, short, line, line];
        let expected = ["a", "é", "123", "45\n", "\n", "end", ""];
        assert_eq!(
            reads.map(|read| script.answer(read)),
            expected.map(|text| Reply::Bytes(text.into()))
        );
    }

    #[test]
    fn in_keys_a_read_takes_only_what_it_needs() {
        let mut script = Script::new("a\x1b[Dxy12\x7f3\r\n\n", InputMode::Keys);
        assert_eq!(script.answer(KEY), Reply::Key(Key::Char('a')));
        assert_eq!(script.answer(Read::Poll), Reply::Key(Key::Left));
        assert_eq!(script.answer(Read::Bounded { room: 2 }), Reply::Line("xy".into()));
        assert_eq!(script.answer(Read::Line(Expect::Integer)), Reply::Line("13".into()));
        assert_eq!(script.answer(KEY), Reply::Key(Key::Enter));
    }
}
