//! The cost of a whole process, and the commands that are measured.

use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use wait4::Wait4;

pub(crate) struct Cost {
    /// User and system time together.
    pub(crate) cpu_ms: f64,
    pub(crate) peak_mib: f64,
    /// What the process printed, so that a benchmark can check that it did the work.
    pub(crate) stdout: String,
}

/// The run with the median CPU time, out of `runs`. Every run must exit with `status`.
pub(crate) fn median_of(
    runs: usize,
    command: &mut Command,
    input: Option<&Path>,
    status: i32,
) -> Result<Cost> {
    let mut costs = (0..runs).map(|_| once(command, input, status)).collect::<Result<Vec<_>>>()?;
    costs.sort_by(|one, other| one.cpu_ms.total_cmp(&other.cpu_ms));
    Ok(costs.swap_remove(runs / 2))
}

fn once(command: &mut Command, input: Option<&Path>, status: i32) -> Result<Cost> {
    let stdin = input.map(File::open).transpose()?.map_or(Stdio::null(), Stdio::from);
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().with_context(|| format!("cannot start {command:?}"))?;
    let mut printed = Vec::new();
    child.stdout.take().context("no pipe")?.read_to_end(&mut printed)?;
    let used = child.wait4()?;
    ensure!(used.status.code() == Some(status), "{command:?} ended with {}", used.status);
    Ok(Cost {
        cpu_ms: (used.rusage.utime + used.rusage.stime).as_secs_f64() * 1000.0,
        peak_mib: used.rusage.maxrss as f64 / f64::from(1 << 20),
        stdout: String::from_utf8_lossy(&printed).into(),
    })
}

/// Our own binary, built as for a release.
pub(crate) fn inarow() -> Command {
    Command::new(env!("CARGO_BIN_EXE_inarow"))
}

/// Real MARS, if `INAROW_MARS` gives its command.
pub(crate) fn mars() -> Option<Command> {
    let words = shlex::split(&std::env::var("INAROW_MARS").ok()?)?;
    let mut mars = Command::new(words.first()?);
    mars.args(&words[1..]);
    Some(mars)
}

/// A program on the `PATH`, if it is installed.
pub(crate) fn installed(name: &str) -> Option<Command> {
    let path = std::env::var_os("PATH")?;
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    std::env::split_paths(&path)
        .any(|folder| folder.join(&file).is_file())
        .then(|| Command::new(name))
}

/// A path in the repository.
pub(crate) fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
