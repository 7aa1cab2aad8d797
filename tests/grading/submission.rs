//! A program to grade, read from a file, from a folder, or from an edit of another file.

use inarow_grader::{Assignment, Hints, Verdict};
use inarow_loader::Loaded;
use inarow_source::{MemoryFolder, decode};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

#[derive(Clone, PartialEq)]
pub(crate) struct Submission {
    /// The text of each file, by name.
    pub files: BTreeMap<String, String>,
    /// The files that are given to the assembler.
    pub roots: Vec<PathBuf>,
}

impl Submission {
    pub(crate) fn of(source: String) -> Self {
        Self { files: [("game.asm".into(), source)].into(), roots: vec!["game.asm".into()] }
    }

    pub(crate) fn read(path: &Path) -> Self {
        if !path.is_dir() {
            return Self::of(source(path));
        }
        let name = |file: &Path| file.file_name().unwrap().to_string_lossy().into_owned();
        let files = entries(path).into_iter().filter(|file| file.is_file());
        let files: BTreeMap<_, _> = files.map(|file| (name(&file), source(&file))).collect();
        let lines = || files.values().flat_map(|text| text.lines());
        let is_included = |name: &str| {
            lines().any(|line| line.to_lowercase().contains("include") && line.contains(name))
        };
        let mut roots: Vec<&String> = files.keys().filter(|name| !is_included(name)).collect();
        roots.sort_by_key(|name| !files[*name].contains("main:"));
        let roots = roots.into_iter().map(PathBuf::from).collect();
        Self { files, roots }
    }

    pub(crate) fn load(&self) -> Option<Loaded> {
        inarow_loader::load(&self.folder(), &self.roots, None).ok()
    }

    pub(crate) fn grade(&self, assignment: &str) -> Verdict {
        let assignment = Assignment::built_in(assignment).unwrap().without_suspects();
        inarow_grader::grade(&self.folder(), &self.roots, &assignment, &Hints::default())
    }

    fn folder(&self) -> MemoryFolder {
        self.files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect()
    }
}

/// What a folder holds, in order of name.
pub(crate) fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap_or_else(|error| panic!("{folder:?}: {error}"));
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// A path from the root of the project.
pub(crate) fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The text of `NAME`, or else what `NAME.edit` makes. The first line of an edit names the file that it starts from.
/// The rest is the hunks of a unified diff, each after a bare `@@`, since they are found by their text.
pub(crate) fn source(path: &Path) -> String {
    if let Ok(bytes) = std::fs::read(path) {
        return decode(&bytes).text;
    }
    let edit = std::fs::read(path.with_added_extension("edit"));
    let edit = decode(&edit.unwrap_or_else(|error| panic!("{path:?}: {error}"))).text;
    let mut hunks = edit.split("\n@@\n");
    let base = source(&in_project(hunks.next().unwrap()));
    hunks.fold(base, |text, hunk| {
        let without = |sign: char| -> String {
            let lines = hunk.lines().filter(|line| !line.starts_with(sign));
            lines.flat_map(|line| [line.get(1..).unwrap_or_default(), "\n"]).collect()
        };
        assert_eq!(text.matches(&without('+')).count(), 1, "{path:?} no longer fits:\n{hunk}");
        text.replace(&without('+'), &without('-'))
    })
}
