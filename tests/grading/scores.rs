//! Scores that a teacher can defend: they follow what was shown to work.

use crate::support::{check, edited, grade, grade_with, read};
use inarow_grader::{Assignment, CheckStatus, Hints, Verdict};

type Fault = (&'static str, &'static str);

const ONE_CORNER: Fault = (
    "    li $a3, -1\n    jal countSide\n    li $a2, -1\n    li $a3, 1\n    jal countSide\n",
    "    li $a3, -1\n    jal countSide\n    li $a2, -1\n    li $a3, 1\n    jal countSide\n    \
     xori $t9, $s2, 6\n    or $t8, $s0, $t9\n    movz $t0, $zero, $t8\n",
);
const ONE_DIAGONAL: Fault = ("    li $a2, 1\n    li $a3, 1\n", "    li $a2, 9\n    li $a3, 1\n");
const NO_DIAGONALS: Fault =
    ("countSide:\n", "countSide:\n    mul $t8, $a2, $a3\n    bnez $t8, countDone\n");
const NO_WINS: Fault = ("    bnez $v0, gameWon\n", "");
const NO_DRAW: Fault = ("    beq $s7, 42, gameDrawn\n", "");
const LEFT_EDGE: Fault = ("bltz $t5, countDone", "blez $t5, countDone");
const WRAPS: Fault = ("    bge $t5, 7, countDone\n", "");
const WRONG_WINNER: Fault = ("gameWon:\n", "gameWon:\n    xori $s4, $s4, 3\n");
const TAKES_COLUMN_8: Fault = ("bge $s2, 7, badColumn", "bge $s2, 8, badColumn");
const CRASHES_ON_A_WIN: Fault = ("    puts(strWon)\n", "    puts(strWon)\n    lw $t0, 1($zero)\n");
const OVERWRITES: Fault = ("    sb $t3, heights($s2)\n", "");

fn with(faults: &[Fault]) -> String {
    let game = read("examples/submissions/correct.asm");
    faults.iter().fold(game, |game, (right, wrong)| edited(&game, right, wrong))
}

fn verdict(faults: &[Fault]) -> Verdict {
    grade(&with(faults), "connect4")
}

fn connect4_with(old: &str, new: &str) -> Assignment {
    let (_, file) = Assignment::built_in_files().find(|&(name, _)| name == "connect4").unwrap();
    Assignment::parse("mine.toml", edited(file, old, new).as_bytes()).unwrap()
}

#[test]
fn more_faults_never_outscore_fewer() {
    let faults = [
        NO_DIAGONALS,
        NO_WINS,
        NO_DRAW,
        LEFT_EDGE,
        WRAPS,
        WRONG_WINNER,
        TAKES_COLUMN_8,
        CRASHES_ON_A_WIN,
        OVERWRITES,
    ];
    let score = |faults: &[Fault]| {
        let score = verdict(faults).score.unwrap_or_else(|| panic!("{faults:?}"));
        assert_eq!((2.0 * score).fract(), 0.0, "{faults:?}");
        score
    };
    let (alone, all) = (faults.map(|fault| score(&[fault])), score(&faults));
    assert!(alone.iter().all(|&score| score < 100.0), "{alone:?}");
    let mut wrong = Vec::new();
    for one in 0..faults.len() {
        for other in 0..one {
            let pair = [faults[one], faults[other]];
            let both = score(&pair);
            if both > alone[one].min(alone[other]) || both < all {
                wrong.push(format!(
                    "{pair:?}: {both}, beside {} {} {all}",
                    alone[one], alone[other]
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_missed_corner_costs_less_than_a_missed_direction() {
    let earned = |fault| {
        let verdict = verdict(&[fault]);
        let diagonal = check(&verdict, "win-diagonal");
        assert_eq!(diagonal.status, CheckStatus::Fail);
        diagonal.earned
    };
    let [corner, one, both] = [ONE_CORNER, ONE_DIAGONAL, NO_DIAGONALS].map(earned);
    assert!(
        corner >= 5.5 && one > 0.0 && one <= corner - 1.5 && both == 0.0,
        "{corner} {one} {both}"
    );
}

#[test]
fn the_assignment_sets_the_partial_credit() {
    let earned = |share: &str| {
        let assignment = connect4_with("credit = 0.75", &format!("credit = {share}"));
        check(&grade_with(&with(&[ONE_CORNER]), &assignment, &Hints::default()), "win-diagonal")
            .earned
    };
    assert_eq!(["0", "0.5", "1"].map(earned), [0.0, 3.5, 7.5]);
}

#[test]
fn a_game_that_never_ends_has_not_shown_that_it_ends_rightly() {
    let verdict = verdict(&[NO_WINS, NO_DRAW]);
    let unproved = check(&verdict, "no-false-win");
    assert_eq!((unproved.status, unproved.earned), (CheckStatus::Blocked, 0.0));
}

#[test]
fn a_version_1_file_is_all_or_nothing_and_gives_the_benefit_of_the_doubt() {
    let file = read("tests/cases/grading/assignment-v1.toml");
    let assignment = Assignment::parse("old.toml", file.as_bytes()).unwrap();
    let old = |faults| grade_with(&with(faults), &assignment, &Hints::default());
    assert_eq!(old(&[ONE_CORNER]).score, Some(92.0));
    assert_eq!(check(&old(&[NO_WINS, NO_DRAW]), "no-false-win").earned, 7.0);
}

#[test]
fn a_dialect_that_the_handout_does_not_name_is_noted_and_costs_nothing() {
    assert_eq!(verdict(&[]).notes, [""; 0]);
    let verdict = verdict(&[("li $s7, 0", "li s7, 0")]);
    assert_eq!(verdict.score, Some(100.0));
    let start =
        "The program assembles as cs0447, but not as mars, which the handout names: game.asm:66:";
    assert!(verdict.notes[0].starts_with(start), "{:?}", verdict.notes);
}

#[test]
fn a_new_size_that_is_not_enforced_gets_a_warning() {
    assert!(Assignment::built_in("connect4").unwrap().warnings().is_empty());
    let warning = connect4_with("width = 7", "width = 8").warnings()[0].to_string();
    assert!(warning.contains("warning: the board is 8 by 6, but"), "{warning}");
}
