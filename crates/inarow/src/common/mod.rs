//! What every command shares: exit statuses, the standard streams, and writing files.

mod atomic;
mod status;
mod streams;

pub(crate) use atomic::write_atomically;
pub(crate) use status::Status;
pub(crate) use streams::{
    is_closed_pipe, print, report, report_diagnostics, report_error, wants_colour,
};
