//! The two PNG files that show how a case's picture has changed.

use crate::common::write_atomically;
use inarow_display::Picture;
use std::path::{Path, PathBuf};

fn paths(snapshot: &Path) -> [PathBuf; 2] {
    ["expected.png", "actual.png"].map(|extension| snapshot.with_extension(extension))
}

/// Saves both pictures beside the snapshot at `path` if they differ, and says where.
pub(super) fn save_if_different(snapshot: &str, transcript: &str, path: &Path) -> Option<String> {
    let (old, new) = (Picture::at_end_of(snapshot)?, Picture::at_end_of(transcript)?);
    let [expected, actual] = paths(path);
    let save = |path, picture: &Picture| write_atomically(path, picture.png()?);
    (old != new).then(|| match save(&expected, &old).and_then(|()| save(&actual, &new)) {
        Ok(()) => format!("the pictures are in {} and {}", expected.display(), actual.display()),
        Err(error) => format!("{error:#}"),
    })
}

/// Removes the pictures of an earlier difference, once the snapshot at `path` holds this transcript.
pub(super) fn remove(transcript: &str, path: &Path) {
    if Picture::at_end_of(transcript).is_some() {
        // Mostly there are none.
        paths(path).iter().for_each(|path| drop(std::fs::remove_file(path)));
    }
}
