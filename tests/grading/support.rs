use inarow_grader::{Assignment, Check, CheckKind, CheckStatus, Hints, Verdict};
use inarow_source::MemoryFolder;

pub(crate) fn grade(source: &str, assignment: &str) -> Verdict {
    grade_with(
        source,
        &Assignment::built_in(assignment).unwrap().without_suspects(),
        &Hints::default(),
    )
}

pub(crate) fn grade_with(source: &str, assignment: &Assignment, hints: &Hints) -> Verdict {
    let folder = MemoryFolder::from_iter([("game.asm", source)]);
    inarow_grader::grade(&folder, &["game.asm".into()], assignment, hints)
}

pub(crate) fn read(path: &str) -> String {
    std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// `source` with the one occurrence of `old` replaced.
pub(crate) fn edited(source: &str, old: &str, new: &str) -> String {
    assert_eq!(source.matches(old).count(), 1, "{old}");
    source.replace(old, new)
}

/// The ids of the failed checks, without extra credit.
pub(crate) fn failed(verdict: &Verdict) -> Vec<&'static str> {
    let is_deducted =
        |check: &&Check| check.status == CheckStatus::Fail && check.id.kind() != CheckKind::Extra;
    verdict.checks.iter().filter(is_deducted).map(|check| check.id.name()).collect()
}

pub(crate) fn check<'v>(verdict: &'v Verdict, id: &str) -> &'v Check {
    verdict.checks.iter().find(|check| check.id.name() == id).unwrap()
}
