//! A snapshot case: a program, its input, and the settings that make its run repeatable.

mod files;
mod settings;

pub(crate) use files::{CaseFiles, folder_of, is_program};
pub(crate) use settings::Settings;

use crate::host::{Clock, Display, Files, Host, Reach, Scripted, StoredInput};
use inarow_console::{Ending, Transcript, Typed};
use inarow_display::Monitor;
use inarow_loader::{Dialect, LoadError};
use inarow_machine::{InputMode, Limits, Piece, Program, VirtualClock};
use inarow_source::{Diagnostic, Disk, decode, render};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const LARGEST_INPUT: u64 = 16 << 20;

/// One run of a program, with a fixed seed, a virtual clock and limits.
#[derive(Debug, Clone)]
pub struct Case {
    pub(crate) sources: Vec<PathBuf>,
    pub(crate) dialect: Option<Dialect>,
    input: String,
    mode: InputMode,
    seed: u64,
    limits: Limits,
    /// What is said of the display, if the transcript is to end with its picture.
    pub(crate) display: Option<inarow_display::Settings>,
    /// Where the files are that the program may read.
    folder: PathBuf,
}

/// Why a case has no transcript. A fault or a limit is no error: the transcript ends with it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CaseError {
    #[error("cannot read {}: {reason}", path.display())]
    Unreadable { path: PathBuf, reason: io::Error },
    /// A settings file has a mistake. This holds its place and its cause.
    #[error("{0}")]
    Settings(String),
    #[error(
        "the case has no program: PROG.CASE.in needs PROG.asm beside it, or `sources` in its settings"
    )]
    NoProgram,
    /// The program cannot be read or does not assemble. This holds the diagnostics.
    #[error("{0}")]
    Assembly(String),
}

impl Case {
    /// A case for the program in `source`, with no input and seed 0.
    pub fn new(source: impl Into<PathBuf>) -> Self {
        let source = source.into();
        let folder = folder_of(&source).into();
        Self::with(vec![source], String::new(), &Settings::default(), folder)
    }

    /// The case that `inarow test` finds at `PROG.CASE.in`, with its settings.
    ///
    /// # Errors
    /// When the input or the settings cannot be read.
    pub fn open(input: impl AsRef<Path>) -> Result<Self, CaseError> {
        let files = CaseFiles::of(input.as_ref());
        let settings = Settings::read(&files.settings)?.or(Settings::of_folder(files.folder())?);
        let sources = match &settings.sources {
            Some(names) => {
                let beside = |name: &String| files.input.with_file_name(name.replace('\\', "/"));
                names.iter().map(beside).collect()
            }
            None => Vec::from_iter(files.program()),
        };
        Ok(Self::with(sources, read_text(&files.input)?, &settings, files.folder().into()))
    }

    fn with(sources: Vec<PathBuf>, input: String, settings: &Settings, folder: PathBuf) -> Self {
        Self {
            sources,
            dialect: settings.dialect.and_then(|choice| choice.0),
            input,
            mode: settings.input.unwrap_or_default().into(),
            seed: settings.seed.unwrap_or(0),
            limits: settings.limits(),
            display: settings.pictured_display(),
            folder,
        }
    }

    /// Adds a source file to the program.
    #[must_use]
    pub fn source(mut self, path: impl Into<PathBuf>) -> Self {
        self.sources.push(path.into());
        self
    }

    /// Sets the input. Each read of a MIPS program uses up a line of it.
    #[must_use]
    pub fn lines(self, input: impl Into<String>) -> Self {
        Self { input: input.into(), mode: InputMode::Lines, ..self }
    }

    /// Sets the input as key presses, in which a newline is Enter.
    #[must_use]
    pub fn keys(self, input: impl Into<String>) -> Self {
        Self { input: input.into(), mode: InputMode::Keys, ..self }
    }

    /// Sets the seed of the clock and of the random numbers that the real system would vary.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the number of instructions after which the run is stopped.
    #[must_use]
    pub fn max_steps(mut self, steps: u64) -> Self {
        self.limits.steps = steps;
        self
    }

    /// Ends the transcript with the last picture on the program's display.
    #[must_use]
    pub fn with_picture(self) -> Self {
        Self { display: Some(self.display.unwrap_or_default()), ..self }
    }

    /// Runs the case, and gives the text that `inarow test` would store as its snapshot.
    ///
    /// # Errors
    /// When the program cannot be read or does not assemble.
    pub fn transcript(&self) -> Result<String, CaseError> {
        Ok(self.run(&*self.assemble()?)?.0)
    }

    pub(crate) fn assemble(&self) -> Result<Arc<dyn Program>, CaseError> {
        if self.sources.is_empty() {
            return Err(CaseError::NoProgram);
        }
        let loaded = inarow_loader::load(&Disk, &self.sources, self.dialect).map_err(|error| {
            let explanation = format!("{error}\n{}", render(diagnostics_of(&error), false));
            CaseError::Assembly(explanation.trim_end().into())
        })?;
        Ok(loaded.program)
    }

    /// The limit on the output, unless that has been lowered.
    pub(crate) fn most_snapshot_bytes(&self) -> usize {
        self.limits.output_bytes.max(Settings::default().limits().output_bytes)
    }

    /// The transcript of `program` under this case, and its ending.
    pub(crate) fn run(&self, program: &dyn Program) -> Result<(String, Ending), CaseError> {
        let unreadable = |reason| CaseError::Unreadable { path: self.folder.clone(), reason };
        let files = Files::scratch(Reach::of(&self.folder).map_err(unreadable)?);
        let clock = Clock::Fast(VirtualClock::new(self.seed));
        let input = StoredInput::whole(&self.input, self.mode.on(program.platform()));
        let display = Transcript::new(program.platform()).within(self.most_snapshot_bytes());
        let mut console = Scripted { input, display };
        let mut host = Host::new(program, self.seed, clock, files, self.limits);
        if let Some(settings) = self.display {
            host.connect(Monitor::new(program, settings));
        }
        let ending = host.run(&mut console).map_err(|halt| unreadable(io::Error::other(halt)))?;
        let picture = host.view(true).map(|view| view.picture.to_string()).unwrap_or_default();
        Ok((console.display.finish(&ending) + &picture, ending))
    }
}

impl Display for Transcript {
    fn show(&mut self, piece: Piece<'_>) -> io::Result<()> {
        self.print(piece);
        Ok(())
    }

    fn echo(&mut self, typed: &Typed) {
        self.type_in(typed);
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(crate) fn diagnostics_of(error: &LoadError) -> &[Diagnostic] {
    match error {
        LoadError::Rejected { diagnostics, .. }
        | LoadError::Unsupported { diagnostics, .. }
        | LoadError::PastLimit { diagnostics, .. } => diagnostics,
        _ => &[],
    }
}

fn read_text(path: &Path) -> Result<String, CaseError> {
    read_text_up_to(path, LARGEST_INPUT)
}

/// The text of a file however it was saved, with `\n` line ends.
pub(crate) fn read_text_up_to(path: &Path, limit: u64) -> Result<String, CaseError> {
    let read = || {
        let about = path.metadata()?;
        if !about.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
        if about.len() > limit {
            return Err(io::Error::other(format!("it is past the limit of {} MiB", limit >> 20)));
        }
        std::fs::read(path)
    };
    let bytes = read().map_err(|reason| CaseError::Unreadable { path: path.into(), reason })?;
    Ok(decode(&bytes).text)
}
