//! Fills in a copy of a gradebook that was exported from Blackboard, Canvas or Moodle.

mod columns;
mod comment;
mod error;
mod export;
mod person;
mod roster;
mod titles;

pub use error::GradebookError;

use crate::sheet::{Changes, Sheet, Value, number, plain};
use crate::{Download, Error, Graded, names, points};
use export::Export;
use roster::{Basis, Pairs, Roster};
use std::path::Path;

/// What a teacher says about an export. A column is named by all or part of its header, and
/// whatever is not named is looked for.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct GradebookOptions {
    /// The column for the scores.
    pub column: Option<String>,
    /// The column that holds the ids of the download.
    pub id_column: Option<String>,
    pub comment_column: Option<String>,
    /// The tab of a workbook.
    pub sheet: Option<String>,
}

/// An instructor's export, paired with the students of a download.
#[derive(Debug)]
pub struct Gradebook {
    export: Export,
    column: usize,
    comment_column: Option<usize>,
    /// What the column is out of, as the export writes it.
    maximum: Option<String>,
    pairs: Pairs,
    basis: Basis,
    namesakes: Vec<usize>,
}

/// A gradebook with the scores in it.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Filled {
    pub bytes: Vec<u8>,
    /// The header of the column that was filled.
    pub column: String,
    /// The header of the column that got the comments.
    pub comment_column: Option<String>,
    /// What the scores were scaled to, if the column is not out of the assignment's points.
    pub scaled_to: Option<f64>,
    /// What the scores are out of, if the export does not say what the column is out of.
    pub assumed_maximum: Option<f64>,
    /// Whether students were paired by name, for want of ids.
    pub paired_by_name: bool,
    /// Whether each row got the score of its group.
    pub paired_by_team: bool,
    /// How many scores were entered.
    pub entered: usize,
    /// Students whose earlier grade was replaced by another.
    pub replaced: Vec<String>,
    /// Students whose cell was left as it was, because they have no score yet or are excused.
    pub left: Vec<String>,
    /// Students of the download who have no row.
    pub without_row: Vec<String>,
    /// Students who got no row because they had to be paired by a name that another has too.
    pub namesakes: Vec<String>,
    /// Rows that match no student of the download.
    pub without_submission: Vec<String>,
}

impl Gradebook {
    /// Reads an export. `column` is all or part of the header of the column to fill.
    ///
    /// # Errors
    /// As [`Self::open_with`].
    pub fn open(path: &Path, column: Option<&str>, download: &Download) -> Result<Self, Error> {
        let column = column.map(String::from);
        Self::open_with(path, &GradebookOptions { column, ..Default::default() }, download)
    }

    /// Reads an export, as delimited text or `.xlsx`.
    ///
    /// # Errors
    /// When the file cannot be read, the column or the students cannot be found in it, or a score
    /// could reach another's row.
    pub fn open_with(
        path: &Path,
        options: &GradebookOptions,
        download: &Download,
    ) -> Result<Self, Error> {
        let file = crate::read_record(path)?;
        Sheet::read(&path.to_string_lossy(), &file, export::likeness)
            .map_err(GradebookError::from)
            .and_then(|sheets| Self::among(sheets, options, download))
            .map_err(|cause| Error::Gradebook { path: path.into(), cause })
    }

    /// The sheet that is named, or the only one that can be filled.
    fn among(
        mut sheets: Vec<Sheet>,
        options: &GradebookOptions,
        download: &Download,
    ) -> Result<Self, GradebookError> {
        let tabs = names::list(sheets.iter().filter_map(Sheet::tab).map(|tab| format!("`{tab}`")));
        if let Some(wanted) = &options.sheet {
            sheets.retain(|sheet| sheet.tab().is_none_or(|tab| plain(tab) == plain(wanted)));
        }
        // If none can be filled, the likeliest gives the reason.
        sheets.sort_by_key(|sheet| std::cmp::Reverse(export::likeness(sheet.headers())));
        let tried = sheets.into_iter().map(|sheet| Self::new(sheet, options, download));
        let (mut fit, unfit): (Vec<_>, Vec<_>) = tried.partition(Result::is_ok);
        match (fit.pop(), fit.is_empty(), unfit.into_iter().next()) {
            (Some(only), true, _) | (None, _, Some(only)) => only,
            _ => Err(GradebookError::WhichSheet(tabs)),
        }
    }

    fn new(
        sheet: Sheet,
        options: &GradebookOptions,
        download: &Download,
    ) -> Result<Self, GradebookError> {
        let export = Export::new(sheet);
        let named = |wanted: &Option<String>| {
            wanted.as_deref().map(|wanted| export.column_named(wanted)).transpose()
        };
        let column = match named(&options.column)? {
            Some(column) => column,
            None => export.grade_column(download.title.as_deref())?,
        };
        let comment_column = named(&options.comment_column)?.or(export.comment_column(column));
        let comment_column = comment_column.filter(|&comments| comments != column);
        [column].into_iter().chain(comment_column).try_for_each(|at| export.check_fillable(at))?;
        let maximum = export.maximum(column)?.map(String::from);
        let roster = Roster::new(&export, download, column);
        let (pairs, basis) = roster.pair(named(&options.id_column)?)?;
        let namesakes = if basis == Basis::Name { roster.namesakes() } else { Vec::new() };
        Ok(Self { export, column, comment_column, maximum, pairs, basis, namesakes })
    }

    /// `results` are those of the download's students, in their order.
    pub fn fill(&self, results: &[Graded]) -> Filled {
        let sheet = &self.export.sheet;
        let maximum = self.maximum.as_deref().and_then(number).filter(|&maximum| maximum > 0.0);
        let mark = if self.uses_decimal_comma() { "," } else { "." };
        let (mut filled, mut changes) = (Filled::default(), Changes::new());
        let mut has_row = vec![false; results.len()];
        for (&row, &student) in &self.pairs {
            let Some(result) = results.get(student) else { continue };
            has_row[student] = true;
            let who = match self.basis {
                Basis::Team => self.export.describe(row, &self.export.id_columns()),
                Basis::Id | Basis::Name => result.id.clone(),
            };
            let before = sheet.text(row, self.column);
            let is_excused = matches!(&*plain(before), "ex" | "excused" | "exempt");
            let Some(score) = result.score().filter(|_| !is_excused) else {
                filled.left.push(who);
                continue;
            };
            filled.scaled_to = maximum.filter(|&out_of| out_of != result.max_score());
            filled.assumed_maximum = maximum.is_none().then_some(result.max_score());
            let scale =
                filled.scaled_to.map_or(1.0, |to| to / result.max_score().max(f64::EPSILON));
            let after = points(score * scale);
            if number(before).is_some_and(|before| points(before) != after) {
                filled.replaced.push(who);
            }
            changes.insert((row, self.column), Value::Number(after.replace('.', mark)));
            filled.entered += 1;
            if let Some(column) = self.comment_column {
                let comment = comment::merged(sheet.written(row, column), result, score);
                changes.insert((row, column), Value::Text(comment));
            }
        }
        for (student, result) in results.iter().enumerate().filter(|(at, _)| !has_row[*at]) {
            let is_namesake = self.namesakes.contains(&student);
            let list = if is_namesake { &mut filled.namesakes } else { &mut filled.without_row };
            list.push(result.id.clone());
        }
        Filled {
            bytes: sheet.with(&changes),
            column: self.export.header(self.column).into(),
            comment_column: self.comment_column.map(|column| self.export.header(column).into()),
            paired_by_name: self.basis == Basis::Name,
            paired_by_team: self.basis == Basis::Team,
            without_submission: self.unpaired_rows(),
            ..filled
        }
    }

    fn unpaired_rows(&self) -> Vec<String> {
        let ids = self.export.id_columns();
        let rows = self.export.rows.iter().filter(|row| !self.pairs.contains_key(row));
        rows.map(|&row| self.export.describe(row, &ids)).filter(|who| !who.is_empty()).collect()
    }

    /// Follows the first decimal number in the file. A workbook stores numbers in one way only.
    fn uses_decimal_comma(&self) -> bool {
        let sheet = &self.export.sheet;
        let cells = sheet.body().flat_map(|row| &sheet.rows[row]).map(|cell| &*cell.text);
        let mark_of = |text: &str| {
            let (_, fraction) = text.rsplit_once(['.', ','])?;
            let is_decimal = fraction.len() <= 2 && number(text).is_some();
            is_decimal.then(|| text[..text.len() - fraction.len()].ends_with(','))
        };
        let first = self.maximum.as_deref().into_iter().chain(cells).find_map(mark_of);
        sheet.tab().is_none() && first == Some(true)
    }
}
