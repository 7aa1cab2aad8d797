//! The grader, through its library interface.

mod bundled;
mod labelled;
mod overrides;
mod support;
mod unplayable;
