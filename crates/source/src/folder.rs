//! Where source files come from: the disk, or a submission held in memory.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

/// The largest source file that is read.
pub const MAX_SOURCE_BYTES: usize = 8 << 20;

/// Why a source file could not be had.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SourceError {
    #[error("there is no file named {}", .0.display())]
    Missing(PathBuf),
    #[error("{} is larger than the limit of {} MiB for a source file", .0.display(), MAX_SOURCE_BYTES >> 20)]
    TooLarge(PathBuf),
    #[error("{} is {}, not plain text", .0.display(), .1)]
    NotText(PathBuf, &'static str),
    #[error("cannot read {}: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
}

/// The files that an assembler may read.
pub trait Folder {
    /// The bytes of a file. Letter case is ignored when no name matches exactly, as on Windows.
    ///
    /// # Errors
    /// When the file is missing, unreadable or past [`MAX_SOURCE_BYTES`].
    fn read(&self, path: &Path) -> Result<Vec<u8>, SourceError>;

    /// The file that a running program means by `name`. The folders in the name may be those of its author's computer.
    fn data_file(&self, name: &str) -> Option<Vec<u8>> {
        self.read(Path::new(name)).ok()
    }
}

/// The host's file system, for a user's own programs.
#[derive(Debug, Clone, Copy)]
pub struct Disk;

impl Folder for Disk {
    fn read(&self, path: &Path) -> Result<Vec<u8>, SourceError> {
        let actual = spelling_on_disk(path).ok_or_else(|| SourceError::Missing(path.into()))?;
        if actual.is_dir() {
            return Err(SourceError::NotText(path.into(), "a folder"));
        }
        let mut bytes = Vec::new();
        std::fs::File::open(actual)
            .and_then(|file| file.take(MAX_SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| SourceError::Unreadable(path.into(), error))?;
        if bytes.len() > MAX_SOURCE_BYTES {
            return Err(SourceError::TooLarge(path.into()));
        }
        Ok(bytes)
    }
}

fn spelling_on_disk(path: &Path) -> Option<PathBuf> {
    if path.exists() {
        return Some(path.into());
    }
    let name = path.file_name()?;
    let parent = path.parent().filter(|parent| !parent.as_os_str().is_empty());
    let parent = spelling_on_disk(parent.unwrap_or(Path::new(".")))?;
    let entries = parent.read_dir().ok()?.flatten();
    entries
        .filter(|entry| entry.file_name().eq_ignore_ascii_case(name))
        .map(|entry| entry.path())
        .min()
}

/// Files held in memory. Nothing outside them can be reached, so untrusted programs get this.
#[derive(Debug, Clone, Default)]
pub struct MemoryFolder {
    files: BTreeMap<String, Vec<u8>>,
}

impl MemoryFolder {
    /// Adds a file. Folders in `name` are separated by `/`.
    pub fn insert(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        let name = inside(Path::new(name)).unwrap_or_else(|| name.into());
        self.files.insert(name, bytes.into());
    }

    /// Every file's name and bytes, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }
}

impl<Name: AsRef<str>, Bytes: Into<Vec<u8>>> FromIterator<(Name, Bytes)> for MemoryFolder {
    fn from_iter<T: IntoIterator<Item = (Name, Bytes)>>(files: T) -> Self {
        let mut folder = Self::default();
        for (name, bytes) in files {
            folder.insert(name.as_ref(), bytes);
        }
        folder
    }
}

impl Folder for MemoryFolder {
    fn read(&self, path: &Path) -> Result<Vec<u8>, SourceError> {
        let in_any_case =
            |name: &str| self.files.iter().find(|(other, _)| other.eq_ignore_ascii_case(name));
        let (_, bytes) = inside(path)
            .and_then(|name| self.files.get_key_value(&name).or_else(|| in_any_case(&name)))
            .ok_or_else(|| SourceError::Missing(path.into()))?;
        if bytes.len() > MAX_SOURCE_BYTES {
            return Err(SourceError::TooLarge(path.into()));
        }
        Ok(bytes.clone())
    }

    /// Of the files with that name in any folder, the one whose path ends most like it.
    fn data_file(&self, name: &str) -> Option<Vec<u8>> {
        let likeness = |path: &str| {
            let parts = path.rsplit('/').zip(name.rsplit(['/', '\\']));
            parts.take_while(|(own, wanted)| own.eq_ignore_ascii_case(wanted)).count()
        };
        let named = self.iter().filter(|(path, _)| likeness(path) > 0);
        let (path, _) = named.min_by_key(|(path, _)| (Reverse(likeness(path)), path.len()))?;
        self.read(Path::new(path)).ok()
    }
}

/// The path with `.` and `..` worked out, unless it leaves the folder.
fn inside(path: &Path) -> Option<String> {
    let mut parts = Vec::new();
    for component in path.components() {
        match component {
            Component::Normal(part) => parts.push(part.to_str()?),
            Component::CurDir => {}
            Component::ParentDir => drop(parts.pop()?),
            Component::RootDir | Component::Prefix(_) => return None,
        }
    }
    Some(parts.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_data_file_is_found_wherever_its_author_kept_it() {
        let folder =
            MemoryFolder::from_iter([("game/old/board.bin", "old"), ("game/art/Board.bin", "new")]);
        assert_eq!(folder.data_file(r"C:\Users\me\art\board.bin").unwrap(), b"new");
        assert_eq!(folder.data_file("old/board.bin").unwrap(), b"old");
        assert_eq!(folder.data_file("game/token.bin"), None);
    }

    #[test]
    fn a_memory_folder_ignores_case_and_cannot_be_left() {
        let folder = MemoryFolder::from_iter([("src/Board.asm", "nop")]);
        assert_eq!(folder.read(Path::new("src/../SRC/./board.ASM")).unwrap(), b"nop");
        for outside in ["../src/Board.asm", "/src/Board.asm"] {
            assert!(matches!(folder.read(Path::new(outside)), Err(SourceError::Missing(_))));
        }
    }
}
