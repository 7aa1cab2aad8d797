//! `inarow grade` as a teaching assistant uses it: uploads, downloads, gradebooks and reports.

mod archives;
#[cfg(unix)]
mod browser;
mod choice;
mod decisions;
mod downloads;
mod gradebooks;
#[cfg(unix)]
mod gradescope;
mod output;
mod pack;
mod packaging;
mod pages;
#[cfg(unix)]
mod replay;
mod reports;
mod support;
