//! Why a command was not carried out.

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("there is no {kind} `{name}`{}", .nearest.as_ref().map(|near| format!("; did you mean `{near}`?")).unwrap_or_default())]
    Unknown { kind: &'static str, name: String, nearest: Option<String> },
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("there is no instruction on line {0} or after it")]
    NoCode(usize),
    #[error("`{0}` belongs to a procedure that is not running")]
    OutOfScope(String),
    #[error("the program has no memory at {0:#010x}")]
    NoMemory(u32),
    #[error("division by zero")]
    DivisionByZero,
    #[error("only a register or a cell of memory can be changed")]
    NotWritable,
    #[error("no call is open")]
    NoCall,
    #[error("no drawing is found so far; --display, --unit and --base say where one is")]
    NoPicture,
}

impl Error {
    pub(crate) fn unknown<'a>(
        kind: &'static str,
        name: &str,
        known: impl Iterator<Item = &'a str>,
    ) -> Self {
        let nearest = inarow_source::nearest(name, known).map(String::from);
        Self::Unknown { kind, name: name.into(), nearest }
    }
}
