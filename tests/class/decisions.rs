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
        ("score = -5", 1, "below zero"),
        ("checks = { drop = 51 }", 1, "0 to 50 points"),
        ("due = '2025-03-01'", 1, "need a [late] table"),
        ("due = '03/01/2025'", 2, "not a deadline"),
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
    let expected =
        grade("connect4").stdout.replace("--assignment connect4", "--assignment mine.toml");
    assert_eq!(grade("mine.toml").stdout, expected);
    desk.write("mine.toml", printed.replace("\nassembles = ", "\nassembles = 100 #"));
    assert_has(grade("mine.toml").stdout, "To fix: Assembling (-195 points)");
    assert_has(grade("connect5").stderr, "connect4, connect3");
}

#[test]
fn a_check_can_earn_part_of_its_points() {
    let desk = class();
    desk.write("out/decisions.toml", "students.s1.checks = { drop = 12.5, assembles = 45 }");
    let result = &desk.class("d", &[])["submissions"][0];
    assert_eq!([&result["score"], &result["checks"][1]["earned"]], [62.5, 12.5]);
    assert_eq!(checks_with(result, "fail"), ["drop"]);
}

#[test]
fn a_corrected_copy_is_played_and_the_upload_keeps_its_packaging() {
    let desk = Desk::with(&[
        (&format!("d/{ZIP_NAME}"), &crate::pack::zip(&[("connect.asm", TYPO)])),
        ("d/s2.zip", b"PK\x03\x04"),
        ("d/s3.asm", CORRECT),
        ("out/fixed/a.asm", CORRECT),
    ]);
    let copies = [("2023141520809", "a"), ("s2", "a"), ("s3", "lost")];
    let copies = copies.map(|(id, name)| format!("students.{id}.copy = 'fixed/{name}.asm'\n"));
    desk.write("out/decisions.toml", copies.concat());
    let results = desk.class("d", &[]);
    assert_eq!(scores(&results), [Some(99.0), Some(100.0), None]);
    assert_review(&results["submissions"][2], "lost.asm");
    let page = desk.read("out/students/2023141520809.html");
    assert!(page.contains("corrected copy") && !page.contains("checkwinn"));
}

#[test]
fn a_settled_review_is_settled_in_every_report_and_the_status_follows_the_score() {
    let desk = class();
    desk.write("d/s4.asm", TYPO);
    let scores = [("s1", 40), ("s2", 100), ("s3", 60), ("s4", 100)];
    desk.write("mine.toml", scores.map(|(id, n)| format!("students.{id}.score = {n}\n")).concat());
    let results = desk.class("d", &["--decisions", "mine.toml"]);
    assert_eq!(roll(&results), ["s1 fail", "s2 pass", "s3 fail", "s4 pass"]);
    for format in ["text", "json", "junit", "gradescope"] {
        let ran = desk.grade(&["d/s2.zip", "--decisions", "mine.toml", "--format", format]);
        assert_eq!(ran.status, 0);
        assert!(!ran.stdout.to_lowercase().contains("review"), "{}", ran.stdout);
    }
    assert!(!desk.read("out/students/s2.html").contains("badge review"));
}

#[test]
fn a_score_outside_its_range_reaches_no_gradebook_until_it_is_confirmed() {
    let desk = class();
    desk.write("export.csv", "Username,Grade\ns1,\n");
    for (decision, score) in
        [("score = 850", "850"), ("adjust = -110", "-10"), ("adjust = 0.5", "100.5")]
    {
        desk.write("out/decisions.toml", format!("[students.s1]\n{decision}"));
        let ran = desk.grade(&["--class", "d", "--out", "out", "--gradebook", "export.csv"]);
        assert_has(ran.stdout, &format!("s1: The score of {score} is not from 0 to 100."));
        assert_eq!(desk.read("out/gradebook.csv"), desk.read("export.csv"));
        desk.write("out/decisions.toml", format!("[students.s1]\n{decision}\nconfirm = true"));
        desk.class("d", &["--gradebook", "export.csv"]);
        assert_has(desk.read("out/gradebook.csv"), &format!("s1,{score}\n"));
    }
    desk.extend_assignment("extra-delay = 2");
    desk.write("out/decisions.toml", "students.s1.score = 102");
    assert_eq!(scores(&desk.class("d", &[]))[0], Some(102.0));
}
