//! A whole class, beside MARS playing one game of each submission on the same cores.

use crate::measure::{inarow, mars, median_of, project};
use crate::table::{Table, figure};
use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;
use zip::write::SimpleFileOptions;

const CLASS: usize = 200;
/// Ends the game of the sample that loops for ever.
const MARS_STEPS: &str = "1000000";

/// A sample program, and the input of one game of it.
struct Sample {
    source: String,
    game: String,
}

pub(crate) fn run() -> Result<()> {
    let (samples, folder) = (samples()?, tempfile::tempdir()?);
    let table = Table::new(&["Run", "Students", "Wall s", "CPU s", "Peak MiB"]);
    let row = |name: &str, students: usize, [wall, cpu, peak]: [f64; 3]| {
        table.row(&[name.into(), students.to_string(), figure(wall), figure(cpu), figure(peak)]);
    };
    row("inarow", CLASS, grade(&samples, CLASS, folder.path())?);
    if mars().is_some() {
        row("MARS", CLASS, play_in_mars(&samples, folder.path())?);
    }
    row("inarow", CLASS * 10, grade(&samples, CLASS * 10, folder.path())?);
    Ok(())
}

/// Comparing ten classes' programs, beside grading one class. Each student has a sample's game, two routines that 80
/// have, which is just too few to be dropped as common, and a routine of their own that one in a hundred copies.
pub(crate) fn similar() -> Result<()> {
    let (samples, folder, students) = (samples()?, tempfile::tempdir()?, CLASS * 10);
    let routine = |seed: usize| {
        let store = |step: usize| format!("li $t0, {}\nsw $t0, ($a0)\n", 200 + seed * 100 + step);
        format!("\n.text\n{}jr $ra\n", (0..60).map(store).collect::<String>())
    };
    let source = |student: usize| {
        let (shared, own) =
            ([student % 25, 25 + student / 80], student - usize::from(student % 100 == 1));
        source(&samples, student) + &shared.map(routine).concat() + &routine(100 + own)
    };
    let mut command = inarow();
    command.arg("similar").arg(download(students, source, folder.path())?);
    let cost = median_of(1, command.arg("--out").arg(folder.path().join("pairs")), None, 0)?;
    ensure!(cost.stdout.starts_with(&format!("{} pairs", students / 100)), "{}", cost.stdout);
    let [_, grading, peak] = grade(&samples, CLASS, folder.path())?;
    let table = Table::new(&["Run", "Students", "CPU s", "Peak MiB"]);
    table.row(&[
        "similar".into(),
        students.to_string(),
        figure(cost.cpu_ms / 1000.0),
        figure(cost.peak_mib),
    ]);
    table.row(&["grade".into(), CLASS.to_string(), figure(grading), figure(peak)]);
    Ok(())
}

fn samples() -> Result<Vec<Sample>> {
    let folder = project("tests/cases/class");
    let sample = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        let source = fs::read_to_string(folder.join(fields[0]))?;
        Ok(Sample { source, game: fields[fields.len() - 1].replace("\\n", "\n") })
    };
    fs::read_to_string(folder.join("labels.tsv"))?.lines().skip(1).map(sample).collect()
}

/// A sample with a greeting of its own, which also moves the data after it. No two are the same program.
fn source(samples: &[Sample], student: usize) -> String {
    let padding = " ".repeat(student / samples.len() % 40);
    let greeting = format!("elcome: .ascii \"Student {student}{padding}\\n");
    samples[student % samples.len()].source.replacen("elcome: .ascii \"", &greeting, 1)
}

fn write_zip(path: &Path, files: impl Iterator<Item = Result<(String, Vec<u8>)>>) -> Result<()> {
    let mut zip = zip::ZipWriter::new(File::create(path)?);
    for file in files {
        let (name, bytes) = file?;
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
    }
    zip.finish()?;
    Ok(())
}

/// A Blackboard download of zips.
fn download(students: usize, source: impl Fn(usize) -> String, folder: &Path) -> Result<PathBuf> {
    let (path, upload) = (folder.join("download.zip"), folder.join("upload.zip"));
    let uploads = (0..students).map(|student| {
        let source = source(student);
        ensure!(source.contains(&format!("\"Student {student}")), "a sample has no greeting");
        let files = [("connect.asm", source), ("readme.txt", "It works.".into())];
        write_zip(&upload, files.into_iter().map(|(name, text)| Ok((name.into(), text.into()))))?;
        let name =
            format!("Midterm_{student}_attempt_2025-03-14-09-00-00_{student}_MidtermProj.zip");
        Ok((name, fs::read(&upload)?))
    });
    write_zip(&path, uploads)?;
    Ok(path)
}

/// Wall seconds, CPU seconds and peak MiB.
fn grade(samples: &[Sample], students: usize, folder: &Path) -> Result<[f64; 3]> {
    let mut command = inarow();
    command.args(["grade", "--assignment", "connect4", "--out"]).arg(folder.join("results"));
    command.arg("--class").arg(download(students, |student| source(samples, student), folder)?);
    let start = Instant::now();
    let cost = median_of(1, &mut command, None, 0)?;
    let all_graded =
        cost.stdout.starts_with(&format!("{students} ")) && cost.stdout.contains(" 0 to review");
    ensure!(all_graded, "not everyone was graded:\n{}", cost.stdout);
    Ok([start.elapsed().as_secs_f64(), cost.cpu_ms / 1000.0, cost.peak_mib])
}

fn play_in_mars(samples: &[Sample], folder: &Path) -> Result<[f64; 3]> {
    let play = |student: usize| {
        let [program, game] = ["asm", "in"].map(|kind| folder.join(format!("{student}.{kind}")));
        fs::write(&program, source(samples, student))?;
        fs::write(&game, &samples[student % samples.len()].game)?;
        let mut mars = mars().context("no MARS")?;
        median_of(1, mars.args(["nc", MARS_STEPS]).arg(program), Some(&game), 0)
    };
    let start = Instant::now();
    let costs = (0..CLASS).into_par_iter().map(play).collect::<Result<Vec<_>>>()?;
    let cpu_ms: f64 = costs.iter().map(|cost| cost.cpu_ms).sum();
    let peak = costs.iter().map(|cost| cost.peak_mib).fold(0.0, f64::max);
    Ok([start.elapsed().as_secs_f64(), cpu_ms / 1000.0, peak])
}
