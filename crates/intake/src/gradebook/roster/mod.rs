//! Pairs the rows of a gradebook with the students of a download.
//!
//! An id pairs only with an id of its own kind, or where something else bears the match out.
//! Whatever could put a score in another's row is an error.

mod by_name;
mod moodle;

use super::GradebookError;
use super::export::{Export, IdKind};
use super::person::Name;
use crate::sheet::{id_key, is_rounded_id};
use crate::{Download, Layout, Student};
use std::collections::BTreeMap;

/// For each row, the index of its student or team.
pub(super) type Pairs = BTreeMap<usize, usize>;
/// Rows with students, before it is known that they do not clash.
type Matches = Vec<(usize, usize)>;

/// What the pairs rest on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Basis {
    Id,
    Name,
    Team,
}

pub(super) struct Roster<'a> {
    export: &'a Export,
    students: &'a [Student],
    layout: Layout,
    /// The column to fill, which never identifies anyone.
    target: usize,
    names: Vec<Option<Name>>,
}

impl<'a> Roster<'a> {
    pub(super) fn new(export: &'a Export, download: &'a Download, target: usize) -> Self {
        let students = download.students();
        let names = students.iter().map(|student| Name::new(student.name.as_ref()?)).collect();
        Self { export, students, layout: download.layout(), target, names }
    }

    /// `id_column` is the one that the teacher says holds the download's ids.
    pub(super) fn pair(&self, id_column: Option<usize>) -> Result<(Pairs, Basis), GradebookError> {
        let (matches, basis) = match id_column {
            Some(column) => (self.by_id(column), Basis::Id),
            None => self.find()?,
        };
        if matches.is_empty() {
            return Err(self.why_none());
        }
        let (mut pairs, mut rows) = (Pairs::new(), BTreeMap::new());
        let id = |student: usize| self.students[student].id.clone();
        for (row, student) in matches {
            if let Some(other) = pairs.insert(row, student).filter(|&other| other != student) {
                let ids = [id(other), id(student)];
                return Err(GradebookError::TwoStudents { row: row + 1, ids });
            }
            let other = rows.insert(student, row).filter(|&other| other != row);
            if let Some(other) = other.filter(|_| basis != Basis::Team) {
                let rows = [other.min(row) + 1, other.max(row) + 1];
                return Err(GradebookError::TwoRows { id: id(student), rows });
            }
        }
        Ok((pairs, basis))
    }

    fn find(&self) -> Result<(Matches, Basis), GradebookError> {
        use IdKind::{Canvas, Email, Participant, StudentNumber, Unstated, UserName};
        let own = self.export.columns_of(match self.layout {
            Layout::Blackboard => &[UserName],
            Layout::Canvas => &[Canvas],
            Layout::Moodle => &[Participant],
            Layout::Gradescope => &[StudentNumber, Unstated],
            Layout::Plain | Layout::Pattern => &[UserName, StudentNumber, Email, Unstated],
        });
        let mut matches: Matches = own.iter().flat_map(|&column| self.by_id(column)).collect();
        match self.layout {
            Layout::Moodle => {
                let teams = self.by_team();
                if !teams.is_empty() {
                    return Ok((teams, Basis::Team));
                }
                self.check_participants(&matches)?;
            }
            Layout::Canvas => self.check_readings(&own)?,
            _ if matches.is_empty() => matches = self.by_other_ids(!own.is_empty()),
            _ => {}
        }
        matches.extend(self.by_email());
        // Where both sides have one kind of id, a namesake with another id is another person.
        let has_ids = |student: &Student| student.name.as_ref() != Some(&student.id);
        let ids_decide = !own.is_empty()
            && !matches!(self.layout, Layout::Plain | Layout::Pattern)
            && self.students.iter().any(has_ids);
        if matches.is_empty() && !ids_decide {
            let (unique, shared) = self.by_name();
            return match shared.first() {
                Some(&(_, student)) if unique.is_empty() => {
                    let name = self.students[student].name.clone().unwrap_or_default();
                    Err(GradebookError::Namesakes(name))
                }
                _ => Ok((unique, Basis::Name)),
            };
        }
        Ok((matches, Basis::Id))
    }

    /// The students whom a name cannot pair, because another has it too.
    pub(super) fn namesakes(&self) -> Vec<usize> {
        self.by_name().1.into_iter().map(|(_, student)| student).collect()
    }

    fn by_id(&self, column: usize) -> Matches {
        self.by_key(column, |student| Some(&student.id))
    }

    fn by_email(&self) -> Matches {
        let columns = self.export.id_columns().into_iter();
        columns.flat_map(|at| self.by_key(at, |student| student.email.as_ref())).collect()
    }

    /// Ids that differ only as a spreadsheet would blur them, such as `7` and `007`, pair only
    /// as they are written.
    fn by_key(&self, column: usize, id: fn(&Student) -> Option<&String>) -> Matches {
        let mut known: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (at, student) in self.students.iter().enumerate() {
            if let Some(key) = id(student).map(|id| id_key(id)).filter(|key| !key.is_empty()) {
                known.entry(key).or_default().push(at);
            }
        }
        let student = |&row: &usize| {
            let written = self.export.sheet.text(row, column);
            let is_exact = |&&at: &&usize| id(&self.students[at]).is_some_and(|id| id == written);
            match known.get(&self.export.id(row, column))?.as_slice() {
                &[only] => Some((row, only)),
                several => Some((row, *several.iter().find(is_exact)?)),
            }
        };
        self.export.rows.iter().filter(|_| column != self.target).filter_map(student).collect()
    }

    /// Matches in the columns of other kinds, where chance does not explain them: the id has
    /// letters, the names agree, or one column has the whole class and no better column exists.
    fn by_other_ids(&self, has_own_kind: bool) -> Matches {
        let is_open = !has_own_kind || matches!(self.layout, Layout::Plain | Layout::Pattern);
        let internal = self.export.columns_of(&[IdKind::Canvas, IdKind::Participant]);
        let borne_out = |column: usize| {
            let mut matches = self.by_id(column);
            let may_be_ours = !internal.contains(&column)
                || matches!(self.layout, Layout::Plain | Layout::Pattern);
            let is_whole = is_open
                && may_be_ours
                && matches.len() >= self.students.len()
                && matches.iter().all(|&pair| self.names_agree(pair) != Some(false));
            matches.retain(|&pair| {
                let has_letters = self.students[pair.1].id.contains(char::is_alphabetic);
                is_whole || has_letters || self.names_agree(pair) == Some(true)
            });
            matches
        };
        self.export.id_columns().into_iter().flat_map(borne_out).collect()
    }

    /// Nothing, unless both sides give a name.
    fn names_agree(&self, (row, student): (usize, usize)) -> Option<bool> {
        Some(self.export.name(row)?.agrees_with(self.names[student].as_ref()?))
    }

    /// A Canvas name such as `team_1_101_5001_a.asm` can be read in two ways. If the other way
    /// names someone of this class, only the student's name can settle it.
    fn check_readings(&self, columns: &[usize]) -> Result<(), GradebookError> {
        let Some(&column) = columns.first() else { return Ok(()) };
        let rows: BTreeMap<_, _> =
            self.export.rows.iter().map(|&row| (self.export.id(row, column), row)).collect();
        for (at, student) in self.students.iter().enumerate() {
            let own_row = rows.get(&id_key(&student.id));
            let is_sure = own_row.is_some_and(|&row| self.names_agree((row, at)) == Some(true));
            let mut others = student.other_readings.iter();
            if let Some(other) = others.find(|id| !is_sure && rows.contains_key(&id_key(id))) {
                let ids = [student.id.clone(), other.clone()];
                return Err(GradebookError::TwoReadings { ids });
            }
        }
        Ok(())
    }

    fn why_none(&self) -> GradebookError {
        let columns = self.export.id_columns();
        let mut cells = columns.iter().flat_map(|&column| self.export.cells(column));
        if let Some(id) = cells.find(|id| is_rounded_id(id)) {
            return GradebookError::RoundedIds(id.into());
        }
        let found = columns.iter().find_map(|&at| Some((at, self.by_id(at).first()?.1)));
        let Some((column, student)) = found else {
            return GradebookError::NoMatch(self.students[0].id.clone());
        };
        GradebookError::OtherKindOfId {
            id: self.students[student].id.clone(),
            header: self.export.header(column).into(),
            kind: match self.layout {
                Layout::Blackboard => "user names",
                Layout::Canvas => "Canvas's own",
                Layout::Moodle => "Moodle's numbers for participants or groups",
                Layout::Gradescope => "student numbers",
                Layout::Plain | Layout::Pattern => "of no known kind",
            },
        }
    }
}
