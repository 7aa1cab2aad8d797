//! Columns that take more than their names: each player has keys of their own, the row must be given too, or a word
//! comes first. Every spelling is tried in a fork, and a move that is taken is more work than one that is refused.

use super::naming::{Alphabet, type_in};
use crate::board::shape_on_screen;
use crate::run::{Exchange, Runner, Session, Sessions};
use std::collections::BTreeSet;
use std::rc::Rc;

const KEY_ROWS: [&str; 5] = ["123456789", "abcdefghi", "qwertyuio", "asdfghjkl", "zxcvbnm,."];
/// So many of the last words on the screen are tried as commands.
const WORDS_TRIED: usize = 100;

#[derive(Clone)]
pub(super) enum Spellings {
    /// One row of keys for each player, which may be the same.
    Keys([Alphabet; 2]),
    /// A number for the column and one for the row, which may be anything up to `top`.
    WithRow { is_row_first: bool, top: u8 },
    /// A word, and then the number.
    Command(String),
}

impl Spellings {
    /// The one that `prompt` shows some sign of.
    pub(super) fn find(runner: &Runner, prompt: &Rc<Session>, top: u8) -> Option<Self> {
        match (prompt.wants_one_key(), prompt.wants_number()) {
            (true, _) => Self::keys(runner, prompt),
            (_, true) => Self::with_row(runner, prompt, top),
            _ => Self::command(runner, prompt),
        }
    }

    /// The other number is a row only if it must go up or down with the pile. It could be a choice from a menu.
    fn with_row(runner: &Runner, prompt: &Rc<Session>, top: u8) -> Option<Self> {
        let follows_pile = |&is_row_first: &bool| {
            let (spellings, mut at) = (Self::WithRow { is_row_first, top }, prompt.clone());
            let rows = [(); 3].map(|()| {
                let typed = spellings.enter(runner, &at, 2).filter(|it| it.len() == 2)?;
                at = typed.end().clone();
                typed[usize::from(!is_row_first)].answer().parse::<i64>().ok()
            });
            matches!(rows, [Some(a), Some(b), Some(c)] if a.abs_diff(b) == 1 && b - a == c - b)
        };
        let is_row_first = [true, false].into_iter().find(follows_pile)?;
        Some(Self::WithRow { is_row_first, top })
    }

    /// The word on the screen after which the number changes most. After nonsense it changes only what was typed.
    fn command(runner: &Runner, prompt: &Rc<Session>) -> Option<Self> {
        let rows = (0..prompt.present.rows().end).rev();
        let lines = Vec::from_iter(rows.map(|row| shape_on_screen(&prompt.present.line(row))));
        let words = BTreeSet::from_iter(
            lines.iter().flat_map(|it| it.split_whitespace()).take(WORDS_TRIED),
        );
        let effect = |word: &str| {
            let [one, other] =
                [2, 3].map(|column| runner.send(prompt, &format!("{word} {column}")));
            one.changes_since(&other).count()
        };
        let (most, word) = words.into_iter().map(|word| (effect(word), word)).max()?;
        (most > effect("~")).then(|| Self::Command(word.into()))
    }

    fn keys(runner: &Runner, prompt: &Rc<Session>) -> Option<Self> {
        let busiest = |at: &Rc<Session>| {
            let afters = KEY_ROWS.map(|row| (row, runner.send(at, &row[3..4])));
            afters.into_iter().max_by_key(|(_, after)| after.steps)
        };
        let rows = busiest(prompt).and_then(|(first, after)| Some([first, busiest(&after)?.0]));
        let keys = |row: &str| Alphabet::List(row.chars().map(String::from).collect());
        let is_new = |rows: &[&str; 2]| *rows != [KEY_ROWS[0]; 2];
        rows.filter(is_new).map(|rows| Self::Keys(rows.map(keys)))
    }

    pub(super) fn name(&self, column: i64) -> Option<String> {
        match self {
            Self::Keys([first, _]) => first.name(column),
            Self::WithRow { .. } | Self::Command(_) => Alphabet::Numbers.name(column),
        }
    }

    pub(super) fn describe(&self) -> Option<String> {
        match self {
            Self::Keys([first, second]) => {
                let key = second.name(0).filter(|key| Some(key) != first.name(0).as_ref())?;
                Some(format!("The other player has the row of keys that starts with \"{key}\"."))
            }
            Self::WithRow { .. } => Some("The row in which the token lands is typed too.".into()),
            Self::Command(word) => Some(format!("The word \"{word}\" comes before the column.")),
        }
    }

    pub(super) fn enter(
        &self,
        runner: &Runner,
        from: &Rc<Session>,
        column: i64,
    ) -> Option<Exchange> {
        let spellings: Vec<Vec<String>> = match *self {
            Self::Keys(ref rows) => {
                rows.iter().map(|row| Some(vec![row.name(column)?])).collect::<Option<_>>()?
            }
            Self::Command(ref word) => vec![vec![format!("{word} {column}")]],
            Self::WithRow { is_row_first, top } => {
                let pair = |row| if is_row_first { [row, column] } else { [column, row] };
                (0..=top.into()).map(|row| pair(row).map(|it| it.to_string()).into()).collect()
            }
        };
        let goes_on = |_, at: &Session| at.prompt() != from.prompt();
        let tries = spellings.iter().filter_map(|answers| type_in(runner, from, answers, goes_on));
        tries.max_by_key(|exchange| exchange.end().steps)
    }
}
