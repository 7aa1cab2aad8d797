//! A source that grows without bound is refused by a process that has little memory and time.

use std::process::{Command, Output};

/// Runs `a.asm`, which is the first of `files`. On Linux it has 512 MiB of address space and 20 seconds of CPU.
fn run_capped(files: &[String]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    for (index, text) in files.iter().enumerate() {
        let name = if index == 0 { "a.asm".into() } else { format!("{index}.asm") };
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let binary = env!("CARGO_BIN_EXE_inarow");
    let mut command = Command::new(if cfg!(target_os = "linux") { "sh" } else { binary });
    if cfg!(target_os = "linux") {
        command.args(["-c", "ulimit -v 524288; ulimit -t 20; exec \"$0\" \"$@\"", binary]);
    }
    command.args(["run", "--max-steps", "3000000", "a.asm"]).current_dir(&folder).output().unwrap()
}

fn assert_ends(files: &[String], status: i32, words: &str) {
    let result = run_capped(files);
    let said = String::from_utf8_lossy(&result.stderr);
    assert!(
        result.status.code() == Some(status) && said.contains(words) && said.len() < 100_000,
        "{}: {said:.2000}",
        result.status
    );
}

/// `count` pieces, each made from its number and the one before.
fn chain(count: usize, piece: fn(usize, usize) -> String) -> String {
    (1..=count).map(|n| piece(n, n - 1)).collect()
}

#[test]
fn macros_that_multiply_or_nest_are_refused() {
    let doubling = chain(50, |n, m| format!(".macro m{n}\nm{m}\nm{m}\n.end_macro\n"));
    assert_ends(&[format!(".macro m0\n.end_macro\n{doubling}m50")], 2, "2000000 tokens");
    assert_ends(
        &[format!(".macro m0\nush $t0, 99999($t1)\n.end_macro\n{doubling}m50")],
        2,
        "500000 instructions",
    );
    let nesting = chain(100, |n, m| format!(".macro m{n}\nm{m}\n.end_macro\n"));
    assert_ends(&[format!("{nesting}m100")], 2, "64 macro calls");
}

#[test]
fn names_that_multiply_are_refused() {
    let doubling = chain(50, |n, m| format!(".eqv e{n} e{m} e{m}\n"));
    assert_ends(&[format!(".data\n.eqv e0 1\n{doubling}.byte e50")], 2, "2000000 tokens");
    assert_ends(&[".eqv a1 b1\n.eqv b1 a1\nli $t0, a1".into()], 65, "leads back to itself");
}

#[test]
fn includes_that_multiply_or_nest_are_refused() {
    let includes = |count, times| -> Vec<_> {
        let files = (1..=count).map(|next| format!(".include \"{next}.asm\"\n").repeat(times));
        files.chain(["nop".into()]).collect()
    };
    assert_ends(&includes(40, 2), 2, "past the limit");
    assert_ends(&includes(100, 1), 2, "64 includes");
    assert_ends(&[".include \"./a.asm\"".into()], 65, "includes itself");
    assert_ends(&[".include \"1.asm\"\n".repeat(100), "#".repeat(1 << 20)], 2, "16 MiB of source");
}

#[test]
fn huge_text_data_and_expressions_are_refused() {
    assert_ends(&["#".repeat(9 << 20)], 2, "8 MiB");
    assert_ends(&["a".repeat(1 << 20)], 2, "1000 bytes in a name");
    assert_ends(&[".data\n.word 0:2000000000".into()], 2, "64 MiB of data");
    assert_ends(&[".data\n.space 2000000000".into()], 2, "64 MiB of data");
    assert_ends(&[".data\n.word 0:2000000".into()], 65, "outside the data segment");
    assert_ends(&[format!("li $t0, {}1", "(".repeat(100_000))], 2, "64 levels");
}

#[test]
fn a_flood_of_mistakes_gets_a_short_answer() {
    assert_ends(&[chain(100_000, |n, _| format!("label{n}: j lable{n}\n"))], 65, "and 180 more");
    assert_ends(&[format!("nop\n.data\n.byte {}", "999 ".repeat(500_000))], 0, "and 180 more");
}

#[test]
fn a_running_program_stays_within_its_memory() {
    assert_ends(
        &["l: li $a0, 4096\nli $v0, 9\nsyscall\nsw $v0, ($v0)\nj l".into()],
        70,
        "the heap has only",
    );
    assert_ends(&["l: addi $sp, $sp, -4\nsw $ra, ($sp)\njal l".into()], 124, "limit");
    assert_ends(&["l: addi $a0, $a0, 1\nli $v0, 40\nsyscall\nj l".into()], 124, "limit");
    assert_ends(
        &["li $a0, 1\nmove $a1, $gp\nli $a2, 0x7fffffff\nli $v0, 15\nsyscall".into()],
        70,
        "out of range",
    );
}
