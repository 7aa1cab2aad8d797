//! Grades composed games, and compares each verdict with what its style deserves.

use crate::family::Fault;
use crate::style::Style;
use inarow_grader::{Assignment, Check, CheckKind, CheckStatus, Hints, Verdict, grade};
use inarow_source::MemoryFolder;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

/// Fails if any verdict is wrong. Each such game is saved, so that `inarow grade --explain` can be run on it.
pub(crate) fn examine(styles: &[Style]) {
    examine_with(styles, &Hints::default());
}

pub(crate) fn examine_with(styles: &[Style], hints: &Hints) {
    let mut wrong = 0;
    for style in styles {
        let source = style.source();
        let mistakes = mistakes(style, &verdict(style, &source, hints));
        if !mistakes.is_empty() {
            wrong += 1;
            println!("{style}\n  {}\n  {}", save(style, &source).display(), mistakes.join("\n  "));
        }
    }
    println!("{} of {} verdicts are right", styles.len() - wrong, styles.len());
    assert_eq!(wrong, 0);
}

fn verdict(style: &Style, source: &str, hints: &Hints) -> Verdict {
    let (name, file) =
        Assignment::built_in_files().find(|(name, _)| *name == style.value("game")).unwrap();
    // Some styles have only a computer opponent, and are correct games for a class that may do that.
    let file = file.replace("computer_only = false", "computer_only = true");
    let assignment = Assignment::parse(name, file.as_bytes()).unwrap().without_suspects();
    let folder = MemoryFolder::from_iter([("game.asm", source)]);
    grade(&folder, &["game.asm".into()], &assignment, hints)
}

fn mistakes(style: &Style, verdict: &Verdict) -> Vec<String> {
    let allowed: Vec<&str> = style.faults.iter().flat_map(|fault| fault.fails.split(' ')).collect();
    let is_caught =
        |check: &Check| check.status == CheckStatus::Fail && allowed.contains(&check.id.name());
    let mut unfair: Vec<&Check> =
        verdict.checks.iter().filter(|check| !is_caught(check) && !is_fair(style, check)).collect();
    // Checks that are blocked, or go to review, for one cause all have one summary.
    unfair.dedup_by_key(|check| &check.summary);
    let describe =
        |check: &&Check| format!("{} is {:?}: {}", check.id, check.status, check.summary);
    let mut mistakes: Vec<String> = unfair.iter().map(describe).collect();
    for Fault { name, fails, .. } in &style.faults {
        let is_own = |check: &&Check| fails.split(' ').any(|id| id == check.id.name());
        if !verdict.checks.iter().filter(is_own).any(is_caught) {
            mistakes.insert(0, format!("{name} is missed: none of `{fails}` fails"));
        }
    }
    mistakes
}

/// Whether a check that the game's faults do not concern has an acceptable status.
fn is_fair(style: &Style, check: &Check) -> bool {
    match (check.id.kind(), check.status) {
        (CheckKind::Source | CheckKind::Package, _) => true,
        (CheckKind::Extra, _) if !style.faults.is_empty() => true,
        (CheckKind::Extra, status) => {
            let extra = style.family.extras.iter().find(|(id, _)| *id == check.id.name());
            extra.is_some_and(|(_, earned)| style.holds(earned)) == (status == CheckStatus::Pass)
        }
        (_, CheckStatus::Pass | CheckStatus::Skipped) => true,
        (_, CheckStatus::Blocked) => {
            !style.faults.is_empty()
                || style.family.partly_hidden.iter().any(|when| style.holds(when))
        }
        _ => false,
    }
}

fn save(style: &Style, source: &str) -> PathBuf {
    let mut hasher = DefaultHasher::new();
    source.hash(&mut hasher);
    let name = format!("{}-{:06x}.asm", style.family.name, hasher.finish() >> 40);
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, source).unwrap();
    path
}
