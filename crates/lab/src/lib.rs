//! Labs: cases that give a program input or call one of its procedures, and compare what comes of it.
//!
//! ```text
//! file -> case -> picks -> stage -> run -> judge -> shrink -> outcome
//! ```
//!
//! `file` reads a [`Lab`]. A `case` is made of `template`s, which leave some numbers to `knobs`. One set of picks for
//! those gives a `setting`, which `entry` turns into registers and memory, and a [`Stage`] starts the program so.
//! `judge` holds the `run` to the `answers`, which are written or come from the model solution. `trial` leads it all.

mod answers;
mod case;
mod convention;
mod entry;
mod explain;
mod file;
mod judge;
mod knobs;
mod lab;
mod outcome;
mod printed;
mod register;
mod run;
mod setting;
mod shrink;
mod stage;
mod subject;
mod template;
mod trial;
mod value;

pub use file::{CallTable, Mistake, OutputTable, Paths, Tables};
pub use lab::{Allowance, Lab};
pub use outcome::{Evidence, Judgement, Outcome};
pub use stage::Stage;
pub use subject::load;
