//! Answers file requests with real files.

use super::reach::{Reach, Refusal};
use inarow_machine::{FileAccess, FileRequest, Reply};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::ops::Range;

/// As in MARS, where 0 to 2 are the console.
const DESCRIPTORS: Range<i32> = 3..32;
const MOST_WRITTEN: usize = 256 << 20;
/// A new file counts as a block of the disk, so that empty files cannot fill it either.
const BLOCK: usize = 4 << 10;

pub(crate) struct DiskFiles {
    reach: Reach,
    open: BTreeMap<i32, (File, FileAccess)>,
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
            FileRequest::Open { name, mode } => self.open(name, mode.access()),
            FileRequest::Read { descriptor, length } => {
                let mut bytes = Vec::new();
                let (file, _) = self.open.get(descriptor).filter(|(_, access)| access.reads)?;
                file.take((*length).into()).read_to_end(&mut bytes).ok()?;
                Some(Reply::Bytes(bytes))
            }
            FileRequest::Write { descriptor, bytes } => {
                self.spend(bytes.len())?;
                self.open.get_mut(descriptor)?.0.write_all(bytes).ok()?;
                Some(Reply::Number(bytes.len() as i64))
            }
            FileRequest::Seek { descriptor, to } => self.seek(*descriptor, *to),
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

    fn open(&mut self, name: &str, access: FileAccess) -> Option<Reply> {
        let descriptor = DESCRIPTORS.into_iter().find(|free| !self.open.contains_key(free))?;
        let path = self.reach.resolve(name);
        if path == Err(Refusal::Outside) && !std::mem::replace(&mut self.has_refused, true) {
            self.refused = Some(name.into());
        }
        let path = path.ok()?;
        let exists = path.exists();
        if exists && access.must_be_new {
            return None;
        } else if !exists && access.creates {
            self.spend(BLOCK)?;
            File::create(&path).ok()?;
        } else if exists && access.empties {
            File::create(&path).ok()?;
        }
        let mut options = File::options();
        options.read(access.reads || !access.writes).write(access.writes);
        let file = options.append(access.appends && access.writes).open(path).ok()?;
        self.open.insert(descriptor, (file, access));
        Some(Reply::Number(descriptor.into()))
    }

    /// A write past the end would fill the gap, so the gap counts as written.
    fn seek(&mut self, descriptor: i32, to: SeekFrom) -> Option<Reply> {
        let (file, access) = self.open.get_mut(&descriptor)?;
        let before = file.stream_position().ok()?;
        let (position, end) = (file.seek(to).ok()?, file.metadata().ok()?.len());
        let gap = if access.writes { position.saturating_sub(end) } else { 0 };
        if gap.try_into().ok().and_then(|gap| self.spend(gap)).is_none() {
            self.open.get_mut(&descriptor)?.0.seek(SeekFrom::Start(before)).ok()?;
            return None;
        }
        Some(Reply::Number(position.try_into().ok()?))
    }

    fn spend(&mut self, bytes: usize) -> Option<()> {
        self.written = self.written.checked_add(bytes).filter(|&total| total <= MOST_WRITTEN)?;
        Some(())
    }
}
