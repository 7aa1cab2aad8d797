//! What a program printed as plain text, and how that is compared.

use inarow_console::{Diff, cp437_glyph};
use inarow_machine::{Control, Piece, Platform};
use serde::Deserialize;

/// A difference is looked at in this many lines from its start, which keeps the search for it quick.
const WINDOW: usize = 200;
const CONTEXT: usize = 3;
const MOST_SHOWN: usize = 40;
const NO_NEWLINE: &str = "‹no newline›";

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Match {
    #[default]
    Exact,
    /// Letter case and spacing do not count.
    Loose,
}

impl Match {
    pub(crate) fn agree(self, expected: &str, actual: &str) -> bool {
        expected == actual || self == Self::Loose && loosened(expected) == loosened(actual)
    }

    /// The lines that differ, with a few around them.
    pub(crate) fn diff(self, expected: &str, actual: &str) -> Vec<String> {
        let (expected, actual) = match self {
            Self::Exact if expected.ends_with('\n') != actual.ends_with('\n') => {
                let is_open = |text: &str| !text.is_empty() && !text.ends_with('\n');
                let marked =
                    |text: &str| text.to_owned() + if is_open(text) { NO_NEWLINE } else { "" };
                (marked(expected), marked(actual))
            }
            _ => (expected.into(), actual.into()),
        };
        let [expected, actual] = [&expected, &actual].map(|text| {
            let counts = |line: &&str| self == Self::Exact || !line.trim().is_empty();
            text.lines().filter(counts).collect::<Vec<_>>()
        });
        let shared = expected.iter().zip(&actual).take_while(|(a, b)| self.agree(a, b)).count();
        let [expected, actual] = [&expected, &actual]
            .map(|lines| &lines[shared.saturating_sub(CONTEXT)..lines.len().min(shared + WINDOW)]);
        // A line that is near enough is given the expected spelling, so that it does not show as a difference.
        let keys: Vec<_> = expected.iter().map(|line| loosened(line)).collect();
        let respelled = actual.iter().map(|&line| {
            let key = (self == Self::Loose).then(|| loosened(line));
            keys.iter().position(|it| Some(it) == key.as_ref()).map_or(line, |at| expected[at])
        });
        let text =
            |lines: &[&str]| lines.iter().map(|line| format!("{line}\n")).collect::<String>();
        let diff = Diff::between(&text(expected), &text(&respelled.collect::<Vec<_>>()));
        let gap = |line: &String| if line.starts_with('@') { " ...".into() } else { line.clone() };
        let mut lines: Vec<_> = diff.lines().iter().skip(1).map(gap).collect();
        if lines.len() > MOST_SHOWN {
            lines.truncate(MOST_SHOWN);
            lines.push(" ...".into());
        }
        lines
    }
}

/// A space still counts between two digits, because `1 23` is not `12 3`.
fn loosened(text: &str) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    text.to_lowercase().split_whitespace().fold(String::new(), |all, word| {
        let gap = if all.ends_with(is_digit) && word.starts_with(is_digit) { " " } else { "" };
        all + gap + word
    })
}

/// Windows programs end a line with CR LF, LF CR or LF, and all three look the same.
pub(crate) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace("\n\r", "\n")
}

/// The text of a run, without its colours or the echo of its input.
pub(crate) struct Printout {
    bytes: Vec<u8>,
    is_utf8: bool,
}

impl Printout {
    pub(crate) fn new(platform: Platform) -> Self {
        Self { bytes: Vec::new(), is_utf8: platform != Platform::WindowsConsole }
    }

    pub(crate) fn print(&mut self, piece: Piece<'_>) {
        match piece {
            Piece::Text(text) if self.is_utf8 || text.is_ascii() => self.bytes.extend(text),
            Piece::Text(text) => {
                let glyph =
                    |&byte: &u8| if byte.is_ascii() { byte.into() } else { cp437_glyph(byte) };
                self.bytes.extend(text.iter().map(glyph).collect::<String>().bytes());
            }
            Piece::Control(&Control::Utf8(is_utf8)) => self.is_utf8 = is_utf8,
            Piece::Control(_) => {}
        }
    }

    pub(crate) fn finish(self) -> String {
        with_plain_line_ends(&String::from_utf8_lossy(&self.bytes))
    }
}

#[cfg(test)]
mod tests {
    use super::Match::{Exact, Loose};

    #[test]
    fn a_loose_match_keeps_numbers_apart() {
        assert!(Loose.agree("Sum: 1 23", "SUM:1\n  23\n"));
        assert!(!Loose.agree("Sum: 1 23", "Sum: 12 3") && !Exact.agree("a", "a\n"));
    }

    #[test]
    fn a_diff_shows_only_what_counts() {
        assert_eq!(Loose.diff("A b\n1\n", "a  B\n\n2"), [" A b", "-1", "+2"]);
        assert_eq!(Exact.diff("a\n", "a"), ["-a", "+a‹no newline›"]);
        let long = "same\n".repeat(5000);
        assert_eq!(Exact.diff(&(long.clone() + "1"), &(long + "2"))[2..], [" same", "-1", "+2"]);
    }
}
