//! The keys behind the answer to a read.

use inarow_machine::{InputMode, Key, Read, Reply};

/// What a person would have pressed to answer one read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Typed {
    keys: Vec<Key>,
    is_echoed: bool,
}

impl Typed {
    pub fn new(mode: InputMode, read: Read, reply: &Reply) -> Self {
        let keys = match reply {
            &Reply::Key(key) => vec![key],
            Reply::Line(line) => {
                let is_full = matches!((mode, read), (InputMode::Keys, Read::Bounded { room })
                    if line.chars().count() == room as usize);
                line.chars().map(Key::Char).chain((!is_full).then_some(Key::Enter)).collect()
            }
            Reply::Bytes(bytes) => {
                let key = |c| if c == '\n' { Key::Enter } else { Key::Char(c) };
                String::from_utf8_lossy(bytes).chars().map(key).collect()
            }
            _ => Vec::new(),
        };
        let is_echoed =
            matches!(reply, Reply::Line(_) | Reply::Bytes(_)) || read == Read::Key { echo: true };
        Self { keys, is_echoed }
    }

    pub fn keys(&self) -> &[Key] {
        &self.keys
    }

    /// What the console shows of the keys.
    pub fn echo(&self) -> String {
        let shown = self.keys.iter().filter_map(|key| match *key {
            _ if !self.is_echoed => None,
            Key::Char(c) if c == '\t' || !c.is_control() => Some(c),
            Key::Enter => Some('\n'),
            _ => None,
        });
        shown.collect()
    }

    pub(super) fn is_echoed(&self) -> bool {
        self.is_echoed
    }
}
