//! Writes results for people and for other programs: text, pages, CSV, JSON, JUnit and Gradescope.
//!
//! Names, sources and output come from students. Each format makes them inert in its own way.

mod books;
mod csv;
mod evidence;
mod findings;
mod gradescope;
mod html;
mod junit;
mod loose_ends;
mod overview;
mod replay;
mod similar;
mod terminal;
mod text;
mod titles;

pub use self::csv::csv;
pub use books::{awaited_marks, feedback_sentence, file_line, gradebook_sentence};
pub use gradescope::{gradescope, gradescope_for};
pub use html::{
    class_page, index_page, page_names, pair_page, pair_page_name, similar_page, student_page,
};
pub use junit::junit;
pub use loose_ends::LooseEnds;
pub use overview::summary;
pub use replay::{Origin, shell_word};
pub use similar::{Author, Similarity};
pub use text::{TextStyle, lesson, small_boards, text};

use inarow_grader::{Assignment, Check, CheckStatus, Status};
use inarow_intake::{Graded, points};
use serde::Serialize;

const VERSION: u32 = 1;

/// The results as JSON. `unmatched` are the files of a download that belong to no student.
pub fn json(assignment: &Assignment, results: &[Graded], unmatched: &[String]) -> String {
    #[derive(Serialize)]
    struct Results<'a> {
        version: u32,
        assignment: &'a str,
        submissions: &'a [Graded],
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        unmatched: &'a [String],
    }
    let assignment = assignment.name();
    to_json(&Results { version: VERSION, assignment, submissions: results, unmatched })
}

/// JSON leaves some control characters raw, and it is often shown on a terminal.
fn to_json(value: &impl Serialize) -> String {
    let mut json = serde_json::to_string_pretty(value).expect("results have only text for keys");
    let is_raw_control = |c: char| c.is_control() && c != '\n';
    if json.contains(is_raw_control) {
        let escaped = |c| if is_raw_control(c) { format!("\\u{:04x}", c as u32) } else { c.into() };
        json = json.chars().map(escaped).collect();
    }
    json + "\n"
}

/// Untrusted text that must stay on its line.
fn inert_line(text: &str) -> String {
    inarow_source::inert(text).replace(['\n', '\t'], " ")
}

fn status_word(status: Status) -> &'static str {
    match status {
        Status::Pass => "pass",
        Status::Fail => "fail",
        _ => "review",
    }
}

fn check_word(status: CheckStatus) -> &'static str {
    match status {
        CheckStatus::Pass => "pass",
        CheckStatus::Fail => "fail",
        CheckStatus::Blocked => "blocked",
        CheckStatus::Skipped => "skipped",
        _ => "review",
    }
}

/// Such as `1 case` or `3 cases`.
fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Checks that say the same, such as all those that one fault blocks, are reported once.
fn grouped<'a>(checks: impl Iterator<Item = &'a Check>) -> Vec<Vec<&'a Check>> {
    let mut groups: Vec<Vec<&Check>> = Vec::new();
    for check in checks {
        let is_alike = |first: &Check| {
            let adds_nothing = check.witness.is_none() || check.witness == first.witness;
            first.summary == check.summary && adds_nothing && check.remarks.is_empty()
        };
        match groups.iter_mut().find(|group| is_alike(group[0])) {
            Some(group) => group.push(check),
            None => groups.push(vec![check]),
        }
    }
    groups
}

/// How much could not be judged, and what it earned.
fn blocked_sentence(graded: &Graded) -> Option<String> {
    let blocked: Vec<_> = graded.required(CheckStatus::Blocked).collect();
    let earned = blocked.iter().map(|check| check.earned).sum();
    let outcome = match graded.score() {
        Some(_) if earned > 0.0 => format!(", and the score counts {} for them", points(earned)),
        Some(_) => ", and the score counts nothing for them".into(),
        None => String::new(),
    };
    let (checks, worth) = (count(blocked.len(), "check"), points(graded.verdict.blocked_points));
    (!blocked.is_empty())
        .then(|| format!("{worth} points ({checks}) could not be judged{outcome}."))
}

/// Which files were graded, and why.
fn choice_sentence(graded: &Graded) -> Option<String> {
    let reason = graded.chosen_because.as_ref()?;
    Some(format!("Graded {}: {reason}.", inarow_intake::list(&graded.files)))
}
