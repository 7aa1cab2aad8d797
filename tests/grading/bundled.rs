//! The bundled games are model answers.

use crate::support::{check, edited, failed, grade, read};
use inarow_grader::{CheckStatus, Status};

#[test]
fn connect_four_gets_full_marks() {
    let verdict = grade(&read("asm/connect4.asm"), "connect4");
    assert_eq!(
        (verdict.status, verdict.score, verdict.blocked_points),
        (Status::Pass, Some(100.0), 0.0)
    );
}

#[test]
fn connect_three_gets_full_marks_and_all_extra_credit_in_both_languages() {
    for (file, source_status) in
        [("asm/connect3.asm", CheckStatus::Skipped), ("asm/connect3-masm.asm", CheckStatus::Pass)]
    {
        let verdict = grade(&read(file), "connect3");
        assert_eq!(
            (verdict.status, verdict.score, verdict.extra_credit),
            (Status::Pass, Some(100.0), 8.0),
            "{file}"
        );
        assert_eq!(verdict.blocked_points, 0.0, "{file}");
        assert_eq!(check(&verdict, "source-globals").status, source_status, "{file}");
        // Once for each player who may go first.
        assert_eq!(check(&verdict, "every-position").cases, 2 * 65_756, "{file}");
    }
}

#[test]
fn a_fault_in_connect_three_costs_once() {
    let game = read("asm/connect3-masm.asm");
    let turn = game.lines().find(|line| line.contains("xor") && line.contains(".turn")).unwrap();
    let verdict = grade(&edited(&game, turn, ""), "connect3");
    assert_eq!(failed(&verdict), ["turns", "every-position"]);
    assert_eq!(check(&verdict, "every-position").points, 0.0);
}

#[test]
fn a_figure_in_the_menu_does_not_make_its_refusal_a_page() {
    let game = read("asm/connect3-masm.asm");
    let verdict = grade(&edited(&game, "7. Exit", "7. Exit   Games: 0"), "connect3");
    assert_eq!(failed(&verdict), [""; 0]);
    assert!(verdict.learned.iter().all(|line| !line.contains("\"0\"")), "{:?}", verdict.learned);
}
