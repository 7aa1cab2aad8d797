//! A folder with one file, folder or archive for each student, named after the student.

use super::{Item, Roll, Student};
use crate::choice::Outline;
use crate::names;
use crate::store::Store;
use inarow_source::MAX_SOURCE_BYTES;
use regex_lite::Regex;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// The entries, named from below the folders that wrap them all.
pub(super) fn unwrapped(store: &Store) -> Vec<Item<'_>> {
    let mut items = super::items(store);
    while let Some(inner) = inside_wrapper(&items) {
        items = inner;
    }
    items
}

fn inside_wrapper<'a>(items: &[Item<'a>]) -> Option<Vec<Item<'a>>> {
    let mut work = items.iter().filter(|item| !is_paperwork(item) || item.name.ends_with(".yml"));
    let wrapper = work.next()?.top();
    if !work.all(|item| item.top() == wrapper) || wrapper.contains("_assignsubmission_") {
        return None;
    }
    let inner = super::below(wrapper, items);
    // In a class of one, the only folder is the student's own.
    let work = inner.iter().filter(|item| !is_paperwork(item));
    let tops: BTreeSet<_> = work.map(Item::top).collect();
    let is_one_program = tops.len() == 1 && inner.iter().all(|item| !item.name.contains('/'));
    (!inner.is_empty() && !is_one_program).then_some(inner)
}

pub(super) fn sort(store: &Store, items: &[Item]) -> Roll {
    let mut roll = Roll::default();
    let mut doubtful = Vec::new();
    for item in items {
        match item.name.split_once('/') {
            Some((top, rest)) => drop(roll.give(id_in(top), "", item, rest)),
            None if item.is_folder => drop(roll.give(id_in(item.name), "", item, "")),
            None if is_paperwork(item) || is_prose(store, item) => doubtful.push(item),
            None => drop(roll.give(id_in(names::stem(item.name)), "", item, item.name)),
        }
    }
    // `s07.txt` beside `s07.asm` is that student's. `notes.txt` is nobody's.
    for item in doubtful {
        let id = id_in(names::stem(item.name));
        if roll.students.contains_key(id) {
            roll.give(id, "", item, item.name);
        }
    }
    roll
}

/// Whether the student handed in an archive with the name that the handout asks for.
pub(super) fn is_packaged(student: &Student) -> bool {
    let mut uploads = student.attempts.iter().flat_map(|attempt| &attempt.uploads);
    uploads.any(|upload| {
        let stem = names::stem(&upload.name);
        id_in(stem) != stem && id_in(stem) == student.id
    })
}

/// The `studentID` of `studentID_MidtermProj`, or else the whole name.
fn id_in(stem: &str) -> &str {
    static PACKAGED: LazyLock<Regex> = LazyLock::new(|| crate::regex(r"(?i)^(.+?)[ _-]+midterm"));
    PACKAGED.captures(stem).and_then(|parts| parts.get(1)).map_or(stem, |id| id.as_str())
}

/// The instructor's own files, which lie about in such a folder.
fn is_paperwork(item: &Item) -> bool {
    const EXTENSIONS: [&str; 12] =
        ["csv", "tsv", "xls", "xlsx", "toml", "json", "yml", "md", "html", "log", "in", "snap"];
    let stem = names::stem(item.name).to_lowercase();
    !item.is_folder
        && !item.name.contains('/')
        && (EXTENSIONS.contains(&&*names::extension(item.name))
            || item.name.starts_with('.')
            || matches!(&*stem, "readme" | "license" | "makefile"))
}

fn is_prose(store: &Store, item: &Item) -> bool {
    matches!(&*names::extension(item.name), "" | "txt")
        && !item.name.to_lowercase().ends_with(".asm.txt")
        && store.kind(item.entry).is_ok_and(|kind| kind == crate::archive::Kind::Text)
        && store.read(item.entry, MAX_SOURCE_BYTES as u64).is_ok_and(|bytes| {
            let text = inarow_source::decode(&bytes).text;
            !text.is_empty() && Outline::of(item.name, &text).is_none()
        })
}
