//! What each choice of a menu leads to.

use super::matches;
use crate::board::{shape, text};
use crate::dialogue::{Answers, Role};
use crate::learn::{Brief, Lesson, learn_from};
use crate::model::{Model, Start};
use crate::report::typed;
use crate::run::{Exchange, Prompt, Session, Wait};
use std::collections::BTreeSet;
use std::rc::Rc;

const MOST_STOPS: usize = 12;
/// A game between two computers may wait for a key at every move.
const LONGEST_WALK: usize = 48;
/// No game with typed moves is over in this many answers.
const SHORT_WALK: usize = 3;

pub(super) struct Menu {
    /// The way to each menu on the way to the first move. The main one is first.
    pub(super) paths: Vec<Exchange>,
    pub(super) choices: Vec<Choice>,
}

/// The answers that make one choice, and where they lead at once.
type Pick = (Vec<String>, Rc<Session>);

pub(super) struct Choice {
    keys: Vec<String>,
    /// From the menu's answer on, to where it stops or comes back to a menu.
    pub(super) walk: Exchange,
    pub(super) leads_to: Destination,
}

pub(super) enum Destination {
    People,
    Computer(Box<Lesson>),
    TwoComputers,
    /// It comes back to a menu with no game.
    Page,
    Exit,
    Breaks,
    /// More than the assignment asks for.
    Extra,
    /// The grader could not tell.
    Unknown,
}

impl Menu {
    pub(super) fn find(brief: Brief, model: &Model, start: &Start) -> Self {
        let mut menus = forks(brief, model, start, 0);
        // A choice may have to be confirmed before it leads anywhere of its own.
        if menus.is_empty() {
            menus = forks(brief, model, start, 1);
        }
        menus.sort_by_key(|(at, picks)| {
            (picks.iter().all(|(_, after)| after.wait != Wait::Exit), *at)
        });
        let paths = menus.iter().map(|&(at, _)| start.path[..=at].to_vec()).collect();
        let mut menu = Self { paths, choices: Vec::new() };
        for (at, picks) in menus {
            for (keys, after) in picks {
                let own =
                    start.path[at + 1..].iter().filter_map(|session| session.input.last_answer());
                let is_own = own
                    .take(keys.len())
                    .map(str::to_lowercase)
                    .eq(keys.iter().map(|key| key.to_lowercase()));
                let walk = if is_own { vec![after] } else { menu.walk(brief, model, vec![after]) };
                let leads_to = if is_own {
                    Destination::People
                } else {
                    menu.destination(brief, model, &walk)
                };
                // A figure that is on the screen for another reason is refused like any other.
                let nonsense = brief
                    .runner
                    .send(&start.path[at], if start.path[at].wants_number() { "99" } else { "~" });
                let is_refused = matches!(leads_to, Destination::Page)
                    && shapes(model, &[nonsense]) == shapes(model, &walk[..1]);
                menu.choices.extend((!is_refused).then_some(Choice { keys, walk, leads_to }));
            }
        }
        menu
    }

    fn destination(&self, brief: Brief, model: &Model, walk: &Exchange) -> Destination {
        let (after, end) = (&walk[0], &walk[walk.len() - 1]);
        let takes_moves =
            || walk.iter().any(|session| !self.has(session) && is_move(brief, model, session));
        let has_computer = self.to(|to| matches!(to, Destination::Computer(_))).next().is_some();
        // Leaving may have to be confirmed.
        let can_exit = || {
            let answers = Answers::at(brief.runner, after, brief.rules, brief.hints);
            !self.has(after)
                && answers.groups.iter().any(|group| {
                    self.walk(brief, model, group[..1].to_vec())
                        .last()
                        .is_some_and(|end| end.wait == Wait::Exit)
                })
        };
        match end.wait {
            _ if matches::is_match(model, walk) && !takes_moves() => Destination::TwoComputers,
            Wait::Exit if walk.len() <= SHORT_WALK => Destination::Exit,
            Wait::Read(..) if self.has(end) && walk.len() <= SHORT_WALK && can_exit() => {
                Destination::Exit
            }
            Wait::Read(..) if self.has(end) && walk.len() <= SHORT_WALK => Destination::Page,
            // One level of the computer is examined, and the others are extras.
            _ if has_computer => Destination::Extra,
            _ => {
                let is_open = |path: &Exchange| path.last().is_some_and(|end| !self.has(end));
                let root = brief.runner.replay(&after.input, after.input.seed);
                match learn_from(brief, root, Some(model), is_open) {
                    Ok(lesson) if lesson.model.has_computer() => {
                        Destination::Computer(lesson.into())
                    }
                    // A computer that was taken for a person makes moves that nobody expects.
                    Ok(lesson) if lesson.proof.is_clean() => Destination::People,
                    Ok(_) => Destination::Unknown,
                    // Answers that put tokens on a board were moves, though they were not understood.
                    Err(_) if matches::is_match(model, walk) => Destination::Unknown,
                    Err(failure) if failure.obstacle.is_none() && self.has(end) => {
                        Destination::Page
                    }
                    Err(failure) if failure.obstacle.is_none() && end.wait.is_broken() => {
                        Destination::Breaks
                    }
                    Err(_) => Destination::Unknown,
                }
            }
        }
    }

    /// Whether a choice takes several keys, as with a cursor.
    pub(super) fn has_cursor(&self) -> bool {
        self.choices.iter().any(|choice| choice.keys.len() > 1)
    }

    pub(super) fn has(&self, session: &Session) -> bool {
        let lines = |session: &Session| -> BTreeSet<String> {
            text(None, [&session.present].into_iter()).lines().map(shape).collect()
        };
        let shows_same = |menu: &Session| {
            2 * lines(menu).intersection(&lines(session)).count() > lines(menu).len().max(3)
        };
        let mut menus = self.paths.iter().filter_map(|path| path.last());
        menus.any(|menu| {
            menu.reads_like(session) && (menu.prompt() == session.prompt() || shows_same(menu))
        })
    }

    /// Goes on from the end of `walk` by the plainest answers, until a menu or a move is asked for or the program stops.
    pub(super) fn walk(&self, brief: Brief, model: &Model, mut walk: Exchange) -> Exchange {
        let mut known: Vec<(Option<Prompt>, String)> = Vec::new();
        for _ in 0..LONGEST_WALK {
            let Some(end) = walk.last().filter(|end| end.prompt().is_some() && !self.has(end))
            else {
                break;
            };
            if model.prompts.role(end) == Some(&Role::Move) {
                break;
            }
            if let Some((_, answer)) = known.iter().find(|(prompt, _)| *prompt == end.prompt()) {
                walk.push(brief.runner.send(end, answer));
                continue;
            }
            let answers = Answers::at(brief.runner, end, brief.rules, brief.hints);
            let delegates = answers.groups.iter().flat_map(|group| answers.delegates(group));
            let is_new = |next: &Session| {
                next.prompt().is_some()
                    && walk.iter().all(|earlier| earlier.prompt() != next.prompt())
            };
            let best = delegates.min_by_key(|next| {
                (
                    !self.has(next),
                    !is_new(next),
                    next.prompt().is_none(),
                    next.prompt() == end.prompt(),
                )
            });
            let Some(next) = best.cloned() else { break };
            if answers.is_pause() {
                known.push((end.prompt(), next.input.last_answer().unwrap_or_default().into()));
            }
            walk.push(next);
        }
        walk
    }

    /// The shapes of the lines that the menus show.
    pub(super) fn shapes(&self, model: &Model) -> BTreeSet<String> {
        self.paths.iter().flat_map(|path| shapes(model, &path[path.len() - 1..])).collect()
    }

    /// The shapes of the lines that follow every choice, and so belong to none.
    pub(super) fn common_shapes(&self, model: &Model) -> BTreeSet<String> {
        let each = self.choices.iter().map(|choice| shapes(model, &choice.walk[..1]));
        each.reduce(|all, one| &all & &one).unwrap_or_default()
    }

    pub(super) fn to(&self, is_it: fn(&Destination) -> bool) -> impl Iterator<Item = &Choice> {
        self.choices.iter().filter(move |choice| is_it(&choice.leads_to))
    }
}

impl Choice {
    pub(super) fn name(&self) -> String {
        self.keys.iter().map(|key| typed(key)).collect::<Vec<_>>().join(" ")
    }

    /// Makes this choice again, at a later showing of its menu.
    pub(super) fn make(&self, brief: Brief, menu: &Rc<Session>) -> Rc<Session> {
        self.keys.iter().fold(menu.clone(), |at, key| brief.runner.send(&at, key))
    }
}

/// The prompts on the way to the first move at which the way forks, once `more` answers have followed the choice.
fn forks(brief: Brief, model: &Model, start: &Start, more: usize) -> Vec<(usize, Vec<Pick>)> {
    let mut forks: Vec<(usize, Vec<Pick>)> = Vec::new();
    for (at, way) in start.path.windows(2 + more).enumerate() {
        let prompt = &way[0];
        let is_known =
            forks.iter().any(|&(earlier, _)| start.path[earlier].prompt() == prompt.prompt());
        if is_known || model.prompts.role(prompt).is_some_and(|role| *role != Role::Ending) {
            continue;
        }
        let mut picks = picks(brief, model, prompt);
        for pair in way[1..].windows(2) {
            let answer = pair[1].input.last_answer().unwrap_or_default();
            for (keys, after) in picks.iter_mut().filter(|(_, it)| it.prompt() == pair[0].prompt())
            {
                keys.push(answer.into());
                *after = brief.runner.send(after, answer);
            }
        }
        let ways =
            picks.iter().map(|(_, after)| after.prompt()).filter(|way| *way != prompt.prompt());
        forks.extend((BTreeSet::from_iter(ways).len() >= 2).then_some((at, picks)));
    }
    forks
}

fn shapes(model: &Model, exchange: &[Rc<Session>]) -> BTreeSet<String> {
    model.text(exchange).lines().map(shape).filter(|shape| !shape.is_empty()).collect()
}

/// The choices at a prompt: the keys that it shows, those that do something of their own, or the stops of a cursor.
fn picks(brief: Brief, model: &Model, prompt: &Rc<Session>) -> Vec<Pick> {
    let answers = Answers::at(brief.runner, prompt, brief.rules, brief.hints);
    let answer = |after: &Session| after.input.last_answer().unwrap_or_default().to_string();
    let (words, mut seen) = (words_of(model, prompt), BTreeSet::new());
    let is_choice = |after: &&Rc<Session>| {
        let key = answer(after).to_lowercase();
        let is_shown =
            key.len() == 1 && key.starts_with(char::is_alphanumeric) && words.contains(&key);
        let is_special = !answers.is_commonest(after)
            && (is_shown || (after.prompt() != prompt.prompt() && answers.is_alone(after)));
        (is_special || (is_shown && key.parse::<u8>().is_ok()))
            && !after.is_refused_by_system()
            && seen.insert(key)
    };
    let typed: Vec<Pick> = answers
        .groups
        .iter()
        .flatten()
        .filter(is_choice)
        .map(|after| (vec![answer(after)], after.clone()))
        .collect();
    let ways_out: Vec<&Pick> =
        typed.iter().filter(|(_, after)| after.prompt() != prompt.prompt()).collect();
    let Some((confirm, _)) = ways_out
        .first()
        .filter(|(_, first)| ways_out.iter().all(|(_, other)| other.prompt() == first.prompt()))
    else {
        return typed;
    };
    let stops = |down: &Rc<Session>| {
        let (mut keys, mut at, mut picks) = (Vec::new(), prompt.clone(), Vec::<Pick>::new());
        let mut screens = BTreeSet::new();
        while picks.len() < MOST_STOPS
            && at.prompt() == prompt.prompt()
            && screens.insert(text(None, [&at.present].into_iter()))
        {
            picks.push(([&keys[..], confirm].concat(), brief.runner.send(&at, &confirm[0])));
            keys.push(answer(down));
            at = brief.runner.send(&at, &answer(down));
        }
        picks
    };
    let movers = answers
        .groups
        .iter()
        .flatten()
        .filter(|after| after.prompt() == prompt.prompt() && !answers.is_commonest(after));
    movers.map(stops).max_by_key(Vec::len).filter(|stops| stops.len() > 2).unwrap_or(typed)
}

/// Whether the answers at a prompt differ in which cells they fill, as moves do.
fn is_move(brief: Brief, model: &Model, session: &Rc<Session>) -> bool {
    let after = |column| {
        let mut exchange = model.encoder.enter(brief.runner, session, column, None)?;
        // The questions of the game for two people may come between a move and its board here too.
        for answer in model.prompts.answers() {
            if matches::boards(model, &exchange).is_empty() {
                exchange.push(brief.runner.send(exchange.last()?, answer));
            }
        }
        matches::boards(model, &exchange).pop()
    };
    session.prompt().is_some()
        && [after(0), after(1), after(2)]
            .windows(2)
            .any(|pair| pair[0].is_some() && pair[1].is_some() && pair[0] != pair[1])
}

/// The words on a prompt's screen, in lower case.
pub(super) fn words_of(model: &Model, prompt: &Rc<Session>) -> BTreeSet<String> {
    let text = crate::board::text(model.eyes.display.as_ref(), [&prompt.present].into_iter());
    text.split([' ', '\n']).map(|word| crate::board::split_colour(word).0.to_lowercase()).collect()
}
