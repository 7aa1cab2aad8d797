//! Answers file requests with copies of real files, so that test cases cannot disturb each other.

use super::Reach;
use inarow_machine::{FileRequest, Reply, VirtualFiles};
use inarow_source::{Disk, Folder};
use std::collections::BTreeSet;
use std::path::PathBuf;

pub(crate) struct ScratchFiles {
    reach: Reach,
    copies: VirtualFiles,
    copied: BTreeSet<PathBuf>,
}

impl ScratchFiles {
    pub(super) fn new(reach: Reach) -> Self {
        Self { reach, copies: VirtualFiles::default(), copied: BTreeSet::new() }
    }

    pub(super) fn serve(&mut self, request: &FileRequest) -> Option<Reply> {
        let FileRequest::Open { name, mode } = request else {
            return Some(self.copies.serve(request));
        };
        let path = self.reach.resolve(name).ok()?;
        let name = path.to_string_lossy().into_owned();
        // The program under test does not get to read the answers.
        let is_snapshot = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("snap"));
        if path.exists() && !is_snapshot && self.copied.insert(path.clone()) {
            self.copies.insert(&name, Disk.read(&path).ok()?);
        }
        Some(self.copies.serve(&FileRequest::Open { name, mode: *mode }))
    }
}
