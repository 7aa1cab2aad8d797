//! Each line of `commands.txt` must do under `inarow mars` what `recorded.txt` shows real MARS doing.

use crate::support::{our_mars, real_mars};
use std::path::{Path, PathBuf};
use std::process::Command;

/// A longer dump is recorded as its first lines, its last line and its length.
const LONGEST_DUMP: usize = 30;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/mars-command").canonicalize().unwrap()
}

fn transcript(start: fn() -> Command) -> String {
    let commands = std::fs::read_to_string(folder().join("commands.txt")).unwrap();
    commands.lines().map(|line| entry(start(), line)).collect()
}

fn entry(mut mars: Command, line: &str) -> String {
    let scratch = tempfile::tempdir().unwrap();
    let dump = scratch.path().join("out");
    let words =
        line.split(' ').map(|word| if word == "out" { dump.as_os_str() } else { word.as_ref() });
    let result = mars.args(words).current_dir(folder()).output().unwrap();
    let mut entry = format!("$ {line}\n{}", shown("out", &result.stdout));
    // Without `me`, standard error holds only Java's complaints, or ours in their place.
    if line.contains(" me ") {
        entry += &shown("err", &result.stderr);
    }
    if let Ok(dumped) = std::fs::read(dump) {
        let text = shown("dump", &dumped);
        let lines: Vec<_> = text.split_inclusive('\n').collect();
        entry += &match lines.get(LONGEST_DUMP..).and_then(<[_]>::last) {
            Some(last) => format!("{}... {} lines\n{last}", lines[..12].concat(), lines.len()),
            None => text.clone(),
        };
    }
    format!("{entry}status {}\n\n", result.status.code().unwrap())
}

fn shown(stream: &str, bytes: &[u8]) -> String {
    let prefix = format!("{}{}", folder().display(), std::path::MAIN_SEPARATOR)
        .into_bytes()
        .escape_ascii()
        .to_string();
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let lines = lines.map(|line| line.escape_ascii().to_string().replace(&prefix, "/"));
    lines.map(|line| format!("{stream} | {}\n", without_wording(&line))).collect()
}

/// A message is in our own words from after its place.
fn without_wording(line: &str) -> &str {
    let end_after =
        |mark: &str, end: char| line.find(mark).and_then(|at| Some(at + line[at..].find(end)? + 1));
    let end = end_after("Runtime exception at ", ':')
        .or(end_after(" column ", ':'))
        .or(end_after("to save dump", ','));
    &line[..end.unwrap_or(line.len())]
}

#[test]
fn every_option_does_what_it_does_in_mars() {
    let recorded = std::fs::read_to_string(folder().join("recorded.txt")).unwrap();
    let ours = transcript(our_mars);
    let diff = similar::TextDiff::from_lines(&recorded, &ours);
    assert!(recorded == ours, "{}", diff.unified_diff().header("MARS", "ours"));
}

#[test]
fn the_banner_is_ours_and_as_long_as_that_of_mars() {
    let result = our_mars().arg("basic.asm").current_dir(folder()).output().unwrap();
    let text = String::from_utf8(result.stdout).unwrap();
    assert!(text.starts_with("inarow "));
    assert_eq!(text.lines().skip(1).collect::<Vec<_>>(), ["", "7"]);
}

#[test]
#[ignore = "needs real MARS"]
fn record() {
    std::fs::write(folder().join("recorded.txt"), transcript(real_mars)).unwrap();
}
