//! The files that a guest may use.

mod disk;
mod reach;
mod scratch;

pub(crate) use reach::Reach;

use disk::DiskFiles;
use inarow_machine::{Control, FileRequest, Reply, VirtualFiles};
use inarow_source::Diagnostic;
use scratch::ScratchFiles;

const FAILED: Reply = Reply::Number(-1);

pub(crate) enum Files {
    /// Real files.
    Disk(DiskFiles),
    /// Real files to read. What is written lasts only as long as the run.
    Scratch(ScratchFiles),
    /// No real files at all, as under the grader.
    Virtual(VirtualFiles),
}

impl Files {
    pub(crate) fn on_disk(reach: Reach) -> Self {
        Self::Disk(DiskFiles::new(reach))
    }

    pub(crate) fn scratch(reach: Reach) -> Self {
        Self::Scratch(ScratchFiles::new(reach))
    }

    pub(crate) fn serve(&mut self, request: &FileRequest) -> Reply {
        match self {
            Self::Disk(files) => files.serve(request).unwrap_or(FAILED),
            Self::Scratch(files) => files.serve(request).unwrap_or(FAILED),
            Self::Virtual(files) => files.serve(request),
        }
    }

    /// A word about the first file that was out of reach. The guest sees only a failure.
    pub(super) fn take_notice(&mut self) -> Option<Control> {
        let Self::Disk(files) = self else { return None };
        let name = files.take_refused()?;
        let notice = Diagnostic::warning(format!(
            "the program may not open `{name}`, which is outside the working folder"
        ));
        let tip = "--allow-dir DIR lets it use the files in another folder".to_string();
        Some(Control::Notice(Box::new(notice.with_tip(tip))))
    }
}
