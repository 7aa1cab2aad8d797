//! Fills in a copy of a gradebook that was exported from Blackboard, Canvas or Moodle.

mod columns;
mod roster;
mod sheet;

use crate::archive::Kind;
use crate::{Download, Error, Graded, points};
use roster::{Pairs, Roster};
use sheet::Sheet;
use std::path::Path;

/// Why a gradebook cannot be filled in.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GradebookError {
    #[error("it is {0}, not delimited text; export it as CSV")]
    NotText(String),
    #[error("it has no row of column headers")]
    NoHeader,
    #[error("the quote that opens on line {0} is never closed")]
    OpenQuote(usize),
    #[error("`{wanted}` does not name exactly one column; the columns are {headers}")]
    NoSuchColumn { wanted: String, headers: String },
    #[error("it is not clear which column takes the grades; name one of {0} with --column")]
    WhichColumn(String),
    #[error("none of its rows matches a student of the download, such as {0}")]
    NoMatch(String),
    #[error(
        "a spreadsheet has rounded its IDs to the likes of {0}; use the export as it was downloaded"
    )]
    RoundedIds(String),
    #[error("the column is out of `{0}` points, which is not a number")]
    Maximum(String),
}

/// An instructor's export, paired with the students of a download.
#[derive(Debug)]
pub struct Gradebook {
    sheet: Sheet,
    header: usize,
    column: usize,
    pairs: Pairs,
    paired_by_name: bool,
    /// The rows that match no student.
    absent: Vec<String>,
}

/// A gradebook with the scores in it.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Filled {
    pub bytes: Vec<u8>,
    /// The header of the column that was filled.
    pub column: String,
    /// What the scores were scaled to, if the column is not out of the assignment's points.
    pub scaled_to: Option<f64>,
    /// Whether students were paired by name, for want of ids.
    pub paired_by_name: bool,
    /// How many scores were entered.
    pub entered: usize,
    /// Students whose earlier grade was replaced by another.
    pub replaced: Vec<String>,
    /// Students whose cell was left as it was, because they are under review or excused.
    pub left: Vec<String>,
    /// Students of the download who have no row.
    pub without_row: Vec<String>,
    /// Rows that match no student of the download.
    pub without_submission: Vec<String>,
}

impl Gradebook {
    /// Reads an export. `column` is all or part of the header of the column to fill.
    ///
    /// # Errors
    /// When the file cannot be read, or the column or the students cannot be found in it.
    pub fn open(path: &Path, column: Option<&str>, download: &Download) -> Result<Self, Error> {
        let file = crate::read_record(path)?;
        let gradebook = match Kind::of(&path.to_string_lossy(), &file) {
            Kind::Text => Self::parse(&file, column, download),
            kind => Err(GradebookError::NotText(kind.to_string())),
        };
        gradebook.map_err(|cause| Error::Gradebook { path: path.into(), cause })
    }

    fn parse(
        file: &[u8],
        column: Option<&str>,
        download: &Download,
    ) -> Result<Self, GradebookError> {
        let (sheet, header) = columns::find_header(file)?;
        let column = match column {
            Some(wanted) => columns::named(&sheet.rows[header], wanted)?,
            None => columns::guessed(&sheet.rows[header], download.title.as_deref())?,
        };
        let rows =
            (header + 1..sheet.rows.len()).filter(|&row| !columns::is_points_row(&sheet, row));
        let rows: Vec<_> = rows.collect();
        let roster = Roster { sheet: &sheet, header, rows: &rows, target: column };
        let students = download.students();
        let by_id = roster.pair_by_id(students);
        if let Some(id) = roster.rounded_id().filter(|_| by_id.is_empty()) {
            return Err(GradebookError::RoundedIds(id.into()));
        }
        if let Some(text) = columns::maximum(&sheet, header, column)
            && columns::number(text).is_none()
        {
            return Err(GradebookError::Maximum(text.into()));
        }
        // Where ids do match, a namesake with another id is another person.
        let paired_by_name = by_id.is_empty();
        let pairs = if paired_by_name { roster.pair_by_name(students) } else { by_id };
        if pairs.is_empty() {
            return Err(GradebookError::NoMatch(students[0].id.clone()));
        }
        let absent = rows.iter().filter(|row| !pairs.contains_key(row));
        let absent =
            absent.map(|&row| roster.describe(row)).filter(|who| !who.is_empty()).collect();
        Ok(Self { sheet, header, column, pairs, paired_by_name, absent })
    }

    /// `results` are those of the download's students, in their order.
    pub fn fill(&self, results: &[Graded]) -> Filled {
        let out_of = columns::maximum(&self.sheet, self.header, self.column);
        let maximum = out_of.and_then(columns::number).filter(|&maximum| maximum > 0.0);
        let mark = if self.uses_decimal_comma(out_of) { "," } else { "." };
        let mut filled = Filled::default();
        let mut changes = Vec::new();
        let mut has_row = vec![false; results.len()];
        for (&row, &student) in &self.pairs {
            let Some(result) = results.get(student) else { continue };
            has_row[student] = true;
            let before = self.sheet.text(row, self.column);
            let is_excused = matches!(&*columns::plain(before), "ex" | "excused" | "exempt");
            let Some(score) = result.score().filter(|_| !is_excused) else {
                filled.left.push(result.id.clone());
                continue;
            };
            filled.scaled_to = maximum.filter(|&out_of| out_of != result.max_score());
            let scale =
                filled.scaled_to.map_or(1.0, |to| to / result.max_score().max(f64::EPSILON));
            let after = points(score * scale);
            if columns::number(before).is_some_and(|before| points(before) != after) {
                filled.replaced.push(result.id.clone());
            }
            changes.push((row, after.replace('.', mark)));
        }
        let without_row = results.iter().zip(has_row).filter(|(_, has_row)| !has_row);
        Filled {
            bytes: self.sheet.with_column(self.column, &changes),
            column: self.sheet.text(self.header, self.column).into(),
            paired_by_name: self.paired_by_name,
            entered: changes.len(),
            without_row: without_row.map(|(result, _)| result.id.clone()).collect(),
            without_submission: self.absent.clone(),
            ..filled
        }
    }

    /// Follows the first decimal number in the file.
    fn uses_decimal_comma(&self, out_of: Option<&str>) -> bool {
        let cells = self.sheet.rows[self.header + 1..].iter().flatten();
        let mark_of = |text: &str| {
            let (_, fraction) = text.rsplit_once(['.', ','])?;
            let is_decimal = fraction.len() <= 2 && columns::number(text).is_some();
            is_decimal.then(|| text[..text.len() - fraction.len()].ends_with(','))
        };
        out_of.into_iter().chain(cells.map(|cell| &*cell.text)).find_map(mark_of).unwrap_or(false)
    }
}
