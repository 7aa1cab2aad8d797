//! What each choice of a menu leads to.

use super::matches;
use super::picks::{forks, keys_home};
use crate::board::{shape, shapes, text};
use crate::dialogue::{Answers, Brief};
use crate::learn::{Lesson, learn_from};
use crate::model::Model;
use crate::play::Table;
use crate::report::{list, typed};
use crate::run::{Exchange, Prompt, Session, Sessions, Wait};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// A game between two computers may wait for a key at every move.
const LONGEST_WALK: usize = 48;
/// No game with typed moves is over in this many answers.
const SHORT_WALK: usize = 3;

pub(super) struct Menu<'a> {
    brief: Brief<'a>,
    /// The way to each menu on the way to the first move. The main one is first.
    pub(super) paths: Vec<Exchange>,
    pub(super) choices: Vec<Choice>,
    /// How to play the first choice that is a game against the computer.
    pub(super) computer: Option<Lesson>,
}

pub(super) struct Choice {
    keys: Vec<String>,
    /// From the menu's answer on, to where it stops or comes back to a menu.
    pub(super) walk: Exchange,
    leads_to: Destination,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Destination {
    People,
    Computer,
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

impl<'a> Menu<'a> {
    pub(super) fn find(brief: Brief<'a>, table: Table) -> Self {
        let Table { model, start, .. } = table;
        // A choice may have to be confirmed before it leads anywhere of its own.
        let mut tries = (0..2).map(|confirmations| forks(brief, table, confirmations));
        let mut menus = tries.find(|menus| !menus.is_empty()).unwrap_or_default();
        menus.sort_by_key(|(at, picks)| (picks.iter().all(|(_, it)| it.wait != Wait::Exit), *at));
        let paths = menus.iter().map(|&(at, _)| start.path[..=at].to_vec()).collect();
        let mut menu = Self { brief, paths, choices: Vec::new(), computer: None };
        for (at, picks) in menus {
            for (keys, after) in picks {
                let own = start.path[at + 1..].answers().take(keys.len()).map(str::to_lowercase);
                let is_own = own.eq(keys.iter().map(|key| key.to_lowercase()));
                let walk = if is_own { vec![after] } else { menu.watch(model, after) };
                let leads_to =
                    if is_own { Destination::People } else { menu.destination(model, &walk) };
                let mode =
                    (leads_to == Destination::Page).then(|| menu.mode_behind(table, at, &walk));
                let (walk, leads_to) = mode.flatten().unwrap_or((walk, leads_to));
                // A figure that is on the screen for another reason is refused like any other.
                let nonsense = if start.path[at].wants_number() { "99" } else { "~" };
                let refusal = model.text(&[brief.runner.send(&start.path[at], nonsense)]);
                let is_refused = shapes(&refusal) == shapes(&model.text(&walk[..1]));
                if leads_to != Destination::Page || !is_refused {
                    menu.choices.push(Choice { keys, walk, leads_to });
                }
            }
        }
        menu
    }

    /// A question that every mode asks can pass for a menu of its own. `walk` is from the menu at step `at` of the opening.
    fn mode_behind(
        &mut self,
        table: Table,
        at: usize,
        walk: &Exchange,
    ) -> Option<(Exchange, Destination)> {
        let asked =
            table.start.path[at + 1..].windows(2).find(|it| it[0].prompt() == walk.prompt())?;
        let walk = self.watch(table.model, self.brief.runner.send(walk.end(), asked[1].answer()));
        let mode = self.destination(table.model, &walk);
        matches!(mode, Destination::Computer | Destination::TwoComputers).then_some((walk, mode))
    }

    fn destination(&mut self, model: &Model, walk: &Exchange) -> Destination {
        let (brief, after, end) = (self.brief, &walk[0], walk.end());
        let takes_moves = || walk.iter().any(|at| !self.has(at) && is_move(brief, model, at));
        // Leaving may have to be confirmed.
        let exits =
            |group: &Exchange| self.walk(model, group[..1].to_vec()).end().wait == Wait::Exit;
        let can_exit = || !self.has(after) && Answers::at(brief, after).groups.iter().any(exits);
        let (is_short, is_match) = (walk.len() <= SHORT_WALK, matches::is_match(model, walk));
        if is_match && !takes_moves() {
            return Destination::TwoComputers;
        } else if is_short && (end.wait == Wait::Exit || (self.has(end) && can_exit())) {
            return Destination::Exit;
        }
        // A question with a way back to the menu may have a game behind its other answers.
        let is_pause = |at| Answers::at(brief, at).is_pause();
        let may_hide_game =
            || self.computer.is_none() && !walk[..walk.len() - 1].iter().all(is_pause);
        if self.has(end) && !is_match && !may_hide_game() {
            return Destination::Page;
        } else if self.computer.is_some() {
            // One level of the computer is examined, and the others are extras.
            return Destination::Extra;
        }
        let root = brief.runner.replay(after, 0);
        match learn_from(brief, root, Some(model), |path| !self.has(path.end())) {
            Ok(lesson) if lesson.model.has_computer() => {
                self.computer = Some(lesson);
                Destination::Computer
            }
            // A computer that was taken for a person makes moves that nobody expects.
            Ok(lesson) if lesson.proof.is_clean() => Destination::People,
            // Answers that put tokens on a board were moves, though they were not understood.
            Err(failure) if is_match || failure.obstacle.is_some() => Destination::Unknown,
            Err(_) if self.has(end) => Destination::Page,
            Err(_) if end.wait.is_broken() => Destination::Breaks,
            Ok(_) | Err(_) => Destination::Unknown,
        }
    }

    /// Whether a choice takes several keys, as with a cursor.
    pub(super) fn has_cursor(&self) -> bool {
        self.choices.iter().any(|choice| choice.keys.len() > 1)
    }

    /// Where the main menu waits, or else the first move.
    pub(super) fn main<'s>(&'s self, table: Table<'s>) -> &'s [Rc<Session>] {
        std::slice::from_ref(self.paths.first().unwrap_or(&table.start.path).end())
    }

    pub(super) fn has(&self, session: &Session) -> bool {
        let said = |at: &Session| text(None, [&at.present].into_iter());
        let lines = |at: &Session| BTreeSet::from_iter(said(at).lines().map(shape));
        let shows_same = |it| 2 * (&lines(it) & &lines(session)).len() > lines(it).len().max(3);
        let mut menus =
            self.paths.iter().map(|path| path.end()).filter(|it| it.reads_like(session));
        menus.any(|menu| menu.prompt() == session.prompt() || shows_same(menu))
    }

    /// Goes on from the end of `walk` by the plainest answers, until a menu or a move is asked for or the program stops.
    pub(super) fn walk(&self, model: &Model, walk: Exchange) -> Exchange {
        self.walk_by(model, walk, |_, _| ())
    }

    /// The walk from the end of a match. A menu's cursor may have kept its place, and then it is moved home, because
    /// the choices are made from there. It is `None` if there is no telling where the cursor is.
    pub(super) fn walk_home(&self, model: &Model, end: &Rc<Session>) -> Option<Exchange> {
        let walk = self.walk(model, vec![end.clone()]);
        let mut menus = self.paths.iter().map(|path| path.end());
        let first = menus.find(|it| self.has_cursor() && it.prompt() == walk.prompt());
        let Some(first) = first else { return Some(walk) };
        let keys = keys_home(self.brief.runner, first, walk.end())?;
        Some(self.brief.runner.send_all(walk, keys.iter().map(String::as_str)))
    }

    /// The walk from a choice, which takes no way back to the menu while there is one to a game, or on through it.
    pub(super) fn watch(&self, model: &Model, chosen: Rc<Session>) -> Exchange {
        self.walk_by(model, vec![chosen], |walk, next| {
            let is_new =
                next.prompt().is_some() && walk.iter().all(|it| it.prompt() != next.prompt());
            let leads_in = is_new && !self.has(next) && matches::boards(model, walk).is_empty();
            (matches::goes_on(model, walk, next), leads_in)
        })
    }

    /// Takes the answers of most `merit`, and of those the plainest.
    fn walk_by<M: Ord>(
        &self,
        model: &Model,
        mut walk: Exchange,
        merit: impl Fn(&Exchange, &Rc<Session>) -> M,
    ) -> Exchange {
        let mut pauses: BTreeMap<Prompt, String> = BTreeMap::new();
        for _ in 0..LONGEST_WALK {
            let end = walk.end();
            let is_there = || self.has(end) || model.prompts.is_move(end);
            let Some(prompt) = end.prompt().filter(|_| !is_there()) else { break };
            if let Some(answer) = pauses.get(&prompt) {
                walk.push(self.brief.runner.send(end, answer));
                continue;
            }
            let answers = Answers::at(self.brief, end);
            let is_old = |next: &Session| walk.iter().any(|it| it.prompt() == next.prompt());
            let delegates = answers.groups.iter().flat_map(|group| answers.delegates(group));
            let best = delegates.min_by_key(|it| {
                let detours = (it.prompt().is_none(), is_old(it), it.prompt() == Some(prompt));
                (Reverse(merit(&walk, it)), !self.has(it), detours)
            });
            let Some(next) = best else { break };
            pauses.extend(answers.is_pause().then(|| (prompt, next.answer().into())));
            walk.push(next.clone());
        }
        walk
    }

    /// The shapes of the lines that the menus show.
    pub(super) fn shapes(&self, model: &Model) -> BTreeSet<String> {
        self.paths.iter().flat_map(|path| shapes(&model.text(&path[path.len() - 1..]))).collect()
    }

    /// The shapes of the lines that follow every choice, and so belong to none.
    pub(super) fn common_shapes(&self, model: &Model) -> BTreeSet<String> {
        let each = self.choices.iter().map(|choice| shapes(&model.text(&choice.walk[..1])));
        each.reduce(|all, one| &all & &one).unwrap_or_default()
    }

    pub(super) fn to(&self, destination: Destination) -> impl Iterator<Item = &Choice> {
        self.choices.iter().filter(move |choice| choice.leads_to == destination)
    }

    /// Makes a choice again, at a later showing of its menu.
    pub(super) fn choose(&self, choice: &Choice, at: &Rc<Session>) -> Rc<Session> {
        choice.keys.iter().fold(at.clone(), |at, key| self.brief.runner.send(&at, key))
    }

    pub(super) fn describe(&self) -> Option<String> {
        let part = |choice: &Choice| {
            let what = match choice.leads_to {
                Destination::People => "leads to two people",
                Destination::Computer => "plays the computer",
                Destination::TwoComputers => "has two computers play",
                Destination::Page => "comes back with no game",
                Destination::Exit => "exits",
                Destination::Breaks => "breaks the program",
                Destination::Extra => "leads to something more",
                Destination::Unknown => "could not be followed",
            };
            format!("{} {what}", choice.name())
        };
        let parts: Vec<String> = self.choices.iter().map(part).collect();
        (!parts.is_empty()).then(|| format!("In the menu, {}.", list(&parts, "and")))
    }
}

impl Choice {
    pub(super) fn name(&self) -> String {
        self.keys.iter().map(|key| typed(key)).collect::<Vec<_>>().join(" ")
    }
}

/// Whether the answers at a prompt differ in which cells they fill, as moves do.
fn is_move(brief: Brief, model: &Model, session: &Rc<Session>) -> bool {
    let after = |column| {
        let mut exchange = model.encoder.enter(brief.runner, session, column)?;
        // The questions of the game for two people may come between a move and its board here too.
        for answer in model.prompts.answers() {
            if matches::boards(model, &exchange).is_empty() {
                exchange.push(brief.runner.send(exchange.last()?, answer));
            }
        }
        matches::boards(model, &exchange).pop()
    };
    let differ = |pair: &[Option<_>]| matches!(pair, [Some(one), Some(other)] if one != other);
    session.prompt().is_some()
        && model.encoder.suits(brief.runner, session)
        && [0, 1, 2].map(after).windows(2).any(differ)
}
