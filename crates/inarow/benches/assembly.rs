//! How the MIPS assembler's time and memory grow with the source.

use crate::measure::{inarow, mars, median_of};
use crate::table::{Table, figure};
use anyhow::Result;

/// Twenty lines, with `@` for a number that keeps their labels apart.
const PROCEDURE: &str = r#"
        .data
text@:  .asciiz "Player one, choose a column: "
cells@: .word 0, 1, 2, 3, text@
        .text
# Prints a prompt, then adds up some cells.
sum@:   save ($ra)
        la $a0, text@
        li $v0, PRINT
        syscall
        li $t0, 0
loop@:  lw $t1, cells@($t0)     # the next cell
        add $t2, $t2, $t1
        addi $t0, $t0, 4
        blt $t0, 16, loop@
        beqz $t2, done@
        jal sum0
done@:  lw $ra, ($sp)
        addi $sp, $sp, 4
        jr $ra"#;

const HEADER: &str = ".eqv PRINT 4\n.macro save (%r)\naddi $sp, $sp, -4\nsw %r, ($sp)\n.end_macro";

pub(crate) fn run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("long.asm");
    let table =
        Table::new(&["Lines", "CPU ms", "ms per 1000 lines", "Peak MiB", "MARS ms", "MARS / us"]);
    for lines in [1_500, 15_000, 150_000] {
        let body: String =
            (0..lines / 20).map(|n| PROCEDURE.replace('@', &n.to_string())).collect();
        std::fs::write(&path, format!("{HEADER}{body}"))?;
        let options = ["nc", "a", "ae1"];
        let ours = median_of(7, inarow().arg("mars").args(options).arg(&path), None, 0)?;
        let mars = mars().filter(|_| lines <= 15_000);
        let mars = mars
            .map(|mut mars| median_of(1, mars.args(options).arg(&path), None, 0))
            .transpose()?;
        let mars_ms = mars.map(|cost| cost.cpu_ms);
        table.row(&[
            lines.to_string(),
            figure(ours.cpu_ms),
            figure(ours.cpu_ms * 1000.0 / f64::from(lines)),
            figure(ours.peak_mib),
            figure(mars_ms),
            figure(mars_ms.map(|ms| ms / ours.cpu_ms)),
        ]);
    }
    Ok(())
}
