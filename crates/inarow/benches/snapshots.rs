//! A thousand small snapshot cases, beside five starts of MARS.

use crate::measure::{inarow, mars, median_of, project};
use crate::table::{Table, figure};
use anyhow::{Result, ensure};
use std::path::Path;

const CASES: usize = 1000;
const MARS_STARTS: f64 = 5.0;

pub(crate) fn run() -> Result<()> {
    let hello = project("tests/cases/bench/hello.asm");
    let start =
        mars().map(|mut mars| median_of(5, mars.arg("nc").arg(hello), None, 0)).transpose()?;
    let starts_ms = start.map(|cost| cost.cpu_ms * MARS_STARTS);
    let table = Table::new(&[
        "1,000 cases of        ",
        "CPU ms",
        "Peak MiB",
        "5 MARS starts ms",
        "MARS / us",
    ]);
    let number: fn(usize) -> String = |case| format!("{case}\n");
    for (name, source, programs, input) in [
        ("one small program", "examples/double/double.asm", 1, number),
        ("1,000 small programs", "examples/double/double.asm", CASES, number),
        ("a Connect Four game", "asm/connect4.asm", 1, short_game),
    ] {
        let folder = tempfile::tempdir()?;
        write_cases(folder.path(), &project(source), programs, input)?;
        median_of(1, inarow().args(["test", "--accept"]).arg(folder.path()), None, 0)?;
        let ours = median_of(11, inarow().arg("test").arg(folder.path()), None, 0)?;
        ensure!(ours.stdout.ends_with(&format!("\n{CASES} passed.\n")), "not every case ran");
        table.row(&[
            name.into(),
            figure(ours.cpu_ms),
            figure(ours.peak_mib),
            figure(starts_ms),
            figure(starts_ms.map(|ms| ms / ours.cpu_ms)),
        ]);
    }
    Ok(())
}

/// Seven moves, in which the first player fills a column.
fn short_game(case: usize) -> String {
    let (first, second) = (case % 7, (case + 1 + case / 7 % 6) % 7);
    format!("{first}\n{second}\n").repeat(3) + &format!("{first}\n")
}

fn write_cases(
    folder: &Path,
    source: &Path,
    programs: usize,
    input: fn(usize) -> String,
) -> Result<()> {
    for program in 0..programs {
        std::fs::copy(source, folder.join(format!("p{program}.asm")))?;
    }
    for case in 0..CASES {
        std::fs::write(folder.join(format!("p{}.{case}.in", case % programs)), input(case))?;
    }
    Ok(())
}
