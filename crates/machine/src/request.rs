//! What a guest can ask of its host, and the answers.

use crate::{FileRequest, Key};

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    Read(Read),
    /// Wait this many milliseconds. Answered by [`Reply::Done`].
    Sleep(u32),
    /// Answered by [`Reply::Number`]: milliseconds since 1970.
    Time,
    /// Answered by [`Reply::Number`], or by [`Reply::Bytes`] for a read that succeeds.
    File(FileRequest),
}

/// A wish for input. Any of them can be answered by [`Reply::EndOfInput`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Read {
    /// A line, which the console echoes. Answered by [`Reply::Line`].
    Line(Expect),
    /// A line that the MARS window hands over as soon as it has `room` characters, with no Enter.
    Bounded { room: u32 },
    /// One key. Answered by [`Reply::Key`], or by [`Reply::Line`] on MARS's command line.
    Key { echo: bool },
    /// A key if one is waiting. Answered by [`Reply::Key`], or by [`Reply::Done`] for none.
    Poll,
}

/// What a guest will make of a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Expect {
    Integer,
    Real,
    Text,
    /// Up to this many bytes, line ends included. Stored input answers with [`Reply::Bytes`], across lines.
    Bytes(u32),
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    Done,
    /// A line without its ending.
    Line(String),
    Key(Key),
    EndOfInput,
    Number(i64),
    Bytes(Vec<u8>),
}
