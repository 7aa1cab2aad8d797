//! The files of a case, and the program that their name points to.

use std::path::{Path, PathBuf};

/// The extensions of a program that needs no `sources` setting, in the order that they are tried.
const PROGRAM_EXTENSIONS: [&str; 6] = ["asm", "s", "ASM", "S", "Asm", "mips"];

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CaseFiles {
    /// `PROG.CASE.in`
    pub(crate) input: PathBuf,
    /// `PROG.CASE.toml`, which need not exist.
    pub(crate) settings: PathBuf,
    /// `PROG.CASE.snap`
    pub(crate) snapshot: PathBuf,
}

impl CaseFiles {
    pub(crate) fn of(input: &Path) -> Self {
        Self {
            input: input.into(),
            settings: input.with_extension("toml"),
            snapshot: input.with_extension("snap"),
        }
    }

    pub(crate) fn folder(&self) -> &Path {
        folder_of(&self.input)
    }

    /// The path without `.in`, with `/` between folders on every system.
    pub(crate) fn name(&self) -> String {
        let path = self.input.strip_prefix(".").unwrap_or(&self.input).with_extension("");
        path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
    }

    /// Every reading of `PROG` in the name, longest first. Both `PROG` and `CASE` may hold dots.
    pub(crate) fn program_stems(&self) -> Vec<String> {
        let name = self.input.file_stem().unwrap_or_default().to_string_lossy();
        name.rmatch_indices('.')
            .filter(|&(at, _)| at > 0)
            .map(|(at, _)| name[..at].into())
            .collect()
    }

    /// The program beside the case.
    pub(crate) fn program(&self) -> Option<PathBuf> {
        let stems = self.program_stems();
        let with_extension = stems
            .iter()
            .flat_map(|stem| PROGRAM_EXTENSIONS.map(|extension| format!("{stem}.{extension}")));
        with_extension.map(|name| self.input.with_file_name(name)).find(|path| path.is_file())
    }
}

/// The folder that holds a file, as a path that can be opened.
pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(crate) fn is_program(path: &Path) -> bool {
    path.extension().is_some_and(|end| PROGRAM_EXTENSIONS.iter().any(|known| end == *known))
}
