//! Sorts a submission's source files into programs, by what they include and what they call.

use super::outline::Outline;
use crate::names;
use inarow_source::MemoryFolder;
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Linking compares files in pairs, so only this many are looked at, and only this much of each.
const MOST_SOURCES: usize = 100;
const OUTLINED_BYTES: usize = 256 << 10;
/// How many labels are compared to tell whether two programs are versions of one.
const MOST_LABELS: usize = 1000;

/// Files that are assembled together.
#[derive(Debug)]
pub(crate) struct Program {
    /// The files to give the assembler, the one where the program starts first.
    pub(crate) files: Vec<String>,
    /// The files that those include.
    pub(crate) included: Vec<String>,
    /// Whether its name or its text speaks of a game of tokens in a row.
    pub(crate) names_the_game: bool,
    /// The same for two programs if their files are.
    pub(super) fingerprint: u64,
    pub(super) instructions: usize,
    /// Whether it has no `main`, and offers routines to other files.
    pub(super) is_library: bool,
    labels: BTreeSet<String>,
}

impl Program {
    pub(crate) fn name(&self) -> &str {
        &self.files[0]
    }

    pub(super) fn defines(&self, label: &str) -> bool {
        self.labels.contains(&label.to_lowercase())
    }

    /// Whether the two look like versions of one program: they share half their labels.
    pub(crate) fn resembles(&self, other: &Self) -> bool {
        let shared = self.labels.intersection(&other.labels).count();
        shared * 2 >= self.labels.len().max(other.labels.len())
    }
}

struct Source<'a> {
    name: &'a str,
    fingerprint: u64,
    names_the_game: bool,
    outline: Outline,
}

/// Every program that the files can make. A file that is part of a larger program is not one.
pub(super) fn find(texts: &MemoryFolder) -> Vec<Program> {
    let mut sources = longest_sources(texts);
    // Of two files that call each other, the program starts in the one with `main`.
    sources.sort_by_key(|source| !source.outline.has_entry());
    let linker = Linker::new(&sources);
    let groups: Vec<Group> = (0..sources.len()).map(|root| linker.link(root)).collect();
    let is_part_of_another = |root: usize| {
        groups.iter().enumerate().any(|(other, group)| {
            let is_mutual = groups[root].all.contains(&other);
            other != root && group.all.contains(&root) && (!is_mutual || other < root)
        })
    };
    // A test driver may include the real program, so a file with `main` always stands.
    let stands = |&root: &usize| {
        let is_linked_in = |group: &Group| group.units[1..].contains(&root);
        let starts = sources[root].outline.has_entry() && !groups.iter().any(is_linked_in);
        starts || !is_part_of_another(root)
    };
    (0..sources.len()).filter(stands).map(|root| linker.program(&groups[root])).collect()
}

fn longest_sources(texts: &MemoryFolder) -> Vec<Source<'_>> {
    let mut sources = Vec::new();
    for (name, bytes) in texts.iter() {
        let start = inarow_source::decode(&bytes[..bytes.len().min(OUTLINED_BYTES)]).text;
        let Some(outline) = Outline::of(name, &start) else { continue };
        let at = sources
            .partition_point(|other: &Source| other.outline.instructions >= outline.instructions);
        sources.insert(
            at,
            Source {
                name,
                fingerprint: fingerprint(bytes),
                outline,
                names_the_game: super::mentions_game(&start),
            },
        );
        sources.truncate(MOST_SOURCES);
    }
    sources
}

fn fingerprint(content: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    hasher.finish()
}

struct Group {
    /// The files given to the assembler.
    units: Vec<usize>,
    /// Those, and what they include.
    all: BTreeSet<usize>,
}

/// The names of the files that are linked so far.
#[derive(Default)]
struct Labels<'a> {
    defined: BTreeSet<&'a String>,
    used: BTreeSet<&'a String>,
    imported: BTreeSet<&'a String>,
    has_entry: bool,
}

impl<'a> Labels<'a> {
    fn add(&mut self, file: &'a Outline) {
        self.defined.extend(&file.defines);
        self.used.extend(&file.uses);
        self.imported.extend(&file.imports);
        self.imported.retain(|name| !file.defines.contains(*name));
        self.has_entry |= file.has_entry();
    }

    /// Whether `file` has a name that is lacking. An old draft can have one too, so a second
    /// `main` rules a file out.
    fn need(&self, file: &Outline) -> bool {
        let is_lacking = |name: &String| !self.defined.contains(name);
        let exports =
            || file.exports.iter().any(|name| self.used.contains(name) && is_lacking(name));
        // Under spim, a file need not declare its own labels global. Then it must not be a draft
        // that repeats most of ours.
        let defines = || {
            self.imported.iter().any(|name| is_lacking(name) && file.defines.contains(*name))
                && file.defines.iter().filter(|name| is_lacking(name)).count() * 2
                    > file.defines.len()
        };
        !(self.has_entry && file.has_entry()) && (exports() || defines())
    }
}

struct Linker<'a> {
    sources: &'a [Source<'a>],
    /// For each source, the ones that it includes.
    includes: Vec<Vec<usize>>,
}

impl<'a> Linker<'a> {
    fn new(sources: &'a [Source<'a>]) -> Self {
        let file_names: Vec<_> =
            sources.iter().map(|source| names::file_name(source.name).to_lowercase()).collect();
        let includes = sources.iter().map(|source| {
            let nearest = |wanted: &String| {
                let named = (0..sources.len()).filter(|&other| file_names[other] == *wanted);
                named.min_by_key(|&other| distance(source.name, sources[other].name))
            };
            source.outline.includes.iter().filter_map(nearest).collect()
        });
        Self { sources, includes: includes.collect() }
    }

    fn link(&self, root: usize) -> Group {
        let mut group = Group { units: Vec::new(), all: BTreeSet::new() };
        let mut labels = Labels::default();
        let mut next = Some(root);
        while let Some(unit) = next {
            group.units.push(unit);
            let mut pending = vec![unit];
            while let Some(file) = pending.pop() {
                if group.all.insert(file) {
                    pending.extend(&self.includes[file]);
                    labels.add(&self.sources[file].outline);
                }
            }
            let others = (0..self.sources.len()).filter(|file| !group.all.contains(file));
            let providers = others.filter(|&file| labels.need(&self.sources[file].outline));
            next = providers.min_by_key(|&file| {
                let name = self.sources[file].name;
                (super::draft_marks(name), distance(self.sources[root].name, name))
            });
        }
        group
    }

    fn program(&self, group: &Group) -> Program {
        let name = |&file: &usize| self.sources[file].name.to_owned();
        let mut files: Vec<_> = group.units.iter().map(name).collect();
        files[1..].sort();
        let mut included: Vec<_> =
            group.all.iter().filter(|file| !group.units.contains(file)).map(name).collect();
        included.sort();
        let members = || group.all.iter().map(|&file| &self.sources[file]);
        Program {
            names_the_game: super::mentions_game(&files[0])
                || members().any(|source| source.names_the_game),
            fingerprint: fingerprint(
                members().map(|source| source.fingerprint).collect::<Vec<_>>(),
            ),
            files,
            included,
            instructions: members().map(|source| source.outline.instructions).sum(),
            is_library: members().all(|source| !source.outline.has_entry())
                && members().any(|source| !source.outline.exports.is_empty())
                && group.units.len() == 1,
            labels: members()
                .flat_map(|source| &source.outline.defines)
                .take(MOST_LABELS)
                .cloned()
                .collect(),
        }
    }
}

/// How many steps up and down lead from one file's folder to another's.
fn distance(from: &str, to: &str) -> usize {
    let parts = |name| names::folder(name).split_terminator('/');
    let shared = parts(from).zip(parts(to)).take_while(|(a, b)| a == b).count();
    parts(from).count() + parts(to).count() - 2 * shared
}
