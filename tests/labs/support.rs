//! Grades a program against a lab, with both held in memory.

use inarow_grader::{Assignment, Check, CheckStatus, Evidence, Hints, Verdict, grade};
use inarow_source::MemoryFolder;

pub(crate) type Files<'a> = &'a [(&'a str, &'a str)];

/// The lab's `text` starts on line 3.
pub(crate) fn parse(text: &str, files: Files) -> Result<Assignment, String> {
    let folder =
        MemoryFolder::from_iter(files.iter().map(|(name, text)| (format!("labs/{name}"), *text)));
    let text = format!("version = 2\nname = 'lab'\n{text}");
    Assignment::parse_in(&folder, "labs/lab.toml", text.as_bytes())
        .map_err(|error| error.to_string())
}

pub(crate) fn verdict(text: &str, files: Files, source: &str) -> Verdict {
    let assignment = parse(text, files).unwrap_or_else(|error| panic!("{error}"));
    let folder = MemoryFolder::from_iter([("lab.asm", source)]);
    grade(&folder, &["lab.asm".into()], &assignment, &Hints::default())
}

/// The last check.
pub(crate) fn case(text: &str, files: Files, source: &str) -> Check {
    let mut checks = verdict(text, files, source).checks;
    assert_eq!(checks[0].status, CheckStatus::Pass, "{:#?}", checks[0].remarks);
    checks.pop().unwrap()
}

/// A case that calls `f`, with more `keys`.
pub(crate) fn calling(keys: &str) -> String {
    format!("[[call]]\nid = 'case'\npoints = 1\nlabel = 'f'\n{keys}\n")
}

pub(crate) fn call(keys: &str, source: &str) -> Check {
    case(&calling(keys), &[], source)
}

/// MIPS source in which `;` ends a line.
pub(crate) fn mips(source: &str) -> String {
    source.replace(';', "\n") + "\n"
}

/// MASM source in which `|` ends a line.
pub(crate) fn masm(code: &str) -> String {
    format!("INCLUDE Irvine32.inc|.code|main PROC|exit|main ENDP|{code}|END main|")
        .replace('|', "\n")
}

#[track_caller]
pub(crate) fn passes(check: Check) {
    assert_eq!(check.status, CheckStatus::Pass, "{check:#?}");
}

#[track_caller]
pub(crate) fn fails(check: Check, reason: &str) -> Check {
    assert!(check.status == CheckStatus::Fail && check.summary.contains(reason), "{check:#?}");
    check
}

pub(crate) fn evidence(check: &Check) -> &Evidence {
    check.witness.as_ref().unwrap().lab.as_ref().unwrap()
}

/// That a remark with these words is at a line with this text.
#[track_caller]
pub(crate) fn points_at(check: &Check, words: &str, source: &str) {
    let mut remarks = check.remarks.iter().filter(|remark| remark.message.contains(words));
    let is_there = remarks.any(|remark| remark.source.as_deref().map(str::trim) == Some(source));
    assert!(is_there, "{:#?}", check.remarks);
}
