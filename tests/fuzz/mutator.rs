//! Makes new inputs from a corpus, by changes to its bytes, words and lines.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::ops::Range;

const LONGEST: usize = 256 << 10;

#[rustfmt::skip]
const AWKWARD: &[&str] = &[
    "0", "-1", "1", "31", "32", "255", "32767", "32768", "-32769", "65536", "1000000", "2147483647", "-2147483648",
    "4294967295", "99999999999999999999", "\"", "'", "\\", "(", ")", ",", ":", "\n", "\r", "\0", "\x1b[", "é", "棋", "😀",
];

pub(crate) struct Mutator<'a> {
    random: ChaCha8Rng,
    corpus: &'a [Vec<u8>],
    words: &'a [&'a str],
}

impl<'a> Mutator<'a> {
    pub(crate) fn new(seed: u64, corpus: &'a [Vec<u8>], words: &'a [&'a str]) -> Self {
        assert!(!corpus.is_empty());
        Self { random: ChaCha8Rng::seed_from_u64(seed), corpus, words }
    }

    /// Mostly one or two changes, so that many inputs get past a parser.
    pub(crate) fn next_input(&mut self) -> Vec<u8> {
        let mut input = self.sample().to_vec();
        let most_changes = 1 << self.random.random_range(0..5);
        for _ in 0..self.random.random_range(1..=most_changes) {
            self.change(&mut input);
            input.truncate(LONGEST);
        }
        input
    }

    fn change(&mut self, input: &mut Vec<u8>) {
        let (word, line) = (self.word_in(input), self.line_in(input));
        let at = self.random.random_range(0..=input.len());
        let other = self.sample();
        let (range, replacement) = match self.random.random_range(0..12) {
            0 => (at..input.len().min(at + 1), vec![self.random.random()]),
            1 => (at..input.len().min(at + (1 << self.random.random_range(0..12))), Vec::new()),
            2 => (at..at, self.word()),
            3 | 4 => (word, self.word()),
            5 => (word, input[self.word_in(input)].to_vec()),
            6 => (word, other[self.word_in(other)].to_vec()),
            7 => (word.clone(), input[word].repeat(self.random.random_range(0..100))),
            8 => (line, Vec::new()),
            9 => (line.start..line.start, input[self.line_in(input)].to_vec()),
            10 => (line.start..line.start, [self.word(), b"\n".into()].concat()),
            _ => (line.start..line.start, other[self.line_in(other)].to_vec()),
        };
        input.splice(range, replacement);
    }

    fn sample(&mut self) -> &'a [u8] {
        &self.corpus[self.random.random_range(0..self.corpus.len())]
    }

    fn word(&mut self) -> Vec<u8> {
        let list = if self.words.is_empty() || self.random.random() { AWKWARD } else { self.words };
        list.choose(&mut self.random).unwrap().as_bytes().into()
    }

    fn word_in(&mut self, text: &[u8]) -> Range<usize> {
        self.piece_of(text, |byte| byte.is_ascii_whitespace() || b",():".contains(byte))
    }

    fn line_in(&mut self, text: &[u8]) -> Range<usize> {
        let line = self.piece_of(text, |&byte| byte == b'\n');
        line.start..text.len().min(line.end + 1)
    }

    /// A random stretch between two separators.
    fn piece_of(&mut self, text: &[u8], separates: fn(&u8) -> bool) -> Range<usize> {
        let from = self.random.random_range(0..=text.len());
        let at = from + text[from..].iter().take_while(|byte| separates(byte)).count();
        let start = text[..at].iter().rposition(separates).map_or(0, |before| before + 1);
        start..text[at..].iter().position(separates).map_or(text.len(), |length| at + length)
    }
}
