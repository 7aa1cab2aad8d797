//! The files that a program opens as it runs, such as its pictures. They come from its own submission.

use inarow_machine::{FileMode, Sandbox};
use inarow_source::Folder;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

const MOST_NAMES: usize = 256;
const MOST_BYTES: usize = 32 << 20;

pub(crate) struct DataFiles<'f> {
    folder: &'f dyn Folder,
    /// By the names that the program has asked to read. `None` is a file that cannot be had.
    asked: RefCell<BTreeMap<String, Option<Rc<Vec<u8>>>>>,
}

impl<'f> DataFiles<'f> {
    pub(crate) fn new(folder: &'f dyn Folder) -> Self {
        Self { folder, asked: RefCell::default() }
    }

    /// Opens a file that a fork does not have yet.
    pub(super) fn open(&self, sandbox: &mut Sandbox, name: String, mode: FileMode) {
        let mut asked = self.asked.borrow_mut();
        if mode.access().reads && !asked.contains_key(&name) && asked.len() < MOST_NAMES {
            let used: usize = asked.values().flatten().map(|bytes| bytes.len()).sum();
            let bytes = self.folder.data_file(&name).filter(|it| used + it.len() <= MOST_BYTES);
            asked.insert(name.clone(), bytes.map(Rc::new));
        }
        if let Some(Some(bytes)) = asked.get(&name) {
            sandbox.files_mut().share(&name, bytes.clone());
        }
        sandbox.open(name, mode);
    }

    /// The names of the files that the program was given.
    pub(crate) fn given(&self) -> Vec<String> {
        let asked = self.asked.borrow();
        asked.iter().filter(|(_, bytes)| bytes.is_some()).map(|(name, _)| name.clone()).collect()
    }

    /// A file that the program has looked for in vain.
    pub(crate) fn missing(&self) -> Option<String> {
        self.asked.borrow().iter().find(|(_, bytes)| bytes.is_none()).map(|(name, _)| name.clone())
    }
}
