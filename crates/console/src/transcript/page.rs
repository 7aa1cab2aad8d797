//! The spelling of a transcript. No editor, checkout or terminal can change what it says.

use super::abridge::Abridger;
use super::pen::Pen;
use crate::Screen;
use inarow_machine::Key;
use std::fmt::Write;

#[derive(Debug)]
pub(super) struct Page {
    text: String,
    /// The colour that this line has reached. Each line starts plain, so that it reads alone in a diff.
    pen: Pen,
}

impl Page {
    pub(super) fn new(header: String) -> Self {
        Self { text: header, pen: Pen::default() }
    }

    pub(super) fn into_text(self) -> String {
        self.text
    }

    pub(super) fn squeeze(&mut self, abridger: &mut Abridger) {
        abridger.squeeze(&mut self.text);
    }

    pub(super) fn len(&self) -> usize {
        self.text.len()
    }

    pub(super) fn is_at_margin(&self) -> bool {
        self.text.ends_with('\n')
    }

    pub(super) fn is_after_rule(&self) -> bool {
        self.text.ends_with(" ---›\n")
    }

    pub(super) fn char(&mut self, c: char) {
        match c {
            '\t' => self.text.push(c),
            '\r' => self.tag("cr"),
            '\x1b' => self.tag("esc"),
            '\0'..' ' | '\x7f' => self.byte(c as u8),
            _ if needs_spelling(c) => self.tag(&format!("U+{:04X}", c as u32)),
            _ => self.text.push(c),
        }
    }

    pub(super) fn tag(&mut self, tag: &str) {
        let _ = write!(self.text, "‹{tag}›");
    }

    pub(super) fn colour(&mut self, pen: &Pen) {
        if self.pen != *pen {
            self.tag(&pen.to_string());
            self.pen = pen.clone();
        }
    }

    pub(super) fn new_line(&mut self) {
        if self.text.ends_with([' ', '\t']) {
            self.text.push('¶');
        }
        self.text.push('\n');
        self.pen = Pen::default();
    }

    pub(super) fn end_line(&mut self) {
        if !self.is_at_margin() {
            self.new_line();
        }
    }

    /// A line that divides the run.
    pub(super) fn rule(&mut self, title: &str) {
        self.end_line();
        self.text += "‹--- ";
        title.chars().for_each(|c| self.char(c));
        self.text += " ---›\n";
    }

    pub(super) fn keys(&mut self, keys: &[Key]) {
        self.text.push('«');
        for key in keys {
            match *key {
                Key::Char(c) => self.char(c),
                Key::Enter => self.tag("enter"),
                Key::Backspace => self.tag("backspace"),
                Key::Escape => self.tag("esc"),
                Key::Up => self.tag("up"),
                Key::Down => self.tag("down"),
                Key::Right => self.tag("right"),
                Key::Left => self.tag("left"),
                _ => self.tag("key"),
            }
        }
        self.text.push('»');
    }

    pub(super) fn error_text(&mut self, text: &[u8]) {
        for line in text.split_inclusive(|&byte| byte == b'\n') {
            let content = line.strip_suffix(b"\n");
            self.tag("stderr");
            for chunk in content.unwrap_or(line).utf8_chunks() {
                chunk.valid().chars().for_each(|c| self.char(c));
                chunk.invalid().iter().for_each(|&byte| self.byte(byte));
            }
            self.tag("/stderr");
            if content.is_some() {
                self.new_line();
            }
        }
    }

    pub(super) fn byte(&mut self, byte: u8) {
        self.tag(&format!("0x{byte:02x}"));
    }

    pub(super) fn picture(&mut self, screen: &Screen) {
        for row in 0..screen.height() {
            for cell in screen.row(row) {
                self.colour(&cell.style.into());
                self.char(cell.glyph);
            }
            self.new_line();
        }
    }
}

/// Our own marks, and the characters that cannot be seen or that reorder their neighbours.
fn needs_spelling(c: char) -> bool {
    let is_mark = matches!(c, '‹' | '›' | '«' | '»' | '¶');
    let is_unseen = matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{feff}');
    is_mark || is_unseen || c.is_control() || (c.is_whitespace() && c != ' ')
}
