//! A program under test, and the look-up of its names.

use crate::register::Processor;
use inarow_loader::{Dialect, LoadError, Loaded, load_among};
use inarow_machine::{Boot, Chart, Home, Variable};
use inarow_source::{Folder, SourceError, nearest};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const STUB_NAME: &str = "(empty main).asm";
const STUB: &str = ".386\n.model flat, stdcall\n.code\nmain PROC\nret\nmain ENDP\nEND main\n";
const MOST_LISTED: usize = 8;

/// Like [`load_among`], but a MASM file may hold only procedures, with no entry point.
///
/// # Errors
/// When a file cannot be read or the program does not assemble.
pub fn load(
    folder: &dyn Folder,
    paths: &[PathBuf],
    dialects: &[Dialect],
) -> Result<Loaded, LoadError> {
    load_among(folder, paths, dialects).or_else(|error| match error {
        LoadError::Rejected { dialect: Dialect::Masm, .. } => {
            let paths = [paths, &[STUB_NAME.into()]].concat();
            load_among(&WithStub(folder), &paths, &[Dialect::Masm]).or(Err(error))
        }
        _ => Err(error),
    })
}

struct WithStub<'a>(&'a dyn Folder);

impl Folder for WithStub<'_> {
    fn read(&self, path: &Path) -> Result<Vec<u8>, SourceError> {
        if path == Path::new(STUB_NAME) { Ok(STUB.into()) } else { self.0.read(path) }
    }
}

/// Why a call cannot be made.
pub(crate) enum Obstacle {
    /// The program is not as the lab asks.
    Fault(String),
    /// A person must look.
    Doubt(String),
}

pub(crate) struct Subject {
    pub(crate) loaded: Loaded,
    pub(crate) chart: Chart,
    pub(crate) processor: Processor,
    /// As the program starts.
    pub(crate) registers: Vec<u32>,
    pub(crate) register_names: &'static [&'static str],
}

impl Subject {
    pub(crate) fn new(loaded: &Loaded) -> Self {
        let (chart, guest) = (loaded.program.chart(), loaded.program.boot(Boot::default()));
        Self {
            loaded: loaded.clone(),
            processor: Processor::of(loaded.dialect),
            registers: (0..chart.roles.len()).map(|at| guest.register(at).unwrap_or(0)).collect(),
            register_names: guest.register_names(),
            chart,
        }
    }

    fn is_same(&self, name: &str, other: &str) -> bool {
        name == other || self.processor == Processor::X86 && name.eq_ignore_ascii_case(other)
    }

    /// The address of a label in the code, global or not. A PROC comes before a plain label.
    pub(crate) fn label(&self, wanted: &str) -> Result<u32, Obstacle> {
        let labels = &self.chart.labels;
        let is_procedure = |at: u32| self.chart.procedures.iter().any(|code| code.start == at);
        let named = labels.iter().filter(|(name, _)| self.is_same(name, wanted)).map(|&(_, at)| at);
        let mut found: BTreeSet<u32> = named.collect();
        if found.iter().any(|&at| is_procedure(at)) {
            found.retain(|&at| is_procedure(at));
        }
        match (found.first(), found.len()) {
            (Some(&address), 1) => Ok(address),
            (Some(_), count) => Err(Obstacle::Doubt(format!(
                "The program has {count} labels named `{wanted}`, so it is not clear which to call."
            ))),
            (None, _) => {
                let is_likely = |at| self.chart.procedures.is_empty() || is_procedure(at);
                let names =
                    labels.iter().filter(|&&(_, at)| is_likely(at)).map(|(name, _)| &**name);
                Err(missing("label", wanted, names.collect()))
            }
        }
    }

    /// A global variable, with its address.
    pub(crate) fn variable(&self, wanted: &str) -> Result<(u32, &Variable), Obstacle> {
        let globals = self.chart.variables.iter().filter_map(|variable| match variable.home {
            Home::Global(address) => Some((address, variable)),
            Home::Local { .. } => None,
        });
        let mut named = globals.clone().filter(|(_, each)| self.is_same(&each.name, wanted));
        match (named.next(), named.next()) {
            (Some(only), None) => Ok(only),
            (Some(_), Some(_)) => Err(Obstacle::Doubt(format!(
                "The program has several variables named `{wanted}`, so it is not clear which is meant."
            ))),
            (None, _) => {
                Err(missing("variable", wanted, globals.map(|(_, each)| &*each.name).collect()))
            }
        }
    }
}

fn missing(kind: &str, wanted: &str, known: Vec<&str>) -> Obstacle {
    let letters = |name: &str| name.to_lowercase().replace('_', "");
    let overlaps = |name: &&str| {
        let (name, wanted) = (letters(name), letters(wanted));
        name.contains(&wanted) || name.len() > 2 && wanted.contains(&name)
    };
    let near = nearest(wanted, known.iter().copied()).or_else(|| {
        known.iter().copied().filter(overlaps).min_by_key(|name| name.len().abs_diff(wanted.len()))
    });
    let hint = match near {
        Some(near) => format!(" The nearest is `{near}`."),
        None if known.is_empty() || known.len() > MOST_LISTED => String::new(),
        None => format!(" It has `{}`.", known.join("`, `")),
    };
    Obstacle::Fault(format!("The program has no {kind} `{wanted}`.{hint}"))
}
