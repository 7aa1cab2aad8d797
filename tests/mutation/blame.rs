//! Whether the suspects of a mutant lead to the line that was changed.

use crate::operators::Mutant;
use crate::subjects::{self, Subject};
use inarow_grader::{Assignment, Check, CheckKind, CheckStatus, Hints, grade};
use rayon::prelude::*;

struct Found {
    procedure: bool,
    line: bool,
    edit: bool,
}

/// A mutant that fails no play check has nothing to blame.
fn search(subject: &Subject, mutant: &Mutant) -> Option<Found> {
    let (folder, files) = subjects::as_submission(&mutant.apply(subject.source));
    let assignment = Assignment::built_in(subject.assignment).unwrap();
    let verdict = grade(&folder, &files, &assignment, &Hints::default());
    let is_fault =
        |check: &&Check| check.status == CheckStatus::Fail && check.id.kind() == CheckKind::Play;
    let faults = Vec::from_iter(verdict.checks.iter().filter(is_fault));
    let named = Vec::from_iter(faults.iter().flat_map(|it| &it.suspects).map(|it| it.line - 1));
    let procedure = |line| procedure_of(subject.source, line);
    let found = Found {
        procedure: named.iter().any(|&line| procedure(line) == procedure(mutant.line)),
        line: named.iter().any(|line| mutant.place().contains(line)),
        edit: faults.iter().any(|check| check.edit.is_some()),
    };
    if !faults.is_empty() && !found.line {
        let ids = Vec::from_iter(faults.iter().map(|check| check.id.name()));
        let named = Vec::from_iter(named.iter().map(|line| line + 1));
        let part = if found.procedure { "line" } else { "procedure" };
        println!("{} {mutant}: fails {ids:?}, and {named:?} miss the {part}", subject.name);
    }
    (!faults.is_empty()).then_some(found)
}

/// The last line up to `line` that begins something that is called.
fn procedure_of(source: &str, line: usize) -> Option<usize> {
    let words = Vec::from_iter(source.split_whitespace());
    let is_called = |label: &str| words.windows(2).any(|pair| pair == ["jal", label]);
    let begins = |text: &str| match text.split_whitespace().take(2).collect::<Vec<_>>()[..] {
        [_, "PROC" | "PROC,"] => true,
        [first, ..] => first.strip_suffix(':').is_some_and(|it| it == "main" || is_called(it)),
        [] => false,
    };
    Vec::from_iter(source.lines().take(line + 1)).into_iter().rposition(begins)
}

#[test]
fn suspects_lead_to_planted_faults() {
    let quick_samples = [
        (subjects::CONNECT4, 5),
        (subjects::HANDOUT, 5),
        (subjects::DOTS, 5),
        (subjects::LETTERS, 5),
        (subjects::CONNECT3, 1),
        (subjects::CONNECT3_MASM, 1),
    ];
    let mut all = Vec::new();
    for (subject, quick) in &quick_samples {
        let sample = crate::sample(subject, *quick);
        all.par_extend(sample.par_iter().filter_map(|mutant| search(subject, mutant)));
    }
    let count = |holds: fn(&Found) -> bool| all.iter().filter(|found| holds(found)).count();
    let (procedures, lines) = (count(|it| it.procedure), count(|it| it.line));
    println!(
        "Of {} planted faults, the suspects have the procedure of {procedures} and the line of {lines}; {} have an edit",
        all.len(),
        count(|it| it.edit)
    );
    assert!(all.len() >= 10);
    // The quick sample is small, so the floors leave room for chance.
    assert!(5 * procedures >= 4 * all.len() && 3 * lines >= 2 * all.len());
}
