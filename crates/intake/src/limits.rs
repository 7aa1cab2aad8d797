//! The limits on what is read from an upload or a download.

/// The largest file that a student may hand in, and the largest archive inside it.
pub(crate) const UPLOAD_BYTES: u64 = 64 << 20;
/// The most that one submission may unpack to, over all its archives.
pub(crate) const UNPACKED_BYTES: u64 = 128 << 20;
/// The most that is kept of a submission's binary files, for its program to open.
pub(crate) const BINARY_BYTES: usize = 32 << 20;
/// The most files and folders in one submission.
pub(crate) const SUBMISSION_FILES: usize = 10_000;
/// How many archives may lie inside one another.
pub(crate) const ARCHIVE_DEPTH: usize = 4;
/// The most files and folders in a download.
pub(crate) const DOWNLOAD_FILES: usize = 1_000_000;
/// A 7z or tar download cannot be read one student at a time, so all of it is held in memory.
pub(crate) const SOLID_DOWNLOAD_BYTES: u64 = 256 << 20;
/// The largest receipt, metadata file, gradebook or decisions file.
pub(crate) const RECORD_BYTES: u64 = 32 << 20;
/// The most that an `.xlsx` workbook may unpack to.
pub(crate) const WORKBOOK_BYTES: u64 = 128 << 20;
/// The most cells in a workbook, counting the empty ones before each value.
pub(crate) const WORKBOOK_CELLS: usize = 4_000_000;

/// A limit that was passed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    #[error("it is larger than the limit of {} MiB", .0 >> 20)]
    Size(u64),
    #[error("it unpacks to more than the limit of {} MiB", .0 >> 20)]
    Unpacked(u64),
    #[error("it holds more than the limit of {0} files")]
    Files(usize),
    #[error("it lies deeper than the limit of {ARCHIVE_DEPTH} archives inside one another")]
    Depth,
}

/// Counts files and bytes against their limits.
#[derive(Debug)]
pub(crate) struct Budget {
    files: usize,
    bytes: u64,
    most_files: usize,
    most_bytes: u64,
}

impl Budget {
    pub(crate) fn new(most_files: usize, most_bytes: u64) -> Self {
        Self { files: 0, bytes: 0, most_files, most_bytes }
    }

    /// Pays for one file, before it is unpacked.
    pub(crate) fn spend(&mut self, bytes: u64) -> Result<(), Limit> {
        self.files += 1;
        self.bytes = self.bytes.saturating_add(bytes);
        if self.files > self.most_files {
            Err(Limit::Files(self.most_files))
        } else if self.bytes > self.most_bytes {
            Err(Limit::Unpacked(self.most_bytes))
        } else {
            Ok(())
        }
    }
}
