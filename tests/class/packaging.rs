//! The `package-` checks.

use crate::pack::{Files, seven_zip};
use crate::support::*;

const README: (&str, &[u8]) = ("readme.txt", b"Draws do not work.");

fn with_header(header: &str) -> Vec<u8> {
    let code = str::from_utf8(CORRECT).unwrap().splitn(4, '\n').last().unwrap();
    format!("{header}\n{code}").into_bytes()
}

#[test]
fn a_tidy_package_passes_and_its_readme_is_shown() {
    let result = result_of(&[("connect.asm", CORRECT), README, ("__MACOSX/._readme.txt", b"\0")]);
    assert_eq!((checks_with(&result, "pass").len(), &result["score"]), (7, &100.0.into()));
    assert_eq!(result["readme"], "Draws do not work.");
}

#[test]
fn each_broken_rule_costs_its_own_check_and_nothing_of_play() {
    let cases: [(Files, &str); 7] = [
        (&[("p/connect.asm", CORRECT), ("p/readme.txt", b"x")], "package-no-folder"),
        (&[("connect.asm.txt", CORRECT), README], "package-source-name"),
        (
            &[("connect.asm", &with_header("# Connect Four\n# ID: 2023141520809")), README],
            "package-header",
        ),
        (&[("connect.asm", &with_header("# Name: Student Nine")), README], "package-header"),
        (&[("connect.asm", CORRECT)], "package-readme"),
        (&[("connect.asm", CORRECT), ("README.pdf", b"%PDF-")], "package-readme"),
        (&[("connect.asm", CORRECT), ("readme.txt", b"{\\rtf1 x}")], "package-readme"),
    ];
    for (files, check) in cases {
        let result = result_of(files);
        assert_eq!(checks_with(&result, "fail"), [check]);
        assert_eq!(result["score"], 99.0);
    }
}

#[test]
fn a_header_may_be_in_any_script_and_order() {
    for header in [
        "# 学生九 2023141520809",
        "#2023141520809\n#Student Nine",
        "# Student 09, ID 2023141520809",
    ] {
        let result = result_of(&[("connect.asm", &with_header(header)), README]);
        assert_eq!(result["status"], "pass", "{header}");
    }
}

#[test]
fn the_name_of_the_archive_is_checked() {
    let (zip, other) = (package(CORRECT), seven_zip(&[("connect.asm", CORRECT), README]));
    for (name, bytes, passes) in [
        ("2023141520809_ MidtermProj.zip", &zip, true),
        ("project.zip", &zip, false),
        ("studentID_MidtermProj.zip", &zip, false),
        (ZIP_NAME, &other, false),
    ] {
        let failed = checks_with(&Desk::with(&[(name, bytes)]).result(name), "fail");
        assert_eq!(failed, ["package-zip-name"][usize::from(passes)..], "{name}");
    }
}

#[test]
fn ids_that_disagree_are_noted_but_cost_nothing() {
    let result =
        Desk::with(&[("777_MidtermProj.zip", &package(CORRECT))]).result("777_MidtermProj.zip");
    assert_eq!(result["status"], "pass");
    assert_has(&result["notes"], "named for 777 and the header gives 2023141520809");
}

#[test]
fn a_bare_source_has_no_packaging() {
    let result = Desk::with(&[("s07.asm", CORRECT)]).result("s07.asm");
    assert_eq!((&result["id"], &result["score"]), (&"s07".into(), &100.0.into()));
    assert_eq!(checks_with(&result, "skipped").len(), 5);
}

#[test]
fn one_file_is_checked_as_several_are() {
    let desk = Desk::with(&[
        ("canvas/a_101_5001_game.asm", CORRECT),
        ("canvas/b_102_5002_game.asm", CORRECT),
        ("canvas/b_102_5003_notes.pdf", b"%PDF-"),
        ("collected/s1.asm", CORRECT),
        ("collected/s2.asm", CORRECT),
        ("collected/s2.txt", b"Sorry."),
    ]);
    assert_eq!(scores(&desk.class("canvas", &[])), [100.0, 98.0].map(Some), "as version 1 did");
    desk.extend_assignment("");
    assert_eq!(scores(&desk.class("canvas", &[])), [98.0, 98.0].map(Some));
    assert_eq!(scores(&desk.class("collected", &[])), [100.0, 100.0].map(Some));
}

#[test]
fn a_slip_in_packaging_leaves_a_review_a_review() {
    let locked =
        b"main: li $v0, 5\n syscall\n li $t0, 271828\n bne $v0, $t0, main\n li $v0, 10\n syscall\n";
    let desk = Desk::with(&[
        ("bare.asm", locked),
        ("packed/game.asm", locked),
        ("packed/a.pdf", b"%PDF-"),
    ]);
    let (bare, packed) = (desk.result("bare.asm"), desk.result("packed"));
    assert_eq!([&bare["status"], &packed["status"]], ["review", "review"]);
    assert!(packed["score"].is_null() && checks_with(&packed, "fail").len() == 3);
}
