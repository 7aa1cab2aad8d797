//! Keeps README.md and docs/ true.
//!
//! Each `console` block is run by `sh`, in a scratch copy of the repository's samples that lasts for its page.
//! A line that starts with `$ ` is a command, and the lines after it are what it prints. `...` stands for any text,
//! or alone for any lines. In other blocks, the flags of `inarow` commands must exist.

use crate::help::assert_flags_exist;
use crate::support::{BINARY, Desk, in_repository};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const SAMPLES: [&str; 4] = ["asm", "examples", "tests/cases", "tests/games"];
const DIVIDER: &str = "\x1e";

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let docs = in_repository("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    docs.chain([in_repository("README.md")])
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// Each command of a `console` block, with the lines that it should print.
fn steps(block: &str) -> Vec<(String, Vec<&str>)> {
    let mut steps: Vec<(String, Vec<&str>)> = Vec::new();
    for line in block.lines() {
        match (line.strip_prefix("$ "), steps.last_mut()) {
            (Some(command), _) => steps.push((command.into(), Vec::new())),
            (None, Some((command, _))) if command.ends_with('\\') => {
                *command += &format!("\n{line}")
            }
            (None, Some((_, expected))) => expected.push(line.trim_end()),
            (None, None) => panic!("a console block starts with a command:\n{block}"),
        }
    }
    steps
}

fn desk_with_samples() -> Desk {
    let desk = Desk::new();
    for folder in SAMPLES.into_iter().filter(|folder| in_repository(folder).exists()) {
        std::fs::create_dir_all(desk.path(folder)).unwrap();
        let mut copy = Command::new("cp");
        copy.arg("-R").arg(in_repository(folder).join(".")).arg(desk.path(folder));
        assert!(copy.status().unwrap().success());
    }
    desk
}

/// What each command prints on both streams, without colours. One shell runs them all, so `cd` and `$?` work.
fn outputs<'a>(desk: &Desk, commands: impl Iterator<Item = &'a str>) -> Vec<String> {
    let folder = Path::new(BINARY).parent().unwrap().display();
    let mut script = format!("exec 2>&1; PATH='{folder}':$PATH\n");
    for command in commands {
        let command = command.replace("cargo run --release --", "inarow");
        script += &format!("{command}\nstatus=$?; printf '{DIVIDER}'; (exit $status)\n");
    }
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).current_dir(desk.path("")).stdin(Stdio::null());
    let printed = String::from_utf8_lossy(&shell.output().unwrap().stdout).into_owned();
    let mut parts = printed.split("\x1b[");
    let start = parts.next().unwrap_or_default().to_string();
    let plain =
        parts.fold(start, |text, part| text + part.split_once('m').map_or(part, |cut| cut.1));
    plain.split(DIVIDER).map(String::from).collect()
}

fn lines_match(expected: &[&str], actual: &[&str]) -> bool {
    match (expected, actual) {
        ([first, rest @ ..], _) if first.trim() == "..." => {
            (0..=actual.len()).any(|skipped| lines_match(rest, &actual[skipped..]))
        }
        ([first, rest @ ..], [line, more @ ..]) => {
            text_matches(first, line) && lines_match(rest, more)
        }
        _ => expected.iter().chain(actual).all(|line| line.is_empty()),
    }
}

fn text_matches(expected: &str, actual: &str) -> bool {
    let Some((start, rest)) = expected.split_once("...") else { return expected == actual };
    actual.strip_prefix(start).is_some_and(|actual| {
        (0..=actual.len()).filter_map(|at| actual.get(at..)).any(|tail| text_matches(rest, tail))
    })
}

#[test]
fn every_console_example_prints_what_it_shows() {
    let (mut checked, mut wrong) = (0, String::new());
    for (path, page) in pages().filter(|(_, page)| page.contains("```console")) {
        let desk = desk_with_samples();
        for steps in blocks(&page, "console").map(steps) {
            let outputs = outputs(&desk, steps.iter().map(|(command, _)| command.as_str()));
            assert!(outputs.len() > steps.len(), "{}: the shell left early", path.display());
            for ((command, expected), output) in steps.iter().zip(outputs) {
                checked += 1;
                if !lines_match(expected, &output.lines().map(str::trim_end).collect::<Vec<_>>()) {
                    wrong +=
                        &format!("\n{} is out of date:\n$ {command}\n{output}", path.display());
                }
            }
        }
    }
    assert!(checked > 0 && wrong.is_empty(), "{wrong}");
}

#[test]
fn an_example_that_is_out_of_date_is_noticed() {
    assert!(lines_match(&["a...d", "...", "z"], &["abcd", "e", "f", "z"]));
    for actual in [&["abc", "z"][..], &["abcd"], &["abcd", "z", "more"]] {
        assert!(!lines_match(&["a...d", "...", "z"], actual));
    }
}

#[test]
fn commands_that_are_only_shown_use_flags_that_exist() {
    for (_, page) in pages() {
        blocks(&page, "sh").flat_map(str::lines).for_each(assert_flags_exist);
    }
}

#[test]
fn every_link_leads_to_a_file() {
    for (path, page) in pages() {
        let prose: String = page.split('`').step_by(2).collect();
        let links = prose.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for link in links.filter(|link| !link.is_empty() && !link.contains("://")) {
            assert!(path.with_file_name(link).exists(), "{}: {link}", path.display());
        }
    }
}
