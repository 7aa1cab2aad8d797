//! Why a gradebook cannot be filled in.

use crate::sheet::SheetError;

/// Why a gradebook cannot be filled in. Rows are numbered as a spreadsheet shows them.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GradebookError {
    #[error("it is {0}; export it as CSV or as .xlsx")]
    NotText(String),
    #[error("it has no row of column headers")]
    NoHeader,
    #[error("the quote that opens on line {0} is never closed")]
    OpenQuote(usize),
    #[error("it cannot be read as an .xlsx workbook: {0}; export it as CSV")]
    Workbook(String),
    #[error("it is not clear which sheet is the gradebook; name one of {0} with --sheet")]
    WhichSheet(String),
    #[error("`{wanted}` does not name exactly one column; the columns are {headers}")]
    NoSuchColumn { wanted: String, headers: String },
    #[error("it is not clear which column takes the grades; name one of {0} with --column")]
    WhichColumn(String),
    #[error("the column `{header}` cannot be filled, since it holds {holds}")]
    NotFillable { header: String, holds: &'static str },
    #[error("none of its rows matches a student of the download, such as {0}")]
    NoMatch(String),
    #[error(
        "none of its rows is known to be a student's. {id} is in the column `{header}`, but the \
         download's ids are {kind}, so it may be someone else's number. If the column does hold \
         them, say so with --id-column"
    )]
    OtherKindOfId { id: String, header: String, kind: &'static str },
    #[error("rows {} and {} both match {id}; remove one, or choose the ids with --id-column", rows[0], rows[1])]
    TwoRows { id: String, rows: [usize; 2] },
    #[error("it can be matched only by name, and more than one person is called {0}")]
    Namesakes(String),
    #[error("row {row} matches both {} and {} of the download", ids[0], ids[1])]
    TwoStudents { row: usize, ids: [String; 2] },
    #[error(
        "number {id} is `{in_download}` in the download, but `{in_gradebook}` here. A team's \
         folder has the group's number, and needs the Group column. If they are one person, say \
         so with --id-column"
    )]
    OtherName { id: String, in_download: String, in_gradebook: String },
    #[error(
        "the name of a file can be read as the work of {} or of {}; say where the id is with --pattern",
        ids[0], ids[1]
    )]
    TwoReadings { ids: [String; 2] },
    #[error(
        "a spreadsheet has rounded its IDs to the likes of {0}; use the export as it was downloaded"
    )]
    RoundedIds(String),
    #[error("the column is out of `{0}` points, which is not a number")]
    Maximum(String),
}

impl From<SheetError> for GradebookError {
    fn from(error: SheetError) -> Self {
        match error {
            SheetError::Kind(kind) => Self::NotText(kind),
            SheetError::NoHeader => Self::NoHeader,
            SheetError::OpenQuote(line) => Self::OpenQuote(line),
            SheetError::Workbook(cause) => Self::Workbook(cause),
        }
    }
}
