//! How a move is typed: as a number, a letter, a name from an override, or by steering a cursor.

mod cursor;

use crate::Hints;
use crate::run::{Roll, Runner, Session};
use cursor::Cursor;
use std::rc::Rc;

/// Turns a column into input. Columns outside the board have names too, to test how they are refused.
#[derive(Clone)]
pub(crate) struct Encoder {
    way: Way,
    /// Which of the way's answers is column 0.
    first: i64,
}

#[derive(Clone)]
enum Way {
    Numbers,
    /// From this letter on.
    Letters(u8),
    Names(Rc<[String]>),
    Cursor(Rc<Cursor>),
}

impl Encoder {
    /// The ways that a move might be typed at `prompt`, the likeliest first. Cursors are looked for only on demand.
    pub(crate) fn candidates<'a>(
        runner: &'a Runner,
        prompt: &'a Rc<Session>,
        hints: &Hints,
    ) -> impl Iterator<Item = Self> + 'a {
        let is_given = !hints.columns.is_empty();
        let ways = match is_given {
            true => vec![Way::Names(hints.columns.clone().into())],
            false if prompt.wants_number() => vec![Way::Numbers],
            false => vec![Way::Numbers, Way::Letters(b'A'), Way::Letters(b'a')],
        };
        let cursors =
            (!is_given).then_some(()).into_iter().flat_map(|()| cursor::find(runner, prompt));
        let cursors = cursors.map(|cursor| Way::Cursor(cursor.into()));
        ways.into_iter().chain(cursors).map(|way| Self { way, first: 0 })
    }

    /// The encoder whose column 0 is this one's `column`.
    #[must_use]
    pub(crate) fn starting_at(&self, column: i64) -> Self {
        Self { way: self.way.clone(), first: self.first + column }
    }

    pub(crate) fn is_cursor(&self) -> bool {
        matches!(self.way, Way::Cursor(_))
    }

    /// What the program calls a column. The columns under a cursor are numbered from 1.
    pub(crate) fn name(&self, column: i64) -> Option<String> {
        let index = self.first + column;
        match &self.way {
            Way::Numbers => Some(index.to_string()),
            Way::Letters(first) => {
                let letter = u8::try_from(i64::from(*first) + index).ok();
                letter.filter(u8::is_ascii_graphic).map(|letter| char::from(letter).into())
            }
            Way::Names(names) => names.get(usize::try_from(index).ok()?).cloned(),
            Way::Cursor(_) => Some((column + 1).to_string()),
        }
    }

    /// Chooses a column in a fork of `from`. It is `None` if there is no way to ask for that column.
    pub(crate) fn enter(
        &self,
        runner: &Runner,
        from: &Rc<Session>,
        column: i64,
        roll: Option<Roll>,
    ) -> Option<Rc<Session>> {
        if let Way::Cursor(cursor) = &self.way {
            let aimed = cursor.aim(runner, from, usize::try_from(self.first + column).ok()?)?;
            return Some(runner.send_rolling(&aimed, &cursor.commit, roll));
        }
        let name =
            self.name(column).filter(|name| name.chars().count() == 1 || !from.wants_one_key())?;
        Some(runner.send_rolling(from, &name, roll))
    }

    /// The keys that move a cursor left and right, and the one that drops the token.
    pub(crate) fn cursor_keys(&self) -> Option<[&str; 3]> {
        let Way::Cursor(cursor) = &self.way else { return None };
        Some([&cursor.left, &cursor.right, &cursor.commit])
    }
}
