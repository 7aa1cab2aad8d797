//! A delimited text file in which single cells can be replaced, with every other byte kept.
//!
//! A CSV library would write the file anew, with its own quoting and line ends.

use super::{Cell, Changes, Value};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use std::ops::Range;

pub(super) const DELIMITERS: [u8; 4] = *b",;\t|";

#[derive(Debug)]
pub(super) struct Delimited {
    /// The file, with UTF-16 turned into UTF-8. In the other encodings, the bytes that matter
    /// here never occur inside a character.
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    delimiter: u8,
    /// Where each cell of each row is.
    spans: Vec<Vec<Range<usize>>>,
    /// The line of a quote that is never closed.
    pub(super) open_quote: Option<usize>,
}

impl Delimited {
    pub(super) fn parse(file: &[u8], delimiter: u8) -> (Self, Vec<Vec<Cell>>) {
        let encoding = inarow_source::decode(file).encoding;
        let bytes = if encoding == UTF_16LE || encoding == UTF_16BE {
            encoding.decode_without_bom_handling(file).0.into_owned().into_bytes()
        } else {
            file.to_vec()
        };
        let mut text = Self { bytes, encoding, delimiter, spans: Vec::new(), open_quote: None };
        let mut at = if text.bytes.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
        let mut row = Vec::new();
        while at < text.bytes.len() || !row.is_empty() {
            let end = text.end_of_cell(at);
            row.push(at..end);
            at = end + if text.bytes[end..].starts_with(b"\r\n") { 2 } else { 1 };
            if text.bytes.get(end) != Some(&delimiter) {
                text.spans.push(std::mem::take(&mut row));
            }
        }
        let cells = |row: &Vec<_>| row.iter().map(|span| text.cell(span)).collect();
        let rows = text.spans.iter().map(cells).collect();
        (text, rows)
    }

    fn end_of_cell(&mut self, start: usize) -> usize {
        let rest = &self.bytes[start..];
        let may_quote = rest.iter().find(|&&byte| byte != b' ') == Some(&b'"');
        let mut in_quotes = false;
        for (offset, &byte) in rest.iter().enumerate() {
            in_quotes ^= may_quote && byte == b'"';
            if !in_quotes && (byte == self.delimiter || byte == b'\r' || byte == b'\n') {
                return start + offset;
            }
        }
        if in_quotes {
            self.open_quote = Some(self.bytes[..start].split(|&byte| byte == b'\n').count());
        }
        self.bytes.len()
    }

    fn cell(&self, span: &Range<usize>) -> Cell {
        // UTF-16 is the one encoding whose output encoding is another: UTF-8.
        let encoding = self.encoding.output_encoding();
        let (text, _) = encoding.decode_without_bom_handling(&self.bytes[span.clone()]);
        let text = text.replace("\r\n", "\n");
        match text.trim().strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
            Some(quoted) => Cell::new(&quoted.replace("\"\"", "\"")),
            None => Cell::new(&text),
        }
    }

    pub(super) fn with(&self, changes: &Changes) -> Vec<u8> {
        let (mut bytes, mut copied) = (Vec::new(), 0);
        // The row that is being written, and how many cells it has so far.
        let mut open = None;
        for (&(row, column), value) in changes {
            let spans = self.spans.get(row).map_or(&[][..], Vec::as_slice);
            let end = spans.last().map_or(self.bytes.len(), |last| last.end);
            let span = spans.get(column).cloned().unwrap_or(end..end);
            bytes.extend(&self.bytes[copied..span.start]);
            copied = span.end;
            let width = match open {
                Some((open_row, width)) if open_row == row => width,
                _ if spans.is_empty() => {
                    self.end_line(&mut bytes);
                    1
                }
                _ => spans.len(),
            };
            bytes.extend(std::iter::repeat_n(self.delimiter, (column + 1).saturating_sub(width)));
            bytes.extend(self.encoded(value, self.bytes[span].starts_with(b"\"")));
            open = Some((row, width.max(column + 1)));
        }
        bytes.extend(&self.bytes[copied..]);
        if open.is_some_and(|(row, _)| row >= self.spans.len()) {
            self.end_line(&mut bytes);
        }
        let wide = |to_bytes: fn(u16) -> [u8; 2]| {
            UTF_8.decode_without_bom_handling(&bytes).0.encode_utf16().flat_map(to_bytes).collect()
        };
        match self.encoding {
            encoding if encoding == UTF_16LE => wide(u16::to_le_bytes),
            encoding if encoding == UTF_16BE => wide(u16::to_be_bytes),
            _ => bytes,
        }
    }

    /// Ends the last line, if it is open, as the file's first line ends.
    fn end_line(&self, bytes: &mut Vec<u8>) {
        let first = self.spans.first().and_then(|row| row.last()).map_or(0, |last| last.end);
        let endings: [&[u8]; 3] = [b"\r\n", b"\r", b"\n"];
        if !endings.iter().any(|ending| bytes.ends_with(ending)) {
            let own = endings.into_iter().find(|ending| self.bytes[first..].starts_with(ending));
            bytes.extend(own.unwrap_or(b"\n"));
        }
    }

    fn encoded(&self, value: &Value, was_quoted: bool) -> Vec<u8> {
        let (text, needs_quotes) = match value {
            Value::Number(number) => (number, number.contains(self.delimiter as char)),
            // Any delimiter counts, since the next program may split the line by another. So
            // does the `;` of `&#233;`, which stands for a letter that the encoding lacks.
            Value::Text(text) => {
                let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b" _-.@'".contains(&byte);
                (text, !text.bytes().all(is_plain))
            }
        };
        let quote = if was_quoted || needs_quotes { "\"" } else { "" };
        self.encoding.encode(&format!("{quote}{}{quote}", text.replace('"', "\"\""))).0.into()
    }
}
