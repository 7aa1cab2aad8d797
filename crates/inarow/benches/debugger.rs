//! One step back after 100 million instructions, beside running them.

use crate::measure::{inarow, median_of};
use crate::table::{Table, figure};
use anyhow::{Result, ensure};
use inarow_debugger::{Debugger, Setup};
use inarow_source::Disk;
use std::path::Path;
use std::time::Instant;

const STEPS: u64 = 100_000_000;
const TRIALS: u64 = 7;

/// Each adds to every word of a table, round and round, so that no checkpoint can share it with another.
const MIPS: &str = "
        .data
table:  .space SIZE
        .text
round:  li $s0, 0
cell:   jal bump
        addi $s0, $s0, 4
        blt $s0, SIZE, cell
        j round
bump:   lw $t0, table($s0)
        addiu $t0, $t0, 1
        sw $t0, table($s0)
        jr $ra
";
const MASM: &str = "
INCLUDE Irvine32.inc
.data?
table BYTE SIZE DUP(?)
.code
main PROC
round:  mov esi, 0
cell:   call bump
        add esi, 4
        cmp esi, SIZE
        jb cell
        jmp round
main ENDP
bump PROC
        inc DWORD PTR table[esi]
        ret
bump ENDP
END main
";

pub(crate) fn run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (source, commands) = (folder.path().join("table.asm"), folder.path().join("commands"));
    std::fs::write(&commands, "continue\nback\n")?;
    let cases = [("MIPS", MIPS), ("MASM", MASM)].into_iter();
    let cases = cases.flat_map(|(name, text)| {
        [1, 1024].map(|kib| (name, kib, text.replace("SIZE", &(kib << 10).to_string())))
    });
    // The processes come first, because a child's peak memory starts from its parent's.
    let mut rows = Vec::new();
    for (name, kib, text) in cases {
        std::fs::write(&source, &text)?;
        let limit = format!("--max-steps={STEPS}");
        let run = median_of(3, inarow().arg("run").arg(&source).arg(&limit), None, 124)?;
        let session =
            median_of(1, inarow().arg("debug").arg(&source).arg(&limit), Some(&commands), 0)?;
        ensure!(
            session.stdout.contains(&format!("after {STEPS} instructions")),
            "{}",
            session.stdout
        );
        rows.push((format!("{name}, {kib} KiB"), text, run.cpu_ms, session.peak_mib));
    }
    let table =
        Table::new(&["Program and table", "Run, CPU ms", "Back, ms", "Run / back", "Peak MiB"]);
    for (name, text, run_ms, peak) in rows {
        std::fs::write(&source, text)?;
        let back_ms = back_ms(&source)?;
        table.row(&[name, figure(run_ms), figure(back_ms), figure(run_ms / back_ms), figure(peak)]);
    }
    Ok(())
}

/// The median time of the first `back` of a session. Each trial stops at another distance from its last checkpoint.
fn back_ms(source: &Path) -> Result<f64> {
    let program = inarow_loader::load(&Disk, &[source.into()], None)?.program;
    let mut times = Vec::new();
    for trial in 0..TRIALS {
        let mut setup = Setup::default();
        setup.max_steps = STEPS + trial * 20_000;
        let mut debugger = Debugger::new(&*program, setup);
        debugger.obey("continue", &mut || false)?;
        let (steps, start) = (debugger.steps(), Instant::now());
        debugger.obey("back", &mut || false)?;
        times.push(start.elapsed());
        ensure!((1..10).contains(&(steps - debugger.steps())), "it did not go back by one line");
    }
    times.sort();
    Ok(times[times.len() / 2].as_secs_f64() * 1000.0)
}
