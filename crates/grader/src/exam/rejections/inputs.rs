//! The illegal inputs to try, in the program's own terms.

use crate::drive::Answer;
use crate::learn::guesses;
use crate::play::Game;

pub(super) struct Illegal {
    pub(super) text: Answer,
    /// Whether it is not even a number, where one is wanted. The Connect Four handout allows a crash then.
    pub(super) may_crash: bool,
}

/// Columns that do not exist, the nearest first.
pub(super) fn out_of_range(game: &Game<'_>) -> Vec<Illegal> {
    let names = game.columns.names();
    let Some(read) = game.start.session.read().filter(|_| !game.columns.has_cursor()) else {
        return Vec::new();
    };
    let numbers: Option<Vec<i32>> = names.iter().map(|name| name.parse().ok()).collect();
    let mut texts: Vec<(String, bool)> = Vec::new();
    if let Some((&low, &high)) =
        numbers.as_ref().and_then(|numbers| numbers.iter().min().zip(numbers.iter().max()))
    {
        let near = [high + 1, low - 1, high + 2, low - 2];
        if guesses::takes_only_numbers(read) {
            texts.extend(
                near.into_iter()
                    .chain([high + 3, -high, 42, 99])
                    .map(|number| (number.to_string(), false)),
            );
        } else {
            // A program that looks only at the first character reads 12 as 1, and the handout does not forbid that.
            texts.extend(
                near.into_iter()
                    .chain([9])
                    .filter(|digit| (0..=9).contains(digit))
                    .map(|digit| (digit.to_string(), false)),
            );
            texts.push((if guesses::takes_one_key(read) { "-" } else { "-1" }.into(), true));
        }
    } else if let (Some(&[low]), Some(&[high])) =
        (names.iter().min().map(String::as_bytes), names.iter().max().map(String::as_bytes))
    {
        let last_letter = if low.is_ascii_lowercase() { b'z' } else { b'Z' };
        let codes = [high + 1, low.saturating_sub(1), high + 2, last_letter]
            .into_iter()
            .filter(u8::is_ascii_graphic);
        texts.extend(codes.map(|code| (char::from(code).into(), false)));
    }
    let mut illegal: Vec<Illegal> = Vec::new();
    for (text, may_crash) in texts {
        if !names.contains(&text) && illegal.iter().all(|other| *other.text != text) {
            illegal.push(Illegal { text: text.into(), may_crash });
        }
    }
    illegal
}

/// Letters, and the empty line.
pub(super) fn not_numbers(game: &Game<'_>) -> Vec<Illegal> {
    let names = game.columns.names();
    let is_one_key = game.start.session.read().is_some_and(guesses::takes_one_key);
    let texts = ["x", "", "?", if is_one_key { "w" } else { "word" }].into_iter();
    let is_illegal = |text: &&str| {
        !game.columns.has_cursor() && !names.iter().any(|name| name.eq_ignore_ascii_case(text))
    };
    texts.filter(is_illegal).map(|text| Illegal { text: text.into(), may_crash: false }).collect()
}
