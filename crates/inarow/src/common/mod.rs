//! What every command shares: exit statuses, the standard streams, and writing files.

mod atomic;
mod choices;
mod display;
mod status;
mod streams;

pub(crate) use atomic::write_atomically;
pub(crate) use choices::{DialectChoice, Reading};
pub(crate) use display::{Base, DisplayChoice, Extent};
pub(crate) use status::Status;
pub(crate) use streams::{
    is_closed_pipe, print, report, report_diagnostics, report_error, takes_escapes, wants_colour,
};
