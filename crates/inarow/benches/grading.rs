//! Whole gradings, beside the time that MARS takes to start and play one game.

use crate::measure::{Cost, inarow, mars, median_of, project};
use crate::table::{Table, figure};
use anyhow::{Context, Result, ensure};
use inarow_grader::Assignment;
use std::path::{Path, PathBuf};

const CORRECT: &str = "tests/cases/class/s15.asm";
const FAULTY: [&str; 3] = ["s01.asm", "s03.asm", "s11.asm"];
const ONE_GAME: &str = "3\n4\n3\n4\n3\n4\n3\n";

/// Programs that never settle into a game.
const HOPELESS: [(&str, &str); 4] = [
    ("silent endless loop", "again: j again"),
    ("printing endless loop", "again: li $v0, 1\n syscall\n j again"),
    (
        "unreadable",
        "again: li $v0, 5\n syscall\n xor $s0, $s0, $v0\n mul $s0, $s0, 40503\n addiu $s0, $s0, 1
         move $a0, $s0\n li $v0, 35\n syscall\n li $a0, 10\n li $v0, 11\n syscall\n j again",
    ),
    (
        "pictures of noise",
        "again: li $v0, 5\n syscall\n addu $s0, $s0, $v0\n li $t0, 0x100000
         pixel: mul $s0, $s0, 40503\n addiu $s0, $s0, 1\n sw $s0, 0x10040000($t0)
         addiu $t0, $t0, -4\n bgtz $t0, pixel\n j again",
    ),
];

/// Work that is added to each move of a correct game, enough to use up most of the budget: the row, the game, its
/// assignment, the line that the work follows, the work, and whether the game can still be judged.
const COSTLY: [(&str, &str, &str, &str, &str, bool); 3] = [
    (
        "slow instructions",
        "asm/connect3-masm.asm",
        "connect3",
        "call   ReadString",
        "pushad\n mov ecx, 30000\n @@: rol bx, 3\n xchg bx, dx\n adc dl, bl\n loop @B\n popad",
        false,
    ),
    (
        "repainted memory",
        CORRECT,
        "connect4",
        "move $s3, $v0",
        "li $fp, 100\n picture: li $k0, 0x300000\n addiu $k1, $k1, 1
         block: sw $k1, 0x10040000($k0)\n addiu $k0, $k0, -512\n bgtz $k0, block
         li $v0, 32\n li $a0, 5\n syscall\n addiu $fp, $fp, -1\n bgtz $fp, picture",
        false,
    ),
    (
        "screens of numbers",
        CORRECT,
        "connect4",
        "move $s3, $v0",
        "li $fp, 150\n page: li $k0, 100\n number: li $v0, 1\n move $a0, $k1\n addiu $k1, $k1, 7
         syscall\n li $v0, 11\n li $a0, 10\n syscall\n addiu $k0, $k0, -1\n bgtz $k0, number
         li $v0, 60\n syscall\n addiu $fp, $fp, -1\n bgtz $fp, page",
        true,
    ),
];

pub(crate) fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let write = |name: &str, text: &str| -> Result<PathBuf> {
        let path = scratch.path().join(name);
        std::fs::write(&path, text)?;
        Ok(path)
    };
    let mars_ms = one_game_in_mars(&write("game.in", ONE_GAME)?)?;
    println!("MARS starts and plays one game in {} ms.\n", figure(mars_ms));

    let table = Table::new(&["Program              ", "CPU ms", "Peak MiB", "Us / MARS"]);
    let row = |name: &str, cost: Cost| {
        let ratio = mars_ms.map(|ms| cost.cpu_ms / ms);
        table.row(&[name.into(), figure(cost.cpu_ms), figure(cost.peak_mib), figure(ratio)]);
    };
    row("s15.asm", grading(&project(CORRECT), "connect4", true)?);
    row("connect4.asm", grading(&project("asm/connect4.asm"), "connect4", true)?);
    for (name, source) in HOPELESS {
        row(name, grading(&write("hopeless.asm", source)?, "connect4", false)?);
    }
    for name in ["connect3.asm", "connect3-masm.asm"] {
        row(name, grading(&project("asm").join(name), "connect3", true)?);
    }
    for (file, assignment) in [("t01.asm", "tictactoe"), ("t05.asm", "gomoku")] {
        row(assignment, grading(&project("tests/cases/no-gravity").join(file), assignment, true)?);
    }
    for (name, game, assignment, line, work, passes) in COSTLY {
        let source = std::fs::read_to_string(project(game))?;
        let costly = write("costly.asm", &source.replacen(line, &format!("{line}\n{work}"), 1))?;
        row(name, grading(&costly, assignment, passes)?);
    }

    let built_in = Assignment::built_in_files().find(|(name, _)| *name == "connect4");
    let no_search =
        built_in.context("no connect4")?.1.replace("search_steps =", "search_steps = 0 #");
    let no_search = write("no-search.toml", &no_search)?;
    println!();
    let table = Table::new(&["Suspects for", "CPU ms without", "With", "More / MARS"]);
    for name in FAULTY {
        let source = project("tests/cases/class").join(name);
        let without = grading(&source, &no_search.to_string_lossy(), false)?.cpu_ms;
        let with = grading(&source, "connect4", false)?.cpu_ms;
        let ratio = mars_ms.map(|ms| (with - without) / ms);
        table.row(&[name.into(), figure(without), figure(with), figure(ratio)]);
    }
    Ok(())
}

fn one_game_in_mars(input: &Path) -> Result<Option<f64>> {
    let Some(mut mars) = mars() else { return Ok(None) };
    let cost = median_of(5, mars.arg("nc").arg(project(CORRECT)), Some(input), 0)?;
    ensure!(cost.stdout.contains("You won"), "MARS did not finish the game");
    Ok(Some(cost.cpu_ms))
}

/// The exit status shows that the grading reached the right verdict.
fn grading(source: &Path, assignment: &str, passes: bool) -> Result<Cost> {
    let mut command = inarow();
    command.arg("grade").arg(source).args(["--assignment", assignment]);
    median_of(5, &mut command, None, i32::from(!passes))
}
