//! A delimited text file in which single cells can be replaced, with every other byte kept.
//!
//! A CSV library would write the file anew, with its own quoting and line ends.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use std::ops::Range;

pub(super) const DELIMITERS: [u8; 4] = *b",;\t|";

#[derive(Debug, Clone)]
pub(super) struct Cell {
    /// Without quotes, the space around it, or full-width forms.
    pub(super) text: String,
    span: Range<usize>,
}

#[derive(Debug)]
pub(super) struct Sheet {
    /// The file, with UTF-16 turned into UTF-8. In the other encodings, the bytes that matter
    /// here never occur inside a character.
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    pub(super) delimiter: u8,
    pub(super) rows: Vec<Vec<Cell>>,
    /// The line of a quote that is never closed.
    pub(super) open_quote: Option<usize>,
}

impl Sheet {
    pub(super) fn parse(file: &[u8], delimiter: u8) -> Self {
        let encoding = inarow_source::decode(file).encoding;
        let bytes = if encoding == UTF_16LE || encoding == UTF_16BE {
            encoding.decode_without_bom_handling(file).0.into_owned().into_bytes()
        } else {
            file.to_vec()
        };
        let mut sheet = Self { bytes, encoding, delimiter, rows: Vec::new(), open_quote: None };
        let mut at = if sheet.bytes.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
        let mut row = Vec::new();
        while at < sheet.bytes.len() || !row.is_empty() {
            let end = sheet.end_of_cell(at);
            row.push(sheet.cell(at..end));
            at = end + if sheet.bytes[end..].starts_with(b"\r\n") { 2 } else { 1 };
            if sheet.bytes.get(end) != Some(&delimiter) {
                sheet.rows.push(std::mem::take(&mut row));
            }
        }
        sheet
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

    fn cell(&self, span: Range<usize>) -> Cell {
        // UTF-16 is the one encoding whose output encoding is another: UTF-8.
        let encoding = self.encoding.output_encoding();
        let (text, _) = encoding.decode_without_bom_handling(&self.bytes[span.clone()]);
        let text: String = text.trim().chars().map(narrow).collect();
        let quoted = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
        Cell {
            text: quoted.map_or(text.clone(), |text| text.replace("\"\"", "\"").trim().into()),
            span,
        }
    }

    /// The text of a cell, which is empty past the end of a short row.
    pub(super) fn text(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| &cell.text)
    }

    /// The file with new numbers in one column. `changes` are in order of row.
    pub(super) fn with_column(&self, column: usize, changes: &[(usize, String)]) -> Vec<u8> {
        let (mut bytes, mut copied) = (Vec::new(), 0);
        for (row, number) in changes {
            let cells = &self.rows[*row];
            let end = cells.last().map_or(copied, |last| last.span.end);
            let span = cells.get(column).map_or(end..end, |cell| cell.span.clone());
            let is_quoted = self.bytes[span.clone()].starts_with(b"\"");
            let quote =
                if is_quoted || number.contains(self.delimiter as char) { "\"" } else { "" };
            bytes.extend(&self.bytes[copied..span.start]);
            bytes.extend(std::iter::repeat_n(
                self.delimiter,
                (column + 1).saturating_sub(cells.len()),
            ));
            bytes.extend(format!("{quote}{number}{quote}").bytes());
            copied = span.end;
        }
        bytes.extend(&self.bytes[copied..]);
        let wide = |to_bytes: fn(u16) -> [u8; 2]| {
            UTF_8.decode_without_bom_handling(&bytes).0.encode_utf16().flat_map(to_bytes).collect()
        };
        match self.encoding {
            encoding if encoding == UTF_16LE => wide(u16::to_le_bytes),
            encoding if encoding == UTF_16BE => wide(u16::to_be_bytes),
            _ => bytes,
        }
    }
}

/// The ASCII character that a Chinese keyboard's full-width one stands for.
fn narrow(c: char) -> char {
    if ('！'..='～').contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c }
}
