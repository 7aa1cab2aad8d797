//! Endless input, endless output and huge files are refused by a process that has little memory and time.

use crate::support::{BINARY, Desk, Finished, printing};
use std::process::Command;

/// Runs `inarow` with `arguments` in a shell, in 512 MiB of address space and 20 seconds of CPU.
fn capped(desk: &Desk, arguments: &str) -> Finished {
    let script = format!("ulimit -v 524288; ulimit -t 20; exec \"$0\" {arguments}");
    let mut shell = Command::new("sh");
    // Each thread reserves address space, and the cap must hold on any number of cores.
    shell.args(["-c", &script, BINARY]).env("RAYON_NUM_THREADS", "1").current_dir(desk.path(""));
    shell.output().unwrap().into()
}

fn endless_printer() -> Desk {
    let desk = Desk::new();
    desk.write("yes.asm", printing(&"y".repeat(999)) + "again: syscall\nj again");
    desk
}

#[test]
fn a_line_of_input_without_end() {
    capped(&Desk::with("greet.asm"), "run greet.asm < /dev/zero").exits(2).reports("1 MiB");
}

#[test]
fn output_without_end() {
    let desk = endless_printer();
    capped(&desk, "run yes.asm > /dev/null").exits(124).reports("268435456 bytes of output");
    desk.write("yes.a.in", "");
    let report = capped(&desk, "test").exits(1).prints("stopped at the output limit");
    assert!(report.stdout.len() < 2000);
}

#[test]
fn a_case_with_a_huge_file() {
    for (extension, limit) in [("in", "16 MiB"), ("snap", "512 MiB"), ("toml", "limit")] {
        let desk = Desk::with("greet.asm");
        desk.write("greet.a.in", "");
        let sparse = std::fs::File::create(desk.path(&format!("greet.a.{extension}"))).unwrap();
        sparse.set_len(1 << 30).unwrap();
        capped(&desk, "test").exits(2).prints(limit);
    }
}
