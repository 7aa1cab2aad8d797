//! Finds the cases under some paths, and the snapshots whose case is gone.

use crate::case::{CaseFiles, folder_of, is_program};
use anyhow::{Context, ensure};
use std::collections::BTreeSet;
use std::io::Read;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub(super) struct Found {
    /// In order of name.
    pub(super) cases: Vec<CaseFiles>,
    pub(super) stale: Vec<PathBuf>,
    /// `.in` files that are not cases, such as `Makefile.in`.
    skipped: Vec<PathBuf>,
    /// Real paths, so that what two arguments both reach is counted once.
    seen: BTreeSet<PathBuf>,
}

/// With `has_program`, the cases need no program of their own.
pub(super) fn find(paths: &[PathBuf], has_program: bool) -> anyhow::Result<Found> {
    let mut found = Found::default();
    for path in paths {
        let about = path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
        if about.is_dir() {
            found.search(path, has_program)?;
        } else {
            found.follow(path)?;
        }
    }
    found.cases.sort();
    found.stale.sort();
    Ok(found)
}

impl Found {
    pub(super) fn describe_skipped(&self) -> String {
        let Some(first) = self.skipped.first() else { return String::new() };
        let others = match self.skipped.len() - 1 {
            0 => String::new(),
            count => format!(" and {count} more"),
        };
        format!("note: skipped {}{others}: not PROG.CASE.in beside a program\n", first.display())
    }

    fn search(&mut self, folder: &Path, has_program: bool) -> anyhow::Result<()> {
        let entries = entries(folder)?;
        // Beside any program, a case that names none is a slip that must not pass unseen.
        let expects_cases = has_program
            || entries.iter().any(|path| is_program(path) || path.ends_with("cases.toml"));
        for path in &entries {
            if !path.is_dir() {
                self.consider(path, expects_cases);
            } else if is_worth_searching(path) {
                self.search(path, has_program)?;
            }
        }
        Ok(())
    }

    /// Follows a file that was named: one of a case's own, or a program.
    fn follow(&mut self, file: &Path) -> anyhow::Result<()> {
        if ["in", "snap", "toml"].iter().any(|extension| has_extension(file, extension)) {
            let input =
                if has_extension(file, "in") { file.into() } else { file.with_extension("in") };
            let is_case = !CaseFiles::of(file).program_stems().is_empty();
            ensure!(is_case, "{} is not named like a case: PROG.CASE.in", file.display());
            self.consider(if input.exists() { &input } else { file }, true);
            return Ok(());
        }
        let stem = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        for path in entries(folder_of(file))? {
            let files = CaseFiles::of(&path);
            let is_anothers =
                files.program().is_some_and(|own| own.file_stem() != file.file_stem());
            if files.program_stems().contains(&stem) && !is_anothers {
                self.consider(&path, true);
            }
        }
        Ok(())
    }

    fn consider(&mut self, path: &Path, expects_cases: bool) {
        let is_input = has_extension(path, "in");
        if !(is_input || has_extension(path, "snap")) || !self.seen.insert(real_name(path)) {
            return;
        }
        let files = CaseFiles::of(path);
        let is_named_well = !files.program_stems().is_empty();
        if !is_input {
            let has_input = ["in", "IN"].iter().any(|end| path.with_extension(end).exists());
            if is_named_well && !has_input && !is_instas(path) {
                self.stale.push(path.into());
            }
        } else if is_named_well
            && (expects_cases || files.settings.exists() || files.snapshot.exists())
        {
            self.cases.push(files);
        } else {
            self.skipped.push(path.into());
        }
    }
}

/// What a folder holds, in order of name and without hidden files.
fn entries(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let entries = folder.read_dir().and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries = entries.with_context(|| format!("cannot read {}", folder.display()))?;
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = entries.iter().map(std::fs::DirEntry::path).collect();
    paths.sort();
    Ok(paths)
}

/// A link could lead in a circle, and a build folder holds only copies.
fn is_worth_searching(folder: &Path) -> bool {
    !folder.is_symlink() && !folder.join("CACHEDIR.TAG").exists()
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Only the folder is resolved, because two cases may be links to one input.
fn real_name(file: &Path) -> PathBuf {
    let folder = folder_of(file).canonicalize();
    folder.map_or(file.into(), |folder| folder.join(file.file_name().unwrap_or_default()))
}

/// The insta crate names its snapshots `.snap` too.
fn is_instas(snapshot: &Path) -> bool {
    let mut start = [0; 3];
    let is_read = snapshot.is_file()
        && std::fs::File::open(snapshot).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    is_read && start == *b"---"
}
