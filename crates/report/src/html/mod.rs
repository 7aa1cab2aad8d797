//! The class's page and the students' pages. Each is one file that loads nothing.

mod boards;
mod card;
mod index;
mod lab;
mod listing;
mod roster;
mod similar;
mod steps;
mod student;

pub use index::{class_page, index_page};
pub use similar::{pair_page, pair_page_name, similar_page};
pub use student::student_page;

use base64::prelude::{BASE64_STANDARD, Engine};
use inarow_intake::Graded;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use regex_lite::Regex;
use sha2::{Digest, Sha256};
use std::collections::BTreeSet;
use std::sync::LazyLock;

const LONGEST_NAME: usize = 40;

/// A file name for each student's page. An id can be anything, and two must never share a page,
/// even where the file system ignores letter case.
pub fn page_names(results: &[Graded]) -> Vec<String> {
    let mut taken = BTreeSet::new();
    let name = |graded: &Graded| {
        let is_safe = |c: char| c.is_alphanumeric() || "-_.@".contains(c);
        let safe = graded.id.chars().take(LONGEST_NAME).map(|c| if is_safe(c) { c } else { '_' });
        let mut stem: String = safe.collect();
        if stem.is_empty() || stem.starts_with(['.', '-']) || is_windows_device(&stem) {
            stem.insert(0, '_');
        }
        let numbered = (2..).map(|number| format!("{stem}~{number}"));
        let mut stems = std::iter::once(stem.clone()).chain(numbered);
        stems.find(|stem| taken.insert(stem.to_lowercase())).unwrap_or_default() + ".html"
    };
    results.iter().map(name).collect()
}

fn is_windows_device(stem: &str) -> bool {
    let first = stem.split('.').next().unwrap_or_default().to_lowercase();
    let is_port = first.len() == 4 && (first.starts_with("com") || first.starts_with("lpt"));
    is_port || matches!(&*first, "con" | "prn" | "aux" | "nul")
}

/// The page may load nothing, and may run no script but `script`.
fn document(title: &str, styles: &[&str], script: Option<&str>, body: &Markup) -> String {
    let mut policy = String::from("default-src 'none'; img-src data:; style-src 'unsafe-inline'");
    if let Some(script) = script {
        policy +=
            &format!("; script-src 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(script)));
    }
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(policy);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("../../assets/page.css"))) (PreEscaped(styles.concat())) }
            }
            body {
                main { (body) }
                @if let Some(script) = script { script type="module" { (PreEscaped(script)) } }
            }
        }
    };
    // The template escapes markup. This spells out control characters, wherever they stand.
    inarow_source::inert(&page.into_string()) + "\n"
}

/// A sentence, with what it quotes between backticks set as code.
fn prose(sentence: &str) -> Markup {
    // What is quoted has at least one character, which may itself be a backtick.
    static QUOTE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new("`(.+?)`").expect("a fixed expression is valid"));
    let mut quotes = QUOTE.captures_iter(sentence);
    html! {
        @for plain in QUOTE.split(sentence) {
            (plain)
            @if let Some(quote) = quotes.next() { code { (quote[1]) } }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::prose;

    #[test]
    fn quotes_become_code_and_stay_text() {
        let shown = |sentence| prose(sentence).into_string();
        assert_eq!(shown("`<a>` or `b`"), "<code>&lt;a&gt;</code> or <code>b</code>");
        assert_eq!(shown("a stray ```, or ` alone"), "a stray <code>`</code>, or ` alone");
    }
}
