//! Programs whose output was recorded from SPIM 8.0 and from the CS 0447 fork of MARS.

use crate::generator::program;
use crate::support::{beside, cases, command_in};
use inarow_mips::Dialect;
use std::fs;
use std::path::Path;
use std::process::Command;

const TOOLS: [(&str, Dialect); 2] = [("spim", Dialect::Spim), ("cs0447", Dialect::Cs0447)];
const RECORDED: u64 = 3;

/// Runs a command on `case.asm` in an empty folder, and gives its output and its errors.
fn run(mut command: Command, source: &str, input: &str) -> (Vec<u8>, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("case.asm"), source).unwrap();
    fs::write(folder.path().join("input"), input).unwrap();
    let input = fs::File::open(folder.path().join("input")).unwrap();
    let result = command.arg("case.asm").current_dir(&folder).stdin(input).output().unwrap();
    let errors = String::from_utf8_lossy(&result.stderr).into();
    assert!(result.status.success(), "{errors}");
    (result.stdout, errors)
}

fn ours(tool: &str, source: &str, input: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_inarow"));
    command.args(["run", "--max-steps", "10000000", "--dialect", tool]);
    let (printed, warnings) = run(command, source, input);
    assert!(!warnings.contains("will refuse"), "{warnings}");
    printed.escape_ascii().to_string()
}

fn real(tool: &str, source: &str, input: &str) -> Vec<u8> {
    const BANNER_LINES: usize = 5;
    let mut command = command_in(&format!("INAROW_{}", tool.to_uppercase()));
    if tool == "cs0447" {
        command.args(["nc", "me", "sm", "ae2", "se3"]);
        return run(command, source, input).0;
    }
    command.args(["-quiet", "-file"]);
    let (printed, errors) = run(command, source, input);
    assert!(!errors.contains("syntax error"), "{errors}");
    printed.splitn(BANNER_LINES + 1, |&byte| byte == b'\n').last().unwrap().into()
}

#[test]
fn every_program_prints_what_its_tool_printed() {
    for (tool, _) in TOOLS {
        for path in cases(tool, "asm") {
            let recorded = fs::read(path.with_extension("out")).unwrap().escape_ascii().to_string();
            let printed = ours(tool, &beside(&path, "asm"), &beside(&path, "in"));
            assert_eq!(printed, recorded, "{}", path.display());
        }
    }
}

#[test]
#[ignore = "needs SPIM and the CS 0447 fork"]
fn record() {
    for (tool, dialect) in TOOLS {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(tool);
        for seed in 0..RECORDED {
            fs::write(folder.join(format!("random-{seed}.asm")), program(seed, 300, dialect))
                .unwrap();
        }
        for path in cases(tool, "asm") {
            let printed = real(tool, &beside(&path, "asm"), &beside(&path, "in"));
            fs::write(path.with_extension("out"), printed).unwrap();
        }
    }
}

#[test]
#[ignore = "needs SPIM and the CS 0447 fork"]
fn many_more_match_the_real_tools() {
    let mut differing = Vec::new();
    for (tool, dialect) in TOOLS {
        for seed in RECORDED..RECORDED + 40 {
            let source = program(seed, 1500, dialect);
            if ours(tool, &source, "") != real(tool, &source, "").escape_ascii().to_string() {
                let path = format!("{}/{tool}-{seed}.asm", env!("CARGO_TARGET_TMPDIR"));
                fs::write(&path, source).unwrap();
                differing.push(path);
            }
        }
    }
    assert_eq!(differing, [""; 0]);
}
