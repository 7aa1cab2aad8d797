//! The program's source, line by line.

use inarow_machine::{Chart, Code};
use inarow_source::{FileId, Place, Span};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Line {
    pub(super) file: FileId,
    /// From 1.
    pub(super) number: usize,
}

pub(super) struct Listing {
    pub(super) chart: Arc<Chart>,
    /// Where the chart has the instructions of each line.
    lines: BTreeMap<Line, Range<usize>>,
}

impl Listing {
    pub(super) fn new(chart: Arc<Chart>) -> Self {
        let mut lines: BTreeMap<Line, Range<usize>> = BTreeMap::new();
        for (index, code) in chart.code.iter().enumerate() {
            let line = Line { file: code.span.file(), number: chart.sources.line(code.span) };
            lines.entry(line).or_insert(index..index).end = index + 1;
        }
        Self { chart, lines }
    }

    pub(super) fn lines_of_code(&self) -> impl Iterator<Item = Line> {
        self.lines.keys().copied()
    }

    /// The files that have code or data, and for MIPS those that they include. MASM's own includes are long.
    pub(super) fn files(&self) -> BTreeSet<FileId> {
        let data = self.chart.variables.iter().map(|variable| variable.span.file());
        let included = self.chart.sources.files().filter(|_| self.chart.procedures.is_empty());
        self.lines.keys().map(|line| line.file).chain(data).chain(included).collect()
    }

    pub(super) fn line(&self, span: Span) -> Line {
        Line { file: span.file(), number: self.chart.sources.line(span) }
    }

    pub(super) fn line_at(&self, address: u32) -> Option<Line> {
        self.chart.code_at(address).map(|code| self.line(code.span))
    }

    pub(super) fn line_of(&self, place: &Place) -> Option<Line> {
        let file = self.chart.sources.files().find(|&file| self.file_name(file) == *place.file)?;
        Some(Line { file, number: place.line })
    }

    pub(super) fn file_name(&self, file: FileId) -> String {
        self.chart.sources.path(file).to_string_lossy().into()
    }

    pub(super) fn text(&self, line: Line) -> &str {
        self.chart.sources.text(line.file).lines().nth(line.number - 1).unwrap_or_default()
    }

    /// The first instruction of a line.
    pub(super) fn code(&self, line: Line) -> Option<&Code> {
        self.chart.code.get(self.lines.get(&line)?.start)
    }

    /// The addresses of the first and the last instruction of a line.
    pub(super) fn addresses(&self, line: Line) -> Option<[u32; 2]> {
        let code = self.lines.get(&line)?;
        Some([code.start, code.end - 1].map(|index| self.chart.code[index].address))
    }

    pub(super) fn after_line(&self, line: Line) -> Option<u32> {
        self.after(self.addresses(line)?[1])
    }

    /// The address of the instruction that is written next.
    pub(super) fn after(&self, address: u32) -> Option<u32> {
        let next = self.chart.code.partition_point(|code| code.address <= address);
        self.chart.code.get(next).map(|code| code.address)
    }

    /// Where the source does not mark its procedures, one starts at each of `callees`. Code that was only jumped to
    /// goes by its nearest label.
    pub(super) fn procedure(&self, line: Line, callees: &[u32]) -> Option<&str> {
        let address = self.code(line)?.address;
        let marked = self.chart.procedure_around(address).map(|code| code.start);
        let called = callees.iter().copied().filter(|&callee| callee <= address).max();
        let nearest = self.chart.labels.iter().map(|&(_, at)| at).rfind(|&at| at <= address);
        self.chart.label_at(marked.or(called).or(nearest)?)
    }
}
