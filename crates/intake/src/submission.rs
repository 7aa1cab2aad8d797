//! One student's work, as the only files that the assembler can see.

use crate::archive::{Kind, ReadError};
use crate::bundle::{Bundle, Upload};
use crate::download::Attempt;
use crate::limits::Limit;
use crate::store::Store;
use crate::{Download, Error, Layout, Student, names};
use inarow_source::{Disk, Folder, SourceError};
use std::path::{Component, Path, PathBuf};

#[derive(Debug)]
pub struct Submission {
    pub(crate) id: String,
    pub(crate) name: Option<String>,
    /// Whether `id` is the course system's user name, which the student's own files should repeat.
    pub(crate) has_user_name: bool,
    /// Whether its files are named after the student, and so were collected and not packaged.
    pub(crate) is_loose: bool,
    pub(crate) contents: Contents,
    pub(crate) notes: Vec<String>,
}

#[derive(Debug)]
pub(crate) enum Contents {
    /// A source file on the disk. Its includes come from its own folder.
    Bare {
        folder: PathBuf,
        file: String,
    },
    Unpacked(Bundle),
    PastLimit(Limit),
    /// The decisions file asks for an attempt that there is not.
    NoSuchAttempt(String),
}

impl Submission {
    /// Opens a source file, a folder or an archive.
    ///
    /// # Errors
    /// When `path` itself cannot be read. A damaged archive is no error: it is graded `review`.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let failed = |cause| Error::Read { path: path.into(), cause };
        let real = path.canonicalize().map_err(|error| failed(ReadError::Disk(error)))?;
        let name = path.file_name().or(real.file_name()).unwrap_or_default().to_string_lossy();
        let (id, contents) = if real.is_dir() {
            (&*name, unpack_all(&Store::folder(path, false).map_err(failed)?))
        } else if real.is_file() {
            (names::stem(&name), open_file(path, &real).map_err(failed)?)
        } else {
            let cause = std::io::Error::other("it is neither a file nor a folder");
            return Err(failed(ReadError::Disk(cause)));
        };
        let (id, notes) = (id.into(), Vec::new());
        Ok(Self { id, name: None, has_user_name: false, is_loose: false, contents, notes })
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// Whether it is a source file on the disk, and no folder or archive.
    pub fn is_bare(&self) -> bool {
        matches!(self.contents, Contents::Bare { .. })
    }

    /// Whether a file of the submission has its own path on the disk, below the submission's.
    pub fn is_on_disk(&self, file: &str) -> bool {
        match &self.contents {
            Contents::Unpacked(bundle) => bundle.archive_of(file).is_none(),
            _ => true,
        }
    }

    /// The files of the program that is likeliest to be the one meant, found without playing any.
    pub fn likeliest_program(&self) -> Vec<String> {
        match &self.contents {
            Contents::Bare { file, .. } => vec![file.clone()],
            Contents::Unpacked(bundle) => {
                let programs = crate::choice::shortlist(&bundle.texts, None, None).programs;
                programs.into_iter().next().map(|program| program.files).unwrap_or_default()
            }
            Contents::PastLimit(_) | Contents::NoSuchAttempt(_) => Vec::new(),
        }
    }

    /// The decoded text of one of its files.
    pub fn text(&self, file: &str) -> Option<String> {
        self.read(Path::new(file)).ok().map(|bytes| inarow_source::decode(&bytes).text)
    }
}

fn open_file(path: &Path, real: &Path) -> Result<Contents, ReadError> {
    let store = Store::file(path)?;
    let is_too_long = store.entries[0].size > inarow_source::MAX_SOURCE_BYTES as u64;
    if store.kind(0)? != Kind::Text || is_too_long {
        return Ok(unpack_all(&store));
    }
    let file = real.file_name().and_then(|name| name.to_str());
    Ok(match (real.parent(), file) {
        (Some(folder), Some(file)) => Contents::Bare { folder: folder.into(), file: file.into() },
        _ => unpack_all(&store),
    })
}

fn unpack_all(store: &Store) -> Contents {
    let files = store.entries.iter().enumerate().filter(|(_, entry)| !entry.is_folder());
    let uploads = files.map(|(entry, each)| Upload { entry, name: each.name.clone() });
    unpack(store, &uploads.collect::<Vec<_>>())
}

fn unpack(store: &Store, uploads: &[Upload]) -> Contents {
    Bundle::unpack(store, uploads).map_or_else(Contents::PastLimit, Contents::Unpacked)
}

impl Download {
    /// Reads a student's work: the attempt with the time stamp `attempt`, or else the latest.
    pub fn submission(&self, student: &Student, attempt: Option<&str>) -> Submission {
        let is_wanted = |each: &&Attempt| attempt.is_none_or(|stamp| each.stamp == stamp);
        match student.attempts.iter().rfind(is_wanted) {
            Some(counted) => self.unpack(student, counted),
            None => Submission {
                contents: Contents::NoSuchAttempt(attempt.unwrap_or_default().into()),
                ..self.unpack(student, &Attempt::default())
            },
        }
    }

    pub(crate) fn unpack(&self, student: &Student, attempt: &Attempt) -> Submission {
        let is_named_for_student = |upload: &Upload| upload.name.contains(&student.id);
        Submission {
            id: student.id.clone(),
            name: student.name.clone(),
            has_user_name: self.layout() == Layout::Blackboard,
            is_loose: matches!(self.layout(), Layout::Plain | Layout::Pattern)
                && attempt.uploads.iter().all(is_named_for_student),
            contents: unpack(&self.store, &attempt.uploads),
            notes: attempt.notes.clone(),
        }
    }
}

impl Folder for Submission {
    fn read(&self, path: &Path) -> Result<Vec<u8>, SourceError> {
        match &self.contents {
            Contents::Bare { folder, .. } if stays_inside(folder, path) => {
                Disk.read(&folder.join(path)).map_err(|error| without_folder(error, path))
            }
            Contents::Unpacked(bundle) => bundle.texts.read(path),
            _ => Err(SourceError::Missing(path.into())),
        }
    }

    fn data_file(&self, name: &str) -> Option<Vec<u8>> {
        match &self.contents {
            Contents::Unpacked(bundle) => {
                bundle.binaries.data_file(name).or_else(|| bundle.texts.data_file(name))
            }
            _ => {
                let name = name.replace('\\', "/");
                let paths = [&*name, names::file_name(&name)];
                paths.into_iter().find_map(|path| self.read(Path::new(path)).ok())
            }
        }
    }
}

/// Whether `path` leads to a plain file under `folder`, in whatever letter case it is found there.
fn stays_inside(folder: &Path, path: &Path) -> bool {
    let mut here = folder.to_path_buf();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if here != folder => drop(here.pop()),
            Component::Normal(part) if here.join(part).exists() => here.push(part),
            Component::Normal(part) => {
                let entries = here.read_dir().into_iter().flatten().flatten();
                let alike = entries.filter(|entry| entry.file_name().eq_ignore_ascii_case(part));
                let Some(found) = alike.map(|entry| entry.path()).min() else { return false };
                here = found;
            }
            _ => return false,
        }
        if here.is_symlink() {
            return false;
        }
    }
    here.is_file()
}

/// A result must not depend on where the submission lies.
fn without_folder(error: SourceError, path: &Path) -> SourceError {
    match error {
        SourceError::TooLarge(_) => SourceError::TooLarge(path.into()),
        SourceError::Unreadable(_, cause) => SourceError::Unreadable(path.into(), cause),
        _ => SourceError::Missing(path.into()),
    }
}
