//! Tells what a file is from its first bytes, since extensions lie.

use crate::names;
use std::fmt;

/// How many bytes [`Kind::of`] needs.
pub(crate) const HEAD: u64 = 1024;

/// The archive formats that can be opened.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Zip,
    SevenZip,
    Tar,
    Gzip,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Text,
    Archive(Format),
    /// An archive in a format that cannot be opened.
    Sealed(&'static str),
    /// Bytes of no known format, which a program may read as it runs.
    Binary,
    /// A document, a picture or a program.
    Other(&'static str),
}

const SIGNATURES: [(&[u8], Kind); 14] = [
    (b"PK\x03\x04", Kind::Archive(Format::Zip)),
    (b"PK\x05\x06", Kind::Archive(Format::Zip)),
    (b"PK\x07\x08", Kind::Archive(Format::Zip)),
    (b"7z\xbc\xaf\x27\x1c", Kind::Archive(Format::SevenZip)),
    (b"\x1f\x8b", Kind::Archive(Format::Gzip)),
    (b"Rar!\x1a\x07", Kind::Sealed("a RAR archive")),
    (b"\xfd7zXZ\0", Kind::Sealed("an xz archive")),
    (b"BZh", Kind::Sealed("a bzip2 archive")),
    (b"\x28\xb5\x2f\xfd", Kind::Sealed("a Zstandard archive")),
    (b"%PDF-", Kind::Other("a PDF document")),
    (b"{\\rtf", Kind::Other("a rich text (RTF) document")),
    (b"\xd0\xcf\x11\xe0", Kind::Other("a Word or Excel document")),
    (b"\x89PNG", Kind::Other("a picture")),
    (b"\xff\xd8\xff", Kind::Other("a picture")),
];

impl Kind {
    pub(crate) fn of(name: &str, bytes: &[u8]) -> Self {
        let head = &bytes[..bytes.len().min(HEAD as usize)];
        let signed = SIGNATURES.iter().find(|(signature, _)| head.starts_with(signature));
        match (signed.map(|&(_, kind)| kind), &*names::extension(name)) {
            // These are zips too, but nobody packs a submission in one.
            (Some(Self::Archive(_)), "docx" | "odt" | "pages") => Self::Other("a Word document"),
            (Some(Self::Archive(_)), "xlsx" | "ods") => Self::Other("a spreadsheet"),
            (Some(Self::Archive(_)), "pptx" | "odp") => Self::Other("a presentation"),
            (Some(Self::Archive(_)), "jar") => Self::Other("a Java program"),
            (Some(kind), _) => kind,
            _ if head.get(257..262) == Some(b"ustar") && head.contains(&0) => {
                Self::Archive(Format::Tar)
            }
            _ if is_text(head) => Self::Text,
            (None, "zip") => Self::Archive(Format::Zip),
            (None, "rar") => Self::Sealed("a RAR archive"),
            _ => Self::Binary,
        }
    }
}

fn is_text(head: &[u8]) -> bool {
    let text = inarow_source::decode(head).text;
    let controls = text.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    controls * 16 <= text.chars().count()
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Text => "plain text",
            Self::Binary => "a binary file",
            Self::Archive(Format::Zip) => "a zip archive",
            Self::Archive(Format::SevenZip) => "a 7z archive",
            Self::Archive(Format::Tar) => "a tar archive",
            Self::Archive(Format::Gzip) => "a gzip archive",
            Self::Sealed(what) | Self::Other(what) => what,
        })
    }
}
