//! Everything in `tests/cases/released` but the programs was written by the released binary. Never write it again.

use inarow_classroom::Graded;
use serde_json::Value;
use std::collections::BTreeSet;
use std::process::Command;

const STORED: &str = "tests/cases/released";

/// What a command prints, if it ends with this status.
#[track_caller]
fn inarow(arguments: &str, status: i32) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_inarow"));
    let result = command.args(shlex::split(arguments).unwrap()).output().unwrap();
    let [printed, errors] =
        [result.stdout, result.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(result.status.code(), Some(status), "{printed}\n{errors}");
    printed
}

fn read(path: &str) -> String {
    std::fs::read_to_string(path).unwrap()
}

/// The path to every value that is not null, with its type. The items of a list share one path.
fn shape(value: &Value, path: &str) -> BTreeSet<String> {
    match value {
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, field)| shape(field, &format!("{path}.{key}"))).collect()
        }
        Value::Array(items) => {
            items.iter().flat_map(|item| shape(item, &format!("{path}[]"))).collect()
        }
        Value::Null => BTreeSet::new(),
        Value::Bool(_) => [format!("{path}: bool")].into(),
        Value::Number(_) => [format!("{path}: number")].into(),
        Value::String(_) => [format!("{path}: string")].into(),
    }
}

#[test]
fn its_recorded_cases_match_their_snapshots() {
    assert!(inarow(&format!("test {STORED}/cases"), 0).contains("6 passed"));
}

#[test]
fn its_printed_assignments_give_the_bundled_games_full_marks() {
    for name in ["connect3", "connect4"] {
        let grades = inarow(
            &format!("grade asm/{name}.asm --assignment {STORED}/{name}.toml --format csv"),
            0,
        );
        assert!(grades.contains(",pass,100,"), "{grades}");
    }
}

#[test]
fn its_results_can_be_read_and_a_regrade_keeps_their_fields() {
    let old: Value =
        serde_json::from_str(&read(&format!("{STORED}/results/results.json"))).unwrap();
    let graded: Vec<Graded> = serde_json::from_value(old["submissions"].clone()).unwrap();
    assert_eq!(graded.iter().map(|each| each.score().is_some()).collect::<Vec<_>>(), [true; 3]);

    let out = tempfile::tempdir().unwrap();
    let [decisions, results, grades] =
        ["decisions.toml", "results.json", "grades.csv"].map(|name| out.path().join(name));
    let decided =
        read(&format!("{STORED}/results/decisions.toml")) + "\n[students.typo]\nscore = 12\n";
    std::fs::write(&decisions, &decided).unwrap();
    let class = tempfile::tempdir().unwrap();
    for name in ["correct.asm", "missed-win.asm", "typo.asm"] {
        std::fs::copy(format!("examples/submissions/{name}"), class.path().join(name)).unwrap();
    }
    inarow(
        &format!(
            "grade --class {:?} --assignment {STORED}/connect4.toml --out {:?}",
            class.path(),
            out.path()
        ),
        0,
    );

    assert_eq!(std::fs::read_to_string(decisions).unwrap(), decided);
    let new: Value = serde_json::from_slice(&std::fs::read(results).unwrap()).unwrap();
    assert_eq!(new["submissions"][2]["score"], 12.0);
    assert_eq!(Vec::from_iter(shape(&old, "").difference(&shape(&new, ""))), [""; 0]);
    let header = |table: String| {
        table.lines().next().unwrap().split(',').map(String::from).collect::<BTreeSet<_>>()
    };
    let new_header = header(std::fs::read_to_string(grades).unwrap());
    assert!(header(read(&format!("{STORED}/results/grades.csv"))).is_subset(&new_header));
}
