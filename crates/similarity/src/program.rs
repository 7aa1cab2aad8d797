//! Reads a program, and takes its prints.

use crate::events::{Event, events};
use crate::{hash, lift};
use inarow_loader::{LoadError, Loaded, load};
use inarow_source::{Diagnostic, Folder, SourceError, decode};
use rustc_hash::{FxHashMap, FxHashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How many events in a row make a print.
pub(crate) const PATH: usize = 3;
/// Leaving a line out can uncover further mistakes, so it is done this many times.
const MOST_REPAIRS: usize = 8;
/// Far more than any game has. It bounds the memory for a class.
const MOST_EVENTS: usize = 20_000;

/// Why a program cannot be compared.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Unreadable {
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error("the program does more than the limit of {MOST_EVENTS} things")]
    TooLong,
}

/// What a program does, with the way back to its lines.
#[derive(Debug, Clone)]
pub struct Program {
    pub(crate) events: Vec<Event>,
    pub(crate) files: Vec<Arc<str>>,
}

impl Program {
    /// Assembles `files`. Lines with mistakes are left out, since a copy need not assemble.
    ///
    /// # Errors
    /// When even that does not make a program.
    pub fn read(folder: &dyn Folder, files: &[PathBuf]) -> Result<Self, Unreadable> {
        let loaded = load_repaired(folder, files)?;
        let mips = loaded.mips.map(|program| lift::mips::lift(program.image()));
        let x86 = loaded.masm.map(|assembly| lift::x86::lift(assembly.executable.image()));
        let code = mips.or(x86).unwrap_or_default();
        let events = events(&code);
        if events.len() > MOST_EVENTS {
            return Err(Unreadable::TooLong);
        }
        Ok(Self { events, files: code.files })
    }

    /// Whether it does nothing, as a file of only data or macros does.
    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    /// Each way through [`PATH`] events: its print, and the events.
    pub(crate) fn paths(&self) -> impl Iterator<Item = (u64, [usize; PATH])> {
        let next = |at: usize| self.events[at].next.into_iter().flatten().map(|next| next as usize);
        let paths = (0..self.events.len())
            .flat_map(move |a| next(a).flat_map(move |b| next(b).map(move |c| [a, b, c])));
        paths.map(|path| (hash(path.map(|at| self.events[at].print)), path))
    }

    /// The paths that do not touch starter code.
    pub(crate) fn own_paths(
        &self,
        starter: &FxHashSet<u64>,
    ) -> impl Iterator<Item = (u64, [usize; PATH])> {
        let mut is_starter = vec![false; self.events.len()];
        for (_, path) in self.paths().filter(|(print, _)| starter.contains(print)) {
            path.into_iter().for_each(|at| is_starter[at] = true);
        }
        self.paths().filter(move |(_, path)| !path.iter().any(|&at| is_starter[at]))
    }
}

fn load_repaired(folder: &dyn Folder, files: &[PathBuf]) -> Result<Loaded, LoadError> {
    let mut repaired = Repaired { folder, left_out: FxHashMap::default() };
    let mut outcome = load(folder, files, None);
    for _ in 0..MOST_REPAIRS {
        match &outcome {
            Err(
                LoadError::Rejected { diagnostics, .. }
                | LoadError::Unsupported { diagnostics, .. },
            ) if repaired.leave_out(diagnostics) => {}
            _ => break,
        }
        outcome = load(&repaired, files, None);
    }
    outcome
}

/// A folder with some lines of its files made blank.
struct Repaired<'a> {
    folder: &'a dyn Folder,
    left_out: FxHashMap<PathBuf, FxHashSet<usize>>,
}

impl Repaired<'_> {
    /// Says whether any line is new.
    fn leave_out(&mut self, diagnostics: &[Diagnostic]) -> bool {
        let mut is_new = false;
        for place in diagnostics.iter().filter(|each| each.is_error()).flat_map(|each| &each.place)
        {
            is_new |=
                self.left_out.entry(PathBuf::from(&*place.file)).or_default().insert(place.line);
        }
        is_new
    }
}

impl Folder for Repaired<'_> {
    fn read(&self, path: &Path) -> Result<Vec<u8>, SourceError> {
        let bytes = self.folder.read(path)?;
        let Some(left_out) = self.left_out.get(path) else { return Ok(bytes) };
        let text = decode(&bytes).text;
        let lines = (1..)
            .zip(text.lines())
            .map(|(at, line)| if left_out.contains(&at) { "" } else { line });
        Ok(lines.collect::<Vec<_>>().join("\n").into_bytes())
    }
}
