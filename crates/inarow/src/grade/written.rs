//! The list of the files that a run wrote, by which the next run removes those that are out of date.
//!
//! A file is removed only if it is listed and unchanged, so nothing of a person's is ever lost.

use inarow_classroom::{Graded, report};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Component, Path};

pub(super) const LIST: &str = "written.json";
const VERSION: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Written {
    version: u32,
    /// The CRC-32 of each file, by its path in the folder of results.
    files: BTreeMap<String, u32>,
}

impl Written {
    pub(super) fn new() -> Self {
        Self { version: VERSION, files: BTreeMap::new() }
    }

    /// The earlier run's list. Where there is none, its `results` still tell its `pages`.
    pub(super) fn earlier(out: &Path, results: &str, pages: &str) -> Self {
        #[derive(Deserialize)]
        struct Results {
            submissions: Vec<Graded>,
        }
        if let Some(list) = read_json::<Self>(&out.join(LIST)).filter(|l| l.version == VERSION) {
            return list;
        }
        let graded = read_json::<Results>(&out.join(results)).map(|results| results.submissions);
        let mut list = Self::new();
        for name in report::page_names(&graded.unwrap_or_default()) {
            let name = format!("{pages}/{name}");
            if let Ok(page) = std::fs::read(out.join(&name)) {
                list.add(&name, &page);
            }
        }
        list
    }

    pub(super) fn add(&mut self, name: &str, contents: &[u8]) {
        self.files.insert(name.into(), crc32fast::hash(contents));
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.files.contains_key(name)
    }

    /// The listed files that are still in `out` as they were written, and that `newer` lacks.
    pub(super) fn outdated_by<'a>(&'a self, newer: &Self, out: &Path) -> Vec<&'a str> {
        let is_as_written = |name: &str, checksum: u32| {
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
                && out.join(name).symlink_metadata().is_ok_and(|file| file.is_file())
                && std::fs::read(out.join(name)).is_ok_and(|b| crc32fast::hash(&b) == checksum)
        };
        let files = self.files.iter().filter(|(name, _)| !newer.has(name));
        files.filter(|(name, sum)| is_as_written(name, **sum)).map(|(name, _)| &**name).collect()
    }

    pub(super) fn json(&self) -> String {
        serde_json::to_string_pretty(self).expect("its keys are text") + "\n"
    }
}

fn read_json<T: serde::de::DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice(&std::fs::read(path).ok()?).ok()
}
