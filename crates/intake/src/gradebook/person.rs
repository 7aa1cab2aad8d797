//! People's names, which each system writes in its own order and with its own punctuation.

use crate::sheet::plain;

/// Longer names are compared by their first words.
const MOST_WORDS: usize = 12;

#[derive(Debug, Clone)]
pub(super) struct Name(Vec<String>);

impl Name {
    pub(super) fn new(text: &str) -> Option<Self> {
        let words = text.split([' ', '\u{a0}', ',', '_', '-']).map(plain).filter(|w| !w.is_empty());
        let words: Vec<_> = words.take(MOST_WORDS).collect();
        (!words.is_empty()).then_some(Self(words))
    }

    /// Two names are one if they share a key. Canvas writes `Ada Lovelace` as `lovelaceada`.
    pub(super) fn keys(&self) -> Vec<String> {
        let words = &self.0;
        let rotation = |first| [&words[first..], &words[..first]].concat().concat();
        let mut sorted = words.clone();
        sorted.sort();
        (0..words.len()).map(rotation).chain([sorted.join(" ")]).collect()
    }

    /// Enough to bear out an id, but not to pair by: either name may add words, such as a middle
    /// name, a team or a user name.
    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        let holds = |whole: &Self, part: &Self| part.0.iter().all(|word| whole.0.contains(word));
        let keys = self.keys();
        holds(self, other)
            || holds(other, self)
            || other.keys().iter().any(|key| keys.contains(key))
    }
}
