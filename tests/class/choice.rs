//! Which of a submission's files are graded.

use crate::pack::Files;
use crate::support::*;
use serde_json::json;

const EXERCISE: &[u8] = b"main: li $a0, 5\n add $a0, $a0, $a0\n li $v0, 1\n syscall\n";

#[track_caller]
fn assert_chosen(files: Files, chosen: &[&str], reason: &str) {
    let result = result_of(files);
    assert_eq!(result["files"], json!(chosen), "{result}");
    assert_has(&result["chosen_because"], reason);
}

/// The correct game, cut in two before its last routines.
fn halves(glue: [&str; 2]) -> [Vec<u8>; 2] {
    let text = str::from_utf8(CORRECT).unwrap();
    let (first, second) = text.split_at(text.find("\ncountSide:").unwrap());
    [format!("{first}\n{}\n", glue[0]), format!("{}\n{second}", glue[1])].map(String::into_bytes)
}

#[test]
fn a_source_is_found_by_its_content() {
    for name in ["connect.asm.txt", "project-1", "Game.S", "deep/down/code.txt"] {
        let files: Files =
            &[(name, CORRECT), ("notes.txt", b"add more tests"), ("game.lst", CORRECT)];
        assert_chosen(files, &[name], "only program");
    }
}

#[test]
fn a_draft_is_passed_over_even_if_it_is_better() {
    for draft in [
        "old/connect.asm",
        "connect_bak.asm",
        "connect - Copy.asm",
        "Backup1/game.asm",
        "game.asm~",
    ] {
        assert_chosen(&[("game.asm", TYPO), (draft, CORRECT)], &["game.asm"], draft);
    }
}

#[test]
fn the_name_that_the_assignment_asks_for_comes_first() {
    let files: Files =
        &[("Connect.asm", NO_STACKING), ("better.asm", CORRECT), ("v1/connect.asm", CORRECT)];
    assert_chosen(files, &["Connect.asm"], "asks for connect.asm");
}

#[test]
fn litter_and_empty_files_do_not_compete() {
    let files: Files =
        &[("game.asm", CORRECT), ("connect.asm", b"# to do"), ("__MACOSX/._game.asm", TYPO)];
    assert_chosen(files, &["game.asm"], "no code in connect.asm");
}

#[test]
fn a_visual_studio_project_names_its_source() {
    let project = br#"<MASM Include="src\b.asm" />
        <MASM Include="a.asm"><ExcludedFromBuild Condition="x">true</ExcludedFromBuild></MASM>"#;
    let files: Files = &[("p/p.vcxproj", project), ("p/a.asm", TYPO), ("p/src/b.asm", CORRECT)];
    assert_chosen(files, &["p/src/b.asm"], "Visual Studio");
}

#[test]
fn an_included_file_is_part_of_its_program() {
    let [main, rest] = halves([".include \"a_side.asm\"", ""]);
    assert_chosen(&[("a_side.asm", &rest), ("z.asm", &main)], &["z.asm"], "includes a_side.asm");
}

#[test]
fn files_that_share_global_labels_are_assembled_together() {
    for glue in [["", ".text\n.globl countSide"], [".globl countSide", ".text"], ["", ".text"]] {
        let [main, rest] = halves(glue);
        let files: Files = &[("a.asm", &rest), ("z.asm", &main), ("lab.asm", EXERCISE)];
        assert_chosen(files, &["z.asm", "a.asm"], "global labels");
    }
}

#[test]
fn the_game_is_preferred_to_an_exercise_whatever_their_names() {
    assert_chosen(
        &[("final.asm", EXERCISE), ("test/x.asm", CORRECT)],
        &["test/x.asm"],
        "unlike final.asm",
    );
}

#[test]
fn a_broken_version_is_a_rival_even_if_it_never_names_the_game() {
    let nameless = |source| {
        str::from_utf8(source)
            .unwrap()
            .replace("CONNECT", "")
            .replace("connect", "")
            .replace("Four", "")
    };
    let result =
        result_of(&[("a.asm", nameless(CORRECT).as_bytes()), ("b.asm", nameless(TYPO).as_bytes())]);
    assert_review(&result, "and b.asm would score");
}

#[test]
fn a_routine_that_nothing_calls_is_left_out() {
    let unused = b".globl unused\nunused: li $v0, 1\n jr $ra";
    assert_chosen(
        &[("game.asm", CORRECT), ("a.asm", unused)],
        &["game.asm"],
        "nothing calls a.asm",
    );
}

#[test]
fn a_choice_that_changes_nothing_is_made() {
    assert_chosen(&[("a.asm", CORRECT), ("b.asm", CORRECT)], &["a.asm"], "same text");
    let commented = [CORRECT, b"# done"].concat();
    assert_chosen(&[("a.asm", CORRECT), ("b.asm", &commented)], &["a.asm"], "result is the same");
}

#[test]
fn a_choice_that_changes_the_score_is_left_to_a_person() {
    let desk = Desk::with(&[("s/v1.asm", CORRECT), ("s/v2.asm", TYPO)]);
    assert_review(&desk.result("s"), "v1.asm would score 100");
    assert_has(desk.grade(&["s", "--file", "v2.asm"]).stdout, "To fix: Assembling");
    assert_has(desk.grade(&["s", "--file", "v3.asm"]).stdout, "v1.asm and v2.asm");
}
