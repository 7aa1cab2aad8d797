//! Faults that only one of Connect Three's modes has.

use crate::support::{edited, failed, grade, read};

#[test]
fn a_board_that_only_two_computers_leave_unwiped_fails_replay_and_nothing_else() {
    let correct = read("tests/cases/fresh/ab11.asm");
    let skipping = edited(&correct, "ResetRow:", "cmp choice, 3\nje Wiped\nResetRow:");
    let faulty = edited(&skipping, "mov remain, 16", "Wiped: mov remain, 16");
    let [before, after] = [correct, faulty].map(|source| failed(&grade(&source, "connect3")));
    assert_eq!(Vec::from_iter(after.iter().filter(|id| !before.contains(id))), [&"replay"]);
}
