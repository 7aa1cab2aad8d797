//! The class's page and the students' pages. Each is one file that loads nothing.

mod boards;
mod index;
mod student;

pub use index::index_page;
pub use student::student_page;

use inarow_intake::Graded;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use std::collections::BTreeSet;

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

/// `policy` says what the page may do beyond showing itself.
fn document(title: &str, style: &str, policy: &str, body: &Markup) -> String {
    let policy = format!("default-src 'none'; style-src 'unsafe-inline'{policy}");
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(policy);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("../../assets/page.css"))) (PreEscaped(style)) }
            }
            body { (body) }
        }
    };
    // The template escapes markup. This spells out control characters, wherever they stand.
    inarow_source::inert(&page.into_string()) + "\n"
}

/// A submission can have failed a check and still wait for its score.
fn status_badge(graded: &Graded) -> Markup {
    badge(if graded.score().is_some() { super::status_word(graded.status()) } else { "review" })
}

fn badge(word: &str) -> Markup {
    html! { span class={ "badge " (word) } { (word) } }
}
