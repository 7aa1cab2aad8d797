//! The grader, through its library interface.

mod bundled;
mod dice;
mod drawings;
mod labelled;
mod labels;
mod modes;
mod overrides;
mod replay;
mod scores;
mod stages;
mod submission;
mod support;
mod unplayable;
