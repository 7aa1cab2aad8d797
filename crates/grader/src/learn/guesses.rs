//! Answers to try at a question. The prompt's text only puts them in order; behaviour decides.

use crate::Hints;
use crate::drive::{Answer, Session};
use crate::sight::text;
use inarow_engine::Rules;
use inarow_machine::{Expect, Read};

/// How many lines above a prompt may list its options.
const MENU_LINES: usize = 12;
/// Tokens that no frame is drawn with, and names that start with different letters.
const TOKENS: [&str; 4] = ["X", "O", "Q", "Z"];
const NAMES: [&str; 4] = ["Alpha", "Bravo", "Delta", "Kilo"];

pub(crate) fn takes_only_numbers(read: Read) -> bool {
    matches!(read, Read::Line(Expect::Integer | Expect::Real))
}

/// Whether the program gets one character at most.
pub(crate) fn takes_one_key(read: Read) -> bool {
    matches!(read, Read::Key { .. } | Read::Poll | Read::Bounded { room: ..=1 })
}

/// The answer that a person has given for this prompt.
pub(crate) fn hinted(hints: &Hints, session: &Session) -> Option<Answer> {
    if hints.answers.is_empty() || session.read().is_none() {
        return None;
    }
    let last_lines =
        prompt_lines(session).into_iter().take(2).collect::<Vec<_>>().join("\n").to_lowercase();
    let found = hints.answers.iter().find(|(words, _)| last_lines.contains(&words.to_lowercase()));
    found.map(|(_, answer)| answer.as_str().into())
}

/// For a question such as "undo?" or "are you sure?".
pub(crate) fn between_moves(session: &Session) -> Vec<Answer> {
    let usual = ["", "n", "y", "0", "1", "2", "N", "Y", "no", "yes"];
    suited(session, options(session, 3).into_iter().take(4).chain(usual.map(Answer::from)))
}

/// For a menu, or a question with a few right answers.
pub(crate) fn choices(session: &Session) -> Vec<Answer> {
    let usual =
        ["1", "2", "0", "3", "4", "5", "", "y", "n", "Y", "N", "6", "7", "8", "9", "yes", "no"];
    suited(
        session,
        options(session, MENU_LINES).into_iter().take(10).chain(usual.map(Answer::from)),
    )
}

/// For a program that names its columns by letter, and demands the centre as the first move.
pub(crate) fn centre_letters(session: &Session) -> Vec<Answer> {
    suited(session, ["D", "d", "E", "e"].map(Answer::from))
}

/// Answers that only a question which takes anything would all accept.
pub(crate) fn oddities(session: &Session, rules: Rules) -> Vec<Answer> {
    if session.read().is_some_and(takes_only_numbers) {
        [rules.width(), rules.height(), rules.height() + 2]
            .map(|number| number.to_string().into())
            .into()
    } else {
        ["Q", "Z", "J"].map(Answer::from).into()
    }
}

/// For a question that takes anything: a key press, a name, a token, a size or a seed. `earlier` are the answers
/// to such questions so far.
pub(crate) fn inventions(session: &Session, rules: Rules, earlier: &[Answer]) -> Vec<Answer> {
    let offered = options(session, 2);
    let Some(read) = session.read() else { return Vec::new() };
    if takes_only_numbers(read) {
        return suited(session, numbers(session, rules, earlier, offered));
    }
    let is_unused = |answer: &Answer| !earlier.contains(answer);
    let pool = if takes_one_key(read) { TOKENS } else { NAMES };
    let invented = pool.into_iter().map(Answer::from).find(is_unused);
    let is_token =
        |answer: &Answer| !answer.starts_with(|c: char| c.is_ascii_digit()) && is_unused(answer);
    let offered_token =
        offered.iter().find(|answer| is_token(answer) && takes_one_key(read)).cloned();
    let is_pause =
        !takes_one_key(read) && last_prompt_line(session).to_lowercase().contains("press");
    let first = is_pause.then(|| Answer::from("")).into_iter().chain(offered_token).chain(invented);
    suited(
        session,
        first.chain(offered.into_iter().take(4)).chain(["", "1", "y", "n"].map(Answer::from)),
    )
}

/// Sizes are usually asked for as width, height and line length, in that order.
fn numbers(
    session: &Session,
    rules: Rules,
    earlier: &[Answer],
    offered: Vec<Answer>,
) -> Vec<Answer> {
    let mut sizes =
        [rules.width(), rules.height(), rules.line()].map(|size| Answer::from(size.to_string()));
    sizes.sort_by_key(|size| earlier.contains(size));
    let prompt = last_prompt_line(session).to_lowercase();
    let asks_height = ["height", "rows", "tall"].iter().any(|word| prompt.contains(word));
    let height = asks_height.then(|| Answer::from(rules.height().to_string()));
    let small: Vec<Answer> =
        offered.into_iter().filter(|option| ["0", "1", "2"].contains(&&**option)).collect();
    let ordered = height.into_iter().chain(small).chain(sizes);
    ordered.chain(["1", "0", "2"].map(Answer::from)).collect()
}

/// The numbers, letters and signs that stand alone in the last `lines` lines, and any word in quotes or brackets.
fn options(session: &Session, lines: usize) -> Vec<Answer> {
    let mut found = Vec::new();
    for (distance, line) in prompt_lines(session).into_iter().take(lines).enumerate() {
        let is_break = |c: char| c.is_whitespace() || "()[]<>{}/,:;='\"?!.".contains(c);
        let is_enclosed = |part: &str| {
            [("'", "'"), ("\"", "\""), ("(", "/"), ("/", ")"), ("[", "]")]
                .iter()
                .any(|(open, close)| line.contains(&format!("{open}{part}{close}")))
        };
        let is_option = |part: &&str| match part.as_bytes() {
            [one] => one.is_ascii_alphanumeric() || b"*+#@$%&".contains(one),
            [] => false,
            digits => {
                (digits.len() == 2 && digits.iter().all(u8::is_ascii_digit))
                    || (part.is_ascii() && is_enclosed(part))
            }
        };
        let parts = line
            .split(is_break)
            .flat_map(|part| part.split('-'))
            .filter(is_option)
            .map(Answer::from);
        // A menu is read from its top, after whatever the prompt itself offers.
        found.extend(parts.map(|part| (if distance == 0 { 0 } else { lines - distance }, part)));
    }
    found.sort_by_key(|(order, _)| *order);
    found.into_iter().map(|(_, option)| option).collect()
}

pub(crate) fn last_prompt_line(session: &Session) -> String {
    prompt_lines(session).into_iter().next().unwrap_or_default()
}

/// The answers that a menu seems to list.
pub(crate) fn offered(session: &Session) -> Vec<Answer> {
    suited(session, options(session, MENU_LINES))
}

/// The lines with words in them, from the prompt upwards.
fn prompt_lines(session: &Session) -> Vec<String> {
    let view = session.present();
    let rows = (0..view.prompt_row().map_or(0, |row| row + 1)).rev();
    let lines = rows.filter_map(|row| text::line(&view, row, &[]));
    lines.filter(text::Line::says_something).take(MENU_LINES).map(|line| line.text).collect()
}

/// The distinct answers that the read can take.
fn suited(session: &Session, answers: impl IntoIterator<Item = Answer>) -> Vec<Answer> {
    let Some(read) = session.read() else { return Vec::new() };
    let mut kept = Vec::new();
    for answer in answers {
        let is_number = answer.parse::<i32>().is_ok();
        let fits = if takes_only_numbers(read) {
            is_number
        } else {
            answer.len() <= 1 || !takes_one_key(read)
        };
        if fits && !kept.contains(&answer) {
            kept.push(answer);
        }
    }
    kept
}
