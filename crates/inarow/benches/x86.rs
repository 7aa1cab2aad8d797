//! The x86 interpreter beside the MIPS one, and how the MASM assembler's cost grows with the source.

use crate::measure::{inarow, median_of, project};
use crate::table::{Table, figure};
use anyhow::{Result, bail, ensure};
use inarow_machine::{InputMode, Limits, Output, Sandbox, Script, Stop};
use inarow_source::Disk;
use std::path::Path;

/// Twenty lines, with `#` for a number that keeps their names apart.
const PROCEDURE: &str = r#"
.data
text#  BYTE "Player one, choose a column: ", 0
cells# DWORD 0, 1, 2, 3, text#
.code
; Prints a prompt, then adds up some cells.
Sum# PROC USES ebx, count:DWORD
    LOCAL total:DWORD
    mWriteString text#
    mov  ecx, count
more:
    mov  eax, cells#[ecx * 4]       ; the next cell
    add  total, eax
    loop more
    .IF total == 0
        INVOKE Sum0, LENGTHOF cells#
    .ENDIF
    mov  eax, total
    ret
Sum# ENDP"#;

pub(crate) fn run() -> Result<()> {
    let table = Table::new(&[
        "Program",
        "Million instructions",
        "CPU ms",
        "Million per second",
        "MIPS twin",
        "x86 / MIPS",
    ]);
    for name in ["sieve", "fib"] {
        let twin = project("tests/cases/bench").join(name).with_extension("asm");
        let (millions, ms) =
            cost(&project("tests/cases/bench-masm").join(name).with_extension("asm"), &twin)?;
        let (twin_millions, twin_ms) = cost(&twin, &twin)?;
        let (rate, twin_rate) = (1000.0 * millions / ms, 1000.0 * twin_millions / twin_ms);
        table.row(&[
            name.into(),
            figure(millions),
            figure(ms),
            figure(rate),
            figure(twin_rate),
            format!("{:.2}", rate / twin_rate),
        ]);
    }
    println!();
    assembly()
}

/// The millions of instructions that a program runs on its twin's input, and the CPU time of the whole process.
fn cost(source: &Path, twin: &Path) -> Result<(f64, f64)> {
    let input = twin.with_extension("in");
    let cost = median_of(31, inarow().arg("run").arg(source), Some(&input), 0)?;
    ensure!(
        cost.stdout == std::fs::read_to_string(twin.with_extension("out"))?,
        "{} printed a wrong answer",
        source.display()
    );

    let mut sandbox =
        Sandbox::new(&*inarow_loader::load(&Disk, &[source.into()], None)?.program, 0);
    let mut script = Script::new(std::fs::read_to_string(input)?, InputMode::Lines);
    loop {
        match sandbox.advance(
            &mut Limits::new(u64::MAX, usize::MAX),
            &mut Output::default(),
            |_| {},
        ) {
            Stop::Read(read) => sandbox.reply(script.answer(read)),
            Stop::Exit(0) => return Ok((sandbox.guest().steps() as f64 / 1e6, cost.cpu_ms)),
            other => bail!("{} ended with {other:?}", source.display()),
        }
    }
}

fn assembly() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("long.asm");
    let table = Table::new(&["Lines of MASM", "CPU ms", "ms per 1000 lines", "Peak MiB"]);
    for lines in [2_000, 20_000, 200_000] {
        let body: String =
            (0..lines / 20).map(|n| PROCEDURE.replace('#', &n.to_string())).collect();
        std::fs::write(
            &path,
            format!("INCLUDE Irvine32.inc\nINCLUDE Macros.inc{body}\nstart: exit\nEND start"),
        )?;
        let cost = median_of(7, inarow().arg("run").arg(&path), None, 0)?;
        table.row(&[
            lines.to_string(),
            figure(cost.cpu_ms),
            figure(cost.cpu_ms * 1000.0 / f64::from(lines)),
            figure(cost.peak_mib),
        ]);
    }
    Ok(())
}
