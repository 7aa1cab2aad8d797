//! A scratch folder to run `inarow` in.

use crate::pack::{self, Files};
use serde_json::Value;
use std::path::PathBuf;
use std::process::{Command, Output};

pub(crate) const CORRECT: &[u8] = include_bytes!("../../examples/submissions/correct.asm");
pub(crate) const NO_STACKING: &[u8] = include_bytes!("../../examples/submissions/no-stacking.asm");
pub(crate) const MISSED_WIN: &[u8] = include_bytes!("../../examples/submissions/missed-win.asm");
pub(crate) const TYPO: &[u8] = include_bytes!("../../examples/submissions/typo.asm");
/// The ID in the header of [`CORRECT`].
pub(crate) const ZIP_NAME: &str = "2023141520809_MidtermProj.zip";

/// An assignment out of 100 that takes little play.
const SHORT: &str = r#"
version = 1
name = "short"
board = { width = 7, height = 6, line = 4 }
package = { zip_suffix = "_MidtermProj.zip" }
[checks]
assembles = 45
drop = 50
package-zip-name = 1
package-no-folder = 1
package-source-name = 1
package-header = 1
package-readme = 1
"#;

/// A zip as the handout wants it.
pub(crate) fn package(source: &[u8]) -> Vec<u8> {
    pack::zip(&[("connect.asm", source), ("readme.txt", b"It works.")])
}

pub(crate) struct Desk(tempfile::TempDir);

pub(crate) struct Ran {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Desk {
    pub(crate) fn with(files: Files) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("short.toml", SHORT);
        files.iter().for_each(|(name, bytes)| desk.write(name, bytes));
        desk
    }

    /// Makes the short assignment version 2, with more lines at its end.
    pub(crate) fn extend_assignment(&self, more: &str) {
        self.write("short.toml", SHORT.replace("version = 1", "version = 2") + more);
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_inarow"));
        command.current_dir(self.0.path()).args(arguments);
        command
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> Ran {
        self.command(arguments).output().unwrap().into()
    }

    /// Runs `inarow grade` on the short assignment.
    pub(crate) fn grade(&self, arguments: &[&str]) -> Ran {
        self.run(&[&["grade", "--assignment", "short.toml"], arguments].concat())
    }

    /// The result of one submission.
    pub(crate) fn result(&self, path: &str) -> Value {
        let ran = self.grade(&[path, "--format", "json"]);
        let results: Value = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
        results["submissions"][0].clone()
    }

    /// Grades a class into `out`, and gives `results.json`.
    pub(crate) fn class(&self, download: &str, more: &[&str]) -> Value {
        let ran = self.grade(&[&["--class", download, "--out", "out"], more].concat());
        assert_eq!(ran.status, 0, "{}", ran.stderr);
        serde_json::from_str(&self.read("out/results.json")).unwrap()
    }
}

/// The result of a zip of these files, under the right name.
pub(crate) fn result_of(files: Files) -> Value {
    Desk::with(&[(ZIP_NAME, &pack::zip(files))]).result(ZIP_NAME)
}

/// `ID STATUS` for each student.
pub(crate) fn roll(results: &Value) -> Vec<String> {
    let line = |each: &Value| format!("{} {}", text(&each["id"]), text(&each["status"]));
    results["submissions"].as_array().unwrap().iter().map(line).collect()
}

pub(crate) fn scores(results: &Value) -> Vec<Option<f64>> {
    results["submissions"].as_array().unwrap().iter().map(|each| each["score"].as_f64()).collect()
}

pub(crate) fn checks_with(result: &Value, status: &str) -> Vec<String> {
    let checks = result["checks"].as_array().unwrap().iter();
    checks.filter(|check| check["status"] == status).map(|check| text(&check["id"])).collect()
}

pub(crate) fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

#[track_caller]
pub(crate) fn assert_has(whole: impl ToString, part: &str) {
    let whole = whole.to_string();
    assert!(whole.contains(part), "`{part}` is not in:\n{whole}");
}

#[track_caller]
pub(crate) fn assert_review(result: &Value, reason: &str) {
    assert_eq!((&result["status"], &result["score"]), (&"review".into(), &Value::Null), "{result}");
    assert_has(&result["checks"][0]["summary"], reason);
}
