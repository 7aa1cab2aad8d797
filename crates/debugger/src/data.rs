//! Shows values: a number, or named data as a list, a text or a grid.

use crate::Error;
use inarow_machine::{Chart, Home, Variable};
use std::collections::BTreeMap;

/// No more of a variable than this is shown.
pub(crate) const MOST_BYTES: u32 = 4096;

/// The shapes that the user has chosen, by the index of the variable.
pub(crate) type Shapes = BTreeMap<usize, Shape>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Shape {
    /// 1, 2 or 4 bytes.
    pub(crate) element: u32,
    form: Form,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Form {
    /// Whichever of the others suits what it holds.
    Any,
    List,
    Text,
    /// With this many columns, or else as near to square as it goes.
    Grid(Option<u32>),
}

impl Shape {
    pub(crate) fn numbers(element: u32) -> Self {
        Self { element, form: Form::List }
    }

    pub(crate) fn of(variable: &Variable, address: u32) -> Self {
        let could_be_words = address.is_multiple_of(4) && variable.length.is_multiple_of(4);
        let declared = variable.element.filter(|size| matches!(size, 1 | 2 | 4));
        Self { element: declared.unwrap_or(if could_be_words { 4 } else { 1 }), form: Form::Any }
    }

    /// This shape, changed by words such as `bytes grid 7`.
    pub(crate) fn with(mut self, words: &str) -> Result<Self, Error> {
        for word in words.split_whitespace().filter(|&word| word != "as") {
            let list = if let Form::Grid(_) = self.form { self.form } else { Form::List };
            (self.element, self.form) = match (word, word.parse::<u32>()) {
                ("words", _) => (4, list),
                ("halves", _) => (2, list),
                ("bytes", _) => (1, list),
                ("list", _) => (self.element, Form::List),
                ("text", _) => (1, Form::Text),
                ("grid", _) => (self.element, Form::Grid(None)),
                (_, Ok(columns @ 1..=MOST_BYTES)) => (self.element, Form::Grid(Some(columns))),
                _ => {
                    return Err(Error::Expected(
                        "words, halves, bytes, list, text, or grid and its columns",
                    ));
                }
            };
        }
        Ok(self)
    }

    /// The columns that `length` bytes have as a grid. A board is no taller than it is wide.
    pub(crate) fn columns(self, length: u32) -> u32 {
        let count = length / self.element;
        match self.form {
            Form::Grid(Some(columns)) => columns,
            _ => (1..=count.isqrt())
                .rfind(|&rows| count.is_multiple_of(rows))
                .map_or(1, |rows| count / rows),
        }
    }

    /// The first line goes after the name. `bytes` may be only the start of the variable's `length`.
    pub(crate) fn show(self, bytes: &[u8], length: u32) -> Vec<String> {
        let number =
            |bytes: &[u8]| bytes.iter().rfold(0, |bits, &byte| bits << 8 | i32::from(byte));
        let numbers: Vec<_> = bytes.chunks_exact(self.element as usize).map(number).collect();
        let (count, columns) = (length / self.element, self.columns(length));
        let more = if bytes.len() < length as usize { " ..." } else { "" };
        let is_squarish = count >= 9 && columns * columns <= 2 * count;
        match self.form {
            Form::Text => vec![text(bytes) + more],
            Form::Any if self.element == 1 && is_text(bytes) => vec![text(bytes) + more],
            Form::Grid(_) => grid(&numbers, count, columns),
            Form::Any if is_squarish => grid(&numbers, count, columns),
            Form::Any | Form::List => {
                vec![numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(", ") + more]
            }
        }
    }
}

/// Whether it is characters with a zero after them. A board of characters has none.
pub(crate) fn is_text(bytes: &[u8]) -> bool {
    let end = bytes.iter().position(|&byte| byte == 0).unwrap_or(0);
    end > 0 && bytes[..end].iter().all(|&byte| byte >= b' ' || b"\t\n\r\x1b".contains(&byte))
}

fn text(bytes: &[u8]) -> String {
    let end = bytes.iter().position(|&byte| byte == 0).unwrap_or(bytes.len());
    format!("\"{}\"", bytes[..end].escape_ascii()).replace("\\'", "'")
}

fn grid(numbers: &[i32], count: u32, columns: u32) -> Vec<String> {
    let are_characters = numbers.iter().all(|number| (32..127).contains(number));
    let cell = |&number: &i32| {
        if are_characters { char::from(number as u8).into() } else { number.to_string() }
    };
    let cells: Vec<String> = numbers.iter().map(cell).collect();
    let width = cells.iter().map(String::len).max().unwrap_or(0);
    let row =
        |row: &[String]| row.iter().map(|cell| format!(" {cell:>width$}")).collect::<String>();
    let title = format!("{} rows of {columns}", count.div_ceil(columns));
    std::iter::once(title).chain(cells.chunks(columns as usize).map(row)).collect()
}

/// A number, with its character, or its hexadecimal form and what it points at, where that may help.
pub(crate) fn describe(value: i64, chart: &Chart) -> String {
    let address = value as u32;
    let holder = chart.variable_around(Home::Global(address)).map(|index| &chart.variables[index]);
    let target = match holder {
        Some(Variable { name, home: Home::Global(start), .. }) if *start < address => {
            format!(", {name}+{}", address - start)
        }
        Some(Variable { name, .. }) => format!(", {name}"),
        None => chart.label_at(address).map(|label| format!(", {label}")).unwrap_or_default(),
    };
    match value {
        32..127 => format!("{value} ('{}')", char::from(value as u8)),
        -9999..=9999 => value.to_string(),
        _ => format!("{value} ({address:#010x}{target})"),
    }
}
