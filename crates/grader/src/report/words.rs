//! Small phrases that several summaries use.

use crate::run::{Runaway, Wait};
use inarow_engine::{Direction, Player};

/// A program's text is cut at this many characters.
const LONGEST_QUOTE: usize = 70;

pub(crate) fn list(items: &[String], conjunction: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}

pub(crate) fn quote(text: &str) -> String {
    let text = text.trim();
    let cut: String = text.chars().take(LONGEST_QUOTE).collect();
    format!("\"{cut}{}\"", if cut.len() < text.len() { "..." } else { "" })
}

/// An answer as a person would say it.
pub(crate) fn typed(answer: &str) -> String {
    match answer {
        "" => "Enter".into(),
        " " => "Space".into(),
        "\x1b[A" => "Up".into(),
        "\x1b[B" => "Down".into(),
        "\x1b[C" => "Right".into(),
        "\x1b[D" => "Left".into(),
        _ => quote(answer),
    }
}

/// What a program did instead of going on, to follow "the program".
pub(crate) fn breakage(wait: &Wait) -> &'static str {
    match wait {
        Wait::Crash(_) => "crashes",
        Wait::Runaway(Runaway::Steps) => "goes into an endless loop",
        Wait::Runaway(Runaway::Output) => "prints without end",
        Wait::Runaway(Runaway::Memory) => "fills its memory",
        Wait::Exit => "ends",
        Wait::Read(..) => "asks for more input",
        Wait::Unsupported(_) => "needs something that the emulator does not have",
        Wait::OutOfBudget => "uses up the instructions that it is allowed",
    }
}

pub(super) fn mover(player: Player) -> &'static str {
    ["the first player", "the second player"][player.index()]
}

pub(super) fn line_name(direction: Direction) -> &'static str {
    match direction {
        Direction::Horizontal => "horizontal line",
        Direction::Vertical => "vertical line",
        Direction::Rising => "rising diagonal",
        Direction::Falling => "falling diagonal",
    }
}
