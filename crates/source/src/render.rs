//! Shows diagnostics to a person.

use crate::{Diagnostic, Place, Severity};
use std::fmt::Write;
use unicode_width::UnicodeWidthStr;

const MOST_SHOWN: usize = 20;
const LONGEST_MESSAGE: usize = 400;

/// The text with control characters spelled out, so that it cannot command a terminal.
pub fn inert(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if (c.is_control() && c != '\n' && c != '\t') || reorders {
            let _ = write!(safe, "<U+{:04X}>", c as u32);
        } else {
            safe.push(c);
        }
    }
    safe
}

/// Each diagnostic with its source line, a caret, notes and a tip. Errors come first, and the number is capped.
pub fn render(diagnostics: &[Diagnostic], colour: bool) -> String {
    let mut page = Page { text: String::new(), colour };
    let (errors, others): (Vec<_>, Vec<_>) = diagnostics.iter().partition(|each| each.is_error());
    for diagnostic in errors.iter().chain(&others).take(MOST_SHOWN) {
        page.diagnostic(diagnostic);
    }
    if diagnostics.len() > MOST_SHOWN {
        let _ = writeln!(page.text, "... and {} more", diagnostics.len() - MOST_SHOWN);
    }
    page.text
}

struct Page {
    text: String,
    colour: bool,
}

impl Page {
    fn diagnostic(&mut self, diagnostic: &Diagnostic) {
        let Diagnostic { severity, message, place, .. } = diagnostic;
        self.entry(*severity, &diagnostic.title(), message, place.as_ref());
        for note in &diagnostic.notes {
            self.text += "  ";
            self.entry(Severity::Notice, "note", &note.message, note.place.as_ref());
        }
        if let Some(tip) = &diagnostic.tip {
            let _ = writeln!(self.text, "  {}: {}", self.paint("32", "tip"), clipped(tip));
        }
    }

    fn entry(&mut self, severity: Severity, title: &str, message: &str, place: Option<&Place>) {
        let ink = match severity {
            Severity::Error => "31",
            Severity::Warning => "33",
            Severity::Notice => "36",
        };
        let heading = format!("{}: {}", self.paint(ink, title), clipped(message));
        let Some(place) = place else {
            let _ = writeln!(self.text, "{heading}");
            return;
        };
        let shown = |text: Option<&str>| inert(text.unwrap_or_default()).replace('\t', "    ");
        let line = shown(Some(&place.excerpt));
        let indent = " ".repeat(shown(place.excerpt.get(..place.marked.start)).width());
        let carets = self
            .paint(ink, &"^".repeat(shown(place.excerpt.get(place.marked.clone())).width().max(1)));
        let _ = writeln!(self.text, "{}: {heading}", inert(&place.to_string()));
        let _ = writeln!(self.text, "{:>6} | {}", place.line, line.trim_end());
        let _ = writeln!(self.text, "{:>6} | {indent}{carets}", "");
    }

    fn paint(&self, ink: &str, text: &str) -> String {
        if self.colour { format!("\x1b[1;{ink}m{text}\x1b[0m") } else { text.into() }
    }
}

/// Messages quote the source, which can hold a name of any length.
fn clipped(message: &str) -> String {
    match message.char_indices().nth(LONGEST_MESSAGE) {
        Some((end, _)) => inert(&message[..end]) + "...",
        None => inert(message),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_stands_under_the_cause_after_tabs_and_wide_characters() {
        let place = Place::new("a.asm".into(), 3, "\t棋: jal mian", 10..14);
        let error = Diagnostic::error("no such label")
            .at(place)
            .with_tip("did you mean `main`?".to_string());
        let expected = "a.asm:3:9: error: no such label\n     3 |     棋: jal mian\n       |             ^^^^\n  tip: did you mean `main`?\n";
        assert_eq!(render(&[error], false), expected);
    }

    #[test]
    fn long_lines_many_errors_and_escapes_are_tamed() {
        let line = "\x1b[2J".repeat(50_000);
        let error =
            Diagnostic::error(line.clone()).at(Place::new("a.asm".into(), 1, &line, 9000..99_000));
        let shown = render(&vec![error; 500], false);
        assert!(shown.len() < 50_000 && !shown.contains('\x1b') && shown.ends_with("480 more\n"));
    }
}
