//! Replaces a set of files together, so that an interrupted run leaves the earlier results whole.
//!
//! The files are first written to a hidden folder, and then renamed into place. Ctrl-C before
//! that throws the folder away, and Ctrl-C during the renaming waits for its end.

use anyhow::Context;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use tempfile::TempDir;

const PREFIX: &str = ".inarow-unfinished-";

pub(super) struct Batch {
    out: PathBuf,
    drafts: TempDir,
    /// Where each draft goes. A draft is named by its index here.
    targets: Vec<PathBuf>,
    removals: Vec<PathBuf>,
    /// The signal that has asked the process to stop, or 0.
    signal: Arc<AtomicUsize>,
}

impl Batch {
    /// From here on, the process ends at its own pace when it is asked to stop.
    pub(super) fn new(out: &Path) -> anyhow::Result<Self> {
        let signal = Arc::default();
        defer_signals(&signal)?;
        remove_leftovers(out);
        let drafts = tempfile::Builder::new().prefix(PREFIX).tempdir_in(out);
        let drafts = drafts.with_context(|| format!("cannot write in {}", out.display()))?;
        Ok(Self { out: out.into(), drafts, targets: Vec::new(), removals: Vec::new(), signal })
    }

    pub(super) fn add(
        &mut self,
        name: impl AsRef<Path>,
        contents: impl AsRef<[u8]>,
    ) -> anyhow::Result<()> {
        self.stop_if_asked();
        let target = self.out.join(name);
        anyhow::ensure!(!target.is_dir(), "cannot write {}: it is a folder", target.display());
        let draft = self.drafts.path().join(self.targets.len().to_string());
        (target.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| fs::write(draft, contents))
            .with_context(|| format!("cannot write {}", target.display()))?;
        self.targets.push(target);
        Ok(())
    }

    pub(super) fn add_if_absent(&mut self, name: &str, contents: &str) -> anyhow::Result<()> {
        if self.out.join(name).symlink_metadata().is_ok() {
            Ok(())
        } else {
            self.add(name, contents)
        }
    }

    pub(super) fn remove(&mut self, name: &str) {
        self.removals.push(self.out.join(name));
    }

    pub(super) fn publish(self) -> anyhow::Result<()> {
        self.stop_if_asked();
        // These go first: where letter case is ignored, `AB.html` may be about to become `ab.html`.
        for old in &self.removals {
            fs::remove_file(old).with_context(|| format!("cannot remove {}", old.display()))?;
        }
        for (index, target) in self.targets.iter().enumerate() {
            fs::rename(self.drafts.path().join(index.to_string()), target)
                .with_context(|| format!("cannot replace {}", target.display()))?;
        }
        self.stop_if_asked();
        Ok(())
    }

    fn stop_if_asked(&self) {
        if let signal @ 1.. = self.signal.load(Ordering::Relaxed) {
            let _ = fs::remove_dir_all(self.drafts.path());
            std::process::exit(128 + signal as i32);
        }
    }
}

/// A run that was killed outright could not tidy up after itself.
fn remove_leftovers(out: &Path) {
    for entry in fs::read_dir(out).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(PREFIX) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

#[cfg(unix)]
fn defer_signals(received: &Arc<AtomicUsize>) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    [SIGHUP, SIGINT, SIGTERM].into_iter().try_for_each(|signal| {
        signal_hook::flag::register_usize(signal, received.clone(), signal as usize).map(drop)
    })
}

/// Elsewhere Ctrl-C ends the process at once. Each file is still either old or new.
#[cfg(not(unix))]
fn defer_signals(_: &Arc<AtomicUsize>) -> std::io::Result<()> {
    Ok(())
}
