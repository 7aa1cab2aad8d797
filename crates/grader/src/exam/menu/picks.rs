//! Which prompts of an opening are menus, and which answers are their choices.

use crate::board::{split_colour, text, words};
use crate::dialogue::{Answers, Brief, Role, single_keys};
use crate::model::Model;
use crate::play::Table;
use crate::run::{Runner, Session, Wait};
use std::collections::BTreeSet;
use std::rc::Rc;

const MOST_STOPS: usize = 12;

/// The answers that make one choice, and where they lead at once.
type Pick = (Vec<String>, Rc<Session>);

/// The prompts on the way to the first move at which the way forks, once `more` answers have followed the choice.
pub(super) fn forks(brief: Brief, table: Table, more: usize) -> Vec<(usize, Vec<Pick>)> {
    let Table { model, start, .. } = table;
    let mut forks: Vec<(usize, Vec<Pick>)> = Vec::new();
    for (at, way) in start.path.windows(2 + more).enumerate() {
        let is_known = forks.iter().any(|&(it, _)| start.path[it].prompt() == way[0].prompt());
        if is_known || model.prompts.role(&way[0]).is_some_and(|role| *role != Role::Ending) {
            continue;
        }
        let mut picks = picks(brief, model, &way[0]);
        for pair in way[1..].windows(2) {
            for (keys, after) in picks.iter_mut().filter(|it| it.1.prompt() == pair[0].prompt()) {
                keys.push(pair[1].answer().into());
                *after = brief.runner.send(after, pair[1].answer());
            }
        }
        let ways =
            picks.iter().map(|(_, after)| after.prompt()).filter(|it| *it != way[0].prompt());
        forks.extend((BTreeSet::from_iter(ways).len() >= 2).then_some((at, picks)));
    }
    forks
}

/// The choices at a prompt: the keys that it shows, those that do something of their own, or the stops of a cursor.
fn picks(brief: Brief, model: &Model, prompt: &Rc<Session>) -> Vec<Pick> {
    let (answers, words) = (Answers::at(brief, prompt), words_at(model, prompt));
    let initial =
        |line: &str| Some(line.chars().find(|it| it.is_alphanumeric())?.to_lowercase().to_string());
    let initials = BTreeSet::from_iter(model.text_at(prompt).lines().filter_map(initial));
    let mut seen = BTreeSet::new();
    let stays = |after: &Session| after.prompt() == prompt.prompt();
    let is_choice = |after: &&Rc<Session>| {
        let key = after.answer().to_lowercase();
        let is_shown =
            key.len() == 1 && key.starts_with(char::is_alphanumeric) && words.contains(&key);
        let is_own_way = !stays(after) && answers.leading_like(after) <= 2;
        let is_special = !answers.is_commonest(after) && (is_shown || is_own_way);
        let is_item = is_shown && key.parse::<u8>().is_ok();
        // A hot key is the first letter of its line. One that exits may be just like any other key.
        let is_hot = initials.contains(&key)
            && (after.wait == Wait::Exit || (answers.is_special(after) && !stays(after)));
        (is_special || is_item || is_hot) && !after.is_refused_by_system() && seen.insert(key)
    };
    let chosen = Vec::from_iter(answers.all().filter(is_choice));
    let typed = chosen.iter().map(|&after| (vec![after.answer().into()], after.clone())).collect();
    let mut ways_out = chosen.into_iter().filter(|after| !stays(after));
    let only_way = ways_out.next().filter(|first| ways_out.all(|it| it.prompt() == first.prompt()));
    let Some(confirm) = only_way.map(|after| after.answer()) else { return typed };
    let stops = |down: &Rc<Session>| {
        let (mut at, mut picks, mut screens) = (prompt.clone(), Vec::new(), BTreeSet::new());
        while picks.len() < MOST_STOPS
            && stays(&at)
            && screens.insert(text(None, [&at.present].into_iter()))
        {
            let keys = std::iter::repeat_n(down.answer(), picks.len()).chain([confirm]);
            picks.push((keys.map(String::from).collect(), brief.runner.send(&at, confirm)));
            at = brief.runner.send(&at, down.answer());
        }
        picks
    };
    let movers = answers.all().filter(|after| stays(after) && !answers.is_commonest(after));
    movers.map(stops).max_by_key(Vec::len).filter(|stops| stops.len() > 2).unwrap_or(typed)
}

/// The keys that make a later showing of a menu look as its `first` did.
pub(super) fn keys_home(
    runner: &Runner,
    first: &Session,
    later: &Rc<Session>,
) -> Option<Vec<String>> {
    let screen = |at: &Session| text(None, [&at.present].into_iter());
    let (home, now) = (screen(first), screen(later));
    let presses = |key: String| {
        let press = |at: &Rc<Session>| {
            Some(runner.send(at, &key))
                .filter(|it| it.prompt() == later.prompt() && screen(it) != now)
        };
        let mut stops = std::iter::successors(Some(later.clone()), press).take(MOST_STOPS);
        stops.position(|at| screen(&at) == home).map(|times| vec![key.clone(); times])
    };
    single_keys(later).into_iter().find_map(presses)
}

/// The words on a prompt's screen, in lower case.
pub(super) fn words_at(model: &Model, prompt: &Session) -> BTreeSet<String> {
    words(&model.text_at(prompt)).map(|word| split_colour(word).0.to_lowercase()).collect()
}
