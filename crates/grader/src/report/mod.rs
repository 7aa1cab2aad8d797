//! Turns findings into checks: the words for a student, and the input that shows each failure.

mod explain;
mod false_wins;
mod missed_wins;
mod sheet;
mod summary;
mod witness;
mod words;

pub(crate) use explain::lesson;
pub(crate) use missed_wins::missed_lines;
pub(crate) use sheet::{Evidence, Sheet};
pub(crate) use summary::summary;
pub(crate) use words::{breakage, list, typed};
