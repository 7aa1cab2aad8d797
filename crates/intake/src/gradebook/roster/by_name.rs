//! Pairs by name. Moodle's gradebook has nothing else in common with its download.

use super::{Matches, Roster};
use crate::gradebook::person::Name;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

impl Roster<'_> {
    /// The matches of the names that occur once on each side, and then those of namesakes.
    pub(super) fn by_name(&self) -> (Matches, Matches) {
        let mut known: BTreeMap<String, BTreeSet<usize>> = BTreeMap::new();
        for (at, name) in self.names.iter().enumerate() {
            for key in name.iter().flat_map(Name::keys) {
                known.entry(key).or_default().insert(at);
            }
        }
        let by_columns = |columns: Vec<usize>| {
            let mut matches = BTreeSet::new();
            for &row in &self.export.rows {
                let keys = Name::new(&self.export.joined(row, &columns)).map(|name| name.keys());
                let students = keys.iter().flatten().filter_map(|key| known.get(key)).flatten();
                matches.extend(students.map(|&student| (row, student)));
            }
            matches
        };
        // The first two guesses that fit overlap. A later one could be a partner's name.
        let fitting = self.name_columns().map(by_columns).skip_while(BTreeSet::is_empty).take(2);
        let matches = fitting.min_by_key(|found| Reverse(found.len()));
        let (mut of_row, mut of_student) = (BTreeMap::new(), BTreeMap::new());
        for &(row, student) in matches.iter().flatten() {
            *of_row.entry(row).or_insert(0) += 1;
            *of_student.entry(student).or_insert(0) += 1;
        }
        let is_unique = |(row, student): &(usize, usize)| of_row[row] + of_student[student] == 2;
        matches.into_iter().flatten().partition(is_unique)
    }

    /// Where the name may be. Under translated headers, it is in one column or two neighbours.
    fn name_columns(&self) -> impl Iterator<Item = Vec<usize>> {
        let naming = &self.export.naming;
        let guesses = self.export.all_columns().flat_map(|at| [vec![at], vec![at, at + 1]]);
        let is_likely = |columns: &Vec<usize>| {
            !columns.contains(&self.target)
                && (naming.is_empty() || columns.iter().any(|at| naming.contains(at)))
        };
        [naming.clone()].into_iter().chain(guesses.filter(is_likely))
    }
}
