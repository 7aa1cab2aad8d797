//! The modes with a computer.

use crate::labels::played;
use crate::support::{check, edited, failed, grade, read};
use inarow_grader::CheckStatus;

#[test]
fn a_board_that_only_two_computers_leave_unwiped_fails_replay_and_nothing_else() {
    let correct = read("tests/cases/fresh/ab11.asm");
    let skipping = edited(&correct, "ResetRow:", "cmp choice, 3\nje Wiped\nResetRow:");
    let faulty = edited(&skipping, "mov remain, 16", "Wiped: mov remain, 16");
    let [before, after] = [correct, faulty].map(|source| failed(&grade(&source, "connect3")));
    assert_eq!(Vec::from_iter(after.iter().filter(|id| !before.contains(id))), [&"replay"]);
}

#[test]
fn what_a_strong_computer_keeps_out_of_reach_goes_to_a_person() {
    let verdict = grade(&read("tests/cases/fresh/ba76.asm"), "connect4");
    assert_eq!(check(&verdict, "draw").status, CheckStatus::Blocked);
    assert_eq!((failed(&verdict), verdict.score), (vec!["turns"], None));
}

#[test]
fn a_menu_cursor_that_cannot_be_found_again_costs_nothing() {
    let plain = read("tests/cases/fresh/ay02.asm");
    let counting =
        "invoke say, 2,7,gray,addr help\n  mov eax,visits\n  call WriteDec\n  inc visits";
    let changing = edited(&plain, "invoke say, 2,7,gray,addr help", counting);
    let changing = edited(&changing, ".code", "visits dword 0\n.code");
    let faults = |source: String| played(&grade(&source, "connect3"), CheckStatus::Fail);
    assert_eq!(faults(changing), faults(plain));
}
