//! The lines of the source, and the instructions that start them.

use crate::Error;
use inarow_machine::Chart;
use inarow_source::{FileId, Sources};
use std::path::Path;

/// A line of a source file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Line {
    pub file: FileId,
    /// From 1.
    pub number: usize,
}

impl Line {
    pub fn new(file: FileId, number: usize) -> Self {
        Self { file, number }
    }

    /// `FILE:LINE`
    pub fn place(self, sources: &Sources) -> String {
        format!("{}:{}", sources.path(self.file).display(), self.number)
    }

    pub(crate) fn text(self, sources: &Sources) -> &str {
        sources.text(self.file).lines().nth(self.number - 1).unwrap_or_default()
    }
}

pub(crate) struct Listing {
    pub(crate) chart: Chart,
    /// The first instruction of each line, in order of address. A pseudo-instruction or a macro call has several.
    starts: Vec<(u32, Line)>,
}

impl Listing {
    pub(crate) fn new(chart: Chart) -> Self {
        let line = |code: &inarow_machine::Code| {
            (code.address, Line::new(code.span.file(), chart.sources.line(code.span)))
        };
        let mut starts: Vec<_> = chart.code.iter().map(line).collect();
        starts.dedup_by_key(|&mut (_, line)| line);
        Self { chart, starts }
    }

    pub(crate) fn starts_line(&self, address: u32) -> bool {
        self.starts.binary_search_by_key(&address, |&(start, _)| start).is_ok()
    }

    pub(crate) fn line_of(&self, address: u32) -> Option<Line> {
        let span = self.chart.code_at(address)?.span;
        Some(Line::new(span.file(), self.chart.sources.line(span)))
    }

    /// `FILE:LINE`, or the address if no instruction is there.
    pub(crate) fn place_of(&self, address: u32) -> String {
        self.line_of(address)
            .map_or(format!("{address:#010x}"), |line| line.place(&self.chart.sources))
    }

    /// The instruction that made the call which returns to `return_address`.
    pub(crate) fn call_before(&self, return_address: u32) -> u32 {
        let after = self.chart.code.partition_point(|code| code.address < return_address);
        self.chart.code[..after].last().map_or(return_address, |code| code.address)
    }

    /// The instructions that `LINE`, `FILE:LINE` or `LABEL` stands for, in order. A bare number is a line of `current`.
    pub(crate) fn find(&self, location: &str, current: FileId) -> Result<Vec<u32>, Error> {
        let (file, number) = location.rsplit_once(':').unwrap_or(("", location));
        let Ok(number) = number.parse() else {
            return self.labelled(location.trim_end_matches(':'));
        };
        let wanted =
            Line::new(if file.is_empty() { current } else { self.file_named(file)? }, number);
        let lines = self.starts.iter().map(|&(_, line)| line);
        let line = lines.filter(|line| line.file == wanted.file && *line >= wanted).min();
        let line = line.ok_or(Error::NoCode(number))?;
        Ok(self.starts.iter().filter(|start| start.1 == line).map(|start| start.0).collect())
    }

    fn labelled(&self, name: &str) -> Result<Vec<u32>, Error> {
        let labels = &self.chart.labels;
        let has_exact = labels.iter().any(|(label, _)| label == name);
        let is_meant =
            |label: &str| label == name || !has_exact && label.eq_ignore_ascii_case(name);
        let found: Vec<_> =
            labels.iter().filter(|(label, _)| is_meant(label)).map(|each| each.1).collect();
        match found.is_empty() {
            true => {
                Err(Error::unknown("label", name, labels.iter().map(|(label, _)| label.as_str())))
            }
            false => Ok(found),
        }
    }

    pub(crate) fn file_named(&self, name: &str) -> Result<FileId, Error> {
        let sources = &self.chart.sources;
        let exact = sources.files().find(|&file| sources.path(file) == Path::new(name));
        let found =
            exact.or_else(|| sources.files().find(|&file| sources.path(file).ends_with(name)));
        let names = sources.files().filter_map(|file| sources.path(file).file_name()?.to_str());
        found.ok_or_else(|| Error::unknown("file", name, names))
    }
}
