//! A mistake in a lab's file is reported with its line.

use crate::support::*;

const LAB: &str = r#"[[output]]
id = "doubles"
points = 2
input = "21\n"
expect = "42"
match = "loose"

[[call]]
id = "sums"
points = 3
label = "sum"
data = { list = { words = [4, 5, -2] } }
args = ["list", 3]
returns = 7
after = { list = { words = [4, 5, -3] } }
"#;

#[test]
fn a_mistake_is_reported_at_its_line() {
    parse(LAB, &[]).unwrap();
    for (right, wrong, cause) in [
        ("\"loose\"", "\"lose\"", "expected `exact` or `loose`"),
        ("expect =", "expected =", "unknown field `expected`"),
        ("points = 3", "points = -3", "from 0"),
        ("\"sums\"", "\"Doubles\"", "already a check `Doubles`"),
        ("\"sums\"", "\"assembles\"", "already a check"),
        ("\"sums\"", "\"my sums\"", "an id has"),
        ("\"sum\"", "\"sum:\"", "no colon"),
        ("\"21\\n\"", "21", "text in quotes"),
        ("words = [4, 5, -2]", "word = [4]", "did you mean `words`"),
        ("words = [4, 5, -2]", "bytes = [256]", "256 does not fit in 8 bits"),
        ("words = [4, 5, -2]", "words = [1.5]", "whole number"),
        ("words = [4, 5, -2]", "words = 0", "`count`"),
        ("words = [4, 5, -2]", "words = 0, count = 99999999", "from 0 to 10000"),
        ("{ list = { words = [4, 5, -2] }", "{ other = 1, list = [4, 5, 6]", "use `set`"),
        ("[\"list\", 3]", "[\"lst\", 3]", "did you mean `list`"),
        ("[\"list\", 3]", "[\"list\", 5_000_000_000]", "does not fit in 32 bits"),
        ("[\"list\", 3]", "[\"list\", { min = 3, max = 1 }]", "more than `max`"),
        ("[\"list\", 3]", "[\"list\", { min = 3 }]", "both `min` and `max`"),
        ("[\"list\", 3]", "[\"list\", { one_of = [] }]", "needs a list"),
        ("returns = 7", "returns = { min = 1, max = 2 }", "cannot be a range"),
        ("returns = 7", "returns = { v9 = 1 }", "not a register"),
        ("returns = 7", "registers = { a0 = 1, eax = 2 }", "does not go with"),
        ("returns = 7", "compare = [\"result\"]", "needs a model"),
        ("returns = 7", "cases = 5", "needs a range"),
        ("after = { list", "after = { lists", "did you mean `list`"),
        ("match = \"loose\"", "snapshot = \"a.b\"", "its own `input`"),
        ("[[output]]", "model = 'lost.asm'\n[[output]]", "no file named labs/lost.asm"),
        ("[[output]]", "checks = { draw = 1 }\n[[output]]", "checks a game"),
        ("[[output]]", "checks = { asembles = 1 }\n[[output]]", "did you mean `assembles`"),
    ] {
        let line = LAB.lines().position(|line| line.contains(right)).unwrap() + 3;
        let error = parse(&LAB.replace(right, wrong), &[]).expect_err(wrong);
        assert!(error.starts_with(&format!("labs/lab.toml:{line}:")), "{wrong}: {error}");
        assert!(error.contains(cause), "{wrong}: {error}");
    }
}

#[test]
fn a_case_or_a_file_that_makes_no_sense_is_refused() {
    let board = "board = { width = 7, height = 6, line = 4 }\n";
    for (text, cause) in [
        (LAB.replace("expect = \"42\"", ""), ":4:6: error: with no `expect`"),
        (LAB.replace("-3]", "-3, 0]"), ":11:6: error: `after` has 16 bytes"),
        (calling("args = [{ min = 0, max = 1 }]"), "has no answer"),
        (calling("").replace("points = 1", "points = 0"), "no check is worth any points"),
        (format!("{board}{LAB}"), "has no [board]"),
        (String::new(), "needs a [board], or else"),
    ] {
        let error = parse(&text, &[]).expect_err(cause);
        assert!(error.contains(cause), "{error}");
    }
}
