//! From what students hand in to what they and their teachers read: `inarow-intake` and
//! `inarow-report` under one name.
//!
//! ```
//! use inarow_classroom::{Decision, Submission, report};
//! use inarow_grader::Assignment;
//!
//! let folder = tempfile::tempdir()?;
//! let upload = folder.path().join("s07.zip");
//! std::fs::write(&upload, b"PK\x03\x04 and no more")?;
//!
//! let assignment = Assignment::built_in("connect4").unwrap();
//! let graded = Submission::open(&upload)?.grade(&assignment, &Decision::default());
//! assert_eq!(graded.score(), None);
//! assert!(report::csv(&[graded]).contains("s07.zip could not be read: it is damaged"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use inarow_intake::*;
pub use inarow_report as report;
