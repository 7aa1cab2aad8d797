//! The grader, through its library interface.

mod bundled;
mod drawings;
mod labelled;
mod overrides;
mod support;
mod unplayable;
