//! How a move is typed: as a name, as coordinates, or by steering a cursor.

mod cells;
mod cursor;
mod naming;
mod place;
mod pointer;
mod spellings;

pub(crate) use naming::{Naming, Spot};

use crate::dialogue::Brief;
use crate::run::{Exchange, Runner, Session};
use cells::Cells;
use cursor::Cursor;
use inarow_engine::{Move, Rules};
use naming::{Alphabet, type_in};
use spellings::Spellings;
use std::rc::Rc;

/// A program that reads keys may let a choice be changed until Enter or Space.
const COMMITS: [&str; 2] = ["", " "];

/// Turns a move into input. Places outside the board have names too, to test how they are refused.
#[derive(Clone)]
pub(crate) struct Encoder {
    way: Way,
    /// Which of the way's answers is move 0.
    first: i64,
}

#[derive(Clone)]
enum Way {
    /// With the key that must follow a name, at the same prompt.
    Columns(Alphabet, Option<&'static str>),
    Cursor(Rc<Cursor>),
    Spelled(Spellings),
    Cells(Rc<Cells>),
}

/// A column or a cell that does not exist.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Outside {
    /// How far its name comes after the first that does. Below 0 it comes before.
    pub(crate) offset: i64,
    /// Where cells have two coordinates: which of them is wrong, and the move that has the other.
    pub(crate) beside: Option<(u8, Move)>,
}

impl Outside {
    pub(crate) fn at(offset: i64) -> Self {
        Self { offset, beside: None }
    }
}

impl Encoder {
    /// The ways that a column might be chosen at `prompt`, the likeliest first. Cursors are looked for only on demand.
    pub(crate) fn candidates(brief: Brief, prompt: &Rc<Session>) -> impl Iterator<Item = Self> {
        let Brief { runner, hints, rules } = brief;
        let is_given = !hints.columns.is_empty();
        let alphabets = match is_given {
            true => vec![Alphabet::List(hints.columns.clone().into())],
            false if prompt.wants_number() => vec![Alphabet::Numbers],
            false => vec![Alphabet::Numbers, Alphabet::Letters(b'A'), Alphabet::Letters(b'a')],
        };
        let cursors =
            (!is_given).then_some(prompt).into_iter().flat_map(|at| cursor::find(runner, at));
        let cursors = cursors.map(|cursor| Way::Cursor(cursor.into()));
        let named = Vec::from_iter(alphabets.iter().map(|it| Way::Columns(it.clone(), None)));
        let may_wait = move |alphabet: &Alphabet| {
            let stays = |name: String| runner.send(prompt, &name).prompt() == prompt.prompt();
            prompt.wants_one_key() && (1..=3).all(|at| alphabet.name(at).is_some_and(stays))
        };
        let committed = (alphabets.into_iter().filter(may_wait))
            .flat_map(|it| COMMITS.map(|key| Way::Columns(it.clone(), Some(key))));
        let spelled = (!is_given)
            .then_some(prompt)
            .into_iter()
            .flat_map(move |at| Spellings::find(runner, at, rules.height()).map(Way::Spelled));
        named
            .into_iter()
            .chain(cursors)
            .chain(committed)
            .chain(spelled)
            .map(|way| Self { way, first: 0 })
    }

    /// The encoder of a board with no gravity, whose moves are these spots of `naming`.
    pub(crate) fn of_cells(
        runner: &Runner,
        prompt: &Rc<Session>,
        naming: Naming,
        spots: Vec<Spot>,
    ) -> Self {
        Self { way: Way::Cells(Cells::new(runner, prompt, naming, spots).into()), first: 0 }
    }

    /// The encoder whose column 0 is this one's `column`.
    #[must_use]
    pub(crate) fn starting_at(&self, column: i64) -> Self {
        Self { way: self.way.clone(), first: self.first + column }
    }

    pub(crate) fn is_cursor(&self) -> bool {
        self.cursor_keys().is_some()
    }

    /// Whether a move may be typed at `prompt`. The keys that steer a cursor also get past a pause or pass for a name,
    /// and would then seem to have been taken there.
    pub(crate) fn suits(&self, runner: &Runner, prompt: &Rc<Session>) -> bool {
        let stays = |key: &&str| runner.send(prompt, key).prompt() == prompt.prompt();
        self.cursor_keys().is_none_or(|(keys, _)| keys.iter().any(stays))
    }

    /// Whether there is a cursor that no key moves at `prompt`, as at a pause after a refusal.
    pub(crate) fn is_stuck_at(&self, runner: &Runner, prompt: &Rc<Session>) -> bool {
        matches!(&self.way, Way::Cursor(cursor) if !cursor.is_live(runner, prompt))
    }

    /// What must be typed besides the names of the columns.
    pub(crate) fn addition(&self) -> Option<String> {
        if let Way::Spelled(spellings) = &self.way { spellings.describe() } else { None }
    }

    pub(crate) fn is_spelled(&self) -> bool {
        matches!(self.way, Way::Spelled(_))
    }

    pub(crate) fn has_two_reads(&self) -> bool {
        matches!(&self.way, Way::Cells(cells) if cells.has_two_reads())
    }

    /// What the program calls a move. The columns under a cursor are numbered from 1.
    pub(crate) fn name(&self, chosen: i64) -> Option<String> {
        match &self.way {
            Way::Columns(alphabet, _) => alphabet.name(self.first + chosen),
            Way::Spelled(spellings) => spellings.name(self.first + chosen),
            Way::Cursor(_) => Some((chosen + 1).to_string()),
            Way::Cells(cells) => cells.name(chosen.try_into().ok()?),
        }
    }

    pub(crate) fn outside_name(&self, outside: Outside) -> Option<String> {
        match &self.way {
            Way::Cells(cells) => cells.outside_name(outside),
            Way::Columns(..) | Way::Cursor(_) | Way::Spelled(_) => self.name(outside.offset),
        }
    }

    /// The places outside the board that it is fair to try at `from`, before the move `next`. The nearest are first.
    pub(crate) fn outside(
        &self,
        runner: &Runner,
        from: &Rc<Session>,
        rules: Rules,
        next: Move,
    ) -> Vec<Outside> {
        if let Way::Cells(cells) = &self.way {
            return cells.outside(runner, from, next);
        }
        // A program that reads a line and looks at its first character may take 10 for 1.
        let is_fair = |name: String| {
            from.wants_number() || self.is_cursor() || name.len() == 1 || name.starts_with('-')
        };
        let width = i64::from(rules.width());
        let columns = [-1, width, -2, width + 1, -9, 99].into_iter();
        columns.filter(|&column| self.name(column).is_some_and(is_fair)).map(Outside::at).collect()
    }

    /// Makes a move in a fork of `from`. It is `None` if there is no way to ask for it.
    pub(crate) fn enter(
        &self,
        runner: &Runner,
        from: &Rc<Session>,
        chosen: i64,
    ) -> Option<Exchange> {
        match &self.way {
            Way::Columns(..) => self.type_name(runner, from, self.name(chosen)?),
            Way::Spelled(spellings) => spellings.enter(runner, from, self.first + chosen),
            Way::Cursor(cursor) => cursor.enter(runner, from, self.first + chosen),
            Way::Cells(cells) => cells.enter(runner, from, chosen.try_into().ok()?),
        }
    }

    /// Types only one coordinate of a move, if that has a read of its own.
    pub(crate) fn correct(
        &self,
        runner: &Runner,
        from: &Rc<Session>,
        (axis, chosen): (u8, Move),
    ) -> Option<Exchange> {
        let Way::Cells(cells) = &self.way else { return None };
        Some(vec![runner.send(from, &cells.coordinate(chosen, axis)?)])
    }

    pub(crate) fn enter_outside(
        &self,
        runner: &Runner,
        from: &Rc<Session>,
        outside: Outside,
    ) -> Option<Exchange> {
        match &self.way {
            Way::Cells(cells) => cells.enter_outside(runner, from, outside),
            Way::Columns(..) => self.type_no_name(runner, from, self.name(outside.offset)?),
            Way::Cursor(_) | Way::Spelled(_) => self.enter(runner, from, outside.offset),
        }
    }

    /// Whether the key that follows a name makes a move with no name before it. Names then only place a cursor.
    pub(crate) fn has_standing_choice(&self, runner: &Runner, from: &Rc<Session>) -> bool {
        let Some(commit) = self.commit() else { return false };
        let bare = runner.send(from, commit);
        let mut moves = (0..Rules::MAX_SIDE.into()).map_while(|it| self.enter(runner, from, it));
        let is_like = |typed: Exchange| typed.last().is_some_and(|it| it.is_in_state_of(&bare));
        // Two refusals may be alike too, but then a second press changes nothing.
        moves.any(is_like) && !runner.send(&bare, commit).is_in_state_of(&bare)
    }

    pub(crate) fn enter_text(
        &self,
        runner: &Runner,
        from: &Rc<Session>,
        text: &str,
    ) -> Option<Exchange> {
        match &self.way {
            Way::Cells(cells) => cells.enter_text(runner, from, text),
            Way::Columns(..) if !text.is_empty() => self.type_no_name(runner, from, text.into()),
            Way::Columns(..) | Way::Cursor(_) | Way::Spelled(_) => {
                Some(vec![runner.send(from, text)])
            }
        }
    }

    /// Types what names no column. If it is ignored and leaves the old choice standing, to confirm would be a legal move.
    fn type_no_name(&self, runner: &Runner, from: &Rc<Session>, text: String) -> Option<Exchange> {
        match self.has_standing_choice(runner, from) {
            true => type_in(runner, from, &[text], |_, _| true),
            false => self.type_name(runner, from, text),
        }
    }

    fn type_name(&self, runner: &Runner, from: &Rc<Session>, name: String) -> Option<Exchange> {
        let answers = Vec::from_iter([name].into_iter().chain(self.commit().map(String::from)));
        type_in(runner, from, &answers, |_, at| at.prompt() == from.prompt())
    }

    /// The key that follows the name of a column.
    pub(crate) fn commit(&self) -> Option<&'static str> {
        if let Way::Columns(_, commit) = self.way { commit } else { None }
    }

    /// The second player's keys, if they are not the first's.
    pub(crate) fn other_keys(&self) -> Option<(Vec<&str>, &str)> {
        let Way::Cursor(cursor) = &self.way else { return None };
        cursor.other.as_deref().map(Cursor::keys).filter(|keys| *keys != cursor.keys())
    }

    /// The keys that move a cursor, and the one that places the token.
    pub(crate) fn cursor_keys(&self) -> Option<(Vec<&str>, &str)> {
        match &self.way {
            Way::Columns(..) | Way::Spelled(_) => None,
            Way::Cursor(cursor) => Some(cursor.keys()),
            Way::Cells(cells) => cells.pointer().map(|pointer| {
                (pointer.keys.iter().map(String::as_str).collect(), &*pointer.commit)
            }),
        }
    }
}
