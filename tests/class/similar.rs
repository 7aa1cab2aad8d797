//! `inarow similar`, and the pairs of a class run.

use crate::pack::zip;
use crate::support::*;
use serde_json::{Value, json};

const FIRST: &str = include_str!("../cases/class/s09.asm");
const SECOND: &str = include_str!("../cases/class/s15.asm");
/// Misses the vertical lines that reach the top row.
const FAULTY: &str = include_str!("../cases/class/s03.asm");

fn renamed(source: &str) -> String {
    source
        .replace("$t4", "$k0")
        .replace("board", "grid")
        .replace("syscall", "nop\nsyscall # <b>mine")
}

fn class() -> Desk {
    let copy = zip(&[("src/game.asm", renamed(FAULTY).as_bytes())]);
    let [first, second, faulty] = [FIRST, SECOND, FAULTY].map(str::as_bytes);
    Desk::with(&[
        ("d/s1.asm", first),
        ("d/s2.asm", second),
        ("d/s3.asm", faulty),
        ("d/s4.zip", &copy),
        ("d/s5.asm", b""),
    ])
}

fn similar(desk: &Desk, arguments: &[&str]) -> Value {
    let ran = desk.run(&[&["similar", "--format", "json"], arguments].concat());
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    serde_json::from_str(&ran.stdout).unwrap()
}

#[test]
fn a_pair_is_listed_and_so_is_what_could_not_be_compared() {
    let desk = class();
    let found = similar(&desk, &["d"]);
    assert_eq!(
        (&found["version"], &found["pairs"]),
        (&json!(1), &json!([{ "a": "s3", "b": "s4", "score": 1.0 }]))
    );
    assert_eq!(found["not_compared"][0]["id"], "s5");
    assert_has(desk.run(&["similar", "d"]).stdout, "among 4 programs.\n  100%  s3 and s4\n");
}

#[test]
fn starter_code_and_earlier_terms_may_lie_inside_the_download() {
    let desk = class();
    desk.write("d/given.asm", FAULTY);
    desk.write("d/spring/s1.asm", renamed(SECOND));
    desk.write("d/spring/s9.asm", "nop");
    let found = similar(&desk, &["d", "--starter", "d/given.asm", "--earlier", "d/spring/"]);
    assert_eq!(found["pairs"], json!([{ "a": "s2", "b": "d/spring/s1", "score": 1.0 }]));
}

#[test]
fn a_mistaken_argument_is_refused_with_its_cause() {
    let desk = class();
    desk.write("none.zip", zip(&[("notes.txt", b"Good luck.")]));
    assert_has(desk.run(&["similar", "d", "--starter", "d/s5.asm"]).stderr, "has no instructions");
    for (arguments, cause) in [
        (["--starter", "lost.asm"], "lost.asm"),
        (["--starter", "none.zip"], "none.zip as starter code: no assembly source"),
        (["--earlier", "lost.zip"], "lost.zip"),
        (["--min-score", "50"], "from 0 to 1"),
    ] {
        let ran = desk.run(&[&["similar", "d"], &arguments[..]].concat());
        assert_eq!(ran.status, 2, "{arguments:?}");
        assert_has(ran.stderr, cause);
    }
}

#[test]
fn the_members_of_a_group_are_no_pair() {
    let metadata = "submission_1:\n  :submitters:\n  - :sid: '1'\n  - :sid: '2'\nsubmission_2:\n  :submitters:\n  - :sid: '3'\n";
    let desk = Desk::with(&[
        ("d/submission_metadata.yml", metadata.as_bytes()),
        ("d/submission_1/a.asm", FIRST.as_bytes()),
        ("d/submission_2/a.asm", FIRST.as_bytes()),
    ]);
    assert_eq!(similar(&desk, &["d"])["pairs"], json!([{ "a": "1", "b": "3", "score": 1.0 }]));
    assert_has(desk.run(&["similar", "d"]).stdout, "1 (1 and 2) and 3");
}

#[test]
fn a_class_run_shows_the_instructor_alone_a_pairs_lines_and_its_rare_fault() {
    let desk = class();
    let grade = |more: &[&str]| {
        let ran = desk
            .run(&[&["grade", "--class", "d", "--out", "out", "-a", "connect4"], more].concat());
        assert_eq!(ran.status, 0, "{}", ran.stderr);
        ["grades.csv", "results.json", "students/s3.html", "students/s4.html"]
            .map(|name| desk.read(&format!("out/{name}")))
    };
    let with_pair = grade(&[]);
    assert_has(desk.read("out/index.html"), "href=\"similar/1.html\">s3 and s4");
    let page = desk.read("out/similar/1.html");
    for part in [
        "src/game.asm",
        "$k0",
        "$t4",
        "&lt;b&gt;mine",
        "Vertical wins: both go wrong",
        "Nobody else has",
    ] {
        assert_has(&page, part);
    }

    desk.write("given.asm", FAULTY);
    assert_eq!(grade(&["--starter", "given.asm"]), with_pair);
    assert!(!desk.path("out/similar/1.html").exists());
}

#[test]
fn the_page_of_a_pair_that_is_no_longer_listed_is_removed() {
    let desk = class();
    similar(&desk, &["d", "--out", "out"]);
    assert!(desk.path("out/similar/1.html").exists());
    desk.write("given.asm", FAULTY);
    similar(&desk, &["d", "--out", "out", "--starter", "given.asm"]);
    assert!(!desk.path("out/similar/1.html").exists());
}
