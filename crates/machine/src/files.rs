//! File requests, and a file system in memory that answers them.

use crate::Reply;
use std::collections::BTreeMap;
use std::io::SeekFrom;
use std::rc::Rc;

const FAILED: Reply = Reply::Number(-1);
/// Descriptors 0 to 2 are the console, which the guest serves by itself.
const FIRST_DESCRIPTOR: i32 = 3;
const MOST_OPEN: i32 = 32;
const MOST_FILES: usize = 256;
const MOST_BYTES: usize = 4 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileMode {
    Read,
    Write,
    Append,
    Custom(FileAccess),
}

/// What may be done with a file, and what opening it does, as on Unix and Windows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileAccess {
    pub reads: bool,
    pub writes: bool,
    /// Every write goes to the end.
    pub appends: bool,
    /// A file that does not exist is made.
    pub creates: bool,
    /// A file that does exist is refused.
    pub must_be_new: bool,
    pub empties: bool,
}

impl FileMode {
    pub fn access(self) -> FileAccess {
        let writing = FileAccess { writes: true, creates: true, ..FileAccess::default() };
        match self {
            Self::Read => FileAccess { reads: true, ..FileAccess::default() },
            Self::Write => FileAccess { empties: true, ..writing },
            Self::Append => FileAccess { appends: true, ..writing },
            Self::Custom(access) => access,
        }
    }
}

/// An operation on a file. A failure is answered by the number -1.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileRequest {
    /// Answered by the lowest free descriptor from 3.
    Open {
        name: String,
        mode: FileMode,
    },
    /// Answered by at most `length` bytes, and by none at the end.
    Read {
        descriptor: i32,
        length: u32,
    },
    /// Answered by the number of bytes written.
    Write {
        descriptor: i32,
        bytes: Vec<u8>,
    },
    Close {
        descriptor: i32,
    },
    /// Answered by the new position.
    Seek {
        descriptor: i32,
        to: SeekFrom,
    },
}

#[derive(Debug, Clone)]
struct OpenFile {
    name: String,
    access: FileAccess,
    position: usize,
}

/// Files that exist only for one guest.
#[derive(Debug, Clone, Default)]
pub struct VirtualFiles {
    contents: BTreeMap<String, Rc<Vec<u8>>>,
    open: BTreeMap<i32, OpenFile>,
    written: usize,
}

impl VirtualFiles {
    pub fn insert(&mut self, name: &str, bytes: Vec<u8>) {
        self.share(name, Rc::new(bytes));
    }

    /// Adds a file without a copy. What the guest writes to it is still its own.
    pub fn share(&mut self, name: &str, bytes: Rc<Vec<u8>>) {
        self.contents.insert(plain(name), bytes);
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.contents.contains_key(&plain(name))
    }

    pub fn serve(&mut self, request: &FileRequest) -> Reply {
        match request {
            FileRequest::Open { name, mode } => self.open(plain(name), mode.access()),
            FileRequest::Read { descriptor, length } => self.read(*descriptor, *length as usize),
            FileRequest::Write { descriptor, bytes } => self.write(*descriptor, bytes),
            FileRequest::Seek { descriptor, to } => self.seek(*descriptor, *to),
            FileRequest::Close { descriptor } => {
                self.open.remove(descriptor).map(|_| Reply::Number(0))
            }
        }
        .unwrap_or(FAILED)
    }

    fn open(&mut self, name: String, access: FileAccess) -> Option<Reply> {
        let descriptor =
            (FIRST_DESCRIPTOR..MOST_OPEN).find(|free| !self.open.contains_key(free))?;
        let exists = self.contents.contains_key(&name);
        let can_be_made = access.creates && self.contents.len() < MOST_FILES;
        if (exists && access.must_be_new) || (!exists && !can_be_made) {
            return None;
        }
        if !exists || access.empties {
            self.contents.insert(name.clone(), Rc::default());
        }
        self.open.insert(descriptor, OpenFile { name, access, position: 0 });
        Some(Reply::Number(descriptor.into()))
    }

    fn read(&mut self, descriptor: i32, length: usize) -> Option<Reply> {
        let file = self.open.get_mut(&descriptor).filter(|file| file.access.reads)?;
        let rest = self.contents.get(&file.name)?.get(file.position..).unwrap_or_default();
        let taken = &rest[..length.min(rest.len())];
        file.position += taken.len();
        Some(Reply::Bytes(taken.to_vec()))
    }

    fn write(&mut self, descriptor: i32, bytes: &[u8]) -> Option<Reply> {
        let file = self.open.get_mut(&descriptor).filter(|file| file.access.writes)?;
        let contents = self.contents.get_mut(&file.name)?;
        let start = if file.access.appends { contents.len() } else { file.position };
        // A write past the end fills the gap with zeros, which count too.
        let cost = start.saturating_sub(contents.len()).saturating_add(bytes.len());
        self.written = self.written.checked_add(cost).filter(|&total| total <= MOST_BYTES)?;
        file.position = start + bytes.len();
        let contents = Rc::make_mut(contents);
        contents.resize(contents.len().max(file.position), 0);
        contents[start..file.position].copy_from_slice(bytes);
        Some(Reply::Number(bytes.len() as i64))
    }

    fn seek(&mut self, descriptor: i32, to: SeekFrom) -> Option<Reply> {
        let file = self.open.get_mut(&descriptor)?;
        let position = match to {
            SeekFrom::Start(position) => position.try_into().ok()?,
            SeekFrom::Current(by) => by.checked_add(file.position as i64)?,
            SeekFrom::End(by) => by.checked_add(self.contents.get(&file.name)?.len() as i64)?,
        };
        file.position = position.try_into().ok()?;
        Some(Reply::Number(position))
    }
}

fn plain(name: &str) -> String {
    name.replace('\\', "/").trim_start_matches("./").into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_written_can_be_read_but_not_by_an_earlier_fork() {
        let open = |mode| FileRequest::Open { name: "score.txt".into(), mode };
        let mut files = VirtualFiles::default();
        let mut earlier = files.clone();
        assert_eq!(files.serve(&open(FileMode::Write)), Reply::Number(3));
        assert_eq!(
            files.serve(&FileRequest::Write { descriptor: 3, bytes: b"42".to_vec() }),
            Reply::Number(2)
        );
        assert_eq!(files.serve(&open(FileMode::Read)), Reply::Number(4));
        assert_eq!(
            files.serve(&FileRequest::Read { descriptor: 4, length: 9 }),
            Reply::Bytes(b"42".to_vec())
        );
        assert_eq!(earlier.serve(&open(FileMode::Read)), FAILED);
    }
}
