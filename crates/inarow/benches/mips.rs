//! The MIPS interpreter beside MARS and spim, start-up and assembly included.

use crate::measure::{Cost, inarow, installed, mars, median_of, project};
use crate::table::{Table, figure};
use anyhow::{Result, ensure};
use std::process::Command;

const WORKLOADS: [&str; 4] = ["sieve", "fib", "matmul", "playouts"];

pub(crate) fn run() -> Result<()> {
    let table = Table::new(&[
        "Program",
        "CPU ms",
        "Peak MiB",
        "MARS ms",
        "MARS / us",
        "MARS MiB",
        "spim ms",
        "spim / us",
        "QEMU ms",
    ]);
    let speedups =
        WORKLOADS.iter().map(|name| compare(name, &table)).collect::<Result<Vec<_>>>()?;
    compare("hello", &table)?;
    let mean = |peer: usize| {
        let product: Option<f64> = speedups.iter().map(|each| each[peer]).product();
        figure(product.map(|product| product.powf(1.0 / speedups.len() as f64)))
    };
    println!("\nGeometric mean of the first four: {} times MARS, {} times spim.", mean(0), mean(1));
    Ok(())
}

/// Prints a row, and gives how many times faster we are than each peer.
fn compare(name: &str, table: &Table) -> Result<[Option<f64>; 2]> {
    let source = project("tests/cases/bench").join(name).with_extension("asm");
    let answer = std::fs::read_to_string(source.with_extension("out"))?;
    let cost = |mut command: Command, option: &str, runs| -> Result<Cost> {
        let cost = median_of(
            runs,
            command.arg(option).arg(&source),
            Some(&source.with_extension("in")),
            0,
        )?;
        ensure!(
            cost.stdout.replace('\r', "").contains(&answer),
            "{command:?} printed a wrong answer"
        );
        Ok(cost)
    };
    let ours = cost(inarow(), "run", 21)?;
    let mars = mars().map(|mars| cost(mars, "nc", 3)).transpose()?;
    let spim = installed("spim").map(|spim| cost(spim, "-file", 3)).transpose()?;
    let [mars_ms, spim_ms] = [&mars, &spim].map(|peer| peer.as_ref().map(|cost| cost.cpu_ms));
    let speedups = [mars_ms, spim_ms].map(|ms| ms.map(|ms| ms / ours.cpu_ms));
    table.row(&[
        name.into(),
        figure(ours.cpu_ms),
        figure(ours.peak_mib),
        figure(mars_ms),
        figure(speedups[0]),
        figure(mars.map(|cost| cost.peak_mib)),
        figure(spim_ms),
        figure(speedups[1]),
        figure(if WORKLOADS.contains(&name) { crate::qemu::cpu_ms(&source)? } else { None }),
    ]);
    Ok(speedups)
}
