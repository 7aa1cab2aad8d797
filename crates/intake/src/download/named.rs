//! Canvas and Moodle, which say everything in the names of the files.

use super::{Item, Roll};
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

/// `NAME[_LATE]_USER_NUMBER_FILE`, or `[LATE_]anon_USER_NUMBER_FILE` in anonymous grading.
pub(super) fn canvas(items: &[Item]) -> Roll {
    const FILE: &str = r"_(?:\d+_(?<file>.+)|(?:text|link)\.html)$";
    static FORMS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        let anonymous = r"(?<late>LATE_)?anon_(?<id>[0-9A-Za-z]+)";
        let named = r"(?<name>[^/]*?)(?<late>_LATE|_late)?_(?<id>\d+)";
        [anonymous, named].map(|owner| crate::regex(&format!("(?s)^{owner}{FILE}")))
    });
    let (mut roll, mut seen) = (Roll::default(), BTreeMap::new());
    for item in items {
        let Some(parts) = FORMS.iter().find_map(|form| form.captures(item.name)) else { continue };
        let part = |name| parts.name(name).map(|part| part.as_str());
        let file = part("file").unwrap_or("entry.html");
        // Canvas never gives one id two names, or two files of one name. Someone's own numbering
        // does, as in `hw_3_07_game.asm`, and taking that for Canvas would merge students.
        let (name, files) =
            seen.entry(part("id")).or_insert_with(|| (part("name"), BTreeSet::new()));
        if *name != part("name") || (!item.is_folder && !files.insert(file)) {
            return Roll::default();
        }
        let attempt = roll.give(&parts["id"], "", item, file);
        if part("late").is_some() && attempt.notes.is_empty() {
            attempt.notes.push("Canvas marks this submission as late.".into());
        }
        roll.student(&parts["id"]).name = part("name").filter(|n| !n.is_empty()).map(String::from);
    }
    for attempt in roll.students.values_mut().flat_map(|student| &mut student.attempts) {
        let restored: Vec<_> = attempt.uploads.iter().map(|u| before_renaming(&u.name)).collect();
        for (upload, name) in attempt.uploads.iter_mut().zip(&restored) {
            // `part-1.asm` beside `part-2.asm` is the student's own numbering.
            if restored.iter().filter(|other| *other == name).count() == 1 {
                upload.name.clone_from(name);
            }
        }
    }
    roll
}

/// Canvas adds `-1` or a UUID to a name that the student has uploaded before.
fn before_renaming(file: &str) -> String {
    static ADDED: LazyLock<Regex> = LazyLock::new(|| {
        crate::regex(r"-(?:\d{1,2}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(\.\w+)$")
    });
    ADDED.replace(file, "$1").into()
}

/// `NAME_PARTICIPANT_assignsubmission_file/FILE`, or the same with `_` before the file.
pub(super) fn moodle(items: &[Item]) -> Roll {
    static NAME: LazyLock<Regex> =
        LazyLock::new(|| crate::regex(r"(?s)^([^/]*?)_(\d+)_assignsubmission_[a-z]+_?/?(.*)$"));
    let mut roll = Roll::default();
    for item in items {
        if let Some(parts) = NAME.captures(item.name) {
            roll.give(&parts[2], "", item, &parts[3]);
            let is_blind = &parts[1] == "Participant";
            roll.student(&parts[2]).name = (!is_blind).then(|| parts[1].into());
        }
    }
    roll
}
