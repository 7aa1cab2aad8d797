//! What the reports say, and that a student's text stays text in each.

use crate::pack::zip;
use crate::support::*;
use inarow_classroom::Graded;

#[test]
fn the_exit_status_says_whether_all_passed() {
    let desk = Desk::with(&[("good.asm", CORRECT), ("bad.asm", TYPO)]);
    let status = |paths: &[&str]| desk.grade(paths).status;
    assert_eq!(
        [
            status(&["good.asm"]),
            status(&["good.asm", "bad.asm"]),
            status(&["good.asm", "none.asm"])
        ],
        [0, 1, 2]
    );
    assert_eq!(status(&["good.asm", "bad.asm", "--format", "gradescope"]), 2);
}

#[test]
fn a_failure_is_shown_in_the_students_numbering_with_the_difference_marked() {
    let desk = Desk::with(&[("a.asm", NO_STACKING)]);
    let report = desk.grade(&["a.asm"]).stdout;
    let witness = &desk.result("a.asm")["checks"][1]["witness"];
    let moves = witness["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|column| (column.as_u64().unwrap() + 1).to_string());
    assert_has(&report, &format!("Moves: {}\n", moves.collect::<Vec<_>>().join(" ")));
    for part in ["Expected", "Actual", " 1  2  3  4  5  6  7 ", "[O]", "[.]", "choose a column"] {
        assert_has(&report, part);
    }
    assert!(!report.contains("learned"));
    assert_has(desk.grade(&["a.asm", "--explain"]).stdout, "What the grader learned");
}

#[test]
fn an_assembly_error_is_shown_with_its_line_and_what_it_blocks() {
    let report = Desk::with(&[("x/a.asm", TYPO)]).grade(&["x/a.asm"]).stdout;
    for part in ["  a.asm:101:", "jal checkwinn", "50 points (1 check) could not be judged"] {
        assert_has(&report, part);
    }
}

#[test]
fn a_page_has_its_own_students_evidence_and_nothing_of_another() {
    let desk = Desk::with(&[("d/first.asm", MISSED_WIN), ("d/s0451.zip", b"")]);
    assert_eq!(desk.run(&["grade", "--class", "d", "--out", "out", "-a", "connect4"]).status, 0);
    let page = desk.read("out/students/first.html");
    for part in [
        "type=\"range\"",
        "Lines that are missed",
        "class=\"screen\"",
        "inarow replay first.asm --assignment connect4 --failure win-",
        "Source of",
    ] {
        assert_has(&page, part);
    }
    assert_eq!(page.matches("href=").count(), page.matches("href=\"#").count());
    for part in ["s0451", "src=", "url(", desk.path("").to_str().unwrap()] {
        assert!(!page.contains(part), "{part}");
    }
    let index = desk.read("out/index.html");
    assert!(
        index.find("students/s0451.html").unwrap() < index.find("students/first.html").unwrap()
    );
}

#[test]
fn a_students_text_stays_text_in_every_format() {
    const HOSTILE: &str = "=1+1;@A1<i onload=x>]]>&\x1b[2J\u{9b}\u{ffff}";
    let source = str::from_utf8(NO_STACKING).unwrap().replace("choose a column", HOSTILE);
    let work = zip(&[
        (&format!("{HOSTILE}.asm"), source.as_bytes()),
        ("readme.txt", format!("{HOSTILE} {:99}", "").as_bytes()),
    ]);
    let download = zip(&[
        (&format!("{HOSTILE}.zip"), &work),
        (&format!("{HOSTILE}.md/"), b""),
        ("\x1b[2J.md", b""),
    ]);
    let desk = Desk::with(&[("d.zip", &download)]);
    let printed =
        |more: &[&str]| desk.grade(&[&["--class", "d.zip", "--out", "out"], more].concat()).stdout;
    let one = |format| printed(&["--student", HOSTILE, "--format", format]);
    let [summary, junit] = [printed(&[]), one("junit")];
    let pages = desk.path("out/students").read_dir().unwrap();
    let pages: String =
        pages.map(|page| std::fs::read_to_string(page.unwrap().path()).unwrap()).collect();
    let [index, csv, json] =
        ["out/index.html", "out/grades.csv", "out/results.json"].map(|name| desk.read(name));
    for report in [&summary, &one("text"), &one("gradescope"), &junit, &pages, &index, &csv, &json]
    {
        assert_has(report, "onload");
        assert!(!report.contains(['\x1b', '\u{9b}']), "{report}");
    }
    assert!([&junit, &pages, &index].iter().all(|markup| !markup.contains("<i onload")));
    assert!(!junit.contains('\u{ffff}'));
    assert!(
        csv.split([',', ';', '\n'])
            .all(|cell| !cell.trim_start_matches('"').starts_with(['=', '@'])),
        "{csv}"
    );
}

#[test]
fn junit_counts_a_review_as_an_error() {
    let desk = Desk::with(&[("a/s.asm", NO_STACKING), ("b/s.asm", b"")]);
    let xml = desk.grade(&["a/s.asm", "b/s.asm", "--format", "junit"]).stdout;
    for part in ["failures=\"1\"", "errors=\"2\"", "classname=\"s\"", "classname=\"s (2)\""] {
        assert_has(&xml, part);
    }
}

#[test]
fn results_of_version_1_can_be_read() {
    let results: serde_json::Value =
        serde_json::from_str(include_str!("../cases/classroom/results-v1.json")).unwrap();
    let graded: Vec<Graded> = serde_json::from_value(results["submissions"].clone()).unwrap();
    assert_eq!(graded.iter().map(Graded::score).collect::<Vec<_>>(), [Some(50.0), None]);
}
