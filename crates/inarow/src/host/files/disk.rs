//! Answers file requests with real files.

use super::reach::{Reach, Refusal};
use inarow_machine::{FileMode, FileRequest, Reply};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Write};
use std::ops::Range;

/// As in MARS, where 0 to 2 are the console.
const DESCRIPTORS: Range<i32> = 3..32;
const MOST_WRITTEN: usize = 256 << 20;
/// A new file counts as a block of the disk, so that empty files cannot fill it either.
const BLOCK: usize = 4 << 10;

pub(crate) struct DiskFiles {
    reach: Reach,
    open: BTreeMap<i32, File>,
    written: usize,
    refused: Option<String>,
    has_refused: bool,
}

impl DiskFiles {
    pub(super) fn new(reach: Reach) -> Self {
        Self { reach, open: BTreeMap::new(), written: 0, refused: None, has_refused: false }
    }

    pub(super) fn serve(&mut self, request: &FileRequest) -> Option<Reply> {
        match request {
            FileRequest::Open { name, mode } => self.open(name, *mode),
            FileRequest::Read { descriptor, length } => {
                let mut bytes = Vec::new();
                self.open.get(descriptor)?.take((*length).into()).read_to_end(&mut bytes).ok()?;
                Some(Reply::Bytes(bytes))
            }
            FileRequest::Write { descriptor, bytes } => {
                self.spend(bytes.len())?;
                self.open.get(descriptor)?.write_all(bytes).ok()?;
                Some(Reply::Number(bytes.len() as i64))
            }
            FileRequest::Close { descriptor } => {
                self.open.remove(descriptor).map(|_| Reply::Number(0))
            }
            _ => None,
        }
    }

    /// The first name that led out of reach, once.
    pub(super) fn take_refused(&mut self) -> Option<String> {
        self.refused.take()
    }

    fn open(&mut self, name: &str, mode: FileMode) -> Option<Reply> {
        let descriptor = DESCRIPTORS.into_iter().find(|free| !self.open.contains_key(free))?;
        let path = self.reach.resolve(name);
        if path == Err(Refusal::Outside) && !std::mem::replace(&mut self.has_refused, true) {
            self.refused = Some(name.into());
        }
        let path = path.ok()?;
        if mode != FileMode::Read && !path.exists() {
            self.spend(BLOCK)?;
        }
        let file = match mode {
            FileMode::Write => File::create(path),
            FileMode::Append => File::options().append(true).create(true).open(path),
            _ => File::open(path),
        };
        self.open.insert(descriptor, file.ok()?);
        Some(Reply::Number(descriptor.into()))
    }

    fn spend(&mut self, bytes: usize) -> Option<()> {
        self.written = Some(self.written + bytes).filter(|&total| total <= MOST_WRITTEN)?;
        Some(())
    }
}
