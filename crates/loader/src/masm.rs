//! Recognises and loads a MASM program.

use crate::{Dialect, LoadError, Loaded};
use inarow_masm::{Failure, assemble, is_masm};
use inarow_source::{Folder, SourceError, decode};
use std::path::PathBuf;
use std::sync::Arc;

/// Whether MASM is the only dialect allowed, or is allowed and is what the files look like.
pub(crate) fn fits(
    folder: &dyn Folder,
    paths: &[PathBuf],
    allowed: &[Dialect],
) -> Result<bool, SourceError> {
    if !allowed.contains(&Dialect::Masm) || allowed.len() == 1 {
        return Ok(allowed.contains(&Dialect::Masm));
    }
    let texts = paths.iter().map(|path| Ok(decode(&folder.read(path)?).text + "\n"));
    Ok(is_masm(&texts.collect::<Result<String, SourceError>>()?))
}

pub(crate) fn load(folder: &dyn Folder, paths: &[PathBuf]) -> Result<Loaded, LoadError> {
    let dialect = Dialect::Masm;
    let assembly = assemble(folder, paths).map_err(|failure| match failure {
        Failure::Source(error) => LoadError::Source(error),
        Failure::Rejected(diagnostics) => LoadError::Rejected { dialect, diagnostics },
        Failure::Unsupported(diagnostics) => LoadError::Unsupported { dialect, diagnostics },
        Failure::PastLimit(diagnostics) => LoadError::PastLimit { dialect, diagnostics },
    })?;
    Ok(Loaded {
        program: Arc::new(assembly.executable.clone()),
        dialect,
        diagnostics: assembly.diagnostics.clone(),
        masm: Some(Arc::new(assembly)),
        mips: None,
    })
}
