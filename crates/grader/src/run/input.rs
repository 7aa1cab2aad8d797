//! Everything that a program was given, kept so that it can be given again, here or by `inarow run`.

use inarow_machine::{InputMode, Platform, Read, Reply, Script};
use std::rc::Rc;

/// In stored input, one look at the keyboard that finds no key.
const IDLE: &str = "\x16";

/// A random number that the grader chose: the number of the roll, and its value.
pub(crate) type Roll = (u64, u32);

/// A list that forks share.
#[derive(Clone)]
pub(crate) struct Input {
    pub(crate) seed: u64,
    last: Option<Rc<Entry>>,
}

/// Why something was typed.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    /// With the roll that was chosen for it.
    Answer(Option<Roll>),
    /// The runner has got past a wait by itself, and will again in a replay.
    Runner,
}

struct Entry {
    keys: String,
    read: Read,
    origin: Origin,
    earlier: Option<Rc<Entry>>,
}

impl Entry {
    fn answer(&self) -> Option<(&str, Option<Roll>)> {
        match self.origin {
            Origin::Answer(roll) => Some((self.keys.trim_end_matches('\n'), roll)),
            Origin::Runner => None,
        }
    }
}

/// A long list would overflow the stack if each entry dropped the next.
impl Drop for Entry {
    fn drop(&mut self) {
        let mut earlier = self.earlier.take();
        while let Some(mut entry) = earlier.and_then(Rc::into_inner) {
            earlier = entry.earlier.take();
        }
    }
}

impl Input {
    pub(super) fn new(seed: u64) -> Self {
        Self { seed, last: None }
    }

    /// Adds a line without its ending, or one key; the empty answer is Enter. The reply comes from the rules that
    /// read stored input, so a replay cannot differ.
    pub(super) fn and(&self, read: Read, answer: &str, origin: Origin) -> (Self, Reply) {
        let mut keys = [answer, "\n"].concat();
        let mut script = Script::new(keys.as_str(), InputMode::Keys);
        let reply = script.answer(read);
        keys.truncate(keys.len() - script.rest().len());
        (self.with(keys, read, origin), reply)
    }

    pub(super) fn and_no_key(&self) -> Self {
        self.with(IDLE.into(), Read::Poll, Origin::Runner)
    }

    fn with(&self, keys: String, read: Read, origin: Origin) -> Self {
        let entry = Entry { keys, read, origin, earlier: self.last.clone() };
        Self { seed: self.seed, last: Some(Rc::new(entry)) }
    }

    /// The answers, first to last, each with the roll that was chosen for it.
    pub(crate) fn answers(&self) -> Vec<(&str, Option<Roll>)> {
        self.entries().into_iter().filter_map(Entry::answer).collect()
    }

    pub(crate) fn last_answer(&self) -> Option<&str> {
        self.newest_first().find_map(Entry::answer).map(|(answer, _)| answer)
    }

    pub(crate) fn has_answer(&self, answer: &str) -> bool {
        self.newest_first().filter_map(Entry::answer).any(|(given, _)| given == answer)
    }

    /// The input as a file. It is in lines, which real MARS can replay too, unless only keys can say it.
    pub(crate) fn spell(&self, platform: Platform) -> (String, InputMode) {
        let entries = self.entries();
        let needs_keys = |entry: &&Entry| match entry.read {
            Read::Key { .. } => entry.keys.contains(['\n', '\x1b']),
            read => read == Read::Poll,
        };
        if platform != Platform::Mars || entries.iter().any(needs_keys) {
            return (entries.iter().map(|entry| entry.keys.as_str()).collect(), InputMode::Keys);
        }
        let lines = entries.iter().flat_map(|entry| [entry.keys.trim_end_matches('\n'), "\n"]);
        (lines.collect(), InputMode::Lines)
    }

    fn newest_first(&self) -> impl Iterator<Item = &Entry> {
        std::iter::successors(self.last.as_deref(), |entry| entry.earlier.as_deref())
    }

    fn entries(&self) -> Vec<&Entry> {
        let mut entries: Vec<_> = self.newest_first().collect();
        entries.reverse();
        entries
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use inarow_machine::Expect;

    fn typed(answers: &[(Read, &str)]) -> Input {
        answers.iter().fold(Input::new(0), |input, &(read, text)| {
            input.and(read, text, Origin::Answer(None)).0
        })
    }

    #[test]
    fn input_is_in_lines_unless_enter_is_pressed_as_a_key() {
        let (key, line) = (Read::Key { echo: true }, Read::Line(Expect::Integer));
        let short = Read::Bounded { room: 1 };
        let in_lines = typed(&[(key, "y"), (line, "3"), (short, "42")]).spell(Platform::Mars);
        assert_eq!(in_lines, ("y\n3\n4\n".into(), InputMode::Lines));
        let in_keys = typed(&[(key, "y"), (key, ""), (line, "3"), (short, "42")]);
        assert_eq!(in_keys.spell(Platform::Mars), ("y\n3\n4".into(), InputMode::Keys));
    }

    #[test]
    fn a_poll_that_found_no_key_is_spelled_but_is_no_answer() {
        let input = typed(&[(Read::Poll, "a")]).and_no_key();
        assert_eq!(input.spell(Platform::Mars), ("a\x16".into(), InputMode::Keys));
        assert_eq!(input.answers(), [("a", None)]);
    }
}
