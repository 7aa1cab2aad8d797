//! The exit statuses that scripts rely on.

use std::process::ExitCode;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Status(u8);

impl Status {
    pub(crate) const SUCCESS: Self = Self(0);
    /// A submission did not pass, a snapshot differs, or the engine disagreed.
    pub(crate) const FAILURE: Self = Self(1);
    /// Wrong usage, or input that cannot be read or is past a limit. Every `Err` of a command ends as this.
    pub(crate) const USAGE: Self = Self(2);
    pub(crate) const ASSEMBLY_ERROR: Self = Self(65);
    pub(crate) const FAULT: Self = Self(70);
    pub(crate) const LIMIT: Self = Self(124);
    /// What a shell reports after Ctrl-C.
    pub(crate) const INTERRUPTED: Self = Self(130);

    /// A guest's own status. As on Unix, only its low byte arrives.
    pub(crate) fn of_guest(status: i32) -> Self {
        Self(status as u8)
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status.0)
    }
}
