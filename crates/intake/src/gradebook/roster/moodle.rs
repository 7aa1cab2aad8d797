//! Tells a Moodle team's folder from a participant's. Both carry a name and a number.

use super::{Matches, Roster};
use crate::Student;
use crate::gradebook::GradebookError;
use crate::gradebook::export::participant;
use crate::gradebook::person::Name;
use crate::sheet::plain;
use std::collections::BTreeMap;
use unicode_normalization::UnicodeNormalization;

impl Roster<'_> {
    /// Moodle names a team's folder after the group, so each member's row has that name.
    pub(super) fn by_team(&self) -> Matches {
        let mut teams: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (at, student) in self.students.iter().enumerate() {
            let name = student.name.as_deref().map(team_key).filter(|name| !name.is_empty());
            name.into_iter().for_each(|name| teams.entry(name).or_default().push(at));
        }
        // In any language, a worksheet starts with the participant and the full name.
        let after_name = self.export.participants().map(|participants| participants + 2);
        let may_be_groups = |&at: &usize| {
            matches!(&*plain(self.export.header(at)), "group" | "groups" | "team")
                || (after_name.is_some_and(|first| (first..self.target).contains(&at))
                    && !self.export.is_about_people(at))
        };
        let members = |column| {
            let teams_of = |row| teams.get(&team_key(self.export.sheet.text(row, column)));
            let rows = self.export.rows.iter().filter_map(|&row| Some((row, teams_of(row)?)));
            rows.flat_map(|(row, teams)| teams.iter().map(move |&team| (row, team))).collect()
        };
        let by_column = self.export.all_columns().filter(may_be_groups).map(members);
        by_column.max_by_key(Vec::len).unwrap_or_default()
    }

    /// A folder's number is a participant's only if its name is that participant's too.
    pub(super) fn check_participants(&self, matches: &Matches) -> Result<(), GradebookError> {
        let Some(column) = self.export.participants() else { return Ok(()) };
        for &(row, student) in matches {
            let Some(folder) = &self.names[student] else { continue };
            let identifier = self.export.sheet.text(row, column);
            let in_gradebook = match self.export.joined(row, &self.export.naming) {
                name if name.is_empty() => self.export.sheet.text(row, column + 1).into(),
                name => name,
            };
            // In blind marking, each folder is named by the word for a participant.
            let blind = participant(identifier).map(|(word, _)| word);
            let names = [Name::new(&in_gradebook), blind.and_then(Name::new)];
            let has_name = column + 1 != self.target || !self.export.naming.is_empty();
            if has_name && !names.iter().flatten().any(|name| name.agrees_with(folder)) {
                let Student { id, name, .. } = &self.students[student];
                let (id, in_download) = (id.clone(), name.clone().unwrap_or_default());
                return Err(GradebookError::OtherName { id, in_download, in_gradebook });
            }
        }
        Ok(())
    }
}

/// A group's name without what Moodle drops from the name of a file.
fn team_key(name: &str) -> String {
    let kept: String =
        name.replace('_', " ").nfkc().filter(|&c| !r#"&<>"`|':\/"#.contains(c)).collect();
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}
