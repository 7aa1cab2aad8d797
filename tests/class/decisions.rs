//! A person's decisions, and the other files that a teacher edits.

use crate::support::*;

const VERSION_1: &str = include_str!("../cases/classroom/decisions-v1.toml");

fn class() -> Desk {
    Desk::with(&[
        ("d/s1.asm", CORRECT),
        ("d/s2.zip", b""),
        ("d/s3/v1.asm", CORRECT),
        ("d/s3/v2.asm", TYPO),
    ])
}

#[test]
fn a_regrade_applies_the_decisions_and_leaves_their_file_alone() {
    let desk = class();
    assert_eq!(roll(&desk.class("d", &[])), ["s1 pass", "s2 review", "s3 review"]);
    assert_has(desk.read("out/decisions.toml"), "# score = 85");
    let saved = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    desk.write("out/decisions.toml", &saved);
    for _ in 0..2 {
        let results = desk.class("d", &[]);
        let scores = [0, 1, 2].map(|at| results["submissions"][at]["score"].as_f64());
        assert_eq!(scores, [Some(92.5), Some(60.0), Some(99.0)]);
        assert_eq!(desk.read("out/decisions.toml"), saved);
    }
    assert_has(desk.read("out/students/s1.html"), "One day late.");
    assert_has(desk.read("out/index.html"), "Decisions that match no student</h2><ul><li>s9");
}

#[test]
fn the_examples_in_the_template_are_valid() {
    let desk = class();
    desk.class("d", &[]);
    let template = desk.read("out/decisions.toml");
    let block = template[template.find("# [students").unwrap()..].replace("\n#", "\n");
    desk.write("mine.toml", block[1..].replace("score = 85", ""));
    let ran = desk.run(&["grade", "d/s2.zip", "-a", "connect4", "--decisions", "mine.toml"]);
    assert_eq!((ran.status, &*ran.stderr), (1, ""));
}

#[test]
fn an_earlier_attempt_can_be_made_to_count() {
    let desk = Desk::with(&[
        ("d/HW_s1_attempt_2025-03-01-00-00-00_a.asm", CORRECT),
        ("d/HW_s1_attempt_2025-03-02-00-00-00_a.asm", TYPO),
    ]);
    for (day, outcome) in [("01", "s1 pass"), ("02", "s1 fail"), ("03", "s1 review")] {
        desk.write("mine.toml", format!("students.s1.attempt = '2025-03-{day}-00-00-00'"));
        assert_eq!(roll(&desk.class("d", &["--decisions", "mine.toml"])), [outcome]);
    }
}

#[test]
fn a_mistake_is_refused_with_its_line() {
    let desk = class();
    for (mistake, line, cause) in [
        ("scroe = 5", 2, "scroe"),
        ("score = nan", 2, "not a possible"),
        ("score = 5\nadjust = 1", 1, "not both"),
        ("checks = { draw = 'pass' }", 1, "no check `draw`"),
    ] {
        desk.write("mine.toml", format!("[students.s1]\n{mistake}\n"));
        let ran = desk.grade(&["--class", "d", "--out", "out", "--decisions", "mine.toml"]);
        assert_eq!(ran.status, 2);
        assert_has(&ran.stderr, &format!("mine.toml:{line}:"));
        assert_has(&ran.stderr, cause);
    }
}

#[test]
fn a_built_in_assignment_can_be_printed_edited_and_passed_back() {
    let desk = Desk::with(&[("a.asm", TYPO)]);
    let printed = desk.run(&["assignment", "connect4"]).stdout;
    let grade = |assignment| desk.run(&["grade", "a.asm", "--assignment", assignment]);
    desk.write("mine.toml", &printed);
    assert_eq!(grade("mine.toml").stdout, grade("connect4").stdout);
    desk.write("mine.toml", printed.replace("\nassembles = ", "\nassembles = 100 #"));
    assert_has(grade("mine.toml").stdout, "To fix: Assembling (-195 points)");
    assert_has(grade("connect5").stderr, "connect4, connect3");
}
