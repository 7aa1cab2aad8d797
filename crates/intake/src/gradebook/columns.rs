//! Finds the columns to fill, and what the grades are out of.

use super::GradebookError;
use super::export::Export;
use super::titles::title_in;
use crate::sheet::{number, plain};
use crate::{choice, names};
use regex_lite::Regex;
use std::sync::LazyLock;

impl Export {
    /// The column whose header is `wanted`, or else the only one that contains it.
    pub(super) fn column_named(&self, wanted: &str) -> Result<usize, GradebookError> {
        let all: Vec<_> = self.all_columns().collect();
        let exact = |header: &str| plain(header) == plain(wanted) || is_titled(header, wanted);
        let partial = |header: &str| plain(header).contains(&plain(wanted));
        let found = self.only(&all, exact).or_else(|| self.only(&all, partial));
        found.ok_or_else(|| GradebookError::NoSuchColumn {
            wanted: wanted.into(),
            headers: self.quoted(&all),
        })
    }

    /// The only column for grades, or the only one named like the assignment.
    pub(super) fn grade_column(&self, title: Option<&str>) -> Result<usize, GradebookError> {
        let free = self.all_columns().filter(|&at| !self.is_about_people(at));
        let free = free.filter(|&at| !self.header(at).is_empty());
        let (titled, others): (Vec<_>, Vec<_>) =
            free.partition(|&at| title_in(self.header(at)).is_some());
        let among = if titled.is_empty() { &others } else { &titled };
        let sole = self.only(among, |_| true).filter(|&at| {
            // In a teacher's own sheet, a column that is in use may be anything.
            !titled.is_empty()
                || (self.participants().is_none() && self.cells(at).all(str::is_empty))
        });
        sole.or_else(|| self.only(among, |header| title.is_some_and(|t| is_titled(header, t))))
            .or_else(|| self.only(among, choice::mentions_game))
            .ok_or_else(|| {
                let all: Vec<_> = self.all_columns().collect();
                GradebookError::WhichColumn(self.quoted(if among.is_empty() {
                    &all
                } else {
                    among
                }))
            })
    }

    /// The column of feedback that goes with a column of grades. It stands before the next one,
    /// except in a worksheet, which has no next one.
    pub(super) fn comment_column(&self, grades: usize) -> Option<usize> {
        let is_grades = |at: usize| title_in(self.header(at)).is_some();
        // Moodle's gradebook heads it `Assignment: TITLE (Feedback)`.
        let title = |at| self.header(at).rsplit_once('(').map(|(title, _)| title);
        let is_feedback = |&at: &usize| {
            let header = plain(self.header(at));
            header.contains("feedback")
                && !header.contains("format")
                && title(at).is_none_or(|own| Some(own) == title(grades))
        };
        if self.participants().is_some() {
            return self.all_columns().find(is_feedback);
        }
        // In a teacher's own sheet, the columns of other grades cannot be told.
        let reach = if is_grades(grades) { usize::MAX } else { 1 };
        let after = self.all_columns().skip(grades + 1).take(reach);
        after.take_while(|&at| !is_grades(at)).find(is_feedback)
    }

    /// Refuses a column whose cells must not be written over.
    pub(super) fn check_fillable(&self, column: usize) -> Result<(), GradebookError> {
        let is_formula =
            |&row: &usize| self.sheet.rows[row].get(column).is_some_and(|cell| cell.is_formula);
        if self.is_about_people(column) {
            Err(self.not_fillable(column, "ids or names"))
        } else if self.rows.iter().any(is_formula) {
            Err(self.not_fillable(column, "formulas"))
        } else {
            Ok(())
        }
    }

    fn not_fillable(&self, column: usize, holds: &'static str) -> GradebookError {
        GradebookError::NotFillable { header: self.header(column).into(), holds }
    }

    /// The text of the number that a column is out of, if the export gives one.
    pub(super) fn maximum(&self, column: usize) -> Result<Option<&str>, GradebookError> {
        static IN_HEADER: LazyLock<Regex> =
            LazyLock::new(|| crate::regex(r"\[[^\[\d]*(\d[\d.,]*)[^\[]*\]\s*\|"));
        let header = self.header(column);
        if self.is_on_a_scale(column) || header.to_lowercase().ends_with("(letter)") {
            return Err(self.not_fillable(column, "the grades of a scale, not points"));
        }
        let in_header = IN_HEADER.captures(header).and_then(|parts| Some(parts.get(1)?.as_str()));
        let percent = header.to_lowercase().ends_with("(percentage)").then_some("100");
        let in_row = self.preamble.last().map(|&row| self.sheet.text(row, column));
        let text = in_header.or(percent).or(in_row).or_else(|| self.maximum_in_column(column));
        match text.filter(|text| !text.is_empty()) {
            Some(text) if number(text).is_none() => Err(GradebookError::Maximum(text.into())),
            text => Ok(text),
        }
    }

    /// In any language, Moodle's worksheet gives the maximum just after the grade, in every row.
    fn maximum_in_column(&self, grades: usize) -> Option<&str> {
        match self.all_columns().find(|&at| plain(self.header(at)) == "maximumgrade") {
            Some(at) => {
                let mut cells = self.cells(at);
                cells.clone().find(|text| number(text).is_some()).or_else(|| cells.next())
            }
            None => self.repeated_after(grades).filter(|text| number(text).is_some()),
        }
    }

    /// In place of the maximum, the worksheet then lists the words of the scale.
    fn is_on_a_scale(&self, grades: usize) -> bool {
        let is_list = |text: &str| {
            let is_time = text.contains(':');
            text.contains('\n') || (text.contains(',') && !is_time && number(text).is_none())
        };
        plain(self.header(grades + 1)) == "scale"
            || self.repeated_after(grades).is_some_and(is_list)
    }

    /// What every row of a worksheet holds in the column after the grades.
    fn repeated_after(&self, grades: usize) -> Option<&str> {
        self.participants()?;
        let mut cells = self.cells(grades + 1).filter(|text| !text.is_empty());
        cells.next().filter(|&first| cells.all(|text| text == first))
    }

    fn only(&self, among: &[usize], is_wanted: impl Fn(&str) -> bool) -> Option<usize> {
        let mut found = among.iter().filter(|&&column| is_wanted(self.header(column)));
        found.next().copied().filter(|_| found.next().is_none())
    }

    fn quoted(&self, columns: &[usize]) -> String {
        names::list(columns.iter().map(|&column| format!("`{}`", self.header(column))))
    }
}

fn is_titled(header: &str, title: &str) -> bool {
    let own = title_in(header).map_or(header, |(_, own)| own);
    !plain(title).is_empty() && plain(own) == plain(title)
}
