//! An assignment's `[rubric]` table: the points that a person gives, on top of the checks'.

use crate::assignment::MAX_POINTS;
use crate::{FileError, TomlFile};
use std::collections::{BTreeMap, BTreeSet};
use toml::Spanned;

pub(crate) type RubricTable = BTreeMap<Spanned<String>, f64>;

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct RubricRow {
    pub name: String,
    pub points: f64,
}

/// The rows in the order of the file.
pub(crate) fn rows(toml: &TomlFile, table: RubricTable) -> Result<Vec<RubricRow>, FileError> {
    let mut table: Vec<_> = table.into_iter().collect();
    table.sort_by_key(|(name, _)| name.span().start);
    // Each row is a column of the marks file, where only a header's letters and digits count.
    let mut headers = BTreeSet::from(["", "id", "comment", "comments"].map(String::from));
    let row = |(name, points): (Spanned<String>, f64)| {
        let (span, name) = (name.span(), name.into_inner());
        if !(0.0..=MAX_POINTS).contains(&points) {
            let message = format!("the points of `{name}` must be from 0 to {MAX_POINTS}");
            return Err(toml.error(span, message));
        }
        if !headers.insert(name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")) {
            let message = format!("`{name}` could be taken for another column of marks.csv");
            return Err(toml.error(span, message));
        }
        Ok(RubricRow { name, points })
    };
    table.into_iter().map(row).collect()
}
