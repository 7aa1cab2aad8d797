//! Who is told of suspects, edits and advice.

use crate::support::{Desk, assert_has, checks_with};
use serde_json::Value;

/// Its line 176 has `li $a1, 5` for `li $a1, 6`, inside `check_win`.
const MISSES_TOP_ROW: &str = include_str!("../cases/class/s03.asm");
const CORRECT: &str = include_str!("../../examples/submissions/correct.asm");
const EDIT: &str = "li $a1, 6";

/// `connect4` with one of its lines replaced is in `a.toml`.
fn desk(source: &str, (old, new): (&str, &str)) -> Desk {
    let desk = Desk::with(&[("class/s1/game.asm", source.as_bytes())]);
    let assignment = desk.run(&["assignment", "connect4"]).stdout;
    assert_has(&assignment, old);
    desk.write("a.toml", assignment.replace(old, new));
    desk
}

fn showing(level: &str) -> Desk {
    desk(MISSES_TOP_ROW, ("suspects = \"lines\"", &format!("suspects = \"{level}\"")))
}

fn on_game(desk: &Desk, command: &[&str]) -> String {
    desk.run(&[command, &["class/s1/game.asm", "--assignment", "a.toml"]].concat()).stdout
}

fn result(desk: &Desk) -> Value {
    let results: Value =
        serde_json::from_str(&on_game(desk, &["grade", "--format", "json"])).unwrap();
    results["submissions"][0].clone()
}

fn check<'a>(result: &'a Value, id: &str) -> &'a Value {
    result["checks"].as_array().unwrap().iter().find(|check| check["id"] == id).unwrap()
}

/// Everything that a student reads. The page is cut before its listing, which has every line.
fn students_reports(desk: &Desk) -> [String; 5] {
    desk.run(&["grade", "--class", "class", "--assignment", "a.toml", "--out", "out"]);
    let page = desk.read("out/students/s1.html");
    [
        on_game(desk, &["grade"]),
        on_game(desk, &["grade", "--format", "gradescope"]),
        on_game(desk, &["replay", "--failure", "win-vertical"]),
        on_game(desk, &["debug", "--failure", "win-vertical"]),
        page.split_once("Source of").unwrap().0.into(),
    ]
}

#[test]
fn a_student_gets_the_line_and_only_the_staff_get_the_edit() {
    let desk = showing("lines");
    for report in students_reports(&desk) {
        assert!(
            report.contains("game.asm:176") || report.contains("game.asm, line 176"),
            "{report}"
        );
        assert_has(&report, "A small change to this line");
        assert!(!report.contains(EDIT), "{report}");
    }
    assert_has(desk.read("out/index.html"), EDIT);
    assert_eq!(check(&result(&desk), "win-vertical")["edit"]["after"][0], EDIT);
}

#[test]
fn an_assignment_can_show_only_the_procedure_or_nothing() {
    for (level, names_procedure) in [("procedure", true), ("nothing", false)] {
        let desk = showing(level);
        for report in students_reports(&desk) {
            assert!(!report.contains(":176") && !report.contains("line 176"), "{report}");
            assert_eq!(report.contains("check_win"), names_procedure, "{report}");
        }
        assert_eq!(check(&result(&desk), "win-vertical")["suspects"][0]["line"], 176);
    }
}

#[test]
fn the_search_changes_no_score() {
    let without = result(&desk(MISSES_TOP_ROW, ("search_steps =", "search_steps = 0 #")));
    assert_eq!(check(&without, "win-vertical")["suspects"], Value::Null);
    assert_eq!(without["score"], result(&showing("lines"))["score"]);
}

#[test]
fn a_slip_is_advice_unless_the_convention_has_points() {
    let with_points = ("# calling-convention", "calling-convention");
    assert_eq!(check(&result(&desk(CORRECT, with_points)), "calling-convention")["status"], "pass");

    let leaky =
        CORRECT.replace("    lw $ra, 0($sp)\n    addi $sp, $sp, 4\n", "    lw $ra, 0($sp)\n");
    let free = desk(&leaky, ("", ""));
    assert_eq!(result(&free)["score"], 100.0);
    let report = on_game(&free, &["grade"]);
    assert_has(report.split_once("Advice, which costs no points").unwrap().1, "$sp");
    assert_eq!(checks_with(&result(&desk(&leaky, with_points)), "fail"), ["calling-convention"]);
}

#[test]
fn a_second_game_that_starts_unclean_names_what_is_left() {
    let source = include_str!("../cases/fresh/a06.asm");
    let result = result(&desk(source, ("", "")));
    assert_has(&check(&result, "replay")["suspects"], "`moves` keeps a value from the last game");
}

const HANDOUT: &str = include_str!("../cases/class/s15.asm");

/// The source lines that a check names, without their indents, and its edit.
fn blamed(source: &str, id: &str) -> (Vec<String>, Value) {
    let result = result(&desk(source, ("", "")));
    let check = check(&result, id);
    let text = |suspect: &Value| suspect["source"].as_str().unwrap().trim().to_string();
    (
        check["suspects"].as_array().unwrap().iter().map(text).collect(),
        check["edit"]["after"].clone(),
    )
}

#[test]
fn a_forgotten_instruction_is_put_back() {
    let source = HANDOUT.replace("upright_row:\n\tli $t1, 0\n", "upright_row:\n");
    let (suspects, edit) = blamed(&source, "win-vertical");
    assert!(suspects.contains(&"mul $t2, $t0, COLS".into()), "{suspects:?}");
    assert_eq!(edit[0], "upright_row: li $t1, 0");
}

#[test]
fn a_crash_before_any_move_is_traced_to_the_line_that_lets_games_be_played() {
    let source = HANDOUT.replace("\tla $s0, board\n", "\tla $s1, board\n");
    let (suspects, edit) = blamed(&source, "no-crash");
    assert_eq!((&*suspects[0], &edit[0]), ("la $s1, board", &"la $s0, board".into()));
}

#[test]
fn a_game_of_five_in_a_line_gets_the_line_that_counts_them() {
    let source = include_str!("../cases/fresh/d03.asm")
        .replace("bge $t4, 4, victory", "bge $t4, 5, victory");
    assert!(blamed(&source, "win-vertical").0.contains(&"bge $t4, 5, victory".into()));
}

#[test]
fn garbling_the_words_of_a_draw_is_no_repair() {
    let (suspects, _) = blamed(include_str!("../cases/fresh/g06.asm"), "draw");
    assert!(suspects.contains(&"beq\t$s1, 42, S2".into()), "{suspects:?}");
    assert!(!suspects.iter().any(|line| line.contains("str8")), "{suspects:?}");
}
