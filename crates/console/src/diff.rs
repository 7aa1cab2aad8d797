//! The difference between a snapshot and a transcript, with white space made visible where it matters.

use inarow_source::inert;
use similar::{ChangeTag, DiffOp, TextDiff};
use std::collections::HashSet;
use std::fmt::Write;
use std::time::Duration;

const CONTEXT: usize = 3;
const MOST_LINES: usize = 400;
const LONGEST_LINE: usize = 400;
/// After this long the search for the shortest diff settles for a longer one.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub struct Diff {
    lines: Vec<String>,
    left_out: usize,
}

impl Diff {
    pub fn between(snapshot: &str, transcript: &str) -> Self {
        let (old, new): (Vec<_>, Vec<_>) =
            (snapshot.lines().collect(), transcript.lines().collect());
        let comparison = TextDiff::configure().timeout(PATIENCE).diff_slices(&old, &new);
        let mut diff = Self { lines: Vec::new(), left_out: 0 };
        for group in comparison.grouped_ops(CONTEXT) {
            diff.add(|| similar::udiff::UnifiedHunkHeader::new(&group).to_string());
            group.iter().for_each(|operation| diff.add_operation(operation, &old, &new));
        }
        diff
    }

    /// Each starts with `-`, `+`, `@` or a space, and is safe to show on a terminal.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    pub fn render(&self, colour: bool) -> String {
        let mut text = String::new();
        for line in &self.lines {
            let ink =
                [('-', 31), ('+', 32), ('@', 36)].into_iter().find(|ink| line.starts_with(ink.0));
            let _ = match ink.filter(|_| colour) {
                Some((_, code)) => writeln!(text, "\x1b[{code}m{line}\x1b[0m"),
                None => writeln!(text, "{line}"),
            };
        }
        if self.left_out > 0 {
            let _ = writeln!(text, "... and {} more lines", self.left_out);
        }
        text
    }

    fn add(&mut self, line: impl FnOnce() -> String) {
        if self.lines.len() < MOST_LINES {
            self.lines.push(line());
        } else {
            self.left_out += 1;
        }
    }

    fn add_operation(&mut self, operation: &DiffOp, old: &[&str], new: &[&str]) {
        let (removed, added) = (&old[operation.old_range()], &new[operation.new_range()]);
        let words = |lines: &[&str]| -> HashSet<_> {
            lines.iter().take(MOST_LINES).map(|line| without_space(line)).collect()
        };
        let (removed_words, added_words) = (words(removed), words(added));
        let skipped = shared_start(removed, added);
        for change in operation.iter_changes(old, new) {
            let line = change.value();
            let marked = |others: &HashSet<_>| {
                visible(&clipped(line, skipped), others.contains(&without_space(line)))
            };
            self.add(|| match change.tag() {
                ChangeTag::Equal => format!(" {}", inert(&clipped(line, 0))),
                ChangeTag::Delete => format!("-{}", marked(&added_words)),
                ChangeTag::Insert => format!("+{}", marked(&removed_words)),
            });
        }
    }
}

fn without_space(line: &str) -> String {
    line.chars().filter(|&c| !c.is_whitespace() && c != '¶').collect()
}

/// How many characters the first line of each side have in common.
fn shared_start(removed: &[&str], added: &[&str]) -> usize {
    let (Some(old), Some(new)) = (removed.first(), added.first()) else { return 0 };
    old.chars().zip(new.chars()).take_while(|(old, new)| old == new).count()
}

/// The part of a long line that holds the character at `focus`.
fn clipped(line: &str, focus: usize) -> String {
    let length = line.chars().count();
    let start = focus.saturating_sub(LONGEST_LINE / 2).min(length.saturating_sub(LONGEST_LINE));
    let part: String = line.chars().skip(start).take(LONGEST_LINE).collect();
    let dots = |is_cut| if is_cut { "..." } else { "" };
    format!("{}{part}{}", dots(start > 0), dots(start + LONGEST_LINE < length))
}

/// Marks tabs and the spaces at the end, or every space when spaces are all that changed.
fn visible(line: &str, every_space: bool) -> String {
    let tail = if every_space { 0 } else { line.trim_end_matches([' ', '\t', '¶']).len() };
    inert(&format!("{}{}", &line[..tail], line[tail..].replace(' ', "·")).replace('\t', "→"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changed_lines(old: &str, new: &str) -> Vec<String> {
        Diff::between(old, new).lines.split_off(1)
    }

    #[test]
    fn spaces_are_marked_where_they_are_the_difference() {
        assert_eq!(changed_lines("a b\n", "a  b\n"), ["-a·b", "+a··b"]);
        assert_eq!(changed_lines("a b\n", "a\tc d ¶\n"), ["-a b", "+a→c d·¶"]);
    }

    #[test]
    fn a_long_line_is_shown_where_it_differs() {
        let long = |end| format!("{}{end}{}", "x".repeat(5000), "y".repeat(5000));
        let lines = changed_lines(&long('1'), &long('2'));
        assert!(lines[0].contains("x1y") && lines[1].contains("x2y") && lines[1].len() < 500);
    }

    #[test]
    fn a_damaged_snapshot_cannot_command_the_terminal() {
        assert!(!Diff::between("\x1b[2J\n", "").render(false).contains('\x1b'));
    }
}
