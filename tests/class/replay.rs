//! The command in a report really replays the failure, wherever the program lay.

use crate::pack::zip;
use crate::support::*;
use std::path::Path;
use std::process::Command;

/// Pastes the report's command into a shell, and gives what the program printed.
fn paste(desk: &Desk, report: &str) -> String {
    let command = report.lines().find(|line| line.contains("inarow replay")).expect(report);
    let programs = Path::new(env!("CARGO_BIN_EXE_inarow")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", command]).env("PATH", path).current_dir(desk.path(""));
    Ran::from(shell.output().unwrap()).stdout
}

#[test]
fn the_command_works_for_a_file_a_folder_an_archive_and_a_download() {
    let includer: &[u8] = b".include \"game.asm\"\n";
    let nested = zip(&[("in.zip", &zip(&[("it's $x/connect.asm", NO_STACKING)]))]);
    let download = zip(&[
        ("HW_s1_attempt_2025-03-01-00-00-00_connect.asm", includer),
        ("HW_s1_attempt_2025-03-01-00-00-00_game.asm", NO_STACKING),
    ]);
    let desk = Desk::with(&[
        ("-my game.asm", NO_STACKING),
        ("folder/src/connect.asm", includer),
        ("folder/src/game.asm", NO_STACKING),
        ("a b.zip", &nested),
        ("holder/a.zip", &nested),
        ("d.zip", &download),
    ]);
    let report = desk.grade(&["--", "-my game.asm"]).stdout;
    let printed = paste(&desk, &report);
    let quoted: Vec<_> = report.lines().filter_map(|line| line.strip_prefix("    > ")).collect();
    let rows: Vec<_> = quoted.iter().filter(|line| line.contains(". .")).collect();
    assert!(
        rows.len() >= 6 && rows.iter().all(|row| printed.contains(**row)),
        "{report}\n{printed}"
    );
    for arguments in
        [&["folder"][..], &["a b.zip"], &["holder"], &["--class", "d.zip", "--student", "s1"]]
    {
        let pasted = paste(&desk, &desk.grade(arguments).stdout);
        assert_eq!(without_files(&pasted), without_files(&printed), "{arguments:?}");
    }
}

/// The suspects' file has another name in each submission.
fn without_files(replay: &str) -> Vec<&str> {
    replay.lines().map(|line| line.rsplit(".asm:").next().unwrap()).collect()
}
