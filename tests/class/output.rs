//! The folder of results.

use crate::support::*;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            files.extend(contents(&path));
        }
        files.insert(path.clone(), std::fs::read(&path).unwrap_or_default());
    }
    files
}

#[test]
fn results_inside_the_download_are_not_taken_for_a_student() {
    let desk = Desk::with(&[("s1.asm", CORRECT), ("s2.asm", TYPO)]);
    let first = desk.class(".", &[]);
    assert_eq!(desk.class(".", &[]), first);
}

#[test]
fn no_id_can_place_a_page_elsewhere_or_share_one() {
    let ids = ["../../up", "Ab", "aB", "a/b", "a?b", "nul"];
    let entry = |(at, id)| format!("submission_{at}:\n  :submitters:\n  - :sid: '{id}'\n");
    let metadata: String = ids.iter().enumerate().map(entry).collect();
    let desk = Desk::with(&[("d/submission_metadata.yml", metadata.as_bytes())]);
    desk.class("d", &[]);
    let pages = contents(&desk.path("out/students"));
    let names: Vec<_> =
        pages.keys().map(|path| path.file_stem().unwrap().to_str().unwrap()).collect();
    assert_eq!(names, ["Ab", "_.._.._up", "_nul", "aB~2", "a_b", "a_b~2"]);
}

#[test]
fn a_failure_to_write_leaves_the_earlier_results() {
    let desk = Desk::with(&[("d/s1.asm", CORRECT), ("d/s2.asm", CORRECT)]);
    desk.class("d", &[]);
    desk.write("d/s1.asm", TYPO);
    desk.write("d/s3.asm", TYPO);
    std::fs::create_dir(desk.path("out/students/s3.html")).unwrap();
    let before = contents(&desk.path("out"));
    assert_eq!(desk.grade(&["--class", "d", "--out", "out"]).status, 2);
    assert!(contents(&desk.path("out")) == before);
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_leaves_the_old_results_or_the_new_and_nothing_else() {
    use std::process::{Command, Stdio};
    let desk = Desk::with(&[("d/s0.asm", CORRECT), ("d/s1.asm", CORRECT)]);
    desk.class("d", &[]);
    let out = desk.path("out");
    let old = contents(&out);
    (0..300).for_each(|number| desk.write(&format!("d/s{number}.asm"), TYPO));
    let is_writing =
        || out.read_dir().unwrap().flatten().any(|e| e.file_name().as_encoded_bytes()[0] == b'.');
    let mut interrupted = Vec::new();
    for waits_for_writing in [false, true] {
        let mut command =
            desk.command(&["grade", "--class", "d", "--out", "out", "-a", "short.toml"]);
        let mut run = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        while waits_for_writing && !is_writing() && run.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        if run.try_wait().unwrap().is_none() {
            Command::new("sh").args(["-c", &format!("kill -TERM {}", run.id())]).status().unwrap();
        }
        run.wait().unwrap();
        interrupted.push(contents(&out));
    }
    desk.class("d", &[]);
    let new = contents(&out);
    assert!(interrupted.iter().all(|state| *state == old || *state == new));
}

#[test]
fn a_regrade_removes_what_it_wrote_and_no_longer_would_and_nothing_else() {
    let upload = |id| format!("d/S_{id}_assignsubmission_file_a.asm");
    let desk = Desk::with(&[("export.csv", b"Identifier,Grade\nParticipant 1,\n")]);
    (1..=3).for_each(|id| desk.write(&upload(id), TYPO));
    desk.class("d", &["--gradebook", "export.csv"]);
    assert!(desk.path("out/gradebook.csv").exists() && desk.path("out/feedback.zip").exists());
    desk.write("out/students/3.html", "I edited this page.");
    desk.write("out/students/mine.html", "And I wrote this one.");
    desk.write("other/1.asm", TYPO);
    let summary = desk.grade(&["--class", "other", "--out", "out"]).stdout;
    let out = desk.path("out");
    let left: Vec<_> = contents(&out).into_keys().filter(|path| path.is_file()).collect();
    let expected = "decisions.toml grades.csv index.html marks.csv results.json similar/index.html \
        similar/pairs.json students/1.html students/3.html students/mine.html written.json";
    assert_eq!(left, expected.split(' ').map(|name| out.join(name)).collect::<Vec<_>>());
    assert_has(summary, "out of date:\n  students/3.html\n  students/mine.html\n");
}

#[test]
fn a_filled_gradebook_that_is_passed_back_is_kept() {
    let desk = Desk::with(&[("d/s1.asm", CORRECT), ("export.csv", b"Username,Grade\ns1,\n")]);
    desk.class("d", &["--gradebook", "export.csv"]);
    desk.class("d", &["--gradebook", "out/gradebook.csv"]);
    assert_eq!(desk.read("out/gradebook.csv"), desk.read("out/gradebook-filled.csv"));
}

#[test]
fn results_with_no_list_of_files_still_tell_their_pages() {
    let desk = Desk::with(&[("d/s1.asm", TYPO), ("d/s2.asm", TYPO), ("e/s1.asm", TYPO)]);
    desk.class("d", &[]);
    std::fs::remove_file(desk.path("out/written.json")).unwrap();
    desk.class("e", &[]);
    assert_eq!(
        Vec::from_iter(contents(&desk.path("out/students")).into_keys()),
        [desk.path("out/students/s1.html")]
    );
}
