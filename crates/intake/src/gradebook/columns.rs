//! Finds the header row of an export, the column to fill, and what that column is out of.

use super::GradebookError;
use super::sheet::{Cell, DELIMITERS, Sheet};
use crate::{choice, names};
use regex_lite::Regex;
use std::sync::LazyLock;

/// How far down the header may be, under titles and empty rows.
const HEADER_ROWS: usize = 20;

/// Headers of the columns that identify a student.
const IDENTIFYING: [&str; 10] = [
    "username",
    "id",
    "identifier",
    "studentid",
    "sisuserid",
    "sisloginid",
    "idnumber",
    "sid",
    "email",
    "emailaddress",
];

/// The letters and digits of a text, in lower case.
pub(super) fn plain(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub(super) fn is_identifying(header: &str) -> bool {
    IDENTIFYING.contains(&&*plain(header))
}

/// The assignment's title, if this is the header of a column that can take grades.
fn title_in(header: &str) -> Option<&str> {
    static FORMS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
        let blackboard = r"^(.*?)\s*(?:\[[^\[]*\])?\s*\|\s*\d+$";
        let canvas = r"^(.*?)\s*\(\d+\)$";
        let moodle = r"^assignment:\s*(.*?)\s*\(real\)$";
        let worksheet = "^(grade)$";
        [blackboard, canvas, moodle, worksheet].map(|form| crate::regex(&format!("(?is){form}")))
    });
    let title = FORMS.iter().find_map(|form| form.captures(header)?.get(1))?.as_str();
    let is_sum = matches!(&*plain(title), "total" | "weightedtotal" | "overallgrade");
    (!is_sum).then_some(title)
}

/// The file, split by the delimiter that makes the most sense, and its header row.
pub(super) fn find_header(file: &[u8]) -> Result<(Sheet, usize), GradebookError> {
    let sense = |row: &[Cell]| {
        let ids = row.iter().filter(|cell| is_identifying(&cell.text)).count();
        let grades = row.iter().filter(|cell| title_in(&cell.text).is_some()).count();
        let filled = row.iter().filter(|cell| !cell.text.is_empty()).count();
        (filled > 1, ids, grades.min(1), filled)
    };
    let readings = DELIMITERS.iter().rev().filter_map(|&delimiter| {
        let sheet = Sheet::parse(file, delimiter);
        let rows = sheet.rows.iter().take(HEADER_ROWS).enumerate().rev();
        let (header, sense) = rows.map(|(at, row)| (at, sense(row))).max_by_key(|row| row.1)?;
        Some((sense, sheet, header))
    });
    match readings.max_by_key(|reading| reading.0) {
        Some((_, Sheet { open_quote: Some(line), .. }, _)) => Err(GradebookError::OpenQuote(line)),
        Some(((true, ..), sheet, header)) => Ok((sheet, header)),
        _ => Err(GradebookError::NoHeader),
    }
}

/// The column whose header is `wanted`, or else the only one that contains it.
pub(super) fn named(headers: &[Cell], wanted: &str) -> Result<usize, GradebookError> {
    let all: Vec<_> = (0..headers.len()).collect();
    let exact = |header: &str| {
        [Some(header), title_in(header)].into_iter().flatten().any(|t| plain(t) == plain(wanted))
    };
    let partial = |header: &str| plain(header).contains(&plain(wanted));
    let found = only(headers, &all, exact).or_else(|| only(headers, &all, partial));
    found.ok_or_else(|| GradebookError::NoSuchColumn {
        wanted: wanted.into(),
        headers: quoted(headers, &all),
    })
}

/// The only column for grades, or the only one named like the assignment.
pub(super) fn guessed(headers: &[Cell], title: Option<&str>) -> Result<usize, GradebookError> {
    let all: Vec<_> = (0..headers.len()).collect();
    let graded: Vec<_> =
        (0..headers.len()).filter(|&at| title_in(&headers[at].text).is_some()).collect();
    let is_titled = |header: &str| title_in(header).map(plain) == title.map(plain);
    only(headers, &graded, |_| true)
        .or_else(|| only(headers, &graded, is_titled))
        .or_else(|| only(headers, &graded, choice::mentions_game))
        .ok_or_else(|| {
            GradebookError::WhichColumn(quoted(
                headers,
                if graded.is_empty() { &all } else { &graded },
            ))
        })
}

fn only(headers: &[Cell], among: &[usize], is_wanted: impl Fn(&str) -> bool) -> Option<usize> {
    let mut found = among.iter().filter(|&&column| is_wanted(&headers[column].text));
    found.next().copied().filter(|_| found.next().is_none())
}

fn quoted(headers: &[Cell], columns: &[usize]) -> String {
    names::list(columns.iter().map(|&column| format!("`{}`", headers[column].text)))
}

/// Canvas puts rows that are not students under the header.
pub(super) fn is_points_row(sheet: &Sheet, row: usize) -> bool {
    sheet.rows[row].iter().any(|cell| plain(&cell.text).contains("pointspossible"))
}

/// The text that says what a column is out of: in Blackboard's header, Canvas's row or Moodle's column.
pub(super) fn maximum(sheet: &Sheet, header: usize, column: usize) -> Option<&str> {
    static IN_HEADER: LazyLock<Regex> =
        LazyLock::new(|| crate::regex(r"\[[^\[\d]*(\d[\d.,]*)[^\[]*\]\s*\|"));
    let rows = header + 1..sheet.rows.len();
    let in_header = IN_HEADER.captures(sheet.text(header, column)).and_then(|parts| parts.get(1));
    let in_row = rows.clone().find(|&row| is_points_row(sheet, row));
    let in_column = || {
        let at = sheet.rows[header].iter().position(|cell| plain(&cell.text) == "maximumgrade")?;
        let mut cells = rows.map(|row| sheet.text(row, at));
        cells.clone().find(|text| number(text).is_some()).or_else(|| cells.next())
    };
    (in_header.map(|number| number.as_str()))
        .or(in_row.map(|row| sheet.text(row, column)))
        .or_else(in_column)
        .filter(|text| !text.is_empty())
}

/// Reads `1000`, `1,000.00` or `1.000,00`. Three digits after the only mark make it a thousands mark.
pub(super) fn number(text: &str) -> Option<f64> {
    text.find(|c: char| c.is_ascii_digit())?;
    let (whole, fraction) = match text.rsplit_once(['.', ',']) {
        Some((whole, fraction)) if fraction.len() != 3 || whole.len() > 1 => (whole, fraction),
        _ => (text, "0"),
    };
    let whole: String =
        whole.chars().filter(|c| !matches!(c, '.' | ',') && !c.is_whitespace()).collect();
    format!("{whole}.{fraction}").parse().ok().filter(|number: &f64| number.is_finite())
}
