//! Loads MIPS programs.

use crate::{Dialect, LoadError, Loaded};
use inarow_source::{Diagnostic, Folder};
use std::path::PathBuf;

pub(crate) fn load(
    _folder: &dyn Folder,
    _paths: &[PathBuf],
    dialects: &[Dialect],
) -> Result<Loaded, LoadError> {
    Err(LoadError::Unsupported {
        dialect: dialects.first().copied().unwrap_or(Dialect::Mars),
        diagnostics: vec![Diagnostic::error("MIPS programs cannot be assembled")],
    })
}
