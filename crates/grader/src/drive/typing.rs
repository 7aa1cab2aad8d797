//! Everything that was typed, kept so that it can be spelled out as input for `inarow run`.

use inarow_machine::{InputMode, Platform, Read, Reply, Script};
use std::rc::Rc;

/// What to type at one read: a line without its ending, or one key. The empty answer is Enter.
pub(crate) type Answer = Rc<str>;

/// A list that forks share.
#[derive(Clone)]
pub(crate) struct Typed {
    pub(crate) seed: u64,
    last: Option<Rc<Entry>>,
}

struct Entry {
    keys: String,
    is_key_read: bool,
    earlier: Option<Rc<Entry>>,
}

impl Typed {
    pub(super) fn new(seed: u64) -> Self {
        Self { seed, last: None }
    }

    /// Adds an answer. The reply comes from the rules that read stored input, so a replay cannot differ.
    pub(super) fn and(&self, read: Read, answer: &str) -> (Self, Reply) {
        let is_key_read = matches!(read, Read::Key { .. } | Read::Poll);
        let mut keys = String::with_capacity(answer.len() + 1);
        keys.push_str(answer);
        keys.push('\n');
        let mut script = Script::new(keys.as_str(), InputMode::Keys);
        let reply = script.answer(read);
        keys.truncate(keys.len() - script.rest().len());
        let last = Some(Rc::new(Entry { keys, is_key_read, earlier: self.last.clone() }));
        (Self { seed: self.seed, last }, reply)
    }

    /// The answers, first to last.
    pub(crate) fn answers(&self) -> Vec<Answer> {
        self.entries().iter().map(|entry| entry.keys.trim_end_matches('\n').into()).collect()
    }

    /// The input as a file. It is in lines, which real MARS can replay too, unless only keys can say it.
    pub(crate) fn spell(&self, platform: Platform) -> (String, InputMode) {
        let entries = self.entries();
        let needs_keys = |entry: &&Entry| entry.is_key_read && entry.keys.contains(['\n', '\x1b']);
        if platform != Platform::Mars || entries.iter().any(needs_keys) {
            return (entries.iter().map(|entry| entry.keys.as_str()).collect(), InputMode::Keys);
        }
        let lines = entries.iter().flat_map(|entry| [entry.keys.trim_end_matches('\n'), "\n"]);
        (lines.collect(), InputMode::Lines)
    }

    fn entries(&self) -> Vec<&Entry> {
        let newest_first = std::iter::successors(self.last.as_deref(), |at| at.earlier.as_deref());
        let mut entries: Vec<_> = newest_first.collect();
        entries.reverse();
        entries
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use inarow_machine::Expect;

    fn spelled(answers: &[(Read, &str)]) -> (String, InputMode) {
        let add = |typed: Typed, &(read, answer): &(Read, &str)| typed.and(read, answer).0;
        answers.iter().fold(Typed::new(0), add).spell(Platform::Mars)
    }

    #[test]
    fn input_is_in_lines_unless_enter_is_pressed_as_a_key() {
        let (key, line) = (Read::Key { echo: true }, Read::Line(Expect::Integer));
        let short = Read::Bounded { room: 1 };
        let in_lines = spelled(&[(key, "y"), (line, "3"), (short, "42")]);
        assert_eq!(in_lines, ("y\n3\n4\n".into(), InputMode::Lines));
        let in_keys = spelled(&[(key, "y"), (key, ""), (line, "3"), (short, "42")]);
        assert_eq!(in_keys, ("y\n3\n4".into(), InputMode::Keys));
    }
}
