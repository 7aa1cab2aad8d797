//! Gradescope: a folder for each submission, and `submission_metadata.yml` to say whose it is.

use super::{Item, Roll};
use crate::limits::RECORD_BYTES;
use crate::store::Store;
use chrono::NaiveDateTime;
use std::collections::BTreeMap;
use yaml_rust2::parser::{Event, Parser};

const METADATA: &str = "submission_metadata.yml";

/// A submitter's fields, such as `name`, `sid` and `email`.
type Person = BTreeMap<String, String>;

pub(super) fn sort(store: &Store, items: &[Item]) -> Roll {
    let mut roll = Roll::default();
    let Some(metadata) = items.iter().find(|item| item.name.eq_ignore_ascii_case(METADATA)) else {
        return roll;
    };
    roll.claimed.insert(metadata.entry);
    let bytes = store.read(metadata.entry, RECORD_BYTES).unwrap_or_default();
    let mut owners: BTreeMap<String, Vec<String>> = BTreeMap::new();
    let Metadata { submitters, times } = Metadata::parse(&inarow_source::decode(&bytes).text);
    for (folder, person) in submitters {
        let field = |name: &str| person.get(name).filter(|value| !value.is_empty()).cloned();
        let id = field("sid").or(field("email")).or(field("name")).unwrap_or(folder.clone());
        // Two people can share a name, and their work must not be mixed.
        let id = if roll.students.contains_key(&id) { format!("{id} ({folder})") } else { id };
        roll.attempt(&id, "").time = times.get(&folder).copied();
        let student = roll.student(&id);
        (student.name, student.email) = (field("name"), field("email"));
        owners.entry(folder).or_default().push(id);
    }
    for item in items {
        let (top, rest) = item.name.split_once('/').unwrap_or((item.name, ""));
        for id in owners.get(top).into_iter().flatten() {
            roll.give(id, "", item, rest);
        }
        if !owners.contains_key(top) && top.starts_with("submission_") && !rest.is_empty() {
            roll.give(top, "", item, rest).notes = vec![format!("{METADATA} names nobody for it.")];
        }
    }
    roll
}

#[derive(Default)]
struct Metadata {
    /// Each person, after the folder of that person's work.
    submitters: Vec<(String, Person)>,
    /// By folder, in the zone in which each is written.
    times: BTreeMap<String, NaiveDateTime>,
}

impl Metadata {
    /// Each `FOLDER: {:submitters: [PERSON], :created_at: TIME}`, up to any damage. Events are read
    /// instead of a tree, so that aliases are never expanded.
    fn parse(text: &str) -> Self {
        /// An open mapping or sequence, and the key whose value is being read.
        struct Level {
            is_mapping: bool,
            key: Option<String>,
        }
        let mut parser = Parser::new_from_str(text);
        let (mut levels, mut found) = (Vec::<Level>::new(), Self::default());
        let mut person = Person::new();
        while let Ok((event, _)) = parser.next_token() {
            let in_person = levels.len() == 4 && levels[1].key.as_deref() == Some("submitters");
            let folder =
                levels.first().filter(|_| levels.len() == 2).and_then(|top| top.key.clone());
            match (event, levels.last_mut()) {
                (Event::StreamEnd, _) => break,
                (event @ (Event::MappingStart(..) | Event::SequenceStart(..)), _) => {
                    levels.push(Level {
                        is_mapping: matches!(event, Event::MappingStart(..)),
                        key: None,
                    });
                }
                (Event::MappingEnd | Event::SequenceEnd, _) => {
                    if in_person && let Some(folder) = levels[0].key.clone() {
                        found.submitters.push((folder, std::mem::take(&mut person)));
                    }
                    levels.pop();
                    levels.last_mut().and_then(|level| level.key.take());
                }
                (Event::Scalar(text, ..), Some(level)) if level.is_mapping => {
                    match level.key.take() {
                        None => level.key = Some(text.trim_start_matches(':').into()),
                        Some(key) if in_person && !matches!(&*text, "~" | "null") => {
                            person.insert(key, text.trim().into());
                        }
                        Some(key) if key == "created_at" => {
                            let time = NaiveDateTime::parse_and_remainder(
                                &text.replace('T', " "),
                                "%F %T",
                            )
                            .ok()
                            .map(|(time, _)| time);
                            found.times.extend(folder.zip(time));
                        }
                        Some(_) => {}
                    }
                }
                (Event::Alias(_), Some(level)) => level.key = None,
                _ => {}
            }
        }
        found
    }
}
