//! A fork of a paused MIPS machine, two writes and its disposal, beside a copy of 1 MiB.

use crate::table::{Table, figure};
use anyhow::{Result, ensure};
use inarow_machine::{Boot, Output, Pause, Reply};
use inarow_source::MemoryFolder;
use std::hint::black_box;
use std::time::Instant;

/// Fills its data, waits for a number, then writes it to its data and to its stack.
const PROGRAM: &str = "
        .data
cells:  .byte 1:SIZE
        .text
        la $s0, cells
        sw $s0, ($sp)
        li $v0, 5
        syscall
        sw $v0, ($s0)
        sw $v0, ($sp)
";

pub(crate) fn run() -> Result<()> {
    let (source, mut target) = (vec![1u8; 1 << 20], vec![2u8; 1 << 20]);
    let table = Table::new(&[
        "Guest data",
        "Fork ns",
        "With two writes ns",
        "Copy of 1 MiB ns",
        "Copy / fork and writes",
    ]);
    for (label, size) in [("1 KiB", 1 << 10), ("64 KiB", 64 << 10), ("1 MiB", 1 << 20)] {
        let folder =
            MemoryFolder::from_iter([("fork.asm", PROGRAM.replace("SIZE", &size.to_string()))]);
        let mut paused =
            inarow_loader::load(&folder, &["fork.asm".into()], None)?.program.boot(Boot::default());
        let mut output = Output::default();
        ensure!(matches!(paused.run(100, &mut output), Pause::Request(_)));
        paused.reply(Reply::Line("7".into()));

        let fork = nanoseconds(1000, || drop(black_box(paused.fork())));
        let written = nanoseconds(1000, || drop(black_box(paused.fork().run(2, &mut output))));
        let copy = nanoseconds(10, || black_box(&mut target).copy_from_slice(black_box(&source)));
        table.row(&[
            label.into(),
            figure(fork),
            figure(written),
            figure(copy),
            figure(copy / written),
        ]);
    }
    Ok(())
}

/// The time of one call, in the median batch. Batches are short, so that few of them are interrupted.
fn nanoseconds(calls: u32, mut work: impl FnMut()) -> f64 {
    let mut batches = [(); 1001].map(|()| {
        let start = Instant::now();
        (0..calls).for_each(|_| work());
        start.elapsed()
    });
    batches.sort();
    batches[batches.len() / 2].as_secs_f64() * 1e9 / f64::from(calls)
}
