//! The ways that a program may name the cells of a board with no gravity.
//!
//! Each way lays its names out in a table. Which part of the table is the board, and which way up, is found later.

use super::pointer::{self, Pointer};
use crate::Hints;
use crate::run::{Exchange, Runner, Session};
use inarow_engine::Rules;
use std::rc::Rc;

/// A place in a naming's table. From 1 to 2 on both axes it is on the board, whether names count from 0 or from 1.
pub(crate) type Spot = [i64; 2];

const SEPARATORS: [&str; 8] = ["", ",", " ", ", ", "-", ";", ":", "."];
/// The keys that lie like a board of three by three under the left hand.
const KEYBOARD: &str = "qweasdzxc";

/// Names in a row.
#[derive(Clone)]
pub(super) enum Alphabet {
    Numbers,
    TwoDigits,
    /// From this letter on.
    Letters(u8),
    List(Rc<[String]>),
}

impl Alphabet {
    pub(super) fn name(&self, index: i64) -> Option<String> {
        match self {
            Self::Numbers => Some(index.to_string()),
            Self::TwoDigits => Some(format!("{index:02}")),
            Self::Letters(first) => {
                let letter = u8::try_from(i64::from(*first) + index).ok();
                letter.filter(u8::is_ascii_graphic).map(|letter| char::from(letter).into())
            }
            Self::List(names) => names.get(usize::try_from(index).ok()?).cloned(),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Naming {
    words: Words,
    typing: Typing,
}

#[derive(Clone)]
enum Words {
    /// One name for a cell, counted along lines of this length.
    One(Alphabet, i64),
    /// A name for each coordinate, and what stands between them.
    Two([Alphabet; 2], &'static str),
}

#[derive(Clone)]
enum Typing {
    Steered(Rc<Pointer>),
    Line,
    /// Each coordinate has a read of its own.
    Apart,
    Keys {
        ends_with_enter: bool,
    },
}

impl Naming {
    /// The ways that a cell might be named at `prompt`, the likeliest first.
    pub(crate) fn candidates(prompt: &Session, rules: Rules, hints: &Hints) -> Vec<Self> {
        use Alphabet::*;
        let mut sides = vec![i64::from(rules.width()), rules.height().into()];
        sides.dedup();
        let is_given = !hints.columns.is_empty();
        let mut singles = vec![Numbers];
        let mut pairs = vec![[Numbers, Numbers]];
        for letters in [Letters(b'a'), Letters(b'A')] {
            singles.push(letters.clone());
            pairs.extend([
                [letters.clone(), Numbers],
                [Numbers, letters.clone()],
                [letters.clone(), letters],
            ]);
        }
        singles.push(List(KEYBOARD.chars().map(String::from).collect()));
        pairs.extend((rules.width().max(rules.height()) > 9).then_some([TwoDigits, TwoDigits]));
        if is_given {
            (singles, pairs) = (vec![List(hints.columns.clone().into())], Vec::new());
        }
        let mut words: Vec<(Words, bool)> = Vec::new();
        for alphabet in singles {
            words.extend(sides.iter().map(|&side| (Words::One(alphabet.clone(), side), false)));
        }
        for pair in pairs {
            words.push((Words::Two(pair.clone(), ","), true));
            words.extend(SEPARATORS.map(|separator| (Words::Two(pair.clone(), separator), false)));
        }
        let whole: &[Typing] = match prompt.wants_one_key() {
            true => {
                &[Typing::Keys { ends_with_enter: false }, Typing::Keys { ends_with_enter: true }]
            }
            false => &[Typing::Line],
        };
        let namings = words.into_iter().flat_map(|(words, is_apart)| {
            let typings = if is_apart { &[Typing::Apart] } else { whole };
            typings.iter().map(move |typing| Self { words: words.clone(), typing: typing.clone() })
        });
        let can_be_read = |naming: &Self| {
            let first = naming.answers([1, 1]).and_then(|answers| answers.into_iter().next());
            first.is_some_and(|first| !prompt.wants_number() || first.parse::<i32>().is_ok())
        };
        namings.filter(can_be_read).collect()
    }

    /// The cursors that keys may be moving at `prompt`.
    pub(crate) fn cursors(runner: &Runner, prompt: &Rc<Session>, rules: Rules) -> Vec<Self> {
        let words = Words::Two([Alphabet::Numbers, Alphabet::Numbers], ",");
        let steered = |pointer: Pointer| Self {
            words: words.clone(),
            typing: Typing::Steered(pointer.into()),
        };
        pointer::find(runner, prompt, rules).into_iter().map(steered).collect()
    }

    pub(super) fn pointer(&self) -> Option<&Pointer> {
        if let Typing::Steered(pointer) = &self.typing { Some(pointer) } else { None }
    }

    pub(super) fn is_pair(&self) -> bool {
        matches!(self.words, Words::Two(..))
    }

    pub(super) fn has_two_reads(&self) -> bool {
        matches!(self.typing, Typing::Apart)
    }

    pub(super) fn coordinates(&self, [line, along]: Spot) -> Option<Vec<String>> {
        match &self.words {
            Words::One(alphabet, side) => Some(vec![alphabet.name((line - 1) * side + along)?]),
            Words::Two([first, second], _) => Some(vec![first.name(line)?, second.name(along)?]),
        }
    }

    /// The name as one word.
    pub(crate) fn name(&self, spot: Spot) -> Option<String> {
        let separator = if let Words::Two(_, separator) = self.words { separator } else { "" };
        Some(self.coordinates(spot)?.join(separator))
    }

    /// What is typed for a name, one answer for each read.
    pub(super) fn answers(&self, spot: Spot) -> Option<Vec<String>> {
        match self.typing {
            Typing::Steered(_) => None,
            Typing::Apart => self.coordinates(spot),
            Typing::Line | Typing::Keys { .. } => Some(self.spell(self.name(spot)?)),
        }
    }

    pub(super) fn spell(&self, text: String) -> Vec<String> {
        let Typing::Keys { ends_with_enter } = self.typing else { return vec![text] };
        let enter = (ends_with_enter || text.is_empty()).then(String::new);
        text.chars().map(String::from).chain(enter).collect()
    }

    /// Types a name in a fork of `from`.
    pub(crate) fn enter(
        &self,
        runner: &Runner,
        from: &Rc<Session>,
        spot: Spot,
    ) -> Option<Exchange> {
        match self.pointer() {
            Some(pointer) => pointer.enter(runner, from, spot),
            None => type_in(runner, from, &self.answers(spot)?, |_, _| true),
        }
    }
}

/// Gives answers one after another, for as long as the program reads and `goes_on` after so many of them.
pub(super) fn type_in(
    runner: &Runner,
    from: &Rc<Session>,
    answers: &[String],
    mut goes_on: impl FnMut(usize, &Session) -> bool,
) -> Option<Exchange> {
    let mut exchange = Exchange::new();
    for (given, answer) in answers.iter().enumerate() {
        let at = exchange.last().unwrap_or(from);
        if given > 0 && (at.prompt().is_none() || !goes_on(given, at)) {
            break;
        }
        if at.wants_one_key() && answer.chars().count() > 1 {
            return None;
        }
        exchange.push(runner.send(at, answer));
    }
    Some(exchange)
}
