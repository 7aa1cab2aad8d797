//! Everything that rewrites tokens before they are assembled: includes, `.eqv` and macros.

mod equivalents;
mod macros;
mod reader;

pub(crate) use equivalents::Equivalents;
pub(crate) use macros::Macros;
pub(crate) use reader::{Line, Unit, read};
