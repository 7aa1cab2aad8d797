//! INCLUDE, and our own versions of the files that come with the textbook.

use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::limits;
use crate::syntax::{Reader, Token, is_name_byte, reserved};
use inarow_source::{FileId, SourceError, Sources, Span};
use std::path::Path;

const PREDEFINED: &str = "predefined names";

const FILES: [(&str, &str); 5] = [
    ("Irvine32.inc", include_str!("irvine32.inc")),
    ("Macros.inc", include_str!("macros.inc")),
    ("SmallWin.inc", include_str!("windows.inc")),
    ("VirtualKeys.inc", include_str!("keys.inc")),
    (PREDEFINED, include_str!("predefined.inc")),
];

/// Parts of the paths of other libraries' files, and what those libraries are.
const UNSUPPORTED: [(&str, &str); 9] = [
    ("irvine16", reserved::DOS),
    ("emu8086", reserved::DOS),
    ("irvine64", reserved::X64),
    ("graphwin", "a graphical Windows program"),
    ("masm32", "the MASM32 SDK"),
    ("windows.inc", "the MASM32 SDK"),
    ("kernel32.inc", "the MASM32 SDK"),
    ("user32.inc", "the MASM32 SDK"),
    ("winmm.inc", "the MASM32 SDK"),
];

/// The file of each of [`FILES`].
#[derive(Debug, Clone, Copy)]
pub(crate) struct BuiltIns([FileId; FILES.len()]);

impl BuiltIns {
    pub(crate) fn add_to(sources: &mut Sources) -> Self {
        Self(FILES.map(|(name, text)| sources.add(Path::new(name), text.as_bytes())))
    }

    pub(crate) fn contains(&self, file: FileId) -> bool {
        self.0.contains(&file)
    }

    /// In any letter case and behind any folder.
    fn named(&self, path: &str) -> Option<FileId> {
        let name = path.rsplit(['/', '\\', ':']).next()?;
        FILES
            .iter()
            .position(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|index| self.0[index])
    }

    /// The file to include for a name that one of them defines.
    pub(crate) fn definer(&self, name: &Token) -> Option<&'static str> {
        let defines = |line: &str| {
            let length = line.bytes().take_while(|&byte| is_name_byte(byte)).count();
            line[..length].eq_ignore_ascii_case(&name.key)
        };
        let (file, _) = FILES.iter().find(|(_, text)| text.lines().any(defines))?;
        Some(if *file == "Macros.inc" { file } else { "Irvine32.inc" })
    }
}

impl Assembler<'_> {
    pub(crate) fn predefine(&mut self, module: Span) -> Result {
        let stem = self
            .sources
            .path(module.file())
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        self.define_text(&Token::word("@FileName", module), &stem)?;
        self.include(PREDEFINED, module)
    }

    /// Our files stand in for the textbook's even where a project has a copy, since the library is ours too.
    pub(crate) fn include(&mut self, path: &str, at: Span) -> Result {
        let Some(file) = self.built_ins.named(path) else {
            self.budget.expand(limits::INCLUDE_OVERHEAD, at)?;
            let file = self
                .sources
                .include(self.folder, at.file(), path)
                .map_err(|error| missing(path, &error, at))?;
            return self.assemble_file(file, at);
        };
        if self.module.included.contains(&file) {
            return Ok(());
        }
        self.module.included.push(file);
        self.expansions.push((path.into(), at));
        let outcome = self.assemble_file(file, at);
        self.expansions.pop();
        outcome
    }

    fn assemble_file(&mut self, file: FileId, at: Span) -> Result {
        let text = self.sources.text(file).clone();
        self.budget.expand(text.len(), at)?;
        self.assemble_lines(Reader::of_file(&text, file), at).map(drop)
    }
}

fn missing(path: &str, error: &SourceError, at: Span) -> Error {
    let lower = path.to_ascii_lowercase();
    match (error, UNSUPPORTED.iter().find(|(part, _)| lower.contains(part))) {
        (SourceError::Missing(_), Some((_, what))) => {
            Error::unsupported(at, format!("{what} (`{path}`)"))
        }
        (SourceError::TooLarge(_), _) => Error::past_limit(
            at,
            format!("{} MiB in a source file", inarow_source::MAX_SOURCE_BYTES >> 20),
        ),
        _ => Error::new(at, error.to_string())
            .maybe_tip(lower.contains("irv").then(|| "the library's file is Irvine32.inc".into())),
    }
}
