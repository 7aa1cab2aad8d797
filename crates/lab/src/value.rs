//! The numbers, addresses and strings that go into a call and come out of it, and how they are shown.

use std::fmt;

/// A longer list is shown in rows of this many, and only in part.
const ROW: usize = 16;
const MOST_ROWS: usize = 24;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Word {
    Number(i64),
    /// A place in named memory, which each program has at an address of its own.
    Address {
        name: String,
        offset: u32,
        /// For a word that the model gave, its plain value: it may only look like an address.
        or: Option<u32>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Value {
    /// As large as the register or the variable that holds it.
    Single(Word),
    List {
        /// The bytes in each word.
        width: u32,
        words: Vec<Word>,
        /// How many words are shown in a row.
        columns: Option<usize>,
    },
    /// It ends with a zero byte, and has at least `room` bytes in all.
    Text { bytes: Vec<u8>, room: usize },
}

/// Whether `bits` can hold the number, with or without a sign.
pub(crate) fn fits(number: i64, bits: u32) -> bool {
    (-(1 << (bits - 1))..1 << bits).contains(&number)
}

pub(crate) fn signed(raw: u32, bits: u32) -> i64 {
    i64::from((raw << (32 - bits)) as i32 >> (32 - bits))
}

impl Value {
    /// Its bytes in memory, where a single number takes `single`.
    pub(crate) fn size(&self, single: u32) -> u32 {
        match self {
            Self::Single(_) => single,
            Self::List { width, words, .. } => width * words.len() as u32,
            Self::Text { bytes, room } => (bytes.len() + 1).max(*room) as u32,
        }
    }

    /// `name = value`, with a grid or a long list in rows below its name.
    pub(crate) fn lines(&self, name: &str) -> Vec<String> {
        match self {
            Self::List { words, columns, .. } if columns.is_some() || words.len() > ROW => {
                let texts: Vec<_> = words.iter().map(Word::to_string).collect();
                let width = texts.iter().map(String::len).max().unwrap_or(0);
                let row = |row: &[String]| {
                    row.iter().fold(" ".to_owned(), |line, text| line + &format!(" {text:>width$}"))
                };
                let rows = texts.chunks(columns.unwrap_or(ROW)).map(row);
                std::iter::once(format!("{name} =")).chain(rows).collect()
            }
            _ => vec![format!("{name} = {self}")],
        }
    }

    /// Like [`Value::lines`], and never very many.
    pub(crate) fn first_lines(&self, name: &str) -> Vec<String> {
        let mut lines = self.lines(name);
        if let more @ 1.. = lines.len().saturating_sub(MOST_ROWS + 1) {
            lines.truncate(MOST_ROWS + 1);
            lines.push(format!("  ... and {more} more rows"));
        }
        lines
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Address { name, offset: 0, .. } => f.write_str(name),
            Self::Address { name, offset, .. } => write!(f, "{name}+{offset}"),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Single(word) => word.fmt(f),
            Self::List { words, .. } => {
                let words: Vec<_> = words.iter().map(Word::to_string).collect();
                write!(f, "[{}]", words.join(", "))
            }
            Self::Text { bytes, .. } => {
                write!(f, "\"{}\"", bytes.escape_ascii().to_string().replace("\\'", "'"))
            }
        }
    }
}
