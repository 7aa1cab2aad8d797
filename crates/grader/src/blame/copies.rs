//! Runs a program with one line rewritten: under a patch where that can be done, and otherwise assembled afresh.

use super::edits::{Editor, Rewrite};
use super::listing::{Line, Listing};
use crate::Edit;
use crate::run::{Runner, Shift};
use inarow_loader::{Dialect, Loaded, Patch, Patcher, load_among};
use inarow_machine::Chart;
use inarow_source::{Folder, SourceError};
use std::path::{Path, PathBuf};

/// What assembling and patching cost for each instruction of the program, counted in instructions.
const STEPS_PER_MIPS_ASSEMBLED: u64 = 200;
const STEPS_PER_MASM_ASSEMBLED: u64 = 900;
const STEPS_PER_PATCHED: u64 = 6;
const STEPS_PER_PATCH: u64 = 5_000;
/// What it costs to think of a rewrite, and to compare its line with one other.
const STEPS_PER_REWRITE: u64 = 100;
const STEPS_PER_COMPARED: u64 = 4;

/// Where a program came from.
pub(crate) struct Source<'a> {
    pub(crate) folder: &'a dyn Folder,
    pub(crate) files: &'a [PathBuf],
    pub(crate) loaded: &'a Loaded,
}

impl Source<'_> {
    /// The program with one line changed, if it still assembles. `chart` is the original's.
    pub(crate) fn edited(&self, chart: &Chart, edit: &Edit) -> Option<Loaded> {
        let sources = &chart.sources;
        let file = sources.files().find(|&file| sources.path(file) == Path::new(&edit.file))?;
        let (mut lines, after) =
            (Vec::from_iter(sources.text(file).split('\n')), edit.after.join("\n"));
        *lines.get_mut(edit.line - 1)? = &after;
        let text = lines.join("\n");
        let bytes = match sources.has_mark(file) {
            true => format!("\u{feff}{text}").into_bytes(),
            false => sources.encoding(file).encode(&text).0.into_owned(),
        };
        let folder = Overlay { folder: self.folder, path: sources.path(file), bytes };
        load_among(&folder, self.files, &[self.loaded.dialect]).ok()
    }
}

/// A folder with one file replaced.
struct Overlay<'a> {
    folder: &'a dyn Folder,
    path: &'a Path,
    bytes: Vec<u8>,
}

impl Folder for Overlay<'_> {
    fn read(&self, path: &Path) -> Result<Vec<u8>, SourceError> {
        if path == self.path { Ok(self.bytes.clone()) } else { self.folder.read(path) }
    }
}

pub(super) struct Copier<'a> {
    source: &'a Source<'a>,
    listing: &'a Listing,
    pub(super) editor: Editor<'a>,
    patcher: Option<Patcher>,
}

impl<'a> Copier<'a> {
    pub(super) fn new(source: &'a Source, listing: &'a Listing) -> Self {
        let editor = Editor::new(listing, source.loaded.dialect == Dialect::Masm);
        Self { source, listing, editor, patcher: source.loaded.patcher() }
    }

    pub(super) fn rewrites(&self, runner: &Runner, line: Line) -> Vec<Rewrite> {
        let rewrites = self.editor.rewrites(line);
        runner.charge(
            STEPS_PER_COMPARED * self.listing.chart.code.len() as u64
                + STEPS_PER_REWRITE * rewrites.len() as u64,
        );
        rewrites
    }

    /// Whether the forks of the original can go on with this line rewritten.
    pub(super) fn can_patch(&self, runner: &Runner, line: Line) -> bool {
        self.patch(runner, line, &[self.editor.statement(line).text.into()]).is_some()
    }

    /// It is `None` if the rewrite does not assemble.
    pub(super) fn run<T>(
        &self,
        runner: &Runner,
        (rewrite, can_patch): (&Rewrite, bool),
        work: impl FnOnce(&Runner) -> T,
    ) -> Option<T> {
        let (chart, addresses) = (&self.listing.chart, self.listing.addresses(rewrite.line));
        if let Some([first, last]) = addresses.filter(|_| can_patch) {
            let patch = self.patch(runner, rewrite.line, &rewrite.statements)?;
            let moved = patch.addresses();
            let by = if rewrite.is_kept_last {
                moved.end.wrapping_sub(last + 4)
            } else {
                moved.start.wrapping_sub(first)
            };
            return Some(runner.patched(&patch, Shift { after: moved.start - 1, by }, work));
        }
        let cost = if self.patcher.is_some() {
            STEPS_PER_MIPS_ASSEMBLED
        } else {
            STEPS_PER_MASM_ASSEMBLED
        };
        runner.charge(cost * chart.code.len() as u64);
        let program = self.source.edited(chart, &self.editor.edit(rewrite))?.program;
        let end = |chart: &Chart| chart.code.last().map_or(0, |code| code.address);
        let after =
            addresses.map_or(u32::MAX, |[first, _]| first - u32::from(rewrite.is_kept_last));
        let shift = Shift { after, by: end(&program.chart()).wrapping_sub(end(chart)) };
        Some(runner.running(&*program, shift, work))
    }

    fn patch(&self, runner: &Runner, line: Line, statements: &[String]) -> Option<Patch> {
        let (patcher, addresses) = (self.patcher.as_ref()?, self.listing.addresses(line)?);
        runner.charge(STEPS_PER_PATCH + STEPS_PER_PATCHED * self.listing.chart.code.len() as u64);
        let whole = |line| {
            let statement = self.editor.statement(line);
            [statement.label, statement.text].concat()
        };
        let definitions = self.editor.definitions_of(statements).into_iter().map(whole);
        patcher.patch(
            addresses,
            &Vec::from_iter(definitions.chain(statements.iter().cloned())).join("\n"),
        )
    }
}
