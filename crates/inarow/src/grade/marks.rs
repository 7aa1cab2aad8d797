//! The files in the folder of results that hold a person's marks.

use inarow_classroom::{Download, Marks};
use inarow_grader::Assignment;
use std::fs::DirEntry;
use std::path::Path;

pub(super) const MARKS: &str = "marks.csv";
/// What "Save as" makes of it. The last three cannot be read, and the error says so.
const SAVED_AS: [&str; 5] = ["marks.xlsx", "marks.tsv", "marks.xls", "marks.ods", "marks.numbers"];

pub(super) fn load(
    out: Option<&Path>,
    assignment: &Assignment,
    download: &Download,
) -> anyhow::Result<Marks> {
    let mut marks = Marks::new(assignment, download);
    let entries = out.into_iter().flat_map(Path::read_dir).flatten().flatten();
    let is_marks = |entry: &DirEntry| {
        [MARKS].iter().chain(&SAVED_AS).any(|name| entry.file_name().eq_ignore_ascii_case(name))
    };
    let mut paths: Vec<_> = entries.filter(is_marks).map(|entry| entry.path()).collect();
    paths.sort();
    paths.iter().try_for_each(|path| marks.read(path))?;
    Ok(marks)
}
