//! What an export says about people: which rows are students, and what kind of id each column holds.
//!
//! Headers are translated, so a system's export is also known by the shape of its cells.

use super::person::Name;
use super::titles::{Form, title_in};
use crate::sheet::{Cell, Sheet, id_key, plain};
use std::collections::BTreeSet;

/// Numbers of different kinds are unrelated, even when they are equal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum IdKind {
    /// Canvas's own number for a user.
    Canvas,
    /// Moodle's number for a student in one assignment, as in `Participant 12`.
    Participant,
    UserName,
    /// The institution's number for a student.
    StudentNumber,
    Email,
    /// The header says only that it is an id.
    Unstated,
}

fn kind_in_header(header: &str) -> Option<IdKind> {
    Some(match &*plain(header) {
        "username" | "sisloginid" => IdKind::UserName,
        "studentid" | "sisuserid" | "idnumber" | "sid" => IdKind::StudentNumber,
        "email" | "emailaddress" => IdKind::Email,
        "id" | "identifier" => IdKind::Unstated,
        _ => return None,
    })
}

fn is_naming(header: &str) -> bool {
    const NAMING: [&str; 6] = ["firstname", "lastname", "surname", "fullname", "name", "student"];
    NAMING.contains(&&*plain(header))
}

/// A header row has ids above all, and then a column for grades.
pub(super) fn likeness(row: &[Cell]) -> usize {
    let ids = row.iter().filter(|cell| kind_in_header(&cell.text).is_some()).count();
    2 * ids + usize::from(row.iter().any(|cell| title_in(&cell.text).is_some()))
}

#[derive(Debug)]
pub(super) struct Export {
    pub(super) sheet: Sheet,
    /// The rows of students.
    pub(super) rows: Vec<usize>,
    /// The rows that Canvas puts between the header and the students, such as `Points Possible`.
    pub(super) preamble: Vec<usize>,
    /// For each column.
    kinds: Vec<Option<IdKind>>,
    /// The columns that together hold a student's name.
    pub(super) naming: Vec<usize>,
}

impl Export {
    pub(super) fn new(sheet: Sheet) -> Self {
        let headers = sheet.headers();
        let mut kinds: Vec<_> = headers.iter().map(|cell| kind_in_header(&cell.text)).collect();
        let has_form =
            |form| headers.iter().any(|h| title_in(&h.text).is_some_and(|t| t.0 == form));
        let column_of = |word| headers.iter().position(|cell| plain(&cell.text) == word);
        let mut naming: Vec<_> =
            (0..headers.len()).filter(|&at| is_naming(&headers[at].text)).collect();

        let is_canvas = has_form(Form::Canvas) || column_of("sisuserid").is_some();
        let canvas_id = column_of("id").filter(|_| is_canvas);
        if let Some(at) = canvas_id {
            kinds[at] = Some(IdKind::Canvas);
            if naming.is_empty() {
                naming.extend(0..at);
            }
        }
        let first = headers.iter().position(|cell| !cell.text.is_empty()).unwrap_or(0);
        let participants = column_of("identifier").or_else(|| {
            let is_free = matches!(kinds[first], None | Some(IdKind::Unstated));
            (is_free && !naming.contains(&first) && are_participants(&sheet, first))
                .then_some(first)
        });
        if let Some(at) = participants {
            kinds[at] = Some(IdKind::Participant);
        }
        // Blackboard starts with the last name, the first name and the user name.
        if has_form(Form::Blackboard)
            && !kinds.contains(&Some(IdKind::UserName))
            && headers.get(2).is_some_and(|third| title_in(&third.text).is_none())
        {
            kinds[2].get_or_insert(IdKind::UserName);
        }

        let is_idless = |row| {
            canvas_id.is_some()
                && (0..kinds.len()).all(|at| kinds[at].is_none() || sheet.text(row, at).is_empty())
        };
        let first_student = sheet.body().find(|&row| !is_idless(row)).unwrap_or(0);
        let (preamble, rows) = sheet.body().partition(|&row| {
            row < first_student
                || sheet.rows[row].iter().any(|cell| plain(&cell.text).contains("pointspossible"))
        });
        Self { sheet, rows, preamble, kinds, naming }
    }

    pub(super) fn header(&self, column: usize) -> &str {
        self.sheet.text(self.sheet.header, column)
    }

    pub(super) fn all_columns(&self) -> std::ops::Range<usize> {
        0..self.kinds.len()
    }

    pub(super) fn columns_of(&self, kinds: &[IdKind]) -> Vec<usize> {
        let is_wanted = |at: &usize| self.kinds[*at].is_some_and(|kind| kinds.contains(&kind));
        self.all_columns().filter(is_wanted).collect()
    }

    /// The column of participants, if this is Moodle's grading worksheet.
    pub(super) fn participants(&self) -> Option<usize> {
        self.columns_of(&[IdKind::Participant]).first().copied()
    }

    pub(super) fn is_about_people(&self, column: usize) -> bool {
        self.kinds[column].is_some() || self.naming.contains(&column)
    }

    /// The columns with a known header. If the headers are translated, those whose cells all differ.
    pub(super) fn id_columns(&self) -> Vec<usize> {
        let known: Vec<_> = self.all_columns().filter(|&at| self.kinds[at].is_some()).collect();
        let could_be_ids = |&at: &usize| {
            let cells: BTreeSet<_> = self.cells(at).filter(|text| !text.is_empty()).collect();
            title_in(self.header(at)).is_none() && cells.len() == self.rows.len()
        };
        if known.is_empty() { self.all_columns().filter(could_be_ids).collect() } else { known }
    }

    /// The students' cells of a column.
    pub(super) fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |&row| self.sheet.text(row, column))
    }

    /// The id in a cell, in the form in which ids are compared.
    pub(super) fn id(&self, row: usize, column: usize) -> String {
        let text = self.sheet.text(row, column);
        let is_participant = self.kinds[column] == Some(IdKind::Participant);
        id_key(participant(text).filter(|_| is_participant).map_or(text, |(_, number)| number))
    }

    pub(super) fn joined(&self, row: usize, columns: &[usize]) -> String {
        let parts: Vec<_> = columns.iter().map(|&at| self.sheet.text(row, at)).collect();
        parts.join(" ").trim().into()
    }

    pub(super) fn name(&self, row: usize) -> Option<Name> {
        Name::new(&self.joined(row, &self.naming))
    }

    /// How to speak of a row: its name and its first id.
    pub(super) fn describe(&self, row: usize, id_columns: &[usize]) -> String {
        let mut ids = id_columns.iter().map(|&column| self.sheet.text(row, column));
        match (self.joined(row, &self.naming), ids.find(|id| !id.is_empty())) {
            (name, Some(id)) if !name.is_empty() => format!("{name} ({id})"),
            (name, id) => id.map_or(name, String::from),
        }
    }
}

/// The word and the number of `Participant 12`, in any language. `s12` and `stu12` are user names.
pub(super) fn participant(text: &str) -> Option<(&str, &str)> {
    let word = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_word = word.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase())
        && (word.len() > 4 || !word.is_ascii());
    (is_word && word.len() < text.len()).then(|| (word.trim(), &text[word.len()..]))
}

fn are_participants(sheet: &Sheet, column: usize) -> bool {
    let cells = sheet.body().map(|row| sheet.text(row, column)).filter(|text| !text.is_empty());
    let mut words = cells.map(|text| participant(text).map(|(word, _)| word));
    words.next().flatten().is_some_and(|first| words.all(|word| word == Some(first)))
}
