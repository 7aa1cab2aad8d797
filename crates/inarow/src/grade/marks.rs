//! The files in the folder of results that hold a person's marks.

use inarow_classroom::{Download, Marks};
use inarow_grader::Assignment;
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
    let paths = [MARKS].into_iter().chain(SAVED_AS).filter_map(|name| Some(out?.join(name)));
    paths.filter(|path| path.exists()).try_for_each(|path| marks.read(&path))?;
    Ok(marks)
}
