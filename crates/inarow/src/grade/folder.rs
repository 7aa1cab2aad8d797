//! Writes the folder of a class's results, and clears what an earlier run left there.

use super::publish::Batch;
use super::written::{LIST, Written};
use anyhow::ensure;
use std::path::Path;

pub(super) const DECISIONS: &str = "decisions.toml";
pub(super) const FEEDBACK: &str = "feedback.zip";
pub(super) const GRADES: &str = "grades.csv";
pub(super) const INDEX: &str = "index.html";
pub(super) const PAGES: &str = "students";
pub(super) const RESULTS: &str = "results.json";

pub(super) struct Folder<'a> {
    out: &'a Path,
    /// For the files that a person edits, which are never removed.
    pub(super) batch: Batch,
    written: Written,
}

impl<'a> Folder<'a> {
    pub(super) fn new(out: &'a Path) -> anyhow::Result<Self> {
        Ok(Self { out, batch: Batch::new(out)?, written: Written::new() })
    }

    /// Adds a file that the next run replaces or removes.
    pub(super) fn add(&mut self, name: &str, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
        self.written.add(name, contents.as_ref());
        self.batch.add(name, contents)
    }

    /// Puts all in place. Gives the files that look like results, but are neither this run's nor
    /// safe to remove. `inputs` stay in any case.
    pub(super) fn publish(mut self, inputs: &[&Path]) -> anyhow::Result<Vec<String>> {
        let out = self.out;
        let is_input = |name: &str| inputs.iter().any(|input| is_same(input, &out.join(name)));
        let earlier = Written::earlier(out, RESULTS, PAGES);
        let outdated = earlier.outdated_by(&self.written, out);
        outdated
            .into_iter()
            .filter(|name| !is_input(name))
            .for_each(|name| self.batch.remove(name));
        self.batch.add(LIST, self.written.json())?;
        self.batch.publish()?;

        let pages = file_names(&out.join(PAGES)).filter(|name| name.ends_with(".html"));
        let others =
            file_names(out).filter(|name| name.starts_with("gradebook.") || name == FEEDBACK);
        let names = others.chain(pages.map(|name| format!("{PAGES}/{name}")));
        let mut left: Vec<_> =
            names.filter(|name| !self.written.has(name) && !is_input(name)).collect();
        left.sort();
        Ok(left)
    }
}

fn file_names(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name().to_string_lossy().into())
}

fn is_same(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| Some(a) == b.canonicalize().ok())
}

/// A name for the filled-in gradebook that keeps its extension and spares the original.
pub(super) fn gradebook_name(original: &Path, out: &Path) -> anyhow::Result<String> {
    let is_original = |name: &str| is_same(original, &out.join(name));
    ensure!(
        !is_original(GRADES),
        "{} would be overwritten; give it another name",
        original.display()
    );
    let extension =
        original.extension().map_or("csv".into(), |extension| extension.to_string_lossy());
    let usual = format!("gradebook.{extension}");
    Ok(if is_original(&usual) { format!("gradebook-filled.{extension}") } else { usual })
}
