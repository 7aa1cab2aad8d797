//! A lab goes through the same class handling and reports as a game.

use crate::pack;
use crate::support::*;
use serde_json::Value;

const LAB: &str = include_str!("../../examples/lab/connect4-lab.toml");
const MODEL: &str = include_str!("../../examples/lab/model.asm");
const FAULTY: &str = include_str!("../../examples/lab/faulty.asm");
/// A row of the hidden case's board.
const SECRET: &str = "1 1 2 0 0 2 2";

fn desk() -> Desk {
    let desk = Desk::with(&[]);
    desk.write("short.toml", LAB.replace("cases = 1000", "cases = 50"));
    desk.write("model.asm", MODEL);
    desk.write("class/ada/lab.asm", MODEL);
    desk.write("class/bo/lab.asm", FAULTY);
    desk
}

#[test]
fn a_class_gets_its_scores_and_a_person_can_overrule_a_case() {
    let desk = desk();
    desk.write("short.toml", desk.read("short.toml").replace("\"drop-anywhere\"", "\"drop\""));
    assert_eq!(scores(&desk.class("class", &[])), [Some(10.0), Some(3.0)]);
    assert_has(
        desk.read("out/grades.csv"),
        "bo,,fail,3,10,0,0,drop win-anywhere no-win-round-the-edge",
    );
    let decide = |checks| {
        desk.write("out/decisions.toml", format!("version = 1\n[students.bo]\nchecks = {checks}"))
    };
    decide("{ drop = 1.5, no-win-round-the-edge = 'pass' }");
    assert_eq!(scores(&desk.class("class", &[])), [Some(10.0), Some(5.5)]);
    decide("{ win-anywere = 'pass' }");
    assert_has(
        desk.grade(&["--class", "class", "--out", "out"]).stderr,
        "did you mean `win-anywhere`",
    );
}

#[test]
fn a_hidden_case_is_shown_only_to_the_staff() {
    let desk = desk();
    assert_has(desk.class("class", &[]), SECRET);
    assert_has(desk.grade(&["class/bo", "--explain"]).stdout, SECRET);
    let report = |format| desk.grade(&["class/bo", "--format", format]).stdout;
    for text in ["text", "junit", "gradescope"]
        .map(report)
        .into_iter()
        .chain([desk.read("out/students/bo.html")])
    {
        assert!(
            text.contains("drop_token(5, 1)") && text.contains("A hidden case fails."),
            "{text}"
        );
        assert!(!text.contains(SECRET), "{text}");
    }
    desk.write("broken.asm", "jrr $ra");
    for path in ["class/ada", "class/bo", "broken.asm"] {
        let results: Value =
            serde_json::from_str(&desk.grade(&[path, "--format", "gradescope"]).stdout).unwrap();
        let tests = results["tests"].as_array().unwrap().iter();
        let hidden: Vec<_> = tests.map(|test| test["visibility"] == "after_published").collect();
        assert_eq!(hidden, [false, false, false, false, false, true]);
    }
}

#[test]
fn what_a_program_prints_stays_text() {
    let desk = desk();
    desk.write("class/bo/lab.asm", FAULTY.replace("\"row \"", "\"<script>\x1b[2J\""));
    desk.class("class", &[]);
    let page = desk.read("out/students/bo.html");
    assert_has(&page, "+&lt;script&gt;");
    assert!(!desk.grade(&["class/bo"]).stdout.contains('\x1b'));
}

#[test]
fn the_file_with_the_labs_labels_is_chosen() {
    let procedures = format!(
        ".globl drop_token\n{}",
        MODEL.replace("main:", "start:").replace(", main", ", start")
    );
    let desk = desk();
    desk.write(
        "s.zip",
        pack::zip(&[("connect.asm", MISSED_WIN), ("part2.asm", procedures.as_bytes())]),
    );
    let result = desk.result("s.zip");
    assert_eq!(
        (&result["files"][0], &result["score"]),
        (&"part2.asm".into(), &10.0.into()),
        "{result}"
    );
}

#[test]
fn a_failed_call_can_be_replayed_and_stepped_through() {
    let desk = desk();
    let arguments =
        |command, id| [command, "class/bo", "--assignment", "short.toml", "--failure", id];
    let replayed = desk.run(&arguments("replay", "drop-anywhere")).stdout;
    assert_has(&replayed, "The call has returned.");
    assert_has(&replayed, "What should have happened: `drop_token` should leave 0 in `$v0`.");
    desk.write("commands", "print $a1\nprint cells\nfinish\nprint $v0\n");
    let mut debug = desk.command(&arguments("debug", "no-win-round-the-edge"));
    let ran = Ran::from(
        debug.stdin(std::fs::File::open(desk.path("commands")).unwrap()).output().unwrap(),
    );
    for part in ["$a1 = 1", "cells = 6 rows of 7", "The call has returned.", "$v0 = 1"] {
        assert_has(&ran.stdout, part);
    }
}

#[test]
fn the_autograder_holds_the_files_that_the_lab_names() {
    let desk = desk();
    desk.write("stand-in", [b"\x7fELF\x02" as &[u8], &[0; 13], b"\x3e\0"].concat());
    let pack = |lab| desk.run(&["autograder", "--assignment", lab, "--binary", "stand-in"]);
    assert_eq!(pack("short.toml").status, 0);
    let zip = std::fs::File::open(desk.path("autograder.zip")).unwrap();
    zip::ZipArchive::new(zip).unwrap().extract(desk.path("source")).unwrap();
    let graded = desk.run(&["grade", "class/bo", "--assignment", "source/assignment.toml"]);
    assert_has(graded.stdout, "3 of 10 points");
    desk.write("deep/lab.toml", LAB.replace("model.asm", "../model.asm"));
    assert_has(pack("deep/lab.toml").stderr, "outside the assignment's folder");
}
