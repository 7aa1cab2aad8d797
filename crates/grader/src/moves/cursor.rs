//! A cursor that keys move from column to column.
//!
//! The grader finds the variable that holds it, and watches that. So it makes no difference whether the cursor
//! wraps, stops at the edge, keeps its place or goes home.

use super::place::{Keys, Place};
use crate::run::{Exchange, Runner, Session};
use inarow_engine::Rules;
use std::rc::Rc;

/// The most places, and the most keys to drop a token with, that are worth trying for one pair of keys.
const MOST_GUESSES: usize = 4;
const REACH: usize = Rules::MAX_SIDE as usize + 2;

#[derive(Clone)]
pub(super) struct Cursor {
    left: String,
    right: String,
    commit: String,
    place: Place,
    /// What the place holds for each position of the cursor, in rising order.
    values: Vec<i64>,
    /// The second player's, if each has keys or a place of their own.
    pub(super) other: Option<Rc<Cursor>>,
}

impl Cursor {
    /// Presses keys until the cursor is at its position number `to`, and drops a token there.
    pub(super) fn enter(&self, runner: &Runner, from: &Rc<Session>, to: i64) -> Option<Exchange> {
        if let Some(other) = self.other.as_ref().filter(|_| !self.responds(runner, from)) {
            return other.enter(runner, from, to);
        }
        let (target, mut session) = (*self.values.get(usize::try_from(to).ok()?)?, from.clone());
        for _ in 0..2 * self.values.len() {
            let value = self.place.read(&session);
            if value == target || session.prompt().is_none() {
                return Some(vec![runner.send(&session, &self.commit)]);
            }
            let key = if value < target { &self.right } else { &self.left };
            session = runner.send(&session, key);
        }
        None
    }

    pub(super) fn keys(&self) -> (Vec<&str>, &str) {
        (vec![&self.left, &self.right], &self.commit)
    }

    /// Whether a key moves either player's cursor at this prompt.
    pub(super) fn is_live(&self, runner: &Runner, at: &Rc<Session>) -> bool {
        self.responds(runner, at) || self.other.iter().any(|other| other.responds(runner, at))
    }

    fn responds(&self, runner: &Runner, at: &Rc<Session>) -> bool {
        let moves = |key: &String| self.place.read(&runner.send(at, key)) != self.place.read(at);
        moves(&self.left) || moves(&self.right)
    }

    /// If it is dead after its first token, it is paired with each cursor that has come to life.
    fn with_others(self, runner: &Runner, prompt: &Rc<Session>) -> Vec<Self> {
        let next = runner.send(prompt, &self.commit);
        let others = if self.responds(runner, &next) { Vec::new() } else { single(runner, &next) };
        let pair = |other: Self| Self { other: Some(other.into()), ..self.clone() };
        others.into_iter().take(MOST_GUESSES).map(pair).chain([self.clone()]).collect()
    }
}

/// Every cursor that the keys at `prompt` may be moving.
pub(super) fn find(runner: &Runner, prompt: &Rc<Session>) -> impl Iterator<Item = Cursor> {
    single(runner, prompt).into_iter().flat_map(|cursor| cursor.with_others(runner, prompt))
}

/// The cursors of the player who is to move, each without a partner.
fn single(runner: &Runner, prompt: &Rc<Session>) -> Vec<Cursor> {
    let Some(tried) = Keys::at(runner, prompt) else { return Vec::new() };
    let Keys { all: all_keys, ignored_key, ignored, special: keys } = tried;
    let press = |from: &Rc<Session>, key: &str| runner.send(from, key);
    let idle = press(&ignored, &ignored_key);
    let mut cursors: Vec<Cursor> = Vec::new();
    for (key, once) in keys.iter().filter(|(_, once)| once.prompt().is_some()) {
        let again = press(once, key);
        let counts_keys = |place: &Place| place.stride([prompt, &ignored, &idle]).is_some();
        let places = Place::changed(prompt, once).into_iter().filter(|place| !counts_keys(place));
        let moving =
            places.filter_map(|place| Some((place, place.stride([prompt, once, &again])?)));
        for (place, stride) in moving.take(2 * MOST_GUESSES) {
            if cursors.iter().any(|known| known.place == place) {
                continue;
            }
            let undoes = |other: &&String| {
                let moved = press(once, other);
                moved.prompt() == again.prompt() && place.read(&moved) == place.read(prompt)
            };
            let steers = |other: &&String| {
                let moved = press(once, other);
                moved.prompt() == once.prompt() && place.read(&moved) == place.read(&again)
            };
            // A key that drops the token may send the cursor home, so the way back is a key that is just as quick.
            let delay = |other: &&String| press(once, other).steps.abs_diff(again.steps);
            let back = all_keys.iter().filter(undoes).min_by_key(delay).unwrap_or(key);
            let (left, right) = if stride > 0 { (back, key) } else { (key, back) };
            let values = positions(runner, prompt, place, [left, right]);
            let commits =
                keys.iter().map(|(key, _)| key).filter(|key| *key != back && !steers(key));
            // A key that only asks whether to drop it is little work, but it leads to another prompt.
            let asks = |key: &&String| {
                press(prompt, key).prompt().is_some_and(|it| Some(it) != prompt.prompt())
            };
            let asking = commits.clone().skip(MOST_GUESSES).filter(asks).take(MOST_GUESSES);
            // A program may look for the two keys that steer, and drop the token at any other.
            let commits = commits.take(MOST_GUESSES).chain([&ignored_key]).chain(asking);
            cursors.extend(commits.map(|commit| Cursor {
                left: left.clone(),
                right: right.clone(),
                commit: commit.clone(),
                place,
                values: values.clone(),
                other: None,
            }));
        }
    }
    // A place that no key brings back may be where the cursor was, and not where it is.
    // One with uneven values is a scratch register, which follows the cursor only most of the time.
    let is_uneven = |cursor: &Cursor| {
        cursor.values.windows(3).any(|three| three[1] - three[0] != three[2] - three[1])
    };
    cursors.sort_by_key(|cursor| (cursor.left == cursor.right, is_uneven(cursor)));
    cursors
}

/// The values that the place goes through when each key is held down.
fn positions(runner: &Runner, prompt: &Rc<Session>, place: Place, keys: [&String; 2]) -> Vec<i64> {
    let mut values = vec![place.read(prompt)];
    for key in keys {
        let mut session = prompt.clone();
        for _ in 0..REACH {
            session = runner.send(&session, key);
            if session.prompt().is_none() || values.contains(&place.read(&session)) {
                break;
            }
            values.push(place.read(&session));
        }
    }
    values.sort_unstable();
    values
}
