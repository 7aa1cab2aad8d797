//! Finds the students in a course download, and which files are whose.

mod blackboard;
mod canvas;
mod gradescope;
mod moodle;
mod pattern;
mod plain;

pub use pattern::Pattern;

use crate::archive::{Format, Kind, ReadError};
use crate::bundle::Upload;
use crate::store::Store;
use crate::{Error, names};
use chrono::NaiveDateTime;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;

/// Where a download came from, as its file names show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    Blackboard,
    Canvas,
    Moodle,
    Gradescope,
    /// One file, folder or archive for each student.
    Plain,
    Pattern,
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Blackboard => "a Blackboard download",
            Self::Canvas => "a Canvas download",
            Self::Moodle => "a Moodle download",
            Self::Gradescope => "a Gradescope export",
            Self::Plain => "a folder with one entry for each student",
            Self::Pattern => "a download matched by a pattern",
        })
    }
}

/// One student of a download.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Student {
    pub id: String,
    pub name: Option<String>,
    pub(crate) email: Option<String>,
    /// Other ids that the names of the student's files could be read to give.
    pub(crate) other_readings: Vec<String>,
    /// What the name of a file must start with for the course system to give it to this student.
    pub(crate) feedback_prefix: Option<String>,
    /// Oldest first, and never empty.
    pub(crate) attempts: Vec<Attempt>,
}

/// What a student handed in at one time.
#[derive(Debug, Clone, Default)]
pub(crate) struct Attempt {
    /// Blackboard's time stamp. The other systems give only the latest attempt.
    pub(crate) stamp: String,
    pub(crate) time: Option<NaiveDateTime>,
    /// Canvas gives no time, but says whether it was late.
    pub(crate) late_flag: Option<bool>,
    pub(crate) uploads: Vec<Upload>,
    pub(crate) notes: Vec<String>,
}

/// A whole class's work, as a course system gives it out.
#[derive(Debug)]
pub struct Download {
    pub(crate) store: Store,
    layout: Layout,
    students: Vec<Student>,
    unmatched: Vec<String>,
    /// The course system's name for the assignment.
    pub(crate) title: Option<String>,
}

impl Download {
    /// Opens a folder or an archive. `ignored` are paths that belong to nobody although they may
    /// lie inside it, such as the folder for the results.
    ///
    /// # Errors
    /// When it cannot be read, or holds no student.
    pub fn open(path: &Path, pattern: Option<&Pattern>, ignored: &[&Path]) -> Result<Self, Error> {
        let mut store = open_store(path)?;
        for inner in ignored.iter().filter_map(|ignored| name_inside(path, ignored)) {
            let below = format!("{inner}/");
            store.entries.retain(|entry| entry.name != inner && !entry.name.starts_with(&below));
        }
        let (layout, roll) = match pattern {
            Some(pattern) => (Layout::Pattern, pattern.sort(&store)),
            None => sort(&store),
        };
        let is_unmatched =
            |index: &usize| !roll.claimed.contains(index) && !store.entries[*index].is_folder();
        let unmatched = (0..store.entries.len()).filter(is_unmatched);
        let unmatched: Vec<_> = unmatched.map(|index| store.entries[index].name.clone()).collect();
        if roll.students.is_empty() {
            return Err(Error::NoStudents { path: path.into(), files: unmatched });
        }
        let students = roll.students.into_values().collect();
        Ok(Self { store, layout, students, unmatched, title: roll.title })
    }

    /// The layout of `path`, if it is plainly a class and not one student's work.
    pub fn recognise(path: &Path) -> Option<Layout> {
        let download = Self::open(path, None, &[]).ok()?;
        let is_class = match download.layout {
            // A student's own `connect_4_2_old.asm` has the shape of a Canvas name.
            Layout::Canvas => download.students.len() > 1,
            Layout::Plain => download.students.iter().filter(|s| plain::is_packaged(s)).count() > 1,
            _ => true,
        };
        is_class.then_some(download.layout)
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// In order of id.
    pub fn students(&self) -> &[Student] {
        &self.students
    }

    /// The students, with those together who handed in one and the same upload as a group.
    pub fn teams(&self) -> Vec<Vec<&Student>> {
        let (mut teams, mut by_upload) = (Vec::<Vec<_>>::new(), BTreeMap::new());
        for student in &self.students {
            let upload = student.attempts.last().and_then(|attempt| attempt.uploads.first());
            let team = upload.map(|upload| *by_upload.entry(upload.entry).or_insert(teams.len()));
            match team.and_then(|team| teams.get_mut(team)) {
                Some(team) => team.push(student),
                None => teams.push(vec![student]),
            }
        }
        teams
    }

    /// The student with this id, in any letter case.
    ///
    /// # Errors
    /// When there is none.
    pub fn student(&self, id: &str) -> Result<&Student, Error> {
        let ids = || self.students.iter().map(|student| student.id.as_str());
        let index = ids().position(|each| each == id);
        let index = index.or_else(|| ids().position(|each| each.eq_ignore_ascii_case(id)));
        index
            .map(|index| &self.students[index])
            .ok_or_else(|| Error::NoSuchStudent { id: id.into(), known: names::list(ids()) })
    }

    /// The files that belong to no student.
    pub fn unmatched(&self) -> &[String] {
        &self.unmatched
    }
}

fn open_store(path: &Path) -> Result<Store, Error> {
    let store = if path.is_dir() {
        Store::folder(path, true)
    } else {
        match Store::file(path).and_then(|file| file.kind(0)) {
            Ok(Kind::Archive(format)) => Store::archive(path, format),
            Ok(Kind::Sealed(what)) => Err(ReadError::Sealed(what)),
            // A server's notice can come before the bytes of a zip, which is read from its end.
            Ok(kind) => {
                let refusal = |_| Error::NotADownload { path: path.into(), kind: kind.to_string() };
                return Store::archive(path, Format::Zip).map_err(refusal);
            }
            Err(error) => Err(error),
        }
    };
    store.map_err(|cause| Error::Read { path: path.into(), cause })
}

fn name_inside(folder: &Path, path: &Path) -> Option<String> {
    let (folder, path) = (folder.canonicalize().ok()?, path.canonicalize().ok()?);
    Some(names::tidy(&path.strip_prefix(folder).ok()?.to_string_lossy()))
}

fn sort(store: &Store) -> (Layout, Roll) {
    let items = plain::unwrapped(store);
    // An unpacked download may lie beside its own zip, or the handout.
    let in_only_folder = || {
        let mut folders = items.iter().filter(|item| item.name.contains('/')).map(Item::top);
        let folder = folders.next().filter(|&first| folders.all(|other| other == first))?;
        let (layout, roll) = by_course_system(store, &below(folder, &items))?;
        (roll.students.len() > 1).then_some((layout, roll))
    };
    let found = by_course_system(store, &items).or_else(in_only_folder);
    found.unwrap_or_else(|| (Layout::Plain, plain::sort(store, &items)))
}

/// Tries each course system, and takes the one that explains the most files.
fn by_course_system(store: &Store, items: &[Item]) -> Option<(Layout, Roll)> {
    let systems = [
        (Layout::Canvas, canvas::sort(store, items)),
        (Layout::Moodle, moodle::sort(items)),
        (Layout::Blackboard, blackboard::sort(store, items)),
        (Layout::Gradescope, gradescope::sort(store, items)),
    ];
    let is_convincing = |(_, roll): &(Layout, Roll)| {
        // One student's odd file name must not decide for a folder of many.
        let (claimed, others): (Vec<&Item>, _) =
            items.iter().partition(|item| roll.claimed.contains(&item.entry));
        let tops = |items: Vec<&Item>| items.iter().map(|i| i.top()).collect::<BTreeSet<_>>().len();
        !roll.students.is_empty() && tops(claimed) * 3 >= tops(others)
    };
    systems.into_iter().filter(is_convincing).max_by_key(|(_, roll)| roll.claimed.len())
}

/// An entry of the download, named from below any folders that wrap it all.
#[derive(Debug, Clone, Copy)]
struct Item<'a> {
    entry: usize,
    name: &'a str,
    is_folder: bool,
}

impl<'a> Item<'a> {
    /// The first part of the name.
    fn top(&self) -> &'a str {
        self.name.split('/').next().unwrap_or_default()
    }
}

fn items(store: &Store) -> Vec<Item<'_>> {
    let entries = store.entries.iter().enumerate();
    entries.map(|(entry, e)| Item { entry, name: &e.name, is_folder: e.is_folder() }).collect()
}

/// The items inside a folder, named from there.
fn below<'a>(folder: &str, items: &[Item<'a>]) -> Vec<Item<'a>> {
    let inner = |item: &Item<'a>| {
        Some(Item { name: item.name.strip_prefix(folder)?.strip_prefix('/')?, ..*item })
    };
    items.iter().filter_map(inner).collect()
}

/// The students found so far.
#[derive(Debug, Default)]
struct Roll {
    students: BTreeMap<String, Student>,
    claimed: BTreeSet<usize>,
    title: Option<String>,
}

impl Roll {
    fn student(&mut self, id: &str) -> &mut Student {
        let new = || Student { id: id.into(), ..Student::default() };
        self.students.entry(id.into()).or_insert_with(new)
    }

    fn attempt(&mut self, id: &str, stamp: &str) -> &mut Attempt {
        let attempts = &mut self.student(id).attempts;
        let found = attempts.binary_search_by(|attempt| attempt.stamp.as_str().cmp(stamp));
        let index = found.unwrap_or_else(|index| {
            let time = NaiveDateTime::parse_from_str(stamp, "%Y-%m-%d-%H-%M-%S").ok();
            attempts.insert(index, Attempt { stamp: stamp.into(), time, ..Attempt::default() });
            index
        });
        &mut attempts[index]
    }

    /// Gives an item to a student under the name that the student gave it. A folder only makes
    /// sure of the student's row.
    fn give(&mut self, id: &str, stamp: &str, item: &Item, name: &str) -> &mut Attempt {
        self.claimed.insert(item.entry);
        let attempt = self.attempt(id, stamp);
        if !item.is_folder {
            let name = Some(names::tidy(name)).filter(|name| !name.is_empty());
            let name = name.unwrap_or_else(|| names::file_name(item.name).into());
            attempt.uploads.push(Upload { entry: item.entry, name });
        }
        attempt
    }
}
