//! Keeps a transcript within a size. A byte of output can take thirty to spell, so a limit on the output does not.
//!
//! The start and the last line stay, and a checksum stands for what lay between. So any change still shows.

/// For the line with the checksum, and the last line.
const ROOM_AT_END: usize = 1 << 10;
/// The end of the text that is held while it grows, because how it goes on depends on it.
const TAIL: usize = 64;

#[derive(Debug)]
pub(super) struct Abridger {
    most_bytes: usize,
    /// Where the gap is, once there is one.
    gap: Option<usize>,
    left_out: usize,
    /// FNV-1a, which is simple enough to stay the same for ever.
    checksum: u64,
}

impl Abridger {
    pub(super) fn new(most_bytes: usize) -> Self {
        Self { most_bytes, gap: None, left_out: 0, checksum: 0xcbf2_9ce4_8422_2325 }
    }

    /// Frees memory in a text that is still growing.
    pub(super) fn squeeze(&mut self, text: &mut String) {
        if text.len() > self.most_bytes {
            self.leave_out(text, text.floor_char_boundary(text.len().saturating_sub(TAIL)));
        }
    }

    pub(super) fn finish(mut self, mut text: String) -> String {
        if self.gap.is_none() && text.len() <= self.most_bytes {
            return text;
        }
        let last_line = text.trim_end().rfind('\n').unwrap_or(0);
        let gap = self.leave_out(&mut text, last_line);
        let Self { left_out, checksum, .. } = self;
        text.insert_str(
            gap,
            &format!("\n‹--- {left_out} bytes left out, checksum {checksum:016x} ---›"),
        );
        text
    }

    /// Takes out what lies between the part that is kept and `end`, and says where that was.
    fn leave_out(&mut self, text: &mut String, end: usize) -> usize {
        let kept = self.most_bytes.saturating_sub(ROOM_AT_END);
        let start = *self.gap.get_or_insert_with(|| text.floor_char_boundary(kept).min(end));
        let end = end.max(start);
        for byte in text.drain(start..end).as_str().bytes() {
            self.checksum = (self.checksum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
        self.left_out += end - start;
        start
    }
}
