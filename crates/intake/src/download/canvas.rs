//! Canvas: `NAME[_LATE]_USER_NUMBER_FILE`, or `[LATE_]anon_USER_NUMBER_FILE` in anonymous grading.
//!
//! A group's name can end in `_1` and a file's can start with `2023_`, so one name may have
//! several readings. The rest of the download decides among them.

use super::{Attempt, Item, Roll};
use crate::store::Store;
use inarow_source::MAX_SOURCE_BYTES;
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

/// One way to split a file's name.
#[derive(Debug, Clone, Copy)]
struct Reading<'a> {
    name: &'a str,
    is_late: bool,
    user: &'a str,
    /// Canvas's number for the file. Text and links have none.
    number: Option<u64>,
    /// All that stands before the student's own name for the file.
    prefix: &'a str,
    file: &'a str,
}

pub(super) fn sort(store: &Store, items: &[Item]) -> Roll {
    let named: Vec<_> = items.iter().map(|item| (item, readings(item.name))).collect();
    let named: Vec<_> = named.into_iter().filter(|(_, readings)| !readings.is_empty()).collect();
    let evidence = Evidence::of(named.iter().map(|(_, readings)| &readings[..]));
    let (mut roll, mut seen) = (Roll::default(), BTreeMap::new());
    for (item, readings) in &named {
        let reading = evidence.likeliest(readings);
        // Canvas never gives one id two names, or two files of one name. Someone's own numbering
        // does, as in `hw_3_07_game.asm`, and taking that for Canvas would merge students.
        let (name, files) = seen.entry(reading.user).or_insert((reading.name, BTreeSet::new()));
        if *name != reading.name || (!item.is_folder && !files.insert(reading.file)) {
            return Roll::default();
        }
        roll.give(reading.user, "", item, reading.file).late_flag = Some(reading.is_late);
        let student = roll.student(reading.user);
        student.name = (!reading.name.is_empty()).then(|| reading.name.into());
        let others = readings.iter().filter(|other| other.user != reading.user);
        student.other_readings.extend(others.map(|other| other.user.into()));
        if reading.number.is_some() {
            student.feedback_prefix.get_or_insert(reading.prefix.into());
        }
    }
    for attempt in roll.students.values_mut().flat_map(|student| &mut student.attempts) {
        restore_names(store, attempt);
    }
    roll
}

/// From the one with the shortest name.
fn readings(whole: &str) -> Vec<Reading<'_>> {
    const FILE: &str = r"_(?:(?<number>\d+)_(?<file>.+)|(?:text|link)\.html)$";
    static FORMS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        [r"(?<late>LATE_)?anon_(?<user>[0-9A-Za-z]+)", r"(?<late>_LATE|_late)?_(?<user>\d+)"]
            .map(|owner| crate::regex(&format!("(?s)^{owner}{FILE}")))
    });
    let read = |form: &Regex, end_of_name: usize| {
        let parts = form.captures(&whole[end_of_name..])?;
        let part = |name| parts.name(name).map(|part| part.as_str());
        Some(Reading {
            name: &whole[..end_of_name],
            is_late: part("late").is_some(),
            user: part("user")?,
            number: part("number").map(|number| number.parse().unwrap_or(u64::MAX)),
            prefix: &whole[..whole.len() - part("file").map_or(0, str::len)],
            file: part("file").unwrap_or("entry.html"),
        })
    };
    let top = whole.split('/').next().unwrap_or_default();
    let named = top.match_indices('_').filter_map(|(end, _)| read(&FORMS[1], end));
    // Canvas's own words show where the id is.
    let marked = read(&FORMS[0], 0).or_else(|| named.clone().find(|reading| reading.is_late));
    marked.map_or_else(|| named.collect(), |reading| vec![reading])
}

/// What the names of a download show about one another.
struct Evidence<'a> {
    /// The numbers of the files whose names have one reading.
    sure_numbers: BTreeSet<u64>,
    /// The ids that follow each name, in any reading.
    users: BTreeMap<&'a str, BTreeSet<&'a str>>,
}

impl<'a> Evidence<'a> {
    fn of<'b>(files: impl Iterator<Item = &'b [Reading<'a>]>) -> Self
    where
        'a: 'b,
    {
        let mut evidence = Self { sure_numbers: BTreeSet::new(), users: BTreeMap::new() };
        for readings in files {
            if let [only] = readings {
                evidence.sure_numbers.extend(only.number);
            }
            for reading in readings {
                evidence.users.entry(reading.name).or_default().insert(reading.user);
            }
        }
        evidence
    }

    fn likeliest(&self, readings: &[Reading<'a>]) -> Reading<'a> {
        // Canvas numbers files as they arrive, so those of one assignment are close together.
        let distance = |reading: &Reading| {
            let number = reading.number?;
            let (below, above) =
                (self.sure_numbers.range(..number), self.sure_numbers.range(number..));
            below.rev().take(1).chain(above.take(1)).map(|sure| sure.abs_diff(number)).min()
        };
        let chosen = if readings.iter().all(|reading| distance(reading).is_some()) {
            readings.iter().min_by_key(|reading| distance(reading))
        } else {
            readings.iter().find(|reading| !self.counts_groups(reading))
        };
        *chosen.unwrap_or(&readings[0])
    }

    /// Whether the id is rather the 1 of `team_1`: a small number, of which the name has others,
    /// or one that leaves a different student's id in the place of each file's number.
    fn counts_groups(&self, reading: &Reading) -> bool {
        let is_shared = self.users[reading.name].len() > 1;
        let longer = self.users.get(&*format!("{}_{}", reading.name, reading.user));
        let is_whole_class = longer.is_some_and(|users| users.len() > 1)
            && self.users.keys().all(|name| name.starts_with(reading.name))
            && !is_shared;
        let is_tiny = reading.user.len() == 1 && reading.number.is_none_or(|number| number > 99);
        reading.user.starts_with('0')
            || (is_shared && reading.user.len() <= 2)
            || is_tiny
            || is_whole_class
    }
}

/// Canvas adds `-1` or a UUID to a name that the student has uploaded before. But `part-1.asm`
/// is the student's own name if `part-2.asm` is there too, or if another file asks for it.
fn restore_names(store: &Store, attempt: &mut Attempt) {
    static ADDED: LazyLock<Regex> = LazyLock::new(|| {
        crate::regex(r"-(?:\d{1,2}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(\.\w+)$")
    });
    let uploads = &attempt.uploads;
    let restored: Vec<String> =
        uploads.iter().map(|u| ADDED.replace(&u.name, "$1").into()).collect();
    let includes = std::cell::LazyCell::new(|| {
        let outlines = uploads.iter().filter_map(|upload| {
            let bytes = store.read(upload.entry, MAX_SOURCE_BYTES as u64).ok()?;
            crate::choice::Outline::of(&upload.name, &inarow_source::decode(&bytes).text)
        });
        outlines.flat_map(|outline| outline.includes).collect::<BTreeSet<_>>()
    });
    let was_renamed = |at: &usize| {
        let (name, before) = (&uploads[*at].name, &restored[*at]);
        name != before
            && restored.iter().filter(|other| *other == before).count() == 1
            && (uploads.len() == 1 || !includes.contains(&name.to_lowercase()))
    };
    for at in (0..uploads.len()).filter(was_renamed).collect::<Vec<_>>() {
        attempt.uploads[at].name.clone_from(&restored[at]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn users<const N: usize>(names: [&str; N]) -> [&str; N] {
        let files = names.map(readings);
        let evidence = Evidence::of(files.iter().map(Vec::as_slice));
        files.map(|readings| evidence.likeliest(&readings).user)
    }

    #[test]
    fn a_number_in_a_groups_name_or_a_files_is_not_the_id() {
        for names in [
            ["team_1_101_5001_a.asm", "team_2_103_5002_a.asm"],
            ["team_11_101_5001_a.asm", "team_12_103_5002_a.asm"],
            ["red_1_101_5001_a.asm", "blue_02_103_5002_a.asm"],
            ["cs_447_101_5001_a.asm", "cs_447_103_5002_a.asm"],
            ["lab_2026_101_5001_a.asm", "solo_103_5002_a.asm"],
            ["team_1_LATE_101_5001_a.asm", "team_2_103_text.html"],
            ["team_1_101_5001_2023001_a.zip", "team_2_103_5002_2023002_a.zip"],
            ["one_101_5001_2023001_a.zip", "two_103_5002_2023002_a.zip"],
            ["same_101_5001_2023001_a.zip", "same_103_5002_2023002_a.zip"],
            ["one_101_5001_hw_3_4_a.asm", "two_103_5002_text.html"],
        ] {
            assert_eq!(users(names), ["101", "103"], "{names:?}");
        }
        assert_eq!(users(["one_11_501_2023001_a.zip", "two_12_502_2023002_a.zip"]), ["11", "12"]);
        assert_eq!(users(["one_7_501_2023001_a.zip", "two_8_502_a.zip"]), ["7", "8"]);
    }
}
