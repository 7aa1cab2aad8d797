//! What the summary of a class says about the files that go to and from the course staff.

use crate::{count, inert_line};
use inarow_intake::{Filled, Graded, points};
use std::path::Path;

/// A file's name, and a sentence on it.
pub fn file_line(path: &Path, sentence: &str) -> String {
    format!("{}: {sentence}\n", inert_line(&path.to_string_lossy()))
}

/// What was entered in a gradebook, and how.
pub fn gradebook_sentence(filled: &Filled) -> String {
    let (scores, column) = (count(filled.entered, "score"), inert_line(&filled.column));
    let mut text = format!("{scores} entered in \"{column}\"");
    text.extend(filled.scaled_to.map(|to| format!(", scaled to its {} points", points(to))));
    let comments = filled.comment_column.as_deref().map(inert_line);
    text.extend(comments.map(|column| format!(", with comments in \"{column}\"")));
    text.push('.');
    if let Some(most) = filled.assumed_maximum {
        text += &format!(" The export gives no maximum, so they are out of {}.", points(most));
    }
    if filled.paired_by_name {
        text += " It has no IDs of the download's kind, so students were paired by name.";
    }
    if filled.paired_by_team {
        text += " Each student got the score of their group.";
    }
    text
}

/// How many scores lack only a person's marks, if any do.
pub fn awaited_marks(results: &[Graded]) -> Option<String> {
    let waiting = results.iter().filter(|graded| graded.awaits_marks()).count();
    (waiting > 0)
        .then(|| format!("fill in the marks of {}, and grade again.", count(waiting, "student")))
}

/// What the zip for the course system holds.
pub fn feedback_sentence(pages: usize, results: &[Graded]) -> String {
    let text = format!("{} to upload as feedback.", count(pages, "page"));
    match results.len().saturating_sub(pages) {
        0 => text,
        lacking => format!("{text} Left out, for want of a score or a file: {lacking}."),
    }
}
