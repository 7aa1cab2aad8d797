//! The autograder's scripts, run in Gradescope's documented folder layout.

use crate::pack::Files;
use crate::support::*;
use serde_json::Value;
use std::process::Command;

fn script(desk: &Desk, name: &str) -> bool {
    let mut command = Command::new("bash");
    command
        .arg(desk.path(name))
        .env("AUTOGRADER_DIR", desk.path(""))
        .output()
        .unwrap()
        .status
        .success()
}

fn submit(desk: &Desk, files: Files) -> Value {
    let _ = std::fs::remove_dir_all(desk.path("submission"));
    std::fs::create_dir(desk.path("submission")).unwrap();
    files.iter().for_each(|(name, bytes)| desk.write(&format!("submission/{name}"), bytes));
    assert!(script(desk, "run_autograder"));
    serde_json::from_str(&desk.read("results/results.json")).unwrap()
}

#[test]
fn the_autograder_always_writes_a_result() {
    let desk =
        Desk::with(&[("stand-in", &[b"\x7fELF\x02" as &[u8], &[0; 13], b"\x3e\0"].concat())]);
    // Packing the real binary is slow, and a new system's would rightly be refused.
    assert_eq!(
        desk.run(&["autograder", "--assignment", "short.toml", "--binary", "stand-in"]).status,
        0
    );
    let mut zip =
        zip::ZipArchive::new(std::fs::File::open(desk.path("autograder.zip")).unwrap()).unwrap();
    assert_eq!(zip.by_name("run_autograder").unwrap().unix_mode().unwrap() & 0o111, 0o111);
    zip.extract(desk.path("source")).unwrap();
    std::fs::copy(desk.path("source/run_autograder"), desk.path("run_autograder")).unwrap();

    assert!(!script(&desk, "source/setup.sh"));
    assert_has(&submit(&desk, &[("connect.asm", CORRECT)])["output"], "did not finish");

    desk.write(
        "source/inarow",
        format!("#!/bin/sh\nexec '{}' \"$@\"", env!("CARGO_BIN_EXE_inarow")),
    );
    assert!(script(&desk, "source/setup.sh"));
    assert_eq!(submit(&desk, &[("connect.asm", CORRECT), ("readme.txt", b"x")])["score"], 100.0);
    let failed = submit(&desk, &[("connect.asm", NO_STACKING)]);
    assert_eq!((&failed["score"], &failed["tests"][1]["status"]), (&50.0.into(), &"failed".into()));
    assert_has(&failed["tests"][1]["output"], "inarow replay connect.asm --assignment ");
    for files in [&[][..], &[("a.zip", &b"PK\x03\x04"[..])]] {
        let unjudged = submit(&desk, files);
        assert_has(&unjudged["output"], "must review");
        assert_eq!(unjudged["score"], 0.0);
        let tests = unjudged["tests"].as_array().unwrap();
        assert_eq!(tests.last().unwrap()["visibility"], "hidden");
        for test in tests {
            assert!(test["score"].is_number() && test["max_score"].is_number(), "{test}");
            assert!(test["status"] == "passed" || test["status"] == "failed", "{test}");
        }
    }
}
