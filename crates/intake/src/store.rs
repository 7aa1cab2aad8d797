//! A folder or an archive on the disk, whose files are read only when they are wanted.
//! That keeps a download of any size out of memory.

use crate::archive::{self, Format, HEAD, Kind, Member, ReadError};
use crate::limits::{Budget, DOWNLOAD_FILES, Limit, SOLID_DOWNLOAD_BYTES};
use crate::names;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use zip::ZipArchive;

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) size: u64,
    place: Place,
}

#[derive(Debug)]
enum Place {
    Folder,
    Disk(PathBuf),
    Zip(usize),
    Memory(Vec<u8>),
    Link,
    /// One of two different members of a zip that have one name.
    Repeated,
}

impl Entry {
    pub(crate) fn is_folder(&self) -> bool {
        matches!(self.place, Place::Folder)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Store {
    /// In order of name, without litter.
    pub(crate) entries: Vec<Entry>,
    zip: Option<Mutex<ZipArchive<BufReader<File>>>>,
}

impl Store {
    /// A store that holds just this file.
    pub(crate) fn file(path: &Path) -> Result<Self, ReadError> {
        let size = fs::metadata(path).map_err(ReadError::Disk)?.len();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        Ok(Self { entries: vec![Entry { name, size, place: Place::Disk(path.into()) }], zip: None })
    }

    /// Everything under a folder. Links are followed only at the top, and only if `trust_top`:
    /// a student's link could show any file of this computer in a report.
    pub(crate) fn folder(root: &Path, trust_top: bool) -> Result<Self, ReadError> {
        let mut entries = Vec::new();
        let mut pending = vec![(root.to_path_buf(), String::new())];
        while let Some((folder, prefix)) = pending.pop() {
            let children = match fs::read_dir(&folder) {
                Ok(children) => children,
                Err(error) if prefix.is_empty() => return Err(ReadError::Disk(error)),
                Err(_) => {
                    // Reading it as a file fails again, with a reason for that student's row.
                    let place = Place::Disk(folder);
                    entries.push(Entry { name: format!("{prefix}(folder)"), size: 0, place });
                    continue;
                }
            };
            for child in children.flatten() {
                let entry = disk_entry(&child, &prefix, trust_top && prefix.is_empty());
                if entry.is_folder() && !names::is_litter(&entry.name) {
                    pending.push((child.path(), format!("{}/", entry.name)));
                }
                entries.push(entry);
            }
            if entries.len() > DOWNLOAD_FILES {
                return Err(Limit::Files(DOWNLOAD_FILES).into());
            }
        }
        Ok(Self::sorted(entries, None))
    }

    /// The members of an archive.
    pub(crate) fn archive(path: &Path, format: Format) -> Result<Self, ReadError> {
        let file = File::open(path).map_err(ReadError::Disk)?;
        if format != Format::Zip {
            return Self::solid(file, format);
        }
        let zip = ZipArchive::new(BufReader::new(file))?;
        if zip.len() > DOWNLOAD_FILES {
            return Err(Limit::Files(DOWNLOAD_FILES).into());
        }
        let again = File::open(path).map_err(ReadError::Disk)?;
        let hiding = archive::hiding_members(&zip, BufReader::new(again));
        let entries = (0..zip.len()).map(|index| {
            let (name, is_folder, size) = archive::describe_zip_member(&zip, index)?;
            let place = match (is_folder, hiding.contains(&index)) {
                (true, _) => Place::Folder,
                (false, true) => Place::Repeated,
                (false, false) => Place::Zip(index),
            };
            Ok(Entry { name, size, place })
        });
        Ok(Self::sorted(entries.collect::<Result<_, ReadError>>()?, Some(Mutex::new(zip))))
    }

    fn solid(file: File, format: Format) -> Result<Self, ReadError> {
        let most = SOLID_DOWNLOAD_BYTES;
        let bytes = archive::read_at_most(file, most).map_err(ReadError::Disk)?;
        let mut budget = Budget::new(DOWNLOAD_FILES, most);
        let (mut entries, mut damage) = (Vec::new(), None);
        archive::walk(format, "", &bytes.ok_or(Limit::Size(most))?, most, &mut |member| {
            budget.spend(member.size)?;
            let mut bytes = Vec::new();
            let place = match member.content {
                _ if member.is_folder => Place::Folder,
                Err(_) => Place::Link,
                Ok(content) => {
                    let read = content.take(member.size).read_to_end(&mut bytes);
                    damage = damage.take().or(read.err());
                    Place::Memory(bytes)
                }
            };
            entries.push(Entry { name: member.name, size: member.size, place });
            Ok(())
        })?;
        damage.map_or(Ok(Self::sorted(entries, None)), |error| Err(ReadError::damaged(error)))
    }

    fn sorted(mut entries: Vec<Entry>, zip: Option<Mutex<ZipArchive<BufReader<File>>>>) -> Self {
        entries.retain(|entry| !entry.name.is_empty() && !names::is_litter(&entry.name));
        entries.sort_by(|a, b| a.name.cmp(&b.name));
        Self { entries, zip }
    }

    /// All of an entry, unless it has more than `most` bytes.
    pub(crate) fn read(&self, index: usize, most: u64) -> Result<Vec<u8>, ReadError> {
        if self.entries[index].size > most {
            return Err(Limit::Size(most).into());
        }
        let bytes = self.with_content(index, |content| archive::read_at_most(content, most))?;
        Ok(bytes.ok_or(Limit::Size(most))?)
    }

    pub(crate) fn kind(&self, index: usize) -> Result<Kind, ReadError> {
        let mut head = Vec::new();
        self.with_content(index, |content| content.take(HEAD).read_to_end(&mut head))?;
        Ok(Kind::of(&self.entries[index].name, &head))
    }

    fn with_content<T>(
        &self,
        index: usize,
        read: impl FnOnce(&mut dyn Read) -> io::Result<T>,
    ) -> Result<T, ReadError> {
        match (&self.entries[index].place, &self.zip) {
            (Place::Disk(path), _) => {
                File::open(path).and_then(|mut file| read(&mut file)).map_err(ReadError::Disk)
            }
            (Place::Zip(index), Some(zip)) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                let visit = |member: Member<'_>| read(member.content?).map_err(ReadError::damaged);
                archive::with_zip_member(&mut zip, *index, visit)?
            }
            (Place::Memory(bytes), _) => read(&mut bytes.as_slice()).map_err(ReadError::Disk),
            (Place::Repeated, _) => Err(ReadError::Repeated),
            _ => Err(ReadError::Link),
        }
    }
}

fn disk_entry(child: &fs::DirEntry, prefix: &str, follow_links: bool) -> Entry {
    let own_name = child.file_name();
    let own_name = names::decode(own_name.as_encoded_bytes())
        .unwrap_or_else(|| own_name.to_string_lossy().into());
    let metadata = if follow_links { fs::metadata(child.path()) } else { child.metadata() };
    let (size, place) = match metadata {
        Ok(metadata) if metadata.is_dir() => (0, Place::Folder),
        Ok(metadata) if metadata.is_file() => (metadata.len(), Place::Disk(child.path())),
        _ => (0, Place::Link),
    };
    Entry { name: format!("{prefix}{own_name}"), size, place }
}
