//! Tries three neighbouring columns on forks of one prompt. What differs between the forks is the token.

use super::{Brief, guesses};
use crate::Hints;
use crate::drive::{Answer, Driver, Session};
use inarow_engine::Rules;
use inarow_machine::{Key, Read};
use std::collections::VecDeque;
use std::rc::Rc;

/// How many ways through the questions after a move are tried.
const MAX_DETOURS: usize = 60;
const MAX_HINTED_QUESTIONS: usize = 8;

/// A way to name columns, in order.
#[derive(Debug, Clone)]
pub(super) struct Alphabet {
    pub(super) entries: Vec<Vec<Answer>>,
    pub(super) kind: AlphabetKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum AlphabetKind {
    /// From 0, though a program may start at 1.
    Numbers,
    Letters,
    /// Keys that steer a cursor, and one that drops the token.
    Cursor,
    /// Given by a person, so it is not second-guessed.
    Hinted,
}

impl Alphabet {
    /// The alphabets that `read` could take, the likeliest first.
    pub(super) fn all(read: Read, rules: Rules, hints: &Hints) -> Vec<Self> {
        if !hints.columns.is_empty() {
            return vec![Self::of(AlphabetKind::Hinted, &hints.columns)];
        }
        let last = if guesses::takes_one_key(read) { 9 } else { Rules::MAX_SIDE };
        let mut all = vec![Self::of(AlphabetKind::Numbers, 0..=last)];
        if !guesses::takes_only_numbers(read) {
            all.extend(
                ['A'..='P', 'a'..='p'].map(|letters| Self::of(AlphabetKind::Letters, letters)),
            );
        }
        if matches!(read, Read::Key { .. } | Read::Poll) {
            let arrows =
                [Key::Enter, Key::Char(' '), Key::Down].map(|drop| [Key::Left, Key::Right, drop]);
            let letters = [Key::Enter, Key::Char(' '), Key::Char('s')]
                .map(|drop| [Key::Char('a'), Key::Char('d'), drop]);
            all.extend(
                arrows.into_iter().chain(letters).map(|keys| Self::cursor(keys, rules.width())),
            );
        }
        all
    }

    /// Where to take three entries from. The later places get past a column that is broken or already has a token.
    pub(super) fn starts(&self) -> impl Iterator<Item = usize> + use<> {
        let starts: &[usize] = match self.kind {
            AlphabetKind::Numbers => &[1, 4, 0, 2, 5],
            AlphabetKind::Cursor => &[0, 1],
            _ => &[0, 3, 1, 4],
        };
        let length = self.entries.len();
        starts.iter().copied().filter(move |start| start + 3 <= length)
    }

    fn of<T: ToString>(kind: AlphabetKind, names: impl IntoIterator<Item = T>) -> Self {
        Self {
            entries: names.into_iter().map(|name| vec![name.to_string().into()]).collect(),
            kind,
        }
    }

    /// Each entry first runs the cursor into the left wall, so that it does not matter where it was.
    fn cursor(keys: [Key; 3], width: u8) -> Self {
        let [left, right, drop] = keys.map(|key| {
            let mut spelled = String::new();
            key.spell(&mut spelled);
            Answer::from(spelled.trim_end_matches('\n'))
        });
        let times = |key: &Answer, count| std::iter::repeat_n(key.clone(), count);
        let width = usize::from(width);
        let entry = |column| {
            times(&left, width - 1).chain(times(&right, column)).chain([drop.clone()]).collect()
        };
        Self { entries: (0..width).map(entry).collect(), kind: AlphabetKind::Cursor }
    }
}

#[derive(Clone)]
pub(super) struct Trial<'d> {
    pub(super) driver: &'d Driver<'d>,
    hints: &'d Hints,
    pub(super) prompt: Session,
    pub(super) alphabet: Rc<Alphabet>,
    /// The first of the three entries.
    pub(super) start: usize,
    /// The answer to a question, such as "are you sure?", that stands between a column and its token.
    confirmation: Option<Answer>,
    pub(super) forks: [Session; 3],
}

impl<'d> Trial<'d> {
    pub(super) fn new(
        brief: Brief<'d>,
        prompt: &Session,
        alphabet: Rc<Alphabet>,
        start: usize,
    ) -> Self {
        let Brief { driver, hints, .. } = brief;
        let forks =
            [0, 1, 2].map(|offset| send(driver, hints, prompt, &alphabet.entries[start + offset]));
        Self { driver, hints, prompt: prompt.clone(), alphabet, start, confirmation: None, forks }
    }

    /// This trial with each likely answer to the question that all its forks have come to.
    pub(super) fn confirmed(&self) -> impl Iterator<Item = Self> {
        let [a, b, c] = self.forks.each_ref().map(Session::prompt_key);
        let is_new_question = a.is_some() && a == b && b == c && a != self.prompt.prompt_key();
        let answers =
            if is_new_question { guesses::between_moves(&self.forks[0]) } else { Vec::new() };
        answers.into_iter().map(|answer| Self {
            forks: self.forks.each_ref().map(|fork| self.driver.follow(fork, &answer)),
            confirmation: Some(answer),
            ..self.clone()
        })
    }

    pub(super) fn has_cursor(&self) -> bool {
        self.alphabet.kind == AlphabetKind::Cursor
    }

    pub(super) fn is_confirmed(&self) -> bool {
        self.confirmation.is_some()
    }

    /// Whether the forks went three different ways, as they would at a menu and never at a move.
    pub(super) fn has_scattered(&self) -> bool {
        let [a, b, c] = self.forks.each_ref().map(|fork| fork.prompt_key().map(|key| key.site));
        a != b && b != c && a != c
    }

    pub(super) fn play(&self, from: &Session, entry: usize) -> Session {
        let session = send(self.driver, self.hints, from, &self.alphabet.entries[entry]);
        match &self.confirmation {
            Some(answer) => self.driver.follow(&session, answer),
            None => session,
        }
    }

    /// The prompt for the move after the first fork's. `landing` says whether a fork has a token in the given one of
    /// the three columns, and if so whether it is a new kind of token.
    pub(super) fn second_prompt(
        &self,
        landing: impl Fn(&Session, isize) -> Option<bool>,
    ) -> Option<Session> {
        let mut queue = VecDeque::from([(self.forks[0].clone(), 0)]);
        let mut fallback = None;
        for _ in 0..MAX_DETOURS {
            let Some((prompt, depth)) = queue.pop_front() else { break };
            let lands =
                |offset: usize| landing(&self.play(&prompt, self.start + offset), offset as isize);
            match lands(1).and_then(|one| Some(one | lands(2)?)) {
                Some(true) => return Some(prompt),
                Some(false) => _ = fallback.get_or_insert(prompt),
                None if depth < 3 => {
                    let mut next: Vec<Session> = Vec::new();
                    for answer in guesses::between_moves(&prompt) {
                        let session = self.driver.follow(&prompt, &answer);
                        let key = session.prompt_key();
                        let alike = next.iter().filter(|other| other.prompt_key() == key).count();
                        if key.is_some() && key != prompt.prompt_key() && alike < 3 {
                            next.push(session);
                        }
                    }
                    queue.extend(next.into_iter().map(|session| (session, depth + 1)));
                }
                None => {}
            }
        }
        fallback
    }
}

/// Types a column, and then any answers that a person has given to the questions that follow.
fn send(driver: &Driver<'_>, hints: &Hints, from: &Session, keys: &[Answer]) -> Session {
    let mut session = driver.send_all(from, keys);
    for _ in 0..MAX_HINTED_QUESTIONS {
        let Some(answer) = guesses::hinted(hints, &session) else { break };
        session = driver.follow(&session, &answer);
    }
    session
}
