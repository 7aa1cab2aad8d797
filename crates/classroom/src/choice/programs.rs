//! Sorts a submission's source files into programs, by what they include and what they call.

use super::outline::Outline;
use crate::names;
use inarow_source::MemoryFolder;
use std::collections::BTreeSet;

/// Linking compares files in pairs, so past this number only the longest are looked at.
const MOST_SOURCES: usize = 200;

/// Files that are assembled together.
#[derive(Debug, Clone)]
pub(crate) struct Program {
    /// The files to give the assembler, the one where the program starts first.
    pub(crate) files: Vec<String>,
    /// The files that those include.
    pub(crate) included: Vec<String>,
    /// The text of them all.
    pub(super) text: String,
    pub(super) instructions: usize,
}

impl Program {
    pub(crate) fn name(&self) -> &str {
        &self.files[0]
    }
}

struct Source<'a> {
    name: &'a str,
    text: String,
    outline: Outline,
}

/// Every program that the files can make. A file that is part of a larger program is not one.
pub(super) fn find(texts: &MemoryFolder) -> Vec<Program> {
    let mut sources: Vec<Source> = texts
        .iter()
        .filter_map(|(name, bytes)| {
            let text = inarow_source::decode(bytes).text;
            Some(Source { name, outline: Outline::of(name, &text)?, text })
        })
        .collect();
    sources.sort_by_key(|source| std::cmp::Reverse(source.outline.instructions));
    sources.truncate(MOST_SOURCES);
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

struct Group {
    /// The files given to the assembler.
    units: Vec<usize>,
    /// Those, and what they include.
    all: BTreeSet<usize>,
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
        let (mut defined, mut used) = (BTreeSet::new(), BTreeSet::new());
        let mut next = Some(root);
        while let Some(unit) = next {
            group.units.push(unit);
            let mut pending = vec![unit];
            while let Some(file) = pending.pop() {
                if group.all.insert(file) {
                    pending.extend(&self.includes[file]);
                    defined.extend(self.sources[file].outline.defines.iter().map(String::as_str));
                    used.extend(self.sources[file].outline.uses.iter().map(String::as_str));
                }
            }
            next = self.provider(&group, &defined, &used);
        }
        group
    }

    /// The best file that exports a name which the group lacks.
    fn provider(
        &self,
        group: &Group,
        defined: &BTreeSet<&str>,
        used: &BTreeSet<&str>,
    ) -> Option<usize> {
        let root = self.sources[group.units[0]].name;
        let has_entry = group.all.iter().any(|&file| self.sources[file].outline.has_entry());
        let provides = |&file: &usize| {
            let outline = &self.sources[file].outline;
            let is_lacking = |name: &String| used.contains(&**name) && !defined.contains(&**name);
            // An old draft can define a name that the real program has lost, but it has its own `main`.
            !(has_entry && outline.has_entry()) && outline.exports.iter().any(is_lacking)
        };
        let others = (0..self.sources.len()).filter(|file| !group.all.contains(file));
        others.filter(provides).min_by_key(|&file| {
            let name = self.sources[file].name;
            (super::draft_marks(name), distance(root, name))
        })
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
            files,
            included,
            text: members().map(|source| source.text.as_str()).collect(),
            instructions: members().map(|source| source.outline.instructions).sum(),
        }
    }
}

/// How many steps up and down lead from one file's folder to another's.
fn distance(from: &str, to: &str) -> usize {
    let parts = |name| names::folder(name).split_terminator('/');
    let shared = parts(from).zip(parts(to)).take_while(|(a, b)| a == b).count();
    parts(from).count() + parts(to).count() - 2 * shared
}
