//! What the pages and the text report make of given results. The results are written out here, so that no test
//! depends on the games that the grader chooses.

use crate::support::*;
use inarow_classroom::report::{self, LooseEnds, Origin, TextStyle};
use inarow_classroom::{Graded, Submission};
use inarow_grader::Assignment;
use serde_json::{Value, json};

const SOURCE: &str = "main:\n  jal draw\ndraw:\n  lw $t0, 1($zero)\n";

/// A check that earned nothing, with `more` of its fields.
pub(crate) fn check(id: &str, status: &str, points: u32, more: Value) -> Value {
    let mut check = json!({
        "id": id, "status": status, "cases": 1, "failures": 1, "summary": format!("About {id}."),
        "points": points, "earned": 0,
    });
    check.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    check
}

pub(crate) fn graded(id: &str, checks: &[Value]) -> Graded {
    let lost: u64 = checks.iter().map(|check| check["points"].as_u64().unwrap()).sum();
    let result = json!({
        "id": id, "status": if checks.is_empty() { "pass" } else { "fail" }, "score": 100 - lost,
        "max_score": 100, "extra_credit": 0, "blocked_points": 0, "checks": checks, "files": ["a.asm"],
    });
    serde_json::from_value(result).unwrap()
}

fn witness(more: Value) -> Value {
    let mut witness = json!({ "moves": [], "stdin": "1\n", "input": "lines", "seed": 0, "dialect": "mars", "columns": ["A", "B", "C"] });
    witness.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    witness
}

/// O starts. After a refused `9`, the program gives X's move to O.
pub(crate) fn lost_turn() -> Graded {
    let witness = witness(json!({
        "moves": [0, 1], "refused": [{ "after": 1, "typed": "9" }], "tokens": [{ "text": "O" }, { "text": "X" }],
        "boards": [["...", "1.."], ["...", "11."]], "expected": ["...", "12."], "actual": ["...", "11."],
    }));
    graded("s", &[check("reject-range", "fail", 1, json!({ "witness": witness }))])
}

pub(crate) fn page(graded: &Graded) -> String {
    let desk = Desk::with(&[("a.asm", SOURCE.as_bytes())]);
    let submission = Submission::open(&desk.path("a.asm")).unwrap();
    report::student_page(&Assignment::built_in("connect4").unwrap(), &submission, graded)
}

pub(crate) fn index(results: &[Graded]) -> String {
    let assignment = Assignment::built_in("connect4").unwrap();
    report::index_page(&assignment, results, "students", &LooseEnds::default())
}

fn report(graded: &Graded) -> String {
    report::text(graded, &Origin::default(), TextStyle::default())
}

/// The page without its style sheets and its script.
fn content(page: &str) -> &str {
    page.split_once("<main>").unwrap().1.split_once("</main>").unwrap().0
}

#[test]
fn the_score_and_the_costliest_fault_come_first() {
    let faults = [check("welcome", "fail", 1, json!({})), check("draw", "fail", 5, json!({}))];
    let class = [graded("s", &faults), graded("t", &[])];
    let text = report(&class[0]);
    assert!(
        text.starts_with(
            "s: 94 of 100 points, 2 things to fix\n\nTo fix: Draws (-5 points) [draw]\n"
        ),
        "{text}"
    );
    assert!(report(&class[1]).starts_with("t: 100 of 100 points, nothing to fix\n"));
    assert_has(
        report::summary(&class, false),
        "median score 97; 1 with nothing to fix, 1 with something",
    );
    for page in [page(&class[0]), index(&class)] {
        assert!(![">fail", "failed"].iter().any(|word| content(&page).contains(word)), "{page}");
    }
}

#[test]
fn a_fault_is_charged_what_it_hides() {
    let hidden =
        check("drop", "blocked", 80, json!({ "summary": "Hidden by the failure of `assembles`." }));
    let checks = [
        check("assembles", "fail", 5, json!({})),
        hidden,
        check("replay", "skipped", 10, json!({})),
        check("package-readme", "fail", 1, json!({})),
    ];
    let graded = graded("s", &checks);
    assert_has(report(&graded), "Assembling (-95 points)");
    assert_has(report(&graded), "The readme (-1 point)");
    assert_has(page(&graded), "−95 points");
    assert!(!content(&page(&graded)).contains('`'));
}

#[test]
fn every_position_is_no_fault_of_its_own_when_it_repeats_one() {
    let repeat =
        check("every-position", "fail", 2, json!({ "summary": "As `draw` reports, it goes on." }));
    let class = [graded("s", &[check("draw", "fail", 5, json!({})), repeat.clone()])];
    assert_has(report(&class[0]), "1 thing to fix\n\nTo fix: Draws (-7 points)");
    assert_eq!(page(&class[0]).matches("class=\"card").count(), 1);
    assert!(!index(&class).contains("every-position"));
    assert_has(report(&graded("s", &[repeat])), "To fix: Every possible position");
}

#[test]
fn a_crash_keeps_its_values_and_calls_and_links_each_line() {
    let remark = |message, place: Option<&str>| json!({ "message": message, "place": place, "source": null });
    let mut crash = remark("cannot read `1`", Some("a.asm:4:3"));
    crash["notes"] =
        json!([remark("$zero = 0", None), remark("called from here", Some("a.asm:2:3"))]);
    let remarks = [
        crash,
        remark("elsewhere", Some("lost.asm:1:1")),
        remark("past the end", Some("a.asm:9:1")),
    ];
    let graded = graded("s", &[check("no-crash", "fail", 5, json!({ "remarks": remarks }))]);
    assert_has(report(&graded), "    $zero = 0\n    a.asm:2:3: called from here\n");
    let page = page(&graded);
    for part in [
        "$zero = 0",
        "<mark>  lw $t0, 1($zero)</mark>",
        "<mark>  jal draw</mark>",
        "lost.asm, line 1",
    ] {
        assert_has(&page, part);
    }
    let targets: Vec<_> =
        page.split("href=\"#").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(targets, ["f0-4", "f0-2", "no-crash", "no-crash"]);
    targets.iter().for_each(|target| assert_has(&page, &format!("id=\"{target}\"")));
}

#[test]
fn boards_use_the_programs_own_tokens() {
    let text = report(&lost_turn());
    for part in
        ["To be refused: 9, after 1 move", " O [X] . ", " O [O] .", "O moved first, X second"]
    {
        assert_has(&text, part);
    }
    let legend = |tokens: Value| {
        let witness = witness(json!({ "expected": ["12."], "tokens": tokens }));
        page(&graded("s", &[check("drop", "fail", 1, json!({ "witness": witness }))]))
    };
    assert_has(legend(json!([{ "text": "[R]" }, { "text": "[Y]" }])), "R moved first, Y second");
    let painted =
        legend(json!([{ "text": "  ", "background": 11 }, { "text": "  ", "background": 4 }]));
    assert_has(&painted, "1 moved first, 2 second");
    assert_has(&painted, "background:var(--ansi11);color:#000\">1<");
}

#[test]
fn a_picture_is_shown_and_stays_inside_its_attribute() {
    let with = |picture: &str| {
        let witness = witness(json!({ "picture": picture }));
        page(&graded("s", &[check("turns", "fail", 1, json!({ "witness": witness }))]))
    };
    assert_has(with("iVBO+/=="), "<img src=\"data:image/png;base64,iVBO+/==\"");
    assert_has(with("\"><b>"), "base64,&quot;&gt;&lt;b&gt;\"");
    assert!(!page(&lost_turn()).contains("<img"));
}

#[test]
fn a_missed_line_is_marked_on_one_board_in_new_results_and_in_old() {
    let (board, line) = (["22.", "111"], [[0, 0], [1, 0], [2, 0]]);
    let old = witness(json!({ "moves": [0, 0, 1, 1, 2], "expected": board, "actual": board }));
    let mut new = old.clone();
    new["marked"] = json!(line);
    let missed =
        [[[0, 1], [1, 1], [2, 1]], line].map(|cells| json!({ "cells": cells, "always": true }));
    for more in [json!({ "witness": new }), json!({ "witness": old, "missed_lines": missed })] {
        let graded = graded("s", &[check("win-horizontal", "fail", 7, more)]);
        assert_has(report(&graded), "\n     O  O  .\n    (X)(X)(X)\n");
        let page = page(&graded);
        assert_eq!(
            ["class=\"board\"", "class=\"square\""].map(|part| page.matches(part).count()),
            [1, 3]
        );
    }
}

#[test]
fn a_witness_that_makes_no_sense_still_gets_a_page() {
    let odd = json!({
        "moves": [200, 0, 0, 0], "expected": ["1", "", "é2."], "actual": [], "marked": [[255, 255]],
        "boards": [null], "refused": [{ "after": 99, "typed": "" }], "tokens": [{ "text": "<" }],
    });
    for more in [odd, json!({ "expected": [] })] {
        let graded = graded("s", &[check("drop", "fail", 1, json!({ "witness": witness(more) }))]);
        assert_has(page(&graded), "X moved first");
        assert_has(report(&graded), "X moved first");
    }
}
