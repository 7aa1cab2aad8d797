//! Pairs the rows of a gradebook with the students of a download.

use super::columns::{is_identifying, plain};
use super::sheet::Sheet;
use crate::Student;
use std::collections::BTreeMap;

/// For each row, the index of its student.
pub(super) type Pairs = BTreeMap<usize, usize>;

pub(super) struct Roster<'a> {
    pub(super) sheet: &'a Sheet,
    pub(super) header: usize,
    pub(super) rows: &'a [usize],
    /// The column to fill, which never identifies anyone.
    pub(super) target: usize,
}

impl Roster<'_> {
    /// Pairs by the one column that knows the most ids, since a number in another column could
    /// be someone else's id by chance. Then by email address.
    pub(super) fn pair_by_id(&self, students: &[Student]) -> Pairs {
        let ids = unique(students.iter().map(|student| Some(key(&student.id))));
        let emails = unique(students.iter().map(|student| student.email.as_deref().map(key)));
        let best = |known: &BTreeMap<String, usize>| {
            let by_column = self.id_columns().into_iter().rev().map(|column| {
                let student = |row| known.get(&key(self.sheet.text(row, column))).copied();
                self.rows.iter().filter_map(|&row| Some((row, student(row)?))).collect::<Pairs>()
            });
            by_column.max_by_key(Pairs::len).unwrap_or_default()
        };
        let mut pairs = best(&emails);
        let by_id = best(&ids);
        pairs.retain(|_, student| !by_id.values().any(|other| other == student));
        pairs.extend(by_id);
        pairs
    }

    /// Pairs names that occur once on each side. Moodle's gradebook has nothing else in common
    /// with its download.
    pub(super) fn pair_by_name(&self, students: &[Student]) -> Pairs {
        let known = unique(students.iter().map(|student| student.name.as_deref().map(name_key)));
        let listed = unique(self.rows.iter().map(|&row| Some(name_key(&self.name(row)))));
        let pair = |(name, &at): (&String, &usize)| Some((self.rows[at], *known.get(name)?));
        listed.iter().filter_map(pair).collect()
    }

    /// An id such as `2.02314E+12`, which is what Excel saves of a long number.
    pub(super) fn rounded_id(&self) -> Option<&str> {
        let is_rounded = |id: &&str| {
            id.contains(['.', ','])
                && id.contains(['e', 'E'])
                && id.replace(',', ".").parse::<f64>().is_ok()
        };
        let cells = |column| self.rows.iter().map(move |&row| self.sheet.text(row, column));
        self.id_columns().into_iter().flat_map(cells).find(is_rounded)
    }

    /// How to speak of a row: its name and its first id.
    pub(super) fn describe(&self, row: usize) -> String {
        let mut ids = self.id_columns().into_iter().map(|column| self.sheet.text(row, column));
        match (self.name(row), ids.find(|id| !id.is_empty())) {
            (name, Some(id)) if !name.is_empty() => format!("{name} ({id})"),
            (name, id) => id.map_or(name, String::from),
        }
    }

    /// The columns with a known header. If the headers are translated, any may be the one.
    fn id_columns(&self) -> Vec<usize> {
        let known = self.columns(is_identifying);
        if known.is_empty() { self.columns(|_| true) } else { known }
    }

    fn name(&self, row: usize) -> String {
        const NAMING: [&str; 6] =
            ["firstname", "lastname", "surname", "fullname", "name", "student"];
        let columns = self.columns(|header| NAMING.contains(&&*plain(header)));
        let parts: Vec<_> =
            columns.into_iter().map(|column| self.sheet.text(row, column)).collect();
        parts.join(" ").trim().into()
    }

    fn columns(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
        let all = 0..self.sheet.rows[self.header].len();
        all.filter(|&at| at != self.target && is_wanted(self.sheet.text(self.header, at))).collect()
    }
}

/// An id as a spreadsheet may have left it. Moodle writes `Participant 12`, in any language.
fn key(id: &str) -> String {
    let id = id.trim_start_matches(['\'', '=']).trim_matches('"').trim().to_lowercase();
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let word = id.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_participant = word.ends_with(char::is_whitespace)
        || word.starts_with("teilnehmer")
        || word.starts_with("participant")
        || word.starts_with("参与");
    let number = if is_participant { &id[word.len()..] } else { id.trim_end_matches(".0") };
    if is_number(number) { format!("{:0>1}", number.trim_start_matches('0')) } else { id }
}

/// The words of a name in any order.
fn name_key(name: &str) -> String {
    let mut words: Vec<_> = name.split([' ', ',']).map(plain).filter(|w| !w.is_empty()).collect();
    words.sort();
    words.join(" ")
}

/// The position of each key that occurs exactly once.
fn unique(keys: impl Iterator<Item = Option<String>>) -> BTreeMap<String, usize> {
    let mut seen = BTreeMap::new();
    for (at, key) in keys.enumerate() {
        if let Some(key) = key.filter(|key| !key.is_empty()) {
            seen.entry(key).and_modify(|first| *first = None).or_insert(Some(at));
        }
    }
    seen.into_iter().filter_map(|(key, at)| Some((key, at?))).collect()
}
