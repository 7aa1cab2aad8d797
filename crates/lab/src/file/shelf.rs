//! The files that a lab names, found from the assignment's own folder.

use inarow_source::{Folder, SourceError, decode};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// It remembers what was read, so that all of that can be packed with the assignment.
pub(super) struct Shelf<'a> {
    pub(super) folder: &'a dyn Folder,
    pub(super) base: &'a Path,
    pub(super) taken: RefCell<BTreeMap<PathBuf, Vec<u8>>>,
}

impl Shelf<'_> {
    pub(super) fn text(&self, path: &Path) -> Result<String, SourceError> {
        Ok(decode(&self.read(path)?).text)
    }
}

impl Folder for Shelf<'_> {
    fn read(&self, path: &Path) -> Result<Vec<u8>, SourceError> {
        let bytes = self.folder.read(&self.base.join(path))?;
        self.taken.borrow_mut().insert(path.into(), bytes.clone());
        Ok(bytes)
    }
}

/// A path as it is written on any system.
pub(super) fn path_of(name: &str) -> PathBuf {
    name.replace('\\', "/").into()
}
