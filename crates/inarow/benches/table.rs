//! Prints results as a Markdown table, a row as soon as it is known.

pub(crate) struct Table(Vec<usize>);

impl Table {
    pub(crate) fn new(headings: &[&str]) -> Self {
        let table = Self(headings.iter().map(|heading| heading.len().max(10)).collect());
        table.row(headings);
        table.row(&table.0.iter().map(|&width| "-".repeat(width)).collect::<Vec<_>>());
        table
    }

    pub(crate) fn row(&self, cells: &[impl AsRef<str>]) {
        let padded =
            cells.iter().zip(&self.0).map(|(cell, &width)| format!("{:>width$}", cell.as_ref()));
        println!("| {} |", padded.collect::<Vec<_>>().join(" | "));
    }
}

/// A figure to about three digits, or a dash for a peer that is not there.
pub(crate) fn figure(value: impl Into<Option<f64>>) -> String {
    match value.into() {
        Some(value @ 100.0..) => format!("{value:.0}"),
        Some(value @ 10.0..) => format!("{value:.1}"),
        Some(value) => format!("{value:.2}"),
        None => "-".into(),
    }
}
