//! What a guest has printed. The host owns it, so a fork copies none of it.

use inarow_source::Diagnostic;

/// A guest yields once this much is waiting, so that a host's memory stays bounded.
const FULL: usize = 32 << 10;

/// An effect on the console that is not text.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Control {
    /// Blank the screen in the current colour and home the cursor.
    Clear,
    /// A Windows console attribute: the foreground in the low four bits, the background in the high four.
    Attribute(u8),
    /// Move the cursor. Both count from 0.
    MoveTo {
        row: u16,
        column: u16,
    },
    ShowCursor(bool),
    /// Forget the keys that a person pressed while the program slept. Stored input has none.
    DropKeys,
    /// Whether the text that follows is UTF-8, on a Windows console, in place of code page 437.
    Utf8(bool),
    /// Text that is on the screen already, drawn again at the cursor to change its colour. A pipe leaves it out.
    Repaint(Vec<u8>),
    /// Text for standard error.
    ErrorText(Vec<u8>),
    /// A word from the emulator to the user, such as a file that was out of reach.
    Notice(Box<Diagnostic>),
}

/// A run of text in the platform's encoding, or a control between two runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Piece<'a> {
    Text(&'a [u8]),
    Control(&'a Control),
}

/// How much an [`Output`] held at some moment.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct OutputMark {
    text: usize,
    controls: usize,
}

/// Text and controls in the order of printing.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Output {
    text: Vec<u8>,
    /// Each with the length of `text` when it came.
    controls: Vec<(usize, Control)>,
    control_bytes: usize,
}

impl Output {
    /// The most that [`Output::print_short_string`] prints.
    pub const SHORT_STRING: usize = 128;

    #[inline]
    pub fn print(&mut self, text: &[u8]) {
        self.text.extend_from_slice(text);
    }

    /// Prints `bytes` up to a zero, if one comes soon and only ASCII is before it. Says whether it did.
    #[inline]
    pub fn print_short_string(&mut self, bytes: &[u8]) -> bool {
        let start = self.text.len();
        // Whole chunks are copied and then cut, which takes no branch that depends on the length.
        for chunk in bytes.as_chunks::<16>().0.iter().take(Self::SHORT_STRING / 16) {
            let (word, ones) = (u128::from_le_bytes(*chunk), u128::MAX / 0xff);
            let length =
                ((word.wrapping_sub(ones) | word) & ones << 7).trailing_zeros() as usize / 8;
            self.text.extend_from_slice(chunk);
            match chunk.get(length) {
                Some(0) => {
                    self.text.truncate(self.text.len() - chunk.len() + length);
                    return true;
                }
                Some(_) => break,
                None => {}
            }
        }
        self.text.truncate(start);
        false
    }

    #[inline]
    pub fn print_byte(&mut self, byte: u8) {
        self.text.push(byte);
    }

    pub fn control(&mut self, control: Control) {
        if let Control::ErrorText(text) | Control::Repaint(text) = &control {
            self.control_bytes += text.len();
        }
        self.controls.push((self.text.len(), control));
    }

    /// The text alone, as a pipe would get it.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        self.pieces_since(OutputMark::default())
    }

    pub fn mark(&self) -> OutputMark {
        OutputMark { text: self.text.len(), controls: self.controls.len() }
    }

    /// What was printed after `mark` was taken. There is nothing if this was cleared in between.
    pub fn pieces_since(&self, mark: OutputMark) -> impl Iterator<Item = Piece<'_>> {
        let controls = self.controls.get(mark.controls..).unwrap_or_default();
        let mut start = mark.text;
        let last = controls.last().map_or(start, |&(at, _)| at);
        let up_to_last = controls.iter().flat_map(move |(at, control)| {
            let before = self.text.get(std::mem::replace(&mut start, *at)..*at).unwrap_or_default();
            [Piece::Text(before), Piece::Control(control)]
        });
        up_to_last
            .chain([Piece::Text(self.text.get(last..).unwrap_or_default())])
            .filter(|piece| !matches!(piece, Piece::Text([])))
    }

    /// The size that counts against a limit: a control is one byte.
    #[inline]
    pub fn len(&self) -> usize {
        self.text.len() + self.controls.len() + self.control_bytes
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether a guest should yield after printing, to let the host drain this.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.len() >= FULL
    }

    /// Whether `bytes` more can be printed without making this full.
    #[inline]
    pub fn has_room_for(&self, bytes: usize) -> bool {
        self.len() + bytes < FULL
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.controls.clear();
        self.control_bytes = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_string_is_printed_whole_or_not_at_all() {
        let after = |text: &[u8]| {
            let mut output = Output::default();
            output.print(b">");
            (output.print_short_string(&[text, &[0, 0xff], &[1; 16]].concat()), output.text)
        };
        for length in 0..Output::SHORT_STRING {
            let text = vec![1; length];
            assert_eq!(after(&text), (true, [b">", &text[..]].concat()));
            assert_eq!(after(&[&text[..], &[0xe9]].concat()), (false, b">".into()));
        }
        assert_eq!(after(&[1; Output::SHORT_STRING]), (false, b">".into()));
    }
}
