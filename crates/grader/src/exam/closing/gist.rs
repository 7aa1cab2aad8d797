//! A closing text, reduced to what could say who won.

use crate::sight::text::{Line, Word};

/// Roots that make a sentence about the loser. They only ever save a program from a deduction.
const LOSING: [&str; 18] = [
    "lose", "losi", "loss", "lost", "defeat", "beaten", "sorry", "better", "perd", "pierd",
    "perso", "verl", "przegr", "kayb", "kalah", "thua", "输", "负",
];

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gist {
    pub(super) lines: Vec<Line>,
}

impl Gist {
    /// Numbers too large to be players are counts of moves and the like, and are blanked.
    pub(super) fn new(lines: &[Line]) -> Self {
        let blanked = |word: &Word| match word.number() {
            Some(3..) => Word { text: "#".into(), ..word.clone() },
            _ => word.clone(),
        };
        let line = |line: &Line| Line {
            words: line.words.iter().map(blanked).collect(),
            text: String::new(),
        };
        Self { lines: lines.iter().map(line).collect() }
    }

    pub(super) fn is_silent(&self) -> bool {
        !self.lines.iter().any(Line::has_content)
    }

    /// The lines that `other` lacks.
    pub(super) fn minus(&self, other: &Self) -> Self {
        Self {
            lines: self.lines.iter().filter(|line| !other.lines.contains(line)).cloned().collect(),
        }
    }

    /// Whether it has every line of `part`, which is not empty.
    pub(super) fn includes(&self, part: &Self) -> bool {
        !part.lines.is_empty() && part.minus(self).lines.is_empty()
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &Word> + Clone {
        self.lines.iter().flat_map(|line| &line.words)
    }

    /// The words that `other` does not have in the same place, in order, each with the word before it.
    pub(super) fn differences<'a>(&'a self, other: &Self) -> Vec<(&'a str, &'a Word)> {
        let (own, theirs): (Vec<&Word>, Vec<&Word>) =
            (self.words().collect(), other.words().collect());
        let differs = |&(at, word): &(usize, &&Word)| {
            if own.len() == theirs.len() {
                theirs[at].text != word.text
            } else {
                theirs.iter().all(|their| their.text != word.text)
            }
        };
        let before = |at: usize| {
            own[..at]
                .iter()
                .rev()
                .find(|word| !word.is_sign())
                .map_or("", |word| word.text.as_str())
        };
        own.iter().enumerate().filter(differs).map(|(at, word)| (before(at), *word)).collect()
    }

    pub(super) fn speaks_of_losing(&self) -> bool {
        self.words().any(|word| {
            LOSING.iter().any(|root| {
                word.text.starts_with(root) || (!root.is_ascii() && word.text.contains(root))
            })
        })
    }
}
