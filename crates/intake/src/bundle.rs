//! One submission in memory, with every archive in it opened.

use crate::archive::{self, Format, HEAD, Kind, Member, ReadError};
use crate::limits::{
    ARCHIVE_DEPTH, BINARY_BYTES, Budget, Limit, SUBMISSION_FILES, UNPACKED_BYTES, UPLOAD_BYTES,
};
use crate::names;
use crate::store::Store;
use inarow_source::{MAX_SOURCE_BYTES, MemoryFolder};
use std::collections::BTreeMap;
use std::io::Read;

/// A file that a student handed in: where it is in a [`Store`], and what the student called it.
#[derive(Debug, Clone)]
pub(crate) struct Upload {
    pub(crate) entry: usize,
    pub(crate) name: String,
}

/// An archive that was opened.
#[derive(Debug)]
pub(crate) struct Opened {
    pub(crate) name: String,
    pub(crate) format: Format,
    /// What the names of its members start with: nothing, if it is all that was handed in.
    pub(crate) prefix: String,
}

#[derive(Debug, Default)]
pub(crate) struct Bundle {
    /// The text files. Nothing else can be a source, an include or a readme.
    pub(crate) texts: MemoryFolder,
    /// The files of no known format that there was room for.
    pub(crate) binaries: MemoryFolder,
    /// Every file but the archives that were opened.
    pub(crate) kinds: BTreeMap<String, Kind>,
    /// Outer archives come before the ones inside them.
    pub(crate) archives: Vec<Opened>,
    pub(crate) unread: Vec<(String, ReadError)>,
}

impl Bundle {
    /// # Errors
    /// When the submission as a whole is past a limit.
    pub(crate) fn unpack(store: &Store, uploads: &[Upload]) -> Result<Self, Limit> {
        let budget = Budget::new(SUBMISSION_FILES, UNPACKED_BYTES);
        let mut unpacker = Unpacker {
            bundle: Self::default(),
            budget,
            sole: uploads.len() == 1,
            room_for_binaries: BINARY_BYTES,
        };
        for Upload { entry, name } in uploads {
            let kind = store.kind(*entry);
            let is_wanted = matches!(kind, Ok(Kind::Text | Kind::Archive(_)));
            let size = store.entries[*entry].size;
            unpacker.budget.spend(if is_wanted && size <= UPLOAD_BYTES { size } else { 0 })?;
            let room = if is_wanted { UPLOAD_BYTES } else { unpacker.room_for_binaries as u64 };
            let content = |most: u64| store.read(*entry, most.min(room));
            unpacker.add(name.clone(), kind.and_then(|kind| load(kind, content)), 0)?;
        }
        Ok(unpacker.bundle)
    }

    /// The outermost archive that holds a file.
    pub(crate) fn archive_of(&self, name: &str) -> Option<&Opened> {
        self.archives.iter().find(|archive| name.starts_with(&archive.prefix))
    }

    /// Whether one text file is all that was handed in.
    pub(crate) fn is_one_file(&self) -> bool {
        self.archives.is_empty() && self.unread.is_empty() && self.kinds.len() == 1
    }

    /// A sentence for each file that could not be read.
    pub(crate) fn unread_notes(&self) -> impl Iterator<Item = String> {
        const MOST: usize = 10;
        let more = self.unread.len().saturating_sub(MOST);
        let notes = self.unread.iter().take(MOST);
        let notes = notes.map(|(name, error)| format!("{name} could not be read: {error}."));
        notes.chain((more > 0).then(|| format!("Nor could {more} more files.")))
    }
}

/// A file's kind, with its bytes if they are of any use.
type Loaded = Result<(Kind, Vec<u8>), ReadError>;

fn load(kind: Kind, read: impl FnOnce(u64) -> Result<Vec<u8>, ReadError>) -> Loaded {
    match kind {
        Kind::Text => Ok((kind, read(MAX_SOURCE_BYTES as u64)?)),
        Kind::Archive(_) => Ok((kind, read(UPLOAD_BYTES)?)),
        Kind::Sealed(what) => Err(ReadError::Sealed(what)),
        // One that cannot be read matters only to a program that opens it.
        Kind::Binary => Ok((kind, read(MAX_SOURCE_BYTES as u64).unwrap_or_default())),
        Kind::Other(_) => Ok((kind, Vec::new())),
    }
}

fn load_member(Member { name, size, content, .. }: Member<'_>) -> Loaded {
    let content = content?;
    let mut head = Vec::new();
    content.take(HEAD).read_to_end(&mut head).map_err(ReadError::damaged)?;
    load(Kind::of(&name, &head), |most| {
        if size > most {
            return Err(Limit::Size(most).into());
        }
        let bytes = archive::read_at_most(head.chain(content), size).map_err(ReadError::damaged)?;
        let bytes = bytes.filter(|bytes| bytes.len() as u64 == size);
        bytes.ok_or_else(|| ReadError::damaged("its size is not what the archive states"))
    })
}

struct Unpacker {
    bundle: Bundle,
    budget: Budget,
    /// Whether a single file was handed in.
    sole: bool,
    room_for_binaries: usize,
}

impl Unpacker {
    fn add(&mut self, name: String, loaded: Loaded, depth: usize) -> Result<(), Limit> {
        let name = self.unused(name);
        match loaded {
            Ok((Kind::Archive(_), _)) if depth == ARCHIVE_DEPTH => {
                self.bundle.unread.push((name, Limit::Depth.into()));
            }
            Ok((Kind::Archive(format), bytes)) => self.open(name, format, &bytes, depth)?,
            Ok((kind, bytes)) => {
                if kind == Kind::Text {
                    self.bundle.texts.insert(&name, bytes);
                } else if (1..=self.room_for_binaries).contains(&bytes.len()) {
                    self.room_for_binaries -= bytes.len();
                    self.bundle.binaries.insert(&name, bytes);
                }
                self.bundle.kinds.insert(name, kind);
            }
            Err(error) => self.bundle.unread.push((name, error)),
        }
        Ok(())
    }

    fn open(
        &mut self,
        name: String,
        format: Format,
        bytes: &[u8],
        depth: usize,
    ) -> Result<(), Limit> {
        let prefix = if self.sole && depth == 0 { String::new() } else { format!("{name}/") };
        self.bundle.archives.push(Opened { name: name.clone(), format, prefix: prefix.clone() });
        let walked = archive::walk(format, &name, bytes, UNPACKED_BYTES, &mut |member| {
            let is_skipped =
                member.is_folder || member.name.is_empty() || names::is_litter(&member.name);
            // Only in a zip can a member be passed over without unpacking it.
            self.budget.spend(if is_skipped && format == Format::Zip { 0 } else { member.size })?;
            if is_skipped {
                return Ok(());
            }
            self.add(format!("{prefix}{}", member.name), load_member(member), depth + 1)
        });
        match walked {
            Err(ReadError::Limit(limit)) => return Err(limit),
            Err(error) => self.bundle.unread.push((name, error)),
            Ok(()) => {}
        }
        Ok(())
    }

    /// Two uploads can have one name, and neither may hide the other.
    fn unused(&self, name: String) -> String {
        let is_taken = self.bundle.kinds.contains_key(&name);
        if is_taken { format!("{name} ({})", self.bundle.kinds.len() + 1) } else { name }
    }
}
