//! The screen as a grid of cells. Rows are shared between clones, so a clone is a cheap fork.

use crate::ansi::{Decoder, Event};
use crate::rows::Rows;
use crate::{Cell, Style, cp437_glyph};
use inarow_machine::{Control, Output, Piece, Platform};

/// Past this many rows, the older half is forgotten.
const MAX_ROWS: usize = 1024;
const WINDOWS_COLUMNS: usize = 120;
/// The MARS window never wraps, but a row must end somewhere.
const MARS_COLUMNS: usize = 512;
const TAB_STOP: usize = 8;

/// Everything that was printed since the last clear, scrollback included.
#[derive(Debug, Clone)]
pub struct Screen {
    platform: Platform,
    /// Whether a Windows console has left code page 437.
    is_utf8: bool,
    rows: Rows,
    row: usize,
    column: usize,
    pen: Style,
    /// What a cell holds until it is written. A clear paints it in the current colour.
    blank: Cell,
    decoder: Decoder,
    mark: usize,
    clears: u32,
    is_addressed: bool,
}

impl Screen {
    pub fn new(platform: Platform) -> Self {
        Self {
            platform,
            is_utf8: false,
            rows: Rows::default(),
            row: 0,
            column: 0,
            pen: Style::default(),
            blank: Cell { glyph: ' ', style: Style::default() },
            decoder: Decoder::default(),
            mark: 0,
            clears: 0,
            is_addressed: false,
        }
    }

    /// Draws `output`. `before_clear` sees each screen that is about to be wiped.
    pub fn show(&mut self, output: &Output, mut before_clear: impl FnMut(&Screen)) {
        for piece in output.pieces() {
            self.show_piece(piece, &mut before_clear);
        }
    }

    /// Draws one piece of output. Text can hold a clear too, as an ANSI escape.
    pub fn show_piece(&mut self, piece: Piece<'_>, before_clear: &mut dyn FnMut(&Screen)) {
        match piece {
            Piece::Text(text) => self.print(text, before_clear),
            Piece::Control(Control::Clear) => {
                self.clear(before_clear);
                (self.row, self.column) = (0, 0);
            }
            Piece::Control(&Control::Attribute(bits)) => self.pen = Style::from_attribute(bits),
            Piece::Control(&Control::MoveTo { row, column }) => {
                self.move_to(row.into(), column.into());
            }
            Piece::Control(&Control::Utf8(is_utf8)) => self.is_utf8 = is_utf8,
            Piece::Control(Control::Repaint(text)) => self.print(text, before_clear),
            Piece::Control(_) => {}
        }
    }

    /// Draws what the user typed.
    pub fn echo(&mut self, text: &str) {
        text.chars().for_each(|typed| self.put(typed));
    }

    /// The number of rows down to the last that was written.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// How much memory it takes up, if it shares none with a clone.
    pub fn bytes(&self) -> usize {
        self.rows.bytes()
    }

    /// The cells of a row up to the last that was written.
    #[inline]
    pub fn row(&self, row: usize) -> &[Cell] {
        self.rows.row(row)
    }

    /// A copy in which each row has been passed through `edit`.
    #[must_use]
    pub fn with_rows(&self, edit: impl Fn(&[Cell]) -> Vec<Cell>) -> Self {
        Self { rows: (0..self.height()).map(|row| edit(self.row(row))).collect(), ..self.clone() }
    }

    /// What every cell outside [`Screen::row`] holds.
    #[inline]
    pub fn blank(&self) -> Cell {
        self.blank
    }

    /// The row and column of the cursor.
    pub fn cursor(&self) -> (usize, usize) {
        (self.row, self.column)
    }

    /// How many times the screen was cleared.
    pub fn clears(&self) -> u32 {
        self.clears
    }

    /// Whether the cursor has jumped since the last clear, so that new text may be anywhere.
    pub fn is_addressed(&self) -> bool {
        self.is_addressed
    }

    /// Marks the cursor's row as the start of what comes next, and forgets all but `kept` rows above it.
    pub fn set_mark(&mut self, kept: usize) {
        if !self.is_addressed {
            self.forget(self.row.saturating_sub(kept));
        }
        self.mark = self.row;
    }

    /// The row of the last mark, or 0 after a clear.
    pub fn mark(&self) -> usize {
        self.mark
    }

    fn print(&mut self, mut text: &[u8], before_clear: &mut dyn FnMut(&Screen)) {
        while let [byte, rest @ ..] = text {
            if matches!(byte, b' '..=b'~') && self.decoder.is_idle() {
                let run = text.iter().take_while(|byte| matches!(byte, b' '..=b'~')).count();
                let (plain, rest) = text.split_at(run.min(self.make_room()));
                self.write(plain.iter().map(|&byte| char::from(byte)));
                text = rest;
                continue;
            }
            if self.platform == Platform::WindowsConsole && (byte.is_ascii() || !self.is_utf8) {
                text = rest;
                let is_drawn = !matches!(byte, 7..=10 | 13);
                self.put(if is_drawn { cp437_glyph(*byte) } else { char::from(*byte) });
                continue;
            }
            match self.decoder.next(&mut text) {
                Some(Event::Char(decoded)) => self.put(decoded),
                Some(Event::Sequence(b'm')) => self.decoder.numbers.restyle(&mut self.pen),
                Some(Event::Sequence(action)) => self.obey(action, before_clear),
                Some(Event::Reset) => {
                    self.pen = Style::default();
                    self.show_piece(Piece::Control(&Control::Clear), before_clear);
                }
                None => {}
            }
        }
    }

    #[inline]
    fn put(&mut self, glyph: char) {
        match glyph {
            '\n' => self.new_line(),
            '\r' => self.column = 0,
            '\x08' => self.column = self.column.saturating_sub(1),
            '\t' => self.column = (self.column / TAB_STOP + 1) * TAB_STOP,
            '\x07' => {}
            _ => {
                self.make_room();
                self.write(std::iter::once(printable(glyph)));
            }
        }
    }

    fn width(&self) -> usize {
        if self.platform == Platform::WindowsConsole { WINDOWS_COLUMNS } else { MARS_COLUMNS }
    }

    /// Wraps at the right edge, and returns how many cells are left in the row.
    fn make_room(&mut self) -> usize {
        if self.column >= self.width() {
            self.new_line();
        }
        self.width() - self.column
    }

    fn write(&mut self, glyphs: impl ExactSizeIterator<Item = char>) {
        let (start, style, blank) = (self.column, self.pen, self.blank);
        self.column += glyphs.len();
        self.rows.write(self.row, start, glyphs.map(|glyph| Cell { glyph, style }), blank);
    }

    fn new_line(&mut self) {
        (self.row, self.column) = (self.row + 1, 0);
        if self.row >= MAX_ROWS {
            self.forget(MAX_ROWS / 2);
        }
    }

    fn forget(&mut self, rows: usize) {
        self.rows.forget(rows);
        self.row -= rows;
        self.mark = self.mark.saturating_sub(rows);
    }

    /// A place off the screen is ignored, as in Windows.
    fn move_to(&mut self, row: usize, column: usize) {
        if row < MAX_ROWS && column < self.width() {
            self.is_addressed |= row != self.row && self.height() > 0;
            (self.row, self.column) = (row, column);
        }
    }

    fn clear(&mut self, before_clear: &mut dyn FnMut(&Screen)) {
        before_clear(self);
        self.rows.clear();
        self.blank.style = Style { background: self.pen.background, ..Style::default() };
        self.clears = self.clears.wrapping_add(1);
        (self.mark, self.is_addressed) = (0, false);
    }

    fn obey(&mut self, action: u8, before_clear: &mut dyn FnMut(&Screen)) {
        let numbers = self.decoder.numbers;
        let count = numbers.get(0).max(1);
        let is_home = (self.row, self.column) == (0, 0);
        match (action, numbers.get(0)) {
            (b'H' | b'f', _) => self.move_to(count - 1, numbers.get(1).max(1) - 1),
            (b'A', _) => self.move_to(self.row.saturating_sub(count), self.column),
            (b'B', _) => self.move_to(self.row + count, self.column),
            (b'C', _) => self.move_to(self.row, self.column + count),
            (b'D', _) => self.move_to(self.row, self.column.saturating_sub(count)),
            (b'E', _) => self.move_to(self.row + count, 0),
            (b'F', _) => self.move_to(self.row.saturating_sub(count), 0),
            (b'G', _) => self.move_to(self.row, count - 1),
            (b'J', 2) => self.clear(before_clear),
            (b'J', 0) if is_home => self.clear(before_clear),
            (b'J', 0) => {
                self.erase_from(self.column);
                self.rows.truncate(self.row + 1);
            }
            (b'K', 0) => self.erase_from(self.column),
            (b'K', 2) => self.erase_from(0),
            _ => {}
        }
    }

    fn erase_from(&mut self, column: usize) {
        self.rows.shorten_row(self.row, column);
    }
}

/// Garbled text is full of control characters. Each gets a glyph of its own, and so keeps its place in a row.
fn printable(glyph: char) -> char {
    let code = match u32::from(glyph) {
        code @ 0..0x20 => 0x2400 + code,
        code @ 0x7f..0xa0 => 0x2800 + code,
        code => code,
    };
    char::from_u32(code).unwrap_or(glyph)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Colour;

    fn after(platform: Platform, pieces: &[Piece<'_>]) -> Screen {
        let mut screen = Screen::new(platform);
        pieces.iter().for_each(|&piece| screen.show_piece(piece, &mut |_| {}));
        screen
    }

    fn text(screen: &Screen) -> Vec<String> {
        let row = |row| screen.row(row).iter().map(|cell| cell.glyph).collect();
        (0..screen.height()).map(row).collect()
    }

    #[test]
    fn every_windows_line_ending_gives_one_new_line() {
        let screen = after(Platform::WindowsConsole, &[Piece::Text(b"a\r\nb\n\rc\n\xdb\x01\0|")]);
        assert_eq!(text(&screen), ["a", "b", "c", "█☺ |"]);
    }

    #[test]
    fn a_cursor_move_overwrites_and_leaves_forks_alone() {
        let before = after(Platform::WindowsConsole, &[Piece::Text(b"abc\ndef")]);
        let mut fork = before.clone();
        fork.show_piece(Piece::Control(&Control::MoveTo { row: 0, column: 1 }), &mut |_| {});
        fork.echo("X");
        assert_eq!(text(&fork), ["aXc", "def"]);
        assert_eq!(text(&before), ["abc", "def"]);
        assert!(fork.is_addressed() && !before.is_addressed());
    }

    #[test]
    fn escapes_and_characters_may_be_split_between_prints() {
        let pieces = [&b"old\x1b[2J\x1b[H\x1b[3"[..], b"4m\xe2\x97", b"\x8f\x1b[0m."];
        let screen = after(Platform::Mars, &pieces.map(Piece::Text));
        assert_eq!(text(&screen), ["●."]);
        let inks: Vec<_> = screen.row(0).iter().map(|cell| cell.style.foreground).collect();
        assert_eq!(inks, [Some(Colour::Blue), None]);
        assert_eq!(screen.clears(), 1);
    }

    #[test]
    fn endless_output_keeps_a_bounded_screen() {
        let screen = after(Platform::Mars, &[Piece::Text(&[b'x'; 2 * MAX_ROWS * MARS_COLUMNS])]);
        assert!(screen.height() <= MAX_ROWS);
    }
}
