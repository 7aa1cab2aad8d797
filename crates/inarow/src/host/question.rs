//! A question of our own to the user, as opposed to a guest's.

use super::terminal::Interactive;
use super::{Console, Halt, is_interactive};
use crate::common::report;
use inarow_machine::{Key, Platform, Read, Reply};
use std::io::{self, BufRead, Read as _};

const LONGEST_ANSWER: u64 = 1024;

/// Asks on standard error, and takes one key from a terminal or one line from a pipe. At the end of input there is no answer.
pub(crate) fn ask(question: &str) -> Result<Option<String>, Halt> {
    let answer = if is_interactive() { ask_for_key(question) } else { ask_for_line(question) };
    report("\n");
    answer
}

fn ask_for_key(question: &str) -> Result<Option<String>, Halt> {
    let mut console = Interactive::open(Platform::Mars)?;
    report(question);
    loop {
        match console.read(Read::Key { echo: false })? {
            Reply::Key(Key::Char(c)) => {
                report(c.to_string());
                return Ok(Some(c.to_lowercase().collect()));
            }
            Reply::EndOfInput | Reply::Key(Key::Escape) => return Ok(None),
            _ => {}
        }
    }
}

fn ask_for_line(question: &str) -> Result<Option<String>, Halt> {
    report(question);
    let mut line = Vec::new();
    io::stdin().lock().take(LONGEST_ANSWER).read_until(b'\n', &mut line).map_err(Halt::Input)?;
    Ok((!line.is_empty()).then(|| inarow_source::decode(&line).text.trim().to_lowercase()))
}
