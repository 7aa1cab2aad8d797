//! Walks through zip, 7z and tar archives in memory. Nothing is written to the disk.

mod kind;
mod repeats;

pub(crate) use kind::{Format, HEAD, Kind};
pub(crate) use repeats::hiding_members;

use crate::limits::{Limit, UNPACKED_BYTES};
use crate::names;
use flate2::read::MultiGzDecoder;
use std::io::{self, Cursor, Read, Seek};
use zip::ZipArchive;
use zip::result::ZipError;

/// Why a file or an archive could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error("it is protected by a password")]
    Locked,
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it is packed by a method that cannot be opened ({0})")]
    Method(String),
    #[error("it is {0}, which cannot be opened; zip, 7z and tar.gz can")]
    Sealed(&'static str),
    #[error("it is a link, and links are not followed")]
    Link,
    #[error("the archive holds two different files of this name")]
    Repeated,
    #[error("{0}")]
    Disk(io::Error),
}

impl ReadError {
    pub(crate) fn damaged(error: impl ToString) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl From<ZipError> for ReadError {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Self::Locked,
            ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
                Self::Method(error.to_string())
            }
            // The library's own words are about the format's inner records.
            _ => Self::damaged("not a whole zip archive"),
        }
    }
}

impl From<sevenz_rust2::Error> for ReadError {
    fn from(error: sevenz_rust2::Error) -> Self {
        use sevenz_rust2::Error;
        match error {
            Error::PasswordRequired => Self::Locked,
            Error::UnsupportedCompressionMethod(method) if method.contains("AES") => Self::Locked,
            Error::UnsupportedCompressionMethod(method) => Self::Method(method),
            Error::MaxMemLimited { .. } => Limit::Unpacked(UNPACKED_BYTES).into(),
            _ => Self::damaged("not a whole 7z archive"),
        }
    }
}

/// One file or folder of an archive.
pub(crate) struct Member<'a> {
    pub(crate) name: String,
    pub(crate) is_folder: bool,
    /// As the archive states it. No more than this is ever read.
    pub(crate) size: u64,
    pub(crate) content: Result<&'a mut dyn Read, ReadError>,
}

/// Takes each member in turn, and stops the walk when a limit is passed.
pub(crate) type Visitor<'a> = dyn FnMut(Member<'_>) -> Result<(), Limit> + 'a;

/// Shows every member of the archive `name` to `visit`. Unpacks no more than `most` bytes of gzip.
pub(crate) fn walk(
    format: Format,
    name: &str,
    bytes: &[u8],
    most: u64,
    visit: &mut Visitor<'_>,
) -> Result<(), ReadError> {
    match format {
        Format::Zip => walk_zip(bytes, visit),
        Format::SevenZip => walk_7z(bytes, visit),
        Format::Tar => walk_tar(bytes, visit),
        Format::Gzip => walk_gzip(name, bytes, most, visit),
    }
}

/// Reads to the end, unless there are more than `most` bytes.
pub(crate) fn read_at_most(reader: impl Read, most: u64) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    reader.take(most.saturating_add(1)).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= most).then_some(bytes))
}

/// Opens a zip's member `index`, and shows it to `visit`.
pub(crate) fn with_zip_member<T>(
    zip: &mut ZipArchive<impl Read + Seek>,
    index: usize,
    visit: impl FnOnce(Member<'_>) -> T,
) -> Result<T, ReadError> {
    let (name, is_folder, size) = describe_zip_member(zip, index)?;
    let entry = zip.by_index_data(index)?;
    let method = entry.compression();
    let mut file = if entry.is_symlink() {
        Err(ReadError::Link)
    } else if entry.encrypted() {
        Err(ReadError::Locked)
    } else if !zip::SUPPORTED_COMPRESSION_METHODS.contains(&method) {
        Err(ReadError::Method(method.to_string()))
    } else {
        zip.by_index(index).map_err(ReadError::from)
    };
    let content = match file {
        Ok(ref mut file) => Ok(file as &mut dyn Read),
        Err(error) => Err(error),
    };
    Ok(visit(Member { name, is_folder, size, content }))
}

/// A member's name, whether it is a folder, and its size.
pub(crate) fn describe_zip_member(
    zip: &ZipArchive<impl Read + Seek>,
    index: usize,
) -> Result<(String, bool, u64), ReadError> {
    let entry = zip.by_index_data(index)?;
    let name = names::decode(entry.name_raw())
        .or_else(|| entry.name().ok().map(String::from))
        .unwrap_or_else(|| String::from_utf8_lossy(entry.name_raw()).into());
    Ok((names::tidy(&name), name.ends_with(['/', '\\']), entry.size()))
}

fn walk_zip(bytes: &[u8], visit: &mut Visitor<'_>) -> Result<(), ReadError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    let hiding = hiding_members(&zip, Cursor::new(bytes));
    for index in 0..zip.len() {
        with_zip_member(&mut zip, index, |mut member| {
            if hiding.contains(&index) {
                member.content = Err(ReadError::Repeated);
            }
            visit(member)
        })??;
    }
    Ok(())
}

fn walk_7z(bytes: &[u8], visit: &mut Visitor<'_>) -> Result<(), ReadError> {
    use sevenz_rust2::{ArchiveReader, Error, Password};
    let kibibytes = (UNPACKED_BYTES >> 10) as usize;
    let mut reader =
        ArchiveReader::new_with_memory_limit(Cursor::new(bytes), Password::empty(), kibibytes)?;
    reader.set_thread_count(1);
    let mut passed = None;
    let walked = reader.for_each_entries(|entry, content| {
        let name = names::tidy(entry.name());
        let (is_folder, size) = (entry.is_directory(), entry.size());
        passed = visit(Member { name, is_folder, size, content: Ok(content) }).err();
        if passed.is_some() { Err(Error::FileNotFound) } else { Ok(true) }
    });
    passed.map_or(walked.map_err(ReadError::from), |limit| Err(limit.into()))
}

fn walk_tar(bytes: &[u8], visit: &mut Visitor<'_>) -> Result<(), ReadError> {
    let mut archive = tar::Archive::new(Cursor::new(bytes));
    for entry in archive.entries_with_seek().map_err(ReadError::damaged)? {
        let mut entry = entry.map_err(ReadError::damaged)?;
        let raw = entry.path_bytes();
        let name = names::decode(&raw).unwrap_or_else(|| String::from_utf8_lossy(&raw).into());
        let (kind, size) = (entry.header().entry_type(), entry.size());
        if kind.is_pax_global_extensions() {
            continue;
        }
        let is_link = kind.is_symlink() || kind.is_hard_link();
        let content = if is_link { Err(ReadError::Link) } else { Ok(&mut entry as &mut dyn Read) };
        visit(Member { name: names::tidy(&name), is_folder: kind.is_dir(), size, content })?;
    }
    Ok(())
}

/// A gzip file holds a tar archive, or else one file.
fn walk_gzip(
    name: &str,
    bytes: &[u8],
    most: u64,
    visit: &mut Visitor<'_>,
) -> Result<(), ReadError> {
    let mut unpacked = Vec::new();
    let read = MultiGzDecoder::new(bytes).take(most + 1).read_to_end(&mut unpacked);
    // Bytes that belong to no member took work to unpack too, so they are shown as a nameless one.
    let waste =
        |size| Member { name: String::new(), is_folder: true, size, content: Err(ReadError::Link) };
    if unpacked.len() as u64 > most {
        return Err(Limit::Unpacked(most).into());
    }
    if let Err(error) = read {
        visit(waste(unpacked.len() as u64))?;
        return Err(ReadError::damaged(error));
    }
    if Kind::of("", &unpacked) == Kind::Archive(Format::Tar) {
        let mut padding = unpacked.len() as u64;
        let _ = walk_tar(&unpacked, &mut |member| {
            padding = padding.saturating_sub(member.size);
            Ok(())
        });
        visit(waste(padding))?;
        return walk_tar(&unpacked, visit);
    }
    let name = names::file_name(name);
    let name = name.strip_suffix(".gz").unwrap_or(name).into();
    let size = unpacked.len() as u64;
    Ok(visit(Member { name, is_folder: false, size, content: Ok(&mut unpacked.as_slice()) })?)
}
