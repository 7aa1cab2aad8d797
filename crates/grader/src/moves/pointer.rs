//! A cursor that keys move all over a board with no gravity. Like the one over the columns, it is watched in memory.

use super::Spot;
use super::place::{Keys, Place};
use crate::run::{Exchange, Runner, Session};
use inarow_engine::Rules;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

/// The most keys that are tried as the one that places a token.
const MOST_COMMITS: usize = 4;

/// What the two variables hold. A cursor that is one index has it twice.
type State = [i64; 2];

pub(super) struct Pointer {
    places: [Place; 2],
    pub(super) keys: Vec<String>,
    pub(super) commit: String,
    /// Where each of the keys leads from each state.
    map: BTreeMap<State, Vec<State>>,
    states: BTreeMap<Spot, State>,
}

impl Pointer {
    /// Moves the cursor to `spot` in a fork of `from`, and places a token there.
    pub(super) fn enter(
        &self,
        runner: &Runner,
        from: &Rc<Session>,
        spot: Spot,
    ) -> Option<Exchange> {
        let (distances, mut at) = (self.distances_to(*self.states.get(&spot)?), from.clone());
        for _ in 0..=self.map.len() {
            let state = self.places.map(|place| place.read(&at));
            if at.prompt().is_none() || *distances.get(&state)? == 0 {
                return Some(vec![runner.send(&at, &self.commit)]);
            }
            let ways = self.keys.iter().zip(self.map.get(&state)?);
            let (key, _) =
                ways.min_by_key(|(_, next)| distances.get(*next).unwrap_or(&usize::MAX))?;
            at = runner.send(&at, key);
        }
        None
    }

    /// Every key has one that undoes it, so the way to a state is as long as the way from it.
    fn distances_to(&self, target: State) -> BTreeMap<State, usize> {
        let (mut distances, mut queue) =
            (BTreeMap::from([(target, 0)]), VecDeque::from([(target, 0)]));
        while let Some((state, distance)) = queue.pop_front() {
            for &next in self.map.get(&state).into_iter().flatten() {
                distances.entry(next).or_insert_with(|| {
                    queue.push_back((next, distance + 1));
                    distance + 1
                });
            }
        }
        distances
    }
}

/// The cursor at `prompt`, once for each key that may place a token.
pub(super) fn find(runner: &Runner, prompt: &Rc<Session>, rules: Rules) -> Vec<Pointer> {
    let Some(tried) = Keys::at(runner, prompt) else { return Vec::new() };
    let press = |from: &Rc<Session>, key: &str| runner.send(from, key);
    let (mut places, mut keys, mut steering) = (Vec::new(), Vec::<String>::new(), BTreeSet::new());
    for (key, once) in tried.special.iter().filter(|(_, once)| once.prompt() == prompt.prompt()) {
        let seconds: Vec<_> =
            tried.special.iter().map(|(other, _)| (other, press(once, other))).collect();
        // Placing a token may send the cursor home, so the way back is a key that is about as quick.
        let undone = |place: Place| {
            let backs = seconds
                .iter()
                .filter(|(other, back)| *other != key && place.read(back) == place.read(prompt));
            Some((place, backs.min_by_key(|(_, back)| back.steps.abs_diff(once.steps))?.0))
        };
        let has_moved = |place: &Place| {
            place.read(once) != place.read(prompt)
                && place.read(&tried.ignored) == place.read(prompt)
        };
        let moved = Place::changed(prompt, once).into_iter().filter(has_moved);
        // A variable that holds where the cursor was catches up with the next key.
        let is_lasting =
            |place: &Place| place.read(&press(once, &tried.ignored_key)) == place.read(once);
        if let Some((place, back)) = moved.filter_map(undone).find(|(place, _)| is_lasting(place)) {
            places.extend((!places.contains(&place)).then_some(place));
            keys.extend(
                [key, back].into_iter().filter(|&key| steering.insert(key.to_lowercase())).cloned(),
            );
        }
    }
    let (Some(&first), Some(&last)) = (places.first(), places.get(1).or(places.first())) else {
        return Vec::new();
    };
    let places = [first, last];
    let Some(map) = explore(press, prompt, places, &keys) else { return Vec::new() };
    let rank = |state: State, axis: usize| {
        map.keys()
            .map(|other| other[axis])
            .filter(|&other| other < state[axis])
            .collect::<BTreeSet<_>>()
            .len() as i64
    };
    let side = i64::from(rules.width());
    let spot = |state: State| match places[0] == places[1] {
        true => [rank(state, 0) / side + 1, rank(state, 0) % side + 1],
        false => [rank(state, 0) + 1, rank(state, 1) + 1],
    };
    let states: BTreeMap<Spot, State> = map.keys().map(|&state| (spot(state), state)).collect();
    let commits = tried
        .special
        .iter()
        .map(|(key, _)| key)
        .filter(|key| !steering.contains(&key.to_lowercase()));
    let pointer = |commit: &String| Pointer {
        places,
        keys: keys.clone(),
        commit: commit.clone(),
        map: map.clone(),
        states: states.clone(),
    };
    commits.take(MOST_COMMITS).chain([&tried.ignored_key]).map(pointer).collect()
}

/// Presses every key in every state. It is `None` if there are more states than any board has cells.
fn explore(
    press: impl Fn(&Rc<Session>, &str) -> Rc<Session>,
    prompt: &Rc<Session>,
    places: [Place; 2],
    keys: &[String],
) -> Option<BTreeMap<State, Vec<State>>> {
    let state = |session: &Session| places.map(|place| place.read(session));
    let (mut map, mut open) = (BTreeMap::new(), vec![prompt.clone()]);
    while let Some(at) = open.pop() {
        if at.prompt().is_some() && !map.contains_key(&state(&at)) {
            let nexts: Vec<Rc<Session>> = keys.iter().map(|key| press(&at, key)).collect();
            map.insert(state(&at), nexts.iter().map(|next| state(next)).collect());
            open.extend(nexts);
        }
        if map.len() > usize::from(Rules::MAX_SIDE).pow(2) {
            return None;
        }
    }
    Some(map)
}
