//! What the search for either kind of cursor starts from: the keys that do something, and the places that they change.

use crate::dialogue::single_keys;
use crate::run::{Runner, Session};
use std::cmp::Reverse;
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
        let all = single_keys(prompt);
        let mut groups: Vec<(_, Vec<_>)> = Vec::new();
        for key in all.iter().cloned() {
            let after = runner.send(prompt, &key);
            // A key that means something may take just as many steps as one that does not, but it writes elsewhere.
            let effect = (after.steps, after.prompt(), Vec::from_iter(after.changes_since(prompt)));
            match groups.iter_mut().find(|(known, _)| *known == effect) {
                Some((_, group)) => group.push((key, after)),
                None => groups.push((effect, vec![(key, after)])),
            }
        }
        groups.sort_by_key(|(_, group)| Reverse(group.len()));
        let mut groups = groups.into_iter().map(|(_, group)| group);
        let (ignored_key, ignored) = groups.next()?.swap_remove(0);
        // An arrow has the character 0, which a program that folds letters to lower case takes for a space.
        let typed = |group: &[(String, _)]| group.iter().filter(|(key, _)| key.len() <= 1).count();
        let special = groups.filter(|group| typed(group) <= MOST_SYNONYMS && group[0].1.steps > 0);
        let mut special: Vec<_> = special.flatten().collect();
        special.sort_by_key(|(_, after)| Reverse(after.steps));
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
        let (guest, memory) = (session.guest(), session.guest().memory());
        match self {
            Self::Word(address) => memory.load(address).map_or(0, i32::from_le_bytes).into(),
            Self::Byte(address) => memory.load(address).map_or(0, i8::from_le_bytes).into(),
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

        // A picture of the cursor changes far more than its variable does, and not in even steps.
        for address in after.changes_since(before) {
            let word = Place::Word(address & !3);
            let is_small = [before, after].iter().all(|session| word.read(session) >> 8 == 0);
            places.extend((!is_small).then_some(Place::Byte(address)));
            places.extend((!places.ends_with(&[word])).then_some(word));
        }
        let is_in_stack =
            |place: &Place| matches!(place, Place::Word(at) | Place::Byte(at) if *at >> 28 == 7);
        let (stack, mut places): (Vec<_>, Vec<_>) = places.into_iter().partition(is_in_stack);
        places.extend((0..after.guest().registers().len()).map(Place::Register));
        places.extend(stack.into_iter().rev());
        places
    }
}
