//! A person's marks: a sheet with an `id`, a column for each row of the rubric, and a `comment`.

use crate::sheet::{
    Cell, Changes, Sheet, SheetError, Value, as_text, id_key, is_rounded_id, plain,
};
use crate::{Download, Error};
use inarow_grader::Assignment;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const ID: &str = "id";
const COMMENT: &str = "comment";

/// Why marks cannot be read. Rows are numbered as a spreadsheet shows them.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MarksError {
    #[error(transparent)]
    Sheet(#[from] SheetError),
    #[error("it has no column headed `id`")]
    NoIds,
    #[error("it has two columns for `{0}`")]
    TwoColumns(String),
    #[error("row {0} has more cells than the header; put quotes around a value with a comma in it")]
    TooWide(usize),
    #[error("in row {row}, `{text}` is not a number of points for `{column}`")]
    NotPoints { row: usize, column: String, text: String },
    #[error("row {row} gives {id} another `{column}` than an earlier row or file does")]
    Clash { row: usize, id: String, column: String },
    #[error("row {0} has marks but no id")]
    NoId(usize),
    #[error(
        "in row {row}, a spreadsheet has rounded the id to {text}. Copy the ids from grades.csv \
         again, and save the sheet as marks.xlsx, or format them as numbers with no decimals"
    )]
    RoundedId { row: usize, text: String },
}

#[derive(Debug, Clone, Default)]
pub(crate) struct StudentMarks {
    /// By the name of the rubric's row.
    pub(crate) points: BTreeMap<String, f64>,
    pub(crate) comment: Option<String>,
}

/// The marks of a class.
#[derive(Debug, Default)]
pub struct Marks {
    /// The rubric's rows, and then the comment.
    columns: Vec<String>,
    /// The ids of the download, by the form in which a spreadsheet may leave them.
    ids: BTreeMap<String, Vec<String>>,
    students: BTreeMap<String, StudentMarks>,
    unmatched: Vec<String>,
}

impl Marks {
    /// With nothing marked yet.
    pub fn new(assignment: &Assignment, download: &Download) -> Self {
        let rubric = assignment.rubric().iter().map(|row| row.name.clone());
        let mut marks =
            Self { columns: rubric.chain([COMMENT.into()]).collect(), ..Self::default() };
        for student in download.students() {
            marks.ids.entry(id_key(&as_text(&student.id))).or_default().push(student.id.clone());
        }
        marks
    }

    /// Takes in the marks of a file, as delimited text or `.xlsx`.
    ///
    /// # Errors
    /// When it cannot be read, or a cell could mean two things.
    pub fn read(&mut self, path: &Path) -> Result<(), Error> {
        let taken = open(path)?.iter().try_for_each(|sheet| self.take(sheet));
        taken.map_err(|cause| Error::Marks { path: path.into(), cause })
    }

    fn take(&mut self, sheet: &Sheet) -> Result<(), MarksError> {
        let ids = column(sheet, ID)?.ok_or(MarksError::NoIds)?;
        let columns = self.columns.iter().map(|name| Ok((name.clone(), column(sheet, name)?)));
        let columns = columns.collect::<Result<Vec<_>, MarksError>>()?;
        for at in sheet.body() {
            let (row, written) = (at + 1, sheet.written(at, ids));
            if sheet.tab().is_none() && is_split(&sheet.rows[at], sheet.headers().len()) {
                return Err(MarksError::TooWide(row));
            }
            let cells = columns
                .iter()
                .filter_map(|(name, column)| Some((name, sheet.rows[at].get((*column)?)?)));
            let cells: Vec<_> = cells.filter(|(_, cell)| !cell.text.is_empty()).collect();
            let Some(id) = self.student(written).cloned() else {
                match written {
                    text if is_rounded_id(text) => {
                        return Err(MarksError::RoundedId { row, text: text.into() });
                    }
                    _ if cells.is_empty() => {}
                    "" => return Err(MarksError::NoId(row)),
                    id => self.unmatched.push(id.into()),
                }
                continue;
            };
            let marks = self.students.entry(id.clone()).or_default();
            for (name, cell) in cells {
                let column = name.clone();
                let clashes = if name == COMMENT {
                    marks
                        .comment
                        .replace(cell.written.clone())
                        .is_some_and(|old| old != cell.written)
                } else if let Some(points) = mark(&cell.text) {
                    marks.points.insert(name.clone(), points).is_some_and(|old| old != points)
                } else {
                    return Err(MarksError::NotPoints { row, column, text: cell.written.clone() });
                };
                if clashes {
                    return Err(MarksError::Clash { row, id, column });
                }
            }
        }
        Ok(())
    }

    /// The id of the student whom a cell names.
    fn student(&self, written: &str) -> Option<&String> {
        match self.ids.get(&id_key(written))?.as_slice() {
            [only] => Some(only),
            several => several.iter().find(|id| as_text(id) == written),
        }
    }

    pub(crate) fn of(&self, id: &str) -> StudentMarks {
        self.students.get(id).cloned().unwrap_or_default()
    }

    /// The ids that have marks, but no student in the download.
    pub fn unmatched(&self) -> &[String] {
        &self.unmatched
    }

    /// The file at `path` with the rows and columns that it lacks, or a new file if there is none.
    /// Nothing, if it lacks none or is a workbook. No cell is changed.
    ///
    /// # Errors
    /// When the file cannot be read.
    pub fn completed(&self, path: &Path) -> Result<Option<Vec<u8>>, Error> {
        let failed = |cause| Error::Marks { path: path.into(), cause };
        let is_new = !path.exists();
        let sheets = if is_new { self.blank().map_err(failed)? } else { open(path)? };
        let sheet = &sheets[0];
        let changes = self.lacking(sheet).map_err(failed)?;
        Ok((sheet.tab().is_none() && !changes.is_empty()).then(|| sheet.with(&changes)))
    }

    /// A sheet with only the header.
    fn blank(&self) -> Result<Vec<Sheet>, MarksError> {
        let two_columns = sheets("", format!("{ID},{COMMENT}\n").as_bytes())?;
        let names = self.columns.iter().enumerate();
        let header = names.map(|(at, name)| ((0, at + 1), Value::Text(as_text(name))));
        sheets("", &two_columns[0].with(&header.collect()))
    }

    fn lacking(&self, sheet: &Sheet) -> Result<Changes, MarksError> {
        let ids = column(sheet, ID)?.ok_or(MarksError::NoIds)?;
        let empty = || Value::Text(String::new());
        let mut changes = Changes::new();
        let mut width = sheet.rows.iter().map(Vec::len).max().unwrap_or_default();
        for name in &self.columns {
            if column(sheet, name)?.is_none() {
                changes.extend(sheet.body().map(|row| ((row, width), empty())));
                changes.insert((sheet.header, width), Value::Text(as_text(name)));
                width += 1;
            }
        }
        let listed = sheet.body().filter_map(|row| self.student(sheet.written(row, ids)));
        let listed: BTreeSet<_> = listed.collect();
        let mut unlisted: Vec<_> =
            self.ids.values().flatten().filter(|id| !listed.contains(id)).collect();
        unlisted.sort();
        for (row, id) in (sheet.rows.len()..).zip(unlisted) {
            changes.insert((row, width - 1), empty());
            changes.insert((row, ids), Value::Text(as_text(id)));
        }
        Ok(changes)
    }
}

fn open(path: &Path) -> Result<Vec<Sheet>, Error> {
    let sheets = sheets(&path.to_string_lossy(), &crate::read_record(path)?);
    sheets.map_err(|cause| Error::Marks { path: path.into(), cause })
}

/// The sheets that have a column of ids. There is at least one.
fn sheets(name: &str, file: &[u8]) -> Result<Vec<Sheet>, MarksError> {
    fn id_headers(row: &[Cell]) -> usize {
        row.iter().filter(|cell| plain(&cell.text) == ID).count()
    }
    let mut sheets = Sheet::read(name, file, id_headers)?;
    sheets.retain(|sheet| id_headers(sheet.headers()) > 0);
    if sheets.is_empty() { Err(MarksError::NoIds) } else { Ok(sheets) }
}

fn column(sheet: &Sheet, name: &str) -> Result<Option<usize>, MarksError> {
    let is_named = |cell: &Cell| {
        let header = plain(&cell.text);
        header == plain(name) || (name == COMMENT && header == "comments")
    };
    let headers = sheet.headers();
    match (headers.iter().position(is_named), headers.iter().rposition(is_named)) {
        (first, last) if first == last => Ok(first),
        _ => Err(MarksError::TwoColumns(name.into())),
    }
}

/// Whether a comma outside quotes has split a cell, as in `s1,8,5,` for a mark of 8.5.
fn is_split(row: &[Cell], width: usize) -> bool {
    let Some((own, beyond)) = row.split_at_checked(width) else { return false };
    let ends_in_number = own.last().is_some_and(|cell| mark(&cell.text).is_some());
    beyond.iter().any(|cell| !cell.text.is_empty()) || (ends_in_number && !beyond.is_empty())
}

/// A mark is never in the thousands, so a comma is a decimal mark.
fn mark(text: &str) -> Option<f64> {
    let text = text.trim_start_matches('\'').replace(',', ".").replace('\u{2212}', "-");
    text.parse().ok().filter(|points: &f64| points.is_finite())
}
