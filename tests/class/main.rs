//! `inarow grade` as a teaching assistant uses it: uploads, downloads, gradebooks and reports.

mod archives;
#[cfg(unix)]
mod browser;
mod choice;
mod decisions;
mod downloads;
mod feedback;
mod gradebooks;
#[cfg(unix)]
mod gradescope;
mod labs;
mod lateness;
mod marks;
mod office;
mod output;
mod pack;
mod packaging;
mod pages;
mod pairing;
#[cfg(unix)]
mod replay;
mod reports;
mod similar;
mod support;
mod suspects;
mod workbooks;
