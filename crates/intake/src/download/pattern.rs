//! A user's own rule for telling whose a file is.

use super::{Item, Roll, plain};
use crate::Error;
use crate::store::Store;
use regex_lite::Regex;
use std::fmt;
use std::str::FromStr;

/// A file name with `{id}` in it, and perhaps `{name}`, `{file}` and `*`; or a regular expression
/// with groups of those names.
///
/// ```
/// let pattern: inarow_intake::Pattern = "hw3-{id}-*.zip".parse()?;
/// # Ok::<(), inarow_intake::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Pattern {
    typed: String,
    regex: Regex,
}

impl FromStr for Pattern {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self, Error> {
        let expression = if typed.contains("{id}") {
            let fields = [
                (r"\{id\}", "(?<id>[^/]+?)"),
                (r"\{name\}", "(?<name>[^/]+?)"),
                (r"\{file\}", "(?<file>.+)"),
                (r"\*", "[^/]*"),
            ];
            let literal = regex_lite::escape(typed.trim_end_matches('/'));
            let filled = fields.iter().fold(literal, |text, (from, to)| text.replace(from, to));
            format!("(?is)^{filled}(?:/|$)")
        } else {
            typed.into()
        };
        let regex = Regex::new(&expression).map_err(|error| Error::Pattern(error.to_string()))?;
        if !regex.capture_names().any(|name| name == Some("id")) {
            return Err(Error::Pattern("it does not say where the student's id is".into()));
        }
        Ok(Self { typed: typed.into(), regex })
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}

impl Pattern {
    /// The user may or may not have written out the folder that wraps the download.
    pub(super) fn sort(&self, store: &Store) -> Roll {
        let roll = self.sort_items(&plain::unwrapped(store));
        if roll.students.is_empty() { self.sort_items(&super::items(store)) } else { roll }
    }

    fn sort_items(&self, items: &[Item]) -> Roll {
        let mut roll = Roll::default();
        for item in items {
            let Some(parts) = self.regex.captures(item.name) else { continue };
            let Some(id) = parts.name("id").filter(|id| !id.is_empty()) else { continue };
            let below = item.name[id.end()..].split_once('/').map_or("", |(_, below)| below);
            let file = parts.name("file").map_or(below, |file| file.as_str());
            roll.give(id.as_str(), "", item, file);
            roll.student(id.as_str()).name = parts.name("name").map(|name| name.as_str().into());
        }
        roll
    }
}
