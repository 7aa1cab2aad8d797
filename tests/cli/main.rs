//! The `inarow` binary as its users meet it: through pipes, on a terminal, and in the manual.

mod cases;
mod checks;
mod data_files;
mod debug;
mod devices;
mod games;
mod help;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(unix)]
mod manual;
mod play;
#[cfg(unix)]
mod pty;
mod record;
mod run;
mod support;
#[cfg(unix)]
mod terminal;
