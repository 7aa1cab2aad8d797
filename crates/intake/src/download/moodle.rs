//! Moodle: `NAME_NUMBER_assignsubmission_file/FILE`, or the same with `_` before the file.
//!
//! The number is a participant's, or for a team the group's. The default team has none.

use super::{Item, Roll};
use regex_lite::Regex;
use std::collections::BTreeMap;
use std::sync::LazyLock;

pub(super) fn sort(items: &[Item]) -> Roll {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        let owner = r"(?<owner>(?<name>[^/]*?)(?:_(?<number>\d+))?)";
        crate::regex(&format!(r"(?s)^{owner}_assignsubmission_[a-z]+(?<joint>_?/?)(?<file>.*)$"))
    });
    let (mut roll, mut owners) = (Roll::default(), BTreeMap::new());
    for item in items {
        let Some(parts) = NAME.captures(item.name) else { continue };
        let (owner, name) = (&parts["owner"], &parts["name"]);
        let id = parts.name("number").map_or(name, |number| number.as_str());
        // A group and a participant can share a number, and their work must not be mixed.
        let is_first = owners.entry(id.to_owned()).or_insert_with(|| name.to_owned()) == name;
        let id = if is_first { id } else { owner };
        roll.give(id, "", item, &parts["file"]);
        let student = roll.student(id);
        student.name = (name != "Participant").then(|| name.into());
        if !item.is_folder {
            let joint = &parts["joint"];
            student.feedback_prefix = Some(format!("{owner}_assignsubmission_file{joint}"));
        }
    }
    roll
}
