//! The files of one assembly, and positions in them.

use crate::{Folder, Place, SourceError, decode};
use encoding_rs::Encoding;
use std::ops::Range;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

/// One file in a [`Sources`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(u32);

/// A range of bytes in a file's decoded text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    file: FileId,
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(file: FileId, bytes: Range<usize>) -> Self {
        Self { file, start: bytes.start as u32, end: bytes.end as u32 }
    }

    pub fn file(self) -> FileId {
        self.file
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// From the start of this span to the end of `last`, if that comes later in the same file.
    #[must_use]
    pub fn to(self, last: Span) -> Span {
        if last.file == self.file { Span { end: self.end.max(last.end), ..self } } else { self }
    }
}

#[derive(Debug, Clone)]
struct File {
    path: PathBuf,
    name: Arc<str>,
    text: Arc<str>,
    encoding: &'static Encoding,
    has_mark: bool,
    line_starts: Arc<[u32]>,
}

/// The decoded files of one assembly. A program keeps them to name the line of a fault.
#[derive(Debug, Clone, Default)]
pub struct Sources {
    files: Vec<File>,
}

impl Sources {
    /// Reads and decodes a file, or finds it if it is open already.
    ///
    /// # Errors
    /// When the folder cannot give the file, or it is not text.
    pub fn open(&mut self, folder: &dyn Folder, path: &Path) -> Result<FileId, SourceError> {
        let wanted = plain(path);
        let is_wanted =
            |file: &File| file.path.file_name() == path.file_name() && plain(&file.path) == wanted;
        if let Some(index) = self.files.iter().position(is_wanted) {
            return Ok(FileId(index as u32));
        }
        let bytes = folder.read(path)?;
        if let Some(kind) = document_kind(&bytes) {
            return Err(SourceError::NotText(path.into(), kind));
        }
        Ok(self.add(path, &bytes))
    }

    /// Opens the file that an include line in `from` names: beside `from`, or else beside the first file.
    ///
    /// An absolute path from the student's own computer is looked up by its last part.
    ///
    /// # Errors
    /// As [`Sources::open`].
    pub fn include(
        &mut self,
        folder: &dyn Folder,
        from: FileId,
        name: &str,
    ) -> Result<FileId, SourceError> {
        let name = name.replace('\\', "/");
        let is_absolute = name.starts_with('/') || name.get(1..2) == Some(":");
        let last_part = name.rsplit('/').next().filter(|_| is_absolute);
        for spelling in [Some(name.as_str()), last_part].into_iter().flatten() {
            for neighbour in [from, FileId(0)] {
                match self.open(folder, &self.path(neighbour).with_file_name(spelling)) {
                    Err(SourceError::Missing(_)) => {}
                    outcome => return outcome,
                }
            }
        }
        Err(SourceError::Missing(name.into()))
    }

    /// Adds a file that comes from no folder, such as a built-in include.
    pub fn add(&mut self, path: &Path, bytes: &[u8]) -> FileId {
        let decoded = decode(bytes);
        let after_breaks = decoded.text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        self.files.push(File {
            path: path.into(),
            name: path.to_string_lossy().into(),
            line_starts: std::iter::once(0).chain(after_breaks).collect(),
            text: decoded.text.into(),
            encoding: decoded.encoding,
            has_mark: decoded.has_mark,
        });
        FileId(self.files.len() as u32 - 1)
    }

    /// Every file, in the order of opening.
    pub fn files(&self) -> impl Iterator<Item = FileId> {
        (0..self.files.len() as u32).map(FileId)
    }

    pub fn text(&self, file: FileId) -> &Arc<str> {
        &self.file(file).text
    }

    /// The text of every file, in the order of opening.
    pub fn texts(&self) -> impl Iterator<Item = &Arc<str>> {
        self.files.iter().map(|file| &file.text)
    }

    pub fn path(&self, file: FileId) -> &Path {
        &self.file(file).path
    }

    pub fn encoding(&self, file: FileId) -> &'static Encoding {
        self.file(file).encoding
    }

    /// Whether the file began with a byte-order mark.
    pub fn has_mark(&self, file: FileId) -> bool {
        self.file(file).has_mark
    }

    /// The line, from 1, on which a span starts.
    pub fn line(&self, span: Span) -> usize {
        self.file(span.file).line_starts.partition_point(|&start| start <= span.start)
    }

    /// A span as a person sees it: file, line, column and the line's text.
    pub fn place(&self, span: Span) -> Place {
        let file = self.file(span.file);
        let line = self.line(span);
        let start = file.line_starts[line - 1] as usize;
        let end = file.line_starts.get(line).map_or(file.text.len(), |&next| next as usize - 1);
        let marked = span.range();
        Place::new(
            file.name.clone(),
            line,
            &file.text[start..end],
            marked.start - start..marked.end.saturating_sub(start),
        )
    }

    fn file(&self, file: FileId) -> &File {
        &self.files[file.0 as usize]
    }
}

/// The path with `.` and `..` worked out, so that two ways to one file compare equal.
fn plain(path: &Path) -> Vec<Component<'_>> {
    let mut parts = Vec::new();
    for part in path.components() {
        match (part, parts.last()) {
            (Component::CurDir, _) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts
}

/// Names the formats that get handed in by mistake for a source file.
fn document_kind(bytes: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 6] = [
        (b"{\\rtf", "a rich text (RTF) document"),
        (b"%PDF-", "a PDF document"),
        (b"PK\x03\x04", "a zip archive or a Word document"),
        (b"\xd0\xcf\x11\xe0", "a Word document"),
        (b"\x7fELF", "a compiled program"),
        (b"MZ\x90\0", "a compiled program"),
    ];
    SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)).map(|&(_, kind)| kind)
}
