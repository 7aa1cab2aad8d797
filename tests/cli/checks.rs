//! `inarow run --check`, and the cause that leads a plain run's fault.

use crate::support::{Desk, in_repository};

/// A copy of a correct game, with each `old` in it replaced by `new`.
fn game_with(old: &str, new: &str) -> Desk {
    let game = std::fs::read_to_string(in_repository("examples/submissions/correct.asm")).unwrap();
    assert!(game.contains(old), "{old}");
    let desk = Desk::new();
    desk.write("game.asm", game.replace(old, new));
    desk
}

const WIN: &str = "\n1\n2\n1\n2\n1\n2\n1\nn\n";

#[test]
fn a_slip_is_reported_once_and_changes_neither_the_output_nor_the_status() {
    let desk = game_with("addi $sp, $sp, 4", "addi $sp, $sp, 0");
    let [plain, checked] =
        ["", "--check"].map(|flag| desk.feed(&format!("run game.asm {flag}"), WIN).exits(0));
    assert_eq!((&plain.stdout, plain.stderr.as_str()), (&checked.stdout, ""));
    assert!(
        checked.stderr.starts_with("game.asm:203:5: warning[stack]: `checkWin`"),
        "{checked:?}"
    );
    assert_eq!(checked.stderr.matches("warning").count(), 1);
}

#[test]
fn a_fault_comes_after_its_cause_and_without_a_guess_at_another() {
    let desk = game_with("    lw $ra, 0($sp)\n", "");
    let stderr = desk.feed("run game.asm", WIN).exits(70).stderr;
    let (cause, fault) = stderr.split_once(": error: ").expect(&stderr);
    assert!(cause.contains("warning[return-address]") && !fault.contains("tip"), "{stderr}");
}

#[test]
fn an_endless_loop_comes_after_its_cause() {
    let desk = Desk::new();
    desk.write("loop.asm", "li $s0, 0\nloop: jal f\naddi $s0, $s0, 1\nblt $s0, 9, loop\nf: li $s0, 1\nmove $v0, $s0\njr $ra");
    let stderr = desk.run("run loop.asm --max-steps 30000000").exits(124).reports("limit").stderr;
    assert!(stderr.starts_with("loop.asm:7:1: warning[saved-register]"), "{stderr}");
}

#[test]
fn the_bundled_games_have_no_slips_in_any_of_their_cases() {
    let mut runs = 0;
    for game in ["connect4", "connect3", "connect3-masm"] {
        let desk = Desk::new();
        desk.write("game.asm", std::fs::read(in_repository(&format!("asm/{game}.asm"))).unwrap());
        let files = in_repository("tests/games")
            .join(game)
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path());
        for case in files.filter(|path| path.extension().is_some_and(|end| end == "in")) {
            let command = "run game.asm --check --fast --seed 0 --max-steps 500000";
            let finished = desk.feed(command, std::fs::read(&case).unwrap());
            assert!(
                !finished.stderr.contains("warning"),
                "{}:\n{}",
                case.display(),
                finished.stderr
            );
            runs += usize::from(finished.stdout.len() > 1000);
        }
    }
    assert!(runs > 20, "{runs}");
}
