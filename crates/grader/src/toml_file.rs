//! Reads the TOML files that people edit, and places their mistakes.

use inarow_source::{Diagnostic, FileId, Sources, Span};
use serde::de::DeserializeOwned;
use std::ops::Range;
use std::path::Path;
use toml::Spanned;

const MAX_BYTES: usize = 1 << 20;

/// A mistake in an assignment or override file. It prints as `FILE:LINE:COLUMN: error: ...`.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{0}")]
pub struct FileError(Box<Diagnostic>);

impl FileError {
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.0
    }
}

/// A TOML file with a `version`, decoded and ready to parse.
pub struct TomlFile {
    sources: Sources,
    file: FileId,
}

impl TomlFile {
    /// Decodes the file as a source file is decoded, whatever its encoding and line endings.
    pub fn new(name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() > MAX_BYTES {
            let message = format!("{name} is larger than the limit of 1 MiB");
            return Err(FileError(Box::new(Diagnostic::error(message))));
        }
        let mut sources = Sources::default();
        let file = sources.add(Path::new(name), bytes);
        Ok(Self { sources, file })
    }

    /// Parses a file whose `version` is at most `newest`.
    pub fn parse<T: DeserializeOwned>(&self, newest: u32) -> Result<T, FileError> {
        #[derive(serde::Deserialize)]
        struct Versioned {
            version: Option<Spanned<u32>>,
        }
        // A later version may have keys that we do not know, so it is named before they are.
        match self.deserialize::<Versioned>()?.version {
            Some(version) if !(1..=newest).contains(version.get_ref()) => {
                let found = version.get_ref();
                let known = if newest == 1 { "version" } else { "up to version" };
                let message = format!("this inarow reads {known} {newest}, not version {found}");
                Err(self.error(version.span(), message))
            }
            _ => self.deserialize(),
        }
    }

    pub fn error(&self, bytes: Range<usize>, message: impl Into<String>) -> FileError {
        let place = self.sources.place(Span::new(self.file, bytes));
        let tip = place.excerpt[place.marked.start..]
            .chars()
            .next()
            .and_then(inarow_source::lookalike_tip);
        FileError(Box::new(Diagnostic::error(message).at(place).with_tip(tip)))
    }

    pub(crate) fn warning(&self, bytes: Range<usize>, message: String) -> Diagnostic {
        Diagnostic::warning(message).at(self.sources.place(Span::new(self.file, bytes)))
    }

    fn deserialize<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        toml::from_str(self.sources.text(self.file))
            .map_err(|error| self.error(error.span().unwrap_or(0..0), error.message().trim()))
    }
}
