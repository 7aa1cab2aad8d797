//! A teacher's spreadsheet, saved as delimited text or as `.xlsx`. Single cells can be replaced,
//! and everything else in the file is kept.

mod delimited;
mod spelling;
mod workbook;
mod worksheet;

pub use spelling::as_text;
pub(crate) use spelling::{id_key, is_rounded_id, number, plain};

use crate::archive::{Format, Kind};
use delimited::Delimited;
use std::collections::BTreeMap;
use workbook::Workbook;

/// How far down the header may be, under titles and empty rows.
const HEADER_ROWS: usize = 20;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SheetError {
    #[error("it is {0}; save it as CSV or as .xlsx")]
    Kind(String),
    #[error("it has no row of column headers")]
    NoHeader,
    #[error("the quote that opens on line {0} is never closed")]
    OpenQuote(usize),
    #[error("it cannot be read as an .xlsx workbook: {0}")]
    Workbook(String),
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Cell {
    /// Without quotes or the space around it.
    pub(crate) written: String,
    /// The same, with ASCII for the full-width forms of a Chinese keyboard.
    pub(crate) text: String,
    pub(crate) is_formula: bool,
}

impl Cell {
    fn new(written: &str) -> Self {
        let written = written.trim();
        let text = written.chars().map(spelling::narrow).collect();
        Self { written: written.into(), text, is_formula: false }
    }
}

#[derive(Debug, Clone)]
pub(crate) enum Value {
    /// With the file's own decimal mark.
    Number(String),
    Text(String),
}

/// New values by row and column.
pub(crate) type Changes = BTreeMap<(usize, usize), Value>;

/// How much a row looks like the header that the caller expects.
pub(crate) type Likeness = fn(&[Cell]) -> usize;

#[derive(Debug)]
pub(crate) struct Sheet {
    pub(crate) rows: Vec<Vec<Cell>>,
    /// The index of the row of headers.
    pub(crate) header: usize,
    file: File,
}

#[derive(Debug)]
enum File {
    Delimited(Delimited),
    Workbook(Workbook),
}

impl Sheet {
    /// Every sheet of the file that has a header. There is at least one.
    pub(crate) fn read(
        name: &str,
        file: &[u8],
        likeness: Likeness,
    ) -> Result<Vec<Self>, SheetError> {
        let sheets: Vec<_> = match (Kind::of("", file), &*crate::names::extension(name)) {
            (Kind::Text, _) => Self::from_text(file, likeness)?.into_iter().collect(),
            (Kind::Archive(Format::Zip), "ods" | "numbers") => {
                return Err(SheetError::Kind("another program's own kind of spreadsheet".into()));
            }
            (Kind::Archive(Format::Zip), _) => {
                let sheet = |(workbook, rows): (Workbook, Vec<Vec<Cell>>)| {
                    let (_, header) = find_header(&rows, likeness)?;
                    Some(Self { rows, header, file: File::Workbook(workbook) })
                };
                Workbook::read(file)?.into_iter().filter_map(sheet).collect()
            }
            (kind, _) => return Err(SheetError::Kind(kind.to_string())),
        };
        if sheets.is_empty() { Err(SheetError::NoHeader) } else { Ok(sheets) }
    }

    /// Splits the text by the delimiter that gives the best header.
    fn from_text(file: &[u8], likeness: Likeness) -> Result<Option<Self>, SheetError> {
        let readings = delimited::DELIMITERS.iter().rev().map(|&delimiter| {
            let (text, rows) = Delimited::parse(file, delimiter);
            (find_header(&rows, likeness), text, rows)
        });
        match readings.max_by_key(|(header, ..)| header.map(|(sense, _)| sense)) {
            Some((_, Delimited { open_quote: Some(line), .. }, _)) => {
                Err(SheetError::OpenQuote(line))
            }
            Some((Some((_, header)), text, rows)) => {
                Ok(Some(Self { rows, header, file: File::Delimited(text) }))
            }
            _ => Ok(None),
        }
    }

    /// The name on its tab, if it is a sheet of a workbook.
    pub(crate) fn tab(&self) -> Option<&str> {
        match &self.file {
            File::Delimited(_) => None,
            File::Workbook(workbook) => Some(&workbook.tab),
        }
    }

    pub(crate) fn headers(&self) -> &[Cell] {
        &self.rows[self.header]
    }

    /// The rows under the header that hold anything.
    pub(crate) fn body(&self) -> impl Iterator<Item = usize> + Clone {
        let is_used = |row: &usize| self.rows[*row].iter().any(|cell| !cell.text.is_empty());
        (self.header + 1..self.rows.len()).filter(is_used)
    }

    /// The text of a cell, which is empty past the end of a short row.
    pub(crate) fn text(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| &cell.text)
    }

    pub(crate) fn written(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| &cell.written)
    }

    /// The file with these changes. Only delimited text can gain rows.
    pub(crate) fn with(&self, changes: &Changes) -> Vec<u8> {
        match &self.file {
            File::Delimited(text) => text.with(changes),
            File::Workbook(workbook) => workbook.with(changes),
        }
    }
}

/// The first of the rows that are most like a header, after how like one it is.
fn find_header(rows: &[Vec<Cell>], likeness: Likeness) -> Option<((usize, usize), usize)> {
    let sense = |(at, row): (usize, &Vec<Cell>)| {
        let filled = row.iter().filter(|cell| !cell.text.is_empty()).count();
        (filled > 1).then(|| ((likeness(row), filled), at))
    };
    rows.iter().take(HEADER_ROWS).enumerate().rev().filter_map(sense).max_by_key(|row| row.0)
}
