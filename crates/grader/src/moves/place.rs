//! What the search for either kind of cursor starts from: the keys that do something, and the places that they change.

use crate::dialogue;
use crate::run::{Runner, Session};
use std::rc::Rc;

/// More keys than this that do the same are not commands.
const MOST_SYNONYMS: usize = 4;

/// What each key does at a prompt.
pub(super) struct Keys {
    pub(super) all: Vec<String>,
    /// One of the many keys that mean nothing, and what follows it.
    pub(super) ignored_key: String,
    pub(super) ignored: Rc<Session>,
    /// The others, those that are the most work first, as placing a token is.
    pub(super) special: Vec<(String, Rc<Session>)>,
}

impl Keys {
    pub(super) fn at(runner: &Runner, prompt: &Rc<Session>) -> Option<Self> {
        let all = dialogue::single_keys(prompt);
        // A key that means something may take just as many steps as one that does not, but it writes elsewhere.
        let written = |after: &Rc<Session>| {
            Vec::from_iter(after.guest().memory().changes_since(prompt.guest().memory()))
        };
        let mut groups: Vec<Vec<Rc<Session>>> = Vec::new();
        for mut alike in dialogue::try_answers(runner, prompt, &all) {
            alike.sort_by_cached_key(written);
            groups.extend(
                alike.chunk_by(|one, other| written(one) == written(other)).map(<[_]>::to_vec),
            );
        }
        groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
        let (ignored, special) = groups.split_first()?;
        let with_key = |after: &Rc<Session>| {
            (after.input.last_answer().unwrap_or_default().to_owned(), after.clone())
        };
        // Two keys can cost the same number of steps and still do opposite things.
        let special =
            special.iter().filter(|group| group.len() <= MOST_SYNONYMS && group[0].steps > 0);
        let mut special: Vec<_> = special.flatten().map(with_key).collect();
        special.sort_by_key(|(_, after)| std::cmp::Reverse(after.steps));
        let (ignored_key, ignored) = with_key(&ignored[0]);
        Some(Self { all, ignored_key, ignored, special })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Word(u32),
    Byte(u32),
    Register(usize),
}

impl Place {
    pub(super) fn read(self, session: &Session) -> i64 {
        let guest = session.guest();
        match self {
            Self::Word(address) => {
                guest.memory().load(address).map_or(0, i32::from_le_bytes).into()
            }
            Self::Byte(address) => guest.memory().load(address).map_or(0, i8::from_le_bytes).into(),
            Self::Register(index) => (guest.register(index).unwrap_or(0) as i32).into(),
        }
    }

    /// How much it grows from each of three sessions to the next, if that is steady and not nothing.
    pub(super) fn stride(self, sessions: [&Session; 3]) -> Option<i64> {
        let [first, second, third] = sessions.map(|session| self.read(session));
        (first != second && second - first == third - second).then_some(second - first)
    }

    /// The places that differ after a key. A variable is likelier to last than a register, or than the stack above it.
    pub(super) fn changed(before: &Session, after: &Session) -> Vec<Place> {
        let mut places = Vec::new();
        let changed: Vec<u32> =
            after.guest().memory().changes_since(before.guest().memory()).collect();
        // A picture of the cursor changes far more than its variable does, and not in even steps.
        for &address in &changed {
            let word = Place::Word(address & !3);
            let is_small = [before, after].iter().all(|session| word.read(session) >> 8 == 0);
            places.extend((!is_small).then_some(Place::Byte(address)));
            places.extend((!places.ends_with(&[word])).then_some(word));
        }
        let is_in_stack =
            |place: &Place| matches!(place, Place::Word(at) | Place::Byte(at) if *at >> 28 == 7);
        let (stack, mut places): (Vec<Place>, Vec<Place>) =
            places.into_iter().partition(is_in_stack);
        places.extend((0..after.guest().registers().len()).map(Place::Register));
        places.extend(stack.into_iter().rev());
        places
    }
}
